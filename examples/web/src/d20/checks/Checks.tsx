import { percent } from "../../engine/fractions";
import { CUT_SHORT } from "../../engine/notes";
import { useAnswer } from "../../engine/useAnswer";
import { defineView, type ViewProps } from "../../shell/view";
import { CheckField, ChoiceField, NumberField, Row, TextField } from "../../ui/fields";
import { Figure } from "../../ui/Figure";
import { fieldsOf } from "../../ui/form";
import { Card, Remark, Workbench } from "../../ui/layout";
import { Result } from "../../ui/Result";
import { Stat, Stats } from "../../ui/Stats";
import { ChecksQuestion, EXAMPLE, GOALS } from "./question";

const MODES = [
  ["normal", "Normal"],
  ["advantage", "Advantage"],
  ["disadvantage", "Disadvantage"],
] as const;

export const checks = defineView<ChecksQuestion>({
  id: "checks",
  label: "Checks",
  title: "Checks and saves",
  lead: "Your chance to succeed on a d20, and what advantage is really worth.",
  schema: ChecksQuestion,
  example: EXAMPLE,
  Body: Checks,
});

function Checks({ question, onChange }: ViewProps<ChecksQuestion>) {
  const answer = useAnswer("d20Checks", question);
  const field = fieldsOf({ value: question, onChange, notes: answer.notes });

  const inputs = (
    <Card title="The roll">
      <ChoiceField {...field("goal")} label="What you know" choices={GOALS} />
      {question.goal === "dc" ? (
        <Row>
          <NumberField {...field("dc")} label="DC" />
          <NumberField {...field("modifier")} label="Modifier" placeholder="0" />
        </Row>
      ) : (
        <NumberField {...field("target")} label="Target" hint="The lowest roll that succeeds" />
      )}
      <Row>
        <TextField {...field("bonus_dice")} label="Bonus dice" hint="Bless is 1d4" code />
        <TextField {...field("penalty_dice")} label="Penalty dice" hint="Bane is 1d4" code />
      </Row>
      <NumberField {...field("min_roll")} label="Lowest roll" hint="Reliable Talent is 10" />
      <CheckField {...field("reroll_one")} label="Reroll a 1 (Halfling Lucky)" />
      <CheckField {...field("naturals")} label="A 20 always succeeds, a 1 always fails" />
    </Card>
  );

  return (
    <Workbench form={inputs}>
      <Result
        answer={answer}
        say={(odds) => MODES.map(([mode, name]) => `${name}: ${percent(odds[mode])}.`).join(" ")}
      >
        {(odds) => (
          <>
            <Stats>
              {MODES.map(([mode, name], index) => (
                <Stat
                  key={mode}
                  series={index}
                  label={name}
                  value={percent(odds[mode])}
                  exact={odds[mode]}
                />
              ))}
            </Stats>
            {odds.truncated && <Remark>{CUT_SHORT}</Remark>}
            <Card title="Chance at every target">
              <Figure
                kind="line"
                label="Chance at every target"
                columns={["Target", ...MODES.map(([, name]) => name), "Gain"]}
                series={[0, 1, 2]}
                rows={odds.rows.map((row) => [
                  row.target,
                  ...MODES.map(([mode]) => ({ chance: row[mode] })),
                  { chance: row.gain },
                ])}
                highlight={odds.target}
                open
              />
              <Remark>
                A target is the DC less your modifier. The gain is what advantage adds.
              </Remark>
            </Card>
          </>
        )}
      </Result>
    </Workbench>
  );
}
