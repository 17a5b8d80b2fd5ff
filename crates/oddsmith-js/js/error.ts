/** Why a request has no answer. Later releases may add kinds. */
export type ErrorKind =
  | "syntax"
  | "out_of_range"
  | "unknown_name"
  | "unsupported"
  | "limit"
  | "undefined"
  | "randomness"
  | (string & {});

/** The `error` of a reply. */
export interface ErrorDetails {
  kind: ErrorKind;
  message: string;
  span?: [number, number];
  code?: string;
}

/** A request was refused. The next call works as usual. */
export class OddsmithError extends Error {
  override readonly name = "OddsmithError";
  /** What sort of fault it is. Unlike the message, it is never reworded. */
  readonly kind: ErrorKind;
  /** The start and end of the fault in a text, in code points: `[...text].slice(...span)`. */
  readonly span?: [number, number];
  /** The warning that `strict` turned into this error. */
  readonly code?: string;

  constructor({ kind, message, span, code }: ErrorDetails) {
    super(message);
    this.kind = kind;
    this.span = span;
    this.code = code;
  }
}
