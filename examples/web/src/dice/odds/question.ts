import * as v from "valibot";

import { valuesOf } from "../../ui/form";
import { Notation, PLAIN } from "../notation";

export const MOST_EXPRESSIONS = 6;
export const READINGS = { exactly: "Exactly", at_least: "At least", at_most: "At most" };

export const OddsQuestion = v.strictObject({
  expressions: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MOST_EXPRESSIONS)),
  reading: v.picklist(valuesOf(READINGS)),
  ...Notation.entries,
});
export type OddsQuestion = v.InferOutput<typeof OddsQuestion>;

function comparing(...expressions: string[]): OddsQuestion {
  return { expressions, reading: "exactly", ...PLAIN };
}

export const PRESETS = {
  "Ability scores": comparing("3d6", "4d6kh3"),
  Advantage: { ...comparing("1d20", "2d20kh1", "2d20kl1"), reading: "at_least" },
  "Greatsword or greataxe": comparing("2d6+4", "1d12+4"),
  Fate: comparing("4dF+2"),
  "Savage Worlds": { ...comparing("{1d8!,1d6!}kh1"), reading: "at_least" },
  Risk: comparing("wins(3d6, 2d6)"),
  "Blades in the Dark": comparing(
    '$p = 3d6; if($p cs6 >= 2, "critical", $p cs6, "success", $p kh1 >= 4, "partial", "failure")',
  ),
  Shadowrun: comparing("$p = 8d6; hits: $p cs>=5, glitch: $p cs1 > 4"),
} satisfies Record<string, OddsQuestion>;
