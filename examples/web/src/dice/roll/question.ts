import * as v from "valibot";

import { Notation } from "../notation";

export const RollQuestion = v.strictObject({ expr: v.string(), ...Notation.entries });
export type RollQuestion = v.InferOutput<typeof RollQuestion>;
