// Free JSON as google.protobuf.Value and Struct. protobuf-es's own mapping loses a `__proto__` key, has no
// limit in JSON levels, and builds a message for each value on the way.
import { WireType } from "@bufbuild/protobuf/wire";
import { isObject, setOwn } from "../json.js";
import type { Reader } from "./reader.js";
import type { Walk } from "./walk.js";
import type { Writer } from "./writer.js";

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

/** Writes the fields of a Value, from a result of `asJson`. */
export function writeValue(writer: Writer, walk: Walk, value: unknown, below: number): void {
  if (typeof value === "string") writer.tag(STRING, LengthDelimited).string(value);
  else if (typeof value === "number") writer.tag(NUMBER, Bit64).double(value);
  else if (typeof value === "boolean") writer.tag(BOOL, Varint).integer(Number(value));
  else if (value === null || value === undefined) writer.tag(NULL, Varint).integer(0);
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
  writer: Writer,
  walk: Walk,
  object: Record<string, unknown>,
  below: number,
): void {
  walk.checkDepth(below);
  for (const key of Object.keys(object)) {
    const value = asJson(object[key], key);
    if (value === undefined) continue;
    writer.tag(1, LengthDelimited).fork();
    if (key !== "") writer.tag(1, LengthDelimited).string(key);
    writeValue(writer.tag(2, LengthDelimited).fork(), walk, value, below + 1);
    writer.join().join();
  }
}
