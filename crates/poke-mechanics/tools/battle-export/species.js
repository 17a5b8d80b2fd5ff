// species.tsv and item-forms.tsv.

import { toID } from "@smogon/calc";
import { exists, list, roster, table } from "./table.js";

/** @typedef {import("./table.js").GenDex} GenDex */
/** @typedef {ReturnType<GenDex["species"]["get"]>} Species */

const STATS = /** @type {const} */ (["hp", "atk", "def", "spa", "spd", "spe"]);
/** @type {Record<string, string>} */
const GENDERS = { M: "male", F: "female", N: "none" };
/** The simulator has only a stand-in for their one ability. */
const NEWER_ABILITY = ["Absol-Mega-Z", "Garchomp-Mega-Z", "Golisopod-Mega", "Lucario-Mega-Z"];

/** @param {GenDex} dex */
function listed(dex) {
  const real = dex.species.all().filter((species) => species.num > 0 && exists(species, dex));
  return real.filter(({ forme }) => !/Gmax|Starter|Totem/.test(forme));
}

/**
 * Every form. A cosmetic one that Showdown only names has its species' data.
 * @param {GenDex} dex
 */
function forms(dex) {
  const all = new Map(listed(dex).map((species) => [species.name, species]));
  for (const species of [...all.values()].filter(({ forme }) => !forme)) {
    for (const name of species.cosmeticFormes ?? []) {
      if (!all.has(name)) all.set(name, species);
    }
  }
  return [...all].map(([name, species]) => ({ name, species }));
}

/** @param {Species} species */
function inRoster({ name, baseSpecies, isCosmeticForme }) {
  const shown = isCosmeticForme ? baseSpecies : name;
  return roster.species.get(toID(shown === "Aegislash" ? "Aegislash-Shield" : shown));
}

/**
 * The ordinary abilities, and the hidden one.
 * @param {Species} species
 * @param {number} gen
 */
function abilities({ name, id, abilities }, gen) {
  if (gen < 3) return ["-", "-"];
  if (NEWER_ABILITY.includes(name)) return [roster.species.get(toID(id))?.abilities?.[0], "-"];
  return [list([abilities[0], abilities[1]]), abilities.H || "-"];
}

/** Returns the names. */
export function exportSpecies() {
  const columns =
    "base types hp atk def spa spd spe weight_hg gender evolves abilities hidden_ability gmax_move flags";
  return table({ file: "species", columns }, forms, ({ species }, { gen }) => [
    species.baseSpecies,
    species.types,
    ...STATS.map((stat) => species.baseStats[stat]),
    species.weighthg,
    GENDERS[species.gender] ?? "-",
    Number(species.nfe),
    ...abilities(species, gen),
    species.canGigantamax ?? "-",
    list([
      species.forme.includes("Mega") && "mega",
      species.isPrimal && "primal",
      inRoster(species) && "in_roster",
    ]),
  ]);
}

/**
 * Each holder and item that give a form.
 * @param {GenDex} dex
 */
function itemForms(dex) {
  const byItem = listed(dex).filter(({ forme }) => !forme.endsWith("Tera"));
  return byItem.flatMap((form) =>
    (form.requiredItems ?? []).flatMap((name) => {
      const item = dex.items.get(name);
      const stone = Object.entries(item.megaStone ?? {}).filter(([, mega]) => mega === form.name);
      const others = [form.battleOnly ?? form.changesFrom ?? form.baseSpecies].flat();
      const holders = item.megaStone ? stone.map(([holder]) => holder) : others;
      const rows = holders.map((holder) => ({ name: `${holder} @ ${name}`, form: form.name }));
      return exists(item, dex) ? rows : [];
    }),
  );
}

export function exportItemForms() {
  table({ file: "item-forms", columns: "form" }, itemForms, ({ form }) => [form]);
}
