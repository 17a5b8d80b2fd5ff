import { useEffect, useState } from "react";

import { ask } from "./ask";
import type { AnswerOf, Job, QuestionOf } from "./messages";
import type { Note } from "./notes";

export interface Answer<T> {
  status: "working" | "answered" | "refused" | "cancelled";
  /** The latest answer. Unless the status is `answered`, it is to an earlier question. */
  value?: T;
  /** Why the question was refused. */
  fault?: Note;
  /** Every error and warning, for the fields to show. */
  notes: Note[];
  cancel: () => void;
  retry: () => void;
}

/** Keeps a job's answer up to date as its question changes, and drops the work that is outdated. */
export function useAnswer<J extends Job>(job: J, question: QuestionOf<J>): Answer<AnswerOf<J>> {
  const asked = JSON.stringify(question);
  const [latest, setLatest] = useState<{ asked?: string; value?: AnswerOf<J>; fault?: Note }>({});
  const [stopped, setStopped] = useState<string>();
  const cancelled = stopped === asked;

  useEffect(() => {
    if (cancelled) return;
    const controller = new AbortController();
    void ask(job, JSON.parse(asked), controller.signal).then(({ value, fault }) => {
      setLatest((earlier) => ({ asked, value: value ?? earlier.value, fault }));
      setStopped(undefined);
    });
    return () => controller.abort();
  }, [job, asked, cancelled]);

  const { value, fault } = latest;
  const unsettled = cancelled ? "cancelled" : "working";
  const settled = fault ? "refused" : "answered";
  return {
    status: latest.asked === asked ? settled : unsettled,
    value,
    fault,
    notes: fault ? [fault] : notesIn(value),
    cancel: () => setStopped(asked),
    retry: () => setStopped(undefined),
  };
}

/** A job may answer and still have something to say about a field. */
function notesIn(value: unknown): Note[] {
  return (value as { notes?: Note[] } | undefined)?.notes ?? [];
}
