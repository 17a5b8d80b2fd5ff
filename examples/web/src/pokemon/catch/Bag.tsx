import { AddButton, GroupError, MenuField, NumberField, RemoveButton, Row } from "../../ui/fields";
import { type Bound, entriesOf, fieldsOf } from "../../ui/form";
import { Card } from "../../ui/layout";
import { useNames } from "../useNames";
import { ballName } from "../words";
import { type CatchQuestion, MOST_KINDS } from "./question";

export function Bag({ bag, rules }: { bag: Bound<CatchQuestion["bag"]>; rules: string }) {
  const balls = useNames(rules, "balls");
  return (
    <Card title="Your bag">
      {entriesOf(bag).map(({ bound, remove }, index) => (
        <div key={index} className="entry">
          <Row>
            <MenuField
              {...fieldsOf(bound)("ball")}
              label={`Ball ${index + 1}`}
              choices={Object.fromEntries(
                [...balls, bound.value.ball].map((ball) => [ball, ballName(ball)]),
              )}
              bare
            />
            <NumberField {...fieldsOf(bound)("count")} label={`Count of ball ${index + 1}`} bare />
          </Row>
          <RemoveButton label={`Remove ball ${index + 1}`} onClick={remove} />
        </div>
      ))}
      <GroupError {...bag} />
      <AddButton
        disabled={bag.value.length >= MOST_KINDS}
        onClick={() => bag.onChange([...bag.value, { ball: "poke", count: "5" }])}
      >
        Add a kind of ball
      </AddButton>
    </Card>
  );
}
