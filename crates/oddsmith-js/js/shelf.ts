// Built values live in the wasm module, where the garbage collector cannot see them, and finalizers
// never run inside a long loop. So the module keeps only the latest ones, in a fixed number of
// slots. An object remembers its fields, and builds its value again if it has lost its slot.

import { bounded, failure, restarts } from "./module.js";

/** The slots for one kind of value. */
export class Shelf {
  readonly #owners: Shelved[] = [];
  #next = 0;

  constructor(
    readonly size: number,
    readonly build: (slot: number, fields: string, rules: string) => void,
  ) {}

  /** Takes the slot that has been taken for longest. */
  take(owner: Shelved): number {
    const [slot, fields, rules] = [this.#next, bounded(owner.fields), bounded(owner.rules)];
    try {
      this.build(slot, fields, rules);
    } catch (thrown) {
      throw failure(thrown);
    }
    this.#owners[slot]?.evict();
    this.#owners[slot] = owner;
    this.#next = (slot + 1) % this.size;
    return slot;
  }

  /** Whether the next value to be built would take this slot. */
  isNext(slot: number): boolean {
    return slot === this.#next;
  }
}

const EVICTED = -1;

/** A value that is built in the module. */
export class Shelved {
  #slot = EVICTED;
  #restarts = restarts;

  constructor(
    readonly shelf: Shelf,
    readonly fields: string,
    readonly rules = "",
  ) {
    this.slot();
  }

  /** Where it is now. The slot stays its own while one more value is built, as a pair needs. */
  slot(): number {
    if (this.#slot === EVICTED || this.#restarts !== restarts || this.shelf.isNext(this.#slot)) {
      this.#slot = this.shelf.take(this);
      this.#restarts = restarts;
    }
    return this.#slot;
  }

  evict(): void {
    this.#slot = EVICTED;
  }
}
