// The fast path of enforcement, which nearly every event takes. It only says whether a value is clean.
// `enforce.ts` walks a value that is not, to say what is wrong with it.

import type { Event } from "@runwire/protocol";
import type { Fields, Scalar, Shape } from "@runwire/protocol/internal";
import { eventShape, inputShape, isPointer } from "@runwire/protocol/internal";
import { MAX_DEPTH } from "./constants.js";
import { fitsDepth, isObject, type JsonObject } from "./json.js";

/** For each kind of scalar: what an error calls it, and its test. */
export const SCALARS: Record<Scalar, [expected: string, accepts: (value: unknown) => boolean]> = {
  string: ["a string", (value) => typeof value === "string"],
  boolean: ["a boolean", (value) => typeof value === "boolean"],
  number: ["a number", Number.isFinite],
  int: ["a safe integer", Number.isSafeInteger],
  count: ["a safe integer from 0", (value) => Number.isSafeInteger(value) && (value as number) >= 0],
  any: ["a JSON value", (value) => value !== undefined],
  some: ["a JSON value", (value) => value !== undefined && value !== null],
  object: ["an object", isObject],
  pointer: ["a JSON Pointer", isPointer],
};

/**
 * For a value that is valid, nests at most `depth` deep and has nothing to strip or fill in, it counts the keys
 * and elements (PROC-15). For any other it gives Infinity, which survives every sum on the way up.
 */
export type Screen = (value: unknown, depth: number) => number;

/** Turns a shape into closures once, so an event pays for no look at the shape, and nothing needs `eval`. */
function compile(shape: Shape): Screen {
  if (typeof shape === "string") {
    const accepts = SCALARS[shape][1];
    return (value, depth) => (accepts(value) && fitsDepth(value, depth) ? 0 : Infinity);
  }
  if ("constant" in shape) return compile({ oneOf: [shape.constant] });
  if ("oneOf" in shape) return (value) => (shape.oneOf.includes(value as string) ? 0 : Infinity);
  if ("fields" in shape) return compileFields(shape);
  if ("list" in shape) {
    const screen = compile(shape.list);
    return (value, depth) => {
      if (shape.orString && typeof value === "string") return 0;
      if (!Array.isArray(value) || value.length < (shape.min ?? 0) || depth < 1) return Infinity;
      let count = value.length;
      for (const element of value) count += screen(element, depth - 1);
      return count;
    };
  }
  const { tag, variants } = shape;
  const screens = new Map<unknown, Screen>();
  for (const name in variants) screens.set(name, compileFields(variants[name] as Fields, tag));
  return (value, depth) => {
    const screen = isObject(value) && screens.get(value[tag]);
    return screen ? screen(value, depth) : Infinity;
  };
}

/** One pass over the value's keys. Required ones are counted off as they pass, and not looked up. */
function compileFields({ fields, open, emptyIfAbsent }: Fields, tag?: string): Screen {
  const members = new Map<string, { screen: Screen; isText: boolean; isRequired: boolean }>();
  const other = open && compile("any");
  let required = 0;
  for (const [declared, shape] of Object.entries(fields)) {
    const key = declared.replace("?", "");
    // A list that must be filled in when it is absent needs the slow path too.
    const isRequired = key === declared || Boolean(emptyIfAbsent?.includes(key));
    members.set(key, { screen: compile(shape), isText: shape === "string", isRequired });
    if (isRequired) required++;
  }
  return (value, depth) => {
    if (!isObject(value) || depth < 1) return Infinity;
    let count = 0;
    let missing = required;
    for (const key in value) {
      count++;
      if (key === tag) continue;
      const member = members.get(key);
      const child = value[key];
      if (member?.isRequired) missing--;
      // Most fields are strings, and need no call.
      if (member?.isText && typeof child === "string") continue;
      const screen = member ? member.screen : other;
      if (!screen) return Infinity;
      count += screen(child, depth - 1);
    }
    return missing === 0 ? count : Infinity;
  };
}

export const screenEvent: Screen = /* @__PURE__ */ compile(eventShape);

export const screenInput: Screen = /* @__PURE__ */ compile(inputShape);

const EVENT_TYPES = /* @__PURE__ */ new Map(
  /* @__PURE__ */ Object.keys(eventShape.variants).map((type): [unknown, string] => [type, type]),
);

/**
 * Gives a parsed event the program's own string for its type. Every stage asks for the type, and an engine
 * compares two such strings by address, where it reads one from `JSON.parse` letter by letter.
 */
export function internType<T>(value: T): T {
  const type = isObject(value) && EVENT_TYPES.get(value.type);
  if (type) (value as JsonObject).type = type;
  return value;
}

/** True only if the schema accepts the event and there is nothing to strip or fill in. */
export function isCleanEvent(value: unknown): value is Event {
  return screenEvent(value, MAX_DEPTH) < Infinity;
}
