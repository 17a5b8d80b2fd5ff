import type { MatchupReply } from "oddsmith";
import type { CSSProperties } from "react";

import type { AnswerOf } from "../../engine/messages";
import { Card, Scroller } from "../../ui/layout";
import { nameOf, shareOf } from "./show";

type Pairing = MatchupReply["pairings"][number];

const ORDER: Record<string, string> = { a: "moves first", b: "moves second", tie: "speed tie" };
/** The colour of a cell that takes all of the defender's HP, in percent of the accent. */
const HOTTEST = 45;

interface Props {
  battle: AnswerOf<"pokemonBattle">;
  onPick: (attacker: number, defender: number) => void;
}

/** Every attacker against every defender. A cell opens its pair in detail. */
export function Grid({ battle, onPick }: Props) {
  const { attackers, defenders, pairings, chosen } = battle;
  return (
    <Card title="Each attacker's best move">
      <Scroller label="Matchup grid">
        <table
          className="grid"
          aria-label="Matchups"
          style={{ "--columns": defenders.length } as CSSProperties}
        >
          <thead>
            <tr>
              <th scope="col" className="muted">
                Attacker
              </th>
              {defenders.map((set, index) => (
                <th key={index} scope="col">
                  {nameOf(set)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {attackers.map((set, row) => (
              <tr key={row}>
                <th scope="row">{nameOf(set)}</th>
                {pairings
                  .filter(({ attacker }) => attacker === row)
                  .map((pairing) => (
                    <td key={pairing.defender}>
                      <Cell
                        pairing={pairing}
                        chosen={row === chosen.attacker && pairing.defender === chosen.defender}
                        onClick={() => onPick(row, pairing.defender)}
                      />
                    </td>
                  ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </Card>
  );
}

function Cell(props: { pairing: Pairing; chosen: boolean; onClick: () => void }) {
  const { move, range, max_hp, verdict, first, refused } = props.pairing;
  const taken = range && max_hp ? Math.min(range[1] / max_hp, 1) : 0;
  return (
    <button
      type="button"
      aria-pressed={props.chosen}
      style={{ "--share": `${taken * HOTTEST}%` } as CSSProperties}
      onClick={props.onClick}
    >
      <span>
        <b>{move ?? "No answer"}</b> {range && max_hp && <span>{shareOf(range, max_hp)}</span>}
      </span>
      <small title={verdict}>{verdict?.replace(/ after .*/, "")}</small>
      <small>{first && ORDER[first]}</small>
      {refused.length > 0 && <small>{refused.length} not covered</small>}
    </button>
  );
}
