// Prints the microseconds that @smogon/calc takes for one attack, to set beside the bench `damage`.
// calculate() first clones its arguments. Neither figure counts that, since Oddsmith has no such step.
//
//     node time_calc_library.js ../damage/requests.jsonl

import { readFileSync } from "node:fs";
import process from "node:process";
import calc from "@smogon/calc";
import { build } from "./with_calc.js";

const WARM_UP_ROUNDS = 20;
const ROUNDS = 15;

const lines = readFileSync(process.argv[2], "utf8").split("\n").filter(Boolean);
const requests = lines.map((line) => JSON.parse(line).request);

for (const { prototype } of [calc.Pokemon, calc.Move, calc.Field]) {
  Object.assign(prototype, {
    clone() {
      return this;
    },
  });
}

/**
 * The median time of some work on each of the inputs, which are made afresh and untimed each round.
 * @template Input
 * @param {() => Input[]} prepare
 * @param {(input: Input) => calc.Result} work
 */
function microseconds(prepare, work) {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => {
    const inputs = prepare();
    const start = process.cpuUsage();
    const results = inputs.map(work);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / results.length;
  });
  return rounds.slice(WARM_UP_ROUNDS).sort((a, b) => a - b)[(ROUNDS - 1) / 2];
}

const report = {
  "mixed rolls": microseconds(() => requests.map(build), (objects) => calc.calculate(...objects)),
  "mixed rolls with set-up": microseconds(() => requests, (request) => calc.calculate(...build(request))),
};
process.stdout.write(`${JSON.stringify(report)}\n`);
