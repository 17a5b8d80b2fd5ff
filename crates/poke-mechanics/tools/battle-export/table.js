// Showdown's data for each ruleset, and the writing of a table.

import { readFileSync, writeFileSync } from "node:fs";
import { URL } from "node:url";
import { Dex } from "@pkmn/sim";
import { Generations } from "@smogon/calc";

/** @typedef {ReturnType<typeof Dex.forGen>} GenDex */

/** In the `from` and `to` columns, Champions stands after gen 9. */
export const CHAMPIONS = 10;

/** The calculator's data for Champions, which are newer than the simulator's. */
export const roster = Generations.get(0);

/** @param {string} file */
function path(file) {
  return new URL(`../../data/${file}.tsv`, import.meta.url);
}

/**
 * @param {string} file
 * @param {string} columns
 * @param {unknown[][]} rows
 */
export function write(file, columns, rows) {
  const lines = [columns.split(" "), ...rows].map((cells) => `${cells.join("\t")}\n`);
  writeFileSync(path(file), lines.join("").normalize("NFC"));
}

/**
 * Writes one row for each name and run of generations in which nothing about it changes. Names are
 * sorted, unless the table is `numbered`: there a name's place is its number in a public enum, so
 * it keeps that place, and new names go last.
 * @template {{name: string}} Entry
 * @param {{file: string, columns: string, numbered?: boolean}} layout
 * @param {(dex: GenDex) => Entry[]} entries
 * @param {(entry: Entry, dex: GenDex, champions: boolean) => unknown[]} row
 * @returns {Set<string>} the names
 */
export function table({ file, columns, numbered }, entries, row) {
  /** @type {Map<string, {from: number, to: number, cells: string}[]>} */
  const names = new Map();
  for (let gen = 1; gen <= CHAMPIONS; gen++) {
    const dex = Dex.forGen(Math.min(gen, 9));
    for (const entry of entries(dex)) {
      const cells = row(entry, dex, gen === CHAMPIONS).join("\t");
      const runs = names.get(entry.name) ?? [];
      const last = runs.at(-1);
      if (last?.cells === cells && last.to === gen - 1) last.to = gen;
      else runs.push({ from: gen, to: gen, cells });
      names.set(entry.name, runs);
    }
  }
  const placed = numbered ? readFileSync(path(file), "utf8").trim().split("\n").slice(1) : [];
  const order = new Set([...placed.map((line) => line.split("\t")[0]), ...[...names.keys()].sort()]);
  const rows = [...order].flatMap((name) => {
    const runs = names.get(name);
    if (!runs) throw new Error(`${name} was in ${file}.tsv, and must stay`);
    return runs.map((run) => [name, run.from, run.to, run.cells]);
  });
  write(file, `name from to ${columns}`, rows);
  return order;
}

/**
 * Whether it was in a main game by this generation, or in Legends: Z-A. What a later
 * game dropped still counts.
 * @param {{gen: number, isNonstandard: string | null}} entry
 * @param {GenDex} dex
 */
export function exists({ gen, isNonstandard }, dex) {
  const fromZA = dex.gen === 9 && isNonstandard === "Future";
  return gen > 0 && gen <= dex.gen && (fromZA || ["Past", "Unobtainable"].includes(isNonstandard ?? "Past"));
}

/**
 * A cell of the words that are there.
 * @param {unknown[]} words
 */
export function list(words) {
  return [...new Set(words.filter(Boolean))].join(",") || "-";
}
