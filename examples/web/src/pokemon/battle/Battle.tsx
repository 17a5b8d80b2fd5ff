import { Button } from "@mantine/core";

import { percent } from "../../engine/fractions";
import type { AnswerOf } from "../../engine/messages";
import { useAnswer } from "../../engine/useAnswer";
import { defineView, type ViewProps } from "../../shell/view";
import { CheckField, CheckFields, LongField, MenuField, NumberField, Row } from "../../ui/fields";
import { fieldsOf } from "../../ui/form";
import { ArrowsLeftRightIcon } from "../../ui/icons";
import { Card, Workbench } from "../../ui/layout";
import { Result } from "../../ui/Result";
import { EXAMPLE } from "./example";
import { Grid } from "./Grid";
import { Pair } from "./Pair";
import { BattleQuestion, CONDITIONS, FIRST_PAIR, RULES, TERRAINS, WEATHERS } from "./question";
import { firstKnockOut, nameOf } from "./show";

export const battle = defineView<BattleQuestion>({
  id: "battle",
  label: "Battle",
  title: "Knock-out odds",
  lead: "Paste two sets or teams from Showdown. Hazards, items and abilities all count.",
  schema: BattleQuestion,
  example: EXAMPLE,
  Body: Battle,
});

function Battle({ question, onChange }: ViewProps<BattleQuestion>) {
  const answer = useAnswer("pokemonBattle", question);
  const field = fieldsOf({ value: question, onChange, notes: answer.notes });
  const { attackers, defenders, pair } = question;

  const swap = (
    <Button
      variant="default"
      size="xs"
      leftSection={<ArrowsLeftRightIcon size={14} />}
      onClick={() =>
        onChange({
          ...question,
          attackers: defenders,
          defenders: attackers,
          pair: { ...FIRST_PAIR, attacker: pair.defender, defender: pair.attacker },
        })
      }
    >
      Swap sides
    </Button>
  );

  const inputs = (
    <>
      <Card title="The teams" tools={swap}>
        <MenuField {...field("rules")} label="Games" choices={RULES} />
        <div className="stack pastes">
          <LongField {...field("attackers")} label="Attacking team" rows={[6, 9]} />
          <LongField {...field("defenders")} label="Defending team" rows={[6, 9]} />
        </div>
      </Card>
      <Card title="The field">
        <Row>
          <MenuField {...field("weather")} label="Weather" choices={WEATHERS} />
          <MenuField {...field("terrain")} label="Terrain" choices={TERRAINS} />
          <NumberField {...field("spikes")} label="Spikes" placeholder="0" />
        </Row>
        <CheckFields {...field("conditions")} choices={CONDITIONS} />
        <div className="checks">
          <CheckField {...field("accuracy")} label="Misses" />
          <CheckField {...field("crits")} label="Critical hits" />
        </div>
      </Card>
    </>
  );

  return (
    <Workbench form={inputs}>
      <Result answer={answer} say={sayOdds}>
        {(battle) => (
          <>
            {battle.pairings.length > 1 && (
              <Grid
                battle={battle}
                onPick={(attacker, defender) =>
                  field("pair").onChange({ ...FIRST_PAIR, attacker, defender })
                }
              />
            )}
            <Pair battle={battle} pair={field("pair")} />
          </>
        )}
      </Result>
    </Workbench>
  );
}

function sayOdds({ defenders, chosen, attack, refusal }: AnswerOf<"pokemonBattle">) {
  if (!attack) return refusal.message;
  const { turn, chance } = firstKnockOut(attack.ko);
  const target = nameOf(defenders[chosen.defender]);
  return `${chosen.move} knocks out ${target} by turn ${turn}: ${percent(chance)}.`;
}
