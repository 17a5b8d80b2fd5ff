// Writes js/generated/ from the protocol's schema. With --check, fails if it is stale instead.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

import { compile } from "json-schema-to-typescript";

/** @typedef {Record<string, any>} Schema */

const HEADER = "// Generated from the protocol's schema by `npm run generate`. Do not edit.";
const folder = new URL("../js/generated/", import.meta.url);
const schemaText = readFileSync(new URL("../../oddsmith-ops/schema.json", import.meta.url), "utf8");
/** @type {Schema} */
const { ops, definitions } = JSON.parse(schemaText, (key, schema) => widened(key, schema));

/**
 * Lets a seed be a bigint, and an editor offer a field's usual names while others stay valid.
 * @param {string} key
 * @param {Schema} schema
 */
function widened(key, schema) {
  if (key === "seed" && schema.format === "uint64") {
    return { ...schema, tsType: "number | bigint | string | null" };
  }
  if (!Array.isArray(schema?.examples) || ![schema.type].flat().includes("string")) return schema;
  const others = [schema.type].flat().map((type) => (type === "string" ? "(string & {})" : type));
  const names = schema.examples.map((name) => JSON.stringify(name));
  return { ...schema, tsType: [...names, ...others].join(" | ") };
}

/** @param {Schema} reference */
function nameOf(reference) {
  return reference.$ref.split("/").at(-1);
}

/** @param {[string, Schema]} entry */
function opFunction([op, { request, reply }]) {
  const name = op.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  const { description, required } = definitions[nameOf(request)];
  const lines = [...description.split("\n"), "@throws {OddsmithError} if the request is refused."];
  // A reserved word can name an export, but not a function.
  const [declaration, alias] =
    name === "catch" ? ["function catch_", "export { catch_ as catch };\n"] : [`export function ${name}`, ""];
  return `
/**
${lines.map((line) => ` * ${line}`.trimEnd()).join("\n")}
 */
${declaration}(
  request: types.${nameOf(request)}${required ? "" : " = {}"},
  options?: CallOptions,
): types.${nameOf(reply)} {
  return call("${op}", request, options);
}
${alias}`;
}

const types = await compile({ definitions, type: "object" }, "Root", {
  bannerComment: HEADER,
  additionalProperties: false,
  unreachableDefinitions: true,
  maxItems: -1,
  style: { printWidth: 100 },
});

const files = {
  "types.ts": types
    .replace("export interface Root {}\n", "")
    .replaceAll(/( \*\n)? \* This interface was referenced by .*\n.*\n/g, "")
    .replaceAll(/\/\*\*\n +\* (.*)\n +\*\//g, "/** $1 */"),
  "ops.ts": `${HEADER}

import { call, type CallOptions } from "../module.js";
import type * as types from "./types.js";
${Object.entries(ops).map(opFunction).join("")}`,
};

mkdirSync(folder, { recursive: true });
for (const [name, text] of Object.entries(files)) {
  const file = new URL(name, folder);
  if (!process.argv.includes("--check")) writeFileSync(file, text);
  else if (readFileSync(file, "utf8") !== text) throw new Error(`${name} is stale: npm run generate`);
}
