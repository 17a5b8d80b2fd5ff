import { CheckFields, MenuField, More, NumberField, Row, TextField } from "../../ui/fields";
import { type Bound, fieldsOf } from "../../ui/form";
import {
  AFTER,
  type Build,
  FEATURES,
  MASTERIES,
  MODES,
  ON_SUCCESS,
  type Step,
  STEP_KINDS,
} from "./question";

export function StepForm({ step, rules }: { step: Bound<Step>; rules: Build["rules"] }) {
  const field = fieldsOf(step);
  const { kind, mastery, mode, after, bonus_dice, crit_on, features } = step.value;
  const save = (
    <Row>
      <NumberField {...field("dc")} label="Save DC" />
      <NumberField {...field("save_modifier")} label="Target's save bonus" placeholder="0" />
    </Row>
  );

  return (
    <>
      <Row>
        <MenuField {...field("kind")} label="Kind" choices={STEP_KINDS} />
        <TextField {...field("damage")} label="Damage" placeholder="none" code />
      </Row>
      {kind === "save" ? (
        <>
          {save}
          <Row>
            <NumberField {...field("count")} label="Times" />
            <MenuField {...field("on_success")} label="On a save" choices={ON_SUCCESS} />
          </Row>
        </>
      ) : (
        <>
          <Row>
            <NumberField {...field("count")} label="Times" />
            <NumberField {...field("modifier")} label="To hit" placeholder="0" />
            {rules === "5e" && (
              <MenuField {...field("mastery")} label="Mastery" choices={MASTERIES} />
            )}
          </Row>
          {rules === "5e" && mastery === "topple" && save}
          {rules === "pf2e" && (
            <Row>
              <NumberField {...field("deadly")} label="Deadly die" placeholder="none" />
              <NumberField {...field("fatal")} label="Fatal die" placeholder="none" />
            </Row>
          )}
          <More
            label="Advantage, crits and feats"
            open={mode !== "normal" || Boolean(after || bonus_dice || crit_on || features.length)}
          >
            <Row>
              <MenuField {...field("mode")} label="Roll" choices={MODES} />
              <MenuField {...field("after")} label="Made" choices={AFTER} />
            </Row>
            <Row>
              <NumberField {...field("crit_on")} label="Crit on" placeholder="20" />
              <TextField {...field("bonus_dice")} label="Dice to hit" placeholder="none" code />
            </Row>
            <CheckFields {...field("features")} choices={FEATURES[rules]} />
          </More>
        </>
      )}
    </>
  );
}
