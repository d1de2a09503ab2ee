// Parses JSON that is still arriving, piece by piece, so that a delta does not cost a parse of all before it.
import { type JsonObject, setOwn } from "@runwire/protocol/stream";

/** A piece of a string: plain text, one escape, or the closing quote. */
const STRING_PIECE = /[^"\\]+|\\u[\s\S]{4}|\\[^u]|"/y;

/** Space, a mark, or a number or literal that is known to be whole because something follows it. */
const TOKEN = /\s+|[{}[\],:"]|[^\s{}[\],:"]+(?=[\s{}[\],:"])/y;

/** No number is longer. It bounds what is read twice. */
const MAX_TOKEN = 400;

/** How many members may be copied for each new character. */
const COPIES_PER_CHARACTER = 64;

interface Open {
  readonly node: JsonObject | unknown[];
  /** In an object: the key that waits for its value. */
  key?: string;
  size: number;
}

/**
 * Parses JSON text as it arrives, reading each character once. It gives the value so far: open strings,
 * lists and objects count as closed, and a number that may go on is left out. At a fault it stays as it was.
 */
export class PartialJson {
  readonly #maxDepth: number;
  /** The outermost is a list that takes the whole value. */
  readonly #open: Open[] = [{ node: [], size: 0 }];
  #string: string | undefined;
  #unread = "";
  #isBroken = false;
  #credit = 0;
  #value: unknown;

  constructor(maxDepth: number) {
    this.#maxDepth = maxDepth;
  }

  push(text: string): void {
    this.#unread += text;
    this.#credit += text.length * COPIES_PER_CHARACTER;
  }

  /**
   * Frozen, and closed parts keep their identity. Each new value copies the open lists and objects, so one
   * of thousands of members is refreshed only every few deltas. That keeps the total cost linear.
   */
  get value(): unknown {
    if (this.#credit === 0) return this.#value;
    if (!this.#isBroken) this.#read();
    if (this.#open.reduce((members, open) => members + open.size, 0) > this.#credit) return this.#value;
    this.#credit = 0;
    const whole = this.#open.reduceRight<unknown>((inner, { node, key }) => {
      const copy = Array.isArray(node) ? [...node] : { ...node };
      if (inner !== undefined) put(copy, key, inner);
      return Object.freeze(copy);
    }, this.#string);
    this.#value = (whole as unknown[])[0];
    return this.#value;
  }

  #read(): void {
    const text = this.#unread;
    let at = 0;
    try {
      for (;;) {
        const pattern = this.#string === undefined ? TOKEN : STRING_PIECE;
        pattern.lastIndex = at;
        const piece = pattern.exec(text)?.[0];
        if (piece === undefined) break;
        at += piece.length;
        this.#take(piece);
      }
      this.#isBroken = text.length - at > MAX_TOKEN;
    } catch {
      this.#isBroken = true;
    }
    this.#unread = text.slice(at);
  }

  #take(piece: string): void {
    const open = this.#open;
    const string = this.#string;
    if (string !== undefined) {
      if (piece === '"') {
        this.#string = undefined;
        this.#add(string);
      } else {
        const isEscape = piece[0] === "\\";
        this.#string = string + (isEscape ? JSON.parse(`"${piece}"`) : piece);
      }
    } else if (piece === '"') this.#string = "";
    else if ((piece === "{" || piece === "[") && open.length <= this.#maxDepth) {
      open.push({ node: piece === "{" ? {} : [], size: 0 });
    } else if ((piece === "}" || piece === "]") && open.length > 1)
      this.#add(Object.freeze(open.pop()?.node));
    // Anything else that is no literal throws here.
    else if (!/^[\s,:]/.test(piece)) this.#add(JSON.parse(piece));
  }

  #add(value: unknown): void {
    const open = this.#open.at(-1) as Open;
    if (put(open.node, open.key, value)) {
      open.key = undefined;
      open.size++;
    } else open.key = String(value);
  }
}

/** False if an object has no key for the value yet: then the value is the key. */
function put(node: JsonObject | unknown[], key: string | undefined, value: unknown): boolean {
  if (Array.isArray(node)) node.push(value);
  else if (key === undefined) return false;
  else setOwn(node, key, value);
  return true;
}
