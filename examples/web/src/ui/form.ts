import type { Note } from "../engine/notes";

/** A value of the question, with the way to change it and the notes about it. */
export interface Bound<T> {
  value: T;
  onChange: (value: T) => void;
  /** Its path in the question, such as `builds.0.name`; empty for the whole question. */
  path?: string;
  notes?: Note[];
}

/** Binds the fields of an object, as in `<NumberField {...field("dc")} />`. */
export function fieldsOf<T extends object>({ value, onChange, path, notes }: Bound<T>) {
  return <K extends keyof T & string>(name: K): Bound<T[K]> => ({
    value: value[name],
    onChange: (changed) => onChange({ ...value, [name]: changed }),
    path: path ? `${path}.${name}` : name,
    notes,
  });
}

/** Binds the entries of a list. */
export function entriesOf<T>({ value, onChange, path, notes }: Bound<T[]>) {
  return value.map((entry, index) => ({
    bound: {
      value: entry,
      onChange: (changed: T) => onChange(value.with(index, changed)),
      path: `${path}.${index}`,
      notes,
    },
    remove: () => onChange(value.toSpliced(index, 1)),
  }));
}

/** The choices of a menu: a label for each value. */
export type Choices = Record<string, string>;

/** The values of a menu, for a schema to check an address against. */
export function valuesOf<C extends Choices>(choices: C) {
  return Object.keys(choices) as (keyof C & string)[];
}
