import { Input } from "@mantine/core";
import type { TeamSet } from "oddsmith";

import { percent } from "../../engine/fractions";
import type { AnswerOf } from "../../engine/messages";
import { CheckField, MenuField } from "../../ui/fields";
import { Figure } from "../../ui/Figure";
import { type Bound, fieldsOf } from "../../ui/form";
import { Card } from "../../ui/layout";
import { NoteText } from "../../ui/NoteText";
import { Stat, Stats } from "../../ui/Stats";
import { Table } from "../../ui/Table";
import { titled } from "../words";
import { type BattleQuestion, FIRST_PAIR } from "./question";
import { firstKnockOut, nameOf, shareOf } from "./show";

type Battle = AnswerOf<"pokemonBattle">;
type Attack = NonNullable<Battle["attack"]>;

const STATS = [
  ["hp", "HP"],
  ["atk", "Attack"],
  ["def", "Defense"],
  ["spa", "Sp. Atk"],
  ["spd", "Sp. Def"],
  ["spe", "Speed"],
] as const;

/** One attacker using one move, turn after turn, on one defender. */
export function Pair({ battle, pair }: { battle: Battle; pair: Bound<BattleQuestion["pair"]> }) {
  const { attackers, defenders, chosen, attack, refusal } = battle;
  const [user, target] = [attackers[chosen.attacker], defenders[chosen.defender]];
  const field = fieldsOf(pair);
  const menuOf = (sets: TeamSet[]) => Object.fromEntries(sets.map(nameOf).entries());
  const pick = (change: object) =>
    pair.onChange({
      ...FIRST_PAIR,
      attacker: chosen.attacker,
      defender: chosen.defender,
      ...change,
    });

  return (
    <>
      <Card title="One fight in detail">
        <div className="versus">
          <MenuField
            label="Attacker"
            choices={menuOf(attackers)}
            value={String(chosen.attacker)}
            onChange={(index) => pick({ attacker: Number(index) })}
          />
          <MenuField
            {...field("move")}
            label="Move"
            choices={Object.fromEntries(user.moves.map((move) => [move, move]))}
            value={chosen.move ?? ""}
          />
          <MenuField
            label="Defender"
            choices={menuOf(defenders)}
            value={String(chosen.defender)}
            onChange={(index) => pick({ defender: Number(index) })}
          />
        </div>
        {(user.tera_type || target.tera_type) && (
          <div className="checks">
            {user.tera_type && (
              <CheckField
                {...field("attacker_tera")}
                label={`Attacker is Tera ${user.tera_type}`}
              />
            )}
            {target.tera_type && (
              <CheckField
                {...field("defender_tera")}
                label={`Defender is Tera ${target.tera_type}`}
              />
            )}
          </div>
        )}
        {refusal && (
          <Input.Error>
            <NoteText note={refusal} />
          </Input.Error>
        )}
        {attack && <Account {...attack} />}
        {chosen.leftOut
          .filter(({ move }) => move && move !== chosen.move)
          .map(({ move, message }, index) => (
            <NoteText
              key={index}
              note={{ message: `${move} is left out: ${message}`, warning: true }}
            />
          ))}
      </Card>
      {attack && <Headline {...attack} />}
      <div className="pair">
        {attack && (
          <Card title="Knocked out by each turn">
            <Figure
              kind="bar"
              label="Knock-out chance by turn"
              columns={["Turn", "Knocked out"]}
              rows={attack.ko.map((chance, n) => [n + 1, { chance }])}
            />
          </Card>
        )}
        <Card title="Stats, as pasted">
          <Table
            label="Stats"
            columns={["Stat", nameOf(user), nameOf(target)]}
            rows={[
              ["Level", user.level, target.level],
              ...STATS.map(([stat, name]) => [name, user.stats[stat], target.stats[stat]]),
            ]}
          />
        </Card>
      </div>
    </>
  );
}

function Account({ summary, rolls, effects, caveat }: Attack) {
  return (
    <>
      <p className="summary">{summary}</p>
      {effects.length > 0 && (
        <div>
          <div className="eyebrow">What took part</div>
          <ul className="pills" aria-label="What took part">
            {effects.map((effect) => (
              <li key={effect}>
                <span>{effect.includes(" ") ? effect : titled(effect)}</span>
              </li>
            ))}
          </ul>
        </div>
      )}
      {rolls.length > 0 && (
        <div>
          <div className="eyebrow">Rolls of the first hit, all equally likely</div>
          <p className="rolls code">{rolls.join(", ")}</p>
        </div>
      )}
      {caveat && <NoteText note={{ message: caveat, warning: true }} />}
    </>
  );
}

function Headline({ rolls, max_hp, ko }: Attack) {
  const [least, most] = [rolls.at(0) ?? 0, rolls.at(-1) ?? 0];
  const { turn, chance } = firstKnockOut(ko);
  return (
    <Stats>
      <Stat
        label="First hit"
        value={`${least}–${most}`}
        detail={`${shareOf([least, most], max_hp)} of ${max_hp} HP`}
      />
      <Stat label={`Knocked out by turn ${turn}`} value={percent(chance)} exact={chance} />
    </Stats>
  );
}
