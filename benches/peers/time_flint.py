"""FLINT's side of library.py: a sum such as 8d6+2d8+4, as a product of powers of polynomials."""

import json
import re
import sys
import time
import timeit

from flint import fmpz_poly

ROUND_SECONDS = 0.05


def main() -> None:
    expr = sys.argv[1]
    dice = [(int(count), int(sides)) for count, sides in re.findall(r"(\d+)d(\d+)", expr)]
    names = {f"d{sides}": fmpz_poly([1] * sides) for _, sides in dice}
    # As text, so that no Python loop is timed along with it.
    product = " * ".join(f"d{sides} ** {count}" for count, sides in dice)

    weights = [int(weight) for weight in eval(product, names).coeffs()]
    least, whole = sum(int(term.split("d")[0]) for term in expr.split("+")), sum(weights)
    rows = [(total, weight / whole) for total, weight in enumerate(weights, least)]
    sys.stdin.readline()
    print(json.dumps([number for row in rows for number in row]), flush=True)

    timer, calls = timeit.Timer(product, timer=time.process_time, globals=names), 1
    while sys.stdin.readline():
        while (seconds := timer.timeit(calls)) < ROUND_SECONDS:
            calls *= 2
        print(seconds / calls, flush=True)


if __name__ == "__main__":
    main()
