import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("each commented line of the README's examples has the value of its comment", () => {
  const readme = readFileSync(new URL("../README.md", import.meta.url), "utf8");
  const examples = [...readme.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
  assert.ok(examples.length >= 3);
  for (const example of examples) {
    const checks = example.replace(/^(.+); \/\/ (.+)$/gm, "assert.deepEqual($1, $2); console.log();");
    const program = `import assert from "node:assert/strict";\n${checks}`;
    const printed = execFileSync(process.execPath, ["--input-type=module"], { input: program });
    assert.equal(printed.length, example.split("; // ").length - 1, "a check was not reached");
  }
});
