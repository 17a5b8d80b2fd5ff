// Writes the battle tables of the crate's data/ folder, from Pokémon Showdown and coverage.js.

import { Dex } from "@pkmn/sim";
import { toID } from "@smogon/calc";
import * as coverage from "./coverage.js";
import { exportMoves, exportPowerMoves } from "./moves.js";
import { Aliases } from "./node_modules/@pkmn/sim/build/esm/data/aliases.mjs";
import { exportItemForms, exportSpecies } from "./species.js";
import { exists, list, table, write } from "./table.js";

/** @typedef {import("./table.js").GenDex} GenDex */
/** @typedef {ReturnType<GenDex["items"]["get"]>} Item */

const TYPES = [
  "Normal", "Fire", "Water", "Electric", "Grass", "Ice", "Fighting", "Poison", "Ground", "Flying",
  "Psychic", "Bug", "Rock", "Ghost", "Dragon", "Dark", "Steel", "Fairy",
];
/** @type {Record<string, string>} */
const KIND_OWNERS = { plate: "Arceus", drive: "Genesect", memory: "Silvally" };
/** Spellings of the old games and of PKHeX that Showdown's aliases lack. */
const MORE_ALIASES = {
  prettywing: "Pretty Feather",
  smellingsalt: "Smelling Salts",
  zygarde10c: "Zygarde-10%",
  zygarde50c: "Zygarde",
};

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
    list([
      item.isBerry && "berry",
    ]),
  ];
}

/**
 * @param {Item} item
 * @param {GenDex} dex
 */
function isHeld(item, dex) {
  const missedGen3 = dex.gen > 2 && item.gen === 2 && Dex.forGen(3).items.get(item.id).isNonstandard;
  const cameBack = item.isPokeball || item.name === "Berry Juice";
  return dex.gen >= 2 && (!missedGen3 || cameBack) && !/^TR\d/.test(item.name);
}

/** @param {GenDex} dex */
function abilitiesOf(dex) {
  const listed = dex.abilities.all().filter((ability) => ability.num > 0 && exists(ability, dex));
  // Only the calculator has this one.
  const auraGuard = { name: "Aura Guard", flags: /** @type {const} */ ({ breakable: 1 }) };
  /** @type {Pick<(typeof listed)[number], "name" | "flags">[]} */
  const abilities = dex.gen === 9 ? [...listed, auraGuard] : listed;
  return dex.gen >= 3 ? abilities : [];
}

/** @param {GenDex} dex */
function typesOf({ gen }) {
  return TYPES.slice(0, gen < 2 ? 15 : gen < 6 ? 17 : 18);
}

/**
 * The aliases of each table's names, but for those that are a name of that table themselves.
 * @param {Record<string, Set<string>>} tables
 */
function exportAliases(tables) {
  const aliases = Object.entries({ ...Aliases, ...MORE_ALIASES }).sort(([a], [b]) => (a < b ? -1 : 1));
  /** @param {string} name */
  const key = (name) => toID(name.normalize("NFD"));
  const rows = Object.entries(tables).flatMap(([file, names]) => {
    const byKey = new Map([...names].map((name) => [key(name), name]));
    const own = aliases.filter(([alias, name]) => !byKey.has(key(alias)) && byKey.has(key(name)));
    return own.map(([alias, name]) => [file, alias, byKey.get(key(name))]);
  });
  write("aliases", "table alias name", rows);
}

const abilities = table({ file: "abilities", columns: "flags", numbered: true }, abilitiesOf, ({ flags }) => [
  list([
    flags.breakable && "breakable",
    flags.cantsuppress && "fixed",
    flags.failskillswap && "no_swap",
    flags.notrace && "no_trace",
  ]),
]);

const items = table(
  { file: "items", columns: "kind type locked_to fling gift_type gift_power flags", numbered: true },
  (dex) => dex.items.all().filter((item) => exists(item, dex) && isHeld(item, dex)),
  itemRow,
);

table(
  { file: "types", columns: "double half immune" },
  (dex) => typesOf(dex).map((name) => ({ name })),
  // Showdown's codes for a weakness, a resistance and an immunity.
  ({ name }, dex) =>
    [1, 2, 3].map((code) =>
      list(typesOf(dex).filter((defending) => dex.types.get(defending).damageTaken[name] === code)),
    ),
);

exportAliases({ abilities, items, moves: exportMoves(), species: exportSpecies() });
exportItemForms();
exportPowerMoves();
