import { Button, CopyButton, Group } from "@mantine/core";

import { useAnswer } from "../../engine/useAnswer";
import { defineView, type ViewProps } from "../../shell/view";
import { TextField } from "../../ui/fields";
import { fieldsOf } from "../../ui/form";
import { CheckIcon, CopyIcon, DownloadSimpleIcon } from "../../ui/icons";
import { Card, Remark, Workbench } from "../../ui/layout";
import { Result } from "../../ui/Result";
import { PLAIN } from "../notation";
import { NotationFields } from "../NotationFields";
import { Die } from "./Die";
import { Picker } from "./Picker";
import { RollQuestion } from "./question";
import { type Rolled, useRolls } from "./useRolls";

/** The list shortens a longer roll. It is copied and saved whole. */
const LONGEST_LINE = 300;

export const roll = defineView<RollQuestion>({
  id: "roll",
  label: "Roll",
  title: "Roll dice",
  lead: "Fair rolls from your browser's secure randomness, with every die shown.",
  schema: RollQuestion,
  example: { expr: "2d6", ...PLAIN },
  Body: Roll,
});

function Roll({ question, onChange }: ViewProps<RollQuestion>) {
  // A trial roll, never shown, finds faults in the notation as it is typed.
  const { notes } = useAnswer("rollDice", question);
  const rolls = useRolls(question);
  const form = { value: question, onChange, notes };
  const expr = fieldsOf(form)("expr");

  const inputs = (
    <Card title="Your dice">
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          rolls.retry();
        }}
      >
        <Picker {...expr} />
        <TextField {...expr} label="Or any notation" code />
        <Button type="submit" size="md">
          Roll the dice
        </Button>
      </form>
      <NotationFields {...form} />
    </Card>
  );

  return (
    <Workbench form={inputs}>
      <Result answer={rolls} say={([latest]) => `Roll ${latest.number}: ${lineOf(latest)}`}>
        {(all) => (
          <>
            <Tray key={all[0].number} {...all[0]} />
            <History rolls={all} />
          </>
        )}
      </Result>
    </Workbench>
  );
}

function lineOf({ text }: Rolled) {
  const half = LONGEST_LINE / 2;
  return text.length > LONGEST_LINE ? `${text.slice(0, half)} … ${text.slice(-half)}` : text;
}

function Tray({ results, terms, count }: Rolled) {
  return (
    <section className="card tray" aria-label="Latest roll">
      <div className="terms">
        {terms.map(({ notation, label, sides, dice }, index) => (
          <div key={index}>
            <ul>
              {dice.map((die, index) => (
                <Die key={index} die={die} sides={sides} />
              ))}
            </ul>
            {(terms.length > 1 || label) && (
              <Remark>
                {notation} {label}
              </Remark>
            )}
          </div>
        ))}
        {terms.length === 0 && <Remark>{count.toLocaleString("en")} dice</Remark>}
      </div>
      <dl>
        {results.map(({ title, value }) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{value.toLocaleString("en")}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function History({ rolls }: { rolls: Rolled[] }) {
  const lines = rolls.map(({ text }) => `${text}\n`).join("");
  const tools = (
    <Group gap="xs">
      <CopyButton value={lines}>
        {({ copied, copy }) => (
          <Button
            variant="default"
            size="xs"
            leftSection={copied ? <CheckIcon size={14} /> : <CopyIcon size={14} />}
            onClick={copy}
          >
            {copied ? "Copied" : "Copy"}
          </Button>
        )}
      </CopyButton>
      <Button
        variant="default"
        size="xs"
        leftSection={<DownloadSimpleIcon size={14} />}
        onClick={() => save(lines)}
      >
        Save
      </Button>
    </Group>
  );
  return (
    <Card title="Last five rolls" tools={tools}>
      <ol className="history code">
        {rolls.map((rolled) => (
          <li key={rolled.number} value={rolled.number}>
            {lineOf(rolled)}
          </li>
        ))}
      </ol>
    </Card>
  );
}

function save(text: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = "rolls.txt";
  link.click();
  URL.revokeObjectURL(link.href);
}
