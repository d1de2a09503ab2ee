// The bytes that a slow reader has yet to be given. Readers that wait for the same large frame share one copy of
// it, so many stalled replays of a thread hold that thread once.

/** The most bytes that are handed on at a time. */
export const PIECE: number = 64 * 1024;

/** A smaller frame is not worth looking for among the others. */
const SHARED_FROM = 4096;

interface Held {
  readonly bytes: Uint8Array;
  /** Its name in `shared`, if it is there. */
  readonly name?: string;
  readers: number;
}

const shared = new Map<string, Held>();

/** The size and a sample of the bytes. Frames of one name may still differ. */
function nameOf(frame: Uint8Array): string {
  const samples = Array.from({ length: 64 }, (_, index) => frame[Math.floor((frame.length * index) / 64)]);
  return `${frame.length}:${samples}`;
}

function isSame(one: Uint8Array, other: Uint8Array): boolean {
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}

function hold(bytes: Uint8Array): Held {
  if (bytes.length < SHARED_FROM) return { bytes, readers: 1 };
  const name = nameOf(bytes);
  const held = shared.get(name) ?? { bytes, name, readers: 0 };
  if (held.readers > 0 && !isSame(held.bytes, bytes)) return { bytes, readers: 1 };
  held.readers++;
  shared.set(name, held);
  return held;
}

function release(held: Held): void {
  if (--held.readers === 0 && held.name !== undefined) shared.delete(held.name);
}

export class Backlog {
  /** In bytes. */
  size = 0;
  #newest: Held[] = [];
  /** In reverse, so that the next to be given is the last. */
  #oldest: Held[] = [];
  /** How much of that one has been given. */
  #offset = 0;

  push(frame: Uint8Array): void {
    this.#newest.push(hold(frame));
    this.size += frame.length;
  }

  /** The next frame, or the next piece of a large one. The backlog must not be empty. */
  take(): Uint8Array {
    if (this.#oldest.length === 0) this.#oldest = this.#newest.splice(0).reverse();
    const held = this.#oldest.at(-1) as Held;
    // A copy, because the reader may keep it, and is free to change it.
    const piece = held.bytes.slice(this.#offset, this.#offset + PIECE);
    this.#offset += piece.length;
    this.size -= piece.length;
    if (this.#offset === held.bytes.length) {
      this.#oldest.pop();
      this.#offset = 0;
      release(held);
    }
    return piece;
  }

  clear(): void {
    for (const held of [...this.#oldest.splice(0), ...this.#newest.splice(0)]) release(held);
    this.size = 0;
  }
}
