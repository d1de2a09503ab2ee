// Parses JSON that is still arriving, piece by piece, so that a delta does not cost a parse of all before it.
import { type JsonObject, setOwn } from "@runwire/core";
import { type JsonBuilder, JsonPieces } from "./json-pieces.js";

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
export class PartialJson implements JsonBuilder {
  readonly #pieces = new JsonPieces(this);
  readonly #maxDepth: number;
  /** The outermost is a list that takes the whole value. */
  readonly #open: Open[] = [{ node: [], size: 0 }];
  #string: string | undefined;
  #unread = "";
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
    this.#pieces.read(this.#unread);
    this.#unread = "";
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

  open(mark: "{" | "["): void {
    if (this.#open.length > this.#maxDepth) throw new RangeError();
    this.#open.push({ node: mark === "{" ? {} : [], size: 0 });
  }

  close(): void {
    if (this.#open.length === 1) throw new SyntaxError();
    this.#add(Object.freeze(this.#open.pop()?.node));
  }

  literal(value: unknown): void {
    this.#add(value);
  }

  openString(): void {
    this.#string = "";
  }

  addText(text: string): void {
    this.#string += text;
  }

  closeString(): void {
    this.#add(this.#string);
    this.#string = undefined;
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
