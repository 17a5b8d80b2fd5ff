import { OddsmithError } from "./error.js";
import type { Fraction } from "./generated/types.js";

const SIGNIFICAND_BITS = 53;
/** The least positive number is 2 to this power. */
const LEAST_EXPONENT = -1074;

/**
 * The numerator and the denominator of an exact number.
 * @example toParts("-7/2") // [-7n, 2n]
 */
export function toParts(fraction: Fraction): [numerator: bigint, denominator: bigint] {
  const parts = /^(-?\d+)(?:\/([1-9]\d*))?$/.exec(fraction);
  if (!parts) {
    throw new OddsmithError({ kind: "syntax", message: "expected a fraction, such as 3/4 or -7" });
  }
  return [BigInt(parts[1]), BigInt(parts[2] ?? 1)];
}

/**
 * The number nearest to an exact one, however many digits it has.
 * @example toNumber("3/4") // 0.75
 */
export function toNumber(fraction: Fraction): number {
  const [numerator, denominator] = toParts(fraction);
  const [above, below] = [Number(numerator), Number(denominator)];
  if (Number.isSafeInteger(above) && Number.isSafeInteger(below)) return above / below;
  return numerator < 0n ? -quotient(-numerator, denominator) : quotient(numerator, denominator);
}

/** Divides in units of the result's last place, so that it is rounded once, with halves to even. */
function quotient(numerator: bigint, denominator: bigint): number {
  const inUnitsOf = (exponent: number) =>
    exponent < 0
      ? [numerator << BigInt(-exponent), denominator]
      : [numerator, denominator << BigInt(exponent)];

  const guess = numerator.toString(2).length - denominator.toString(2).length;
  const [scaled, unit] = inUnitsOf(guess);
  const bits = scaled >= unit ? guess + 1 : guess;
  const lastPlace = Math.max(bits - SIGNIFICAND_BITS, LEAST_EXPONENT);

  const [above, below] = inUnitsOf(lastPlace);
  const [whole, twiceRest] = [above / below, (above % below) * 2n];
  const roundsUp = twiceRest > below || (twiceRest === below && whole % 2n === 1n);
  return Number(roundsUp ? whole + 1n : whole) * 2 ** lastPlace;
}
