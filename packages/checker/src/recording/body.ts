/** What one network read brought. `at` is in milliseconds since the request, where that is known. */
export interface Read {
  readonly bytes: Uint8Array;
  readonly at?: number;
}

/**
 * `reset`: the connection broke. `timeout`: it was still open when time ran out. `abandoned`: we stopped
 * reading for a reason of our own, which says nothing about the producer.
 */
export type Ending = "closed" | "reset" | "timeout" | "abandoned";

/** Yields a body's reads, and returns how it ended if that was not a clean close. */
export type Reads = AsyncIterator<Read, Ending | undefined> | Iterator<Read, Ending | undefined>;

/** How far a format's first sign can be from the start. */
const MAX_PEEK = 1 << 16;

/** Bytes that are read once, from front to back, with a look ahead to tell their format. */
export class Body implements AsyncIterable<Read> {
  #ahead: Read[] = [];
  /** Set once the last read has been taken from the source. */
  ending: Ending | undefined;
  /** When the latest read arrived. */
  at: number | undefined;

  /** `release` frees what the reads come from, even if none was ever taken. */
  constructor(
    private readonly reads: Reads,
    private readonly release?: () => void,
  ) {}

  static of(...parts: (string | Uint8Array)[]): Body {
    return new Body(parts.map((part) => ({ bytes: toBytes(part) })).values());
  }

  static endingIn(ending: Ending, bytes: Uint8Array): Body {
    function* reads(): Generator<Read, Ending> {
      yield { bytes };
      return ending;
    }
    return new Body(reads());
  }

  /** The first bytes, one character each, read until `enough` is content with them. They stay in the body. */
  async peek(enough: (head: string) => boolean = () => false): Promise<string> {
    let head = "";
    for (let index = 0; head.length < MAX_PEEK && (head === "" || !enough(head)); index++) {
      const read = this.#ahead[index] ?? (await this.#pull());
      if (!read) break;
      this.#ahead[index] = read;
      head += asBuffer(read.bytes).toString("latin1", 0, MAX_PEEK - head.length);
    }
    return head;
  }

  /** Drops bytes that `peek` has shown. */
  skip(length: number): void {
    let left = length;
    this.#ahead = this.#ahead.flatMap((read) => {
      const bytes = read.bytes.subarray(left);
      left -= read.bytes.length - bytes.length;
      return bytes.length > 0 ? [{ ...read, bytes }] : [];
    });
  }

  /** Releases the source without reading the rest. */
  async cancel(): Promise<void> {
    this.release?.();
    await this.reads.return?.(undefined);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Read> {
    for (;;) {
      const read = this.#ahead.shift() ?? (await this.#pull());
      if (!read) return;
      this.at = read.at;
      yield read;
    }
  }

  async #pull(): Promise<Read | undefined> {
    if (this.ending) return undefined;
    const next = await this.reads.next();
    if (!next.done) return next.value;
    this.ending = next.value ?? "closed";
    return undefined;
  }
}

export function toBytes(part: string | Uint8Array): Uint8Array {
  return typeof part === "string" ? Buffer.from(part) : part;
}

/** A view, not a copy. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
