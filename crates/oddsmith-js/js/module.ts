// The wasm module: loading it, and calling it so that no request can leave it unusable.

import load, * as wasm from "../wasm/oddsmith.js";
import { OddsmithError } from "./error.js";
import { read, write } from "./json.js";

/** Settings of one call. */
export interface CallOptions {
  /** Units of work allowed, or `Infinity`. The default is 4e9, which lasts some seconds. */
  budget?: number;
}

/** The longest request that the module reads, in bytes; 0 until it is loaded. */
let longestLine = 0;
let loading: Promise<void> | undefined;

/** How often the module's memory has been thrown away. @internal */
export let restarts = 0;

/**
 * Loads the wasm module. Await it once in a page or a Worker; Node needs no such call.
 * @param source The URL, `Response`, bytes or `WebAssembly.Module` of `oddsmith/oddsmith.wasm`, if
 * it is not served beside the package's scripts.
 */
export function init(source?: string | object): Promise<void> {
  loading ??= load({ module_or_path: source as wasm.InitInput }).then(
    () => {
      longestLine = wasm.longest_line();
    },
    (cause) => {
      loading = undefined;
      throw cause;
    },
  );
  return loading;
}

/** @internal */
export function initSync(bytes: BufferSource): void {
  wasm.initSync({ module: bytes });
  longestLine = wasm.longest_line();
}

/** @internal */
export function assertLoaded(): void {
  if (!longestLine) throw new Error("oddsmith is not loaded yet: await init() first");
}

/** Leaves just enough of a huge text to be refused, since wasm memory never shrinks. @internal */
export function bounded(text: string): string {
  assertLoaded();
  return text.length > longestLine ? text.slice(0, longestLine + 1) : text;
}

/** @internal */
export function budgetOf(options: CallOptions | undefined): number | undefined {
  for (const key in options) {
    if (key === "budget") continue;
    throw new OddsmithError({ kind: "syntax", message: `unknown option \`${key}\`` });
  }
  const budget = options?.budget;
  if (budget === undefined || (typeof budget === "number" && budget >= 0)) return budget;
  throw new OddsmithError({ kind: "out_of_range", message: "`budget` must be a number from 0" });
}

/** The error to throw for what a call of the module threw. @internal */
export function failure(thrown: unknown): unknown {
  if (typeof thrown === "string") return new OddsmithError(JSON.parse(thrown).error);
  // It ran out of memory or stack in the middle of a call, so its state cannot be trusted.
  wasm.__wbg_reset_state();
  restarts += 1;
  const message = `the wasm module gave up (${thrown}); lower the budget or ask a smaller question`;
  return new OddsmithError({ kind: "limit", message });
}

/**
 * The reply to one request line, exactly as `oddsmith batch` writes it, without the line end.
 * An error is a reply too.
 * @example answer('{"op":"check","dc":15,"modifier":7}') // '{"p":"13/20"}'
 */
export function answer(line: string, options?: CallOptions): string {
  if (typeof line !== "string") throw new TypeError("`answer` takes a line of JSON, as a string");
  const [text, budget] = [bounded(line), budgetOf(options)];
  if (text.length <= longestLine && !text.isWellFormed()) {
    const message = "the line has half of a surrogate pair, so it is not Unicode text";
    return JSON.stringify({ error: { kind: "syntax", message } });
  }
  try {
    return wasm.answer(text, budget);
  } catch (thrown) {
    const { kind, message } = failure(thrown) as OddsmithError;
    return JSON.stringify({ error: { kind, message } });
  }
}

/** The request line of an op. @internal */
export function lineOf(op: string, request: object, firstFields = ""): string {
  const fields = write(request);
  if (!fields.startsWith("{")) {
    throw new OddsmithError({ kind: "syntax", message: `\`${op}\` takes an object of fields` });
  }
  return `{"op":"${op}"${firstFields}${fields === "{}" ? "" : ","}${fields.slice(1)}`;
}

/** @internal */
export function call<Reply>(op: string, request: object, options?: CallOptions): Reply {
  return read(answer(lineOf(op, request), options));
}
