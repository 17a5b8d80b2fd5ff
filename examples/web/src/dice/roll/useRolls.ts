import { useEffect, useState } from "react";

import { ask } from "../../engine/ask";
import type { AnswerOf } from "../../engine/messages";
import type { Note } from "../../engine/notes";
import type { Answer } from "../../engine/useAnswer";
import type { RollQuestion } from "./question";

const KEPT = 5;

export type Rolled = AnswerOf<"rollDice"> & { number: number };

/** The latest rolls, newest first. They outlast a visit to another tab, but not a reload. */
let remembered: Rolled[] = [];

/** Rolls when told to, and once at the start so that there is something to see. */
export function useRolls(question: RollQuestion) {
  const [rolls, setRolls] = useState(remembered);
  const [order, setOrder] = useState(rolls.length === 0 ? { question } : undefined);
  const [ending, setEnding] = useState<{ fault?: Note; cancelled?: boolean }>({});

  useEffect(() => {
    if (!order) return;
    const controller = new AbortController();
    void ask("rollDice", order.question, controller.signal).then(({ value, fault }) => {
      const number = (remembered[0]?.number ?? 0) + 1;
      if (value) remembered = [{ ...value, number }, ...remembered].slice(0, KEPT);
      setRolls(remembered);
      setEnding({ fault });
      setOrder(undefined);
    });
    return () => controller.abort();
  }, [order]);

  const ended = ending.fault ? "refused" : "answered";
  const answer: Answer<Rolled[]> = {
    status: order ? "working" : ending.cancelled ? "cancelled" : ended,
    value: rolls.length > 0 ? rolls : undefined,
    // A roll can fail by its own luck, when the field shows no fault.
    fault: ending.fault && { message: ending.fault.message },
    notes: [],
    cancel: () => {
      setOrder(undefined);
      setEnding({ cancelled: true });
    },
    retry: () => setOrder({ question }),
  };
  return answer;
}
