"""Times the Python package beside `d20` and icepool, in CPU time, and fails if a target is missed.

Install all three first: pip install -r .ci/requirements.txt ./crates/oddsmith-py
"""

import sys
import time
import timeit
from collections.abc import Callable
from fractions import Fraction
from functools import partial

import d20
import icepool

import oddsmith

ROUNDS = 5
ROUND_SECONDS = 0.1
ROLLED = ["1d20", "1d20+5", "2d6+3", "4d6kh3", "2d20kh1+7", "8d6", "3d6e6", "2d6ro<3+4"]

Solver = Callable[[], icepool.Die]


def d(sides: int) -> icepool.Die:
    """A new die each time, since icepool keeps its answers in the dice of `icepool.d`."""
    return icepool.Die(range(1, sides + 1))


SMALL: dict[str, Solver] = {
    "2d6": lambda: 2 @ d(6),
    "8d6": lambda: 8 @ d(6),
    "4d6kh3": lambda: d(6).highest(4, 3),
    "2d20kh1+5": lambda: d(20).highest(2) + 5,
}
LARGE: dict[str, Solver] = {
    "300d6": lambda: 15 @ (20 @ d(6)),
    "50d100": lambda: 5 @ (10 @ d(100)),
    "40d20kh20": lambda: d(20).highest(40, 20),
}


def one_round(work: Callable[[], object]) -> float:
    """The CPU seconds that one call takes, over enough calls to fill a round."""
    timer, calls = timeit.Timer(work, setup="import gc; gc.enable()", timer=time.process_time), 1
    while (seconds := timer.timeit(calls)) < ROUND_SECONDS:
        calls *= 4
    return seconds / calls


def meets(name: str, ours: Callable[[], object], peer: Callable[[], object], target: int) -> bool:
    """Times both sides in turn, and takes the best round of each."""
    rounds = [(one_round(ours), one_round(peer)) for _ in range(ROUNDS)]
    own, other = min(own for own, _ in rounds), min(other for _, other in rounds)
    figures = f"{own * 1e6:>12.1f}{other * 1e6:>12.1f}{other / own:>8.1f}{target or '':>8}"
    print(f"{name:<44}{figures}{'' if other / own >= target else '  missed'}", flush=True)
    return other / own >= target


def shown_by_d20(expr: str) -> str:
    return str(d20.roll(expr, allow_comments=True))


def forget_icepools_answers() -> None:
    for evaluator in vars(icepool.evaluator).values():
        if isinstance(getattr(evaluator, "_cache", None), dict):
            evaluator._cache.clear()


def with_icepool(solve: Solver) -> list[tuple[int, Fraction]]:
    forget_icepools_answers()
    die = solve()
    total = die.denominator()
    return [(outcome, Fraction(weight, total)) for outcome, weight in die.items()]


def main() -> int:
    print(f"{'':<44}{'ours, µs':>12}{'peer, µs':>12}{'ratio':>8}{'target':>8}")
    met = []
    for expr in ROLLED:
        ours = partial(oddsmith.roll_total, expr, "avrae")
        # d20 keeps what it has parsed, unless comments are allowed.
        parsing = partial(d20.roll, expr, allow_comments=True)
        met.append(meets(f"parse and roll {expr}", ours, parsing, 6))
        shown = partial(oddsmith.roll, expr=expr, dialect="avrae")
        met.append(meets("  with every die and a text", shown, partial(shown_by_d20, expr), 6))
        parsed = oddsmith.Expr(expr, dialect="avrae")
        meets("  parsed once, beside d20's own cache", parsed.total, partial(d20.roll, expr), 0)
    for workloads, target in ((SMALL, 15), (LARGE, 60)):
        for expr, solve in workloads.items():
            if oddsmith.dist(expr=expr)["pmf"] != with_icepool(solve):
                sys.exit(f"the odds of {expr} differ from icepool's")
            sides = partial(oddsmith.dist, expr=expr), partial(with_icepool, solve)
            met.append(meets(f"odds of {expr}", *sides, target))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
