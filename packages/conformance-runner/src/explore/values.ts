// Values that clients tend to get wrong. The pools are small, so that keys and ids meet again in one stream.
import type { Json } from "./case.js";
import type { Random } from "./random.js";

const PLAIN_TEXTS = ["a", "b", "c", "Hi"];
// biome-ignore format: a list of words
const ODD_TEXTS = [
  "", "", "", " ", " a ", "\n", "a\r\n", "\t", "A", "0", "1", "null", "false", "{}", '"a"', "\\", "<b>&", "$&",
  "é", "e\u0301", "😀", "\u2028", "\ufeffa", "\u0000", "data: a", "long ".repeat(300),
];

const PLAIN_KEYS = ["a", "b", "c"];
/** Keys that need escaping in a pointer, look like an index, or are inherited by JavaScript's objects. */
// biome-ignore format: a list of words
const ODD_KEYS: readonly string[] = [
  "", "a/b", "/", "~", "~0", "~1", "a~b/c~/", "0", "1", "-", "A", "a.b", "a b", "%20", "é", "type", "id", "_a",
  "length", "toString", "constructor", "__proto__",
];

const SCALARS = [null, null, true, false, 0, 1, 2, 3, -1, 1.5, 2 ** 32 + 1, 2 ** 53 - 1];

export class Values {
  constructor(
    private readonly random: Random,
    /** How often a text or a key is an odd one. */
    private readonly oddness: number,
  ) {}

  text(): string {
    return this.random.pick(this.random.chance(0.1 + this.oddness) ? ODD_TEXTS : PLAIN_TEXTS);
  }

  key(): string {
    return this.random.pick(this.random.chance(this.oddness) ? ODD_KEYS : PLAIN_KEYS);
  }

  object(depth = 2): Json {
    // `fromEntries` keeps a key named `__proto__` as data.
    const least = this.random.chance(0.1) ? 0 : 1;
    return Object.fromEntries(this.random.several(least, 3, () => [this.key(), this.json(depth - 1)]));
  }

  json(depth = 2): unknown {
    const kind = this.random.below(depth > 0 ? 6 : 3);
    if (kind < 2) return this.random.pick(SCALARS);
    if (kind < 3) return this.text();
    if (kind < 4) return this.random.several(0, 4, () => this.json(depth - 1));
    return this.object(depth);
  }
}
