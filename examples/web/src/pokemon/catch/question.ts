import * as v from "valibot";

import { valuesOf } from "../../ui/form";
import { GENERATIONS } from "../words";

export const MOST_KINDS = 8;
export const STATUSES = {
  none: "None",
  sleep: "Asleep",
  freeze: "Frozen",
  paralysis: "Paralysed",
  burn: "Burned",
  poison: "Poisoned",
};
export const ENCOUNTERS = {
  land: "On land",
  surf: "Surfing",
  fish: "Fishing",
  underwater: "Underwater",
  dark_grass: "In dark grass",
};

export const CatchQuestion = v.strictObject({
  rules: v.picklist(valuesOf(GENERATIONS)),
  species: v.string(),
  level: v.string(),
  hp: v.string(),
  max_hp: v.string(),
  status: v.picklist(valuesOf(STATUSES)),
  turn: v.string(),
  encounter: v.picklist(valuesOf(ENCOUNTERS)),
  user_level: v.string(),
  dex_caught: v.string(),
  dark: v.boolean(),
  registered: v.boolean(),
  bag: v.pipe(
    v.array(v.strictObject({ ball: v.string(), count: v.string() })),
    v.maxLength(MOST_KINDS),
  ),
});
export type CatchQuestion = v.InferOutput<typeof CatchQuestion>;

export const EXAMPLE: CatchQuestion = {
  rules: "gen5",
  species: "Mewtwo",
  level: "70",
  hp: "1",
  max_hp: "",
  status: "sleep",
  turn: "1",
  encounter: "land",
  user_level: "70",
  dex_caught: "",
  dark: false,
  registered: false,
  bag: [
    { ball: "quick", count: "1" },
    { ball: "ultra", count: "10" },
    { ball: "timer", count: "5" },
  ],
};
