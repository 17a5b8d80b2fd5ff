import { MenuField, NumberField, Row, TextField } from "../../ui/fields";
import { type Bound, fieldsOf } from "../../ui/form";
import { type Resource, RESOURCE_KINDS, RIDER_TRIGGERS, ROLL_TRIGGERS } from "./question";

/** Something with limited uses: Sneak Attack, a smite, a Hero Point, a superiority die. */
export function ResourceForm(resource: Bound<Resource>) {
  const field = fieldsOf(resource);
  const { kind } = resource.value;
  return (
    <>
      <Row>
        <MenuField
          {...field("kind")}
          label="Kind"
          choices={RESOURCE_KINDS}
          onChange={(kind) => resource.onChange({ ...resource.value, kind, trigger: "best" })}
        />
        <MenuField
          {...field("trigger")}
          label="Use it"
          choices={kind === "rider" ? RIDER_TRIGGERS : ROLL_TRIGGERS}
        />
      </Row>
      {kind === "rider" && <TextField {...field("damage")} label="Damage" code />}
      {kind === "die" && <TextField {...field("dice")} label="Dice" code />}
      <Row>
        <NumberField {...field("per_round")} label="Uses a round" />
        <NumberField {...field("per_fight")} label="Uses a fight" placeholder="no limit" />
      </Row>
    </>
  );
}
