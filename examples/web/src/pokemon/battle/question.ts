import * as v from "valibot";

import { valuesOf } from "../../ui/form";
import { GENERATIONS } from "../words";

export const RULES = { ...GENERATIONS, champions: "Pokémon Champions" };
export const WEATHERS = {
  "": "None",
  sun: "Sun",
  rain: "Rain",
  sand: "Sand",
  snow: "Snow",
  hail: "Hail",
};
export const TERRAINS = {
  "": "None",
  electric: "Electric",
  grassy: "Grassy",
  misty: "Misty",
  psychic: "Psychic",
};
export const CONDITIONS = {
  stealth_rock: "Stealth Rock",
  reflect: "Reflect",
  light_screen: "Light Screen",
  aurora_veil: "Aurora Veil",
  helping_hand: "Helping Hand",
  doubles: "Doubles",
};

const Index = v.pipe(v.number(), v.integer(), v.minValue(0));

export const BattleQuestion = v.strictObject({
  rules: v.picklist(valuesOf(RULES)),
  attackers: v.string(),
  defenders: v.string(),
  weather: v.picklist(valuesOf(WEATHERS)),
  terrain: v.picklist(valuesOf(TERRAINS)),
  spikes: v.string(),
  conditions: v.array(v.picklist(Object.keys(CONDITIONS))),
  accuracy: v.boolean(),
  crits: v.boolean(),
  /** The pair that is shown in detail. Without a `move`, the attacker uses its best. */
  pair: v.strictObject({
    attacker: Index,
    defender: Index,
    move: v.string(),
    attacker_tera: v.boolean(),
    defender_tera: v.boolean(),
  }),
});
export type BattleQuestion = v.InferOutput<typeof BattleQuestion>;

export const FIRST_PAIR: BattleQuestion["pair"] = {
  attacker: 0,
  defender: 0,
  move: "",
  attacker_tera: false,
  defender_tera: false,
};
