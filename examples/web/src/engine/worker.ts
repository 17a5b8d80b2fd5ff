import { init } from "oddsmith";

import * as jobs from "./jobs";
import type { Order, Outcome } from "./messages";
import { noteOf } from "./notes";

async function carryOut({ module, job, question }: Order): Promise<Outcome<unknown>> {
  try {
    await init(module);
    // `ask` has matched the question's type with the job's.
    const solve = { ...jobs }[job] as (question: unknown) => unknown;
    return { value: solve(question) };
  } catch (error) {
    return { fault: noteOf(error) };
  }
}

onmessage = async ({ data }: MessageEvent<Order>) => postMessage(await carryOut(data));
