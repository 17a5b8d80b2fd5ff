import * as v from "valibot";

import { Notation } from "../notation";

export const SimulateQuestion = v.strictObject({
  expr: v.string(),
  trials: v.string(),
  seed: v.string(),
  ...Notation.entries,
});
export type SimulateQuestion = v.InferOutput<typeof SimulateQuestion>;
