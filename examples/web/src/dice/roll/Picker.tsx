import { useState } from "react";

import { NumberField } from "../../ui/fields";
import type { Bound } from "../../ui/form";
import { Shape } from "./Die";

const SIDES = [4, 6, 8, 10, 12, 20];
const COUNTS = [1, 2, 3, 4, 5, 6];

/** Buttons that write notation such as `2d6+3`, and light up when the notation is of that form. */
export function Picker({ value: expr, onChange }: Bound<string>) {
  const [, count, sides, written = ""] = /^(\d+)d(\d+)(?:\+?(-?\d+))?$/i.exec(expr) ?? [];
  // A lone minus sign is kept here until its digits come.
  const [typed, setTyped] = useState("");
  const modifier = written || (typed === "-" ? typed : "");

  function write(changes: { count?: number; sides?: number; modifier?: string }) {
    const bonus = changes.modifier ?? written;
    const suffix = /\d/.test(bonus) ? bonus.replace(/^\d/, "+$&") : "";
    onChange(`${changes.count ?? count ?? 1}d${changes.sides ?? sides ?? 6}${suffix}`);
  }

  return (
    <>
      <fieldset className="picker">
        <legend>Die</legend>
        {SIDES.map((choice) => (
          <button
            key={choice}
            type="button"
            className="pick-die"
            aria-pressed={choice === Number(sides)}
            onClick={() => write({ sides: choice })}
          >
            <Shape sides={choice}>{`D${choice}`}</Shape>
          </button>
        ))}
      </fieldset>
      <fieldset className="picker">
        <legend>How many</legend>
        {COUNTS.map((choice) => (
          <button
            key={choice}
            type="button"
            aria-pressed={choice === Number(count)}
            onClick={() => write({ count: choice })}
          >
            {choice}
          </button>
        ))}
      </fieldset>
      <NumberField
        label="Modifier"
        placeholder="0"
        value={modifier}
        onChange={(text) => {
          setTyped(text);
          if (text !== modifier) write({ modifier: text });
        }}
      />
    </>
  );
}
