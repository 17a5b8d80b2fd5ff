import { expAt, expPlan, names } from "oddsmith";

import { blaming, namedIn, numbersOf } from "../../engine/notes";
import { speciesIn } from "../species";
import type { LevelsQuestion } from "./question";

const LEVELS = Array.from({ length: 100 }, (_, index) => index + 1);

export function pokemonLevels(question: LevelsQuestion) {
  const { rules, trainer, traded } = question;
  const { required, optional } = numbersOf(question);
  const yours = speciesIn(question, "user_species");
  const foe = speciesIn(question, "species");

  const plan = blaming(namedIn(question), () =>
    expPlan({
      rules,
      user_species: yours.name,
      user_level: required("user_level"),
      to_level: required("to_level"),
      species: foe.name,
      level: required("level"),
      base_exp: optional("base_exp"),
      trainer,
      traded,
      lucky_egg: question.lucky_egg || undefined,
    }),
  );

  const curves = names({ rules, kind: "curves" }).names;
  const totals = LEVELS.map((level) => [
    level,
    ...curves.map((curve) => expAt({ rules, curve, level }).exp),
  ]);
  return { yours, foe, plan, curves, totals };
}
