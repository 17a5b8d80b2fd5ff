import { roll } from "oddsmith";

import { blaming, CUT_SHORT, warningsAt } from "../../engine/notes";
import { diceRequest } from "../request";
import type { RollQuestion } from "./question";

/** More dice than this are counted, but not drawn. */
const MOST_DRAWN = 120;

/** Rolls with the browser's secure randomness. */
export function rollDice(question: RollQuestion) {
  const place = { field: "expr", text: question.expr };
  const reply = blaming(place, () => roll(diceRequest(question.expr, question)));
  const { text, total, terms, titles, values, faces, truncated, warnings = [] } = reply;
  return {
    notes: warningsAt(place, truncated ? [...warnings, { message: CUT_SHORT }] : warnings),
    text,
    results: values?.map((value, index) => ({ title: titles?.[index], value })) ?? [
      { title: "total", value: total },
    ],
    count: faces.length,
    terms: faces.length <= MOST_DRAWN ? terms : [],
  };
}
