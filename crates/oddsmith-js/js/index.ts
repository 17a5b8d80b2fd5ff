export { Expr, rollTotal } from "./dice.js";
export { type ErrorDetails, type ErrorKind, OddsmithError } from "./error.js";
export { toNumber, toParts } from "./fraction.js";
export * from "./generated/ops.js";
export type * from "./generated/types.js";
export { answer, type CallOptions, init } from "./module.js";
export { type DamageFields, Field, Move, Pokemon, type Rules } from "./pokemon.js";
