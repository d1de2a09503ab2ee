import { eventShape, inputShape } from "../gen/shapes.js";
import type { Event } from "../gen/types.js";
import type { Fields, Scalar, Shape } from "../shape.js";
import { MAX_DEPTH } from "./constants.js";
import { fitsDepth, isObject } from "./json.js";

export const SCALARS: Record<Scalar, [expected: string, accepts: (value: unknown) => boolean]> = {
  string: ["a string", (value) => typeof value === "string"],
  boolean: ["a boolean", (value) => typeof value === "boolean"],
  number: ["a number", Number.isFinite],
  int: ["a safe integer", Number.isSafeInteger],
  count: ["a safe integer from 0", (value) => Number.isSafeInteger(value) && (value as number) >= 0],
  any: ["a JSON value", (value) => value !== undefined],
  some: ["a JSON value", (value) => value !== undefined && value !== null],
  object: ["an object", isObject],
  pointer: ["a JSON Pointer", (value) => typeof value === "string" && !/^[^/]|~(?![01])/.test(value)],
};

/**
 * The fast path of enforcement. For a value that is valid, nests at most `depth` deep and has nothing to strip
 * or fill in, it counts the keys and elements (PROC-15). For any other it gives Infinity.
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
  return (value, depth) =>
    (isObject(value) ? screens.get(value[tag])?.(value, depth) : undefined) ?? Infinity;
}

function compileFields({ fields, open, emptyIfAbsent }: Fields, tag?: string): Screen {
  const members = new Map<string, { screen: Screen; isText: boolean; needed: number }>();
  const other = open && compile("any");
  let required = 0;
  for (const [declared, shape] of Object.entries(fields)) {
    const key = declared.replace("?", "");
    const needed = key === declared || emptyIfAbsent?.includes(key) ? 1 : 0;
    members.set(key, { screen: compile(shape), isText: shape === "string", needed });
    required += needed;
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
      if (member) missing -= member.needed;
      // Most fields are strings, and need no call.
      if (!member?.isText || typeof child !== "string")
        count += (member?.screen ?? other)?.(child, depth - 1) ?? Infinity;
    }
    return missing === 0 ? count : Infinity;
  };
}

export const screenEvent: Screen = /* @__PURE__ */ compile(eventShape);

export const screenInput: Screen = /* @__PURE__ */ compile(inputShape);

/** True only if the schema accepts the event and there is nothing to strip or fill in. */
export function isCleanEvent(value: unknown): value is Event {
  return screenEvent(value, MAX_DEPTH) < Infinity;
}
