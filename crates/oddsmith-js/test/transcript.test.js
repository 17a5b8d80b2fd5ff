// The package beside the command. `.ci/run javascript` writes the transcript and names its folder.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import * as oddsmith from "oddsmith";

const folder = process.env.ODDSMITH_TRANSCRIPT;
const options = { skip: !folder && "ODDSMITH_TRANSCRIPT is not set" };

/** @param {string} file */
const lines = (file) => (folder ? readFileSync(join(folder, file), "utf8").split("\n").slice(0, -1) : []);
const [requests, replies] = [lines("requests.txt"), lines("replies.txt")];

/** The requests that were answered, and that JavaScript can hold, as objects with their replies. */
function* answered() {
  for (const [index, line] of requests.entries()) {
    if (/^{("id".*)?"error"|\d{16}[,\]}]/.test(replies[index]) || /"id"|\d{16}|^\s/.test(line)) continue;
    const { op, ...request } = JSON.parse(line);
    yield { op, request, reply: JSON.parse(replies[index]) };
  }
}

test("every request gets the command's bytes", options, () => {
  assert.ok(requests.length > 5000);
  requests.forEach((line, index) => assert.equal(oddsmith.answer(line), replies[index], line));
});

test("each op's function gives that op's reply", options, () => {
  /** @type {Record<string, unknown>} */
  const functions = oddsmith;
  const asked = new Map();
  for (const { op, request, reply } of answered()) {
    asked.set(op, (asked.get(op) ?? 0) + 1);
    if (asked.get(op) > 10) continue;
    const ask = functions[op.replace(/_./g, (/** @type {string} */ part) => part[1].toUpperCase())];
    assert.ok(ask instanceof Function, op);
    assert.deepEqual(ask(request), reply);
  }
  assert.ok(asked.size > 25);
});

test("built objects answer as the ops do", options, () => {
  let [hits, rolls] = [0, 0];
  for (const { op, request, reply } of answered()) {
    if (op === "damage" && request.defender) {
      const { rules, field, ko } = request;
      const attacker = new oddsmith.Pokemon(rules, request.attacker);
      const defender = new oddsmith.Pokemon(rules, request.defender);
      const move = new oddsmith.Move(rules, request.move);
      assert.deepEqual(attacker.damage(move, defender, { field, ko }), reply);
      assert.deepEqual(attacker.rolls(move, defender, new oddsmith.Field(field ?? {})), reply.rolls);
      hits += 1;
    } else if (op === "roll") {
      const { seed, faces, ...notation } = request;
      assert.deepEqual(new oddsmith.Expr(notation).roll({ seed, faces }), reply);
      rolls += 1;
    }
  }
  assert.ok(hits > 1000 && rolls > 100);
});
