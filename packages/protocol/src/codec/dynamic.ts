// Free JSON as google.protobuf.Value and Struct. protobuf-es's own mapping loses a `__proto__` key, has no
// limit in JSON levels, and builds a message for each value on the way.
import { type BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import { isObject, setOwn } from "../stream/json.js";
import type { Reader } from "./reader.js";
import type { Walk } from "./walk.js";

const { Varint, Bit64, LengthDelimited } = WireType;

// The kinds of a Value.
const NULL = 1;
const NUMBER = 2;
const STRING = 3;
const BOOL = 4;
const STRUCT = 5;
const LIST = 6;

/**
 * `held` is what an earlier copy of the same field gave, which protobuf merges this one into. `below` counts
 * the JSON levels under the walk's place. A Value with no kind is `undefined`.
 */
export function readValue(reader: Reader, held: unknown, below: number): unknown {
  const end = reader.delimited();
  let value = held;
  while (reader.more(end)) {
    const [no, wireType] = reader.wire.tag();
    if (no === STRING && wireType === LengthDelimited) value = reader.string();
    else if (no === NUMBER && wireType === Bit64) value = reader.double();
    else if (no === BOOL && wireType === Varint) value = reader.wire.bool();
    else if (no === STRUCT && wireType === LengthDelimited) value = readStruct(reader, value, below);
    else if (no === LIST && wireType === LengthDelimited) value = readList(reader, value, below);
    else {
      reader.skip(no, wireType);
      if (no === NULL && wireType === Varint) value = null;
    }
  }
  return value;
}

export function readStruct(reader: Reader, held: unknown, below: number): Record<string, unknown> {
  reader.walk.checkDepth(below);
  const end = reader.delimited();
  const object = isObject(held) ? held : {};
  while (reader.more(end)) {
    const [no, wireType] = reader.wire.tag();
    if (no === 1 && wireType === LengthDelimited) readEntry(reader, object, below + 1);
    else reader.skip(no, wireType);
  }
  return object;
}

function readEntry(reader: Reader, object: Record<string, unknown>, below: number): void {
  const end = reader.delimited();
  let key = "";
  let value: unknown;
  while (reader.more(end)) {
    const [no, wireType] = reader.wire.tag();
    if (no === 1 && wireType === LengthDelimited) key = reader.string();
    else if (no === 2 && wireType === LengthDelimited) value = readValue(reader, value, below);
    else reader.skip(no, wireType);
  }
  if (value === undefined) delete object[key];
  else setOwn(object, key, value);
}

function readList(reader: Reader, held: unknown, below: number): unknown[] {
  reader.walk.checkDepth(below);
  const end = reader.delimited();
  const list: unknown[] = Array.isArray(held) ? held : [];
  while (reader.more(end)) {
    const [no, wireType] = reader.wire.tag();
    // An array cannot have an absent element without moving the later ones.
    if (no === 1 && wireType === LengthDelimited) list.push(readValue(reader, undefined, below + 1) ?? null);
    else reader.skip(no, wireType);
  }
  return list;
}

/** What `JSON.stringify` would write for a member, so that both encodings say the same. */
export function asJson(value: unknown, key: string | number): unknown {
  const toJSON = typeof value === "object" ? (value as { toJSON?: unknown } | null)?.toJSON : undefined;
  const json: unknown = typeof toJSON === "function" ? toJSON.call(value, String(key)) : value;
  if (typeof json === "number") return Number.isFinite(json) ? json : null;
  return typeof json === "function" || typeof json === "symbol" ? undefined : json;
}

const SHORT_ASCII = /^[ -~]{0,64}$/;

/** An ASCII letter is its own varint, and writing it as one saves a native call and two buffers a string. */
export function writeString(writer: BinaryWriter, text: string): void {
  if (SHORT_ASCII.test(text)) {
    writer.uint32(text.length);
    for (let i = 0; i < text.length; i++) writer.uint32(text.charCodeAt(i));
  } else writer.string(text);
}

/** Writes the fields of a Value, from a result of `asJson`. */
export function writeValue(writer: BinaryWriter, walk: Walk, value: unknown, below: number): void {
  if (typeof value === "string") writeString(writer.tag(STRING, LengthDelimited), value);
  else if (typeof value === "number") writer.tag(NUMBER, Bit64).double(value);
  else if (typeof value === "boolean") writer.tag(BOOL, Varint).bool(value);
  else if (value === null || value === undefined) writer.tag(NULL, Varint).int32(0);
  else if (isObject(value)) {
    writeStruct(writer.tag(STRUCT, LengthDelimited).fork(), walk, value, below);
    writer.join();
  } else if (Array.isArray(value)) {
    walk.checkDepth(below);
    writer.tag(LIST, LengthDelimited).fork();
    for (let i = 0; i < value.length; i++) {
      writeValue(writer.tag(1, LengthDelimited).fork(), walk, asJson(value[i], i), below + 1);
      writer.join();
    }
    writer.join();
  } else walk.fail(`JSON has no ${typeof value}`);
}

export function writeStruct(
  writer: BinaryWriter,
  walk: Walk,
  object: Record<string, unknown>,
  below: number,
): void {
  walk.checkDepth(below);
  for (const key of Object.keys(object)) {
    const value = asJson(object[key], key);
    if (value === undefined) continue;
    writer.tag(1, LengthDelimited).fork();
    if (key !== "") writeString(writer.tag(1, LengthDelimited), key);
    writeValue(writer.tag(2, LengthDelimited).fork(), walk, value, below + 1);
    writer.join().join();
  }
}
