# Generated from the protocol's schema by scripts/generate.py. Do not edit.

from typing import Unpack

from . import types
from ._native import ask

__all__ = [
    "area",
    "attack",
    "attack_sweep",
    "best_ball",
    "bulk",
    "catch",
    "catch_plan",
    "catch_range",
    "catch_sim",
    "check",
    "confusion",
    "contest",
    "damage",
    "death_saves",
    "degrees",
    "dist",
    "duel",
    "exp_at",
    "exp_gain",
    "exp_plan",
    "fight",
    "group",
    "iv_range",
    "least_evs",
    "level_at",
    "matchup",
    "message",
    "move",
    "names",
    "roll",
    "routine",
    "routine_play",
    "routine_sweep",
    "save",
    "simulate",
    "species",
    "speed",
    "stats",
    "table",
    "team",
]


def area(
    *, work_budget: float | None = None, **request: Unpack[types.AreaRequest]
) -> types.AreaReply:
    """How many targets drop when each saves against one roll of damage.

    Args:
        damage: The damage, which is rolled once for all. Its labels are types.
        dc: The total that saves.
        targets: The targets: at most 100, with their counts.
        on_success: What a success takes. The default is `half`.
        rules: The default is `5e`.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        dropped: The chance of each number of targets that take at least their `hp`.
        drops: For each entry of `targets`: the chance that one of them drops.
        total: The mean damage to all the targets together, not capped by their `hp`.
        truncated: The default explosion depth cut some dice short.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.AreaReply = ask("area", request, work_budget)
    return reply


def attack(
    *, work_budget: float | None = None, **request: Unpack[types.AttackRequest]
) -> types.AttackReply:
    """The exact damage of a turn of attacks against one AC.

    Args:
        ac: The target's armour class.
        attacks: The attacks, in order.
        crit_rule: What a critical hit does. The default is `double_dice`.
        hp: The target's hit points. They ask for `kill`.
        immune: It takes none of these types.
        resistant: It takes half of these.
        rider: Added to the first hit of the turn, as Sneak Attack is.
        rounds: For how many rounds to give `kill`. The default is 1.
        vulnerable: It takes double of these.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        any_crit: The chance of at least one critical hit.
        any_hit: The chance that at least one attack hits.
        crit: The chance of a critical hit, for each entry of `attacks`.
        hit: The chance to hit, for each entry of `attacks`.
        mean: The mean damage.
        pmf: The chance of each amount of damage.
        kill: With `hp`: the chance to have dealt that much by each round.
        truncated: The default explosion depth cut some dice short.
        warning_codes: Just the codes of `warnings`.
        warnings: Each place where the target's defences miss damage that looks typed.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.AttackReply = ask("attack", request, work_budget)
    return reply


def attack_sweep(
    *, work_budget: float | None = None, **request: Unpack[types.AttackSweepRequest]
) -> types.AttackSweepReply:
    """The mean damage of a turn of attacks against each AC of a range.

    Args:
        ac_from: The first armour class.
        ac_to: The last armour class. A sweep has at most 100.
        attacks: The attacks, in order.
        crit_rule: What a critical hit does. The default is `double_dice`.
        immune: It takes none of these types.
        resistant: It takes half of these.
        rider: Added to the first hit of the turn, as Sneak Attack is.
        vulnerable: It takes double of these.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        rows: A row for each armour class.
        truncated: The default explosion depth cut some dice short.
        warning_codes: Just the codes of `warnings`.
        warnings: Each place where the target's defences miss damage that looks typed.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.AttackSweepReply = ask("attack_sweep", request, work_budget)
    return reply


def best_ball(
    *, work_budget: float | None = None, **request: Unpack[types.BestBallRequest]
) -> types.BestBallReply:
    """Every ball, ranked by its chance to catch.

    Args:
        rules: The ruleset.
        badges: Your badges. The default is 8.
        base_speed: Its base Speed.
        capture_power: In gens 5, 6, 7 and 9.
        catch_rate: Needed without `species`.
        catching_charm: You have the Catching Charm, in gens 8 and 9.
        dark: It is night, or a cave.
        dex_caught: How many species you have caught.
        encounter: How it was met. The default is `land`.
        flees: It is on the list of gen 2's Fast Ball.
        game: `yellow` in gen 1, `ruby_sapphire` in gen 3, `x_y` in gen 6, or `sun_moon` in gen 7.
        gender: Its gender.
        hp: Its HP now. The default is full.
        level: Its level. Gens 8 and 9 always need it.
        max_hp: Its greatest HP. Except for `best_ball`, `species` and `level` can stand in for it.
        moon_stone: It is on the Moon Ball's list.
        off_guard: It was caught off guard, in gen 9.
        registered: The species has been caught before.
        safari_factor: Gen 3's Safari Zone, after bait and rocks.
        safari_stage: Gen 4's Safari Zone, after bait and mud.
        same_species: Your own Pokémon is of the same species.
        species: Fills in `catch_rate`, `types`, `weight_hg`, `base_speed` and the balls' lists.
        status: Its status condition.
        turn: The turn, counted from 1.
        types: Its one or two types.
        ultra_beast: It is on the Beast Ball's list.
        user_gender: Your own Pokémon's gender.
        user_level: Your own Pokémon's level.
        weight_hg: Its weight, in 0.1 kg.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        balls: Best first, and ties by name.
        undecided: The balls that need a field which was left out.
        undefined: The balls for which the game has no answer.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.BestBallReply = ask("best_ball", request, work_budget)
    return reply


def bulk(
    *, work_budget: float | None = None, **request: Unpack[types.BulkRequest]
) -> types.BulkReply:
    """The best split of EVs between HP and one defence.

    Args:
        budget: The EVs to split.
        rules: The ruleset; not gen 1 or 2, nor `champions`.
        against: The attack to withstand. Without it, the GVN guide's measure is used.
        base_stats: In place of `species`.
        effectiveness: For the guide's measure: the type's effectiveness.
        hits: For the guide's measure: how many hits are taken. The default is 1.
        ivs: Its IVs.
        level: The default is 100.
        nature: The default is Serious.
        species: A species or form, such as `Rotom-Wash`.
        stab: For the guide's measure: the move has its user's type.
        stat: `def`, which is the default, or `spd`.
        types: One type or two, in place of the species'.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        evs: The EVs.
        stats: The stats that they give.
        ko: With `against`: the least chance of fainting.
        not_counted: What in the request acts on entry, in answer to a hit or at the end of a turn,
            and is left out; the op `fight` plays it. The key is absent if there is nothing.
        score: Without `against`: the GVN guide's measure.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.BulkReply = ask("bulk", request, work_budget)
    return reply


def catch(
    *, work_budget: float | None = None, **request: Unpack[types.CatchRequest]
) -> types.CatchReply:
    """The chance that one ball catches.

    Args:
        rules: The ruleset.
        badges: Your badges. The default is 8.
        ball: The default is `poke`.
        balls: Asks for the chance within so many balls.
        base_speed: Its base Speed.
        capture_power: In gens 5, 6, 7 and 9.
        catch_rate: Needed without `species`.
        catching_charm: You have the Catching Charm, in gens 8 and 9.
        confidence: Asks for the `throws` that make a catch this likely, such as `0.95`.
        dark: It is night, or a cave.
        dex_caught: How many species you have caught.
        encounter: How it was met. The default is `land`.
        flees: It is on the list of gen 2's Fast Ball.
        game: `yellow` in gen 1, `ruby_sapphire` in gen 3, `x_y` in gen 6, or `sun_moon` in gen 7.
        gender: Its gender.
        hp: Its HP now. The default is full.
        level: Its level. Gens 8 and 9 always need it.
        max_hp: Its greatest HP. Except for `best_ball`, `species` and `level` can stand in for it.
        moon_stone: It is on the Moon Ball's list.
        off_guard: It was caught off guard, in gen 9.
        registered: The species has been caught before.
        safari_factor: Gen 3's Safari Zone, after bait and rocks.
        safari_stage: Gen 4's Safari Zone, after bait and mud.
        same_species: Your own Pokémon is of the same species.
        species: Fills in `catch_rate`, `types`, `weight_hg`, `base_speed` and the balls' lists.
        status: Its status condition.
        turn: The turn, counted from 1.
        types: Its one or two types.
        ultra_beast: It is on the Beast Ball's list.
        user_gender: Your own Pokémon's gender.
        user_level: Your own Pokémon's level.
        weight_hg: Its weight, in 0.1 kg.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        p: The chance to catch.
        a: The formula's modified catch rate, unless the ball always catches.
        b: The formula's shake threshold, from gen 3, unless the catch is certain.
        critical: From gen 5, the chance of a critical capture.
        max_hp: The greatest HP, if it was worked out from `species` and `level`.
        mean_throws: The mean number of throws, unless it never catches.
        p_within: With `balls`: the chance within so many.
        shakes: In gens 1 to 4, the chance of each number of shakes; 4 is caught.
        throws: With `confidence`: the throws that reach it.
        turn_dependent: For a Quick or Timer Ball: whether a later turn has another `p`. If so, see
            `catch_plan`.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.CatchReply = ask("catch", request, work_budget)
    return reply


def catch_plan(
    *, work_budget: float | None = None, **request: Unpack[types.CatchPlanRequest]
) -> types.CatchPlanReply:
    """Several balls thrown turn after turn, in the best order or in a given one.

    Args:
        rules: The ruleset.
        badges: Your badges. The default is 8.
        bag: How many of each ball, 1 to 999 in all, to be thrown in the best order.
        base_speed: Its base Speed.
        capture_power: In gens 5, 6, 7 and 9.
        catch_rate: Needed without `species`.
        catching_charm: You have the Catching Charm, in gens 8 and 9.
        dark: It is night, or a cave.
        dex_caught: How many species you have caught.
        encounter: How it was met. The default is `land`.
        flee: The chance that the target leaves after each failed throw. The default is 0.
        flees: It is on the list of gen 2's Fast Ball.
        game: `yellow` in gen 1, `ruby_sapphire` in gen 3, `x_y` in gen 6, or `sun_moon` in gen 7.
        gender: Its gender.
        hp: Its HP now. The default is full.
        level: Its level. Gens 8 and 9 always need it.
        max_hp: Its greatest HP. Except for `best_ball`, `species` and `level` can stand in for it.
        moon_stone: It is on the Moon Ball's list.
        off_guard: It was caught off guard, in gen 9.
        order: In place of `bag`: runs of a ball and a count, to be thrown in this order.
        registered: The species has been caught before.
        safari_factor: Gen 3's Safari Zone, after bait and rocks.
        safari_stage: Gen 4's Safari Zone, after bait and mud.
        same_species: Your own Pokémon is of the same species.
        species: Fills in `catch_rate`, `types`, `weight_hg`, `base_speed` and the balls' lists.
        status: Its status condition.
        status_turns: The status holds for so many throws. The default is that it lasts.
        turn: The turn, counted from 1.
        types: Its one or two types.
        ultra_beast: It is on the Beast Ball's list.
        user_gender: Your own Pokémon's gender.
        user_level: Your own Pokémon's level.
        weight_hg: Its weight, in 0.1 kg.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        by_throw: The chance of a catch so far, after each throw.
        mean_balls: The balls used on average, caught or not.
        order: Runs of a ball and a count, up to the last throw that can be reached.
        p: The chance of a catch.
        fled: With `flee`: the chance that it flees.
        max_hp: The greatest HP, if it was worked out from `species` and `level`.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.CatchPlanReply = ask("catch_plan", request, work_budget)
    return reply


def catch_range(
    *, work_budget: float | None = None, **request: Unpack[types.CatchRangeRequest]
) -> types.CatchRangeReply:
    """An order of balls against a target whose HP is not known.

    Args:
        order: Runs of a ball and a count, to be thrown in this order; 1 to 999 balls in all.
        rules: The ruleset.
        badges: Your badges. The default is 8.
        base_speed: Its base Speed.
        capture_power: In gens 5, 6, 7 and 9.
        catch_rate: Needed without `species`.
        catching_charm: You have the Catching Charm, in gens 8 and 9.
        dark: It is night, or a cave.
        dex_caught: How many species you have caught.
        encounter: How it was met. The default is `land`.
        flee: The chance that the target leaves after each failed throw. The default is 0.
        flees: It is on the list of gen 2's Fast Ball.
        game: `yellow` in gen 1, `ruby_sapphire` in gen 3, `x_y` in gen 6, or `sun_moon` in gen 7.
        gender: Its gender.
        hp: Its HP now. The default is full.
        hp_bar: In place of `hp`: the colour of its HP bar.
        hp_percent: In place of `hp`: the least and greatest percentage of its HP that it may have,
            0 to 100.
        level: Its level. Gens 8 and 9 always need it.
        max_hp: Its greatest HP. Except for `best_ball`, `species` and `level` can stand in for it.
        moon_stone: It is on the Moon Ball's list.
        off_guard: It was caught off guard, in gen 9.
        registered: The species has been caught before.
        safari_factor: Gen 3's Safari Zone, after bait and rocks.
        safari_stage: Gen 4's Safari Zone, after bait and mud.
        same_species: Your own Pokémon is of the same species.
        species: Fills in `catch_rate`, `types`, `weight_hg`, `base_speed` and the balls' lists.
        status: Its status condition.
        status_turns: The status holds for so many throws. The default is that it lasts.
        turn: The turn, counted from 1.
        types: Its one or two types.
        ultra_beast: It is on the Beast Ball's list.
        user_gender: Your own Pokémon's gender.
        user_level: Your own Pokémon's level.
        weight_hg: Its weight, in 0.1 kg.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        greatest: The chance in the best case.
        least: The chance in the worst case.
        mean: The mean chance, each pair weighing the same.
        pairs: How many pairs fit.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.CatchRangeReply = ask("catch_range", request, work_budget)
    return reply


def catch_sim(
    *, work_budget: float | None = None, **request: Unpack[types.CatchSimRequest]
) -> types.CatchSimReply:
    """Many throws of one ball, played with the game's own checks.

    Args:
        rules: The ruleset.
        trials: How many throws. A string is read as typed into a form, and is clamped to 10,000.
        badges: Your badges. The default is 8.
        ball: The default is `poke`.
        base_speed: Its base Speed.
        capture_power: In gens 5, 6, 7 and 9.
        catch_rate: Needed without `species`.
        catching_charm: You have the Catching Charm, in gens 8 and 9.
        dark: It is night, or a cave.
        dex_caught: How many species you have caught.
        encounter: How it was met. The default is `land`.
        flees: It is on the list of gen 2's Fast Ball.
        game: `yellow` in gen 1, `ruby_sapphire` in gen 3, `x_y` in gen 6, or `sun_moon` in gen 7.
        gender: Its gender.
        hp: Its HP now. The default is full.
        level: Its level. Gens 8 and 9 always need it.
        max_hp: Its greatest HP. Except for `best_ball`, `species` and `level` can stand in for it.
        moon_stone: It is on the Moon Ball's list.
        off_guard: It was caught off guard, in gen 9.
        registered: The species has been caught before.
        safari_factor: Gen 3's Safari Zone, after bait and rocks.
        safari_stage: Gen 4's Safari Zone, after bait and mud.
        same_species: Your own Pokémon is of the same species.
        seed: Repeats an earlier run. The default is a fresh one.
        species: Fills in `catch_rate`, `types`, `weight_hg`, `base_speed` and the balls' lists.
        status: Its status condition.
        turn: The turn, counted from 1.
        types: Its one or two types.
        ultra_beast: It is on the Beast Ball's list.
        user_gender: Your own Pokémon's gender.
        user_level: Your own Pokémon's level.
        weight_hg: Its weight, in 0.1 kg.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        algorithm: It goes up in a release that changes a seed's counts.
        caught: How many of them caught.
        seed: The seed that repeats this run.
        trials: How many throws were made.
        clamped: A string asked for more trials than it may.
        max_hp: The greatest HP, if it was worked out from `species` and `level`.
        warning_codes: Just the codes of the warnings.
        warnings: A string of trials was not read to its end.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.CatchSimReply = ask("catch_sim", request, work_budget)
    return reply


def check(
    *, work_budget: float | None = None, **request: Unpack[types.CheckRequest]
) -> types.CheckReply:
    """The chance to pass a d20 check.

    Args:
        bonus_dice: Dice added to the total, such as Bless's `1d4`.
        dc: The total that passes.
        min_roll: A lower face counts as this one.
        mode: `advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source.
        modifier: Added to the die.
        naturals: A natural 20 always passes, and a natural 1 always fails.
        penalty_dice: Dice taken off the total, such as Bane's `1d4`.
        reroll_one: Rerolls one die that shows 1, as Halfling Lucky does.
        target: The face that passes, in place of `dc` and `modifier`.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        p: The chance to pass.
        truncated: The default explosion depth cut some dice short.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.CheckReply = ask("check", request, work_budget)
    return reply


def confusion(
    *, work_budget: float | None = None, **request: Unpack[types.ConfusionRequest]
) -> types.ConfusionReply:
    """What a spell of confusion costs, by the GVN guide.

    Args:
        attacker: The confused Pokémon.
        rules: The ruleset, which must be `guide`.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        hits: The chance of each number of self-hits.
        pmf: The chance of each total of their damage.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.ConfusionReply = ask("confusion", request, work_budget)
    return reply


def contest(
    *, work_budget: float | None = None, **request: Unpack[types.ContestRequest]
) -> types.ContestReply:
    """The chances of two d20 rolls against each other.

    Args:
        a: The roll whose chances are given.
        b: Its rival.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        lose: Its total is lower.
        tie: The totals are equal.
        win: Its total is higher.
        truncated: The default explosion depth cut some dice short.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.ContestReply = ask("contest", request, work_budget)
    return reply


def damage(
    *, work_budget: float | None = None, **request: Unpack[types.DamageRequest]
) -> types.DamageReply:
    """The damage of a move, and the exact chance to knock out.

    It has one of three shapes: `attacker`, `defender` and `move`; `raw`; or `attacker` and
    `self_hit`.

    Args:
        rules: The ruleset.
        attacker: The Pokémon that uses the move.
        defender: The Pokémon that takes it.
        field: The field of battle.
        ko: Asks for `ko` and `summary`.
        move: The move.
        raw: Bare numbers, in place of the Pokémon, the move and the field.
        self_hit: The attacker hits itself in confusion.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        rolls: The first hit's damage for each random factor, lowest first and equally likely.
        hit_rolls: For a multi-hit move, one such list for each hit.
        ko: If asked: the chance that the defender has fainted by the end of each use.
        max_hp: The greatest HP of the `defender`.
        not_counted: What in the request acts on entry, in answer to a hit or at the end of a turn,
            and is left out; the op `fight` plays it. The key is absent if there is nothing.
        summary: With `ko`: a line for people. Its wording may change.
        used: The Z-Move, Max Move or move of Nature Power that was used in place of `move`.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.DamageReply = ask("damage", request, work_budget)
    return reply


def death_saves(
    *, work_budget: float | None = None, **request: Unpack[types.DeathSavesRequest]
) -> types.DeathSavesReply:
    """How death saving throws end.

    Args:
        bonus_dice: Dice added to the total, such as Bless's `1d4`.
        failures: The failures so far.
        min_roll: A lower face counts as this one.
        mode: `advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source.
        modifier: Added to the die.
        penalty_dice: Dice taken off the total, such as Bane's `1d4`.
        reroll_one: Rerolls one die that shows 1, as Halfling Lucky does.
        successes: The successes so far.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        dead: Three failures.
        revived: A natural 20.
        stable: Three successes.
        truncated: The default explosion depth cut some dice short.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.DeathSavesReply = ask("death_saves", request, work_budget)
    return reply


def degrees(
    *, work_budget: float | None = None, **request: Unpack[types.DegreesRequest]
) -> types.DegreesReply:
    """The chance of each of Pathfinder 2e's degrees of success.

    Args:
        dc: The total that succeeds.
        bonus_dice: Dice added to the total, such as Bless's `1d4`.
        min_roll: A lower face counts as this one.
        mode: `advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source.
        modifier: Added to the die.
        penalty_dice: Dice taken off the total, such as Bane's `1d4`.
        reroll_one: Rerolls one die that shows 1, as Halfling Lucky does.
        shift: Moves the result so many degrees up, or down if negative.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        critical_failure: The worst degree.
        critical_success: The best degree.
        failure: A plain failure.
        success: A plain success.
        truncated: The default explosion depth cut some dice short.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.DegreesReply = ask("degrees", request, work_budget)
    return reply


def dist(
    *, work_budget: float | None = None, **request: Unpack[types.DistRequest]
) -> types.DistReply:
    """The exact odds of a dice expression.

    Args:
        expr: Dice notation, such as `4d6kh3`.
        critical: Rolls each dice term twice and adds the two.
        dialect: Whose notation it is. The default is `standard`.
        explode_depth: The most dice that one die can gain by exploding: by default 9 for odds, and
            else 100.
        maximize: Makes every die show its highest face.
        mode: Rolls the first plain `1d20` twice, and keeps the higher or the lower.
        strict: Turns the first warning into a `syntax` error.
        vars: The values of variables such as `@str`: numbers, or strings of notation. The keys of
            nested objects join with `.`, and only those that are used are checked.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        max: The greatest total.
        mean: The mean total.
        min: The least total.
        pmf: The chance of each total.
        variance: The variance of the total.
        joint: The chance of each combination of the results.
        titles: The titles of the results, if there are titles or a text. The keys above describe
            the first result, and a text by its number.
        truncated: The explosion depth cut a chain short.
        warning_codes: Just the codes of the warnings.
        warnings: The parts of the text that are probably not what was meant.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.DistReply = ask("dist", request, work_budget)
    return reply


def duel(
    *, work_budget: float | None = None, **request: Unpack[types.DuelRequest]
) -> types.DuelReply:
    """Which of two routines is the first to deal the other's hit points.

    Args:
        a: One side.
        b: The other side.
        rounds: The most rounds that they fight.
        a_first: The chance that `a` acts first in every round. The default is `1/2`.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        a_wins: The chance that `a` wins.
        b_wins: The chance that `b` wins.
        neither: The chance that both still stand after the last round.
        truncated: The default explosion depth cut some dice short.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.DuelReply = ask("duel", request, work_budget)
    return reply


def exp_at(
    *, work_budget: float | None = None, **request: Unpack[types.ExpAtRequest]
) -> types.ExpAtReply:
    """The total experience at a level.

    Args:
        level: The level.
        rules: The ruleset.
        curve: The growth curve. Needed without `species`.
        species: Fills in `curve`.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        exp: The total. At level 1 some games have a negative one.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.ExpAtReply = ask("exp_at", request, work_budget)
    return reply


def exp_gain(
    *, work_budget: float | None = None, **request: Unpack[types.ExpGainRequest]
) -> types.ExpGainReply:
    """The experience that one party member gains for a defeated Pokémon.

    Args:
        level: The defeated Pokémon's level.
        rules: The ruleset.
        affection: The receiver has high affection, from gen 6.
        base_exp: The defeated Pokémon's base experience; to 255 in gens 1 to 4.
        exp_charm: You have the Exp. Charm, in gens 8 and 9.
        exp_share: Gen 1: Exp. All is in the bag. Gens 2 to 5: the receiver holds Exp. Share. Later:
            it is on.
        exp_share_holders: In gens 2 to 5, how many hold Exp. Share, the receiver included.
        foreign: The receiver comes from a game in another language.
        game: A game whose base experience differs: `x_y` or `sun_moon`.
        lucky_egg: The receiver holds a Lucky Egg, from gen 2.
        overdue: The receiver is past the level at which it evolves, from gen 6.
        participants: How many fought and have not fainted. The default is 1.
        participated: The receiver fought. The default is true.
        party_size: In gen 1, with `exp_share`. The default is 6.
        species: The defeated Pokémon. It fills in `base_exp`, except in gens 2 to 4 and `guide`.
        traded: The receiver has another original trainer.
        trainer: It was a trainer's.
        user_level: The receiver's level, which gens 5 and 7 to 9 need.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        exp: For one party member.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.ExpGainReply = ask("exp_gain", request, work_budget)
    return reply


def exp_plan(
    *, work_budget: float | None = None, **request: Unpack[types.ExpPlanRequest]
) -> types.ExpPlanReply:
    """How often one Pokémon must be defeated to reach a level.

    Args:
        level: The defeated Pokémon's level.
        rules: The ruleset.
        to_level: The level to reach.
        affection: The receiver has high affection, from gen 6.
        base_exp: The defeated Pokémon's base experience; to 255 in gens 1 to 4.
        curve: The receiver's growth curve. Needed without `user_species`.
        exp: In place of `user_level`: the total experience that the receiver starts with.
        exp_charm: You have the Exp. Charm, in gens 8 and 9.
        exp_share: Gen 1: Exp. All is in the bag. Gens 2 to 5: the receiver holds Exp. Share. Later:
            it is on.
        exp_share_holders: In gens 2 to 5, how many hold Exp. Share, the receiver included.
        foreign: The receiver comes from a game in another language.
        game: A game whose base experience differs: `x_y` or `sun_moon`.
        lucky_egg: The receiver holds a Lucky Egg, from gen 2.
        overdue: The receiver is past the level at which it evolves, from gen 6.
        participants: How many fought and have not fainted. The default is 1.
        participated: The receiver fought. The default is true.
        party_size: In gen 1, with `exp_share`. The default is 6.
        species: The defeated Pokémon. It fills in `base_exp`, except in gens 2 to 4 and `guide`.
        traded: The receiver has another original trainer.
        trainer: It was a trainer's.
        user_level: The receiver's level, which gens 5 and 7 to 9 need.
        user_species: The receiver, which fills in `curve`.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        defeats: How many must be defeated. It may be 0.
        exp: The total experience at the end.
        level: The level at the end.
        steps: A row for each level at which a battle starts.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.ExpPlanReply = ask("exp_plan", request, work_budget)
    return reply


def fight(
    *, work_budget: float | None = None, **request: Unpack[types.FightRequest]
) -> types.FightReply:
    """The exact chance to knock out as a battle goes: from the moment that the Pokémon are sent out,
    with hazards, abilities, items, weather and the end of each turn.

    Args:
        attackers: One Pokémon, or two, which makes it a double battle.
        defender: The Pokémon that takes their moves. It does not act.
        rules: The ruleset, `gen1` to `gen9`.
        turns: Each turn is a list of one move for each attacker. `Splash` passes a turn.
        accuracy: Moves can miss.
        crits: Hits can be critical by luck.
        field: The field of battle.
        repeat: How many times `turns` is played, for 1 to 10 turns in all. The default is 1.
        seed: Also plays the fight once from this seed, for `log`.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        attacker_hp: Each attacker's HP when the fight ends.
        attacker_ko: The chance that each attacker has fainted by then.
        effects: What changed a hit or the state with a chance above 0, sorted.
        hp: The defender's HP when the fight ends.
        ko: For each turn, the chance that the defender has fainted by its end.
        max_hp: The defender's greatest HP as the first turn starts.
        summary: A line for people. Its wording may change.
        verdict: The end of `summary`, such as `guaranteed 2HKO after Stealth Rock`.
        log: With `seed`: the lines of one play, for people. Their wording may change.
        range: The least and the most damage of that move, over all its hits.
        rolls: The first hit of the first damaging move that is carried out, if it neither misses
            nor is critical by luck: its damage for each random factor.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.FightReply = ask("fight", request, work_budget)
    return reply


def group(
    *, work_budget: float | None = None, **request: Unpack[types.GroupRequest]
) -> types.GroupReply:
    """The chance that enough of a group pass a check.

    Args:
        dc: The total that passes.
        members: Each member's roll; 1 to 1,000 of them.
        naturals: A natural 20 always passes, and a natural 1 always fails.
        need: How many must pass. The default is half, rounded up.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        p: The chance that enough pass.
        pmf: The chance of each number of members passing.
        truncated: The default explosion depth cut some dice short.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.GroupReply = ask("group", request, work_budget)
    return reply


def iv_range(
    *, work_budget: float | None = None, **request: Unpack[types.IvRangeRequest]
) -> types.IvRangeReply:
    """The IVs that fit a Pokémon's stats as they were seen.

    Args:
        observations: What was seen; 1 to 100 times.
        rules: The ruleset.
        base_stats: In place of `species`.
        nature: The default is Serious. Not in gens 1 and 2.
        species: A species or form, such as `Rotom-Wash`.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        dvs: In gens 1 and 2.
        ivs: From gen 3.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.IvRangeReply = ask("iv_range", request, work_budget)
    return reply


def least_evs(
    *, work_budget: float | None = None, **request: Unpack[types.LeastEvsRequest]
) -> types.LeastEvsReply:
    """The fewest EVs with which an attack knocks out.

    Args:
        attacker: The Pokémon that uses the move.
        defender: The Pokémon that takes it.
        move: The move.
        rules: The ruleset; not gen 1 or 2, nor `champions`.
        chance: The chance to reach. The default is 1.
        field: The field of battle.
        uses: How many times it is used. The default is 1.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        stat: The stat that the move uses.
        evs: The fewest EVs in it that reach the chance. It is left out if none do.
        not_counted: What in the request acts on entry, in answer to a hit or at the end of a turn,
            and is left out; the op `fight` plays it. The key is absent if there is nothing.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.LeastEvsReply = ask("least_evs", request, work_budget)
    return reply


def level_at(
    *, work_budget: float | None = None, **request: Unpack[types.LevelAtRequest]
) -> types.LevelAtReply:
    """The level that a total of experience reaches.

    Args:
        exp: The total experience.
        rules: The ruleset.
        curve: The growth curve. Needed without `species`.
        species: Fills in `curve`.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        level: The level.
        to_next: The experience that the next level still needs.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.LevelAtReply = ask("level_at", request, work_budget)
    return reply


def matchup(
    *, work_budget: float | None = None, **request: Unpack[types.MatchupRequest]
) -> types.MatchupReply:
    """Each attacker's best move against each defender, by one fight for each damaging move it knows.

    Args:
        attackers: Pokémon with their `moves`, as the op `team` gives them.
        defenders: The Pokémon that they meet, one at a time.
        rules: The ruleset, `gen1` to `gen9`.
        accuracy: Moves can miss.
        crits: Hits can be critical by luck.
        field: The field of battle.
        turns: The most turns that a move is given to knock out in. The default is 4.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        pairings: The first attacker against each defender, then the second, and so on.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.MatchupReply = ask("matchup", request, work_budget)
    return reply


def message(
    *, work_budget: float | None = None, **request: Unpack[types.MessageRequest]
) -> types.MessageReply:
    """Every roll that a line of chat asks for.

    Args:
        text: A line such as `/r 2x d20+5 adv stealth; 1d8`, or prose with rolls in `[[ ]]`.
        critical: Rolls each dice term twice and adds the two.
        dialect: Whose notation it is. The default is `standard`.
        explode_depth: The most dice that one die can gain by exploding: by default 9 for odds, and
            else 100.
        faces: Replays the rolls from their faces, in the order drawn.
        maximize: Makes every die show its highest face.
        mode: Rolls the first plain `1d20` twice, and keeps the higher or the lower.
        seed: Rolls the same on every machine. With neither this nor `faces`, the rolls are fresh.
        strict: Turns the first warning into a `syntax` error.
        vars: The values of variables such as `@str`: numbers, or strings of notation. The keys of
            nested objects join with `.`, and only those that are used are checked.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        faces: Every face, in the order drawn. They replay the rolls.
        items: What the line asks for, in order.
        rolls: For each item, the roll of each repeat.
        totals: For each item, the total of each repeat.
        warning_codes: Just the codes of the warnings.
        warnings: The parts of the text that are probably not what was meant.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.MessageReply = ask("message", request, work_budget)
    return reply


def move(
    *, work_budget: float | None = None, **request: Unpack[types.MoveRequest]
) -> types.MoveReply:
    """What the dex says of a move.

    Args:
        name: A move, such as `Drain Punch`.
        rules: The ruleset.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        category: Physical, special or status.
        flags: Its traits, such as `contact`.
        hits: The fewest and the most hits of one use.
        name: Its name, as it is usually written.
        power: Its power; 0 if it does no damage, a fixed amount, or has only a formula.
        priority: Its priority.
        spread: Whom it spreads to in a double battle: `none`, `foes` or `all`.
        type: Its type, which in the early games may be `???`.
        accuracy: A percentage, unless it cannot miss.
        in_roster: In `champions`: whether that game has it.
        max_power: Its power as a Max Move, in gens 8 and 9.
        z_power: Its power as a Z-Move, in gens 7 to 9.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.MoveReply = ask("move", request, work_budget)
    return reply


def names(
    *, work_budget: float | None = None, **request: Unpack[types.NamesRequest]
) -> types.NamesReply:
    """Every name of one kind that a ruleset has, as for completing what is typed.

    Args:
        kind: `species`, `moves`, `items`, `abilities`, `natures`, `balls`, `curves` or `types`.
        rules: The ruleset.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        names: In order of name; none if the rules lack the kind.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.NamesReply = ask("names", request, work_budget)
    return reply


def roll(
    *, work_budget: float | None = None, **request: Unpack[types.RollRequest]
) -> types.RollReply:
    """One roll of a dice expression, with every die shown.

    Args:
        expr: Dice notation, such as `4d6kh3`.
        critical: Rolls each dice term twice and adds the two.
        dialect: Whose notation it is. The default is `standard`.
        explode_depth: The most dice that one die can gain by exploding: by default 9 for odds, and
            else 100.
        faces: Replays a roll from its faces, in the order drawn.
        maximize: Makes every die show its highest face.
        mode: Rolls the first plain `1d20` twice, and keeps the higher or the lower.
        seed: Rolls the same on every machine. With neither this nor `faces`, the roll is fresh.
        strict: Turns the first warning into a `syntax` error.
        vars: The values of variables such as `@str`: numbers, or strings of notation. The keys of
            nested objects join with `.`, and only those that are used are checked.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        comparisons: Each comparison that was made.
        faces: Every face, in the order drawn. They replay the roll.
        numbers: Each number that is no part of a count, sides or amount.
        terms: Each term that has dice.
        text: The roll as a line for people. Its wording may change.
        total: The result.
        by_label: The unrounded first result, shared out among its labels. A text has none.
        comment: The comment, without its mark.
        titles: The titles of the results, if there are titles or a text. The keys above describe
            the first result, and a text by its number.
        truncated: The explosion depth cut a chain short.
        values: Each result, in the order of `titles`.
        warning_codes: Just the codes of the warnings.
        warnings: The parts of the text that are probably not what was meant.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.RollReply = ask("roll", request, work_budget)
    return reply


def routine(
    *, work_budget: float | None = None, **request: Unpack[types.RoutineRequest]
) -> types.RoutineReply:
    """The exact odds of rounds in which later rolls depend on earlier ones, in 5e or Pathfinder 2e.

    Args:
        steps: The steps of a round, in order.
        ac: The target's armour class, which any attack needs.
        changes: What flags add to steps.
        crit_rule: In 5e: what a critical hit does. The default is `double_dice`.
        effects: What steps do to flags.
        flags: Each flag's name, and how long it lasts once it is set.
        hp: The target's hit points. They ask for `kill`.
        immune: It takes none of these.
        persistent: In Pathfinder: persistent damage that attacks inflict.
        resistances: Points taken off each type, or off `all`.
        resistant: It takes half of these.
        resources: Things with limited uses, in the order in which they are offered.
        riders: Damages that each join the first hit of a round, as Sneak Attack does.
        rounds: How many rounds are played. The default is 1.
        rules: The default is `5e`.
        start: The flags that are set as round 1 begins.
        vulnerable: It takes double of these.
        weaknesses: Points added to each type, or to `all`.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        flags: For each of the request's `flags`, by round: the chance that it is set after the last
            step.
        means: By round: the mean damage.
        outcomes: For each entry of `steps`: how it ends in round 1.
        pmfs: By round: the chance of each amount of damage in that round.
        spent: For each entry of `resources`, by round: the mean number of uses.
        total: The sum of `means`.
        kill: With `hp`: the chance to have dealt that much by each round.
        truncated: The default explosion depth cut some dice short.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.RoutineReply = ask("routine", request, work_budget)
    return reply


def routine_play(
    *, work_budget: float | None = None, **request: Unpack[types.RoutinePlayRequest]
) -> types.RoutinePlayReply:
    """Plays a routine with real dice, and shows every roll.

    Args:
        steps: The steps of a round, in order.
        ac: The target's armour class, which any attack needs.
        changes: What flags add to steps.
        crit_rule: In 5e: what a critical hit does. The default is `double_dice`.
        effects: What steps do to flags.
        flags: Each flag's name, and how long it lasts once it is set.
        immune: It takes none of these.
        persistent: In Pathfinder: persistent damage that attacks inflict.
        resistances: Points taken off each type, or off `all`.
        resistant: It takes half of these.
        resources: Things with limited uses, in the order in which they are offered.
        riders: Damages that each join the first hit of a round, as Sneak Attack does.
        rounds: How many rounds are played. The default is 1.
        rules: The default is `5e`.
        seed: The same seed gives the same rolls. Without one they are fresh.
        start: The flags that are set as round 1 begins.
        vulnerable: It takes double of these.
        weaknesses: Points added to each type, or to `all`.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        rounds: Each round.
        truncated: The default explosion depth cut some dice short.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.RoutinePlayReply = ask("routine_play", request, work_budget)
    return reply


def routine_sweep(
    *, work_budget: float | None = None, **request: Unpack[types.RoutineSweepRequest]
) -> types.RoutineSweepReply:
    """The mean damage of a routine against each AC of a range.

    Args:
        ac_from: The first armour class.
        ac_to: The last armour class. A sweep has at most 100.
        steps: The steps of a round, in order.
        changes: What flags add to steps.
        crit_rule: In 5e: what a critical hit does. The default is `double_dice`.
        effects: What steps do to flags.
        flags: Each flag's name, and how long it lasts once it is set.
        hp: The target's hit points. They ask for `kill`.
        immune: It takes none of these.
        persistent: In Pathfinder: persistent damage that attacks inflict.
        resistances: Points taken off each type, or off `all`.
        resistant: It takes half of these.
        resources: Things with limited uses, in the order in which they are offered.
        riders: Damages that each join the first hit of a round, as Sneak Attack does.
        rounds: How many rounds are played. The default is 1.
        rules: The default is `5e`.
        start: The flags that are set as round 1 begins.
        vulnerable: It takes double of these.
        weaknesses: Points added to each type, or to `all`.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        rows: A row for each armour class.
        truncated: The default explosion depth cut some dice short.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.RoutineSweepReply = ask("routine_sweep", request, work_budget)
    return reply


def save(
    *, work_budget: float | None = None, **request: Unpack[types.SaveRequest]
) -> types.SaveReply:
    """The damage of an effect that allows a saving throw.

    Args:
        damage: The damage on a failed save.
        dc: The total that saves.
        bonus_dice: Dice added to the total, such as Bless's `1d4`.
        evasion: The target has Evasion.
        hp: The target's hit points. They ask for `kill`.
        immune: It takes none of these types.
        min_roll: A lower face counts as this one.
        mode: `advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source.
        modifier: Added to the die.
        naturals: A natural 20 always passes, and a natural 1 always fails.
        on_success: What a successful save takes. The default is `half`.
        penalty_dice: Dice taken off the total, such as Bane's `1d4`.
        reroll_one: Rerolls one die that shows 1, as Halfling Lucky does.
        resistant: It takes half of these.
        rounds: For how many rounds to give `kill`. The default is 1.
        vulnerable: It takes double of these.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        mean: The mean damage.
        p: The chance that the target saves.
        pmf: The chance of each amount of damage.
        kill: With `hp`: the chance to have dealt that much by each round.
        truncated: The default explosion depth cut some dice short.
        warning_codes: Just the codes of `warnings`.
        warnings: Each place where the target's defences miss damage that looks typed.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.SaveReply = ask("save", request, work_budget)
    return reply


def simulate(
    *, work_budget: float | None = None, **request: Unpack[types.SimulateRequest]
) -> types.SimulateReply:
    """Many rolls of a dice expression, counted by total.

    Args:
        expr: Dice notation, such as `4d6kh3`.
        trials: How many rolls. A string is read as typed into a form, and is clamped to 10,000.
        critical: Rolls each dice term twice and adds the two.
        dialect: Whose notation it is. The default is `standard`.
        explode_depth: The most dice that one die can gain by exploding: by default 9 for odds, and
            else 100.
        maximize: Makes every die show its highest face.
        mode: Rolls the first plain `1d20` twice, and keeps the higher or the lower.
        seed: Repeats an earlier run. The default is a fresh one.
        strict: Turns the first warning into a `syntax` error.
        vars: The values of variables such as `@str`: numbers, or strings of notation. The keys of
            nested objects join with `.`, and only those that are used are checked.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        algorithm: It goes up in a release that changes a seed's counts.
        counts: Each total that came up, with how often.
        seed: The seed that repeats this run.
        trials: How many rolls were made.
        clamped: A string asked for more trials than it may.
        joint_counts: Each combination of the results that came up, with how often.
        titles: The titles of the results, if there are titles or a text. The keys above describe
            the first result, and a text by its number.
        warning_codes: Just the codes of the warnings.
        warnings: The parts of the text that are probably not what was meant.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.SimulateReply = ask("simulate", request, work_budget)
    return reply


def species(
    *, work_budget: float | None = None, **request: Unpack[types.SpeciesRequest]
) -> types.SpeciesReply:
    """What the dex says of a species.

    Args:
        name: A species or form, such as `Rotom-Wash`.
        rules: The ruleset.
        game: A game whose catch rates or base experience differ: `yellow`, `x_y` or `sun_moon`.
        item: A held item. It asks for `item_form`.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        base: The species that it is a form of, which may be itself.
        base_stats: Its base stats.
        evolves: Whether it can still evolve.
        name: Its name, as it is usually written.
        number: Its number in the National Dex.
        types: Its one or two types.
        weight_hg: Its weight, in 0.1 kg.
        abilities: Its one or two ordinary abilities, from gen 3.
        base_exp: Its base experience, where the dex has it.
        catch_rate: Its catch rate, except in `champions`.
        ev_yield: The EVs for defeating it, from gen 3.
        growth: Its growth curve, except in `champions`.
        hidden_ability: If it has one.
        in_roster: In `champions`: whether that game has it.
        item_form: With `item`: the form that holding it gives, which may be itself.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.SpeciesReply = ask("species", request, work_budget)
    return reply


def speed(
    *, work_budget: float | None = None, **request: Unpack[types.SpeedRequest]
) -> types.SpeedReply:
    """A Pokémon's Speed and priority, and the exact chance that it moves before another.

    Args:
        a: The first Pokémon.
        rules: The ruleset; not `guide`.
        a_move: The move of `a`, which may be a status move. The default is a damaging move of
            priority 0.
        b: The second Pokémon.
        b_move: The move of `b`.
        field: The field of battle.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        a_priority: The priority of its move, with its ability.
        a_speed: The Speed of `a`, with all that changes it.
        a_first: With `b`: the chance that `a` moves first.
        b_priority: With `b`: the priority of its move.
        b_speed: With `b`: its Speed.
        first: With `b`: `a`, `b` or `tie`, if no Quick Claw or Quick Draw fires.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.SpeedReply = ask("speed", request, work_budget)
    return reply


def stats(
    *, work_budget: float | None = None, **request: Unpack[types.StatsRequest]
) -> types.StatsReply:
    """A Pokémon's stats.

    Args:
        rules: The ruleset.
        base_stats: In place of `species`.
        boosts: Stat stages. They ask for `boosted`.
        dvs: Gens 1 and 2.
        evs: Not in gens 1 and 2.
        ivs: Not in gens 1 and 2.
        level: The default is 100; `champions` has only 50.
        nature: The default is Serious. Not in gens 1 and 2.
        species: A species or form, such as `Rotom-Wash`.
        stat_exp: Gens 1 and 2.
        stat_points: In `champions`, in place of `ivs` and `evs`.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        stats: Its stats.
        boosted: With `boosts`: its stats at those stages.
        hidden_power: Its Hidden Power, where the rules have the move.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.StatsReply = ask("stats", request, work_budget)
    return reply


def table(
    *, work_budget: float | None = None, **request: Unpack[types.TableRequest]
) -> types.TableReply:
    """The chance of every target from 1 to 20: normal, with advantage and with disadvantage.

    Args:
        bonus_dice: Dice added to the total, such as Bless's `1d4`.
        min_roll: A lower face counts as this one.
        naturals: A natural 20 always passes, and a natural 1 always fails.
        penalty_dice: Dice taken off the total, such as Bane's `1d4`.
        reroll_one: Rerolls one die that shows 1, as Halfling Lucky does.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        means: The mean total in each mode.
        rows: A row for each target.
        truncated: The default explosion depth cut some dice short.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.TableReply = ask("table", request, work_budget)
    return reply


def team(
    *, work_budget: float | None = None, **request: Unpack[types.TeamRequest]
) -> types.TeamReply:
    """The sets of a pasted team.

    Args:
        paste: The team, as Showdown or PKHeX exports it, or in Showdown's packed or JSON form.
        rules: The ruleset.
        work_budget: Units of work allowed for this call, or `math.inf`.

    Returns a dict of:
        sets: The sets, in the order of the paste.

    Raises:
        OddsmithError: If the request is refused.
    """
    reply: types.TeamReply = ask("team", request, work_budget)
    return reply
