// From the protocol's JSON to protobuf, by the tables in gen/mapping.ts.
import { WireType } from "@bufbuild/protobuf/wire";
import { envelope } from "../gen/mapping.js";
import type { Event } from "../gen/types.js";
import { isObject } from "../json.js";
import { asJson, writeStruct, writeValue } from "./dynamic.js";
import { type FieldMapping, includes, type MessageMapping, refusesCarrier, zeroOf } from "./mapping.js";
import { withoutBinaryPart } from "./retired.js";
import { type CodecOptions, Walk } from "./walk.js";
import { Writer } from "./writer.js";

type Json = Record<string, unknown>;

/**
 * Writes one event, with no length prefix. Unknown keys and optional nulls are left out. It does not validate,
 * but refuses what binary would turn into something else, such as a missing string or a fractional integer.
 */
export function encodeEvent(event: Event, options?: CodecOptions): Uint8Array<ArrayBuffer> {
  const walk: Walk = new Walk("invalid-event", options);
  try {
    const writer = new Writer();
    write(writer, walk, envelope, event);
    return writer.finish();
  } catch (error) {
    throw walk.translate(error);
  }
}

function write(writer: Writer, walk: Walk, message: MessageMapping, json: unknown): void {
  if (!isObject(json)) walk.fail("expected an object");
  walk.checkDepth(0);
  if (message.oneofTag !== undefined) {
    const tag = json[message.oneofTag];
    const arm = armOf(message, json);
    if (!arm) walk.fail(`binary has no ${message.name} with the ${message.oneofTag} ${describe(tag)}`);
    writeOne(writer, walk, arm, json);
    return;
  }
  for (const field of message.fields) {
    if (field.type === "flattened") writeOne(writer, walk, field, json);
    else if (field.inGroup === undefined) writeField(writer, walk, message, field, json, message.union?.tag);
    else {
      const { key, groupTag } = message.byNumber[field.inGroup] as FieldMapping;
      const group = json[key];
      walk.path.push(key);
      if (isObject(group)) writeField(writer, walk, message, field, group, groupTag);
      walk.path.pop();
    }
  }
}

function writeField(
  writer: Writer,
  walk: Walk,
  message: MessageMapping,
  field: FieldMapping,
  json: Json,
  tagKey: string | undefined,
): void {
  const variant = tagKey && json[tagKey];
  let value = json[field.key];
  if (field.type === "value" || field.type === "struct") value = asJson(value, field.key);
  walk.path.push(field.key);
  if (value === undefined || (value === null && !field.nullable)) {
    // A reader would fill in a zero, and so turn a malformed event into a valid one.
    const readsAsZero = field.implicit && field.groupTag === undefined;
    if (readsAsZero || includes(field.required, variant)) walk.fail("it is required");
  } else if (!field.carrier || isCarrier(walk, message, field, value, variant)) {
    if (field.groupTag !== undefined) writeOne(writer, walk, field, tagOfGroup(walk, field.groupTag, value));
    else if (field.repeated) writeList(writer, walk, field, value);
    else if (!field.implicit || !Object.is(value, zeroOf(field))) writeOne(writer, walk, field, value);
  }
  walk.path.pop();
}

function fits({ repeated, type }: FieldMapping, value: unknown): boolean {
  if (repeated) return Array.isArray(value);
  if (type === "message" || type === "struct") return isObject(value);
  if (type === "string" || type === "enum") return typeof value === "string";
  return type === "value" || typeof value === (type === "bool" ? "boolean" : "number");
}

/** Whether `field` is the one, of those that share its key, that takes this value. */
function isCarrier(
  walk: Walk,
  message: MessageMapping,
  field: FieldMapping,
  value: unknown,
  variant: unknown,
): boolean {
  const fitting = message.fields.filter(
    (other) => other.key === field.key && other.inGroup === field.inGroup && fits(other, value),
  );
  // A variant that the proto does not know is listed by none.
  const carrier = fitting.find((other) => includes(other.carrier, variant)) ?? fitting[0];
  if (!carrier || refusesCarrier(message, carrier, variant)) walk.fail(`it cannot be ${describe(value)}`);
  return carrier === field;
}

function tagOfGroup(walk: Walk, key: string, group: unknown): unknown {
  walk.checkDepth(0);
  // An empty tag would read as no object at all.
  if (!isObject(group) || !group[key]) walk.fail(`expected an object with a ${key}`);
  return group[key];
}

function writeList(writer: Writer, walk: Walk, field: FieldMapping, list: unknown): void {
  if (!Array.isArray(list)) walk.fail(`expected an array, not ${describe(list)}`);
  walk.checkDepth(0);
  const { message } = field;
  for (let i = 0; i < list.length; i++) {
    let element: unknown = message ? list[i] : asJson(list[i], i);
    if (message?.name === "ContentPart" && isObject(element)) element = withoutBinaryPart(element);
    walk.countElement();
    walk.path.push(i);
    if (message && hasUnknownArm(message, element)) walk.dropped();
    else writeOne(writer, walk, field, element);
    walk.path.pop();
  }
}

/** True of an unknown part, and of a part with an unknown source. A tag that is no string is malformed. */
function hasUnknownArm(message: MessageMapping, json: unknown): boolean {
  if (message.oneofTag === undefined || !isObject(json)) return false;
  const arm = armOf(message, json)?.message;
  if (!arm) return typeof json[message.oneofTag] === "string";
  return arm.fields.some((field) => field.message && hasUnknownArm(field.message, json[field.key]));
}

function armOf(message: MessageMapping, json: Json): FieldMapping | undefined {
  const tag = json[message.oneofTag as string];
  return message.fields.find(({ key }) => key === tag);
}

function writeOne(writer: Writer, walk: Walk, field: FieldMapping, value: unknown): void {
  writer.tag(field.no, field.wireType);
  if (field.wireType !== WireType.LengthDelimited || field.type === "string") {
    writeScalar(writer, walk, field, value);
    return;
  }
  writer.fork();
  if (field.message) write(writer, walk, field.message, value);
  else if (field.type === "value") writeValue(writer, walk, value, 0);
  else if (isObject(value)) writeStruct(writer, walk, value, 0);
  else walk.fail(`expected an object, not ${describe(value)}`);
  writer.join();
}

function writeScalar(writer: Writer, walk: Walk, { type, names }: FieldMapping, value: unknown): void {
  if (type === "string" && typeof value === "string") writer.string(value);
  else if (type === "bool" && typeof value === "boolean") writer.integer(Number(value));
  else if (type === "double" && Number.isFinite(value)) writer.double(value as number);
  else if (type.includes("int") && Number.isSafeInteger(value)) {
    const [min = -Infinity, max = Infinity] = RANGES[type] ?? [];
    if (Number(value) < min || Number(value) > max) walk.fail(`${value} is out of range for ${type}`);
    writer.integer(value as number);
  } else if (names) writer.integer(numberOf(walk, names, value));
  else walk.fail(`expected ${EXPECTED[type] ?? "a safe integer"}, not ${describe(value)}`);
}

/** The number of an enum's value. Every event comes through here, so it allocates nothing. */
function numberOf(walk: Walk, names: Readonly<Record<number, string>>, value: unknown): number {
  for (const no in names) {
    if (names[Number(no)] === value) return Number(no);
  }
  walk.fail(`expected one of ${Object.values(names).join(", ")}, not ${describe(value)}`);
}

const RANGES: Record<string, [min: number, max?: number]> = {
  int32: [-0x8000_0000, 0x7fff_ffff],
  uint32: [0, 0xffff_ffff],
  uint64: [0],
};

const EXPECTED: Record<string, string> = { string: "a string", bool: "a boolean", double: "a finite number" };

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 80));
  if (typeof value !== "object" || value === null) return String(value).slice(0, 80);
  return Array.isArray(value) ? "an array" : "an object";
}
