import * as v from "valibot";

import { valuesOf } from "../../ui/form";

export const GOALS = { dc: "DC and modifier", target: "Target on the die" };

export const ChecksQuestion = v.strictObject({
  goal: v.picklist(valuesOf(GOALS)),
  dc: v.string(),
  modifier: v.string(),
  target: v.string(),
  bonus_dice: v.string(),
  penalty_dice: v.string(),
  min_roll: v.string(),
  reroll_one: v.boolean(),
  naturals: v.boolean(),
});
export type ChecksQuestion = v.InferOutput<typeof ChecksQuestion>;

export const EXAMPLE: ChecksQuestion = {
  goal: "dc",
  dc: "15",
  modifier: "5",
  target: "11",
  bonus_dice: "",
  penalty_dice: "",
  min_roll: "",
  reroll_one: false,
  naturals: false,
};
