// Small operations on JSON values, all safe for a key named `__proto__`.
import { isNode } from "@runwire/protocol/internal";

export { isNode, isObject, type JsonObject, setOwn } from "@runwire/protocol/internal";

/** Undefined if the text is not JSON, which no JSON text can stand for. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether a value nests at most `depth` lists and objects deep. It never recurses further than that. */
export function fitsDepth(value: unknown, depth: number): boolean {
  if (!isNode(value)) return true;
  if (depth < 1) return false;
  if (Array.isArray(value)) return value.every((child) => fitsDepth(child, depth - 1));
  for (const key in value) if (!fitsDepth(value[key], depth - 1)) return false;
  return true;
}

/** Freezes a value in depth. It stops at a frozen node, so it is only for values that we made. */
export function freeze<T>(value: T): T {
  if (isNode(value) && Object.isExtensible(value)) {
    if (Array.isArray(value)) for (const child of value) freeze(child);
    else for (const key in value) freeze(value[key]);
    Object.freeze(value);
  }
  return value;
}

/** Equality in depth. The order of an object's keys does not count. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isNode(a) || !isNode(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && isEqual(a[key], b[key]))
  );
}
