// Turns the library's errors and warnings into notes that stand beside a field of a form.

import { OddsmithError } from "oddsmith";

/** How many characters are shown on each side of a marked span. */
const CONTEXT = 24;

/** What a reply marked `truncated` means. */
export const CUT_SHORT = "Exploding dice were stopped after a long run.";

export interface Note {
  message: string;
  /** The field's path in the question, such as `builds.0.name`. Absent if no one field is at fault. */
  field?: string;
  /** The text before, inside and after the span. */
  excerpt?: [string, string, string];
  warning?: boolean;
}

/** A field of the form, with the text that was typed into it. */
export interface Place {
  field: string;
  text?: string;
}

interface Remark {
  message: string;
  span?: [number, number];
}

/** Ends a job with a note. */
export class Fault extends Error {
  constructor(readonly note: Note) {
    super(note.message);
  }
}

export function noteOf(error: unknown): Note {
  if (error instanceof Fault) return error.note;
  return { message: error instanceof Error ? forPlayers(error.message) : String(error) };
}

/** Runs `call`. A refusal is put down to `place`, or to the place that it picks by the message. */
export function blaming<T>(
  place: Place | ((message: string) => Place | undefined),
  call: () => T,
): T {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof OddsmithError)) throw error;
    const found = typeof place === "function" ? place(error.message) : place;
    throw new Fault(found ? noteAt(found, error) : noteOf(error));
  }
}

/** Picks the first of the form's fields that a message names, as in "no `level`" or "level must be…". */
export function namedIn(form: object, prefix = "") {
  const values = new Map(Object.entries(form));
  return (message: string): Place | undefined => {
    const mentions = [...message.matchAll(/`(\w+)`|(\w+)(?= must )/g)];
    const names = mentions.map(([, quoted, subject]) => (quoted ?? subject).toLowerCase());
    const name = names.find((name) => values.has(name));
    return name ? { field: prefix + name, text: String(values.get(name)) } : undefined;
  };
}

export function warningsAt(place: Place, warnings: Remark[] = []): Note[] {
  return warnings.map((warning) => ({ ...noteAt(place, warning), warning: true }));
}

function noteAt({ field, text }: Place, { message, span }: Remark): Note {
  // The note's position and its mark already say where the fault is.
  const cause = message.replace(/^((\w+\[\d+\]|`[\w.[\]]+`|at character \d+): )+/, "");
  return {
    field,
    message: forPlayers(cause),
    excerpt: span && text ? excerpt(text, span) : undefined,
  };
}

/** The page has no setting for the library's budget of work. */
function forPlayers(message: string): string {
  return message
    .replace(/needs more than the budget of \d+ units of work/, "is too much work")
    .replace(/,? or raise the budget/, "");
}

function excerpt(text: string, [start, end]: [number, number]): Note["excerpt"] {
  // A span counts code points, not UTF-16 units.
  const characters = Array.from(text);
  const before = characters.slice(Math.max(start - CONTEXT, 0), start).join("");
  const marked = characters.slice(start, end).join("");
  const after = characters.slice(end, end + CONTEXT).join("");
  return [before.replace(/.*\n/s, ""), marked, after.replace(/\n.*/s, "")];
}

/** Reads the number fields of a form, which hold what was typed. Ranges are the library's to check. */
export function numbersOf<Form extends object>(form: Form, prefix = "") {
  const required = (name: keyof Form & string): number => {
    const text = String(form[name]);
    if (/^[+-]?\d{1,15}$/.test(text)) return Number(text);
    throw new Fault({ field: prefix + name, message: "Enter a whole number." });
  };
  const optional = (name: keyof Form & string) => (form[name] === "" ? undefined : required(name));
  return { required, optional };
}

/** A text field's value, or nothing if it was left blank. */
export function filled(text: string): string | undefined {
  return text.trim() === "" ? undefined : text;
}
