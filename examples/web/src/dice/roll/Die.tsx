import { VisuallyHidden } from "@mantine/core";
import type { RolledDie } from "oddsmith";

const OUTLINES: Record<number, string> = {
  4: "24,4 45,42 3,42",
  6: "7,7 41,7 41,41 7,41",
  8: "24,2 46,24 24,46 2,24",
  10: "24,2 45,21 45,30 24,45 3,30 3,21",
  12: "24,3 45,19 37,43 11,43 3,19",
  20: "24,2 43,13 43,35 24,46 5,35 5,13",
};

/** The outline of a die, around a few characters. */
export function Shape({ sides, children }: { sides: number; children: string }) {
  return (
    <span className="shape" data-sides={sides} data-long={children.length > 2 || undefined}>
      <svg viewBox="0 0 48 48" aria-hidden>
        <polygon points={OUTLINES[sides] ?? OUTLINES[6]} />
      </svg>
      <span>{children}</span>
    </span>
  );
}

export function Die({ die, sides }: { die: RolledDie; sides: number }) {
  const marks = [
    die.symbols,
    die.fate,
    die.exploded && "exploded",
    die.critical_success && "critical",
    die.critical_failure && "fumble",
    die.successes && (die.successes > 0 ? "success" : "failure"),
  ].filter(Boolean);
  return (
    <li className="die" data-unused={die.fate}>
      <VisuallyHidden>d{sides} shows </VisuallyHidden>
      <Shape sides={sides}>{String(die.value)}</Shape>
      <small>{marks.join(", ")}</small>
    </li>
  );
}
