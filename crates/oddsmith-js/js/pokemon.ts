import * as wasm from "../wasm/oddsmith.js";
import type * as types from "./generated/types.js";
import { read, write } from "./json.js";
import { bounded, budgetOf, type CallOptions, failure, lineOf } from "./module.js";
import { Shelf, Shelved } from "./shelf.js";

/** A ruleset, such as `gen9`. */
export type Rules = types.DamageRequest["rules"];

/** What `Pokemon.damage` takes beside the move and the defender. */
export interface DamageFields {
  /** The field of battle. */
  field?: Field | types.FieldFields | null;
  /** Asks for the chance to knock out. */
  ko?: types.KnockOutFields | null;
}

const pokemonShelf = new Shelf(8192, wasm.build_pokemon);
const moveShelf = new Shelf(8192, wasm.build_move);
const fieldShelf = new Shelf(4096, wasm.build_field);

/** A move, with any options, that is looked up once. */
export class Move {
  /** @internal */
  readonly builtMove: Shelved;

  /** @throws {OddsmithError} if these rules lack it, or a field is at fault. */
  constructor(rules: Rules, move: string | types.MoveFields) {
    const fields = typeof move === "string" ? { name: move } : move;
    this.builtMove = new Shelved(moveShelf, write(fields), String(rules));
  }

  /** The fields that it was made from. */
  toJSON(): types.MoveFields {
    return JSON.parse(this.builtMove.fields);
  }
}

/** A field of battle that is read once. */
export class Field {
  /** @internal */
  readonly builtField: Shelved;

  /** @throws {OddsmithError} if a field is at fault. */
  constructor(field: types.FieldFields = {}) {
    this.builtField = new Shelved(fieldShelf, write(field));
  }

  /** The fields that it was made from. */
  toJSON(): types.FieldFields {
    return JSON.parse(this.builtField.fields);
  }
}

/**
 * A Pokémon that is built once, for many questions about damage. It needs no freeing.
 * @example
 * const garchomp = new Pokemon("gen9", { species: "Garchomp", item: "Life Orb" });
 * garchomp.rolls(new Move("gen9", "Earthquake"), new Pokemon("gen9", "Blissey"));
 */
export class Pokemon {
  readonly #built: Shelved;

  /**
   * @param pokemon A species, or the fields of an `attacker` or `defender`.
   * @throws {OddsmithError} if a field is at fault.
   */
  constructor(rules: Rules, pokemon: string | types.PokemonFields) {
    const fields = typeof pokemon === "string" ? { species: pokemon } : pokemon;
    this.#built = new Shelved(pokemonShelf, write(fields), String(rules));
  }

  /** The first hit's damage for each random factor, lowest first. It is the quickest question. */
  rolls(move: Move, defender: Pokemon, field?: Field): number[] {
    const [own, other] = [this.#built.slot(), defender.#built.slot()];
    const [used, place] = [move.builtMove.slot(), field?.builtField.slot()];
    let count;
    try {
      count = wasm.rolls(own, used, other, place);
    } catch (thrown) {
      throw failure(thrown);
    }
    const rolls = new Array<number>(count);
    for (let index = 0; index < count; index++) rolls[index] = wasm.roll_at(index);
    return rolls;
  }

  /** The whole reply of the op `damage`, with this Pokémon attacking. */
  damage(
    move: Move,
    defender: Pokemon,
    fields: DamageFields = {},
    options?: CallOptions,
  ): types.DamageReply {
    const line = bounded(lineOf("damage", fields, `,"rules":${write(this.#built.rules)}`));
    const budget = budgetOf(options);
    const [own, other, used] = [this.#built.slot(), defender.#built.slot(), move.builtMove.slot()];
    let reply;
    try {
      reply = wasm.damage(own, used, other, line, budget);
    } catch (thrown) {
      throw failure(thrown);
    }
    return read(reply);
  }

  /** The fields that it was made from. */
  toJSON(): types.PokemonFields {
    return JSON.parse(this.#built.fields);
  }
}
