import { expAt, expPlan, names, species } from "oddsmith";

import { blaming, namedIn, numbersOf } from "../../engine/notes";
import type { LevelsQuestion } from "./question";

const LEVELS = Array.from({ length: 100 }, (_, index) => index + 1);

export function pokemonLevels(question: LevelsQuestion) {
  const { rules, trainer, traded } = question;
  const { required, optional } = numbersOf(question);
  const lookUp = (field: "species" | "user_species") =>
    blaming({ field }, () => species({ rules, name: question[field] }));
  const [yours, foe] = [lookUp("user_species"), lookUp("species")];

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

  const others = names({ rules, kind: "curves" }).names.filter((curve) => curve !== yours.growth);
  const curves = [yours.growth, ...others];
  const totals = LEVELS.map((level) => [
    level,
    ...curves.map((curve) => expAt({ rules, curve, level }).exp),
  ]);
  return { yours, foe, plan, curves, totals };
}
