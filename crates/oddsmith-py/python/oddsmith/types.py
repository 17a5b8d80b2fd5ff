# Generated from the protocol's schema by scripts/generate.py. Do not edit.
"""The requests and replies of the ops."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NotRequired, TypeAlias, TypedDict


class AreaReply(TypedDict):
    """What an area does to its targets."""

    dropped: Sequence[tuple[int, Fraction]]
    """The chance of each number of targets that take at least their `hp`."""
    drops: Sequence[Fraction]
    """For each entry of `targets`: the chance that one of them drops."""
    total: Fraction
    """The mean damage to all the targets together, not capped by their `hp`."""
    truncated: NotRequired[bool]
    """The default explosion depth cut some dice short."""


class AttackFields(TypedDict):
    """One attack of a turn, or several alike."""

    auto_crit: NotRequired[bool | None]
    """Every hit is critical."""
    bonus_dice: NotRequired[str | None]
    """Dice added to the total, such as Bless's `1d4`."""
    count: NotRequired[int | None]
    """How many times in a row. A turn has at most 1,000 attacks."""
    crit_damage: NotRequired[str | Mapping[str, str] | None]
    """Added once to a critical hit."""
    crit_on: NotRequired[int | None]
    """The lowest natural that is a critical hit. The default is 20."""
    damage: str | Mapping[str, str]
    """The damage on a hit."""
    min_roll: NotRequired[int | None]
    """A lower face counts as this one."""
    miss_damage: NotRequired[str | Mapping[str, str] | None]
    """Dealt on a miss."""
    mode: NotRequired[str | Sequence[str] | None]
    """`advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source."""
    modifier: NotRequired[int | None]
    """Added to the die."""
    no_rider: NotRequired[bool | None]
    """It neither carries nor uses up the rider."""
    penalty_dice: NotRequired[str | None]
    """Dice taken off the total, such as Bane's `1d4`."""
    reroll_one: NotRequired[bool | None]
    """Rerolls one die that shows 1, as Halfling Lucky does."""


class AttackSweepRow(TypedDict):
    """A turn of attacks against one AC."""

    ac: int
    """The armour class."""
    any_crit: Fraction
    """The chance of at least one critical hit."""
    any_hit: Fraction
    """The chance that at least one attack hits."""
    mean: Fraction
    """The mean damage."""


BaseStats = TypedDict(
    "BaseStats",
    {
        "atk": NotRequired[int | None],
        "def": NotRequired[int | None],
        "hp": NotRequired[int | None],
        "spa": NotRequired[int | None],
        "spd": NotRequired[int | None],
        "spe": NotRequired[int | None],
    },
)


class BestBallRequest(TypedDict):
    """Every ball, ranked by its chance to catch."""

    badges: NotRequired[int | None]
    """Your badges. The default is 8."""
    base_speed: NotRequired[int | None]
    """Its base Speed."""
    capture_power: NotRequired[int | None]
    """In gens 5, 6, 7 and 9."""
    catch_rate: NotRequired[int | None]
    """Needed without `species`."""
    catching_charm: NotRequired[bool | None]
    """You have the Catching Charm, in gens 8 and 9."""
    dark: NotRequired[bool | None]
    """It is night, or a cave."""
    dex_caught: NotRequired[int | None]
    """How many species you have caught."""
    encounter: NotRequired[str | None]
    """How it was met. The default is `land`."""
    flees: NotRequired[bool | None]
    """It is on the list of gen 2's Fast Ball."""
    game: NotRequired[str | None]
    """`yellow` in gen 1, `ruby_sapphire` in gen 3, `x_y` in gen 6, or `sun_moon` in gen 7."""
    gender: NotRequired[str | None]
    """Its gender."""
    hp: NotRequired[int | None]
    """Its HP now. The default is full."""
    level: NotRequired[int | None]
    """Its level. Gens 8 and 9 always need it."""
    max_hp: NotRequired[int | None]
    """Its greatest HP. Except for `best_ball`, `species` and `level` can stand in for it."""
    moon_stone: NotRequired[bool | None]
    """It is on the Moon Ball's list."""
    off_guard: NotRequired[bool | None]
    """It was caught off guard, in gen 9."""
    registered: NotRequired[bool | None]
    """The species has been caught before."""
    rules: str
    """The ruleset."""
    safari_factor: NotRequired[int | None]
    """Gen 3's Safari Zone, after bait and rocks."""
    safari_stage: NotRequired[int | None]
    """Gen 4's Safari Zone, after bait and mud."""
    same_species: NotRequired[bool | None]
    """Your own Pokémon is of the same species."""
    species: NotRequired[str | None]
    """Fills in `catch_rate`, `types`, `weight_hg`, `base_speed` and the balls' lists."""
    status: NotRequired[str | None]
    """Its status condition."""
    turn: NotRequired[int | None]
    """The turn, counted from 1."""
    types: NotRequired[Sequence[str] | None]
    """Its one or two types."""
    ultra_beast: NotRequired[bool | None]
    """It is on the Beast Ball's list."""
    user_gender: NotRequired[str | None]
    """Your own Pokémon's gender."""
    user_level: NotRequired[int | None]
    """Your own Pokémon's level."""
    weight_hg: NotRequired[int | None]
    """Its weight, in 0.1 kg."""


Boosts = TypedDict(
    "Boosts",
    {
        "atk": NotRequired[int | None],
        "def": NotRequired[int | None],
        "spa": NotRequired[int | None],
        "spd": NotRequired[int | None],
        "spe": NotRequired[int | None],
    },
)


BulkSpread = TypedDict(
    "BulkSpread",
    {
        "def": NotRequired[int],
        "hp": int,
        "spd": NotRequired[int],
    },
)


class CatchPlanReply(TypedDict):
    """What comes of the balls."""

    by_throw: Sequence[Fraction]
    """The chance of a catch so far, after each throw."""
    fled: NotRequired[Fraction]
    """With `flee`: the chance that it flees."""
    max_hp: NotRequired[int]
    """The greatest HP, if it was worked out from `species` and `level`."""
    mean_balls: Fraction
    """The balls used on average, caught or not."""
    order: Sequence[tuple[str, int]]
    """Runs of a ball and a count, up to the last throw that can be reached."""
    p: Fraction
    """The chance of a catch."""


class CatchPlanRequest(TypedDict):
    """Several balls thrown turn after turn, in the best order or in a given one."""

    badges: NotRequired[int | None]
    """Your badges. The default is 8."""
    bag: NotRequired[Mapping[str, Any] | None]
    """How many of each ball, 1 to 999 in all, to be thrown in the best order."""
    base_speed: NotRequired[int | None]
    """Its base Speed."""
    capture_power: NotRequired[int | None]
    """In gens 5, 6, 7 and 9."""
    catch_rate: NotRequired[int | None]
    """Needed without `species`."""
    catching_charm: NotRequired[bool | None]
    """You have the Catching Charm, in gens 8 and 9."""
    dark: NotRequired[bool | None]
    """It is night, or a cave."""
    dex_caught: NotRequired[int | None]
    """How many species you have caught."""
    encounter: NotRequired[str | None]
    """How it was met. The default is `land`."""
    flee: NotRequired[str | Fraction | None]
    """The chance that the target leaves after each failed throw. The default is 0."""
    flees: NotRequired[bool | None]
    """It is on the list of gen 2's Fast Ball."""
    game: NotRequired[str | None]
    """`yellow` in gen 1, `ruby_sapphire` in gen 3, `x_y` in gen 6, or `sun_moon` in gen 7."""
    gender: NotRequired[str | None]
    """Its gender."""
    hp: NotRequired[int | None]
    """Its HP now. The default is full."""
    level: NotRequired[int | None]
    """Its level. Gens 8 and 9 always need it."""
    max_hp: NotRequired[int | None]
    """Its greatest HP. Except for `best_ball`, `species` and `level` can stand in for it."""
    moon_stone: NotRequired[bool | None]
    """It is on the Moon Ball's list."""
    off_guard: NotRequired[bool | None]
    """It was caught off guard, in gen 9."""
    order: NotRequired[Sequence[tuple[str, int]] | None]
    """In place of `bag`: runs of a ball and a count, to be thrown in this order."""
    registered: NotRequired[bool | None]
    """The species has been caught before."""
    rules: str
    """The ruleset."""
    safari_factor: NotRequired[int | None]
    """Gen 3's Safari Zone, after bait and rocks."""
    safari_stage: NotRequired[int | None]
    """Gen 4's Safari Zone, after bait and mud."""
    same_species: NotRequired[bool | None]
    """Your own Pokémon is of the same species."""
    species: NotRequired[str | None]
    """Fills in `catch_rate`, `types`, `weight_hg`, `base_speed` and the balls' lists."""
    status: NotRequired[str | None]
    """Its status condition."""
    status_turns: NotRequired[int | None]
    """The status holds for so many throws. The default is that it lasts."""
    turn: NotRequired[int | None]
    """The turn, counted from 1."""
    types: NotRequired[Sequence[str] | None]
    """Its one or two types."""
    ultra_beast: NotRequired[bool | None]
    """It is on the Beast Ball's list."""
    user_gender: NotRequired[str | None]
    """Your own Pokémon's gender."""
    user_level: NotRequired[int | None]
    """Your own Pokémon's level."""
    weight_hg: NotRequired[int | None]
    """Its weight, in 0.1 kg."""


class CatchRangeReply(TypedDict):
    """The chance of a catch, over every pair of a hidden value and an HP that fits."""

    greatest: Fraction
    """The chance in the best case."""
    least: Fraction
    """The chance in the worst case."""
    mean: Fraction
    """The mean chance, each pair weighing the same."""
    pairs: int
    """How many pairs fit."""


class CatchRangeRequest(TypedDict):
    """An order of balls against a target whose HP is not known."""

    badges: NotRequired[int | None]
    """Your badges. The default is 8."""
    base_speed: NotRequired[int | None]
    """Its base Speed."""
    capture_power: NotRequired[int | None]
    """In gens 5, 6, 7 and 9."""
    catch_rate: NotRequired[int | None]
    """Needed without `species`."""
    catching_charm: NotRequired[bool | None]
    """You have the Catching Charm, in gens 8 and 9."""
    dark: NotRequired[bool | None]
    """It is night, or a cave."""
    dex_caught: NotRequired[int | None]
    """How many species you have caught."""
    encounter: NotRequired[str | None]
    """How it was met. The default is `land`."""
    flee: NotRequired[str | Fraction | None]
    """The chance that the target leaves after each failed throw. The default is 0."""
    flees: NotRequired[bool | None]
    """It is on the list of gen 2's Fast Ball."""
    game: NotRequired[str | None]
    """`yellow` in gen 1, `ruby_sapphire` in gen 3, `x_y` in gen 6, or `sun_moon` in gen 7."""
    gender: NotRequired[str | None]
    """Its gender."""
    hp: NotRequired[int | None]
    """Its HP now. The default is full."""
    hp_bar: NotRequired[str | None]
    """In place of `hp`: the colour of its HP bar."""
    hp_percent: NotRequired[Sequence[int] | None]
    """In place of `hp`: the least and greatest percentage of its HP that it may have, 0 to 100."""
    level: NotRequired[int | None]
    """Its level. Gens 8 and 9 always need it."""
    max_hp: NotRequired[int | None]
    """Its greatest HP. Except for `best_ball`, `species` and `level` can stand in for it."""
    moon_stone: NotRequired[bool | None]
    """It is on the Moon Ball's list."""
    off_guard: NotRequired[bool | None]
    """It was caught off guard, in gen 9."""
    order: Sequence[tuple[str, int]]
    """Runs of a ball and a count, to be thrown in this order; 1 to 999 balls in all."""
    registered: NotRequired[bool | None]
    """The species has been caught before."""
    rules: str
    """The ruleset."""
    safari_factor: NotRequired[int | None]
    """Gen 3's Safari Zone, after bait and rocks."""
    safari_stage: NotRequired[int | None]
    """Gen 4's Safari Zone, after bait and mud."""
    same_species: NotRequired[bool | None]
    """Your own Pokémon is of the same species."""
    species: NotRequired[str | None]
    """Fills in `catch_rate`, `types`, `weight_hg`, `base_speed` and the balls' lists."""
    status: NotRequired[str | None]
    """Its status condition."""
    status_turns: NotRequired[int | None]
    """The status holds for so many throws. The default is that it lasts."""
    turn: NotRequired[int | None]
    """The turn, counted from 1."""
    types: NotRequired[Sequence[str] | None]
    """Its one or two types."""
    ultra_beast: NotRequired[bool | None]
    """It is on the Beast Ball's list."""
    user_gender: NotRequired[str | None]
    """Your own Pokémon's gender."""
    user_level: NotRequired[int | None]
    """Your own Pokémon's level."""
    weight_hg: NotRequired[int | None]
    """Its weight, in 0.1 kg."""


class CatchReply(TypedDict):
    """The odds of one throw."""

    a: NotRequired[int]
    """The formula's modified catch rate, unless the ball always catches."""
    b: NotRequired[int]
    """The formula's shake threshold, from gen 3, unless the catch is certain."""
    critical: NotRequired[Fraction]
    """From gen 5, the chance of a critical capture."""
    max_hp: NotRequired[int]
    """The greatest HP, if it was worked out from `species` and `level`."""
    mean_throws: NotRequired[Fraction]
    """The mean number of throws, unless it never catches."""
    p: Fraction
    """The chance to catch."""
    p_within: NotRequired[Fraction]
    """With `balls`: the chance within so many."""
    shakes: NotRequired[Sequence[tuple[int, Fraction]]]
    """In gens 1 to 4, the chance of each number of shakes; 4 is caught."""
    throws: NotRequired[int]
    """With `confidence`: the throws that reach it."""
    turn_dependent: NotRequired[bool]
    """For a Quick or Timer Ball: whether a later turn has another `p`. If so, see `catch_plan`."""


class CatchRequest(TypedDict):
    """The chance that one ball catches."""

    badges: NotRequired[int | None]
    """Your badges. The default is 8."""
    ball: NotRequired[str | None]
    """The default is `poke`."""
    balls: NotRequired[int | None]
    """Asks for the chance within so many balls."""
    base_speed: NotRequired[int | None]
    """Its base Speed."""
    capture_power: NotRequired[int | None]
    """In gens 5, 6, 7 and 9."""
    catch_rate: NotRequired[int | None]
    """Needed without `species`."""
    catching_charm: NotRequired[bool | None]
    """You have the Catching Charm, in gens 8 and 9."""
    confidence: NotRequired[str | Fraction | None]
    """Asks for the `throws` that make a catch this likely, such as `0.95`."""
    dark: NotRequired[bool | None]
    """It is night, or a cave."""
    dex_caught: NotRequired[int | None]
    """How many species you have caught."""
    encounter: NotRequired[str | None]
    """How it was met. The default is `land`."""
    flees: NotRequired[bool | None]
    """It is on the list of gen 2's Fast Ball."""
    game: NotRequired[str | None]
    """`yellow` in gen 1, `ruby_sapphire` in gen 3, `x_y` in gen 6, or `sun_moon` in gen 7."""
    gender: NotRequired[str | None]
    """Its gender."""
    hp: NotRequired[int | None]
    """Its HP now. The default is full."""
    level: NotRequired[int | None]
    """Its level. Gens 8 and 9 always need it."""
    max_hp: NotRequired[int | None]
    """Its greatest HP. Except for `best_ball`, `species` and `level` can stand in for it."""
    moon_stone: NotRequired[bool | None]
    """It is on the Moon Ball's list."""
    off_guard: NotRequired[bool | None]
    """It was caught off guard, in gen 9."""
    registered: NotRequired[bool | None]
    """The species has been caught before."""
    rules: str
    """The ruleset."""
    safari_factor: NotRequired[int | None]
    """Gen 3's Safari Zone, after bait and rocks."""
    safari_stage: NotRequired[int | None]
    """Gen 4's Safari Zone, after bait and mud."""
    same_species: NotRequired[bool | None]
    """Your own Pokémon is of the same species."""
    species: NotRequired[str | None]
    """Fills in `catch_rate`, `types`, `weight_hg`, `base_speed` and the balls' lists."""
    status: NotRequired[str | None]
    """Its status condition."""
    turn: NotRequired[int | None]
    """The turn, counted from 1."""
    types: NotRequired[Sequence[str] | None]
    """Its one or two types."""
    ultra_beast: NotRequired[bool | None]
    """It is on the Beast Ball's list."""
    user_gender: NotRequired[str | None]
    """Your own Pokémon's gender."""
    user_level: NotRequired[int | None]
    """Your own Pokémon's level."""
    weight_hg: NotRequired[int | None]
    """Its weight, in 0.1 kg."""


class CatchSimRequest(TypedDict):
    """Many throws of one ball, played with the game's own checks."""

    badges: NotRequired[int | None]
    """Your badges. The default is 8."""
    ball: NotRequired[str | None]
    """The default is `poke`."""
    base_speed: NotRequired[int | None]
    """Its base Speed."""
    capture_power: NotRequired[int | None]
    """In gens 5, 6, 7 and 9."""
    catch_rate: NotRequired[int | None]
    """Needed without `species`."""
    catching_charm: NotRequired[bool | None]
    """You have the Catching Charm, in gens 8 and 9."""
    dark: NotRequired[bool | None]
    """It is night, or a cave."""
    dex_caught: NotRequired[int | None]
    """How many species you have caught."""
    encounter: NotRequired[str | None]
    """How it was met. The default is `land`."""
    flees: NotRequired[bool | None]
    """It is on the list of gen 2's Fast Ball."""
    game: NotRequired[str | None]
    """`yellow` in gen 1, `ruby_sapphire` in gen 3, `x_y` in gen 6, or `sun_moon` in gen 7."""
    gender: NotRequired[str | None]
    """Its gender."""
    hp: NotRequired[int | None]
    """Its HP now. The default is full."""
    level: NotRequired[int | None]
    """Its level. Gens 8 and 9 always need it."""
    max_hp: NotRequired[int | None]
    """Its greatest HP. Except for `best_ball`, `species` and `level` can stand in for it."""
    moon_stone: NotRequired[bool | None]
    """It is on the Moon Ball's list."""
    off_guard: NotRequired[bool | None]
    """It was caught off guard, in gen 9."""
    registered: NotRequired[bool | None]
    """The species has been caught before."""
    rules: str
    """The ruleset."""
    safari_factor: NotRequired[int | None]
    """Gen 3's Safari Zone, after bait and rocks."""
    safari_stage: NotRequired[int | None]
    """Gen 4's Safari Zone, after bait and mud."""
    same_species: NotRequired[bool | None]
    """Your own Pokémon is of the same species."""
    seed: NotRequired[int | str | None]
    """Repeats an earlier run. The default is a fresh one."""
    species: NotRequired[str | None]
    """Fills in `catch_rate`, `types`, `weight_hg`, `base_speed` and the balls' lists."""
    status: NotRequired[str | None]
    """Its status condition."""
    trials: int | str
    """How many throws. A string is read as typed into a form, and is clamped to 10,000."""
    turn: NotRequired[int | None]
    """The turn, counted from 1."""
    types: NotRequired[Sequence[str] | None]
    """Its one or two types."""
    ultra_beast: NotRequired[bool | None]
    """It is on the Beast Ball's list."""
    user_gender: NotRequired[str | None]
    """Your own Pokémon's gender."""
    user_level: NotRequired[int | None]
    """Your own Pokémon's level."""
    weight_hg: NotRequired[int | None]
    """Its weight, in 0.1 kg."""


class ChangeFields(TypedDict):
    """Something that is added to steps while its gate is open."""

    at: NotRequired[Sequence[str] | None]
    """The names or kinds of the steps that it applies to. The default is every attack."""
    auto_crit: NotRequired[bool | None]
    """Every hit is critical."""
    bonus_dice: NotRequired[str | None]
    """Dice added to the roll."""
    crit_dice: NotRequired[int | None]
    """In 5e: more of the weapon's dice on a critical hit."""
    damage: NotRequired[str | Mapping[str, str] | None]
    """Joins the step's damage."""
    mode: NotRequired[str | Sequence[str] | None]
    """More sources of advantage or disadvantage."""
    modifier: NotRequired[int | None]
    """Added to the roll."""
    penalty_dice: NotRequired[str | None]
    """Dice taken off the roll."""
    unless: NotRequired[Sequence[str] | None]
    """Only when all these flags are clear."""
    when: NotRequired[Sequence[str] | None]
    """Only when all these flags are set."""


class CheckReply(TypedDict):
    """The chance to pass."""

    p: Fraction
    """The chance to pass."""
    truncated: NotRequired[bool]
    """The default explosion depth cut some dice short."""


class CheckRequest(TypedDict):
    """The chance to pass a d20 check."""

    bonus_dice: NotRequired[str | None]
    """Dice added to the total, such as Bless's `1d4`."""
    dc: NotRequired[int | None]
    """The total that passes."""
    min_roll: NotRequired[int | None]
    """A lower face counts as this one."""
    mode: NotRequired[str | Sequence[str] | None]
    """`advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source."""
    modifier: NotRequired[int | None]
    """Added to the die."""
    naturals: NotRequired[bool | None]
    """A natural 20 always passes, and a natural 1 always fails."""
    penalty_dice: NotRequired[str | None]
    """Dice taken off the total, such as Bane's `1d4`."""
    reroll_one: NotRequired[bool | None]
    """Rerolls one die that shows 1, as Halfling Lucky does."""
    target: NotRequired[int | None]
    """The face that passes, in place of `dc` and `modifier`."""


class ConfusionReply(TypedDict):
    """The odds of a spell of confusion."""

    hits: Sequence[tuple[int, Fraction]]
    """The chance of each number of self-hits."""
    pmf: Sequence[tuple[int, Fraction]]
    """The chance of each total of their damage."""


class ContestReply(TypedDict):
    """How a contest ends, for `a`."""

    lose: Fraction
    """Its total is lower."""
    tie: Fraction
    """The totals are equal."""
    truncated: NotRequired[bool]
    """The default explosion depth cut some dice short."""
    win: Fraction
    """Its total is higher."""


class DamageReply(TypedDict):
    """The damage of a move."""

    hit_rolls: NotRequired[Sequence[Sequence[int]]]
    """For a multi-hit move, one such list for each hit."""
    ko: NotRequired[Sequence[Fraction]]
    """If asked: the chance that the defender has fainted by the end of each use."""
    max_hp: NotRequired[int]
    """The greatest HP of the `defender`."""
    not_counted: NotRequired[Sequence[str]]
    """
    What in the request acts on entry, in answer to a hit or at the end of a turn, and is left
    out; the op `fight` plays it. The key is absent if there is nothing.
    """
    rolls: Sequence[int]
    """The first hit's damage for each random factor, lowest first and equally likely."""
    summary: NotRequired[str]
    """With `ko`: a line for people. Its wording may change."""
    used: NotRequired[str]
    """The Z-Move, Max Move or move of Nature Power that was used in place of `move`."""


DamageTypes: TypeAlias = bool | Sequence[str]
"""Some types of damage."""


class DamageWarning(TypedDict):
    """Damage that meets the target's defences as another type than it seems to have."""

    code: str
    """`label_is_not_a_type`."""
    field: str
    """The field that holds the damage, such as `attacks[0].damage`."""
    message: str
    """What happened, and what to write instead."""


class DeathSavesReply(TypedDict):
    """The chance of each end."""

    dead: Fraction
    """Three failures."""
    revived: Fraction
    """A natural 20."""
    stable: Fraction
    """Three successes."""
    truncated: NotRequired[bool]
    """The default explosion depth cut some dice short."""


class DeathSavesRequest(TypedDict):
    """How death saving throws end."""

    bonus_dice: NotRequired[str | None]
    """Dice added to the total, such as Bless's `1d4`."""
    failures: NotRequired[int | None]
    """The failures so far."""
    min_roll: NotRequired[int | None]
    """A lower face counts as this one."""
    mode: NotRequired[str | Sequence[str] | None]
    """`advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source."""
    modifier: NotRequired[int | None]
    """Added to the die."""
    penalty_dice: NotRequired[str | None]
    """Dice taken off the total, such as Bane's `1d4`."""
    reroll_one: NotRequired[bool | None]
    """Rerolls one die that shows 1, as Halfling Lucky does."""
    successes: NotRequired[int | None]
    """The successes so far."""


class DegreesReply(TypedDict):
    """The chance of each degree of success."""

    critical_failure: Fraction
    """The worst degree."""
    critical_success: Fraction
    """The best degree."""
    failure: Fraction
    """A plain failure."""
    success: Fraction
    """A plain success."""
    truncated: NotRequired[bool]
    """The default explosion depth cut some dice short."""


class DegreesRequest(TypedDict):
    """The chance of each of Pathfinder 2e's degrees of success."""

    bonus_dice: NotRequired[str | None]
    """Dice added to the total, such as Bless's `1d4`."""
    dc: int
    """The total that succeeds."""
    min_roll: NotRequired[int | None]
    """A lower face counts as this one."""
    mode: NotRequired[str | Sequence[str] | None]
    """`advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source."""
    modifier: NotRequired[int | None]
    """Added to the die."""
    penalty_dice: NotRequired[str | None]
    """Dice taken off the total, such as Bane's `1d4`."""
    reroll_one: NotRequired[bool | None]
    """Rerolls one die that shows 1, as Halfling Lucky does."""
    shift: NotRequired[int | None]
    """Moves the result so many degrees up, or down if negative."""


class DistRequest(TypedDict):
    """The exact odds of a dice expression."""

    critical: NotRequired[bool | None]
    """Rolls each dice term twice and adds the two."""
    dialect: NotRequired[str | None]
    """Whose notation it is. The default is `standard`."""
    explode_depth: NotRequired[int | None]
    """The most dice that one die can gain by exploding: by default 9 for odds, and else 100."""
    expr: str
    """Dice notation, such as `4d6kh3`."""
    maximize: NotRequired[bool | None]
    """Makes every die show its highest face."""
    mode: NotRequired[str | None]
    """Rolls the first plain `1d20` twice, and keeps the higher or the lower."""
    strict: NotRequired[bool | None]
    """Turns the first warning into a `syntax` error."""
    vars: NotRequired[Mapping[str, Any] | None]
    """
    The values of variables such as `@str`: numbers, or strings of notation. The keys of
    nested objects join with `.`, and only those that are used are checked.
    """


class DuelReply(TypedDict):
    """How a duel ends."""

    a_wins: Fraction
    """The chance that `a` wins."""
    b_wins: Fraction
    """The chance that `b` wins."""
    neither: Fraction
    """The chance that both still stand after the last round."""
    truncated: NotRequired[bool]
    """The default explosion depth cut some dice short."""


Dvs = TypedDict(
    "Dvs",
    {
        "atk": NotRequired[int | None],
        "def": NotRequired[int | None],
        "spc": NotRequired[int | None],
        "spe": NotRequired[int | None],
    },
)


class EffectFields(TypedDict):
    """Sets and clears flags after a step."""

    at: NotRequired[Sequence[str] | None]
    """The names or kinds of the steps that it follows. The default is every attack."""
    clear: NotRequired[Sequence[str] | None]
    """The flags that it clears. Setting wins over clearing."""
    on: NotRequired[str | None]
    """The outcome that it follows. The default is `always`."""
    set: NotRequired[Sequence[str] | None]
    """The flags that it sets."""
    unless: NotRequired[Sequence[str] | None]
    """Only when all these flags are clear."""
    when: NotRequired[Sequence[str] | None]
    """Only when all these flags are set."""


Evs = TypedDict(
    "Evs",
    {
        "atk": NotRequired[int | None],
        "def": NotRequired[int | None],
        "hp": NotRequired[int | None],
        "spa": NotRequired[int | None],
        "spd": NotRequired[int | None],
        "spe": NotRequired[int | None],
    },
)


class ExpAtReply(TypedDict):
    """The total experience at a level."""

    exp: int
    """The total. At level 1 some games have a negative one."""


class ExpAtRequest(TypedDict):
    """The total experience at a level."""

    curve: NotRequired[str | None]
    """The growth curve. Needed without `species`."""
    level: int
    """The level."""
    rules: str
    """The ruleset."""
    species: NotRequired[str | None]
    """Fills in `curve`."""


class ExpGainReply(TypedDict):
    """The experience gained."""

    exp: int
    """For one party member."""


class ExpGainRequest(TypedDict):
    """The experience that one party member gains for a defeated Pokémon."""

    affection: NotRequired[bool | None]
    """The receiver has high affection, from gen 6."""
    base_exp: NotRequired[int | None]
    """The defeated Pokémon's base experience; to 255 in gens 1 to 4."""
    exp_charm: NotRequired[bool | None]
    """You have the Exp. Charm, in gens 8 and 9."""
    exp_share: NotRequired[bool | None]
    """Gen 1: Exp. All is in the bag. Gens 2 to 5: the receiver holds Exp. Share. Later: it is on."""
    exp_share_holders: NotRequired[int | None]
    """In gens 2 to 5, how many hold Exp. Share, the receiver included."""
    foreign: NotRequired[bool | None]
    """The receiver comes from a game in another language."""
    game: NotRequired[str | None]
    """A game whose base experience differs: `x_y` or `sun_moon`."""
    level: int
    """The defeated Pokémon's level."""
    lucky_egg: NotRequired[bool | None]
    """The receiver holds a Lucky Egg, from gen 2."""
    overdue: NotRequired[bool | None]
    """The receiver is past the level at which it evolves, from gen 6."""
    participants: NotRequired[int | None]
    """How many fought and have not fainted. The default is 1."""
    participated: NotRequired[bool | None]
    """The receiver fought. The default is true."""
    party_size: NotRequired[int | None]
    """In gen 1, with `exp_share`. The default is 6."""
    rules: str
    """The ruleset."""
    species: NotRequired[str | None]
    """The defeated Pokémon. It fills in `base_exp`, except in gens 2 to 4 and `guide`."""
    traded: NotRequired[bool | None]
    """The receiver has another original trainer."""
    trainer: NotRequired[bool | None]
    """It was a trainer's."""
    user_level: NotRequired[int | None]
    """The receiver's level, which gens 5 and 7 to 9 need."""


class ExpPlanRequest(TypedDict):
    """How often one Pokémon must be defeated to reach a level."""

    affection: NotRequired[bool | None]
    """The receiver has high affection, from gen 6."""
    base_exp: NotRequired[int | None]
    """The defeated Pokémon's base experience; to 255 in gens 1 to 4."""
    curve: NotRequired[str | None]
    """The receiver's growth curve. Needed without `user_species`."""
    exp: NotRequired[int | None]
    """In place of `user_level`: the total experience that the receiver starts with."""
    exp_charm: NotRequired[bool | None]
    """You have the Exp. Charm, in gens 8 and 9."""
    exp_share: NotRequired[bool | None]
    """Gen 1: Exp. All is in the bag. Gens 2 to 5: the receiver holds Exp. Share. Later: it is on."""
    exp_share_holders: NotRequired[int | None]
    """In gens 2 to 5, how many hold Exp. Share, the receiver included."""
    foreign: NotRequired[bool | None]
    """The receiver comes from a game in another language."""
    game: NotRequired[str | None]
    """A game whose base experience differs: `x_y` or `sun_moon`."""
    level: int
    """The defeated Pokémon's level."""
    lucky_egg: NotRequired[bool | None]
    """The receiver holds a Lucky Egg, from gen 2."""
    overdue: NotRequired[bool | None]
    """The receiver is past the level at which it evolves, from gen 6."""
    participants: NotRequired[int | None]
    """How many fought and have not fainted. The default is 1."""
    participated: NotRequired[bool | None]
    """The receiver fought. The default is true."""
    party_size: NotRequired[int | None]
    """In gen 1, with `exp_share`. The default is 6."""
    rules: str
    """The ruleset."""
    species: NotRequired[str | None]
    """The defeated Pokémon. It fills in `base_exp`, except in gens 2 to 4 and `guide`."""
    to_level: int
    """The level to reach."""
    traded: NotRequired[bool | None]
    """The receiver has another original trainer."""
    trainer: NotRequired[bool | None]
    """It was a trainer's."""
    user_level: NotRequired[int | None]
    """The receiver's level, which gens 5 and 7 to 9 need."""
    user_species: NotRequired[str | None]
    """The receiver, which fills in `curve`."""


class ExpPlanStep(TypedDict):
    """The battles that start at one level."""

    defeats: int
    """How many there are."""
    gain: int
    """What each battle gives."""
    level: int
    """The receiver's level."""


class FieldFields(TypedDict):
    """The field of battle."""

    aurora_veil: NotRequired[bool | None]
    """Aurora Veil is up on the defender's side."""
    charge: NotRequired[bool | None]
    """The attacker is charged."""
    doubles: NotRequired[bool | None]
    """There are two on each side."""
    gravity: NotRequired[bool | None]
    """Gravity is in effect."""
    helping_hand: NotRequired[bool | None]
    """The attacker has had a Helping Hand."""
    light_screen: NotRequired[bool | None]
    """Light Screen is up on the defender's side."""
    magic_room: NotRequired[bool | None]
    """Items have no effect, from gen 5."""
    reflect: NotRequired[bool | None]
    """Reflect is up on the defender's side."""
    terrain: NotRequired[str | None]
    """The terrain."""
    trick_room: NotRequired[bool | None]
    """The slower Pokémon moves first, from gen 4. It changes no damage."""
    weather: NotRequired[str | None]
    """The weather."""
    wonder_room: NotRequired[bool | None]
    """Defense and Sp. Def change places, from gen 5."""


class FightFieldFields(TypedDict):
    """The field of a fight, before anyone comes in."""

    aurora_veil: NotRequired[bool | None]
    """Aurora Veil is up on the defender's side."""
    charge: NotRequired[bool | None]
    """The attacker is charged."""
    doubles: NotRequired[bool | None]
    """There are two on each side."""
    gravity: NotRequired[bool | None]
    """Gravity is in effect."""
    helping_hand: NotRequired[bool | None]
    """The attacker has had a Helping Hand."""
    light_screen: NotRequired[bool | None]
    """Light Screen is up on the defender's side."""
    magic_room: NotRequired[bool | None]
    """Items have no effect, from gen 5."""
    reflect: NotRequired[bool | None]
    """Reflect is up on the defender's side."""
    screen_turns: NotRequired[int | None]
    """The same for the screens."""
    spikes: NotRequired[int | None]
    """The layers of Spikes on the defender's side, from gen 2, which has only one."""
    stealth_rock: NotRequired[bool | None]
    """Stealth Rock is on the defender's side, from gen 4."""
    sticky_web: NotRequired[bool | None]
    """Sticky Web is on the defender's side, from gen 6."""
    terrain: NotRequired[str | None]
    """The terrain."""
    terrain_turns: NotRequired[int | None]
    """The same for the terrain."""
    toxic_spikes: NotRequired[int | None]
    """The layers of Toxic Spikes on the defender's side, from gen 4."""
    trick_room: NotRequired[bool | None]
    """The slower Pokémon moves first, from gen 4. It changes no damage."""
    weather: NotRequired[str | None]
    """The weather."""
    weather_turns: NotRequired[int | None]
    """The turns that the weather has left, the first included. By default it does not end."""
    wonder_room: NotRequired[bool | None]
    """Defense and Sp. Def change places, from gen 5."""


class FightReply(TypedDict):
    """The odds of a fight."""

    attacker_hp: Sequence[Sequence[tuple[int, Fraction]]]
    """Each attacker's HP when the fight ends."""
    attacker_ko: Sequence[Fraction]
    """The chance that each attacker has fainted by then."""
    effects: Sequence[str]
    """What changed a hit or the state with a chance above 0, sorted."""
    hp: Sequence[tuple[int, Fraction]]
    """The defender's HP when the fight ends."""
    ko: Sequence[Fraction]
    """For each turn, the chance that the defender has fainted by its end."""
    log: NotRequired[Sequence[str]]
    """With `seed`: the lines of one play, for people. Their wording may change."""
    max_hp: int
    """The defender's greatest HP as the first turn starts."""
    range: NotRequired[tuple[int, int]]
    """The least and the most damage of that move, over all its hits."""
    rolls: NotRequired[Sequence[int]]
    """
    The first hit of the first damaging move that is carried out, if it neither misses nor is
    critical by luck: its damage for each random factor.
    """
    summary: str
    """A line for people. Its wording may change."""
    verdict: str
    """The end of `summary`, such as `guaranteed 2HKO after Stealth Rock`."""


FinishedStats = TypedDict(
    "FinishedStats",
    {
        "atk": NotRequired[int | None],
        "def": NotRequired[int | None],
        "hp": NotRequired[int | None],
        "spa": NotRequired[int | None],
        "spd": NotRequired[int | None],
        "spe": NotRequired[int | None],
    },
)


FittingDvs = TypedDict(
    "FittingDvs",
    {
        "atk": Sequence[int],
        "def": Sequence[int],
        "hp": Sequence[int],
        "spc": Sequence[int],
        "spe": Sequence[int],
    },
)


FittingIvs = TypedDict(
    "FittingIvs",
    {
        "atk": Sequence[int],
        "def": Sequence[int],
        "hp": Sequence[int],
        "spa": Sequence[int],
        "spd": Sequence[int],
        "spe": Sequence[int],
    },
)


class FollowingSaveFields(TypedDict):
    """A save that the target makes after each hit of an attack."""

    bonus_dice: NotRequired[str | None]
    """Dice added to the total, such as Bless's `1d4`."""
    concentration: NotRequired[str | None]
    """In 5e, in place of `dc`: the damage that threatens the target's concentration."""
    damage: NotRequired[str | Mapping[str, str] | None]
    """The damage of a failed save."""
    dc: NotRequired[int | None]
    """The total that succeeds."""
    evasion: NotRequired[bool | None]
    """Evasion, or in Pathfinder anything that makes a success critical."""
    min_roll: NotRequired[int | None]
    """A lower face counts as this one."""
    mode: NotRequired[str | Sequence[str] | None]
    """`advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source."""
    modifier: NotRequired[int | None]
    """Added to the die."""
    name: NotRequired[str | None]
    """A name for `at` to find it by."""
    on_success: NotRequired[str | None]
    """What a success takes. The default is `half`."""
    penalty_dice: NotRequired[str | None]
    """Dice taken off the total, such as Bane's `1d4`."""
    reroll_one: NotRequired[bool | None]
    """Rerolls one die that shows 1, as Halfling Lucky does."""
    shift: NotRequired[int | None]
    """In Pathfinder: makes the outcome so many degrees better."""
    unless: NotRequired[Sequence[str] | None]
    """Only when all these flags are clear."""
    when: NotRequired[Sequence[str] | None]
    """Only when all these flags are set."""


class GroupReply(TypedDict):
    """How a group does."""

    p: Fraction
    """The chance that enough pass."""
    pmf: Sequence[tuple[int, Fraction]]
    """The chance of each number of members passing."""
    truncated: NotRequired[bool]
    """The default explosion depth cut some dice short."""


class HiddenPowerReply(TypedDict):
    """A Pokémon's Hidden Power."""

    power: int
    """Its power."""
    type: str
    """Its type."""


class IvRangeReply(TypedDict):
    """The values that fit."""

    dvs: NotRequired[FittingDvs]
    """In gens 1 and 2."""
    ivs: NotRequired[FittingIvs]
    """From gen 3."""


Ivs = TypedDict(
    "Ivs",
    {
        "atk": NotRequired[int | None],
        "def": NotRequired[int | None],
        "hp": NotRequired[int | None],
        "spa": NotRequired[int | None],
        "spd": NotRequired[int | None],
        "spe": NotRequired[int | None],
    },
)


class KnockOutFields(TypedDict):
    """Asks for the chance to knock out."""

    accuracy: NotRequired[str | Fraction | None]
    """The chance that a use hits: a fraction, or `auto`. The default is 1."""
    crit_chance: NotRequired[str | Fraction | None]
    """The chance that a hit is critical: a fraction, or `auto`. The default is 0."""
    hp_per_turn: NotRequired[int | None]
    """HP that the defender gains after each use, or loses if negative."""
    uses: int
    """How many times the move is used."""


class LeastEvsReply(TypedDict):
    """The fewest EVs."""

    evs: NotRequired[int]
    """The fewest EVs in it that reach the chance. It is left out if none do."""
    not_counted: NotRequired[Sequence[str]]
    """
    What in the request acts on entry, in answer to a hit or at the end of a turn, and is left
    out; the op `fight` plays it. The key is absent if there is nothing.
    """
    stat: str
    """The stat that the move uses."""


class LevelAtReply(TypedDict):
    """The level reached."""

    level: int
    """The level."""
    to_next: int
    """The experience that the next level still needs."""


class LevelAtRequest(TypedDict):
    """The level that a total of experience reaches."""

    curve: NotRequired[str | None]
    """The growth curve. Needed without `species`."""
    exp: int
    """The total experience."""
    rules: str
    """The ruleset."""
    species: NotRequired[str | None]
    """Fills in `curve`."""


class MatchupRefusal(TypedDict):
    """A part of a pairing that has no answer."""

    kind: str
    """The kind of error."""
    message: str
    """The cause, for people. Its wording may change."""
    move: NotRequired[str]
    """The move whose fight is refused. Left out if it is the order of the turn that is."""


class MessageItem(TypedDict):
    """One expression of a line of chat."""

    comment: NotRequired[str]
    """Its comment."""
    expr: str
    """Its notation, exactly as typed."""
    mode: NotRequired[str]
    """The mode that its `adv` or `dis` gives."""
    repeat: int
    """How many times it is rolled."""
    span: tuple[int, int]
    """The start and end of `expr` in the line, counted in characters."""


class MessageRequest(TypedDict):
    """Every roll that a line of chat asks for."""

    critical: NotRequired[bool | None]
    """Rolls each dice term twice and adds the two."""
    dialect: NotRequired[str | None]
    """Whose notation it is. The default is `standard`."""
    explode_depth: NotRequired[int | None]
    """The most dice that one die can gain by exploding: by default 9 for odds, and else 100."""
    faces: NotRequired[Sequence[int] | None]
    """Replays the rolls from their faces, in the order drawn."""
    maximize: NotRequired[bool | None]
    """Makes every die show its highest face."""
    mode: NotRequired[str | None]
    """Rolls the first plain `1d20` twice, and keeps the higher or the lower."""
    seed: NotRequired[int | str | None]
    """Rolls the same on every machine. With neither this nor `faces`, the rolls are fresh."""
    strict: NotRequired[bool | None]
    """Turns the first warning into a `syntax` error."""
    text: str
    """A line such as `/r 2x d20+5 adv stealth; 1d8`, or prose with rolls in `[[ ]]`."""
    vars: NotRequired[Mapping[str, Any] | None]
    """
    The values of variables such as `@str`: numbers, or strings of notation. The keys of
    nested objects join with `.`, and only those that are used are checked.
    """


class MoveFields(TypedDict):
    """One use of a move."""

    category: NotRequired[str | None]
    """In place of the move's own category. A made-up move needs it from gen 4 and in `guide`."""
    crit: NotRequired[bool | None]
    """The hit is critical."""
    damage_taken: NotRequired[int | None]
    """The damage that Counter or its like answers."""
    doubled: NotRequired[bool | None]
    """The move's own condition holds, as when Payback moves last."""
    flags: NotRequired[Sequence[str] | None]
    """In place of all the move's own flags."""
    hits: NotRequired[int | None]
    """How many times a multi-hit or made-up move lands."""
    name: NotRequired[str | None]
    """The move."""
    party: NotRequired[Sequence[str] | None]
    """The 1 to 6 species that join in Beat Up, the user included."""
    power: NotRequired[int | None]
    """In place of the move's own power."""
    single_target: NotRequired[bool | None]
    """A spread move has only one target."""
    stellar_spent: NotRequired[bool | None]
    """A Stellar user has used up its boost for this move's type."""
    streak: NotRequired[int | None]
    """Earlier uses in a row, for the item Metronome."""
    type: NotRequired[str | None]
    """In place of the move's own type. Without `name` it makes a move up, which needs `power`."""
    z_move: NotRequired[bool | None]
    """It is used as a Z-Move, in gens 7 to 9."""


class MoveReply(TypedDict):
    """A move's entry in the dex, before any rule of its own."""

    accuracy: NotRequired[int]
    """A percentage, unless it cannot miss."""
    category: str
    """Physical, special or status."""
    flags: Sequence[str]
    """Its traits, such as `contact`."""
    hits: Sequence[int]
    """The fewest and the most hits of one use."""
    in_roster: NotRequired[bool]
    """In `champions`: whether that game has it."""
    max_power: NotRequired[int]
    """Its power as a Max Move, in gens 8 and 9."""
    name: str
    """Its name, as it is usually written."""
    power: int
    """Its power; 0 if it does no damage, a fixed amount, or has only a formula."""
    priority: int
    """Its priority."""
    spread: str
    """Whom it spreads to in a double battle: `none`, `foes` or `all`."""
    type: str
    """Its type, which in the early games may be `???`."""
    z_power: NotRequired[int]
    """Its power as a Z-Move, in gens 7 to 9."""


class MoveRequest(TypedDict):
    """What the dex says of a move."""

    name: str
    """A move, such as `Drain Punch`."""
    rules: str
    """The ruleset."""


class NamesReply(TypedDict):
    """The names."""

    names: Sequence[str]
    """In order of name; none if the rules lack the kind."""


class NamesRequest(TypedDict):
    """Every name of one kind that a ruleset has, as for completing what is typed."""

    kind: str
    """`species`, `moves`, `items`, `abilities`, `natures`, `balls`, `curves` or `types`."""
    rules: str
    """The ruleset."""


class PersistentFields(TypedDict):
    """Damage at the end of each round, until a flat check of 15 ends it."""

    at: NotRequired[Sequence[str] | None]
    """The names of the attacks that inflict it. The default is every attack."""
    damage: str | Mapping[str, str]
    """The damage of each round."""
    on: NotRequired[str | None]
    """What inflicts it: `hit` (the default, doubled by a critical hit) or `crit`."""


class PlayedD20Roll(TypedDict):
    """One d20 roll."""

    faces: Sequence[int]
    """The faces of the d20s."""
    natural: int
    """The face that counts."""
    total: int
    """The natural with everything added."""


class PlayedDamageDie(TypedDict):
    """One die of damage, or one term that is not plain dice."""

    sides: NotRequired[int]
    """The sides of a plain die."""
    value: int
    """What it came to."""


class PlayedResource(TypedDict):
    """One use of a resource."""

    index: NotRequired[int]
    """Its place in `resources`, from 0. What a shorthand brings has none."""
    kind: str
    """What it did."""


class PlayedRoutineStep(TypedDict):
    """One played step."""

    damage: int
    """The damage taken from it."""
    damage_dice: Sequence[PlayedDamageDie]
    """Every die that was rolled for its damage."""
    dc: NotRequired[int]
    """The AC or DC of its roll."""
    index: NotRequired[int]
    """Its place in `steps`, from 0. An attack's `save` has the attack's; `persistent` has none."""
    kind: str
    """`attack`, `save` or `auto`."""
    name: NotRequired[str]
    """The name that it was given."""
    outcome: str
    """The degree of success, for whoever rolled."""
    rolls: Sequence[PlayedD20Roll]
    """The roll as it first fell, and then after each reroll or added die."""
    spent: Sequence[PlayedResource]
    """The resources that it spent."""


class RankedBall(TypedDict):
    """One ball of a ranking."""

    ball: str
    """The ball."""
    p: Fraction
    """Its chance to catch."""


class RawFields(TypedDict):
    """A hit in bare numbers, without Pokémon."""

    attack: int
    """The attacking stat; to 999 in gens 1 and 2."""
    crit: NotRequired[bool | None]
    """The hit is critical."""
    defense: int
    """The defending stat; to 999 in gens 1 and 2."""
    effectiveness: NotRequired[str | None]
    """The type's effectiveness. The default is `1`."""
    hp: NotRequired[int | None]
    """The defender's HP, which `ko` needs."""
    level: int
    """The attacker's level."""
    power: int
    """The move's power."""
    stab: NotRequired[bool | None]
    """The move has the attacker's own type."""


class ResourceFields(TypedDict):
    """Something with limited uses. Without either limit it has one use a round."""

    at: NotRequired[Sequence[str] | None]
    """The names or kinds of the steps at which it is offered. The default is every attack."""
    damage: NotRequired[str | Mapping[str, str] | None]
    """For a `rider`: what joins the hit."""
    dice: NotRequired[str | None]
    """For a `die`: what is added to the total."""
    kind: str
    """What spending it does."""
    per_fight: NotRequired[int | None]
    """Its uses in all."""
    per_round: NotRequired[int | None]
    """Its uses in each round."""
    set: NotRequired[Sequence[str] | None]
    """Flags that spending it sets at once."""
    trigger: NotRequired[str | None]
    """
    When to spend it: `miss` (the default) or `critical_failure` for what acts on a roll, `hit`
    (the default) or `crit` for what acts on damage, or `best` for the greatest mean damage.
    """
    unless: NotRequired[Sequence[str] | None]
    """Only when all these flags are clear."""
    when: NotRequired[Sequence[str] | None]
    """Only when all these flags are set."""


ResultValue: TypeAlias = int | str
"""What one result of a roll came to."""


class RollFields(TypedDict):
    """One d20 roll."""

    bonus_dice: NotRequired[str | None]
    """Dice added to the total, such as Bless's `1d4`."""
    min_roll: NotRequired[int | None]
    """A lower face counts as this one."""
    mode: NotRequired[str | Sequence[str] | None]
    """`advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source."""
    modifier: NotRequired[int | None]
    """Added to the die."""
    penalty_dice: NotRequired[str | None]
    """Dice taken off the total, such as Bane's `1d4`."""
    reroll_one: NotRequired[bool | None]
    """Rerolls one die that shows 1, as Halfling Lucky does."""


class RollRequest(TypedDict):
    """One roll of a dice expression, with every die shown."""

    critical: NotRequired[bool | None]
    """Rolls each dice term twice and adds the two."""
    dialect: NotRequired[str | None]
    """Whose notation it is. The default is `standard`."""
    explode_depth: NotRequired[int | None]
    """The most dice that one die can gain by exploding: by default 9 for odds, and else 100."""
    expr: str
    """Dice notation, such as `4d6kh3`."""
    faces: NotRequired[Sequence[int] | None]
    """Replays a roll from its faces, in the order drawn."""
    maximize: NotRequired[bool | None]
    """Makes every die show its highest face."""
    mode: NotRequired[str | None]
    """Rolls the first plain `1d20` twice, and keeps the higher or the lower."""
    seed: NotRequired[int | str | None]
    """Rolls the same on every machine. With neither this nor `faces`, the roll is fresh."""
    strict: NotRequired[bool | None]
    """Turns the first warning into a `syntax` error."""
    vars: NotRequired[Mapping[str, Any] | None]
    """
    The values of variables such as `@str`: numbers, or strings of notation. The keys of
    nested objects join with `.`, and only those that are used are checked.
    """


class RolledComparison(TypedDict):
    """A comparison that a roll made."""

    holds: bool
    """Whether it is true."""
    left: Fraction
    """The value on its left."""
    operator: str
    """One of `=`, `!=`, `<`, `<=`, `>` and `>=`."""
    right: Fraction
    """The value on its right."""
    span: tuple[int, int]
    """The start and end of its operator in the text, or those of its variable."""
    variable: NotRequired[str]
    """The key of the outermost variable that it lies in."""


class RolledDie(TypedDict):
    """One die of a roll."""

    critical_failure: NotRequired[bool]
    """Roll20's `cf` marks it."""
    critical_success: NotRequired[bool]
    """Roll20's `cs` marks it."""
    exploded: NotRequired[bool]
    """It brought in another die."""
    extra: NotRequired[bool]
    """An explosion brought it in."""
    face: NotRequired[int]
    """The face as drawn, if a clamp, penetration or compounding changed it."""
    fate: NotRequired[str]
    """`dropped`, `rerolled`, or `compounded` into the die before it. A kept die has none."""
    successes: NotRequired[int]
    """What it adds to a count."""
    symbols: NotRequired[str]
    """The text on its face, if it is a symbol die."""
    value: int
    """What it counts as."""


class RolledNumber(TypedDict):
    """A number that a roll used, written out or in a variable."""

    label: NotRequired[str]
    """Its label, or that of the nearest brackets around it."""
    sign: int
    """−1 under an odd number of subtractions and minus signs, and otherwise 1."""
    span: tuple[int, int]
    """Its start and end in the text, counted in characters, or those of its variable."""
    value: Fraction
    """Its value, without its `sign`."""
    variable: NotRequired[str]
    """The key of the outermost variable that it lies in."""


class RolledTerm(TypedDict):
    """The dice of one term."""

    dice: Sequence[RolledDie]
    """Its dice, kept or not."""
    label: NotRequired[str]
    """Its label, as in `2d6[fire]`."""
    notation: str
    """The term as it was written."""
    sides: int
    """How many faces its die has."""
    sign: int
    """−1 under an odd number of subtractions and minus signs, and otherwise 1."""
    span: tuple[int, int]
    """Its start and end in the text, counted in characters, or those of its variable."""
    total: int
    """What it adds up to."""
    variable: NotRequired[str]
    """The key of the outermost variable that it lies in."""


class RoutineSweepRow(TypedDict):
    """A routine against one AC."""

    ac: int
    """The armour class."""
    kill: NotRequired[Sequence[Fraction]]
    """With `hp`: the chance to have dealt that much by each round."""
    means: Sequence[Fraction]
    """By round: the mean damage."""
    total: Fraction
    """The sum of `means`."""


class SaveReply(TypedDict):
    """The odds of a saving throw and its damage."""

    kill: NotRequired[Sequence[Fraction]]
    """With `hp`: the chance to have dealt that much by each round."""
    mean: Fraction
    """The mean damage."""
    p: Fraction
    """The chance that the target saves."""
    pmf: Sequence[tuple[int, Fraction]]
    """The chance of each amount of damage."""
    truncated: NotRequired[bool]
    """The default explosion depth cut some dice short."""
    warning_codes: NotRequired[Sequence[str]]
    """Just the codes of `warnings`."""
    warnings: NotRequired[Sequence[DamageWarning]]
    """Each place where the target's defences miss damage that looks typed."""


class SaveRequest(TypedDict):
    """The damage of an effect that allows a saving throw."""

    bonus_dice: NotRequired[str | None]
    """Dice added to the total, such as Bless's `1d4`."""
    damage: str | Mapping[str, str]
    """The damage on a failed save."""
    dc: int
    """The total that saves."""
    evasion: NotRequired[bool | None]
    """The target has Evasion."""
    hp: NotRequired[int | None]
    """The target's hit points. They ask for `kill`."""
    immune: NotRequired[Sequence[str] | None]
    """It takes none of these types."""
    min_roll: NotRequired[int | None]
    """A lower face counts as this one."""
    mode: NotRequired[str | Sequence[str] | None]
    """`advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source."""
    modifier: NotRequired[int | None]
    """Added to the die."""
    naturals: NotRequired[bool | None]
    """A natural 20 always passes, and a natural 1 always fails."""
    on_success: NotRequired[str | None]
    """What a successful save takes. The default is `half`."""
    penalty_dice: NotRequired[str | None]
    """Dice taken off the total, such as Bane's `1d4`."""
    reroll_one: NotRequired[bool | None]
    """Rerolls one die that shows 1, as Halfling Lucky does."""
    resistant: NotRequired[DamageTypes | None]
    """It takes half of these."""
    rounds: NotRequired[int | None]
    """For how many rounds to give `kill`. The default is 1."""
    vulnerable: NotRequired[DamageTypes | None]
    """It takes double of these."""


SetDvs = TypedDict(
    "SetDvs",
    {
        "atk": int,
        "def": int,
        "spc": int,
        "spe": int,
    },
)


SetStatExp = TypedDict(
    "SetStatExp",
    {
        "atk": int,
        "def": int,
        "hp": int,
        "spc": int,
        "spe": int,
    },
)


class SimulateRequest(TypedDict):
    """Many rolls of a dice expression, counted by total."""

    critical: NotRequired[bool | None]
    """Rolls each dice term twice and adds the two."""
    dialect: NotRequired[str | None]
    """Whose notation it is. The default is `standard`."""
    explode_depth: NotRequired[int | None]
    """The most dice that one die can gain by exploding: by default 9 for odds, and else 100."""
    expr: str
    """Dice notation, such as `4d6kh3`."""
    maximize: NotRequired[bool | None]
    """Makes every die show its highest face."""
    mode: NotRequired[str | None]
    """Rolls the first plain `1d20` twice, and keeps the higher or the lower."""
    seed: NotRequired[int | str | None]
    """Repeats an earlier run. The default is a fresh one."""
    strict: NotRequired[bool | None]
    """Turns the first warning into a `syntax` error."""
    trials: int | str
    """How many rolls. A string is read as typed into a form, and is clamped to 10,000."""
    vars: NotRequired[Mapping[str, Any] | None]
    """
    The values of variables such as `@str`: numbers, or strings of notation. The keys of
    nested objects join with `.`, and only those that are used are checked.
    """


class SpeciesRequest(TypedDict):
    """What the dex says of a species."""

    game: NotRequired[str | None]
    """A game whose catch rates or base experience differ: `yellow`, `x_y` or `sun_moon`."""
    item: NotRequired[str | None]
    """A held item. It asks for `item_form`."""
    name: str
    """A species or form, such as `Rotom-Wash`."""
    rules: str
    """The ruleset."""


class SpeedReply(TypedDict):
    """The order of a turn."""

    a_first: NotRequired[Fraction]
    """With `b`: the chance that `a` moves first."""
    a_priority: int
    """The priority of its move, with its ability."""
    a_speed: int
    """The Speed of `a`, with all that changes it."""
    b_priority: NotRequired[int]
    """With `b`: the priority of its move."""
    b_speed: NotRequired[int]
    """With `b`: its Speed."""
    first: NotRequired[str]
    """With `b`: `a`, `b` or `tie`, if no Quick Claw or Quick Draw fires."""


StatExp = TypedDict(
    "StatExp",
    {
        "atk": NotRequired[int | None],
        "def": NotRequired[int | None],
        "hp": NotRequired[int | None],
        "spc": NotRequired[int | None],
        "spe": NotRequired[int | None],
    },
)


StatPoints = TypedDict(
    "StatPoints",
    {
        "atk": NotRequired[int | None],
        "def": NotRequired[int | None],
        "hp": NotRequired[int | None],
        "spa": NotRequired[int | None],
        "spd": NotRequired[int | None],
        "spe": NotRequired[int | None],
    },
)


Stats = TypedDict(
    "Stats",
    {
        "atk": int,
        "def": int,
        "hp": int,
        "spa": int,
        "spd": int,
        "spe": int,
    },
)


class StatsReply(TypedDict):
    """A Pokémon's stats."""

    boosted: NotRequired[Stats]
    """With `boosts`: its stats at those stages."""
    hidden_power: NotRequired[HiddenPowerReply]
    """Its Hidden Power, where the rules have the move."""
    stats: Stats
    """Its stats."""


class StatsRequest(TypedDict):
    """A Pokémon's stats."""

    base_stats: NotRequired[BaseStats | None]
    """In place of `species`."""
    boosts: NotRequired[Boosts | None]
    """Stat stages. They ask for `boosted`."""
    dvs: NotRequired[Dvs | SetDvs | None]
    """Gens 1 and 2."""
    evs: NotRequired[Evs | Stats | None]
    """Not in gens 1 and 2."""
    ivs: NotRequired[Ivs | Stats | None]
    """Not in gens 1 and 2."""
    level: NotRequired[int | None]
    """The default is 100; `champions` has only 50."""
    nature: NotRequired[str | None]
    """The default is Serious. Not in gens 1 and 2."""
    rules: str
    """The ruleset."""
    species: NotRequired[str | None]
    """A species or form, such as `Rotom-Wash`."""
    stat_exp: NotRequired[StatExp | SetStatExp | None]
    """Gens 1 and 2."""
    stat_points: NotRequired[StatPoints | Stats | None]
    """In `champions`, in place of `ivs` and `evs`."""


class StepFields(TypedDict):
    """One step of a routine. A field that its `kind` does not have is refused."""

    after: NotRequired[str | None]
    """Only after some attack of this round was a `hit`, a `crit` or a `miss`."""
    auto_crit: NotRequired[bool | None]
    """Attacks: every hit is critical."""
    bonus_dice: NotRequired[str | None]
    """Dice added to the total, such as Bless's `1d4`."""
    concentration: NotRequired[str | None]
    """Saves in 5e, in place of `dc`: the damage that threatens the target's concentration."""
    count: NotRequired[int | None]
    """How many times in a row. A routine has at most 1,000 steps."""
    crit_damage: NotRequired[str | Mapping[str, str] | None]
    """Attacks: added once to a critical hit."""
    crit_dice: NotRequired[int | None]
    """Attacks in 5e: more of the weapon's dice on a critical hit."""
    crit_on: NotRequired[int | None]
    """Attacks: the lowest natural that is a critical hit. The default is 20."""
    damage: NotRequired[str | Mapping[str, str] | None]
    """The damage. Its labels are types, and its first dice are the weapon."""
    dc: NotRequired[int | None]
    """Saves: the total that succeeds."""
    deadly: NotRequired[int | None]
    """Attacks in Pathfinder: the sides of the deadly die."""
    evasion: NotRequired[bool | None]
    """Saves: Evasion, or in Pathfinder anything that makes a success critical."""
    fatal: NotRequired[int | None]
    """Attacks in Pathfinder: the sides of the fatal die."""
    features: NotRequired[Sequence[str] | None]
    """Attacks: feats, traits and runes."""
    kind: NotRequired[str | None]
    """The default is `attack`."""
    mastery: NotRequired[str | None]
    """Attacks in 5e: `vex`, `topple` (with `save`), `graze` or `nick`."""
    min_roll: NotRequired[int | None]
    """A lower face counts as this one."""
    miss_damage: NotRequired[str | Mapping[str, str] | None]
    """Attacks: dealt on a miss."""
    mode: NotRequired[str | Sequence[str] | None]
    """`advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source."""
    modifier: NotRequired[int | None]
    """Added to the die."""
    name: NotRequired[str | None]
    """A name for `at` to find it by. Steps may share one."""
    on_success: NotRequired[str | None]
    """Saves: what a success takes. The default is `half`."""
    penalty_dice: NotRequired[str | None]
    """Dice taken off the total, such as Bane's `1d4`."""
    reroll_one: NotRequired[bool | None]
    """Rerolls one die that shows 1, as Halfling Lucky does."""
    save: NotRequired[FollowingSaveFields | None]
    """Attacks: a save that the target makes after each hit."""
    shift: NotRequired[int | None]
    """Attacks and saves in Pathfinder: makes the outcome so many degrees better."""
    unless: NotRequired[Sequence[str] | None]
    """Only when all these flags are clear."""
    when: NotRequired[Sequence[str] | None]
    """Only when all these flags are set."""


class StepOutcomes(TypedDict):
    """How often a step ends in each degree, on average. With a `count` of 1 these are chances."""

    critical_failure: Fraction
    """Pathfinder's worst degree."""
    critical_success: Fraction
    """A critical hit, or Pathfinder's best save."""
    failure: Fraction
    """A miss, or a failed save."""
    success: Fraction
    """An ordinary hit, or a passed save."""


class TableMeans(TypedDict):
    """The mean total in each mode."""

    advantage: Fraction
    """With the higher of two."""
    disadvantage: Fraction
    """With the lower of two."""
    normal: Fraction
    """With one die."""


class TableRequest(TypedDict):
    """The chance of every target from 1 to 20: normal, with advantage and with disadvantage."""

    bonus_dice: NotRequired[str | None]
    """Dice added to the total, such as Bless's `1d4`."""
    min_roll: NotRequired[int | None]
    """A lower face counts as this one."""
    naturals: NotRequired[bool | None]
    """A natural 20 always passes, and a natural 1 always fails."""
    penalty_dice: NotRequired[str | None]
    """Dice taken off the total, such as Bane's `1d4`."""
    reroll_one: NotRequired[bool | None]
    """Rerolls one die that shows 1, as Halfling Lucky does."""


class TableRow(TypedDict):
    """The chances to reach one target."""

    advantage: Fraction
    """With the higher of two."""
    disadvantage: Fraction
    """With the lower of two."""
    gain: Fraction
    """What advantage adds to the chance."""
    normal: Fraction
    """With one die."""
    target: int
    """The total that passes."""


class TeamRequest(TypedDict):
    """The sets of a pasted team."""

    paste: str
    """The team, as Showdown or PKHeX exports it, or in Showdown's packed or JSON form."""
    rules: str
    """The ruleset."""


class TeamSet(TypedDict):
    """One set of a team. It can be passed as an `attacker` or a `defender`."""

    ability: NotRequired[str]
    """If the paste has one."""
    dvs: NotRequired[SetDvs]
    """In gens 1 and 2."""
    dynamax_level: NotRequired[int]
    """If the paste has one below 10."""
    evs: NotRequired[Stats]
    """From gen 3."""
    gender: NotRequired[str]
    """If the paste has one."""
    gigantamax: NotRequired[bool]
    """It would Gigantamax."""
    happiness: NotRequired[int]
    """If the paste has it."""
    hidden_power_type: NotRequired[str]
    """If the paste has a `Hidden Power:` line."""
    item: NotRequired[str]
    """If the paste has one."""
    ivs: NotRequired[Stats]
    """From gen 3."""
    level: int
    """Its level."""
    moves: Sequence[str]
    """Its moves."""
    nature: NotRequired[str]
    """From gen 3."""
    nickname: NotRequired[str]
    """If the paste has one."""
    species: NotRequired[str]
    """Its species or form."""
    stat_exp: NotRequired[SetStatExp]
    """In gens 1 and 2."""
    stat_points: NotRequired[Stats]
    """In `champions`, in place of `ivs` and `evs`."""
    stats: Stats
    """Its finished stats."""
    tera_type: NotRequired[str]
    """If the paste has one."""


class TextWarning(TypedDict):
    """A part of a text that is legal, but probably not what was meant."""

    code: str
    """What it is about, such as `count_in_sum`."""
    message: str
    """How the text is read, and how to write what may have been meant. Its wording may change."""
    span: tuple[int, int]
    """Its start and end, counted in characters."""


class NotationOptions(TypedDict):
    """What an `Expr` takes beside its text."""

    critical: NotRequired[bool | None]
    """Rolls each dice term twice and adds the two."""
    dialect: NotRequired[str | None]
    """Whose notation it is. The default is `standard`."""
    explode_depth: NotRequired[int | None]
    """The most dice that one die can gain by exploding: by default 9 for odds, and else 100."""
    maximize: NotRequired[bool | None]
    """Makes every die show its highest face."""
    mode: NotRequired[str | None]
    """Rolls the first plain `1d20` twice, and keeps the higher or the lower."""
    strict: NotRequired[bool | None]
    """Turns the first warning into a `syntax` error."""
    vars: NotRequired[Mapping[str, Any] | None]
    """
    The values of variables such as `@str`: numbers, or strings of notation. The keys of
    nested objects join with `.`, and only those that are used are checked.
    """


class AreaTargetFields(TypedDict):
    """One target of an area, or several alike."""

    bonus_dice: NotRequired[str | None]
    """Dice added to the total, such as Bless's `1d4`."""
    count: NotRequired[int | None]
    """How many such targets there are. The default is 1."""
    evasion: NotRequired[bool | None]
    """Evasion, or in Pathfinder anything that makes a success critical."""
    hp: int
    """Its hit points."""
    immune: NotRequired[DamageTypes | None]
    """It takes none of these."""
    min_roll: NotRequired[int | None]
    """A lower face counts as this one."""
    mode: NotRequired[str | Sequence[str] | None]
    """`advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source."""
    modifier: NotRequired[int | None]
    """Added to the die."""
    penalty_dice: NotRequired[str | None]
    """Dice taken off the total, such as Bane's `1d4`."""
    reroll_one: NotRequired[bool | None]
    """Rerolls one die that shows 1, as Halfling Lucky does."""
    resistances: NotRequired[Mapping[str, Any] | None]
    """Points taken off each type, or off `all`."""
    resistant: NotRequired[DamageTypes | None]
    """It takes half of these."""
    shift: NotRequired[int | None]
    """In Pathfinder: makes its save so many degrees better."""
    vulnerable: NotRequired[DamageTypes | None]
    """It takes double of these."""
    weaknesses: NotRequired[Mapping[str, Any] | None]
    """Points added to each type, or to `all`."""


class AttackReply(TypedDict):
    """The odds of a turn of attacks."""

    any_crit: Fraction
    """The chance of at least one critical hit."""
    any_hit: Fraction
    """The chance that at least one attack hits."""
    crit: Sequence[Fraction]
    """The chance of a critical hit, for each entry of `attacks`."""
    hit: Sequence[Fraction]
    """The chance to hit, for each entry of `attacks`."""
    kill: NotRequired[Sequence[Fraction]]
    """With `hp`: the chance to have dealt that much by each round."""
    mean: Fraction
    """The mean damage."""
    pmf: Sequence[tuple[int, Fraction]]
    """The chance of each amount of damage."""
    truncated: NotRequired[bool]
    """The default explosion depth cut some dice short."""
    warning_codes: NotRequired[Sequence[str]]
    """Just the codes of `warnings`."""
    warnings: NotRequired[Sequence[DamageWarning]]
    """Each place where the target's defences miss damage that looks typed."""


class AttackRequest(TypedDict):
    """The exact damage of a turn of attacks against one AC."""

    ac: int
    """The target's armour class."""
    attacks: Sequence[AttackFields]
    """The attacks, in order."""
    crit_rule: NotRequired[str | None]
    """What a critical hit does. The default is `double_dice`."""
    hp: NotRequired[int | None]
    """The target's hit points. They ask for `kill`."""
    immune: NotRequired[Sequence[str] | None]
    """It takes none of these types."""
    resistant: NotRequired[DamageTypes | None]
    """It takes half of these."""
    rider: NotRequired[str | Mapping[str, str] | None]
    """Added to the first hit of the turn, as Sneak Attack is."""
    rounds: NotRequired[int | None]
    """For how many rounds to give `kill`. The default is 1."""
    vulnerable: NotRequired[DamageTypes | None]
    """It takes double of these."""


class AttackSweepReply(TypedDict):
    """A turn of attacks, by AC."""

    rows: Sequence[AttackSweepRow]
    """A row for each armour class."""
    truncated: NotRequired[bool]
    """The default explosion depth cut some dice short."""
    warning_codes: NotRequired[Sequence[str]]
    """Just the codes of `warnings`."""
    warnings: NotRequired[Sequence[DamageWarning]]
    """Each place where the target's defences miss damage that looks typed."""


class AttackSweepRequest(TypedDict):
    """The mean damage of a turn of attacks against each AC of a range."""

    ac_from: int
    """The first armour class."""
    ac_to: int
    """The last armour class. A sweep has at most 100."""
    attacks: Sequence[AttackFields]
    """The attacks, in order."""
    crit_rule: NotRequired[str | None]
    """What a critical hit does. The default is `double_dice`."""
    immune: NotRequired[Sequence[str] | None]
    """It takes none of these types."""
    resistant: NotRequired[DamageTypes | None]
    """It takes half of these."""
    rider: NotRequired[str | Mapping[str, str] | None]
    """Added to the first hit of the turn, as Sneak Attack is."""
    vulnerable: NotRequired[DamageTypes | None]
    """It takes double of these."""


class BestBallReply(TypedDict):
    """The balls, ranked."""

    balls: Sequence[RankedBall]
    """Best first, and ties by name."""
    undecided: Sequence[str]
    """The balls that need a field which was left out."""
    undefined: NotRequired[Sequence[str]]
    """The balls for which the game has no answer."""


class BulkReply(TypedDict):
    """The best split."""

    evs: BulkSpread
    """The EVs."""
    ko: NotRequired[Fraction]
    """With `against`: the least chance of fainting."""
    not_counted: NotRequired[Sequence[str]]
    """
    What in the request acts on entry, in answer to a hit or at the end of a turn, and is left
    out; the op `fight` plays it. The key is absent if there is nothing.
    """
    score: NotRequired[Fraction]
    """Without `against`: the GVN guide's measure."""
    stats: BulkSpread
    """The stats that they give."""


class CatchSimReply(TypedDict):
    """How the throws went."""

    algorithm: int
    """It goes up in a release that changes a seed's counts."""
    caught: int
    """How many of them caught."""
    clamped: NotRequired[bool]
    """A string asked for more trials than it may."""
    max_hp: NotRequired[int]
    """The greatest HP, if it was worked out from `species` and `level`."""
    seed: str
    """The seed that repeats this run."""
    trials: int
    """How many throws were made."""
    warning_codes: NotRequired[Sequence[str]]
    """Just the codes of the warnings."""
    warnings: NotRequired[Sequence[TextWarning]]
    """A string of trials was not read to its end."""


class ContestRequest(TypedDict):
    """The chances of two d20 rolls against each other."""

    a: RollFields
    """The roll whose chances are given."""
    b: RollFields
    """Its rival."""


class DistReply(TypedDict):
    """The exact odds of a dice expression."""

    joint: NotRequired[Sequence[tuple[Sequence[ResultValue], Fraction]]]
    """The chance of each combination of the results."""
    max: int
    """The greatest total."""
    mean: Fraction
    """The mean total."""
    min: int
    """The least total."""
    pmf: Sequence[tuple[int, Fraction]]
    """The chance of each total."""
    titles: NotRequired[Sequence[str]]
    """
    The titles of the results, if there are titles or a text. The keys above describe the first
    result, and a text by its number.
    """
    truncated: NotRequired[bool]
    """The explosion depth cut a chain short."""
    variance: Fraction
    """The variance of the total."""
    warning_codes: NotRequired[Sequence[str]]
    """Just the codes of the warnings."""
    warnings: NotRequired[Sequence[TextWarning]]
    """The parts of the text that are probably not what was meant."""


class DuelSide(TypedDict):
    """A routine, with the armour class, hit points and defences of its opponent."""

    ac: NotRequired[int | None]
    """The opponent's armour class, which any attack needs."""
    changes: NotRequired[Sequence[ChangeFields] | None]
    """What flags add to steps."""
    crit_rule: NotRequired[str | None]
    """In 5e: what a critical hit does. The default is `double_dice`."""
    effects: NotRequired[Sequence[EffectFields] | None]
    """What steps do to flags."""
    flags: NotRequired[Mapping[str, Any] | None]
    """Each flag's name, and how long it lasts once it is set."""
    hp: int
    """The opponent's hit points."""
    immune: NotRequired[DamageTypes | None]
    """It takes none of these."""
    persistent: NotRequired[Sequence[PersistentFields] | None]
    """In Pathfinder: persistent damage that attacks inflict."""
    resistances: NotRequired[Mapping[str, Any] | None]
    """Points taken off each type, or off `all`."""
    resistant: NotRequired[DamageTypes | None]
    """It takes half of these."""
    resources: NotRequired[Sequence[ResourceFields] | None]
    """Things with limited uses, in the order in which they are offered."""
    riders: NotRequired[Sequence[str | Mapping[str, str]] | None]
    """Damages that each join the first hit of a round, as Sneak Attack does."""
    rules: NotRequired[str | None]
    """The default is `5e`."""
    start: NotRequired[Sequence[str] | None]
    """The flags that are set as round 1 begins."""
    steps: Sequence[StepFields]
    """The steps of a round, in order."""
    vulnerable: NotRequired[DamageTypes | None]
    """It takes double of these."""
    weaknesses: NotRequired[Mapping[str, Any] | None]
    """Points added to each type, or to `all`."""


class ExpPlanReply(TypedDict):
    """The battles that reach the level."""

    defeats: int
    """How many must be defeated. It may be 0."""
    exp: int
    """The total experience at the end."""
    level: int
    """The level at the end."""
    steps: Sequence[ExpPlanStep]
    """A row for each level at which a battle starts."""


class FighterFields(TypedDict):
    """A Pokémon as it is sent into a fight. A set from the op `team` can be passed as it is."""

    ability: NotRequired[str | None]
    """Its ability, or `none`. The default is its species' first."""
    ability_active: NotRequired[bool | None]
    """Its ability's condition holds, as when Flash Fire is lit."""
    ally_abilities: NotRequired[Sequence[str] | None]
    """In place of `ally_ability`: up to 6 abilities on its side. It needs no `doubles`."""
    ally_ability: NotRequired[str | None]
    """Its partner's ability, in doubles."""
    already_in: NotRequired[bool | None]
    """It is already in battle: it meets no hazards, and its ability does not act on entry."""
    base_stats: NotRequired[BaseStats | None]
    """In place of `species`."""
    best_stat: NotRequired[str | None]
    """The stat that Protosynthesis or Quark Drive raises, in place of the highest; not `hp`."""
    boosts: NotRequired[Boosts | None]
    """Its stat stages."""
    dvs: NotRequired[Dvs | SetDvs | None]
    """Gens 1 and 2."""
    dynamax: NotRequired[bool | None]
    """It has Dynamaxed, in gens 8 and 9."""
    dynamax_level: NotRequired[int | None]
    """It counts with `dynamax`. The default is 10."""
    evolves: NotRequired[bool | None]
    """Whether Eviolite works for it, in place of what the species says."""
    evs: NotRequired[Evs | Stats | None]
    """Not in gens 1 and 2."""
    fainted_allies: NotRequired[int | None]
    """How many of its team have fainted."""
    foresight: NotRequired[bool | None]
    """Its Ghost type counts 1 against Normal and Fighting moves, from gen 2."""
    gender: NotRequired[str | None]
    """The default is the species', if that is fixed."""
    gigantamax: NotRequired[bool | None]
    """With `dynamax`, it has its species' G-Max move."""
    happiness: NotRequired[int | None]
    """For Return and Frustration, from gen 2. Without it, each has its greatest power."""
    hidden_power_type: NotRequired[str | None]
    """The type of its Hidden Power, in place of the one that its IVs give."""
    hp: NotRequired[int | None]
    """Its HP now, with `dynamax` on that scale. The default is full."""
    item: NotRequired[str | None]
    """The item that it holds."""
    ivs: NotRequired[Ivs | Stats | None]
    """Not in gens 1 and 2."""
    level: NotRequired[int | None]
    """The default is 100; in `champions` it is 50."""
    moves: NotRequired[Sequence[str] | None]
    """The moves that it knows. Only a typed Hidden Power counts: it gives the plain move its type."""
    nature: NotRequired[str | None]
    """The default is Serious. Not in gens 1 and 2."""
    nickname: NotRequired[str | None]
    """Unused. A set from `team` has it."""
    power_trick: NotRequired[bool | None]
    """Its Attack and Defense have changed places, from gen 4."""
    protected: NotRequired[bool | None]
    """It is behind Protect, from gen 2."""
    species: NotRequired[str | None]
    """A species or form, such as `Rotom-Wash`."""
    stat_exp: NotRequired[StatExp | SetStatExp | None]
    """Gens 1 and 2."""
    stat_points: NotRequired[StatPoints | Stats | None]
    """Only in `champions`, in place of IVs and EVs."""
    stats: NotRequired[FinishedStats | Stats | None]
    """Any stats, in place of the computed ones. All six need no species."""
    status: NotRequired[str | None]
    """Its status condition."""
    tailwind: NotRequired[bool | None]
    """Its side has Tailwind, from gen 4."""
    tera: NotRequired[str | None]
    """The type that it has Terastallized into."""
    tera_type: NotRequired[str | None]
    """Unused: it is the type that it could Terastallize into. A set from `team` has it."""
    toxic_turns: NotRequired[int | None]
    """The turns for which the status `toxic` has hurt it. The default is 0."""
    types: NotRequired[Sequence[str] | None]
    """One type or two, in place of the species'."""
    weight_hg: NotRequired[int | None]
    """Its weight in tenths of a kilogram, in place of the species'."""


class GroupRequest(TypedDict):
    """The chance that enough of a group pass a check."""

    dc: int
    """The total that passes."""
    members: Sequence[RollFields]
    """Each member's roll; 1 to 1,000 of them."""
    naturals: NotRequired[bool | None]
    """A natural 20 always passes, and a natural 1 always fails."""
    need: NotRequired[int | None]
    """How many must pass. The default is half, rounded up."""


class MatchupPairing(TypedDict):
    """One attacker against one defender."""

    a_first: NotRequired[Fraction]
    """The exact chance that the attacker moves first."""
    attacker: int
    """Its place in `attackers`, from 0."""
    defender: int
    """Its place in `defenders`, from 0."""
    first: NotRequired[str]
    """
    Who moves first once both are in: `a`, the attacker with that move; `b`, the defender with
    a move of priority 0; or `tie`.
    """
    ko: NotRequired[Sequence[Fraction]]
    """The chance that the defender has fainted by each turn, up to the first that is above 0."""
    max_hp: NotRequired[int]
    """The defender's greatest HP."""
    move: NotRequired[str]
    """
    The move that can knock out soonest; of those the likeliest to, then the strongest. Left
    out, with the five keys after it, if the attacker knows no damaging move that is covered.
    """
    range: NotRequired[tuple[int, int]]
    """The least and the most damage of its first use, unless the fight ends before that."""
    refused: Sequence[MatchupRefusal]
    """What has no answer."""
    summary: NotRequired[str]
    """A line for people. Its wording may change."""
    verdict: NotRequired[str]
    """The end of `summary`, such as `guaranteed 2HKO after Stealth Rock`."""


class MatchupReply(TypedDict):
    """The grid of two teams."""

    pairings: Sequence[MatchupPairing]
    """The first attacker against each defender, then the second, and so on."""


class MatchupRequest(TypedDict):
    """Each attacker's best move against each defender, by one fight for each damaging move it knows."""

    accuracy: NotRequired[bool | None]
    """Moves can miss."""
    attackers: Sequence[FighterFields | TeamSet]
    """Pokémon with their `moves`, as the op `team` gives them."""
    crits: NotRequired[bool | None]
    """Hits can be critical by luck."""
    defenders: Sequence[FighterFields | TeamSet]
    """The Pokémon that they meet, one at a time."""
    field: NotRequired[FightFieldFields | None]
    """The field of battle."""
    rules: str
    """The ruleset, `gen1` to `gen9`."""
    turns: NotRequired[int | None]
    """The most turns that a move is given to knock out in. The default is 4."""


class ObservationFields(TypedDict):
    """A Pokémon's stats at one level."""

    evs: NotRequired[Evs | Stats | None]
    """Its EVs then. Not in gens 1 and 2."""
    level: int
    """Its level then."""
    stat_exp: NotRequired[StatExp | SetStatExp | None]
    """Its stat experience then, in gens 1 and 2."""
    stats: NotRequired[FinishedStats | Stats | None]
    """Any of its stats then."""


class PlayedRoutineRound(TypedDict):
    """One played round."""

    damage: int
    """The damage taken from all of them."""
    flags: Sequence[str]
    """The named flags that were set after the last step."""
    steps: Sequence[PlayedRoutineStep]
    """The steps that were not skipped."""


class PokemonFields(TypedDict):
    """A Pokémon in battle. A set from the op `team` can be passed as it is."""

    ability: NotRequired[str | None]
    """Its ability. The default is none."""
    ability_active: NotRequired[bool | None]
    """Its ability's condition holds, as when Flash Fire is lit."""
    ally_abilities: NotRequired[Sequence[str] | None]
    """In place of `ally_ability`: up to 6 abilities on its side. It needs no `doubles`."""
    ally_ability: NotRequired[str | None]
    """Its partner's ability, in doubles."""
    base_stats: NotRequired[BaseStats | None]
    """In place of `species`."""
    best_stat: NotRequired[str | None]
    """The stat that Protosynthesis or Quark Drive raises, in place of the highest; not `hp`."""
    boosts: NotRequired[Boosts | None]
    """Its stat stages."""
    dvs: NotRequired[Dvs | SetDvs | None]
    """Gens 1 and 2."""
    dynamax: NotRequired[bool | None]
    """It has Dynamaxed, in gens 8 and 9."""
    dynamax_level: NotRequired[int | None]
    """It counts with `dynamax`. The default is 10."""
    evolves: NotRequired[bool | None]
    """Whether Eviolite works for it, in place of what the species says."""
    evs: NotRequired[Evs | Stats | None]
    """Not in gens 1 and 2."""
    fainted_allies: NotRequired[int | None]
    """How many of its team have fainted."""
    foresight: NotRequired[bool | None]
    """Its Ghost type counts 1 against Normal and Fighting moves, from gen 2."""
    gender: NotRequired[str | None]
    """The default is the species', if that is fixed."""
    gigantamax: NotRequired[bool | None]
    """With `dynamax`, it has its species' G-Max move."""
    happiness: NotRequired[int | None]
    """For Return and Frustration, from gen 2. Without it, each has its greatest power."""
    hidden_power_type: NotRequired[str | None]
    """The type of its Hidden Power, in place of the one that its IVs give."""
    hp: NotRequired[int | None]
    """Its HP now, with `dynamax` on that scale. The default is full."""
    item: NotRequired[str | None]
    """The item that it holds."""
    ivs: NotRequired[Ivs | Stats | None]
    """Not in gens 1 and 2."""
    level: NotRequired[int | None]
    """The default is 100; in `champions` it is 50."""
    moves: NotRequired[Sequence[str] | None]
    """The moves that it knows. Only a typed Hidden Power counts: it gives the plain move its type."""
    nature: NotRequired[str | None]
    """The default is Serious. Not in gens 1 and 2."""
    nickname: NotRequired[str | None]
    """Unused. A set from `team` has it."""
    power_trick: NotRequired[bool | None]
    """Its Attack and Defense have changed places, from gen 4."""
    protected: NotRequired[bool | None]
    """It is behind Protect, from gen 2."""
    species: NotRequired[str | None]
    """A species or form, such as `Rotom-Wash`."""
    stat_exp: NotRequired[StatExp | SetStatExp | None]
    """Gens 1 and 2."""
    stat_points: NotRequired[StatPoints | Stats | None]
    """Only in `champions`, in place of IVs and EVs."""
    stats: NotRequired[FinishedStats | Stats | None]
    """Any stats, in place of the computed ones. All six need no species."""
    status: NotRequired[str | None]
    """Its status condition."""
    tailwind: NotRequired[bool | None]
    """Its side has Tailwind, from gen 4."""
    tera: NotRequired[str | None]
    """The type that it has Terastallized into."""
    tera_type: NotRequired[str | None]
    """Unused: it is the type that it could Terastallize into. A set from `team` has it."""
    types: NotRequired[Sequence[str] | None]
    """One type or two, in place of the species'."""
    weight_hg: NotRequired[int | None]
    """Its weight in tenths of a kilogram, in place of the species'."""


class RollReply(TypedDict):
    """One roll."""

    by_label: NotRequired[Sequence[tuple[str, Fraction]]]
    """The unrounded first result, shared out among its labels. A text has none."""
    comment: NotRequired[str]
    """The comment, without its mark."""
    comparisons: Sequence[RolledComparison]
    """Each comparison that was made."""
    faces: Sequence[int]
    """Every face, in the order drawn. They replay the roll."""
    numbers: Sequence[RolledNumber]
    """Each number that is no part of a count, sides or amount."""
    terms: Sequence[RolledTerm]
    """Each term that has dice."""
    text: str
    """The roll as a line for people. Its wording may change."""
    titles: NotRequired[Sequence[str]]
    """
    The titles of the results, if there are titles or a text. The keys above describe the first
    result, and a text by its number.
    """
    total: int
    """The result."""
    truncated: NotRequired[bool]
    """The explosion depth cut a chain short."""
    values: NotRequired[Sequence[ResultValue]]
    """Each result, in the order of `titles`."""
    warning_codes: NotRequired[Sequence[str]]
    """Just the codes of the warnings."""
    warnings: NotRequired[Sequence[TextWarning]]
    """The parts of the text that are probably not what was meant."""


class RoutinePlayReply(TypedDict):
    """A routine, as the dice fell."""

    rounds: Sequence[PlayedRoutineRound]
    """Each round."""
    truncated: NotRequired[bool]
    """The default explosion depth cut some dice short."""


class RoutinePlayRequest(TypedDict):
    """Plays a routine with real dice, and shows every roll."""

    ac: NotRequired[int | None]
    """The target's armour class, which any attack needs."""
    changes: NotRequired[Sequence[ChangeFields] | None]
    """What flags add to steps."""
    crit_rule: NotRequired[str | None]
    """In 5e: what a critical hit does. The default is `double_dice`."""
    effects: NotRequired[Sequence[EffectFields] | None]
    """What steps do to flags."""
    flags: NotRequired[Mapping[str, Any] | None]
    """Each flag's name, and how long it lasts once it is set."""
    immune: NotRequired[DamageTypes | None]
    """It takes none of these."""
    persistent: NotRequired[Sequence[PersistentFields] | None]
    """In Pathfinder: persistent damage that attacks inflict."""
    resistances: NotRequired[Mapping[str, Any] | None]
    """Points taken off each type, or off `all`."""
    resistant: NotRequired[DamageTypes | None]
    """It takes half of these."""
    resources: NotRequired[Sequence[ResourceFields] | None]
    """Things with limited uses, in the order in which they are offered."""
    riders: NotRequired[Sequence[str | Mapping[str, str]] | None]
    """Damages that each join the first hit of a round, as Sneak Attack does."""
    rounds: NotRequired[int | None]
    """How many rounds are played. The default is 1."""
    rules: NotRequired[str | None]
    """The default is `5e`."""
    seed: NotRequired[int | str | None]
    """The same seed gives the same rolls. Without one they are fresh."""
    start: NotRequired[Sequence[str] | None]
    """The flags that are set as round 1 begins."""
    steps: Sequence[StepFields]
    """The steps of a round, in order."""
    vulnerable: NotRequired[DamageTypes | None]
    """It takes double of these."""
    weaknesses: NotRequired[Mapping[str, Any] | None]
    """Points added to each type, or to `all`."""


class RoutineReply(TypedDict):
    """The odds of a routine, round by round."""

    flags: Mapping[str, Sequence[Fraction]]
    """For each of the request's `flags`, by round: the chance that it is set after the last step."""
    kill: NotRequired[Sequence[Fraction]]
    """With `hp`: the chance to have dealt that much by each round."""
    means: Sequence[Fraction]
    """By round: the mean damage."""
    outcomes: Sequence[StepOutcomes]
    """For each entry of `steps`: how it ends in round 1."""
    pmfs: Sequence[Sequence[tuple[int, Fraction]]]
    """By round: the chance of each amount of damage in that round."""
    spent: Sequence[Sequence[Fraction]]
    """For each entry of `resources`, by round: the mean number of uses."""
    total: Fraction
    """The sum of `means`."""
    truncated: NotRequired[bool]
    """The default explosion depth cut some dice short."""


class RoutineRequest(TypedDict):
    """The exact odds of rounds in which later rolls depend on earlier ones, in 5e or Pathfinder 2e."""

    ac: NotRequired[int | None]
    """The target's armour class, which any attack needs."""
    changes: NotRequired[Sequence[ChangeFields] | None]
    """What flags add to steps."""
    crit_rule: NotRequired[str | None]
    """In 5e: what a critical hit does. The default is `double_dice`."""
    effects: NotRequired[Sequence[EffectFields] | None]
    """What steps do to flags."""
    flags: NotRequired[Mapping[str, Any] | None]
    """Each flag's name, and how long it lasts once it is set."""
    hp: NotRequired[int | None]
    """The target's hit points. They ask for `kill`."""
    immune: NotRequired[DamageTypes | None]
    """It takes none of these."""
    persistent: NotRequired[Sequence[PersistentFields] | None]
    """In Pathfinder: persistent damage that attacks inflict."""
    resistances: NotRequired[Mapping[str, Any] | None]
    """Points taken off each type, or off `all`."""
    resistant: NotRequired[DamageTypes | None]
    """It takes half of these."""
    resources: NotRequired[Sequence[ResourceFields] | None]
    """Things with limited uses, in the order in which they are offered."""
    riders: NotRequired[Sequence[str | Mapping[str, str]] | None]
    """Damages that each join the first hit of a round, as Sneak Attack does."""
    rounds: NotRequired[int | None]
    """How many rounds are played. The default is 1."""
    rules: NotRequired[str | None]
    """The default is `5e`."""
    start: NotRequired[Sequence[str] | None]
    """The flags that are set as round 1 begins."""
    steps: Sequence[StepFields]
    """The steps of a round, in order."""
    vulnerable: NotRequired[DamageTypes | None]
    """It takes double of these."""
    weaknesses: NotRequired[Mapping[str, Any] | None]
    """Points added to each type, or to `all`."""


class RoutineSweepReply(TypedDict):
    """A routine, by AC."""

    rows: Sequence[RoutineSweepRow]
    """A row for each armour class."""
    truncated: NotRequired[bool]
    """The default explosion depth cut some dice short."""


class RoutineSweepRequest(TypedDict):
    """The mean damage of a routine against each AC of a range."""

    ac_from: int
    """The first armour class."""
    ac_to: int
    """The last armour class. A sweep has at most 100."""
    changes: NotRequired[Sequence[ChangeFields] | None]
    """What flags add to steps."""
    crit_rule: NotRequired[str | None]
    """In 5e: what a critical hit does. The default is `double_dice`."""
    effects: NotRequired[Sequence[EffectFields] | None]
    """What steps do to flags."""
    flags: NotRequired[Mapping[str, Any] | None]
    """Each flag's name, and how long it lasts once it is set."""
    hp: NotRequired[int | None]
    """The target's hit points. They ask for `kill`."""
    immune: NotRequired[DamageTypes | None]
    """It takes none of these."""
    persistent: NotRequired[Sequence[PersistentFields] | None]
    """In Pathfinder: persistent damage that attacks inflict."""
    resistances: NotRequired[Mapping[str, Any] | None]
    """Points taken off each type, or off `all`."""
    resistant: NotRequired[DamageTypes | None]
    """It takes half of these."""
    resources: NotRequired[Sequence[ResourceFields] | None]
    """Things with limited uses, in the order in which they are offered."""
    riders: NotRequired[Sequence[str | Mapping[str, str]] | None]
    """Damages that each join the first hit of a round, as Sneak Attack does."""
    rounds: NotRequired[int | None]
    """How many rounds are played. The default is 1."""
    rules: NotRequired[str | None]
    """The default is `5e`."""
    start: NotRequired[Sequence[str] | None]
    """The flags that are set as round 1 begins."""
    steps: Sequence[StepFields]
    """The steps of a round, in order."""
    vulnerable: NotRequired[DamageTypes | None]
    """It takes double of these."""
    weaknesses: NotRequired[Mapping[str, Any] | None]
    """Points added to each type, or to `all`."""


class SimulateReply(TypedDict):
    """What came up."""

    algorithm: int
    """It goes up in a release that changes a seed's counts."""
    clamped: NotRequired[bool]
    """A string asked for more trials than it may."""
    counts: Sequence[tuple[int, int]]
    """Each total that came up, with how often."""
    joint_counts: NotRequired[Sequence[tuple[Sequence[ResultValue], int]]]
    """Each combination of the results that came up, with how often."""
    seed: str
    """The seed that repeats this run."""
    titles: NotRequired[Sequence[str]]
    """
    The titles of the results, if there are titles or a text. The keys above describe the first
    result, and a text by its number.
    """
    trials: int
    """How many rolls were made."""
    warning_codes: NotRequired[Sequence[str]]
    """Just the codes of the warnings."""
    warnings: NotRequired[Sequence[TextWarning]]
    """The parts of the text that are probably not what was meant."""


class SpeciesReply(TypedDict):
    """A species' entry in the dex."""

    abilities: NotRequired[Sequence[str]]
    """Its one or two ordinary abilities, from gen 3."""
    base: str
    """The species that it is a form of, which may be itself."""
    base_exp: NotRequired[int]
    """Its base experience, where the dex has it."""
    base_stats: Stats
    """Its base stats."""
    catch_rate: NotRequired[int]
    """Its catch rate, except in `champions`."""
    ev_yield: NotRequired[Stats]
    """The EVs for defeating it, from gen 3."""
    evolves: bool
    """Whether it can still evolve."""
    growth: NotRequired[str]
    """Its growth curve, except in `champions`."""
    hidden_ability: NotRequired[str]
    """If it has one."""
    in_roster: NotRequired[bool]
    """In `champions`: whether that game has it."""
    item_form: NotRequired[str]
    """With `item`: the form that holding it gives, which may be itself."""
    name: str
    """Its name, as it is usually written."""
    number: int
    """Its number in the National Dex."""
    types: Sequence[str]
    """Its one or two types."""
    weight_hg: int
    """Its weight, in 0.1 kg."""


class SpeedRequest(TypedDict):
    """A Pokémon's Speed and priority, and the exact chance that it moves before another."""

    a: PokemonFields | TeamSet
    """The first Pokémon."""
    a_move: NotRequired[str | MoveFields | None]
    """The move of `a`, which may be a status move. The default is a damaging move of priority 0."""
    b: NotRequired[PokemonFields | TeamSet | None]
    """The second Pokémon."""
    b_move: NotRequired[str | MoveFields | None]
    """The move of `b`."""
    field: NotRequired[FieldFields | None]
    """The field of battle."""
    rules: str
    """The ruleset; not `guide`."""


class TableReply(TypedDict):
    """The table of targets."""

    means: TableMeans
    """The mean total in each mode."""
    rows: Sequence[TableRow]
    """A row for each target."""
    truncated: NotRequired[bool]
    """The default explosion depth cut some dice short."""


class TeamReply(TypedDict):
    """The sets of a team."""

    sets: Sequence[TeamSet]
    """The sets, in the order of the paste."""


class AgainstFields(TypedDict):
    """An attack to withstand."""

    attacker: PokemonFields | TeamSet
    """The Pokémon that uses the move."""
    field: NotRequired[FieldFields | None]
    """The field of battle."""
    move: str | MoveFields
    """The move."""
    uses: NotRequired[int | None]
    """How many times it is used. The default is 1."""


class AreaRequest(TypedDict):
    """How many targets drop when each saves against one roll of damage."""

    damage: str | Mapping[str, str]
    """The damage, which is rolled once for all. Its labels are types."""
    dc: int
    """The total that saves."""
    on_success: NotRequired[str | None]
    """What a success takes. The default is `half`."""
    rules: NotRequired[str | None]
    """The default is `5e`."""
    targets: Sequence[AreaTargetFields]
    """The targets: at most 100, with their counts."""


class BulkRequest(TypedDict):
    """The best split of EVs between HP and one defence."""

    against: NotRequired[AgainstFields | None]
    """The attack to withstand. Without it, the GVN guide's measure is used."""
    base_stats: NotRequired[BaseStats | None]
    """In place of `species`."""
    budget: int
    """The EVs to split."""
    effectiveness: NotRequired[str | None]
    """For the guide's measure: the type's effectiveness."""
    hits: NotRequired[int | None]
    """For the guide's measure: how many hits are taken. The default is 1."""
    ivs: NotRequired[Ivs | Stats | None]
    """Its IVs."""
    level: NotRequired[int | None]
    """The default is 100."""
    nature: NotRequired[str | None]
    """The default is Serious."""
    rules: str
    """The ruleset; not gen 1 or 2, nor `champions`."""
    species: NotRequired[str | None]
    """A species or form, such as `Rotom-Wash`."""
    stab: NotRequired[bool | None]
    """For the guide's measure: the move has its user's type."""
    stat: NotRequired[str | None]
    """`def`, which is the default, or `spd`."""
    types: NotRequired[Sequence[str] | None]
    """One type or two, in place of the species'."""


class ConfusionRequest(TypedDict):
    """What a spell of confusion costs, by the GVN guide."""

    attacker: PokemonFields | TeamSet
    """The confused Pokémon."""
    rules: str
    """The ruleset, which must be `guide`."""


class DamageRequest(TypedDict):
    """
    The damage of a move, and the exact chance to knock out.

    It has one of three shapes: `attacker`, `defender` and `move`; `raw`; or `attacker` and
    `self_hit`.
    """

    attacker: NotRequired[PokemonFields | TeamSet | None]
    """The Pokémon that uses the move."""
    defender: NotRequired[PokemonFields | TeamSet | None]
    """The Pokémon that takes it."""
    field: NotRequired[FieldFields | None]
    """The field of battle."""
    ko: NotRequired[KnockOutFields | None]
    """Asks for `ko` and `summary`."""
    move: NotRequired[str | MoveFields | None]
    """The move."""
    raw: NotRequired[RawFields | None]
    """Bare numbers, in place of the Pokémon, the move and the field."""
    rules: str
    """The ruleset."""
    self_hit: NotRequired[bool | None]
    """The attacker hits itself in confusion."""


class DuelRequest(TypedDict):
    """Which of two routines is the first to deal the other's hit points."""

    a: DuelSide
    """One side."""
    a_first: NotRequired[str | Fraction | None]
    """The chance that `a` acts first in every round. The default is `1/2`."""
    b: DuelSide
    """The other side."""
    rounds: int
    """The most rounds that they fight."""


class FightRequest(TypedDict):
    """
    The exact chance to knock out as a battle goes: from the moment that the Pokémon are sent out,
    with hazards, abilities, items, weather and the end of each turn.
    """

    accuracy: NotRequired[bool | None]
    """Moves can miss."""
    attackers: Sequence[FighterFields | TeamSet]
    """One Pokémon, or two, which makes it a double battle."""
    crits: NotRequired[bool | None]
    """Hits can be critical by luck."""
    defender: FighterFields | TeamSet
    """The Pokémon that takes their moves. It does not act."""
    field: NotRequired[FightFieldFields | None]
    """The field of battle."""
    repeat: NotRequired[int | None]
    """How many times `turns` is played, for 1 to 10 turns in all. The default is 1."""
    rules: str
    """The ruleset, `gen1` to `gen9`."""
    seed: NotRequired[int | str | None]
    """Also plays the fight once from this seed, for `log`."""
    turns: Sequence[Sequence[str | MoveFields]]
    """Each turn is a list of one move for each attacker. `Splash` passes a turn."""


class IvRangeRequest(TypedDict):
    """The IVs that fit a Pokémon's stats as they were seen."""

    base_stats: NotRequired[BaseStats | None]
    """In place of `species`."""
    nature: NotRequired[str | None]
    """The default is Serious. Not in gens 1 and 2."""
    observations: Sequence[ObservationFields]
    """What was seen; 1 to 100 times."""
    rules: str
    """The ruleset."""
    species: NotRequired[str | None]
    """A species or form, such as `Rotom-Wash`."""


class LeastEvsRequest(TypedDict):
    """The fewest EVs with which an attack knocks out."""

    attacker: PokemonFields | TeamSet
    """The Pokémon that uses the move."""
    chance: NotRequired[str | Fraction | None]
    """The chance to reach. The default is 1."""
    defender: PokemonFields | TeamSet
    """The Pokémon that takes it."""
    field: NotRequired[FieldFields | None]
    """The field of battle."""
    move: str | MoveFields
    """The move."""
    rules: str
    """The ruleset; not gen 1 or 2, nor `champions`."""
    uses: NotRequired[int | None]
    """How many times it is used. The default is 1."""


class MessageReply(TypedDict):
    """The rolls of a line of chat. Every span is in the line."""

    faces: Sequence[int]
    """Every face, in the order drawn. They replay the rolls."""
    items: Sequence[MessageItem]
    """What the line asks for, in order."""
    rolls: Sequence[Sequence[RollReply]]
    """For each item, the roll of each repeat."""
    totals: Sequence[Sequence[int]]
    """For each item, the total of each repeat."""
    warning_codes: NotRequired[Sequence[str]]
    """Just the codes of the warnings."""
    warnings: NotRequired[Sequence[TextWarning]]
    """The parts of the text that are probably not what was meant."""
