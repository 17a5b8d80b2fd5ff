// Adds and prints the library's exact numbers, in whole numbers throughout.

import { type Fraction, toParts } from "oddsmith";

function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

/** The sum so far after each fraction. Reducing is slow, so it waits until one is shown. */
export function runningSums(fractions: Fraction[]): Fraction[] {
  const parts = fractions.map(toParts);
  const common = parts.reduce((lcm, [, below]) => lcm * (below / gcd(lcm, below)), 1n);
  const suffix = `/${common}`;
  let sum = 0n;
  return parts.map(([above, below]) => {
    sum += above * (common / below);
    return sum + suffix;
  });
}

export function dividedBy(fraction: Fraction, count: number): Fraction {
  const [above, below] = toParts(fraction);
  return lowestTerms(`${above}/${below * BigInt(count)}`);
}

export function lowestTerms(fraction: Fraction): Fraction {
  const [above, below] = toParts(fraction);
  const factor = gcd(above, below);
  return below === factor ? `${above / factor}` : `${above / factor}/${below / factor}`;
}

/** `above / below` to two decimals, with halves rounded away from zero. */
function twoDecimals(above: bigint, below: bigint): string {
  const size = above < 0n ? -above : above;
  const hundredths = (size * 200n + below) / (below * 2n);
  const sign = above < 0n && hundredths > 0n ? "−" : "";
  const whole = (hundredths / 100n).toLocaleString("en");
  return `${sign}${whole}.${String(hundredths % 100n).padStart(2, "0")}`;
}

export function decimal(fraction: Fraction): string {
  return twoDecimals(...toParts(fraction));
}

/** A chance as a percentage. Only what is impossible reads 0%, and only what is certain 100%. */
export function percent(chance: Fraction): string {
  const [above, below] = toParts(chance);
  if (above === 0n) return "0%";
  if (above === below) return "100%";
  const rounded = twoDecimals(above * 100n, below);
  if (rounded === "0.00") return "<0.01%";
  return rounded === "100.00" ? ">99.99%" : `${rounded}%`;
}
