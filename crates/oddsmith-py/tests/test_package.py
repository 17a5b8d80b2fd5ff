"""mypy checks this file too, and would object to a `type: ignore` that was not needed."""

import copy
import math
import multiprocessing
import pickle
import sys
import threading
import tracemalloc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from types import MappingProxyType
from typing import Any, assert_type

import pytest

import oddsmith
from oddsmith import Expr, Field, Move, OddsmithError, Pokemon


@contextmanager
def refused(kind: str) -> Iterator[None]:
    with pytest.raises(OddsmithError) as caught:
        yield
    assert caught.value.kind == kind
    assert oddsmith.check(dc=11)["p"] == Fraction(1, 2)


def test_fractions_are_ordinary_ones() -> None:
    mean = assert_type(oddsmith.dist(expr="-d6")["mean"], Fraction)
    assert type(mean) is Fraction
    assert mean == copy.copy(mean) == Fraction(-7, 2)
    assert (hash(mean), float(mean * 2)) == (hash(-3.5), -7)
    assert pickle.loads(pickle.dumps(mean)) == mean


def test_a_fraction_can_have_more_digits_than_python_parses() -> None:
    assert oddsmith.dist(expr="15000d2kh1")["pmf"][0] == (1, Fraction(1, 2**15000))


def test_requests_take_pythons_own_values() -> None:
    def throws(confidence: str | Fraction) -> int:
        return oddsmith.catch(rules="gen4", catch_rate=3, max_hp=9, confidence=confidence)["throws"]

    assert throws(Fraction(19, 20)) == throws("0.95")
    assert oddsmith.roll(expr="3d6", faces=range(1, 4))["total"] == 6
    assert oddsmith.roll(expr="@a * 2", vars=MappingProxyType({"a": 1.5}))["total"] == 3
    assert oddsmith.roll(expr="@a * 3", vars={"a": Fraction(2, 3)})["total"] == 2
    assert oddsmith.simulate(expr="1", trials=1, seed=2**64 - 1)["seed"] == str(2**64 - 1)


def test_an_error_has_kind_message_and_span_and_pickles() -> None:
    text = "1[😀] + )"
    with pytest.raises(OddsmithError) as caught:
        Expr(text)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.kind, text[slice(*error.span)]) == ("syntax", ")")
    assert str(error) == error.message == caught.value.message


def test_nothing_in_a_request_is_dropped_silently() -> None:
    with refused("syntax"):
        oddsmith.dist(expr="d6", dialetc="avrae")  # type: ignore[call-arg]
    with refused("syntax"):
        oddsmith.dist(expr="d6", op="roll")  # type: ignore[call-arg]
    with refused("syntax"):
        oddsmith.dist()  # type: ignore[call-arg]
    with refused("syntax"):
        Pokemon("gen9", "Mew", evs={"attack": 4})  # type: ignore[arg-type]
    for modifier in (math.nan, True, 1.5, b"1", {1: 2}, {1}, object()):
        with refused("syntax"):
            oddsmith.check(dc=5, modifier=modifier)  # type: ignore[arg-type]
    with refused("out_of_range"):
        oddsmith.check(dc=10**5000)
    with pytest.raises(TypeError):
        Pokemon("gen9", "Mew", species="Ditto")


def test_deep_huge_and_broken_input_gets_the_ordinary_error() -> None:
    cyclic: dict[str, Any] = {}
    cyclic["a"] = cyclic
    doubling: list[Any] = [1]
    for _ in range(100):
        doubling = [doubling, doubling]
    with refused("syntax"):
        oddsmith.dist(expr="1", vars=cyclic)
    for faces in (doubling, range(10**15)):
        with refused("limit"):
            oddsmith.roll(expr="1", faces=faces)
    for expr in ("(" * 5000, "1" * 50_000_000):
        with refused("limit"):
            oddsmith.dist(expr=expr)
    with refused("syntax"):
        oddsmith.roll(expr="d6 # \ud800")
    for line in ('{"op":"roll","expr":"d6 # \ud800"}', '{"op":"dist","expr":' + "[" * 500_000):
        assert oddsmith.answer(line).startswith('{"error":{"kind":"syntax"')
    assert oddsmith.dist(expr="d(1 > 0+0*-" * 100 + "d2" + ")" * 100)["mean"] == 1


def test_roll_total_reads_and_refuses_as_roll_does() -> None:
    assert (oddsmith.roll_total("-1/2"), oddsmith.roll_total("-1/2", "avrae")) == (-1, 0)
    with refused("unknown_name"):
        oddsmith.roll_total("d6", "troll")
    with refused("syntax"):
        oddsmith.roll_total("d6 # \ud800")


def test_a_budget_holds_for_its_call_alone() -> None:
    with refused("limit"):
        oddsmith.dist(expr="50d20", work_budget=100)
    with refused("limit"):
        Expr("50d20").dist(work_budget=100)
    with refused("out_of_range"):
        oddsmith.dist(expr="d6", work_budget=-1)
    assert oddsmith.dist(expr="50d20") == oddsmith.dist(expr="50d20", work_budget=math.inf)


def test_long_work_releases_the_gil() -> None:
    finished = threading.Event()

    def work() -> None:
        oddsmith.simulate(expr="3d6!", trials=1_000_000, work_budget=math.inf)
        finished.set()

    # With no switch by the clock, this thread goes on only when the worker lets go of the GIL.
    interval, worker = sys.getswitchinterval(), threading.Thread(target=work)
    sys.setswitchinterval(1000)
    try:
        worker.start()
        assert not finished.is_set()
    finally:
        sys.setswitchinterval(interval)
    worker.join()
    assert finished.is_set()


WIDE = Expr("d1000000000 * 1000000000 + d1000000000")


def fresh_rolls(_: int) -> list[int]:
    return [WIDE.total(), WIDE.roll()["total"], oddsmith.roll_total("d1000000000")]


@pytest.mark.skipif(sys.platform == "win32", reason="it cannot fork")
def test_forked_workers_roll_differently() -> None:
    fresh_rolls(0)
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        first, second = pool.map(fresh_rolls, range(2), chunksize=1)
    assert set(first).isdisjoint(second)


def test_built_objects_pickle_and_keep_their_own_fields() -> None:
    evs: oddsmith.types.Evs = {"spa": 252}
    built = (Pokemon("gen9", "Mew", evs=evs), Move("gen9", "Ember"), Field(weather="sun"))
    evs["spa"] = 0
    mew, ember, sun = pickle.loads(pickle.dumps(built))
    assert mew.rolls(ember, mew, sun) == built[0].rolls(built[1], built[0], built[2])
    assert copy.deepcopy(WIDE).simulate(5, seed=1) == WIDE.simulate(5, seed=1)


def test_calls_and_objects_do_not_leak() -> None:
    def churn() -> int:
        for _ in range(500):
            Expr("2d6+1").dist()
            Pokemon("gen9", "Mew")
            with suppress(OddsmithError):
                oddsmith.roll(expr="2d")
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    warm = churn()
    grown = churn() - warm
    tracemalloc.stop()
    assert grown < 8_000
