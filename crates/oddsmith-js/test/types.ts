// Compiled and never run: the declarations pass `tsc --strict` with neither the DOM's nor Node's types.

import { bestBall, damage, dist, Expr, Move, OddsmithError, Pokemon, roll, table } from "oddsmith";
import { type DistReply, toNumber } from "oddsmith";

const odds: DistReply = dist({ expr: "2d6", dialect: "roll20" }, { budget: 1e6 });
export const points: [number, number][] = odds.pmf.map(([total, p]) => [total, toNumber(p)]);
export const best: string = bestBall({ rules: "gen4", species: "Mew", max_hp: 99 }).balls[0].ball;
export const rows: number = table().rows.length;
export const span: [number, number] | undefined = new OddsmithError({ kind: "x", message: "" }).span;

const mew = new Pokemon("gen9", { species: "Mew", evs: { spa: 252 } });
export const rolls: number[] = mew.rolls(new Move("gen9", "Psychic"), mew);

// @ts-expect-error A misspelt field.
dist({ expr: "2d6", dialetc: "roll20" });
// @ts-expect-error A misspelt field, further in.
damage({ rules: "gen9", attacker: { species: "Mew", evs: { attack: 4 } } });
// @ts-expect-error A missing field.
roll({ seed: 1 });
// @ts-expect-error A key that the reply lacks.
export const meen = new Expr("d6").dist().meen;
// @ts-expect-error A Pokémon is no move.
mew.rolls(mew, mew);
