// The reasons why Oddsmith differs from the calculator where the simulator does not side with it.

/** @typedef {Record<string, any>} Json */
/** @typedef {number[][]} Hits The lowest and the highest roll of each hit. */

/**
 * Whether two answers are no further apart than roundings in another order can put them.
 * @param {Hits} one
 * @param {Hits} other
 */
function near(one, other) {
  const [ones, others] = [one.flat(), other.flat()];
  return ones.length === others.length && ones.every((roll, at) => Math.abs(roll - others[at]) <= 4 + roll / 20);
}

/** @type {{reason: string, fits: (request: Json, own: Hits, simulators: Hits) => boolean}[]} */
export const KNOWN = [
  {
    reason: "gens 2-4: the steps are in the order of the disassemblies, which rounds otherwise",
    fits: ({ rules }, own, simulators) => /gen[234]/.test(rules) && near(own, simulators),
  },
  {
    reason: "Tera Shell: the simulator keeps it for Terapagos, and the calculator rounds Dynamax HP above full",
    fits: ({ defender }) => defender.ability === "Tera Shell" && defender.dynamax && "dynamax_level" in defender,
  },
  {
    reason: "Piercing Drill: Protect takes three quarters of fixed damage too, as it does from a Z-Move",
    fits: ({ attacker, defender }, own, simulators) =>
      /Piercing Drill|Unseen Fist/.test(attacker.ability) &&
      defender.protected &&
      own.flat().every((roll, at) => Math.abs(4 * roll - simulators.flat()[at]) <= 3),
  },
];
