import type { Fraction, TeamSet } from "oddsmith";

export function nameOf({ nickname, species }: TeamSet): string {
  return nickname ?? species ?? "Unnamed";
}

/** Damage as a share of the defender's HP, cut to one decimal as calculators print it. */
export function shareOf([least, most]: [number, number], maxHp: number): string {
  const share = (damage: number) => Math.floor((damage * 1000) / maxHp) / 10;
  return least === most ? `${share(least)}%` : `${share(least)}–${share(most)}%`;
}

/** The first turn by which the defender can have fainted, or else the last turn. */
export function firstKnockOut(ko: Fraction[]) {
  const turn = ko.findIndex((chance) => chance !== "0") + 1 || ko.length;
  return { turn, chance: ko[turn - 1] };
}
