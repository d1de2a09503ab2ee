// Copies of the application's values, so that neither side can change what the other holds.
import { isNode, type JsonObject, overLimit, setOwn } from "@runwire/core";
import { RunwireError, requireOption } from "./error.js";

/** A private, writable copy, as the wire would deliver it. */
export function clone<T>(value: T): T {
  return JSON.parse(JSON.stringify(value) ?? "null");
}

/**
 * The application's value as frozen JSON, which it can no longer change. A node that is that already keeps
 * its identity, so `setMessages((held) => [...held, message])` leaves the held messages as they are.
 * Whatever it shares with `held`, the value that it replaces, is not walked, so a change costs only its size.
 */
export function own<T>(given: T, limit: number, held?: unknown, depth = 0): T {
  if (given === held) return given;
  if (!isNode(given)) {
    requireOption(typeof given !== "bigint", "A bigint is not JSON.");
    if (typeof given === "number") return (Number.isFinite(given) ? given : null) as T;
    return (typeof given === "function" || typeof given === "symbol" ? undefined : given) as T;
  }
  if (depth >= limit) throw new RunwireError("limit", overLimit("A value's nesting", "depth", limit));
  if (typeof given.toJSON === "function") return own(given.toJSON(), limit, undefined, depth + 1);

  let isOwn = !Object.isExtensible(given) && Object.isFrozen(given);
  let copy: unknown[] | JsonObject;
  if (Array.isArray(given)) {
    copy = [];
    const heldList: readonly unknown[] = Array.isArray(held) ? held : [];
    let heldSet: Set<unknown> | undefined;
    for (const child of given) {
      let counterpart = heldList[copy.length];
      // An element may only have moved, as after a filter or a sort.
      if (isNode(child) && child !== counterpart && heldList.length > 0) {
        heldSet ??= new Set(heldList);
        if (heldSet.has(child)) counterpart = child;
      }
      const owned = own(child, limit, counterpart, depth + 1) ?? null;
      isOwn &&= owned === child;
      copy.push(owned);
    }
  } else {
    copy = {};
    for (const key of Object.keys(given)) {
      const counterpart = isNode(held) && Object.hasOwn(held, key) ? held[key] : undefined;
      const owned = own(given[key], limit, counterpart, depth + 1);
      isOwn &&= owned === given[key] && owned !== undefined;
      if (owned !== undefined) setOwn(copy, key, owned);
    }
  }
  return isOwn ? given : (Object.freeze(copy) as T);
}
