// The inputs of a form. Each shows the errors and warnings that are about it.

import {
  ActionIcon,
  Autocomplete,
  Button,
  Checkbox,
  Input,
  NativeSelect,
  NumberInput,
  SegmentedControl,
  Textarea,
  TextInput,
} from "@mantine/core";
import { type ReactNode, useId } from "react";

import type { Note } from "../engine/notes";
import type { Bound, Choices } from "./form";
import { PlusIcon, XIcon } from "./icons";
import { NoteText } from "./NoteText";

interface Props<T> extends Bound<T> {
  label: string;
  /** The label is for screen readers alone. */
  bare?: boolean;
  hint?: string;
  placeholder?: string;
}

const AS_TYPED = { autoComplete: "off", autoCapitalize: "off", spellCheck: false } as const;

/** Calls a field by its label, where the library's message has its name in a request. */
function relabelled(note: Note, label: string): Note {
  const name = note.field?.split(".").at(-1);
  const mention = new RegExp(`\`${name}\`|^${name}(?= must )`, "i");
  return { ...note, message: note.message.replace(mention, label) };
}

function labelled<T>({ label, bare, hint, path, notes = [] }: Props<T>) {
  const mine = notes.filter((note) => note.field === path).map((note) => relabelled(note, label));
  const error = mine.find((note) => !note.warning);
  const warnings = mine.filter((note) => note.warning);
  const cautions = warnings.map((note, index) => <NoteText key={index} note={note} />);
  return {
    ...(bare ? { "aria-label": label } : { label }),
    error: error && <NoteText note={error} />,
    description: cautions.length > 0 ? cautions : hint,
    inputWrapperOrder: [
      "label" as const,
      "input" as const,
      "error" as const,
      "description" as const,
    ],
  };
}

export function TextField(props: Props<string> & { code?: boolean; before?: ReactNode }) {
  return (
    <TextInput
      {...labelled(props)}
      {...AS_TYPED}
      classNames={{ input: props.code ? "code" : undefined }}
      leftSection={props.before}
      placeholder={props.placeholder}
      value={props.value}
      onChange={(event) => props.onChange(event.currentTarget.value)}
    />
  );
}

/** Text that may run to several lines. */
export function LongField(props: Props<string> & { rows: [number, number]; before?: ReactNode }) {
  return (
    <Textarea
      {...labelled(props)}
      {...AS_TYPED}
      autosize
      minRows={props.rows[0]}
      maxRows={props.rows[1]}
      classNames={{ input: "code" }}
      leftSection={props.before}
      placeholder={props.placeholder}
      value={props.value}
      onChange={(event) => props.onChange(event.currentTarget.value)}
    />
  );
}

/** Holds a number as it was typed, so that half of one is never taken for another. */
export function NumberField(props: Props<string>) {
  return (
    <NumberInput
      // A comma groups thousands, as in 10,000.
      allowedDecimalSeparators={["."]}
      {...labelled(props)}
      placeholder={props.placeholder}
      value={props.value}
      onChange={(value) => props.onChange(String(value))}
    />
  );
}

export function NameField(props: Props<string> & { names: string[] }) {
  return (
    <Autocomplete
      {...labelled(props)}
      {...AS_TYPED}
      data={props.names}
      limit={7}
      withScrollArea={false}
      comboboxProps={{ withinPortal: false, shadow: "md" }}
      placeholder={props.placeholder}
      value={props.value}
      onChange={props.onChange}
    />
  );
}

function optionsOf(choices: Choices) {
  return Object.entries(choices).map(([value, label]) => ({ value, label }));
}

export function MenuField<T extends string>(props: Props<T> & { choices: Choices }) {
  return (
    <NativeSelect
      {...labelled(props)}
      data={optionsOf(props.choices)}
      value={props.value}
      onChange={(event) => props.onChange(event.currentTarget.value as T)}
    />
  );
}

/** A few choices side by side. */
export function ChoiceField<T extends string>(props: Props<T> & { choices: Choices }) {
  return (
    <SegmentedControl
      aria-label={props.label}
      size="sm"
      data={optionsOf(props.choices)}
      value={props.value}
      onChange={(value) => props.onChange(value as T)}
    />
  );
}

export function CheckField(props: Props<boolean>) {
  const { error, description } = labelled(props);
  return (
    <Checkbox
      radius="sm"
      label={props.label}
      error={error}
      description={description}
      checked={props.value}
      onChange={(event) => props.onChange(event.currentTarget.checked)}
    />
  );
}

/** A checkbox for each choice, and a list of those that are ticked. */
export function CheckFields(props: Bound<string[]> & { choices: Choices }) {
  const { value, onChange, choices } = props;
  return (
    <>
      <div className="checks">
        {Object.entries(choices).map(([choice, label]) => (
          <CheckField
            key={choice}
            label={label}
            value={value.includes(choice)}
            onChange={(on) =>
              onChange(on ? [...value, choice] : value.filter((one) => one !== choice))
            }
          />
        ))}
      </div>
      <GroupError {...props} />
    </>
  );
}

/** The error of a whole list, which no one of its inputs can show. */
export function GroupError({ path, notes }: Pick<Bound<unknown>, "path" | "notes">) {
  const note = notes?.find(({ field }) => field === path);
  return (
    note && (
      <Input.Error>
        <NoteText note={note} />
      </Input.Error>
    )
  );
}

/** Fields side by side, as many as fit. */
export function Row({ children }: { children: ReactNode }) {
  return <div className="row">{children}</div>;
}

/** Fields that most questions leave alone. `open` keeps them in sight while one is in use. */
export function More(props: { label: string; open?: boolean; children: ReactNode }) {
  return (
    <details
      className="more"
      ref={(details) => {
        if (details && props.open) details.open = true;
      }}
    >
      <summary>{props.label}</summary>
      <div className="stack">{props.children}</div>
    </details>
  );
}

export function AddButton(props: { children: string; disabled: boolean; onClick: () => void }) {
  return <Button {...props} variant="default" size="xs" leftSection={<PlusIcon size={14} />} />;
}

export function RemoveButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      size={36}
      aria-label={label}
      onClick={({ currentTarget }) => {
        // This button is about to go, and the keyboard should not lose its place.
        currentTarget.closest<HTMLElement>(".card")?.focus({ preventScroll: true });
        onClick();
      }}
    >
      <XIcon size={16} />
    </ActionIcon>
  );
}

/** Buttons that each fill in the form. */
export function Presets<T>(props: { presets: Record<string, T>; onPick: (preset: T) => void }) {
  const id = useId();
  return (
    <div>
      <div id={id} className="eyebrow">
        Try an example
      </div>
      <ul className="pills" aria-labelledby={id}>
        {Object.entries(props.presets).map(([name, preset]) => (
          <li key={name}>
            <button type="button" onClick={() => props.onPick(preset)}>
              {name}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
