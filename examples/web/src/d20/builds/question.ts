// The part of the `routine` op that the form offers. Fields keep the op's names.

import * as v from "valibot";

import { valuesOf } from "../../ui/form";

export const MOST_ENTRIES = 6;

export const RULES = { "5e": "D&D 5e", pf2e: "Pathfinder 2e" };
export const STEP_KINDS = { attack: "Attack roll", save: "Saving throw" };
export const MODES = {
  normal: "Normal",
  advantage: "Advantage",
  disadvantage: "Disadvantage",
  best_of_three: "Best of three",
};
export const MASTERIES = { "": "None", vex: "Vex", topple: "Topple", graze: "Graze" };
export const AFTER = {
  "": "Always",
  hit: "After a hit",
  crit: "After a crit",
  miss: "After a miss",
};
export const ON_SUCCESS = { half: "Half damage", none: "No damage" };
export const FEATURES = {
  "5e": {
    savage_attacker: "Savage Attacker",
    piercer: "Piercer",
    studied_attacks: "Studied Attacks",
  },
  pf2e: { agile: "Agile", keen: "Keen", no_map: "No multiple attack penalty" },
};
export const RESOURCE_KINDS = {
  rider: "Extra damage",
  reroll: "Reroll the d20",
  die: "Add to the d20",
};
export const RIDER_TRIGGERS = { hit: "On a hit", crit: "On a crit", best: "When it is best" };
export const ROLL_TRIGGERS = { miss: "On a miss", best: "When it is best" };

const Step = v.strictObject({
  kind: v.optional(v.picklist(valuesOf(STEP_KINDS)), "attack"),
  count: v.optional(v.string(), "1"),
  modifier: v.optional(v.string(), ""),
  damage: v.optional(v.string(), ""),
  mode: v.optional(v.picklist(valuesOf(MODES)), "normal"),
  after: v.optional(v.picklist(valuesOf(AFTER)), ""),
  bonus_dice: v.optional(v.string(), ""),
  crit_on: v.optional(v.string(), ""),
  mastery: v.optional(v.picklist(valuesOf(MASTERIES)), ""),
  features: v.optional(v.array(v.picklist(Object.values(FEATURES).flatMap(Object.keys))), []),
  deadly: v.optional(v.string(), ""),
  fatal: v.optional(v.string(), ""),
  dc: v.optional(v.string(), "15"),
  save_modifier: v.optional(v.string(), "2"),
  on_success: v.optional(v.picklist(valuesOf(ON_SUCCESS)), "half"),
});

const Resource = v.strictObject({
  kind: v.optional(v.picklist(valuesOf(RESOURCE_KINDS)), "rider"),
  damage: v.optional(v.string(), "1d6"),
  dice: v.optional(v.string(), "1d8"),
  trigger: v.optional(v.picklist(valuesOf({ ...RIDER_TRIGGERS, ...ROLL_TRIGGERS })), "hit"),
  per_round: v.optional(v.string(), "1"),
  per_fight: v.optional(v.string(), ""),
});

const Build = v.strictObject({
  name: v.string(),
  rules: v.optional(v.picklist(valuesOf(RULES)), "5e"),
  steps: v.pipe(v.array(Step), v.minLength(1), v.maxLength(MOST_ENTRIES)),
  resources: v.optional(v.pipe(v.array(Resource), v.maxLength(MOST_ENTRIES)), []),
});

export const BuildsQuestion = v.strictObject({
  ac: v.string(),
  hp: v.string(),
  rounds: v.string(),
  builds: v.pipe(v.array(Build), v.length(2)),
});

export type Step = v.InferOutput<typeof Step>;
export type Resource = v.InferOutput<typeof Resource>;
export type Build = v.InferOutput<typeof Build>;
export type BuildsQuestion = v.InferOutput<typeof BuildsQuestion>;

export const NEW_STEP = v.parse(Step, { modifier: "7", damage: "1d8+4" });
export const NEW_RESOURCE = v.parse(Resource, {});

/** A build with every field that it leaves out at the form's default. */
export function complete(build: v.InferInput<typeof Build>): Build {
  return v.parse(Build, build);
}
