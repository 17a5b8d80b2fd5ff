import type { BestBallReply, CatchPlanReply } from "oddsmith";

import { decimal, percent } from "../../engine/fractions";
import type { AnswerOf } from "../../engine/messages";
import { useAnswer } from "../../engine/useAnswer";
import { defineView, type ViewProps } from "../../shell/view";
import { CheckField, MenuField, NameField, NumberField, Row } from "../../ui/fields";
import { Figure } from "../../ui/Figure";
import { fieldsOf } from "../../ui/form";
import { Card, Remark, Workbench } from "../../ui/layout";
import { Result } from "../../ui/Result";
import { Stat, Stats } from "../../ui/Stats";
import { Table } from "../../ui/Table";
import { useNames } from "../useNames";
import { ballName, GENERATIONS } from "../words";
import { Bag } from "./Bag";
import { CatchQuestion, ENCOUNTERS, EXAMPLE, STATUSES } from "./question";

export const catching = defineView<CatchQuestion>({
  id: "catch",
  label: "Catch",
  title: "Catch a Pokémon",
  lead: "Every ball ranked, and the best order to throw the ones you have.",
  schema: CatchQuestion,
  example: EXAMPLE,
  Body: Catch,
});

function Catch({ question, onChange }: ViewProps<CatchQuestion>) {
  const answer = useAnswer("pokemonCatch", question);
  const field = fieldsOf({ value: question, onChange, notes: answer.notes });
  const species = useNames(question.rules, "species");

  const inputs = (
    <>
      <Card title="The wild Pokémon">
        <MenuField {...field("rules")} label="Games" choices={GENERATIONS} />
        <NameField {...field("species")} label="Species" names={species} />
        <Row>
          <NumberField {...field("level")} label="Level" />
          <NumberField {...field("hp")} label="HP left" placeholder="full" />
          <NumberField
            {...field("max_hp")}
            label="Max HP"
            placeholder={answer.value?.max_hp?.toString()}
          />
        </Row>
        <Row>
          <MenuField {...field("status")} label="Status" choices={STATUSES} />
          <MenuField {...field("encounter")} label="Met" choices={ENCOUNTERS} />
        </Row>
        <Row>
          <NumberField {...field("turn")} label="Turn" placeholder="1" />
          <NumberField {...field("user_level")} label="Your level" />
          <NumberField {...field("dex_caught")} label="Dex caught" placeholder="0" />
        </Row>
        <CheckField {...field("dark")} label="At night or in a cave" />
        <CheckField {...field("registered")} label="Caught this species before" />
        <Remark>
          Left blank, max HP is that of an average one. You are taken to have every badge.
        </Remark>
      </Card>
      <Bag bag={field("bag")} rules={question.rules} />
    </>
  );

  return (
    <Workbench form={inputs}>
      <Result answer={answer} say={sayPlan}>
        {({ entry, ranking, plan }) => (
          <>
            <Stats>
              {plan && (
                <Stat label="Caught" unit="with your bag" value={percent(plan.p)} exact={plan.p} />
              )}
              {plan && (
                <Stat
                  label="Balls thrown"
                  value={decimal(plan.mean_balls)}
                  unit="on average"
                  exact={plan.mean_balls}
                />
              )}
              <Stat label="Catch rate" value={entry.catch_rate} detail={entry.name} />
            </Stats>
            <div className="pair">
              {plan && <Plan {...plan} />}
              <Ranking {...ranking} />
            </div>
          </>
        )}
      </Result>
    </Workbench>
  );
}

function sayPlan({ entry, plan }: AnswerOf<"pokemonCatch">) {
  return plan ? `Your bag catches ${entry.name} ${percent(plan.p)} of the time.` : "Balls ranked.";
}

function Plan({ order, by_throw }: CatchPlanReply) {
  const thrown = order.flatMap(([ball, count]) => Array<string>(count).fill(ballName(ball)));
  return (
    <Card title="Throw them in this order">
      <ol className="throws">
        {order.map(([ball, count], index) => (
          <li key={index}>
            {ballName(ball)} <b>× {count}</b>
          </li>
        ))}
      </ol>
      <Figure
        kind="bar"
        label="Caught by each throw"
        columns={["Throw", "Caught by then", "Ball"]}
        series={[0]}
        rows={by_throw.map((chance, n) => [n + 1, { chance }, thrown[n]])}
      />
      <Remark>The plan supposes that it stays, and that its HP and status do not change.</Remark>
    </Card>
  );
}

function Ranking({ balls, undecided, undefined: unanswered = [] }: BestBallReply) {
  return (
    <Card title="One throw, on this turn">
      <Table
        label="Balls ranked"
        columns={["Ball", "Chance"]}
        rows={balls.map(({ ball, p }) => [ballName(ball), { chance: p, bar: true }])}
      />
      {undecided.length > 0 && (
        <Remark>Not ranked, for want of more facts: {undecided.map(ballName).join(", ")}.</Remark>
      )}
      {unanswered.length > 0 && (
        <Remark>The game itself has no answer for: {unanswered.map(ballName).join(", ")}.</Remark>
      )}
    </Card>
  );
}
