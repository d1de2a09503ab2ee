// `partialToolCallArgs`: a call's arguments so far, as JSON text with what is open closed. The text only ever grows
// at its end, so a delta costs its own length and not that of all before it.
import { type JsonBuilder, JsonPieces } from "@runwire/client/internal";
import { MAX_DEPTH } from "@runwire/core";

interface Open {
  readonly isObject: boolean;
  /** The marks that close it and all around it. */
  readonly closers: string;
  isEmpty: boolean;
}

export class Completion implements JsonBuilder {
  private readonly pieces = new JsonPieces(this);
  private readonly stack: Open[] = [];
  private written = "";
  /** A key is held back until its value begins. */
  private key: string | undefined;
  private string: "key" | "value" | undefined;
  /** How much of the arguments has been read, and the delta that was to follow it. */
  private length = 0;
  private expected = "";

  /** The completion of `buffer`, or undefined if that is not what the calls so far have led to. */
  of(buffer: string, delta: string): string | undefined {
    const isNext = buffer.length === this.length + this.expected.length;
    if (!isNext && this.length > 0) return undefined;
    this.pieces.read(isNext ? this.expected : buffer);
    this.length = buffer.length;
    this.expected = delta;
    return this.written + (this.string === "value" ? '"' : "") + (this.stack.at(-1)?.closers ?? "");
  }

  open(mark: "{" | "["): void {
    if (this.stack.length >= MAX_DEPTH) throw new RangeError();
    this.startValue(mark);
    const closers = (mark === "{" ? "}" : "]") + (this.stack.at(-1)?.closers ?? "");
    this.stack.push({ isObject: mark === "{", closers, isEmpty: true });
  }

  close(): void {
    this.key = undefined;
    this.written += this.stack.pop()?.closers[0] ?? "";
  }

  literal(value: unknown): void {
    this.startValue(JSON.stringify(value));
  }

  openString(): void {
    const isKey = this.stack.at(-1)?.isObject && this.key === undefined;
    if (isKey) this.key = "";
    else this.startValue('"');
    this.string = isKey ? "key" : "value";
  }

  addText(text: string): void {
    if (this.string === "key") this.key += text;
    else this.written += JSON.stringify(text).slice(1, -1);
  }

  closeString(): void {
    if (this.string === "value") this.written += '"';
    this.string = undefined;
  }

  private startValue(start: string): void {
    const open = this.stack.at(-1);
    if (open ? open.isObject && this.key === undefined : this.written) throw new SyntaxError();
    if (open && !open.isEmpty) this.written += ",";
    if (open) open.isEmpty = false;
    this.written += this.key === undefined ? start : `${JSON.stringify(this.key)}:${start}`;
    this.key = undefined;
  }
}
