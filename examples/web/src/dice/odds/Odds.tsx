import { toNumber } from "oddsmith";

import { decimal } from "../../engine/fractions";
import type { AnswerOf } from "../../engine/messages";
import { useAnswer } from "../../engine/useAnswer";
import { defineView, type ViewProps } from "../../shell/view";
import { AddButton, ChoiceField, LongField, Presets, RemoveButton } from "../../ui/fields";
import { Figure } from "../../ui/Figure";
import { entriesOf, fieldsOf } from "../../ui/form";
import { Card, Remark, Workbench } from "../../ui/layout";
import { Swatch } from "../../ui/palette";
import { Result } from "../../ui/Result";
import { Stat, Stats } from "../../ui/Stats";
import { Table } from "../../ui/Table";
import { NotationFields } from "../NotationFields";
import { MOST_EXPRESSIONS, OddsQuestion, PRESETS, READINGS } from "./question";

type DiceOdds = AnswerOf<"diceOdds">;

export const odds = defineView<OddsQuestion>({
  id: "odds",
  label: "Odds",
  title: "Dice odds",
  lead: "Type any roll, and see the exact chance of every result.",
  schema: OddsQuestion,
  example: PRESETS["Ability scores"],
  Body: Odds,
});

function Odds({ question, onChange }: ViewProps<OddsQuestion>) {
  const answer = useAnswer("diceOdds", question);
  const form = { value: question, onChange, notes: answer.notes };
  const field = fieldsOf(form);
  const expressions = field("expressions");

  const inputs = (
    <Card title="Rolls to compare">
      {entriesOf(expressions).map(({ bound, remove }, index, all) => (
        <div key={index} className="entry">
          <LongField
            {...bound}
            label={`Expression ${index + 1}`}
            placeholder="2d6+3"
            before={<Swatch series={index} />}
            rows={[1, 6]}
            bare
          />
          {all.length > 1 && (
            <RemoveButton label={`Remove expression ${index + 1}`} onClick={remove} />
          )}
        </div>
      ))}
      <AddButton
        disabled={expressions.value.length >= MOST_EXPRESSIONS}
        onClick={() => expressions.onChange([...expressions.value, ""])}
      >
        Add an expression
      </AddButton>
      <NotationFields {...form} />
      <Presets<OddsQuestion> presets={PRESETS} onPick={onChange} />
    </Card>
  );

  return (
    <Workbench form={inputs}>
      <Result answer={answer} say={sayMeans}>
        {({ summaries, rows, outcomes, reading }) => (
          <>
            {summaries.length > 0 && (
              <>
                <Means summaries={summaries} />
                <Card
                  title="Chance of each total"
                  tools={<ChoiceField {...field("reading")} label="Chance" choices={READINGS} />}
                >
                  <Figure
                    kind={reading === "exactly" && summaries.length < 3 ? "bar" : "line"}
                    label="Chance of each total"
                    columns={[
                      reading === "exactly" ? "Total" : READINGS[reading],
                      ...summaries.map(({ expr }) => expr),
                    ]}
                    series={summaries.map(({ index }) => index)}
                    rows={rows.map(({ total, chances }) => [
                      total,
                      ...chances.map((chance) => ({ chance, unreduced: reading !== "exactly" })),
                    ])}
                    open
                  />
                </Card>
              </>
            )}
            {outcomes.map((outcome) => (
              <Outcomes key={outcome.index} {...outcome} />
            ))}
            {summaries.length + outcomes.length === 0 && (
              <Card title="Nothing to chart yet">
                <Remark>Finish an expression, such as 2d6+3, or try one of the examples.</Remark>
              </Card>
            )}
          </>
        )}
      </Result>
    </Workbench>
  );
}

function sayMeans({ summaries }: DiceOdds) {
  return summaries.map(({ expr, mean }) => `${expr} averages ${decimal(mean)}.`).join(" ");
}

function Means({ summaries }: Pick<DiceOdds, "summaries">) {
  return (
    <Stats>
      {summaries.map(({ expr, index, mean, variance, min, max }) => (
        <Stat
          key={index}
          series={index}
          label={expr}
          value={decimal(mean)}
          unit="on average"
          exact={mean}
          detail={`from ${min} to ${max}, deviation ${Math.sqrt(toNumber(variance)).toFixed(2)}`}
        />
      ))}
    </Stats>
  );
}

/** An expression that gives words, or several results at once. */
function Outcomes({ index, titles, joint }: DiceOdds["outcomes"][number]) {
  const label = `Outcomes of expression ${index + 1}`;
  return (
    <Card title={label}>
      {titles.length === 1 ? (
        <Figure
          kind="bar"
          label={label}
          columns={[titles[0], "Chance"]}
          series={[index]}
          rows={joint.map(([[value], chance]) => [value, { chance }])}
          open
        />
      ) : (
        <Table
          label={label}
          columns={[...titles, "Chance"]}
          rows={joint.map(([values, chance]) => [...values, { chance, bar: true }])}
        />
      )}
    </Card>
  );
}
