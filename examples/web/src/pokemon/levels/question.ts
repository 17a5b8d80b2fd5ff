import * as v from "valibot";

import { valuesOf } from "../../ui/form";
import { GENERATIONS } from "../words";

export const LevelsQuestion = v.strictObject({
  rules: v.picklist(valuesOf(GENERATIONS)),
  user_species: v.string(),
  user_level: v.string(),
  to_level: v.string(),
  species: v.string(),
  level: v.string(),
  base_exp: v.string(),
  trainer: v.boolean(),
  traded: v.boolean(),
  lucky_egg: v.boolean(),
});
export type LevelsQuestion = v.InferOutput<typeof LevelsQuestion>;

export const EXAMPLE: LevelsQuestion = {
  rules: "gen5",
  user_species: "Servine",
  user_level: "20",
  to_level: "40",
  species: "Audino",
  level: "20",
  base_exp: "",
  trainer: false,
  traded: false,
  lucky_egg: false,
};
