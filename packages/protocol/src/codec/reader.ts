// Reads protobuf's wire format, and refuses a length that does not fit the frame.
import { BinaryReader, WireType } from "@bufbuild/protobuf/wire";
import type { FieldMapping } from "./mapping.js";
import type { Walk } from "./walk.js";

/** Made on first use, because jsdom has no TextDecoder when the package is imported. */
let utf8: InstanceType<typeof TextDecoder> | undefined;

function decodeUtf8(bytes: Uint8Array): string {
  // By default a TextDecoder eats a leading U+FEFF, which here is part of the text.
  utf8 ??= new TextDecoder("utf-8", { ignoreBOM: true });
  return utf8.decode(bytes);
}

/** protobuf-es's reader, kept inside the message that it is reading, with scalars as JSON has them. */
export class Reader {
  readonly wire: BinaryReader;
  readonly walk: Walk;
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array, walk: Walk) {
    this.wire = new BinaryReader(bytes, decodeUtf8);
    this.walk = walk;
    this.bytes = bytes;
  }

  /** Whether the message that stops at `end` has another field. */
  more(end: number): boolean {
    if (this.wire.pos > end) this.walk.fail("a field runs past the end of its message");
    return this.wire.pos < end;
  }

  /** Reads a length, and gives the position at which that many bytes end. */
  delimited(): number {
    const { wire } = this;
    const start = wire.pos;
    const length = wire.uint32();
    const end = wire.pos + length;
    // `uint32` discards the bits above 32, which would turn a huge length into a plausible one.
    const overflows = wire.pos - start > 4 && (this.bytes[start + 4] as number) > 0x0f;
    if (overflows || end > wire.len) this.walk.fail("a field is longer than the frame");
    return end;
  }

  skip(no: number, wireType: WireType): void {
    if (wireType === WireType.LengthDelimited) this.wire.pos = this.delimited();
    else if (wireType === WireType.EndGroup) this.walk.fail("a group ends that never began");
    else this.wire.skip(wireType, no);
  }

  string(): string {
    const end = this.delimited();
    const start = this.wire.pos;
    this.wire.pos = end;
    return shortAscii(this.bytes, start, end) ?? decodeUtf8(this.bytes.subarray(start, end));
  }

  /** JSON has no NaN or Infinity, and writes `null` for them. */
  double(): number | null {
    const value = this.wire.double();
    return Number.isFinite(value) ? value : null;
  }

  scalar(field: FieldMapping): unknown {
    const { wire } = this;
    switch (field.type) {
      case "string":
        return this.string();
      case "enum": {
        const no = wire.int32();
        // An unknown number is passed on as a name that no set has, for enforcement to strip (PROC-4).
        return field.names?.[no] ?? String(no);
      }
      case "bool":
        return wire.bool();
      case "double":
        return this.double();
      case "int32":
        return wire.int32();
      case "uint32":
        return wire.uint32();
      default: {
        const value = Number(field.type === "int64" ? wire.int64() : wire.uint64());
        if (!Number.isSafeInteger(value)) this.walk.fail(`${field.key} is beyond ±(2^53 − 1)`);
        return value;
      }
    }
  }
}

/** Most deltas and keys are a few ASCII letters, for which a view and a native call cost more than a loop. */
function shortAscii(bytes: Uint8Array, start: number, end: number): string | undefined {
  // From 13 characters V8 joins strings as ropes, which whoever reads them then pays to flatten.
  if (end - start > 12) return undefined;
  let text = "";
  for (let i = start; i < end; i++) {
    const byte = bytes[i] as number;
    if (byte > 0x7f) return undefined;
    text += String.fromCharCode(byte);
  }
  return text;
}
