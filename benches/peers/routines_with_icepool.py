"""Answers a batch request of op `routine` with icepool.

It covers only what the workloads use: attacks whose hits always deal damage, Vex, Graze, Studied
Attacks, Savage Attacker, a bonus attack after a critical hit, riders, one reroll, the multiple
attack penalty, keen, fatal, and persistent damage on a critical hit.

A round is worked out once for each state in which it can start, as a die of damage for each state
in which it can end. Those dice are then added up over the rounds.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import cache, partial
from math import lcm
from typing import Any, NamedTuple

import icepool
from icepool import Die, d, d20

Json = dict[str, Any]

MISS, HIT, CRIT = 1, 2, 3
ZERO, SURE = Die([0]), Fraction(1)
RECOVERY = Fraction(6, 20)

# The flags that are set, and a mark for each use of a resource.
State = frozenset[tuple[str, int, int]]
FRESH, STALE, CRITTED = ("fresh", 0, 0), ("stale", 0, 0), ("critted", 0, 0)
FIRST, SECOND, BURNING = ("first", 0, 0), ("second", 0, 0), ("burning", 0, 0)

# For each state: its chance, and the damage given that state.
Held = dict[State, tuple[Fraction, Die]]


class Term(NamedTuple):
    kind: str
    dice: int
    die: Die
    flat: int


class Blow(NamedTuple):
    """All that the damage of an attack depends on."""

    step: int
    result: int
    spent: tuple[int, ...]


Endings = list[tuple[Fraction, State, Blow]]


def terms(text: str, kind: str = "") -> Iterator[Term]:
    """The terms of a damage such as 2d6min3+4[slashing]+1d6[fire]."""
    pattern = r"(\d+)d(\d+)(min3)?(?:\+(\d+)(?![\dd]))?(?:\[(\w+)\])?"
    for count, sides, least, flat, label in re.findall(pattern, text):
        die = d(int(sides)).clip(3, None) if least else d(int(sides))
        yield Term(label or kind, int(count), die, int(flat or 0))


def mix(parts: list[tuple[Fraction, Die]]) -> tuple[Fraction, Die]:
    """The chance of any of these parts, and the die given that one of them comes up."""
    scale = lcm(*((chance / die.denominator()).denominator for chance, die in parts))
    weights: defaultdict[int, int] = defaultdict(int)
    for chance, die in parts:
        times = int(chance * scale / die.denominator())
        for outcome, weight in die.items():
            weights[outcome] += weight * times
    return sum((chance for chance, _ in parts), Fraction(0)), Die(weights)


def advance(held: Held, moves: Callable[[State], Held], cap: int | None = None) -> Held:
    parts = defaultdict(list)
    for state, (chance, die) in held.items():
        for after, (further, more) in moves(state).items():
            total = die + more
            parts[after].append((chance * further, total.clip(None, cap) if cap else total))
    return {state: mix(each) for state, each in parts.items()}


def weighted(parts: Iterable[tuple[Fraction, Endings]]) -> Endings:
    return [(p * q, state, blow) for p, endings in parts if p for q, state, blow in endings]


class Routine:
    """Time counts the attacks of all the rounds, and one more slot at the end of each round."""

    def __init__(self, request: Json) -> None:
        self.request, self.steps = request, request["steps"]
        self.pathfinder = request.get("rules") == "pf2e"
        self.order = [i for i, step in enumerate(self.steps) for _ in range(step.get("count", 1))]
        self.slots = len(self.order) + 1
        self.stock = [
            {"per_fight": 1, **one, "kind": "reroll"} if one["kind"].startswith("hero") else one
            for one in request.get("resources", [])
        ] + [{"kind": "savage_attacker"}]
        self.reroll = [one["kind"] for one in self.stock].index("reroll")
        self.waits = any("after" in step for step in self.steps)
        self.damage, self.rolls = cache(self._damage), cache(self._rolls)
        self.value, self.land = cache(self._value), cache(self._land)
        self.move, self.round = cache(self._move), cache(self._round)

    def taken(self, kind: str, die: Die) -> Die:
        more = self.request.get("weaknesses", {}).get(kind, 0)
        less = self.request.get("resistances", {}).get(kind, 0)
        die = (die + more - less).clip(0, None)
        return die // 2 if kind in self.request.get("resistant", []) else die

    def _damage(self, blow: Blow) -> Die:
        step, crit = self.steps[blow.step], blow.result == CRIT
        weapon = next(terms(step["damage"]))
        if blow.result == MISS:
            grazes = step.get("mastery") == "graze"
            return self.taken(weapon.kind, ZERO + weapon.flat) if grazes else ZERO
        text = " ".join([step["damage"], *(self.stock[k].get("damage", "") for k in blow.spent)])
        by_type: defaultdict[str, Die] = defaultdict(lambda: ZERO)
        for place, term in enumerate(terms(text, weapon.kind)):
            die = d(step["fatal"]) if place == 0 and crit and "fatal" in step else term.die
            roll = (term.dice * (2 if crit and not self.pathfinder else 1)) @ die
            if place == 0 and len(self.stock) - 1 in blow.spent:
                roll = roll.highest(2)
            by_type[term.kind] += (roll + term.flat) * (2 if crit and self.pathfinder else 1)
        if crit and "fatal" in step:
            by_type[weapon.kind] += d(step["fatal"])
        return sum((self.taken(kind, die) for kind, die in by_type.items()), ZERO).simplify()

    def _rolls(self, index: int, advantage: bool, penalty: int) -> Die:
        """A die of the result, with the weights of the four results of a reroll."""
        step = self.steps[index]
        crit_on = 19 if "keen" in step.get("features", []) else step.get("crit_on", 20)
        bonus = sum((term.dice @ term.die for term in terms(step.get("bonus_dice", ""))), ZERO)

        def judge(natural: int, lead: int) -> int:
            margin = natural + lead
            if not self.pathfinder:
                return CRIT if natural >= crit_on else HIT if natural > 1 and margin >= 0 else MISS
            degree = (margin > -10) + (margin >= 0) + (margin >= 10)
            lifted = natural == 20 or (natural >= crit_on and degree == HIT)
            return max(0, min(CRIT, degree + lifted - (natural == 1)))

        def seen(natural: int, lead: int) -> tuple[int, tuple[int, ...]]:
            again = d20.map(lambda face: judge(max(face, natural) if advantage else face, lead))
            return judge(natural, lead), tuple(again.quantity(result) for result in range(4))

        leads = bonus + step["modifier"] - penalty - self.request["ac"]
        return icepool.map(seen, d20.highest(2) if advantage else d20, leads)

    def spend(self, index: int, state: State) -> State | None:
        """The state after one more use of a resource, if there is one left."""
        one = self.stock[index]
        limits = {scope: one[scope] for scope in ("per_round", "per_fight") if scope in one}
        for scope, most in (limits or {"per_round": 1}).items():
            left = [(scope, index, use) for use in range(most) if (scope, index, use) not in state]
            if not left:
                return None
            state |= {left[0]}
        return state

    def _value(self, time: int, state: State) -> Fraction:
        """The mean of all the damage to come."""
        if time == self.request["rounds"] * self.slots:
            return Fraction(0)
        moves = self.move(time, state).items()
        worths = (p * (die.mean() + self.value(time + 1, after)) for after, (p, die) in moves)
        return sum(worths, Fraction(0))

    def worth(self, time: int, endings: Endings) -> Fraction:
        worths = (p * (self.damage(b).mean() + self.value(time + 1, s)) for p, s, b in endings)
        return sum(worths, Fraction(0))

    def _land(self, time: int, result: int, state: State, offer: int, *spent: int) -> Endings:
        """Offers the resources from `offer` on to a hit, and then sets the flags."""
        index = self.order[time % self.slots]
        step = self.steps[index]
        if result >= HIT and offer < len(self.stock):
            one, keep = self.stock[offer], partial(self.land, time, result, state, offer + 1)
            fits = one["kind"] in ("rider", *step.get("features", []))
            paid = self.spend(offer, state) if fits else None
            if paid is None:
                return keep(*spent)
            use = self.land(time, result, paid, offer + 1, *spent, offer)
            if one.get("trigger") == "best":
                return max(keep(*spent), use, key=partial(self.worth, time))
            return use
        state -= {FRESH, STALE}
        vexes, studies = step.get("mastery") == "vex", "studied_attacks" in step.get("features", [])
        if vexes if result >= HIT else studies:
            state |= {FRESH}
        if self.pathfinder:
            state |= {SECOND if FIRST in state else FIRST}
        if result == CRIT and self.waits:
            state |= {CRITTED}
        if result == CRIT and "persistent" in self.request:
            state |= {BURNING}
        return [(SURE, state, Blow(index, max(MISS, result), spent))]

    def attack(self, time: int, state: State) -> Endings:
        penalty = 5 * len(state & {FIRST, SECOND})
        roll = self.rolls(self.order[time % self.slots], bool(state & {FRESH, STALE}), penalty)
        paid, best = self.spend(self.reroll, state), "trigger" in self.stock[self.reroll]
        parts = []
        for (result, again), chance in zip(roll.outcomes(), roll.probabilities(), strict=True):
            if paid is None or (result >= HIT and not best):
                parts.append((chance, self.land(time, result, state, 0)))
                continue
            endings = weighted(
                (Fraction(weight, sum(again)), self.land(time, new, paid, 0))
                for new, weight in enumerate(again)
                if weight
            )
            if best:
                kept = self.land(time, result, state, 0)
                endings = max(kept, endings, key=partial(self.worth, time))
            parts.append((chance, endings))
        return weighted(parts)

    def end_of_round(self, state: State) -> Held:
        lasting = frozenset(mark for mark in state if mark[0] == "per_fight")
        lasting |= {STALE} if FRESH in state else set()
        if BURNING not in state:
            return {lasting: (SURE, ZERO)}
        term = next(terms(self.request["persistent"][0]["damage"]))
        burn = self.taken(term.kind, term.dice @ term.die + term.flat)
        return {lasting: (RECOVERY, burn), lasting | {BURNING}: (1 - RECOVERY, burn)}

    def _move(self, time: int, state: State) -> Held:
        if time % self.slots == len(self.order):
            return self.end_of_round(state)
        if "after" in self.steps[self.order[time % self.slots]] and CRITTED not in state:
            return {state: (SURE, ZERO)}
        chances: defaultdict[State, defaultdict[Blow, Fraction]]
        chances = defaultdict(lambda: defaultdict(Fraction))
        for chance, after, blow in self.attack(time, state):
            chances[after][blow] += chance
        return {
            after: mix([(chance, self.damage(blow)) for blow, chance in blows.items()])
            for after, blows in chances.items()
        }

    def _round(self, start: int, state: State) -> Held:
        held = {state: (SURE, ZERO)}
        for time in range(start, start + self.slots):
            held = advance(held, partial(self.move, time))
        return held


def routine(request: Json) -> Json:
    """The reply's `pmfs`, `means` and `kill`."""
    solver, hp = Routine(request), request["hp"]
    # Without choices to make, every round is like the first.
    differ = any(one.get("trigger") == "best" for one in solver.stock)
    dealt: Held = {frozenset(): (SURE, ZERO)}
    reply: Json = {"pmfs": [], "means": [], "kill": []}
    for number in range(request["rounds"]):
        moves = partial(solver.round, number * solver.slots if differ else 0)
        parts = [(p * q, die) for s, (p, _) in dealt.items() for q, die in moves(s).values()]
        _, damage = mix(parts)
        dealt = advance(dealt, moves, hp)
        chances = zip(damage.outcomes(), damage.probabilities(), strict=True)
        reply["pmfs"].append([[value, str(chance)] for value, chance in chances if chance])
        reply["means"].append(str(damage.mean()))
        reply["kill"].append(str(sum(p * die.probability(hp) for p, die in dealt.values())))
    return reply
