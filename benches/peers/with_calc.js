// Turns a batch request of op `damage` into the arguments of @smogon/calc's calculate().

import calc from "@smogon/calc";

/** @typedef {Record<string, any>} Json */
/** @typedef {ReturnType<typeof calc.Generations.get>} Generation */
/** @typedef {import("@smogon/calc").StatID} Stat */
/** @typedef {import("@smogon/calc").StatsTable} Stats */
/** @typedef {import("@smogon/calc").State.Pokemon} PokemonState */
/** @typedef {import("@smogon/calc").State.Field} FieldState */

/** The calculator's number for Pokémon Champions. */
const CHAMPIONS = 0;
const STATS = /** @type {const} */ (["hp", "atk", "def", "spa", "spd", "spe"]);
/** @type {Record<string, PokemonState["status"]>} */
const STATUSES = {
  burn: "brn", paralysis: "par", poison: "psn", toxic: "tox", sleep: "slp", freeze: "frz",
};
/** @type {Record<string, FieldState["weather"]>} */
const WEATHERS = {
  sun: "Sun", rain: "Rain", sand: "Sand", hail: "Hail", snow: "Snow",
  harsh_sun: "Harsh Sunshine", heavy_rain: "Heavy Rain", strong_winds: "Strong Winds",
};
/** @type {Record<string, FieldState["terrain"]>} */
const TERRAINS = { electric: "Electric", grassy: "Grassy", misty: "Misty", psychic: "Psychic" };
/**
 * Types on which a Fighting move has each effectiveness.
 * @type {Record<string, string[]>}
 */
const TARGETS = {
  0: ["Ghost"], "1/4": ["Poison", "Flying"], "1/2": ["Poison"],
  1: ["Water"], 2: ["Rock"], 4: ["Rock", "Ice"],
};

/**
 * The calculator's entry for a name, however it is spelt.
 * @template Entry
 * @param {{get(id: ReturnType<typeof calc.toID>): Entry | undefined}} table
 * @param {string} name
 */
function lookUp(table, name) {
  const entry = table.get(calc.toID(name.normalize("NFD").replace("♀", "f").replace("♂", "m")));
  if (!entry) throw new Error(`the calculator does not know ${name}`);
  return entry;
}

/** @param {(stat: Stat) => number} value */
function perStat(value) {
  return /** @type {Stats} */ (Object.fromEntries(STATS.map((stat) => [stat, value(stat)])));
}

/**
 * In gens 1 and 2 the calculator takes twice the DV as the IV, and the square root of the stat
 * experience as the EVs.
 * @param {Generation} gen
 * @param {Json} set
 */
function training(gen, set) {
  if (gen.num === CHAMPIONS) return { evs: perStat((stat) => set.stat_points?.[stat] ?? 0) };
  if (gen.num > 2) {
    return {
      ivs: perStat((stat) => set.ivs?.[stat] ?? 31),
      evs: perStat((stat) => set.evs?.[stat] ?? 0),
    };
  }
  /** @param {Stat} stat */
  const key = (stat) => (stat === "spa" || stat === "spd" ? "spc" : stat);
  const ivs = perStat((stat) => 2 * (set.dvs?.[key(stat)] ?? 15));
  ivs.hp = 2 * calc.Stats.getHPDV({ ...ivs, spc: ivs.spa });
  const roots = perStat((stat) => Math.ceil(Math.sqrt(set.stat_exp?.[key(stat)] ?? 65535)));
  return { ivs, evs: perStat((stat) => Math.min(255, roots[stat])) };
}

/**
 * `raw` and `self_hit` as an ordinary request.
 * @param {Json} request
 * @returns {Json}
 */
function ordinary(request) {
  const { raw, self_hit: selfHit, attacker } = request;
  if (selfHit) {
    return { ...request, defender: attacker, move: { type: "???", power: 40, category: "physical" } };
  }
  if (!raw) return request;
  return {
    ...request,
    attacker: { level: raw.level, stats: { atk: raw.attack }, types: [raw.stab ? "Fighting" : "Water"] },
    defender: { stats: { def: raw.defense, hp: raw.hp || 999 }, types: TARGETS[raw.effectiveness || 1] },
    move: { type: "Fighting", power: raw.power, category: "physical", crit: raw.crit },
  };
}

/**
 * The stat that Protosynthesis and Quark Drive raise. The calculator chooses it by itself only if the
 * field or an item turns them on, and then as here, after Power Trick and Wonder Room.
 * @param {calc.Pokemon} pokemon
 * @param {Json} set
 */
function bestStat({ rawStats: built, boosts }, set) {
  const rawStats = { ...built, ...set.stats };
  if (set.power_trick) [rawStats.atk, rawStats.def] = [rawStats.def, rawStats.atk];
  if (set.wonder_room) [rawStats.def, rawStats.spd] = [rawStats.spd, rawStats.def];
  /** @param {Stat} stat */
  const value = (stat) =>
    Math.floor((rawStats[stat] * Math.max(2, 2 + boosts[stat])) / Math.max(2, 2 - boosts[stat]));
  const [, ...stats] = STATS;
  return stats.reduce((best, stat) => (value(stat) > value(best) ? stat : best));
}

/**
 * Gives it the set's finished stats. calculate() works on clones, which would work theirs out anew.
 * @param {calc.Pokemon} pokemon
 * @param {Json} set
 */
function withStats(pokemon, set) {
  /** @param {calc.Pokemon} copy */
  const fix = (copy) => {
    Object.assign(copy.rawStats, set.stats);
    Object.assign(copy.stats, set.stats);
    copy.originalCurHP = set.hp || copy.rawStats.hp;
    return copy;
  };
  pokemon.clone = () => fix(calc.Pokemon.prototype.clone.call(pokemon));
  return fix(pokemon);
}

/**
 * @param {Json} set
 * @returns {string[]}
 */
function alliesOf(set) {
  return set.ally_abilities ?? (set.ally_ability ? [set.ally_ability] : []);
}

/**
 * @param {Generation} gen
 * @param {Json} set
 */
function toPokemon(gen, set) {
  let ability = set.ability && lookUp(gen.abilities, set.ability).name;
  let item = set.item && lookUp(gen.items, set.item).name;
  // A set already shows its boosts on entry, and the calculator would add them again.
  if (/Intimidate|Download|Intrepid|Dauntless|Embody/.test(ability)) ability = undefined;
  if (/^(Electric|Grassy|Misty|Psychic) Seed/.test(item)) item = "Leftovers";
  const paradox = /Protosynthesis|Quark/.test(ability);
  const pair = /^(Plus|Minus)$/;
  const early = gen.num !== CHAMPIONS && gen.num <= 4;
  const paired = alliesOf(set).some((ally) => pair.test(ally) && !(early && ally === ability));
  const named = set.species === "Aegislash" ? "Aegislash-Shield" : set.species || "Mew";
  const species = lookUp(gen.species, named).name;

  /** @type {Json} */
  const overrides = {};
  if (set.types) overrides.types = set.types;
  if (set.base_stats) overrides.baseStats = set.base_stats;
  if (set.weight_hg) overrides.weightkg = set.weight_hg / 10;
  const pokemon = new calc.Pokemon(gen, species, {
    level: set.level,
    nature: set.nature && lookUp(gen.natures, set.nature).name,
    ...training(gen, set),
    boosts: set.boosts,
    overrides,
    ability: ability || "none",
    abilityOn: pair.test(ability) ? paired : set.ability_active,
    item,
    status: STATUSES[set.status],
    teraType: set.tera,
    isDynamaxed: set.dynamax && (set.gigantamax ? "gmax" : true),
    dynamaxLevel: set.dynamax_level,
    alliesFainted: set.fainted_allies,
    curHP: set.hp,
    gender: set.gender && set.gender[0].toUpperCase(),
    boostedStat: paradox ? "auto" : undefined,
  });
  if (paradox && set.ability_active) pokemon.boostedStat = set.best_stat ?? bestStat(pokemon, set);
  return set.stats ? withStats(pokemon, set) : pokemon;
}

/**
 * @param {Generation} gen
 * @param {Json} used
 * @param {calc.Pokemon} attacker
 */
function toMove(gen, used, attacker) {
  const data = lookUp(gen.moves, used.name || "Pound");
  /** @type {string} */
  let name = data.name;
  /** @type {Json} */
  const overrides = used.name ? {} : { flags: { contact: 0 } };
  if (used.type) overrides.type = used.type;
  if (used.category) {
    overrides.category = used.category === "physical" ? "Physical" : "Special";
  }
  if (name === "Hidden Power") {
    const { type, power } = calc.Stats.getHiddenPower(gen, attacker.ivs);
    name += ` ${type}`;
    overrides.basePower = power;
  }
  if (used.power) overrides.basePower = used.power;
  if (used.doubled && name !== "Pursuit") overrides.basePower = 2 * data.basePower;
  // Under their own names, the calculator would guess the turn order.
  if (/Payback|Bolt Beak|Fishious Rend/.test(name)) overrides.name = "Pound";
  if (used.single_target) overrides.target = "normal";
  const hits = used.hits || (Array.isArray(data.multihit) ? 5 : undefined);
  const giant = attacker.isDynamaxed === "gmax" && gen.species.get(calc.toID(attacker.name));
  // The published types lack `overrideMove`.
  /** @type {Json} */
  const options = {
    isCrit: used.crit,
    hits,
    timesUsedWithMetronome: used.streak,
    useZ: used.z_move,
    useMax: attacker.isDynamaxed,
    overrideMove: giant ? giant.canGigantamax : undefined,
    isStellarFirstUse: attacker.teraType === "Stellar" && !used.stellar_spent,
    ability: attacker.ability,
    item: attacker.item,
    overrides,
  };
  return new calc.Move(gen, name, options);
}

/**
 * @param {Json} request
 * @param {boolean} switching Whether the defender is leaving, for Pursuit.
 */
function toField({ field = {}, attacker, defender }, switching) {
  const [own, foes] = [alliesOf(attacker), alliesOf(defender)];
  const allies = [...own, ...foes];
  return new calc.Field({
    gameType: field.doubles ? "Doubles" : "Singles",
    weather: WEATHERS[field.weather],
    terrain: TERRAINS[field.terrain],
    isGravity: field.gravity,
    isMagicRoom: field.magic_room,
    isWonderRoom: field.wonder_room,
    isAuraBreak: allies.includes("Aura Break"),
    isDarkAura: allies.includes("Dark Aura"),
    isFairyAura: allies.includes("Fairy Aura"),
    isBeadsOfRuin: allies.includes("Beads of Ruin"),
    isSwordOfRuin: allies.includes("Sword of Ruin"),
    isTabletsOfRuin: allies.includes("Tablets of Ruin"),
    isVesselOfRuin: allies.includes("Vessel of Ruin"),
    attackerSide: {
      isTailwind: attacker.tailwind,
      isPowerTrick: attacker.power_trick,
      isSteelySpirit: own.includes("Steely Spirit"),
      isHelpingHand: field.helping_hand,
      isCharge: field.charge,
      isFlowerGift: own.includes("Flower Gift"),
      isBattery: own.includes("Battery"),
      isPowerSpot: own.includes("Power Spot"),
    },
    defenderSide: {
      isTailwind: defender.tailwind,
      isPowerTrick: defender.power_trick,
      isProtected: defender.protected,
      isForesight: defender.foresight,
      isReflect: field.reflect,
      isLightScreen: field.light_screen,
      isAuroraVeil: field.aurora_veil,
      isFlowerGift: foes.includes("Flower Gift"),
      isFriendGuard: foes.includes("Friend Guard"),
      isSwitching: switching ? "out" : undefined,
    },
  });
}

/**
 * @param {Json} given A request under the rules `gen1` to `gen9`, or `champions`.
 * @returns {Parameters<typeof calc.calculate>}
 */
export function build(given) {
  const request = ordinary(given);
  const number = request.rules === "champions" ? CHAMPIONS : Number(request.rules[3]);
  const gen = calc.Generations.get(/** @type {Generation["num"]} */ (number));
  // From gen 5 nothing that it holds or has changes a hit in confusion.
  const bare =
    request.self_hit && gen.num > 4 ? { item: undefined, ability: undefined, status: undefined } : {};
  const both = { ...bare, wonder_room: request.field?.wonder_room };
  const attacker = toPokemon(gen, { ...request.attacker, ...both });
  const defender = toPokemon(gen, { ...request.defender, ...both });
  const used = typeof request.move === "string" ? { name: request.move } : request.move;
  const move = toMove(gen, used, attacker);
  return [gen, attacker, defender, move, toField(request, used.doubled && move.named("Pursuit"))];
}
