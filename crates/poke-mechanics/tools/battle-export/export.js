// Writes species.tsv, moves.tsv, abilities.tsv, items.tsv and types.tsv into
// crates/poke-mechanics/data, from Pokémon Showdown's data and coverage.js.

import { writeFileSync } from "node:fs";
import { URL } from "node:url";
import { Dex } from "@pkmn/sim";
import * as coverage from "./coverage.js";

/** @typedef {ReturnType<typeof Dex.forGen>} GenDex */
/** @typedef {ReturnType<GenDex["moves"]["get"]>} Move */
/** @typedef {ReturnType<GenDex["items"]["get"]>} Item */

const STATS = /** @type {const} */ (["hp", "atk", "def", "spa", "spd", "spe"]);
const MOVE_TRAITS = /** @type {const} */ ([
  "contact", "punch", "bite", "pulse", "sound", "bullet", "slicing", "wind",
]);
const TYPES = [
  "Normal", "Fire", "Water", "Electric", "Grass", "Ice", "Fighting", "Poison", "Ground", "Flying",
  "Psychic", "Bug", "Rock", "Ghost", "Dragon", "Dark", "Steel", "Fairy",
];
const SPECIAL_TYPES = ["Fire", "Water", "Grass", "Electric", "Ice", "Psychic", "Dark", "Dragon"];
/** @type {Record<string, string>} */
const WORDS = { M: "male", F: "female", N: "none", allAdjacentFoes: "foes", allAdjacent: "all" };
/** @type {Record<string, string>} */
const KIND_OWNERS = { plate: "Arceus", drive: "Genesect", memory: "Silvally" };

/**
 * Writes one row for each name and run of generations in which nothing about it changes.
 * @template {{name: string}} Entry
 * @param {string} file
 * @param {string} columns
 * @param {(dex: GenDex) => Entry[]} entries
 * @param {(entry: Entry, dex: GenDex) => unknown[]} row
 */
function table(file, columns, entries, row) {
  /** @type {Map<string, {from: number, to: number, cells: string}[]>} */
  const names = new Map();
  for (let gen = 1; gen <= 9; gen++) {
    const dex = Dex.forGen(gen);
    for (const entry of entries(dex)) {
      const cells = row(entry, dex).join("\t");
      const runs = names.get(entry.name) ?? [];
      const last = runs.at(-1);
      if (last?.cells === cells && last.to === gen - 1) last.to = gen;
      else runs.push({ from: gen, to: gen, cells });
      names.set(entry.name, runs);
    }
  }
  const lines = [...names]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([name, runs]) => runs.map((run) => [name, run.from, run.to, run.cells].join("\t")));
  const text = [`name from to ${columns}`.replaceAll(" ", "\t"), ...lines, ""].join("\n");
  const path = new URL(`../../data/${file}.tsv`, import.meta.url);
  writeFileSync(path, text.normalize("NFC"));
}

/**
 * Whether it was in a main game by this generation. What a later game dropped still counts.
 * @param {{gen: number, isNonstandard: string | null}} entry
 * @param {GenDex} dex
 */
function exists({ gen, isNonstandard }, dex) {
  return gen > 0 && gen <= dex.gen && ["Past", "Unobtainable"].includes(isNonstandard ?? "Past");
}

/**
 * A cell of the words that are there.
 * @param {unknown[]} words
 */
function list(words) {
  return [...new Set(words.filter(Boolean))].join(",") || "-";
}

/**
 * @param {Move} move
 * @param {GenDex} dex
 */
function moveRow(move, { gen }) {
  if (move.category === "Status") return [move.type, "status", 0, "-", 0, 0, 1, "-", 0, "-"];
  const { name } = move;
  const [attack, defense] = /** @type {["atk", "def"] | ["spa", "spd"]} */ (
    move.category === "Physical" ? ["atk", "def"] : ["spa", "spd"]
  );
  const byType = SPECIAL_TYPES.includes(move.type) ? "special" : "physical";
  const computed = move.damage || "damageCallback" in move || name === "Hidden Power";
  const hiddenPower = name.startsWith("Hidden Power ") && (gen < 6 ? 70 : 60);
  const ownStages = move.self?.boosts?.[attack] || move.selfBoost?.boosts?.[attack] || 0;

  // These once had damage rules of their own.
  const outdated =
    (gen <= 4 && ["Future Sight", "Doom Desire", "Spit Up"].includes(name)) ||
    (gen === 2 && ["Present", "Triple Kick"].includes(name));
  const changesNextUse =
    (gen === 1 && ["Wrap", "Bind", "Clamp", "Fire Spin"].includes(name)) ||
    move.secondaries?.some(
      (effect) => effect.chance === 100 && (effect.boosts?.[defense] || effect.self?.boosts?.[attack]),
    );
  const sheerForce = Reflect.get(move, "hasSheerForce") || Reflect.get(move, "hasSheerForceBoost");
  return [
    move.type,
    gen < 4 ? byType : move.category.toLowerCase(),
    hiddenPower || (computed ? 0 : move.basePower),
    move.accuracy === true ? "-" : move.accuracy,
    move.priority,
    Math.max(0, (move.critRatio || 1) - 1),
    [move.multihit || 1].flat().join("-"),
    (gen >= 3 && WORDS[move.target]) || "-",
    move.self?.chance ? 0 : Math.max(0, -ownStages),
    list([
      ...MOVE_TRAITS.filter((trait) => move.flags[trait]),
      (move.recoil || move.hasCrashDamage) && name !== "Struggle" && "recoil",
      (move.secondaries?.length || sheerForce) && "secondary",
      move.willCrit && "always_crit",
      move.ignoreDefensive && "ignores_stages",
      move.ignoreAbility && "ignores_ability",
      move.overrideDefensiveStat === "def" && "hits_def",
      move.multiaccuracy && "multi_accuracy",
      outdated && "refused",
      changesNextUse && "once",
      ...coverage.moveFlags(name),
    ]),
  ];
}

/**
 * The family of an item that has one member for each type, and its type.
 * @param {Item} item
 * @param {number} gen
 */
function itemKind(item, gen) {
  const { name } = item;
  // Gen 2 boosts Dragon moves with the wrong item.
  const mixedUp = gen === 2 && name.startsWith("Dragon ");
  const boosted = mixedUp ? name === "Dragon Scale" && "Dragon" : coverage.boostedTypes(name)[0];
  if (boosted) return ["boost", boosted];
  if (item.onPlate && !item.zMove) return ["plate", item.onPlate];
  if (item.isGem) return ["gem", name.split(" ")[0]];
  if (item.onDrive) return ["drive", item.onDrive];
  if (item.onMemory) return ["memory", item.onMemory];
  if (item.naturalGift && coverage.RESIST_BERRIES.includes(name)) {
    return ["resist", item.naturalGift.type];
  }
  return ["-", "-"];
}

/**
 * @param {Item} item
 * @param {GenDex} dex
 */
function itemRow(item, dex) {
  const { name } = item;
  const [kind, type] = itemKind(item, dex.gen);
  const mega = item.megaStone && dex.species.get(Object.values(item.megaStone)[0]).baseSpecies;
  const giratina = name === "Griseous Orb" && dex.gen < 9 && "Giratina";
  const owner = mega || coverage.owners(name)[0] || KIND_OWNERS[kind] || giratina || "-";
  const gift = dex.gen >= 4 ? item.naturalGift : undefined;
  return [
    kind,
    type,
    item.zMove ? "*" : owner,
    (dex.gen >= 4 && item.fling?.basePower) || 0,
    gift?.type ?? "-",
    gift?.basePower ?? 0,
    list([...coverage.itemFlags(name), dex.gen === 3 && name === "Sitrus Berry" && "reactive"]),
  ];
}

/**
 * @param {Item} item
 * @param {GenDex} dex
 */
function isHeld(item, dex) {
  const leftInGen2 = dex.gen > 2 && item.gen === 2 && Dex.forGen(3).items.get(item.id).isNonstandard;
  return dex.gen >= 2 && !leftInGen2 && !item.isPokeball && !/^TR\d/.test(item.name);
}

/** @param {GenDex} dex */
function typesOf({ gen }) {
  return TYPES.slice(0, gen < 2 ? 15 : gen < 6 ? 17 : 18);
}

table(
  "species",
  "base types hp atk def spa spd spe weight_hg gender evolves",
  (dex) =>
    dex.species.all().filter((s) => s.num > 0 && exists(s, dex) && !/Gmax|Starter|Totem/.test(s.forme)),
  (species) => [
    species.baseSpecies,
    species.types,
    ...STATS.map((stat) => species.baseStats[stat]),
    species.weighthg,
    WORDS[species.gender] ?? "-",
    Number(species.nfe),
  ],
);

table(
  "moves",
  "type category power accuracy priority crit_stage hits spread self_drop flags",
  (dex) =>
    dex.moves
      .all()
      .filter((move) => move.num > 0 && exists(move, dex) && !move.isZ && !move.isMax)
      .filter((move) => dex.gen >= 2 || !move.name.startsWith("Hidden")),
  moveRow,
);

table(
  "abilities",
  "flags",
  (dex) => dex.abilities.all().filter((ability) => dex.gen >= 3 && ability.num > 0 && exists(ability, dex)),
  ({ name }, { gen }) => {
    const breakable = gen < 8 && name.endsWith(" Aura");
    return [list(coverage.abilityFlags(name).filter((flag) => !(breakable && flag === "unbreakable")))];
  },
);

table(
  "items",
  "kind type locked_to fling gift_type gift_power flags",
  (dex) => dex.items.all().filter((item) => exists(item, dex) && isHeld(item, dex)),
  itemRow,
);

table(
  "types",
  "double half immune",
  (dex) => typesOf(dex).map((name) => ({ name })),
  // Showdown's codes for a weakness, a resistance and an immunity.
  ({ name }, dex) =>
    [1, 2, 3].map((code) =>
      list(typesOf(dex).filter((defending) => dex.types.get(defending).damageTaken[name] === code)),
    ),
);
