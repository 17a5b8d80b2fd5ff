import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { Worker } from "node:worker_threads";

import { answer, check, damage, dist, Expr, Field, Move, OddsmithError, Pokemon } from "oddsmith";
import { roll, rollTotal, simulate, toNumber, toParts } from "oddsmith";

const require = createRequire(import.meta.url);

/** The functions, as a caller without a type checker meets them. */
const unchecked = createRequire(import.meta.url)("oddsmith");

/**
 * @param {() => unknown} call
 * @param {string} kind
 */
function assertRefused(call, kind) {
  assert.throws(call, (error) => error instanceof OddsmithError && error.kind === kind);
  assert.equal(check({ dc: 11 }).p, "1/2");
}

test("require and import give one module", () => {
  assert.equal(unchecked.OddsmithError, OddsmithError);
});

test("it works in a Worker", async () => {
  const program = `const { dist } = require(${JSON.stringify(require.resolve("oddsmith"))});
    require("node:worker_threads").parentPort.postMessage(dist({ expr: "2d6" }).mean);`;
  assert.deepEqual(await once(new Worker(program, { eval: true }), "message"), ["7"]);
});

test("outside Node it asks for init, which may be tried again", () => {
  const program = `import assert from "node:assert/strict";
    import { dist, init } from "${new URL("index.js", import.meta.resolve("oddsmith"))}";
    assert.throws(() => dist({ expr: "d6" }), /await init/);
    await assert.rejects(init(new Uint8Array(8)));
    await init(await new Response(process.stdin).arrayBuffer());
    process.stdout.write(dist({ expr: "d6" }).mean);`;
  const input = readFileSync(require.resolve("oddsmith/oddsmith.wasm"));
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", program], { input });
  assert.equal(String(printed), "7/2");
});

test("an error has the protocol's kind, message and span", () => {
  const { error } = JSON.parse(answer('{"op":"dist","expr":"1[😀] + )"}'));
  assert.deepEqual(error.span, [7, 8]);
  assert.throws(() => dist({ expr: "1[😀] + )" }), { name: "OddsmithError", ...error });
  assert.throws(() => new Expr("1[😀] + )"), error);
});

test("nothing in a request is dropped silently", () => {
  assertRefused(() => unchecked.dist({ expr: "d6", dialetc: "avrae" }), "syntax");
  assertRefused(() => unchecked.dist({ expr: "d6", op: "roll" }), "syntax");
  assertRefused(() => unchecked.dist("d6"), "syntax");
  assertRefused(() => unchecked.dist(), "syntax");
  assertRefused(() => unchecked.dist({ expr: "d6" }, { budgte: 5 }), "syntax");
  assertRefused(() => check({ dc: 5, modifier: NaN }), "syntax");
  assertRefused(() => check({ dc: 5, modifier: 1.5 }), "syntax");
  assertRefused(() => new unchecked.Expr("d6").roll({ sede: 1 }), "syntax");
  assertRefused(() => new unchecked.Expr("d6").dist({ seed: 1 }), "syntax");
  assertRefused(() => new unchecked.Expr("d6").roll(5), "syntax");
  assertRefused(() => new unchecked.Pokemon("gen9", { species: "Mew", lvl: 5 }), "syntax");
  const [mew, pound] = [new Pokemon("gen9", "Mew"), new Move("gen9", "Pound")];
  assertRefused(() => mew.damage(pound, mew, JSON.parse('{"move":"Surf"}')), "syntax");
  const stats = unchecked.stats({ rules: "gen9", species: "Mew", evs: new Map([["hp", 252]]) });
  assert.equal(stats.stats.hp, 404);
});

test("integers stay exact", () => {
  const seed = 2n ** 64n - 1n;
  assert.deepEqual(roll({ expr: "9d99", seed }), roll({ expr: "9d99", seed: String(seed) }));
  assert.equal(roll({ expr: "9007199254740991" }).total, Number.MAX_SAFE_INTEGER);
  assertRefused(() => roll({ expr: "9007199254740993" }), "limit");
  assertRefused(() => new Expr("-9007199254740993").total(), "limit");
});

test("deep, huge and broken input gets the ordinary error", () => {
  /** @type {object} */
  let deep = {};
  for (let depth = 0; depth < 100_000; depth++) deep = { vars: deep };
  const cyclic = { expr: "1", vars: {} };
  cyclic.vars = cyclic;
  assertRefused(() => unchecked.dist(deep), "syntax");
  assertRefused(() => unchecked.dist(cyclic), "syntax");
  assertRefused(() => dist({ expr: "(".repeat(5000) }), "limit");
  assertRefused(() => dist({ expr: "1".repeat(50_000_000) }), "limit");
  assertRefused(() => new Expr("1".repeat(2_000_000)), "limit");
  assertRefused(() => dist({ expr: "d6 # \ud800" }), "syntax");
  assert.match(answer('{"op":"roll","expr":"d6 # \ud800"}'), /^{"error":{"kind":"syntax"/);
  assert.match(answer(`{"op":"dist","expr":${"[".repeat(500_000)}`), /^{"error":{"kind":"syntax"/);
  const deepest = `${"d(1 > 0+0*-".repeat(100)}d2${")".repeat(100)}`;
  assert.equal(dist({ expr: deepest }).mean, "1");
  assert.equal(roll({ expr: deepest }).total, 1);
  assert.deepEqual(simulate({ expr: deepest, trials: 9 }).counts, [[1, 9]]);
});

test("rollTotal reads and refuses as roll does", () => {
  assert.equal(rollTotal("-1/2"), -1);
  assert.equal(rollTotal("-1/2", "avrae"), 0);
  assert.ok(new Set(Array.from({ length: 5000 }, () => rollTotal("d1000000000"))).size > 4990);
  assertRefused(() => rollTotal("d6", "troll"), "unknown_name");
  assertRefused(() => rollTotal("d6 # \ud800"), "syntax");
  assertRefused(() => rollTotal("1".repeat(2_000_000)), "limit");
  assertRefused(() => unchecked.rollTotal(6), "syntax");
});

test("a budget holds for its call alone", () => {
  assertRefused(() => dist({ expr: "50d20" }, { budget: 100 }), "limit");
  assertRefused(() => new Expr("50d20").dist({}, { budget: 100 }), "limit");
  assertRefused(() => dist({ expr: "d6" }, { budget: NaN }), "out_of_range");
  assert.equal(dist({ expr: "50d20" }).mean, dist({ expr: "50d20" }, { budget: Infinity }).mean);
});

test("fresh rolls differ, and a call can change parsed dice", () => {
  const wide = new Expr("d1000000000");
  assert.ok(new Set([wide.total(), wide.total(), wide.roll().total, wide.roll().total]).size > 2);
  assert.equal(new Expr("d2!").roll({ explode_depth: 0, faces: [2] }).total, 2);
  assert.deepEqual(wide.simulate({ trials: 5, seed: 1 }), simulate({ ...wide.toJSON(), trials: 5, seed: 1 }));
});

test("objects outlive their slots, and memory stays bounded", () => {
  const [seven, pound, sun] = [new Expr("7"), new Move("gen9", "Ember"), new Field({ weather: "sun" })];
  const [mew, request] = [new Pokemon("gen9", "Mew"), { rules: "gen9", move: "Ember", field: { weather: "sun" } }];
  const expected = damage({ ...request, attacker: { species: "Mew" }, defender: { species: "Ditto" } });
  const churn = () => {
    for (let number = 0; number < 20_000; number++) {
      assert.equal(new Expr(`${number}+0d6`).total(), number);
      assert.deepEqual(mew.rolls(pound, new Pokemon("gen9", "Ditto"), sun), expected.rolls);
    }
    // Of the memory outside the heap, this leaves that of wasm.
    const { external, arrayBuffers } = process.memoryUsage();
    return external - arrayBuffers;
  };
  const warm = churn();
  assert.ok(churn() - warm < 500_000);
  assert.equal(seven.total(), 7);
});

test("fractions become the nearest number", () => {
  assert.deepEqual(toParts("-7"), [-7n, 1n]);
  assertRefused(() => toNumber("1/0"), "syntax");
  const huge = 10n ** 400n;
  for (const [above, below] of [[1, 3], [-22, 7], [1, 10], [2 ** 53 - 1, 977], [5, 2 ** 52 + 1]]) {
    assert.equal(toNumber(`${BigInt(above) * huge}/${BigInt(below) * huge}`), above / below);
  }
  assert.equal(toNumber(`${2n ** 53n + 1n}`), 2 ** 53);
  assert.equal(toNumber(`${2n ** 53n + 3n}`), 2 ** 53 + 4);
  assert.equal(toNumber(`3/${10n ** 320n}`), 3e-320);
  assert.equal(toNumber(`1/${huge}`), 0);
  assert.equal(toNumber(`${huge}`), Infinity);
});
