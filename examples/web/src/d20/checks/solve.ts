import { check, table } from "oddsmith";

import { blaming, filled, namedIn, numbersOf } from "../../engine/notes";
import type { ChecksQuestion } from "./question";

export function d20Checks(question: ChecksQuestion) {
  const { required, optional } = numbersOf(question);
  const roll = {
    bonus_dice: filled(question.bonus_dice),
    penalty_dice: filled(question.penalty_dice),
    min_roll: optional("min_roll"),
    reroll_one: question.reroll_one,
    naturals: question.naturals,
  };
  const goal =
    question.goal === "dc"
      ? { dc: required("dc"), modifier: optional("modifier") }
      : { target: required("target") };

  return blaming(namedIn(question), () => ({
    normal: check({ ...roll, ...goal, mode: "normal" }).p,
    advantage: check({ ...roll, ...goal, mode: "advantage" }).p,
    disadvantage: check({ ...roll, ...goal, mode: "disadvantage" }).p,
    ...table(roll),
    /** The row of the table that was asked about. */
    target: goal.target ?? goal.dc - (goal.modifier ?? 0),
  }));
}
