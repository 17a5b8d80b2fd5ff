import { dist, type DistReply, type Fraction } from "oddsmith";

import { runningSums } from "../../engine/fractions";
import { blaming, CUT_SHORT, filled, type Note, noteOf, warningsAt } from "../../engine/notes";
import { diceRequest, MOST_TOTALS, TOO_MANY_TOTALS } from "../request";
import type { OddsQuestion } from "./question";

/** The odds of one expression, with its place in the list. */
type Solved = DistReply & { expr: string; index: number };

/** The odds of each expression. One that is refused gets a note, and does not spoil the rest. */
export function diceOdds(question: OddsQuestion) {
  const notes: Note[] = [];
  const solved: Solved[] = [];
  for (const [index, expr] of question.expressions.entries()) {
    if (!filled(expr)) continue;
    const place = { field: `expressions.${index}`, text: expr };
    try {
      const reply = blaming(place, () => dist(diceRequest(expr, question)));
      notes.push(...warningsAt(place, reply.warnings));
      if (reply.truncated) notes.push(...warningsAt(place, [{ message: CUT_SHORT }]));
      if ((reply.joint ?? reply.pmf).length <= MOST_TOTALS) solved.push({ ...reply, expr, index });
      else notes.push({ field: place.field, message: TOO_MANY_TOTALS });
    } catch (error) {
      notes.push(noteOf(error));
    }
  }

  const totals = solved.filter(({ joint }) => !joint);
  return {
    notes,
    reading: question.reading,
    summaries: totals.map(({ expr, index, mean, variance, min, max }) => {
      return { expr, index, mean, variance, min, max };
    }),
    rows: sideBySide(totals, question.reading),
    outcomes: solved.flatMap(({ expr, index, titles, joint }) =>
      titles && joint ? [{ expr, index, titles, joint }] : [],
    ),
  };
}

/** For every total that some expression can give, the chance under each of them. */
function sideBySide(solved: Solved[], reading: OddsQuestion["reading"]) {
  const totals = [...new Set(solved.flatMap(({ pmf }) => pmf.map(([total]) => total)))];
  totals.sort((a, b) => a - b);
  const columns = solved.map(({ pmf }) => {
    const chances = new Map<number, Fraction>(pmf);
    const exactly = totals.map((total) => chances.get(total) ?? "0");
    if (reading === "exactly") return exactly;
    return reading === "at_most" ? runningSums(exactly) : runningSums(exactly.reverse()).reverse();
  });
  return totals.map((total, row) => ({ total, chances: columns.map((column) => column[row]) }));
}
