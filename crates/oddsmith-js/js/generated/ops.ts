// Generated from the protocol's schema by `npm run generate`. Do not edit.

import { call, type CallOptions } from "../module.js";
import type * as types from "./types.js";

/**
 * How many targets drop when each saves against one roll of damage.
 * @throws {OddsmithError} if the request is refused.
 */
export function area(
  request: types.AreaRequest,
  options?: CallOptions,
): types.AreaReply {
  return call("area", request, options);
}

/**
 * The exact damage of a turn of attacks against one AC.
 * @throws {OddsmithError} if the request is refused.
 */
export function attack(
  request: types.AttackRequest,
  options?: CallOptions,
): types.AttackReply {
  return call("attack", request, options);
}

/**
 * The mean damage of a turn of attacks against each AC of a range.
 * @throws {OddsmithError} if the request is refused.
 */
export function attackSweep(
  request: types.AttackSweepRequest,
  options?: CallOptions,
): types.AttackSweepReply {
  return call("attack_sweep", request, options);
}

/**
 * Every ball, ranked by its chance to catch.
 * @throws {OddsmithError} if the request is refused.
 */
export function bestBall(
  request: types.BestBallRequest,
  options?: CallOptions,
): types.BestBallReply {
  return call("best_ball", request, options);
}

/**
 * The best split of EVs between HP and one defence.
 * @throws {OddsmithError} if the request is refused.
 */
export function bulk(
  request: types.BulkRequest,
  options?: CallOptions,
): types.BulkReply {
  return call("bulk", request, options);
}

/**
 * The chance that one ball catches.
 * @throws {OddsmithError} if the request is refused.
 */
function catch_(
  request: types.CatchRequest,
  options?: CallOptions,
): types.CatchReply {
  return call("catch", request, options);
}
export { catch_ as catch };

/**
 * Several balls thrown turn after turn, in the best order or in a given one.
 * @throws {OddsmithError} if the request is refused.
 */
export function catchPlan(
  request: types.CatchPlanRequest,
  options?: CallOptions,
): types.CatchPlanReply {
  return call("catch_plan", request, options);
}

/**
 * An order of balls against a target whose HP is not known.
 * @throws {OddsmithError} if the request is refused.
 */
export function catchRange(
  request: types.CatchRangeRequest,
  options?: CallOptions,
): types.CatchRangeReply {
  return call("catch_range", request, options);
}

/**
 * Many throws of one ball, played with the game's own checks.
 * @throws {OddsmithError} if the request is refused.
 */
export function catchSim(
  request: types.CatchSimRequest,
  options?: CallOptions,
): types.CatchSimReply {
  return call("catch_sim", request, options);
}

/**
 * The chance to pass a d20 check.
 * @throws {OddsmithError} if the request is refused.
 */
export function check(
  request: types.CheckRequest = {},
  options?: CallOptions,
): types.CheckReply {
  return call("check", request, options);
}

/**
 * What a spell of confusion costs, by the GVN guide.
 * @throws {OddsmithError} if the request is refused.
 */
export function confusion(
  request: types.ConfusionRequest,
  options?: CallOptions,
): types.ConfusionReply {
  return call("confusion", request, options);
}

/**
 * The chances of two d20 rolls against each other.
 * @throws {OddsmithError} if the request is refused.
 */
export function contest(
  request: types.ContestRequest,
  options?: CallOptions,
): types.ContestReply {
  return call("contest", request, options);
}

/**
 * The damage of a move, and the exact chance to knock out.
 *
 * It has one of three shapes: `attacker`, `defender` and `move`; `raw`; or `attacker` and
 * `self_hit`.
 * @throws {OddsmithError} if the request is refused.
 */
export function damage(
  request: types.DamageRequest,
  options?: CallOptions,
): types.DamageReply {
  return call("damage", request, options);
}

/**
 * How death saving throws end.
 * @throws {OddsmithError} if the request is refused.
 */
export function deathSaves(
  request: types.DeathSavesRequest = {},
  options?: CallOptions,
): types.DeathSavesReply {
  return call("death_saves", request, options);
}

/**
 * The chance of each of Pathfinder 2e's degrees of success.
 * @throws {OddsmithError} if the request is refused.
 */
export function degrees(
  request: types.DegreesRequest,
  options?: CallOptions,
): types.DegreesReply {
  return call("degrees", request, options);
}

/**
 * The exact odds of a dice expression.
 * @throws {OddsmithError} if the request is refused.
 */
export function dist(
  request: types.DistRequest,
  options?: CallOptions,
): types.DistReply {
  return call("dist", request, options);
}

/**
 * Which of two routines is the first to deal the other's hit points.
 * @throws {OddsmithError} if the request is refused.
 */
export function duel(
  request: types.DuelRequest,
  options?: CallOptions,
): types.DuelReply {
  return call("duel", request, options);
}

/**
 * The total experience at a level.
 * @throws {OddsmithError} if the request is refused.
 */
export function expAt(
  request: types.ExpAtRequest,
  options?: CallOptions,
): types.ExpAtReply {
  return call("exp_at", request, options);
}

/**
 * The experience that one party member gains for a defeated Pokémon.
 * @throws {OddsmithError} if the request is refused.
 */
export function expGain(
  request: types.ExpGainRequest,
  options?: CallOptions,
): types.ExpGainReply {
  return call("exp_gain", request, options);
}

/**
 * How often one Pokémon must be defeated to reach a level.
 * @throws {OddsmithError} if the request is refused.
 */
export function expPlan(
  request: types.ExpPlanRequest,
  options?: CallOptions,
): types.ExpPlanReply {
  return call("exp_plan", request, options);
}

/**
 * The exact chance to knock out as a battle goes: from the moment that the Pokémon are sent out,
 * with hazards, abilities, items, weather and the end of each turn.
 * @throws {OddsmithError} if the request is refused.
 */
export function fight(
  request: types.FightRequest,
  options?: CallOptions,
): types.FightReply {
  return call("fight", request, options);
}

/**
 * The chance that enough of a group pass a check.
 * @throws {OddsmithError} if the request is refused.
 */
export function group(
  request: types.GroupRequest,
  options?: CallOptions,
): types.GroupReply {
  return call("group", request, options);
}

/**
 * The IVs that fit a Pokémon's stats as they were seen.
 * @throws {OddsmithError} if the request is refused.
 */
export function ivRange(
  request: types.IvRangeRequest,
  options?: CallOptions,
): types.IvRangeReply {
  return call("iv_range", request, options);
}

/**
 * The fewest EVs with which an attack knocks out.
 * @throws {OddsmithError} if the request is refused.
 */
export function leastEvs(
  request: types.LeastEvsRequest,
  options?: CallOptions,
): types.LeastEvsReply {
  return call("least_evs", request, options);
}

/**
 * The level that a total of experience reaches.
 * @throws {OddsmithError} if the request is refused.
 */
export function levelAt(
  request: types.LevelAtRequest,
  options?: CallOptions,
): types.LevelAtReply {
  return call("level_at", request, options);
}

/**
 * Each attacker's best move against each defender, by one fight for each damaging move it knows.
 * @throws {OddsmithError} if the request is refused.
 */
export function matchup(
  request: types.MatchupRequest,
  options?: CallOptions,
): types.MatchupReply {
  return call("matchup", request, options);
}

/**
 * Every roll that a line of chat asks for.
 * @throws {OddsmithError} if the request is refused.
 */
export function message(
  request: types.MessageRequest,
  options?: CallOptions,
): types.MessageReply {
  return call("message", request, options);
}

/**
 * What the dex says of a move.
 * @throws {OddsmithError} if the request is refused.
 */
export function move(
  request: types.MoveRequest,
  options?: CallOptions,
): types.MoveReply {
  return call("move", request, options);
}

/**
 * Every name of one kind that a ruleset has, as for completing what is typed.
 * @throws {OddsmithError} if the request is refused.
 */
export function names(
  request: types.NamesRequest,
  options?: CallOptions,
): types.NamesReply {
  return call("names", request, options);
}

/**
 * One roll of a dice expression, with every die shown.
 * @throws {OddsmithError} if the request is refused.
 */
export function roll(
  request: types.RollRequest,
  options?: CallOptions,
): types.RollReply {
  return call("roll", request, options);
}

/**
 * The exact odds of rounds in which later rolls depend on earlier ones, in 5e or Pathfinder 2e.
 * @throws {OddsmithError} if the request is refused.
 */
export function routine(
  request: types.RoutineRequest,
  options?: CallOptions,
): types.RoutineReply {
  return call("routine", request, options);
}

/**
 * Plays a routine with real dice, and shows every roll.
 * @throws {OddsmithError} if the request is refused.
 */
export function routinePlay(
  request: types.RoutinePlayRequest,
  options?: CallOptions,
): types.RoutinePlayReply {
  return call("routine_play", request, options);
}

/**
 * The mean damage of a routine against each AC of a range.
 * @throws {OddsmithError} if the request is refused.
 */
export function routineSweep(
  request: types.RoutineSweepRequest,
  options?: CallOptions,
): types.RoutineSweepReply {
  return call("routine_sweep", request, options);
}

/**
 * The damage of an effect that allows a saving throw.
 * @throws {OddsmithError} if the request is refused.
 */
export function save(
  request: types.SaveRequest,
  options?: CallOptions,
): types.SaveReply {
  return call("save", request, options);
}

/**
 * Many rolls of a dice expression, counted by total.
 * @throws {OddsmithError} if the request is refused.
 */
export function simulate(
  request: types.SimulateRequest,
  options?: CallOptions,
): types.SimulateReply {
  return call("simulate", request, options);
}

/**
 * What the dex says of a species.
 * @throws {OddsmithError} if the request is refused.
 */
export function species(
  request: types.SpeciesRequest,
  options?: CallOptions,
): types.SpeciesReply {
  return call("species", request, options);
}

/**
 * A Pokémon's Speed and priority, and the exact chance that it moves before another.
 * @throws {OddsmithError} if the request is refused.
 */
export function speed(
  request: types.SpeedRequest,
  options?: CallOptions,
): types.SpeedReply {
  return call("speed", request, options);
}

/**
 * A Pokémon's stats.
 * @throws {OddsmithError} if the request is refused.
 */
export function stats(
  request: types.StatsRequest,
  options?: CallOptions,
): types.StatsReply {
  return call("stats", request, options);
}

/**
 * The chance of every target from 1 to 20: normal, with advantage and with disadvantage.
 * @throws {OddsmithError} if the request is refused.
 */
export function table(
  request: types.TableRequest = {},
  options?: CallOptions,
): types.TableReply {
  return call("table", request, options);
}

/**
 * The sets of a pasted team.
 * @throws {OddsmithError} if the request is refused.
 */
export function team(
  request: types.TeamRequest,
  options?: CallOptions,
): types.TeamReply {
  return call("team", request, options);
}
