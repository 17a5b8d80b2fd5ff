// Draws random requests for the op `damage`, in which the rarer effects often meet.

import { readFileSync } from "node:fs";
import { URL } from "node:url";
import calc from "@smogon/calc";
import { PRNG } from "@pkmn/sim";

/** @typedef {Record<string, any>} Json */

const RULES = [
  "gen2", "gen3", "gen4", "gen5", "gen6", "gen6", "gen7", "gen7", "gen7", "gen8", "gen8", "gen8",
  "gen9", "gen9", "gen9", "gen9", "gen9", "gen9", "champions", "champions",
];
const STAGED = ["atk", "def", "spa", "spd", "spe"];
const TERA_TYPES = ["Stellar", "Stellar", "Stellar", "Fire", "Water", "Flying", "Ghost", "Normal"];
const ALLIES = [
  "Battery", "Power Spot", "Steely Spirit", "Friend Guard", "Fairy Aura", "Dark Aura", "Aura Break",
  "Sword of Ruin", "Vessel of Ruin", "Plus", "Cloud Nine", "Armor Tail", "Neutralizing Gas",
];
/** The abilities and items that are drawn most, and the species that some of them need. */
const FAVOURED = {
  abilities: [
    "Parental Bond", "Parental Bond", "Mold Breaker", "Neutralizing Gas", "Stamina", "Weak Armor",
    "Mummy", "Wandering Spirit", "Tera Shell", "Unseen Fist", "Piercing Drill", "Mega Sol", "Ripen",
  ],
  items: ["Ability Shield", "Utility Umbrella", "Ring Target", "Float Stone", "Life Orb", "Choice Band"],
  /** @type {Record<string, string | undefined>} */
  species: {
    "Disguise": "Mimikyu", "Ice Face": "Eiscue", "Stance Change": "Aegislash", "Forecast": "Castform",
    "Battle Bond": "Greninja-Ash", "Tera Shell": "Terapagos-Terastal",
  },
};
/** These need an input that the peers lack: damage taken, a party, luck, or the order of the turn. */
const UNDRAWN_MOVES = new Set([
  "Counter", "Mirror Coat", "Bide", "Metal Burst", "Comeuppance", "Beat Up", "Magnitude", "Present",
  "Spit Up", "Trump Card", "Psywave", "Future Sight", "Doom Desire", "Sky Drop", "Fickle Beam",
  "Payback", "Bolt Beak", "Fishious Rend",
]);

/**
 * One of the crate's own tables, as a list of objects.
 * @param {string} name
 * @returns {Json[]}
 */
function table(name) {
  const file = new URL(`../../../crates/poke-mechanics/data/${name}.tsv`, import.meta.url);
  const [keys, ...rows] = readFileSync(file, "utf8").trim().split("\n").map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(keys.map((key, at) => [key, row[at]])));
}

/**
 * The names that both Oddsmith and the calculator have under some rules.
 * @param {string} rules
 */
function namesOf(rules) {
  const champions = rules === "champions";
  const number = champions ? 9 : Number(rules[3]);
  const gen = calc.Generations.get(/** @type {any} */ (champions ? 0 : number));
  /**
   * @param {string} file
   * @param {{get(id: any): unknown}} theirs
   */
  const shared = (file, theirs) =>
    table(file).filter((row) => row.from <= number && number <= row.to && theirs.get(calc.toID(row.name)));
  const acting = new Set(table("classes").filter((row) => /hit|order/.test(row.acts)).map((row) => row.name));
  const moves = shared("moves", gen.moves).filter(
    ({ name, category }) => (category !== "status" || /Nature Power|Pain Split/.test(name)) && !UNDRAWN_MOVES.has(name),
  );
  /** @param {Json[]} rows */
  const names = (rows) => rows.map((row) => /** @type {string} */ (row.name));
  return {
    number,
    champions,
    species: names(shared("species", gen.species)),
    giants: [...gen.species]
      .filter((species) => species.canGigantamax && gen.moves.get(calc.toID(species.canGigantamax)))
      .map((species) => species.name),
    // The calculator guesses whether Analytic moves last.
    abilities: names(shared("abilities", gen.abilities)).filter((name) => acting.has(name) && name !== "Analytic"),
    items: names(shared("items", gen.items)).filter((name) => acting.has(name)),
    moves,
    rareMoves: moves.filter((row) => row.hits !== "1" || row.category === "status" || /own_rule/.test(row.flags)),
    crystals: table("power-moves").filter((row) => row.kind === "crystal"),
  };
}

class Draw {
  /** @param {number} seed */
  constructor(seed) {
    this.random = new PRNG(`1,2,3,${seed}`);
    this.names = Object.fromEntries(RULES.map((rules) => [rules, namesOf(rules)]));
  }

  /**
   * The value with a chance of one in `count`, if it may be given at all.
   * @template T
   * @param {number} count
   * @param {T} value
   */
  oneIn(count, value, allowed = true) {
    return allowed && this.random.randomChance(1, count) ? value : undefined;
  }

  /**
   * @template T
   * @param {T[]} choices
   */
  pick(choices) {
    return choices[this.random.random(choices.length)];
  }

  /**
   * One of the names, and often one of the favoured among them.
   * @param {string[]} names
   * @param {string[]} favoured
   */
  name(names, favoured) {
    const few = favoured.filter((name) => names.includes(name));
    return this.pick(this.oneIn(4, few, few.length > 0) ?? names);
  }

  /**
   * @param {ReturnType<typeof namesOf>} names
   * @param {boolean} doubles
   * @returns {Json}
   */
  pokemon(names, doubles) {
    const { number, champions } = names;
    const ability = this.oneIn(4, "") ?? this.name(names.abilities, FAVOURED.abilities);
    const dynamax = this.oneIn(number === 8 ? 4 : 20, true, number >= 8 && !champions);
    const giant = this.oneIn(3, this.pick(names.giants), Boolean(dynamax));
    const owner = names.species.find((name) => name === FAVOURED.species[ability]);
    const trained = { [this.pick(["hp", ...STAGED])]: champions ? 32 : 252 };
    const allies = ALLIES.filter((name) => names.abilities.includes(name));
    const ally = this.oneIn(2, this.pick(allies), doubles);
    return {
      species: giant ?? owner ?? this.pick(names.species),
      level: this.oneIn(3, 50),
      [champions ? "stat_points" : "evs"]: number >= 3 ? trained : undefined,
      ability: ability || undefined,
      ability_active: this.oneIn(2, true),
      item: this.oneIn(2, this.name(names.items, FAVOURED.items)),
      boosts: this.oneIn(3, { [this.pick(STAGED)]: this.pick([-2, -1, 1, 2]) }),
      status: this.oneIn(6, this.pick(["burn", "paralysis", "poison"])),
      hp: this.oneIn(5, 30, !dynamax),
      gender: ability === "Rivalry" ? "male" : undefined,
      tera: this.oneIn(4, this.pick(TERA_TYPES), number === 9 && !champions && !dynamax),
      fainted_allies: this.oneIn(4, 2),
      ally_abilities: ally && [ally],
      power_trick: this.oneIn(25, true, number >= 4),
      tailwind: this.oneIn(15, true, number >= 4),
      dynamax,
      dynamax_level: this.oneIn(4, 3, Boolean(dynamax)),
      gigantamax: giant && true,
    };
  }

  /**
   * @param {ReturnType<typeof namesOf>} names
   * @returns {Json}
   */
  field({ number, champions }) {
    const weathers = ["sun", "rain", "sand"];
    if (number >= 3) weathers.push(number === 9 ? "snow" : "hail");
    if (number >= 6 && !champions) weathers.push(this.pick(["harsh_sun", "heavy_rain", "strong_winds"]));
    return {
      weather: this.oneIn(3, this.pick(weathers)),
      terrain: this.oneIn(4, this.pick(["electric", "grassy", "misty", "psychic"]), number >= 7),
      doubles: this.oneIn(4, true, number >= 3),
      reflect: this.oneIn(12, true),
      light_screen: this.oneIn(12, true),
      helping_hand: this.oneIn(20, true, number >= 3),
      gravity: this.oneIn(30, true, number >= 4),
      wonder_room: this.oneIn(20, true, number >= 5),
      magic_room: this.oneIn(25, true, number >= 5),
    };
  }

  /** @returns {Json} */
  request() {
    const rules = this.pick(RULES);
    const names = this.names[rules];
    const field = this.field(names);
    const attacker = this.pokemon(names, Boolean(field.doubles));
    const defender = this.pokemon(names, Boolean(field.doubles));
    defender.protected = this.oneIn(12, true);
    defender.foresight = this.oneIn(20, true);
    defender.gender = attacker.gender;

    const row = this.pick(this.oneIn(3, names.rareMoves) ?? names.moves);
    const zMove = this.oneIn(names.number === 7 ? 4 : 20, true, names.number >= 7 && !names.champions && !attacker.dynamax);
    const own = this.oneIn(6, this.pick(names.crystals), Boolean(zMove));
    if (own) attacker.item = own.crystal;
    const move = {
      name: own?.replaces ?? row.name,
      hits: row.hits === "2-5" && !own ? 3 : undefined,
      crit: this.oneIn(8, true),
      z_move: zMove,
      stellar_spent: this.oneIn(3, true, attacker.tera === "Stellar"),
    };
    return JSON.parse(JSON.stringify({ op: "damage", rules, attacker, defender, move, field }));
  }
}

/**
 * @param {number} count
 * @param {number} seed
 */
export function drawRequests(count, seed) {
  const draw = new Draw(seed);
  return Array.from({ length: count }, () => draw.request());
}
