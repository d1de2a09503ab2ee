// Writes protobuf's wire format into one growing buffer.
//
// protobuf-es's BinaryWriter writes the same bytes, but allocates several arrays for each nested message, and
// free JSON has two of those for every key. With it (2.13, on Node 20), `encodeEvent` took 3.5 times the CPU
// for a text delta, and 8 times for a state of 100 objects of three keys (the best of four rounds each).
import type { WireType } from "@bufbuild/protobuf/wire";

/** Made on first use, because jsdom has no TextEncoder when the package is imported. */
let utf8: InstanceType<typeof TextEncoder> | undefined;

/** Up to this length, copying ASCII in a loop is cheaper than a call into the engine's encoder. */
const SHORT_STRING = 64;

const double = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

export class Writer {
  private bytes = new Uint8Array(64);
  private length = 0;
  /** Where each open message's content starts. One byte before it is kept for its length. */
  private readonly starts: number[] = [];

  tag(no: number, wireType: WireType): this {
    return this.integer(no * 8 + wireType);
  }

  /** A safe integer, as the varint of any integer type but the zigzag ones. */
  integer(value: number): this {
    this.reserve(10);
    let rest = value;
    // A negative number is 64 bits of two's complement: nine groups of seven, and the sign.
    for (let groups = 0; rest > 127 || (rest < 0 && groups < 9); groups++) {
      this.bytes[this.length++] = (rest & 127) | 128;
      rest = Math.floor(rest / 128);
    }
    this.bytes[this.length++] = rest < 0 ? 1 : rest;
    return this;
  }

  double(value: number): void {
    this.reserve(8);
    double.setFloat64(0, value, true);
    for (let i = 0; i < 8; i++) this.bytes[this.length++] = double.getUint8(i);
  }

  string(text: string): void {
    if (text.length <= SHORT_STRING && this.ascii(text)) return;
    utf8 ??= new TextEncoder();
    const encoded = utf8.encode(text);
    this.integer(encoded.length).reserve(encoded.length);
    this.bytes.set(encoded, this.length);
    this.length += encoded.length;
  }

  /** Opens a length-delimited field, which `join` closes. */
  fork(): this {
    this.reserve(1);
    this.length++;
    this.starts.push(this.length);
    return this;
  }

  /** Writes the length before the content, which has to move if the length needs more than its one byte. */
  join(): this {
    const start = this.starts.pop() as number;
    const size = this.length - start;
    let extra = 0;
    while (size >= 128 ** (extra + 1)) extra++;
    if (extra > 0) {
      this.reserve(extra);
      this.bytes.copyWithin(start + extra, start, this.length);
    }
    this.length = start - 1;
    this.integer(size);
    this.length += size;
    return this;
  }

  finish(): Uint8Array<ArrayBuffer> {
    return this.bytes.slice(0, this.length);
  }

  /** Writes a short string, unless it has a character outside ASCII. */
  private ascii(text: string): boolean {
    this.reserve(1 + text.length);
    const { bytes, length } = this;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code > 127) return false;
      bytes[length + 1 + i] = code;
    }
    bytes[length] = text.length;
    this.length += 1 + text.length;
    return true;
  }

  private reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const grown = new Uint8Array(Math.max(this.bytes.length * 2, this.length + count + 64));
    grown.set(this.bytes);
    this.bytes = grown;
  }
}
