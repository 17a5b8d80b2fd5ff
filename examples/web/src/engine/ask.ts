// Runs each job in a Worker of its own, so that a slow one holds up neither the page nor another.

import wasmUrl from "oddsmith/oddsmith.wasm?url";

import type { AnswerOf, Job, Order, Outcome, QuestionOf } from "./messages";

/** A cancelled job may run this long, since most finish sooner than a new Worker starts. */
const GRACE_MS = 250;
const NOT_LOADED = { fault: { message: "The engine did not load. Reload the page to try again." } };

const idle: Worker[] = [];
const compiled = fetch(wasmUrl)
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes))
  .catch(() => undefined);

/** The outcome of a job. Once `signal` aborts, the work stops and the promise never settles. */
export async function ask<J extends Job>(
  job: J,
  question: QuestionOf<J>,
  signal: AbortSignal,
): Promise<Outcome<AnswerOf<J>>> {
  const module = await compiled;
  return new Promise((resolve) => {
    if (signal.aborted) return;
    if (!module) return resolve(NOT_LOADED);

    const worker =
      idle.pop() ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    let deadline: number | undefined;
    const stop = () => {
      deadline = window.setTimeout(() => worker.terminate(), GRACE_MS);
    };
    signal.addEventListener("abort", stop);

    worker.onmessage = ({ data }) => {
      signal.removeEventListener("abort", stop);
      clearTimeout(deadline);
      idle.push(worker);
      if (!signal.aborted) resolve(data);
    };
    worker.onerror = () => {
      worker.terminate();
      if (!signal.aborted) resolve(NOT_LOADED);
    };
    worker.postMessage({ module, job, question } satisfies Order);
  });
}
