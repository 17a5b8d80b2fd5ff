// Prints how many times a CPU-second @smogon/calc's calculate() runs on objects built beforehand.
// Only the rolls are timed. Refusals are skipped, and so is the GVN guide, which it lacks.
//
//     node time_calc.js CASES.jsonl

import { readFileSync } from "node:fs";
import process from "node:process";
import calc from "@smogon/calc";
import { build } from "./with_calc.js";

const WARM_UP_SECONDS = 1.5;
const RUN_SECONDS = 0.3;

const jobs = readFileSync(process.argv[2], "utf8")
  .split("\n")
  .filter(Boolean)
  .map((line) => JSON.parse(line))
  .filter(({ request, expect }) => request.op === "damage" && request.rules !== "guide" && !expect.error)
  .map(({ request }) => build(request));
if (jobs.length === 0) throw new Error("no damage requests in this file");

// Printed at the end, so that no result can be optimised away.
let sink = 0;

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** @param {number} seconds */
function rate(seconds) {
  const start = cpuSeconds();
  let count = 0;
  do {
    for (const job of jobs) {
      const { damage } = calc.calculate(...job);
      sink += typeof damage === "number" ? damage : damage.length;
    }
    count += jobs.length;
  } while (cpuSeconds() - start < seconds);
  return Math.round(count / (cpuSeconds() - start));
}

rate(WARM_UP_SECONDS);
const report = { per_cpu_second: rate(RUN_SECONDS), requests: jobs.length, node: process.version, sink };
process.stdout.write(`${JSON.stringify(report)}\n`);
