import { isNode, type JsonObject, overLimit, setOwn } from "@runwire/protocol/stream";
import { RunwireError, requireOption } from "./error.js";

/** A private, writable copy, as the wire would deliver it. */
export function clone<T>(value: T): T {
  return JSON.parse(JSON.stringify(value) ?? "null");
}

/**
 * The application's value as frozen JSON, which it can no longer change. A node that is that already keeps
 * its identity, so `setMessages((held) => [...held, message])` leaves the held messages as they are.
 */
export function own<T>(given: T, limit: number, depth = 0): T {
  if (!isNode(given)) {
    requireOption(typeof given !== "bigint", "A bigint is not JSON.");
    if (typeof given === "number") return (Number.isFinite(given) ? given : null) as T;
    return (typeof given === "function" || typeof given === "symbol" ? undefined : given) as T;
  }
  if (depth >= limit) throw new RunwireError("limit", overLimit("A value's nesting", "depth", limit));
  if (typeof given.toJSON === "function") return own(given.toJSON(), limit, depth + 1);

  let isOwn = !Object.isExtensible(given) && Object.isFrozen(given);
  let copy: unknown[] | JsonObject;
  if (Array.isArray(given)) {
    copy = [];
    for (const child of given) {
      const owned = own(child, limit, depth + 1) ?? null;
      isOwn &&= owned === child;
      copy.push(owned);
    }
  } else {
    copy = {};
    for (const key of Object.keys(given)) {
      const owned = own(given[key], limit, depth + 1);
      isOwn &&= owned === given[key] && owned !== undefined;
      if (owned !== undefined) setOwn(copy, key, owned);
    }
  }
  return isOwn ? given : (Object.freeze(copy) as T);
}
