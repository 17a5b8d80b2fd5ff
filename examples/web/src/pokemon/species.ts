import { species } from "oddsmith";

import { blaming, Fault, filled } from "../engine/notes";

/** The dex's entry for the species that a field of the form names. */
export function speciesIn<F extends string>(form: Record<F | "rules", string>, field: F) {
  const name = filled(form[field]);
  if (!name) throw new Fault({ field, message: "Type the name of a species." });
  return blaming({ field }, () => species({ rules: form.rules, name }));
}
