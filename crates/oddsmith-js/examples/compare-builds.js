// Two 5th-level builds side by side: damage in a round against each AC, and who wins a duel.

import console from "node:console";

import { duel, routineSweep, toNumber } from "oddsmith";

const ROUNDS = 3;

/** @type {import("oddsmith").StepFields} */
const greatsword = { modifier: 7, damage: "2d6min3+4[slashing]", count: 2, mastery: "graze" };
const fighter = { steps: [greatsword] };

/** @type {import("oddsmith").ResourceFields} */
const smite = { kind: "rider", damage: "2d8[radiant]", per_fight: 2, trigger: "best" };
const paladin = { steps: [{ modifier: 7, damage: "1d8+6[slashing]", count: 2 }], resources: [smite] };

/** @type {Record<string, Record<string, number>>} */
const table = {};
for (const [name, build] of Object.entries({ fighter, paladin })) {
  for (const { ac, total } of routineSweep({ ...build, ac_from: 13, ac_to: 19, rounds: ROUNDS }).rows) {
    (table[`AC ${ac}`] ??= {})[name] = Number((toNumber(total) / ROUNDS).toFixed(2));
  }
}
console.table(table);

// A side's `ac` and `hp` are its opponent's.
const { a_wins } = duel({ a: { ...fighter, ac: 20, hp: 44 }, b: { ...paladin, ac: 18, hp: 44 }, rounds: 20 });
console.log(`The fighter wins ${(100 * toNumber(a_wins)).toFixed(1)}% of duels.`);
