// Compares Oddsmith's damage rolls with @smogon/calc's on random requests.
//
//     node agreement/main.js ODDSMITH [COUNT] [SEED]
//
// Each request on which they differ is cut down to what causes the difference. The simulator then
// plays it, as a referee. The exit status is 0 only if it sides with Oddsmith, or `known.js` has a
// reason, every time.

import { spawnSync } from "node:child_process";
import process from "node:process";
import calc from "@smogon/calc";
import { build } from "../with_calc.js";
import { KNOWN } from "./known.js";
import { drawRequests } from "./requests.js";
import { play } from "./with_sim.js";

/** @typedef {Record<string, any>} Json */
/** @typedef {number[][]} Hits The rolls of each hit. */

const [binary, count = "30000", seed = "1"] = process.argv.slice(2);
const NUMBERS = /^(species|hits|level|evs|stat_points)$/;
const NAMES = /^(name|ability|ally_abilities|item|weather|terrain|tera)$/;
const PARTS = ["attacker", "defender", "field", "move"];
/** What stands in for a species or a move that turns out not to matter. */
const PLAIN = { species: "Clefable", name: "Body Slam" };

/**
 * Oddsmith's rolls for each request, or undefined where it refuses.
 * @param {Json[]} requests
 * @returns {(Hits | undefined)[]}
 */
function ours(requests) {
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  const { stdout, error } = spawnSync(binary, ["batch"], { input, encoding: "utf8", maxBuffer: 2 ** 30 });
  if (error) throw error;
  const replies = stdout.split("\n").filter(Boolean).map((line) => JSON.parse(line));
  return replies.map((reply) => (reply.error ? undefined : (reply.hit_rolls ?? [reply.rolls])));
}

/**
 * @param {Json} request
 * @returns {Hits}
 */
function calculators(request) {
  const objects = build(request);
  const { damage } = calc.calculate(...objects);
  if (typeof damage === "number") return [[damage]];
  if (damage.length > 2 && typeof damage[0] === "number") return [/** @type {number[]} */ (damage)];
  return damage.map((hit) => [hit].flat());
}

/**
 * Hits as text. A use that does nothing is the same, however many hits it has.
 * @param {Hits} hits
 */
function written(hits) {
  return hits.flat().some(Boolean) ? hits.map((rolls) => [...new Set(rolls)].join()).join(" | ") : "0";
}

/** @param {Hits} hits */
function extremes(hits) {
  return hits.map((rolls) => [rolls[0], rolls[rolls.length - 1]]);
}

/** @param {Json} request */
function simulators(request) {
  const [lowest, highest] = [play(request, false), play(request, true)];
  return lowest.map((damage, hit) => [damage, highest[hit]]);
}

/**
 * Which of the requests Oddsmith answers, and otherwise than the calculator.
 * @param {Json[]} requests
 */
function differing(requests) {
  return ours(requests).map((hits, at) => hits && written(hits) !== written(calculators(requests[at])));
}

/**
 * The simulator has allies only in a double battle.
 * @param {Json} request
 */
function isPlayable({ attacker, defender, field }) {
  return field.doubles || !(attacker.ally_abilities || defender.ally_abilities);
}

/**
 * Takes from each request, one at a time, every field that the difference does not need.
 * @param {Json[]} requests
 */
function cutDown(requests) {
  const small = [...requests];
  for (const part of [...PARTS, ...PARTS]) {
    for (const key of new Set(small.flatMap((request) => Object.keys(request[part])))) {
      const plain = Reflect.get(PLAIN, key);
      const places = [...small.keys()].filter((at) => ![undefined, plain].includes(small[at][part][key]));
      const trials = places.map((at) => ({ ...small[at], [part]: { ...small[at][part], [key]: plain } }));
      differing(trials).forEach((differs, at) => {
        if (differs && isPlayable(trials[at])) small[places[at]] = JSON.parse(JSON.stringify(trials[at]));
      });
    }
  }
  return small;
}

/**
 * The effects that are left in a request, as a label.
 * @param {Json} request
 */
function cause({ attacker, defender, field, move }) {
  const fields = [attacker, defender, field, move].flatMap(Object.entries);
  const effects = fields.filter(([key, value]) => !NUMBERS.test(key) && value !== PLAIN.name);
  const names = effects.map(([key, value]) => (NAMES.test(key) ? `${value}` : key));
  return [...new Set(names)].sort().join(" + ");
}

/**
 * @param {string} heading
 * @param {string[]} labels
 */
function tally(heading, labels) {
  const counts = new Map();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  const lines = [...counts].sort((a, b) => b[1] - a[1]).map(([label, n]) => `${String(n).padStart(7)}  ${label}\n`);
  process.stdout.write(`\n${heading}: ${labels.length}\n${lines.join("")}`);
}

const requests = drawRequests(Number(count), Number(seed));
const verdicts = differing(requests);
const small = cutDown(requests.filter((_, at) => verdicts[at]));

/** @type {Record<"upheld" | "known" | "unexplained", string[]>} */
const found = { upheld: [], known: [], unexplained: [] };
ours(small).forEach((hits = [], at) => {
  const request = small[at];
  const [own, theirs, referee] = [extremes(hits), extremes(calculators(request)), simulators(request)];
  const known = KNOWN.find(({ fits }) => fits(request, own, referee));
  if (written(own) === written(referee)) found.upheld.push(cause(request));
  else if (known) found.known.push(known.reason);
  else {
    const [a, b, c] = [own, theirs, referee].map(written);
    found.unexplained.push(`${JSON.stringify(request)} Oddsmith ${a}; calculator ${b}; simulator ${c}`);
  }
});

const answered = verdicts.filter((verdict) => verdict !== undefined).length;
process.stdout.write(`${answered} of ${count} requests are answered; ${answered - small.length} agree in every roll.\n`);
tally("The simulator sides with Oddsmith", found.upheld);
tally("Known reasons", found.known);
tally("Unexplained", found.unexplained);
process.exitCode = found.unexplained.length > 0 ? 1 : 0;
