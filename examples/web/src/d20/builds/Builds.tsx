import { decimal } from "../../engine/fractions";
import type { AnswerOf } from "../../engine/messages";
import { CUT_SHORT } from "../../engine/notes";
import { useAnswer } from "../../engine/useAnswer";
import { defineView, type ViewProps } from "../../shell/view";
import { NumberField, Row } from "../../ui/fields";
import { Figure } from "../../ui/Figure";
import { entriesOf, fieldsOf } from "../../ui/form";
import { Card, Remark, Workbench } from "../../ui/layout";
import { Result } from "../../ui/Result";
import { Stat, Stats } from "../../ui/Stats";
import { Table } from "../../ui/Table";
import { BuildForm } from "./BuildForm";
import { EXAMPLE } from "./presets";
import { BuildsQuestion, RESOURCE_KINDS } from "./question";

type Comparison = AnswerOf<"d20Builds">;

export const builds = defineView<BuildsQuestion>({
  id: "builds",
  label: "Builds",
  title: "Compare builds",
  lead: "Two characters against one target, in D&D 5e or Pathfinder 2e.",
  schema: BuildsQuestion,
  example: EXAMPLE,
  Body: Builds,
});

function Builds({ question, onChange }: ViewProps<BuildsQuestion>) {
  const answer = useAnswer("d20Builds", question);
  const field = fieldsOf({ value: question, onChange, notes: answer.notes });

  const inputs = (
    <>
      <Card title="The target">
        <Row>
          <NumberField {...field("ac")} label="AC" />
          <NumberField {...field("hp")} label="Hit points" />
          <NumberField {...field("rounds")} label="Rounds" />
        </Row>
      </Card>
      {entriesOf(field("builds")).map(({ bound }, index) => (
        <BuildForm key={index} build={bound} index={index} />
      ))}
    </>
  );

  return (
    <Workbench form={inputs}>
      <Result answer={answer} say={sayMeans}>
        {(comparison) => (
          <>
            <Stats>
              {comparison.builds.map(({ name, mean }, index) => (
                <Stat
                  key={index}
                  series={index}
                  label={name}
                  value={decimal(mean)}
                  unit="damage a round"
                  exact={mean}
                />
              ))}
            </Stats>
            {comparison.builds.some(({ truncated }) => truncated) && <Remark>{CUT_SHORT}</Remark>}
            <Charts {...comparison} />
            <Spending {...comparison} />
          </>
        )}
      </Result>
    </Workbench>
  );
}

function sayMeans({ builds }: Comparison) {
  return builds.map(({ name, mean }) => `${name} deals ${decimal(mean)} a round.`).join(" ");
}

function Charts({ ac, hp, builds }: Comparison) {
  const names = builds.map(({ name }) => name);
  return (
    <div className="pair">
      <Card title="Damage a round, by AC">
        <Figure
          kind="line"
          label="Damage by AC"
          columns={["AC", ...names]}
          rows={builds[0].byAc.map((row, n) => [
            row.ac,
            ...builds.map(({ byAc }) => ({ mean: byAc[n].mean })),
          ])}
          highlight={ac}
        />
      </Card>
      <Card title={`Chance to deal ${hp} damage, by round`}>
        <Figure
          kind="bar"
          label="Chance to kill by round"
          columns={["Round", ...names]}
          rows={builds[0].kill.map((_, n) => [
            n + 1,
            ...builds.map(({ kill }) => ({ chance: kill[n] })),
          ])}
        />
      </Card>
    </div>
  );
}

/** When each extra is used. */
function Spending({ builds }: Comparison) {
  const extras = builds.flatMap(({ name, spent }) =>
    spent.map(({ resource, uses }) => {
      const what = resource.kind === "rider" ? resource.damage : RESOURCE_KINDS[resource.kind];
      return { name: `${name}: ${what}`, uses };
    }),
  );
  if (extras.length === 0) return null;
  return (
    <Card title="Extras used in each round, on average">
      <Table
        label="Extras used by round"
        columns={["Round", ...extras.map(({ name }) => name)]}
        rows={extras[0].uses.map((_, n) => [
          n + 1,
          ...extras.map(({ uses }) => ({ mean: uses[n] })),
        ])}
      />
      <Remark>
        “When it is best” spends a use only if that raises the whole fight's average damage.
      </Remark>
    </Card>
  );
}
