// From protobuf to the protocol's JSON, in two passes: `read` gathers fields by number, as they may come in
// any order and more than once, and `build` makes JSON of them by the tables in gen/mapping.ts.
import { WireType } from "@bufbuild/protobuf/wire";
import { envelope } from "../gen/mapping.js";
import type { Event } from "../gen/types.js";
import { readStruct, readValue } from "./dynamic.js";
import { type FieldMapping, includes, type MessageMapping, refusesCarrier, zeroOf } from "./mapping.js";
import { Reader } from "./reader.js";
import { CodecError, type CodecOptions, Walk } from "./walk.js";

type Json = Record<string, unknown>;

/**
 * The fields of a message, by number, while it is being read. A singular message stays in this form until its
 * parent ends, since a later copy merges into it. A oneof holds its arm's mapping, then the arm's slots.
 */
type Slots = unknown[];

/**
 * Reads one event, with no length prefix, into the protocol's JSON. It does not validate: what the bytes can
 * express and the schema forbids is passed on, so that every transport is judged by the same stages.
 */
export function decodeEvent(bytes: Uint8Array, options?: CodecOptions): Event {
  const walk = new Walk("invalid-frame", options);
  try {
    if (!ArrayBuffer.isView(bytes) || bytes.length !== bytes.byteLength) walk.fail("it is not a Uint8Array");
    const slots = read(new Reader(bytes, walk), envelope, bytes.length, []);
    const event = build(walk, envelope, slots);
    if (event === undefined) explainNoArm(new Reader(bytes, walk));
    return event as unknown as Event;
  } catch (error) {
    throw walk.translate(error);
  }
}

function read(reader: Reader, message: MessageMapping, end: number, slots: Slots): Slots {
  while (reader.more(end)) {
    const [no, wireType] = reader.wire.tag();
    const field = message.byNumber[no];
    if (field === undefined) reader.skip(no, wireType);
    else if (message.oneofTag !== undefined) readArm(reader, field, wireType, slots);
    else if (field.repeated) readElements(reader, message, field, wireType, slots);
    // Protobuf reads a known number with another wire type as an unknown field.
    else if (wireType !== field.wireType) reader.skip(no, wireType);
    else if (field.type === "flattened") slots[no] = readOne(reader, field, slots[no]);
    else if (field.type === "string") slots[no] = reader.string();
    else {
      const level = enter(reader.walk, message, field);
      slots[no] = readOne(reader, field, slots[no]);
      leave(reader.walk, level);
    }
  }
  return slots;
}

function readArm(reader: Reader, arm: FieldMapping, wireType: WireType, slots: Slots): void {
  const held = slots[0] as FieldMapping | undefined;
  if (wireType !== WireType.LengthDelimited) reader.walk.fail(`its ${arm.key} is not a message`);
  // Protobuf lets the last arm win, and two readers could then see different events in one frame.
  if (held && held !== arm) reader.walk.fail(`it is both ${held.key} and ${arm.key}`);
  slots[0] = arm;
  slots[1] = readOne(reader, arm, slots[1]);
}

function readElements(
  reader: Reader,
  message: MessageMapping,
  field: FieldMapping,
  wireType: WireType,
  slots: Slots,
): void {
  const { walk } = reader;
  const list = (slots[field.no] ?? []) as unknown[];
  if (wireType === field.wireType) {
    const level = enter(walk, message, field);
    walk.countElement();
    walk.path.push(list.length);
    const raw = readOne(reader, field, undefined);
    // Nothing merges into an element, so it is built at once. A dropped one keeps its index for now.
    const element = field.message ? build(walk, field.message, raw as Slots) : (raw ?? null);
    if (element === undefined) walk.dropped();
    list.push(element);
    leave(walk, level);
  } else if (wireType === WireType.LengthDelimited) {
    // A packed list of numbers, which a reader must accept though we never write one.
    const end = reader.delimited();
    while (reader.more(end)) {
      walk.countElement();
      list.push(reader.scalar(field));
    }
  } else reader.skip(field.no, wireType);
  if (list.length > 0) slots[field.no] = list;
}

function readOne(reader: Reader, field: FieldMapping, held: unknown): unknown {
  if (field.message) return read(reader, field.message, reader.delimited(), (held as Slots) ?? []);
  if (field.type === "value") return readValue(reader, held, 0);
  return field.type === "struct" ? readStruct(reader, held, 0) : reader.scalar(field);
}

/** Moves the walk's path into a field, and returns the path's old length for `leave`. */
function enter(walk: Walk, message: MessageMapping, field: FieldMapping): number {
  const level = walk.path.length;
  if (field.inGroup !== undefined) walk.path.push((message.byNumber[field.inGroup] as FieldMapping).key);
  walk.path.push(field.key);
  return level;
}

function leave(walk: Walk, level: number): void {
  // Setting `length` is several times slower.
  while (walk.path.length > level) walk.path.pop();
}

/** `undefined` if the message is a oneof with no known arm, or holds one. */
function build(walk: Walk, message: MessageMapping, slots: Slots): Json | undefined {
  walk.checkDepth(0);
  const json: Json = {};
  if (message.oneofTag === undefined) return fill(walk, message, slots, json);
  const arm = slots[0] as FieldMapping | undefined;
  if (arm === undefined) return undefined;
  json[message.oneofTag] = arm.key;
  return fill(walk, arm.message as MessageMapping, slots[1] as Slots, json);
}

/** Puts a message's fields on `json`. Gives `undefined` if one of them is a oneof with no known arm. */
function fill(walk: Walk, message: MessageMapping, slots: Slots, json: Json): Json | undefined {
  for (const field of message.fields) {
    let value = slots[field.no];
    if (value === undefined) {
      if (field.type === "flattened") walk.fail(`its ${field.key} is missing`);
      if (field.implicit) value = zeroOf(field);
      else if (field.repeated && readsAsEmpty(message, field, slots, json)) value = [];
      else continue;
    }
    if (field.type === "flattened") {
      fillBase(walk, field, value as Slots, json);
      continue;
    }
    if (field.carrier) checkCarrier(walk, message, field, json);
    if (field.groupTag !== undefined) {
      if (value === "") continue;
      walk.checkDepth(1);
      value = { [field.groupTag]: value };
    } else if (field.repeated) {
      walk.checkDepth(field.inGroup === undefined ? 1 : 2);
      if ((value as unknown[]).includes(undefined))
        value = (value as unknown[]).filter((x) => x !== undefined);
    } else if (field.message) {
      const level = enter(walk, message, field);
      value = build(walk, field.message, value as Slots);
      leave(walk, level);
      if (value === undefined) return undefined;
    }
    // A payload with no tag stays on the event, for enforcement to strip.
    const group = field.inGroup === undefined ? undefined : message.byNumber[field.inGroup];
    const groupObject = group && (json[group.key] as Json | undefined);
    const holder = groupObject ?? json;
    holder[field.key] = value;
  }
  return json;
}

/** The base repeats the type that the arm has given. */
function fillBase(walk: Walk, base: FieldMapping, slots: Slots, json: Json): void {
  const { type } = json;
  fill(walk, base.message as MessageMapping, slots, json);
  if (type !== undefined && type !== json.type)
    walk.fail(`it is ${type}, but its ${base.key} says ${json.type}`);
}

/** Protobuf cannot tell an empty list from none. The list is `[]` if JSON keeps it so, and no rival is set. */
function readsAsEmpty(message: MessageMapping, field: FieldMapping, slots: Slots, json: Json): boolean {
  const variant =
    field.inGroup === undefined ? message.union && json[message.union.tag] : slots[field.inGroup];
  if (!includes(field.keepEmpty, variant)) return false;
  return (
    !field.carrier || !message.fields.some(({ key, no }) => key === field.key && slots[no] !== undefined)
  );
}

/** Of the fields that share a JSON key, at most one may be set, and it must be one that the variant uses. */
function checkCarrier(walk: Walk, message: MessageMapping, field: FieldMapping, json: Json): void {
  if (field.key in json) walk.fail(`it has two kinds of ${field.key}`);
  const variant = message.union && json[message.union.tag];
  if (refusesCarrier(message, field, variant)) {
    walk.fail(`${message.union?.tag} ${variant} cannot have its ${field.key} in field ${field.no}`);
  }
}

/** Tells an event from a newer producer, whose payload is still protobuf, from bytes that are no event. */
function explainNoArm(reader: Reader): never {
  let arm: number | undefined;
  while (reader.more(reader.wire.len)) {
    const [no, wireType] = reader.wire.tag();
    if (wireType !== WireType.LengthDelimited) {
      reader.skip(no, wireType);
      continue;
    }
    arm ??= no;
    const end = reader.delimited();
    while (reader.more(end)) reader.skip(...reader.wire.tag());
  }
  if (arm === undefined) reader.walk.fail("it holds no event");
  throw new CodecError("unknown-event", `The frame holds an event of unknown type (protobuf field ${arm}).`);
}
