import { bestBall, catch as throwOne, catchPlan, type CatchRequest, names } from "oddsmith";

import { blaming, Fault, namedIn, type Note, noteOf, numbersOf } from "../../engine/notes";
import { speciesIn } from "../species";
import { ballName } from "../words";
import type { CatchQuestion } from "./question";

export function pokemonCatch(question: CatchQuestion) {
  const { rules, status, encounter, dark, registered } = question;
  const { required, optional } = numbersOf(question);
  const entry = speciesIn(question, "species");
  const known = {
    rules,
    species: entry.name,
    level: required("level"),
    hp: optional("hp"),
    max_hp: optional("max_hp"),
    turn: optional("turn"),
    user_level: optional("user_level"),
    dex_caught: optional("dex_caught"),
    status,
    encounter,
    dark,
    registered,
  };

  // One throw works out the maximum HP from the species and level; the ranking does not.
  const max_hp = known.max_hp ?? blaming(namedIn(question), () => throwOne(known)).max_hp;
  const target = { ...known, max_hp };
  const ranking = blaming(namedIn(question), () => bestBall(target));

  const notes: Note[] = [];
  let plan;
  try {
    plan = planFor(target, question);
  } catch (error) {
    // The ranking holds whatever is wrong with the bag.
    notes.push({ field: "bag", ...noteOf(error) });
  }
  return { notes, entry, max_hp, ranking, plan };
}

function planFor(target: CatchRequest, question: CatchQuestion) {
  const balls = names({ rules: target.rules, kind: "balls" }).names;
  const bag = new Map<string, number>();
  for (const [index, entry] of question.bag.entries()) {
    if (!balls.includes(entry.ball)) {
      const message = `These games have no ${ballName(entry.ball)}.`;
      throw new Fault({ field: `bag.${index}.ball`, message });
    }
    const count = numbersOf(entry, `bag.${index}.`).required("count");
    if (count < 0) throw new Fault({ field: `bag.${index}.count`, message: "Enter 0 or more." });
    bag.set(entry.ball, (bag.get(entry.ball) ?? 0) + count);
  }
  if (bag.size === 0) return undefined;
  return blaming(namedIn(question), () => catchPlan({ ...target, bag: Object.fromEntries(bag) }));
}
