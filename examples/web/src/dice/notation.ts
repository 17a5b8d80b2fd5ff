// What every dice question has: how its notation is to be read.

import * as v from "valibot";

import { valuesOf } from "../ui/form";

export const DIALECTS = {
  standard: "Standard",
  roll20: "Roll20",
  foundry: "Foundry VTT",
  avrae: "Avrae",
};

export const Notation = v.object({
  dialect: v.picklist(valuesOf(DIALECTS)),
  vars: v.pipe(v.array(v.strictObject({ name: v.string(), value: v.string() })), v.maxLength(12)),
});
export type Notation = v.InferOutput<typeof Notation>;

export const PLAIN: Notation = { dialect: "standard", vars: [] };
