// The table of ids that the checker gives its rules.
import type { Table } from "@runwire/core/producer";

/** The weight of a generation, roughly in bytes. */
const CAPACITY = 4 * 2 ** 20;
const ENTRY = 150;

/** A map that forgets its oldest entries, so that a stream of any length is checked in bounded memory. */
export class Recent<Value> implements Table<Value> {
  /** New entries go into the young generation. When that is full it becomes the old one, and the old is dropped. */
  #young = new Map<string, Value>();
  #old = new Map<string, Value>();
  #weight = 0;
  /** From here on, an id that is missing may still have been seen. */
  hasForgotten = false;

  constructor(
    private readonly onForget: () => void,
    private readonly capacity: number = CAPACITY,
  ) {}

  /** At least the number of entries. */
  get size(): number {
    return this.#young.size + this.#old.size;
  }

  get(id: string): Value | undefined {
    return this.#young.get(id) ?? this.#old.get(id);
  }

  set(id: string, value: Value, weight = 0): void {
    const before = this.#young.size;
    this.#young.set(id, value);
    // An entry that is written over and over takes no more room.
    this.#weight += weight + (this.#young.size > before ? ENTRY + id.length : 0);
    if (this.#weight < this.capacity) return;
    if (!this.hasForgotten && [...this.#old.keys()].some((key) => !this.#young.has(key))) {
      this.hasForgotten = true;
      this.onForget();
    }
    this.#old = this.#young;
    this.#young = new Map();
    this.#weight = 0;
  }
}
