import { type BuildsQuestion, complete } from "./question";

/** Characters of level 5, with +4 in their main ability. */
export const PRESETS = [
  complete({
    name: "Greatsword fighter",
    steps: [
      {
        count: "2",
        modifier: "7",
        damage: "2d6+4",
        mastery: "graze",
        features: ["savage_attacker"],
      },
    ],
  }),
  complete({
    name: "Smiting paladin",
    steps: [{ count: "2", modifier: "7", damage: "1d8+6" }],
    resources: [{ damage: "2d8[radiant]", per_fight: "3", trigger: "best" }],
  }),
  complete({
    name: "Two-blade rogue",
    steps: [
      { modifier: "7", damage: "1d6+4", mastery: "vex" },
      { modifier: "7", damage: "1d6" },
    ],
    resources: [{ damage: "3d6" }],
  }),
  complete({
    name: "Toppling champion",
    steps: [{ count: "2", modifier: "7", damage: "2d6+4", mastery: "topple", crit_on: "19" }],
  }),
  complete({
    name: "Reckless barbarian (2014)",
    steps: [
      { count: "2", modifier: "2", damage: "1d12+16", mode: "advantage" },
      { modifier: "2", damage: "1d12+16", mode: "advantage", after: "crit" },
    ],
  }),
  complete({
    name: "Hexing warlock",
    steps: [{ count: "2", modifier: "7", damage: "1d10+4+1d6[necrotic]" }],
  }),
  complete({ name: "Fireball wizard", steps: [{ kind: "save", damage: "8d6[fire]" }] }),
  complete({
    name: "Pathfinder pick fighter",
    rules: "pf2e",
    steps: [{ count: "2", modifier: "16", damage: "2d6+4", fatal: "10" }],
    resources: [{ kind: "reroll", trigger: "best", per_fight: "1" }],
  }),
  complete({
    name: "Pathfinder archer",
    rules: "pf2e",
    steps: [{ count: "3", modifier: "14", damage: "2d6+1", deadly: "10" }],
    resources: [{ damage: "1d8" }],
  }),
];

export const EXAMPLE: BuildsQuestion = {
  ac: "16",
  hp: "60",
  rounds: "5",
  builds: [PRESETS[0], PRESETS[1]],
};
