// A map that differs from another in a few keys, and costs only those to make.

/** By the key in the base: the key that takes its place, and that key's value. */
export type Patches<Key, Value> = ReadonlyMap<Key, readonly [key: Key, value: Value]>;

export class PatchedMap<Key, Value> implements ReadonlyMap<Key, Value> {
  readonly #base: ReadonlyMap<Key, Value>;
  readonly #patches: Patches<Key, Value>;
  #patched: Map<Key, Value> | undefined;
  #whole: Map<Key, Value> | undefined;

  constructor(base: ReadonlyMap<Key, Value>, patches: Patches<Key, Value>) {
    this.#base = base;
    this.#patches = patches;
  }

  get size(): number {
    return this.#base.size;
  }

  get(key: Key): Value | undefined {
    this.#patched ??= new Map(this.#patches.values());
    return this.#patched.get(key) ?? (this.#patches.has(key) ? undefined : this.#base.get(key));
  }

  has(key: Key): boolean {
    return this.get(key) !== undefined;
  }

  forEach(visit: (value: Value, key: Key, map: ReadonlyMap<Key, Value>) => void, self?: unknown): void {
    for (const [key, value] of this) visit.call(self, value, key, this);
  }

  entries(): MapIterator<[Key, Value]> {
    return this.#copy().entries();
  }

  keys(): MapIterator<Key> {
    return this.#copy().keys();
  }

  values(): MapIterator<Value> {
    return this.#copy().values();
  }

  [Symbol.iterator](): MapIterator<[Key, Value]> {
    return this.entries();
  }

  #copy(): Map<Key, Value> {
    this.#whole ??= new Map([...this.#base].map((entry) => this.#patches.get(entry[0]) ?? entry));
    return this.#whole;
  }
}
