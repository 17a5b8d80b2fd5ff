// Times @smogon/calc's calculate().kochance() on objects built beforehand, for `../fight.rs`.
// Prints the seconds that each row of calls takes in its fastest round.
//
//     node time_fights.js '{"rounds":200,"seconds":0.001,"rows":[[CALL, ...], ...]}'

import process from "node:process";
import calc from "@smogon/calc";

/**
 * @typedef {{species: string, item: string | null, ability: string | null, nature: string, evs: number[], hp: number}} Described
 * @typedef {[attacker: Described, move: string, defender: Described, stealthRock: boolean]} Call
 */

const WARM_UP_SECONDS = 1;
const GEN = calc.Generations.get(9);

/** @type {{rounds: number, seconds: number, rows: Call[][]}} */
const { rounds, seconds, rows } = JSON.parse(process.argv[2]);

/** @param {Described} described */
function pokemon({ species, item, ability, nature, evs: [hp, atk, def, spa, spd, spe], hp: curHP }) {
  const evs = { hp, atk, def, spa, spd, spe };
  return new calc.Pokemon(GEN, species, { item: item ?? undefined, ability: ability ?? undefined, nature, evs, curHP });
}

/** @param {Call} call */
function build([attacker, name, defender, isSR]) {
  const [user, target] = [pokemon(attacker), pokemon(defender)];
  const [move, field] = [new calc.Move(GEN, name), new calc.Field({ defenderSide: { isSR } })];
  return () => {
    const result = calc.calculate(GEN, user, target, move, field);
    // It has no verdict for a move that does nothing.
    return result.damage === 0 ? undefined : result.kochance();
  };
}

/** @param {Call[]} row */
function time(row) {
  const calls = row.map(build);
  /** @param {number} runs */
  const round = (runs) => {
    const start = process.hrtime.bigint();
    for (let run = 0; run < runs; run++) for (const call of calls) call();
    return Number(process.hrtime.bigint() - start) / 1e9;
  };
  for (const start = process.cpuUsage(); process.cpuUsage(start).user < WARM_UP_SECONDS * 1e6; ) round(10);
  let runs = 1;
  while (round(runs) < seconds) runs *= 2;
  return Math.min(...Array.from({ length: rounds }, () => round(runs))) / runs;
}

process.stdout.write(`${JSON.stringify(rows.map(time))}\n`);
