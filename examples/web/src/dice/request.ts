import { Fault } from "../engine/notes";
import type { Notation } from "./notation";

/** The fields that every dice op takes. */
export function diceRequest(expr: string, { dialect, vars }: Notation) {
  const values = new Map<string, string>();
  for (const [index, { name, value }] of vars.entries()) {
    const key = name.trim().replace(/^@/, "");
    if (values.has(key)) throw new Fault({ field: `vars.${index}.name`, message: "Named twice." });
    if (key) values.set(key, value);
  }
  return { expr, dialect, vars: Object.fromEntries(values) };
}

/** More totals than this would keep the page itself busy. */
export const MOST_TOTALS = 20_000;
export const TOO_MANY_TOTALS = "This has too many different results to chart.";
