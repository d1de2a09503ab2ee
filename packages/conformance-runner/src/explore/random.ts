// Seeded chance. The same seed gives the same draws on every machine and version of Node.
import { createHash } from "node:crypto";

const BLOCK_BYTES = 1024;

export class Random {
  private block: Buffer = Buffer.alloc(0);
  private offset = 0;
  private blocks = 0;

  constructor(private readonly seed: string) {}

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    if (this.offset === this.block.length) {
      const hash = createHash("shake256", { outputLength: BLOCK_BYTES });
      this.block = hash.update(`${this.seed}/${this.blocks++}`).digest();
      this.offset = 0;
    }
    const draw = this.block.readUInt32BE(this.offset);
    this.offset += 4;
    return draw % limit;
  }

  chance(probability: number): boolean {
    return this.below(1000) < probability * 1000;
  }

  /** One of the items. The caller sees to it that there is one, or expects `undefined`. */
  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  shuffled<T>(items: Iterable<T>): T[] {
    const result: T[] = [];
    for (const item of items) result.splice(this.below(result.length + 1), 0, item);
    return result;
  }

  /** From `least` to `most` results of `make`. */
  several<T>(least: number, most: number, make: () => T): T[] {
    return Array.from({ length: least + this.below(most - least + 1) }, make);
  }
}
