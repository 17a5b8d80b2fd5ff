import type { Note } from "../engine/notes";

/** A message, with its `quoted` words as code, and below it the text at fault with the span marked. */
export function NoteText({ note: { message, excerpt, warning } }: { note: Note }) {
  return (
    <span className={warning ? "note warning" : "note"}>
      <span className="sentence">
        {message
          .split("`")
          .map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
      </span>
      {excerpt && (
        <code className="excerpt">
          {excerpt[0]}
          <mark>{excerpt[1] || " "}</mark>
          {excerpt[2]}
        </code>
      )}
    </span>
  );
}
