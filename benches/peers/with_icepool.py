"""Answers a batch request of op `attack` with icepool.

It reads only the notation that the workloads use, and knows no damage types.
"""

import re
from typing import Any

import icepool
from icepool import Die, d, d20

Json = dict[str, Any]

MISS, HIT, CRIT = 0, 1, 2


def dice_and_flat(text: str) -> tuple[Die, int]:
    dice, flat = Die([0]), 0
    for term in re.findall(r"[+-]?[^+-]+", text):
        match = re.fullmatch(r"\+?(\d+)d(\d+)(ro<=2|min3)?", term)
        if not match:
            flat += int(term)
            continue
        count, sides, modifier = match.groups()
        one = d(int(sides))
        if modifier == "ro<=2":
            one = one.reroll([1, 2], depth=1)
        if modifier == "min3":
            one = one.clip(3, None)
        dice += int(count) @ one
    return dice, flat


def total_of(text: str) -> Die:
    dice, flat = dice_and_flat(text)
    return dice + flat


def natural(roll: Json) -> Die:
    """The face that is kept."""
    mode = roll.get("mode", [])
    sources = {mode} if isinstance(mode, str) else set(mode)
    good = bool(sources & {"advantage", "fortune", "best_of_three"})
    bad = bool(sources & {"disadvantage", "misfortune"})
    count = 1 if good == bad else 3 if "best_of_three" in sources else 2
    keep = min if bad and not good else max

    def lucky(faces: tuple[int, ...]) -> Die | int:
        lowest, *others = faces
        return d20.map(lambda new: keep((new, *others))) if lowest == 1 else keep(faces)

    if roll.get("reroll_one"):
        die = d20.pool(count).expand().map(lucky, star=False)
    else:
        die = d20.lowest(count) if keep is min else d20.highest(count)
    return die.clip(roll.get("min_roll", 1), None)


def added(roll: Json) -> Die:
    """All that is added to the natural."""
    bonus, penalty = roll.get("bonus_dice", "0"), roll.get("penalty_dice", "0")
    return total_of(bonus) - total_of(penalty) + roll.get("modifier", 0)


def outcome(entry: Json, ac: int) -> Die:
    """Whether one attack misses, hits or hits critically."""
    landed = CRIT if entry.get("auto_crit") else HIT

    def judge(face: int, extra: int) -> int:
        if face >= entry.get("crit_on", 20):
            return CRIT
        return landed if face > 1 and face + extra >= ac else MISS

    return icepool.map(judge, natural(entry), added(entry))


def taken(request: Json, damage: Die) -> Die:
    damage = damage.clip(0, None)
    if request.get("resistant"):
        damage = damage // 2
    return damage * 2 if request.get("vulnerable") else damage


def on_hit(request: Json, entry: Json, rider: str) -> tuple[Die, Die]:
    """The damage taken from one attack's hit, and from its critical hit."""
    dice, flat = dice_and_flat(f"{entry['damage']}+{rider}")
    rule = request.get("crit_rule", "double_dice")
    if rule == "double_dice":
        crit = dice + dice + flat
    elif rule == "double_total":
        crit = (dice + flat) * 2
    else:
        crit = dice + (dice.max_outcome() + flat)
    hit = taken(request, dice + flat)
    return hit, taken(request, crit + total_of(entry.get("crit_damage", "0")))


def chance(die: Die, *values: int) -> str:
    return str(sum(die.probability(value) for value in values))


def damage_reply(request: Json, damage: Die) -> Json:
    damage = damage.simplify()
    chances = zip(damage.outcomes(), damage.probabilities(), strict=True)
    reply: Json = {"pmf": [[value, str(p)] for value, p in chances if p]}
    reply["mean"] = str(damage.mean())
    if "hp" in request:
        hp, dealt, reply["kill"] = request["hp"], Die([0]), []
        turn = damage.clip(None, hp)
        for _ in range(request.get("rounds", 1)):
            dealt = (dealt + turn).clip(None, hp)
            reply["kill"].append(chance(dealt, hp))
    return reply


def attack(request: Json) -> Json:
    outcomes = [outcome(entry, request["ac"]) for entry in request["attacks"]]
    has_rider = "rider" in request
    best = Die([MISS])
    # The damage of the rest of the turn, with the rider spent or still ready.
    spent = ready = Die([0])
    for entry, result in reversed(list(zip(request["attacks"], outcomes, strict=True))):
        miss = taken(request, total_of(entry.get("miss_damage", "0")))
        hit, crit = on_hit(request, entry, "0")
        plain = result.map({MISS: miss, HIT: hit, CRIT: crit}).simplify()
        carries = has_rider and not entry.get("no_rider")
        if carries:
            hit, crit = on_hit(request, entry, request["rider"])
        for _ in range(entry.get("count", 1)):
            best = icepool.highest(best, result)
            if carries:
                rest = {MISS: miss + ready, HIT: hit + spent, CRIT: crit + spent}
                ready = result.map(rest).simplify()
            elif has_rider:
                ready = plain + ready
            spent = plain + spent
    return {
        "hit": [chance(result, HIT, CRIT) for result in outcomes],
        "crit": [chance(result, CRIT) for result in outcomes],
        "any_hit": chance(best, HIT, CRIT),
        "any_crit": chance(best, CRIT),
        **damage_reply(request, ready if has_rider else spent),
    }
