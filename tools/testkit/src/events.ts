// Arbitraries for valid protocol values. They walk the generated shapes, so they cover whatever the proto has.
import type { Event, EventType, Message, RunAgentInput } from "@runwire/protocol";
import fc from "fast-check";
import type { FieldMapping, MessageMapping } from "../../../packages/protocol/src/codec/mapping.js";
import { envelope } from "../../../packages/protocol/src/gen/mapping.js";
import { eventShape, inputShape, messageShape } from "../../../packages/protocol/src/gen/shapes.js";
import type { Fields, List, Shape, Union } from "../../../packages/protocol/src/shape.js";

export interface Options {
  /**
   * Only what protobuf gives back equal: optional lists are not empty, lists that it reads as `[]` are
   * present, and strings have no lone surrogate.
   */
  binary?: boolean;
  /** Lets `__proto__` be a key of free JSON. The published AG-UI packages lose it. */
  protoKeys?: boolean;
}

const fieldsIn = (message: MessageMapping): FieldMapping[] =>
  message.fields.flatMap((field) => [field, ...(field.message ? fieldsIn(field.message) : [])]);

const keysWhere = (test: (field: FieldMapping) => boolean): Set<string> =>
  new Set(fieldsIn(envelope).flatMap((field) => (test(field) ? [field.key] : [])));

// What binary asks of a value, and the shapes do not say.
const KEPT_EMPTY = keysWhere((field) => field.keepEmpty === true && !field.required);
const NARROW = keysWhere((field) => field.type.endsWith("32") && !field.repeated);

const AWKWARD = ["", "\ufeff", "\ufeffa", "\0", "\r\n", "\u2028", '"\\', "é", "世界", "😀", "x".repeat(200)];

export function text({ binary }: Options = {}): fc.Arbitrary<string> {
  return fc.oneof(
    { arbitrary: fc.string({ maxLength: 16 }), weight: 3 },
    fc.string({ unit: "binary", maxLength: 6 }),
    fc.constantFrom(...AWKWARD, ...(binary ? [] : ["\ud83d"])),
  );
}

/** Any JSON value that `JSON.stringify` and `JSON.parse` give back equal. */
export const json = (options: Options = {}): fc.Arbitrary<unknown> => freeJson(options).value;

function freeJson(options: Options): { value: fc.Arbitrary<unknown>; object: fc.Arbitrary<unknown> } {
  const key = fc
    .oneof(text(options), fc.constantFrom("a", "0", "constructor", "prototype", "__proto__"))
    .filter((name) => options.protoKeys || name !== "__proto__");
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((n) => (n === 0 ? 0 : n));
  const leaf = fc.oneof(text(options), fc.integer(), number, fc.boolean(), fc.constant(null));
  return fc.letrec<{ value: unknown; object: unknown }>((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, leaf, fc.array(tie("value"), { maxLength: 3 }), tie("object")),
    object: fc.array(fc.tuple(key, tie("value")), { maxLength: 3 }).map(Object.fromEntries),
  }));
}

/** Values of `shape` with nothing to strip, remove or fill in. */
export function valuesOf(shape: Shape, options: Options = {}): fc.Arbitrary<unknown> {
  const free = freeJson(options);
  const string = text(options);
  const token = string.map((name) => `/${name.replaceAll("~", "~0").replaceAll("/", "~1")}`);
  const scalars = {
    string,
    boolean: fc.boolean(),
    number: fc.integer().map((n) => n / 8),
    int: fc.maxSafeInteger(),
    count: fc.maxSafeNat(),
    any: free.value,
    some: free.value.filter((value) => value !== null),
    object: free.object,
    pointer: fc.array(token, { maxLength: 3 }).map((tokens) => tokens.join("")),
  };

  const any = (shape: Shape): fc.Arbitrary<unknown> => {
    if (typeof shape === "string") return scalars[shape];
    if ("oneOf" in shape) return fc.constantFrom(...shape.oneOf);
    if ("constant" in shape) return fc.constant(shape.constant);
    if ("list" in shape) return list(shape, 0);
    return "tag" in shape ? union(shape) : object(shape, {});
  };

  const list = (shape: List, min: number): fc.Arbitrary<unknown> => {
    const minLength = Math.max(min, shape.min ?? 0);
    const array = fc.array(any(shape.list), { minLength, maxLength: minLength + 2 });
    return shape.orString ? fc.oneof(string, array) : array;
  };

  const union = ({ tag, variants }: Union): fc.Arbitrary<unknown> =>
    fc.oneof(
      ...Object.entries(variants).map(([name, fields]) => object(fields, { [tag]: fc.constant(name) })),
    );

  const object = (shape: Fields, tag: Record<string, fc.Arbitrary<unknown>>): fc.Arbitrary<unknown> => {
    const members = { ...tag };
    const requiredKeys = Object.keys(tag);
    for (const [name, field] of Object.entries(shape.fields)) {
      const key = name.replace(/\?$/, "");
      const required =
        key === name || shape.emptyIfAbsent?.includes(key) || (options.binary && KEPT_EMPTY.has(key));
      const isList = typeof field === "object" && "list" in field;
      members[key] = isList && options.binary && !required ? list(field, 1) : any(field);
      if (options.binary && NARROW.has(key) && (field === "int" || field === "count"))
        members[key] = fc.nat();
      if (required) requiredKeys.push(key);
    }
    return fc.record(members, { requiredKeys, noNullPrototype: true });
  };

  return any(shape);
}

export const events = (options?: Options): fc.Arbitrary<Event> =>
  valuesOf(eventShape, options) as fc.Arbitrary<Event>;

export function eventsOf<T extends EventType>(type: T, options?: Options): fc.Arbitrary<Event & { type: T }> {
  const variants = { [type]: eventShape.variants[type] as Fields };
  return valuesOf({ ...eventShape, variants }, options) as fc.Arbitrary<Event & { type: T }>;
}

export const messages = (options?: Options): fc.Arbitrary<Message> =>
  valuesOf(messageShape, options) as fc.Arbitrary<Message>;

export const inputs = (options?: Options): fc.Arbitrary<RunAgentInput> =>
  valuesOf(inputShape, options) as fc.Arbitrary<RunAgentInput>;

const REPLACEMENTS = [null, "", "x", "/~", "user", "tool", 0, -1, 1.5, 2 ** 53, true, [], [null], ["x"], {}];

/** JSON values with one member, at any depth, removed, replaced or added. The result may still be valid. */
export function mutated(values: fc.Arbitrary<unknown>): fc.Arbitrary<unknown> {
  const change = fc.constantFrom("remove", "replace", "replace", "add");
  return fc
    .tuple(values, fc.nat(), change, fc.constantFrom(...REPLACEMENTS))
    .map(([value, pick, how, other]) => {
      const copy: unknown = JSON.parse(JSON.stringify(value));
      const all = placesIn(copy);
      const place = all[pick % all.length];
      if (!place) return other;
      const [parent, key] = place;
      if (how === "remove" && Array.isArray(parent)) parent.splice(Number(key), 1);
      else if (how === "remove") delete parent[key];
      else parent[how === "add" && !Array.isArray(parent) ? "extra" : key] = structuredClone(other);
      return copy;
    });
}

function placesIn(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== "object" || value === null) return [];
  const parent = value as Record<string, unknown>;
  return Object.keys(parent).flatMap((key) => [[parent, key], ...placesIn(parent[key])]);
}
