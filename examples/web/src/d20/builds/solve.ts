import { type ResourceFields, routine, routineSweep, type StepFields } from "oddsmith";

import { dividedBy } from "../../engine/fractions";
import { blaming, Fault, filled, namedIn, numbersOf, type Place } from "../../engine/notes";
import { type Build, type BuildsQuestion, FEATURES, type Resource, type Step } from "./question";

/** The chart runs this far each side of the target's AC. */
const AC_SPREAD = 6;

export function d20Builds(question: BuildsQuestion) {
  const { required } = numbersOf(question);
  const [ac, hp, rounds] = [required("ac"), required("hp"), required("rounds")];

  const builds = question.builds.map((build, index) => {
    const path = `builds.${index}.`;
    if (build.resources.length > 0 && build.steps.every(({ kind }) => kind !== "attack")) {
      throw new Fault({
        field: `${path}resources.0.kind`,
        message: "An extra needs an attack roll.",
      });
    }
    const fields = {
      rules: build.rules,
      rounds,
      steps: build.steps.map((step, n) => stepFields(step, build, `${path}steps.${n}.`)),
      resources: build.resources.map((one, n) => resourceFields(one, `${path}resources.${n}.`)),
    };
    return blaming(
      (message) => entryNamedIn(build, path, message) ?? namedIn(question)(message),
      () => {
        const { total, kill = [], spent, truncated } = routine({ ...fields, ac, hp });
        const { rows } = routineSweep({
          ...fields,
          ac_from: ac - AC_SPREAD,
          ac_to: ac + AC_SPREAD,
        });
        const perRound = (sum: string) => dividedBy(sum, rounds);
        return {
          name: filled(build.name) ?? `Build ${index + 1}`,
          mean: perRound(total),
          byAc: rows.map((row) => ({ ac: row.ac, mean: perRound(row.total) })),
          kill,
          truncated,
          spent: spent.map((uses, n) => ({ resource: build.resources[n], uses })),
        };
      },
    );
  });
  return { ac, hp, builds };
}

/** The field of a message such as "steps[1]: `damage`: …". */
function entryNamedIn(build: Build, path: string, message: string): Place | undefined {
  const [, list, index] = /(steps|resources)\[(\d+)\]/.exec(message) ?? [];
  if (list !== "steps" && list !== "resources") return undefined;
  return namedIn(build[list][Number(index)], `${path}${list}.${index}.`)(message);
}

function stepFields(step: Step, { rules }: Build, path: string): StepFields {
  const { required, optional } = numbersOf(step, path);
  const shared = { kind: step.kind, count: required("count"), damage: filled(step.damage) };
  const save = () => ({ dc: required("dc"), modifier: optional("save_modifier") });
  if (step.kind === "save") return { ...shared, ...save(), on_success: step.on_success };

  const attack = {
    ...shared,
    modifier: optional("modifier"),
    mode: step.mode,
    after: filled(step.after),
    bonus_dice: filled(step.bonus_dice),
    crit_on: optional("crit_on"),
    features: step.features.filter((feature) => feature in FEATURES[rules]),
  };
  if (rules === "pf2e") return { ...attack, deadly: optional("deadly"), fatal: optional("fatal") };
  const mastery = filled(step.mastery);
  return { ...attack, mastery, save: mastery === "topple" ? save() : undefined };
}

function resourceFields(resource: Resource, path: string): ResourceFields {
  const { optional } = numbersOf(resource, path);
  const { kind, trigger, damage, dice } = resource;
  return {
    kind,
    trigger,
    damage: kind === "rider" ? damage : undefined,
    dice: kind === "die" ? dice : undefined,
    per_round: optional("per_round"),
    per_fight: optional("per_fight"),
  };
}
