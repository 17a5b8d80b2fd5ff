"""Times calls of dice-engine beside tyche, xdy and FLINT in one run, and prints the ratios.

    python3 benches/peers/library.py                 every suite
    python3 benches/peers/library.py roll everyday   some of them

A ratio is the peer's CPU time for one call over Oddsmith's, without start-up or printing. The two
sides must give the same answer. They then take turns for nine rounds each, and each keeps its best.
The exit status is 0 only if every suite reaches its targets in library.json.
"""

import argparse
import json
import math
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from racing import HERE, ROOT, Json, Timing, build_rust, conclude, judge, python_with, race

ROUNDS = 9

DEPENDENCIES = f"""\
dice-engine.path = '{ROOT / "crates/dice-engine"}'
rand = {{ version = "0.10", default-features = false }}
tyche = "=0.3.1"
xdy = {{ version = "=0.14.1", default-features = false }}"""

# First its answer, a list of numbers; then, for each round, the seconds of one call.
Side = Callable[[], Any]


@contextmanager
def side(*command: str | Path) -> Iterator[Side]:
    """A process that prints one line of JSON for each line that it reads."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=HERE) as child:

        def next_line() -> object:
            assert child.stdout
            print(file=child.stdin, flush=True)
            return json.loads(child.stdout.readline() or sys.exit(f"no answer from {command}"))

        yield next_line


def time_workload(sides: Path, suite: Json, workload: Json) -> Timing:
    peer, work, expr = suite["peer"], suite["work"], workload["expr"]
    command: tuple[str | Path, ...] = (sides, peer, work, str(workload.get(peer, expr)))
    if peer == "flint":
        command = (python_with("python-flint==0.9.0"), "-B", "time_flint.py", expr)
    with side(*command) as theirs, side(sides, "oddsmith", work, expr) as ours:
        expected, answer = theirs(), ours()
        # Rolls are compared by their means; the rest by every outcome and its chance.
        tolerance = 0.01 if peer == "tyche" else 1e-9
        if len(expected) != len(answer) or not all(
            math.isclose(a, b, rel_tol=tolerance, abs_tol=1e-300)
            for a, b in zip(expected, answer, strict=True)
        ):
            sys.exit(f"{expr}: the answer differs from the peer's")
        return race(expr, theirs, ours, ROUNDS)


def main() -> int:
    suites: dict[str, Json] = json.loads((HERE / "library.json").read_text())
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("suites", nargs="*", metavar="suite", help=", ".join(suites))
    args = parser.parse_args()
    for name in args.suites:
        if name not in suites:
            parser.error(f"unknown suite `{name}`; choose from {', '.join(suites)}")

    sides = build_rust("sides", DEPENDENCIES, (HERE / "sides.rs").read_text())
    verdicts = []
    for name in args.suites or suites:
        suite = suites[name]
        timings = (time_workload(sides, suite, workload) for workload in suite["workloads"])
        verdicts.append(judge(name, suite, timings))
    return conclude(verdicts)


if __name__ == "__main__":
    sys.exit(main())
