// What the validators and the binary codec need to know of JSON values.
export type JsonObject = Record<string, unknown>;

/** Far above real data, and low enough for any recursive walk, `JSON.stringify` included. */
export const MAX_DEPTH = 512;

/** The most keys and elements in one event, outside free JSON. A reader may refuse more (PROC-15). */
export const MAX_ENTRIES = 1_000_000;

/** True for an object or an array. */
export function isNode(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null;
}

export function isObject(value: unknown): value is JsonObject {
  return isNode(value) && !Array.isArray(value);
}

/** Whether a value is a JSON Pointer (RFC 6901). */
export function isPointer(value: unknown): value is string {
  return typeof value === "string" && !/^[^/]|~(?![01])/.test(value);
}

/** Sets an own property. Plain assignment would take `__proto__` for the prototype. */
export function setOwn(node: JsonObject, key: string | number, value: unknown): void {
  if (key !== "__proto__") node[key] = value;
  else Object.defineProperty(node, key, { value, enumerable: true, writable: true, configurable: true });
}
