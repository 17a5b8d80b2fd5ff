import { Button, Loader, VisuallyHidden } from "@mantine/core";
import { useIntersection } from "@mantine/hooks";
import type { ReactNode } from "react";

import type { Answer } from "../engine/useAnswer";
import { ArrowDownIcon, WarningIcon } from "./icons";
import { NoteText } from "./NoteText";

interface Props<T> {
  answer: Answer<T>;
  /** The answer in a sentence, for a screen reader, and for a phone while the rest is out of sight. */
  say: (value: T) => string;
  children: (value: T) => ReactNode;
}

/** Shows an answer. One that is out of date fades, under a notice that says why. */
export function Result<T>({ answer, say, children }: Props<T>) {
  const { status, value, fault, notes } = answer;
  const outdated = status === "refused" || status === "cancelled";
  const spoken = notes.map((note) => note.message.replaceAll("`", ""));
  if (status === "answered" && value) spoken.push(say(value));
  const { ref, entry } = useIntersection({ rootMargin: "0px 0px -120px" });
  const belowTheFold = entry?.isIntersecting === false && entry.boundingClientRect.top > 0;

  return (
    <div ref={ref} className="result" data-status={status}>
      <VisuallyHidden component="output">
        {status === "cancelled" ? "Cancelled." : status !== "working" && spoken.join(" ")}
      </VisuallyHidden>
      {belowTheFold && spoken.length > 0 && (
        <button type="button" className="peek" onClick={() => entry.target.scrollIntoView()}>
          <span>{status === "answered" || status === "refused" ? spoken[0] : "…"}</span>
          <ArrowDownIcon size={18} />
        </button>
      )}
      {status === "refused" && fault && (
        <div className="notice">
          <WarningIcon size={20} />
          {fault.field ? "Check the marked field to see an answer." : <NoteText note={fault} />}
        </div>
      )}
      {(status === "working" || status === "cancelled") && (
        <div className="notice">
          {status === "working" && <Loader size={18} />}
          {status === "working" ? "Working it out…" : "Cancelled."}
          <Button
            variant="default"
            size="xs"
            onClick={status === "working" ? answer.cancel : answer.retry}
          >
            {status === "working" ? "Cancel" : "Try again"}
          </Button>
        </div>
      )}
      <div className="stack figures" inert={outdated} aria-busy={status === "working"}>
        {value && children(value)}
      </div>
    </div>
  );
}
