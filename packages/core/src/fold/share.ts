// Keeps the identity of whatever a snapshot only repeats, so that a UI can skip it.
import { freeze, isNode, type JsonObject } from "../stream/json.js";

/** Freezes a value that replaces `held`, reusing every part of `held` that it only repeats. */
export function share<T>(held: unknown, next: T): T {
  if (
    !isNode(held) ||
    !isNode(next) ||
    Array.isArray(held) !== Array.isArray(next) ||
    !Object.isExtensible(next)
  ) {
    return freeze(next);
  }
  const node: JsonObject = next;
  const heldKeys = Object.keys(held);
  const keys = Object.keys(next);
  let isSame = keys.length === heldKeys.length;
  keys.forEach((key, index) => {
    const before = Object.hasOwn(held, key) ? held[key] : undefined;
    node[key] = share(before, node[key]);
    isSame &&= node[key] === before && key === heldKeys[index];
  });
  return (isSame ? held : Object.freeze(next)) as T;
}
