"""Times icepool on one workload, given as JSON, and prints the CPU seconds and the reply.

Like Oddsmith, it ends with every fraction reduced and written out.
"""

import json
import math
import sys
import time
from collections.abc import Callable
from fractions import Fraction

from icepool import Die, Pool, d

from mechanics import MECHANICS
from routines_with_icepool import routine
from with_icepool import Json, attack


def table(die: Die) -> Json:
    whole = die.denominator()
    rows = [(value, str(Fraction(n, whole))) for value, n in die.items() if n]
    if isinstance(rows[0][0], int):
        return {"pmf": rows}
    return {"joint": [[list(values), chance] for values, chance in rows]}


def ranked_twice(count: int, sides: int, first: int, second: int) -> Die:
    """Keeps `first`, rerolls their 1s once and keeps `second`: a pool for each number of 1s."""
    no_one, totals, ways = Die(range(2, sides + 1)), [], []
    for ones in range(count + 1):
        rerolled = max(0, ones - count + first)
        pool = Pool([no_one] * (count - ones) + [d(sides)] * rerolled)
        totals.append(pool.highest(second).sum())
        ways.append(math.comb(count, ones) * (sides - 1) ** (count - ones))
    return Die(totals, times=ways)


def job(workload: Json) -> Callable[[], Json]:
    """The work to be timed: the workload's mechanic, its icepool expression, or its request."""
    if workload["name"] in MECHANICS:
        return lambda: table(MECHANICS[workload["name"]]())
    if "icepool" not in workload:
        answer = routine if workload["request"]["op"] == "routine" else attack
        return lambda: answer(workload["request"])
    expression = compile(workload["icepool"], "workloads.json", "eval")
    return lambda: table(eval(expression, {"d": d, "ranked_twice": ranked_twice}))


def main() -> None:
    # icepool adds n dice by recursing n deep.
    sys.setrecursionlimit(100_000)
    sys.set_int_max_str_digits(0)
    work = job(json.loads(sys.argv[1]))
    start = time.process_time()
    reply = json.dumps(work())
    print(json.dumps({"seconds": time.process_time() - start, "reply": reply}))


if __name__ == "__main__":
    main()
