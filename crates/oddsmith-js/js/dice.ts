import * as wasm from "../wasm/oddsmith.js";
import type * as types from "./generated/types.js";
import { read, safe, write } from "./json.js";
import { bounded, budgetOf, call, type CallOptions, failure, lineOf } from "./module.js";
import { Shelf, Shelved } from "./shelf.js";

const shelf = new Shelf(512, wasm.build_expr);

/** The fields that change how dice are drawn, and not which dice are meant. */
const DRAWING = new Set(["faces", "seed", "trials"]);

/**
 * The total of one fresh roll. It is several times as quick as `roll`, which shows every die.
 * @throws {OddsmithError} if the notation is at fault.
 * @example rollTotal("2d6+3")
 */
export function rollTotal(expr: string, dialect?: types.DistRequest["dialect"]): number {
  // The op says what is wrong with anything else.
  if (typeof expr !== "string" || !expr.isWellFormed() || typeof (dialect ?? "") !== "string") {
    return call<types.RollReply>("roll", { expr, dialect }).total;
  }
  const text = bounded(expr);
  let total;
  try {
    total = wasm.roll_total(text, dialect);
  } catch (thrown) {
    throw failure(thrown);
  }
  return safe(total);
}

/**
 * A dice expression that is parsed once. It needs no freeing.
 *
 * Its methods take the fields of the op of the same name. One that changes the dice, such as `mode`,
 * holds for that call, which then parses them anew.
 * @example
 * const attack = new Expr("1d20+5");
 * attack.total();
 * attack.roll({ mode: "advantage" }).text;
 */
export class Expr {
  readonly #parsed: Shelved;

  /** @throws {OddsmithError} if the notation is at fault. */
  constructor(notation: string | types.DistRequest) {
    this.#parsed = new Shelved(shelf, write(typeof notation === "string" ? { expr: notation } : notation));
  }

  /** The total of a fresh roll. It is the quickest way to roll. */
  total(): number {
    const slot = this.#parsed.slot();
    let total;
    try {
      total = wasm.expr_total(slot);
    } catch (thrown) {
      throw failure(thrown);
    }
    return safe(total);
  }

  /** One roll, with every die shown. */
  roll(fields: Partial<types.RollRequest> = {}, options?: CallOptions): types.RollReply {
    return this.#call("roll", fields, options);
  }

  /** The exact odds. */
  dist(fields: Partial<types.DistRequest> = {}, options?: CallOptions): types.DistReply {
    return this.#call("dist", fields, options);
  }

  /** Many rolls, counted by total. */
  simulate(fields: Omit<types.SimulateRequest, "expr">, options?: CallOptions): types.SimulateReply {
    return this.#call("simulate", fields, options);
  }

  /** The fields that it was made from. */
  toJSON(): types.DistRequest {
    return JSON.parse(this.#parsed.fields);
  }

  #call<Reply>(op: string, fields: object, options?: CallOptions): Reply {
    if (!Object.keys(fields).every((key) => DRAWING.has(key))) {
      return call(op, { ...this.toJSON(), ...fields }, options);
    }
    const line = bounded(lineOf(op, fields, ',"expr":""'));
    const [slot, budget] = [this.#parsed.slot(), budgetOf(options)];
    let reply;
    try {
      reply = wasm.ask_expr(slot, line, budget);
    } catch (thrown) {
      throw failure(thrown);
    }
    return read(reply);
  }
}
