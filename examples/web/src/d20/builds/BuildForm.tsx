import { Group, NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";

import { AddButton, MenuField, RemoveButton, Row, TextField } from "../../ui/fields";
import { type Bound, entriesOf, fieldsOf } from "../../ui/form";
import { Card } from "../../ui/layout";
import { Swatch } from "../../ui/palette";
import { PRESETS } from "./presets";
import { type Build, MOST_ENTRIES, NEW_RESOURCE, NEW_STEP, RULES } from "./question";
import { ResourceForm } from "./ResourceForm";
import { StepForm } from "./StepForm";

export function BuildForm({ build, index }: { build: Bound<Build>; index: number }) {
  const field = fieldsOf(build);
  const [steps, resources] = [field("steps"), field("resources")];
  const written = JSON.stringify(build.value);

  const presets = (
    <NativeSelect
      size="xs"
      aria-label="Preset"
      data={[
        { value: "-1", label: "Pick a preset…", disabled: true },
        ...PRESETS.map(({ name }, place) => ({ value: String(place), label: name })),
      ]}
      value={PRESETS.findIndex((preset) => JSON.stringify(preset) === written)}
      onChange={(event) => build.onChange(PRESETS[Number(event.currentTarget.value)])}
    />
  );

  return (
    <Card
      title={
        <>
          <Swatch series={index} /> Build {index + 1}
        </>
      }
      tools={presets}
    >
      <Row>
        <TextField {...field("name")} label="Name" />
        <MenuField {...field("rules")} label="Rules" choices={RULES} />
      </Row>
      {entriesOf(steps).map(({ bound, remove }, n, all) => (
        <Entry key={n} title={`Action ${n + 1}`} remove={all.length > 1 ? remove : undefined}>
          <StepForm step={bound} rules={build.value.rules} />
        </Entry>
      ))}
      {entriesOf(resources).map(({ bound, remove }, n) => (
        <Entry key={n} title={`Extra ${n + 1}`} remove={remove}>
          <ResourceForm {...bound} />
        </Entry>
      ))}
      <Group gap="xs" grow>
        <AddButton
          disabled={steps.value.length >= MOST_ENTRIES}
          onClick={() => steps.onChange([...steps.value, NEW_STEP])}
        >
          Add an action
        </AddButton>
        <AddButton
          disabled={resources.value.length >= MOST_ENTRIES}
          onClick={() => resources.onChange([...resources.value, NEW_RESOURCE])}
        >
          Add an extra
        </AddButton>
      </Group>
    </Card>
  );
}

function Entry(props: { title: string; remove?: () => void; children: ReactNode }) {
  return (
    <fieldset className="build-entry">
      <legend>{props.title}</legend>
      <div className="stack">{props.children}</div>
      {props.remove && <RemoveButton label={`Remove ${props.title}`} onClick={props.remove} />}
    </fieldset>
  );
}
