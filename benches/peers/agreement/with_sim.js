// Plays one use of a move in Pokémon Showdown's simulator, from the state that a request gives.

import { Battle, Dex, toID } from "@pkmn/sim";
// @ts-expect-error The package does not export the types of this module.
import * as champions from "@pkmn/mods/champions";

/** @typedef {Record<string, any>} Json */

/** @type {Json} */
const IDS = {
  burn: "brn", paralysis: "par", poison: "psn",
  sun: "sunnyday", rain: "raindance", sand: "sandstorm", hail: "hail", snow: "snowscape",
  harsh_sun: "desolateland", heavy_rain: "primordialsea", strong_winds: "deltastream",
};
/** Abilities that must start to work at all. The others that start would add entry effects. */
const STARTING = /^(protosynthesis|quarkdrive|forecast|mimicry|supremeoverlord|unnerve|asone.*)$/;
/** @type {Json} */
const TRIGGERED = { flashfire: "flashfire", unburden: "unburden" };
/** Moves whose own test of the moment is a rule of the hit. All others are taken to work. */
const MAY_FAIL = /^(poltergeist|steelroller)$/;
const BYSTANDER = { species: "Mew", ability: "No Ability", moves: ["Splash"] };

Dex.mod("champions", champions);

/**
 * @param {Json} set
 * @param {Json} request
 */
function team(set, { rules, field, move }) {
  const early = Number(rules[3]) <= 2;
  const each = (/** @type {number} */ value) =>
    Object.fromEntries(["hp", "atk", "def", "spa", "spd", "spe"].map((stat) => [stat, value]));
  const pokemon = {
    ...BYSTANDER,
    species: set.species,
    level: rules === "champions" ? 50 : (set.level ?? 100),
    evs: { ...each(early ? 252 : 0), ...set.evs, ...set.stat_points },
    ivs: each(early ? 30 : 31),
    gender: set.gender && "M",
    happiness: move.name === "Frustration" ? 0 : 255,
    dynamaxLevel: set.dynamax_level,
    gigantamax: set.gigantamax,
    moves: [move.name],
  };
  return field.doubles ? [pokemon, { ...BYSTANDER }] : [pokemon];
}

/**
 * @param {any} battle
 * @param {any} target
 * @param {string} name
 */
function effectOn(battle, target, name) {
  return battle.initEffectState({ id: toID(name), target, source: target });
}

/**
 * Puts a Pokémon into its state without playing what would lead there.
 * @param {any} battle
 * @param {any} pokemon
 * @param {Json} set
 */
function dress(battle, pokemon, set) {
  for (const [holder, ability] of [[pokemon, set.ability], [pokemon.side.active[1], set.ally_abilities?.[0]]]) {
    if (ability) Object.assign(holder, { ability: toID(ability), abilityState: effectOn(battle, holder, ability) });
  }
  if (set.item) Object.assign(pokemon, { item: toID(set.item), itemState: effectOn(battle, pokemon, set.item) });
  if (set.status) Object.assign(pokemon, { status: IDS[set.status], statusState: effectOn(battle, pokemon, IDS[set.status]) });
  if (set.tera) Object.assign(pokemon, { terastallized: set.tera, teraType: set.tera });
  Object.assign(pokemon.boosts, set.boosts);
  pokemon.side.totalFainted = set.fainted_allies ?? 0;
  pokemon.activeTurns = 1;
  if (set.power_trick) pokemon.addVolatile("powertrick");
  if (set.foresight) pokemon.addVolatile("foresight");
  if (set.dynamax) {
    const ratio = 1.5 + 0.05 * pokemon.dynamaxLevel;
    pokemon.volatiles.dynamax = effectOn(battle, pokemon, "dynamax");
    if (set.species !== "Shedinja") pokemon.hp = pokemon.maxhp = Math.floor(pokemon.maxhp * ratio);
  }
  if (set.protected) pokemon.addVolatile(set.dynamax ? "maxguard" : "protect");
  if (set.tailwind) pokemon.side.sideConditions.tailwind = effectOn(battle, pokemon.side, "tailwind");
  pokemon.hp = set.hp ?? pokemon.hp;
}

/**
 * @param {any} battle
 * @param {any} pokemon
 * @param {Json} set
 */
function startAbility(battle, pokemon, set) {
  const { ability } = pokemon;
  if (STARTING.test(ability) || (ability === "slowstart" && set.ability_active)) {
    battle.singleEvent("Start", pokemon.getAbility(), pokemon.abilityState, pokemon);
  }
  const paradox = /^(protosynthesis|quarkdrive)$/.test(ability);
  if (paradox && set.item === "Booster Energy" && !pokemon.ignoringItem() && !pokemon.ignoringAbility()) {
    pokemon.item = "";
    pokemon.addVolatile(ability);
  }
  if (set.ability_active && (paradox || TRIGGERED[ability])) pokemon.addVolatile(ability);
}

/** @param {Json} request */
function setUp(request) {
  const { rules, attacker, defender, field } = request;
  const gameType = field.doubles ? "doubles" : "singles";
  const format = { ...Dex.formats.get("gen9customgame"), id: rules, mod: rules, gameType, ruleset: [], ruleTable: null, debug: false };
  /** @type {any} */
  const battle = new Battle(/** @type {any} */ ({ format, seed: "1,2,3,4" }));
  battle.setPlayer("p1", { team: team(attacker, request) });
  battle.setPlayer("p2", { team: team(defender, request) });
  const [user, target] = [battle.p1.active[0], battle.p2.active[0]];

  if (field.weather) battle.field.weather = IDS[field.weather];
  if (field.terrain) battle.field.terrain = `${field.terrain}terrain`;
  for (const name of ["gravity", "wonder_room", "magic_room"].filter((key) => field[key])) {
    battle.field.pseudoWeather[toID(name)] = effectOn(battle, undefined, name);
  }
  for (const name of ["reflect", "light_screen"].filter((key) => field[key])) {
    battle.p2.sideConditions[toID(name)] = effectOn(battle, battle.p2, name);
  }
  if (field.helping_hand) user.addVolatile("helpinghand", user);
  dress(battle, user, attacker);
  dress(battle, target, defender);
  startAbility(battle, user, attacker);
  startAbility(battle, target, defender);
  if (attacker.ability_active) target.activeTurns = 0;
  if (request.move.stellar_spent) user.stellarBoostedTypes = attacker.species === "Terapagos-Stellar" ? [] : battle.dex.types.names();
  return { battle, user, target };
}

/**
 * The damage of each hit that lands, when every random factor is the lowest or the highest.
 * @param {Json} request
 * @param {boolean} highest
 * @returns {number[]}
 */
export function play(request, highest) {
  const { battle, user, target } = setUp(request);
  const { actions } = battle;
  const [getDamage, runEvent] = [actions.getDamage.bind(actions), battle.runEvent.bind(battle)];
  /** @type {number[]} */
  const hits = [];

  // Every move hits, and nothing else that needs luck happens.
  battle.random = (/** @type {number} */ from, /** @type {number} */ to) => {
    if (from === 217) return highest ? 255 : 217;
    if (from === 16) return highest ? 0 : 15;
    return (to ?? from) - 1;
  };
  battle.randomChance = () => false;
  battle.runEvent = (/** @type {string} */ event, /** @type {any[]} */ ...rest) => {
    if (event === "Accuracy") return true;
    if (event === "ChargeMove") return false;
    const result = runEvent(event, ...rest);
    if (event === "Damage" && rest[0] === target && result === 0) hits[hits.length - 1] = 0;
    if (event === "ModifyMove") settle(rest[2], request.move);
    return result;
  };
  // The defender outlasts every hit, and so eats no berry.
  actions.getDamage = (/** @type {any[]} */ ...given) => {
    const damage = getDamage(...given);
    if (given[1] !== target || typeof damage !== "number") return damage;
    hits.push(given[2].ohko ? target.hp : damage);
    return Math.min(damage, 1);
  };

  const move = battle.dex.moves.get(request.move.name);
  const replaced = move.id !== "struggle";
  const zMove = replaced && request.move.z_move ? "Z" : undefined;
  const maxMove = replaced && request.attacker.dynamax ? "Max" : undefined;
  const before = target.hp;
  actions.useMove(move, user, { target, zMove, maxMove });
  return move.id === "painsplit" ? [Math.max(0, before - target.hp)] : hits;
}

/**
 * Gives a move what the request says of it.
 * @param {any} move
 * @param {Json} used
 */
function settle(move, used) {
  move.willCrit ||= used.crit ?? false;
  if (Array.isArray(move.multihit)) move.multihit = used.hits ?? 5;
  if (!MAY_FAIL.test(move.id)) move.onTry = undefined;
  if (/^(burnup|doubleshock|shelltrap)$/.test(move.id)) move.onTryMove = undefined;
}
