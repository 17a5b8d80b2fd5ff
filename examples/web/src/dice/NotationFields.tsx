import { AddButton, MenuField, More, RemoveButton, Row, TextField } from "../ui/fields";
import { type Bound, entriesOf, fieldsOf } from "../ui/form";
import { Table } from "../ui/Table";
import { DIALECTS, type Notation } from "./notation";

const GUIDE = [
  ["2d6+3", "add dice and numbers"],
  ["4d6kh3", "keep the highest three"],
  ["2d20kl1", "keep the lowest"],
  ["3d6!", "explode on the top face"],
  ["2d6ro<3", "reroll once below 3"],
  ["8d10cs>=7", "count successes"],
  ["1d20+5 >= 15", "1 if true, else 0"],
  ["4dF", "Fate dice"],
  ["1d20+@str", "use a variable"],
  ["$r = 1d6; $r*$r", "roll once, use twice"],
];

export function NotationFields<Q extends Notation>(form: Bound<Q>) {
  const field = fieldsOf<Notation>({
    ...form,
    onChange: (notation) => form.onChange({ ...form.value, ...notation }),
  });
  const vars = field("vars");
  return (
    <>
      <MenuField {...field("dialect")} label="Dialect" choices={DIALECTS} />
      <div>
        <More label="Variables" open={vars.value.length > 0}>
          {entriesOf(vars).map(({ bound, remove }, index) => (
            <div key={index} className="entry">
              <Row>
                <TextField
                  {...fieldsOf(bound)("name")}
                  label={`Name of variable ${index + 1}`}
                  placeholder="str"
                  before="@"
                  bare
                  code
                />
                <TextField
                  {...fieldsOf(bound)("value")}
                  label={`Value of variable ${index + 1}`}
                  placeholder="3"
                  before="="
                  bare
                  code
                />
              </Row>
              <RemoveButton label={`Remove variable ${index + 1}`} onClick={remove} />
            </div>
          ))}
          <AddButton
            disabled={vars.value.length >= 12}
            onClick={() => vars.onChange([...vars.value, { name: "", value: "" }])}
          >
            Add a variable
          </AddButton>
        </More>
        <More label="Notation guide">
          <Table label="Standard notation" columns={["Write", "To"]} rows={GUIDE} />
        </More>
      </div>
    </>
  );
}
