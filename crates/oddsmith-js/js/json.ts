// JSON that loses nothing silently, as `JSON.stringify` and `JSON.parse` alone would.

import { OddsmithError } from "./error.js";

/** Writes a request's fields. */
export function write(fields: unknown): string {
  try {
    const text = JSON.stringify(fields);
    // NaN becomes `null` and a Map `{}`, both of which would mean "left out".
    if (!text.includes("null") && !text.includes("{}")) return text;
  } catch {
    // It may only be a bigint, which the careful way can write.
  }
  try {
    return JSON.stringify(fields, carefully) ?? "null";
  } catch (cause) {
    const message = `the request cannot be written as JSON: ${(cause as Error).message}`;
    throw new OddsmithError({ kind: "syntax", message });
  }
}

function carefully(key: string, value: unknown): unknown {
  if (typeof value === "bigint") return key === "seed" ? String(value) : exactly(key, value);
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`\`${key}\` is ${value}`);
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  if (value instanceof Promise) throw new Error(`\`${key}\` is a promise; await it`);
  return value;
}

function exactly(key: string, value: bigint): number {
  if (!Number.isSafeInteger(Number(value))) throw new Error(`\`${key}\` is beyond 2^53`);
  return Number(value);
}

const LONG_INTEGER = /[:,[]-?\d{16}/;

/** Reads a reply, and throws the error that it reports, if any. */
export function read<Reply>(text: string): Reply {
  const reply = LONG_INTEGER.test(text) ? JSON.parse(text, (_, v) => safe(v)) : JSON.parse(text);
  if (reply.error) throw new OddsmithError(reply.error);
  return reply;
}

/** Refuses an integer that a number cannot hold exactly. */
export function safe<Value>(value: Value): Value {
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
    const message = "the reply has an integer beyond 2^53; `answer` gives its exact digits";
    throw new OddsmithError({ kind: "limit", message });
  }
  return value;
}
