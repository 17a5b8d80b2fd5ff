// Times the npm package beside its peers, in CPU time, and fails if a target is missed.
// Build it first: `npm run build` in crates/oddsmith-js.

import assert from "node:assert/strict";
import console from "node:console";
import { readFileSync } from "node:fs";
import process from "node:process";
import { URL } from "node:url";
import { gzipSync } from "node:zlib";

import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import calc from "@smogon/calc";

import * as oddsmith from "../../crates/oddsmith-js/dist/node.js";
import { build } from "./with_calc.js";

const ROUNDS = 7;
const ROUND_SECONDS = 0.1;
const LARGEST_GZIPPED = 1_100_000;
const ROLLED = ["1d20", "1d20+5", "2d6+3", "4d6kh3", "2d20kh1+7", "8d6", "3d6!", "10d10>=7"];
const TRIALS = 2_000_000;

/** @param {string} path */
const file = (path) => readFileSync(new URL(path, import.meta.url));

/**
 * The CPU seconds that one call takes, over enough calls to fill a round.
 * @param {() => unknown} work
 */
function round(work) {
  for (let calls = 1; ; calls *= 4) {
    const start = process.cpuUsage();
    for (let call = 0; call < calls; call++) work();
    const { user, system } = process.cpuUsage(start);
    if (user + system >= ROUND_SECONDS * 1e6) return (user + system) / 1e6 / calls;
  }
}

/**
 * Times both sides in turn, and takes the best round of each.
 * @param {string} name
 * @param {{ours: () => unknown, peer: () => unknown, target?: number, each?: number}} row
 */
function compare(name, { ours, peer, target, each = 1 }) {
  const rounds = Array.from({ length: ROUNDS }, () => [round(ours), round(peer)]);
  const [own, other] = [0, 1].map((side) => Math.min(...rounds.map((times) => times[side])) / each);
  const isMissed = target !== undefined && other / own < target;
  const figures = [own * 1e9, other * 1e9, other / own].map((n) => n.toFixed(1).padStart(10));
  console.log(name.padEnd(34), ...figures, String(target ?? "").padStart(7), isMissed ? "missed" : "");
  if (isMissed) process.exitCode = 1;
}

/** The calculator always gets objects that were built beforehand. */
function damage() {
  const requests = String(file("../damage/requests.jsonl"))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).request)
    .filter(({ rules, defender }) => defender && /^gen\d$/.test(rules))
    .map(({ rules, attacker, defender, move, field }) => ({ rules, attacker, defender, move, field }));
  const theirs = requests.map(build);
  const built = requests.map(({ rules, attacker, defender, move, field }) => ({
    attacker: new oddsmith.Pokemon(rules, attacker),
    defender: new oddsmith.Pokemon(rules, defender),
    move: new oddsmith.Move(rules, move),
    field: field && new oddsmith.Field(field),
  }));
  const peer = () => theirs.map((objects) => calc.calculate(...objects).damage);
  const plain = () => requests.map((request) => oddsmith.damage(request).rolls);
  const once = () => built.map((b) => b.attacker.rolls(b.move, b.defender, b.field));
  assert.deepEqual(once(), plain());
  compare("damage, plain objects", { ours: plain, peer, target: 5, each: requests.length });
  compare("damage, built once", { ours: once, peer, target: 50, each: requests.length });
}

function rolls() {
  for (const expr of ROLLED) {
    const [ours, peer] = [() => oddsmith.rollTotal(expr), () => new DiceRoll(expr).total];
    compare(`parse and roll ${expr}`, { ours, peer, target: 3 });
    const shown = () => oddsmith.roll({ expr }).text;
    const output = () => new DiceRoll(expr).output;
    compare("  with every die and a text", { ours: shown, peer: output, target: 3 });
  }
}

/** @param {number} sides */
const die = (sides) => 1 + Math.floor(Math.random() * sides);

/** Each loop is written for its dice, so that the compiler can inline all of it. */
const LOOPS = {
  "1d20": () => {
    const counts = new Uint32Array(21);
    for (let trial = 0; trial < TRIALS; trial++) counts[die(20)]++;
    return counts;
  },
  "3d6": () => {
    const counts = new Uint32Array(19);
    for (let trial = 0; trial < TRIALS; trial++) counts[die(6) + die(6) + die(6)]++;
    return counts;
  },
  "4d6kh3": () => {
    const counts = new Uint32Array(19);
    for (let trial = 0; trial < TRIALS; trial++) {
      const a = die(6), b = die(6), c = die(6), d = die(6);
      counts[a + b + c + d - Math.min(a, b, c, d)]++;
    }
    return counts;
  },
};

function simulations() {
  for (const [expr, peer] of Object.entries(LOOPS)) {
    const ours = () => oddsmith.simulate({ expr, trials: TRIALS });
    compare(`simulate ${expr}, a trial`, { ours, peer, target: 7, each: TRIALS });
  }
}

console.log("".padEnd(34), ...["ours, ns", "peer, ns", "ratio"].map((s) => s.padStart(10)), " target");
damage();
rolls();
simulations();

const gzipped = gzipSync(file("../../crates/oddsmith-js/wasm/oddsmith_bg.wasm"), { level: 9 }).length;
console.log(`the module is ${gzipped} bytes gzipped, of ${LARGEST_GZIPPED} allowed`);
if (gzipped > LARGEST_GZIPPED) process.exitCode = 1;
