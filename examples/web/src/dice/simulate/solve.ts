import { dist, type DistReply, type Fraction, OddsmithError, simulate } from "oddsmith";

import { dividedBy } from "../../engine/fractions";
import {
  blaming,
  CUT_SHORT,
  Fault,
  filled,
  namedIn,
  numbersOf,
  warningsAt,
} from "../../engine/notes";
import { diceRequest, MOST_TOTALS, TOO_MANY_TOTALS } from "../request";
import type { SimulateQuestion } from "./question";

/** A total, or the words and numbers of an expression with several results. */
type Outcome = number | string;

/** Really rolls, and sets the counts beside the exact odds. */
export function simulateDice(question: SimulateQuestion) {
  const request = diceRequest(question.expr, question);
  const trials = numbersOf(question).required("trials");
  const expr = { field: "expr", text: question.expr };
  const run = blaming(
    (message) =>
      /^\d+ trials/.test(message) ? { field: "trials" } : (namedIn(question)(message) ?? expr),
    () => simulate({ ...request, trials, seed: filled(question.seed.trim()) }),
  );
  const { warnings = [] } = run;
  const exact = exactOdds(request);

  const counts = new Map<Outcome, number>(run.joint_counts?.map(named) ?? run.counts);
  const chances = new Map<Outcome, Fraction>(exact?.joint?.map(named) ?? exact?.pmf);
  const outcomes = [...new Set([...chances.keys(), ...counts.keys()])];
  if (outcomes.length > MOST_TOTALS) throw new Fault({ field: "expr", message: TOO_MANY_TOTALS });
  const sum = run.counts.reduce((sum, [total, n]) => sum + BigInt(total) * BigInt(n), 0n);

  return {
    notes: warningsAt(expr, exact?.truncated ? [...warnings, { message: CUT_SHORT }] : warnings),
    trials,
    seed: run.seed,
    heading: run.titles?.join(", ") ?? "Total",
    means: run.titles ? undefined : { observed: dividedBy(`${sum}`, trials), exact: exact?.mean },
    solved: exact !== undefined,
    rows: outcomes.map((outcome) => ({
      outcome,
      count: counts.get(outcome) ?? 0,
      chance: chances.get(outcome) ?? "0",
    })),
  };
}

function named<T>([values, amount]: [Outcome[], T]): [Outcome, T] {
  return [values.join(", "), amount];
}

/** Nothing if the odds are too much work: such a roll is the very one worth simulating. */
function exactOdds(request: ReturnType<typeof diceRequest>): DistReply | undefined {
  try {
    return dist(request);
  } catch (error) {
    if (error instanceof OddsmithError) return undefined;
    throw error;
  }
}
