import { useAnswer } from "../../engine/useAnswer";
import { defineView, type ViewProps } from "../../shell/view";
import { CheckField, MenuField, NameField, NumberField, Row } from "../../ui/fields";
import { Figure } from "../../ui/Figure";
import { fieldsOf } from "../../ui/form";
import { Card, Workbench } from "../../ui/layout";
import { Result } from "../../ui/Result";
import { Stat, Stats } from "../../ui/Stats";
import { useNames } from "../useNames";
import { GENERATIONS, titled } from "../words";
import { EXAMPLE, LevelsQuestion } from "./question";

export const levels = defineView<LevelsQuestion>({
  id: "levels",
  label: "Levels",
  title: "Level up",
  lead: "How many battles it takes to reach a level, and how the growth curves compare.",
  schema: LevelsQuestion,
  example: EXAMPLE,
  Body: Levels,
});

function Levels({ question, onChange }: ViewProps<LevelsQuestion>) {
  const answer = useAnswer("pokemonLevels", question);
  const field = fieldsOf({ value: question, onChange, notes: answer.notes });
  const species = useNames(question.rules, "species");

  const inputs = (
    <>
      <Card title="Your Pokémon">
        <MenuField {...field("rules")} label="Games" choices={GENERATIONS} />
        <NameField {...field("user_species")} label="Your species" names={species} />
        <Row>
          <NumberField {...field("user_level")} label="From level" />
          <NumberField {...field("to_level")} label="To level" />
        </Row>
        <CheckField {...field("lucky_egg")} label="Holds a Lucky Egg" />
        <CheckField {...field("traded")} label="Came by trade" />
      </Card>
      <Card title="What it defeats">
        <NameField {...field("species")} label="Foe's species" names={species} />
        <Row>
          <NumberField {...field("level")} label="Foe's level" />
          <NumberField
            {...field("base_exp")}
            label="Base experience"
            placeholder={answer.value?.foe.base_exp?.toString()}
          />
        </Row>
        <CheckField {...field("trainer")} label="Belongs to a trainer" />
      </Card>
    </>
  );

  return (
    <Workbench form={inputs}>
      <Result
        answer={answer}
        say={({ plan }) => `${plan.defeats} defeats reach level ${plan.level}.`}
      >
        {({ yours, foe, plan, curves, totals }) => (
          <>
            <Stats>
              <Stat
                label="Defeats"
                value={plan.defeats.toLocaleString("en")}
                detail={`of ${foe.name}`}
              />
              <Stat
                label="Level reached"
                value={plan.level}
                detail={`${plan.exp.toLocaleString("en")} experience`}
              />
              <Stat label="Growth" value={titled(yours.growth ?? "")} detail={yours.name} />
            </Stats>
            {plan.steps.length > 0 && (
              <Card title="Defeats at each level">
                <Figure
                  kind="bar"
                  label="Defeats at each level"
                  columns={["Level", "Defeats", "Experience from each"]}
                  series={[0]}
                  rows={plan.steps.map(({ level, defeats, gain }) => [level, defeats, gain])}
                />
              </Card>
            )}
            <Card title="Growth curves: total experience by level">
              <Figure
                kind="line"
                label="Growth curves"
                columns={["Level", ...curves.map(titled)]}
                rows={totals}
                highlight={plan.level}
              />
            </Card>
          </>
        )}
      </Result>
    </Workbench>
  );
}
