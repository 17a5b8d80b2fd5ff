"""Tabletop mechanics with large pools, written for icepool the way its documentation advises.

Counts are sums of `Vector` dice; sets, runs and pairings use its built-in pool evaluators, and two
readings of one pool use `multiset_function`. None lists the rolls.
"""

from collections.abc import Callable
from typing import Any

from icepool import Die, MultisetExpression, Vector, d, multiset_function


def five_rings() -> Die:
    return d(10).explode(depth=9).highest(5, 3)


def shadowrun() -> Die:
    die = d(6).map(lambda face: Vector((int(face >= 5), int(face == 1))))
    return (60 @ die).map(lambda hits, ones: (hits, int(ones > 30)), star=True)


def vampire() -> Die:
    def die(hunger: bool) -> Die:
        return d(10).map(
            lambda face: Vector((int(face >= 6), int(face == 10), int(hunger and face == 10)))
        )

    def results(hits: int, tens: int, hunger_tens: int) -> tuple[int, int]:
        return hits + tens // 2 * 2, int(tens >= 2 and hunger_tens > 0)

    return (15 @ die(False) + 5 @ die(True)).map(results, star=True)


def genesys() -> Die:
    def die(faces: str) -> Die:
        def vector(face: str) -> Vector:
            count = face.count
            return Vector((count("s") - count("f"), count("a") - count("t"), count("!")))

        return Die([vector(face) for face in faces.split(",")])

    ability, boost = die(",s,s,ss,a,a,sa,aa"), die(",,s,sa,aa,a")
    proficiency = die(",s,s,ss,ss,a,sa,sa,sa,aa,aa,s!")
    difficulty, setback = die(",f,ff,t,t,t,tt,ft"), die(",,f,f,t,t")
    return 3 @ ability + 2 @ proficiency + 2 @ boost + 3 @ difficulty + setback


def best_and_mishap() -> Die:
    def readings(pool: MultisetExpression) -> tuple[object, object]:
        return pool.highest(3).sum(), pool.keep_outcomes([1]).size()

    both: Any = multiset_function(readings)(d(10).pool(30))
    return both.map(lambda best, ones: (best, int(ones > 1)), star=True)


MECHANICS: dict[str, Callable[[], Any]] = {
    "five rings": five_rings,
    "shadowrun": shadowrun,
    "largest set": lambda: d(10).pool(30).largest_count(),
    "longest run": lambda: d(20).pool(15).largest_straight(),
    "one-roll engine": lambda: d(10).pool(20).largest_count_and_outcome(),
    "risk": lambda: d(10).pool(10).sort_pair(">", d(10).pool(10), extra="drop").size(),
    "vampire": vampire,
    "genesys": genesys,
    "best and mishap": best_and_mishap,
    "sets of three": lambda: d(12).pool(25).keep_counts(">=", 3).unique().size(),
}
