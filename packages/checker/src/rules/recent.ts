/** The weight of a generation, roughly in bytes. */
const CAPACITY = 4 * 2 ** 20;
const ENTRY = 150;

/** A map that forgets its oldest entries, so that a stream of any length is checked in bounded memory. */
export class Recent<Value> {
  #young = new Map<string, Value>();
  #old = new Map<string, Value>();
  #weight = 0;
  /** From here on, an id that is missing may still have been seen. */
  hasForgotten = false;
  /** Lets a caller skip the making of a key, which costs more than the look-up. */
  isEmpty = true;

  constructor(private readonly onForget: () => void) {}

  get(id: string): Value | undefined {
    return this.#young.get(id) ?? this.#old.get(id);
  }

  set(id: string, value: Value, weight = 0): void {
    const before = this.#young.size;
    this.#young.set(id, value);
    this.isEmpty = false;
    // An entry that is written over and over takes no more room.
    this.#weight += weight + (this.#young.size > before ? ENTRY + id.length : 0);
    if (this.#weight < CAPACITY) return;
    if (!this.hasForgotten && [...this.#old.keys()].some((key) => !this.#young.has(key))) {
      this.hasForgotten = true;
      this.onForget();
    }
    this.#old = this.#young;
    this.#young = new Map();
    this.#weight = 0;
  }
}

export const FORGOT =
  "The stream has more ids than the checker keeps. Reuse of an id from far back is not seen.";
