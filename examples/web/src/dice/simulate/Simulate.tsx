import { Button } from "@mantine/core";

import { decimal, dividedBy } from "../../engine/fractions";
import { useAnswer } from "../../engine/useAnswer";
import { defineView, type ViewProps } from "../../shell/view";
import { NumberField, Row, TextField } from "../../ui/fields";
import { Figure } from "../../ui/Figure";
import { fieldsOf } from "../../ui/form";
import { ArrowsClockwiseIcon } from "../../ui/icons";
import { Card, Remark, Workbench } from "../../ui/layout";
import { Result } from "../../ui/Result";
import { Stat, Stats } from "../../ui/Stats";
import { PLAIN } from "../notation";
import { NotationFields } from "../NotationFields";
import { SimulateQuestion } from "./question";

export const simulate = defineView<SimulateQuestion>({
  id: "simulate",
  label: "Simulate",
  title: "Simulate dice",
  lead: "Roll many times, and see how close luck comes to the exact odds.",
  schema: SimulateQuestion,
  example: { expr: "2d6", trials: "1000", seed: "1", ...PLAIN },
  Body: Simulate,
});

function Simulate({ question, onChange }: ViewProps<SimulateQuestion>) {
  const answer = useAnswer("simulateDice", question);
  const form = { value: question, onChange, notes: answer.notes };
  const field = fieldsOf(form);
  const freshSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

  const inputs = (
    <Card title="The experiment">
      <TextField {...field("expr")} label="Expression" code />
      <Row>
        <NumberField {...field("trials")} label="Trials" />
        <TextField {...field("seed")} label="Seed" placeholder="random" />
      </Row>
      <Button
        leftSection={<ArrowsClockwiseIcon size={16} />}
        onClick={() => field("seed").onChange(freshSeed())}
      >
        Run again with a new seed
      </Button>
      <NotationFields {...form} />
    </Card>
  );

  return (
    <Workbench form={inputs}>
      <Result answer={answer} say={({ trials, seed }) => `${trials} trials with seed ${seed}.`}>
        {({ trials, seed, heading, means, solved, rows }) => (
          <>
            <Stats>
              <Stat label="Trials" value={trials.toLocaleString("en")} detail={`seed ${seed}`} />
              {means && (
                <Stat
                  label="Observed"
                  series={0}
                  value={decimal(means.observed)}
                  unit="on average"
                  exact={means.observed}
                />
              )}
              {means?.exact && (
                <Stat
                  label="Theoretical"
                  series={1}
                  value={decimal(means.exact)}
                  unit="on average"
                  exact={means.exact}
                />
              )}
            </Stats>
            <Card title="Observed and theoretical">
              {!solved && <Remark>The exact odds of this roll could not be worked out.</Remark>}
              <Figure
                kind="bar"
                label="Observed and theoretical"
                columns={[heading, "Observed", "Theoretical", "Count"]}
                series={solved ? [0, 1] : [0]}
                rows={rows.map(({ outcome, count, chance }) => [
                  outcome,
                  { chance: dividedBy(`${count}`, trials) },
                  solved ? { chance } : undefined,
                  count,
                ])}
                open
              />
            </Card>
          </>
        )}
      </Result>
    </Workbench>
  );
}
