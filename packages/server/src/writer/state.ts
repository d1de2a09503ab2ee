// What `setState` sends. The agent's value is compared with the client's as it stands, and only what differs is
// written as JSON, so one change to a large state costs one walk over it.

import { isEqual, isNode, isObject, type JsonObject } from "@runwire/core";
import type { JsonPatchOperation } from "@runwire/protocol";
import type { WritableEvent } from "../agent.js";
import { toJson } from "./json.js";

/** Clients built on fast-json-patch refuse to follow these keys. */
const UNSAFE_PATH = /\/(__proto__|constructor\/prototype)(\/|$)/;

/** A patch of up to this many characters is sent even if the value that it changes is shorter. */
const SMALL_PATCH = 1024;

/** Whether JSON would write the value member by member, as it would not a date. */
function isPlain(value: unknown): value is JsonObject {
  if (!isNode(value) || typeof value.toJSON === "function") return false;
  return Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
}

/** Undefined for what JSON leaves out of an object. */
function memberAsJson(value: unknown): unknown {
  return (toJson({ value }) as JsonObject).value;
}

/** Whether the agent's value, written as JSON, would be the held one. */
function isSame(held: unknown, given: unknown): boolean {
  if (held === given) return true;
  if (!isPlain(given)) return isEqual(held, memberAsJson(given) ?? null);
  if (!isNode(held) || Array.isArray(held) !== Array.isArray(given)) return false;
  if (Array.isArray(held) && Array.isArray(given))
    return held.length === given.length && sameAtStart(held, given) === held.length;
  // This loop runs for every member of the state, so it makes no list of keys, and no call for a plain value.
  let unmatched = 0;
  for (const key in held) {
    const member = given[key];
    if (member !== held[key] && (member === undefined || !isSame(held[key], member))) return false;
    unmatched--;
  }
  for (const key in given) if (given[key] !== undefined) unmatched++;
  return unmatched === 0;
}

/** How many elements both lists start with. */
function sameAtStart(held: unknown[], given: unknown[]): number {
  let count = 0;
  while (count < held.length && count < given.length && isSame(held[count], given[count])) count++;
  return count;
}

function pathTo(key: string): string {
  return `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

/** The elements that both lists start and end with are left alone, so a row can go in or out anywhere. */
function diffLists(held: unknown[], given: unknown[], path: string): JsonPatchOperation[] {
  const start = sameAtStart(held, given);
  let [heldEnd, givenEnd] = [held.length, given.length];
  while (heldEnd > start && givenEnd > start && isSame(held[heldEnd - 1], given[givenEnd - 1])) {
    heldEnd--;
    givenEnd--;
  }
  const patches: JsonPatchOperation[][] = [];
  for (let at = start; at < Math.min(heldEnd, givenEnd); at++) {
    if (isSame(held[at], given[at])) continue;
    const item = isPlain(given[at]) ? given[at] : (memberAsJson(given[at]) ?? null);
    patches.push(diff(held[at], item, `${path}/${at}`));
  }
  for (let at = heldEnd - 1; at >= givenEnd; at--) patches.push([{ op: "remove", path: `${path}/${at}` }]);
  for (let at = heldEnd; at < givenEnd; at++)
    patches.push([{ op: "add", path: `${path}/${at}`, value: memberAsJson(given[at]) ?? null }]);
  return patches.flat();
}

function diffObjects(
  held: JsonObject,
  given: JsonObject,
  path: string,
  diffMember = diff,
): JsonPatchOperation[] {
  const keys = new Set([...Object.keys(held), ...Object.keys(given)]);
  return [...keys].flatMap((key): JsonPatchOperation[] => {
    const isHeld = Object.hasOwn(held, key);
    const member = Object.hasOwn(given, key) ? given[key] : undefined;
    if (isHeld && held[key] === member) return [];
    const value = isHeld && isPlain(member) ? member : memberAsJson(member);
    // A key is mended as a value is, if it holds half of a surrogate pair.
    const at = path + pathTo(toJson(key) as string);
    if (value === undefined) return isHeld ? [{ op: "remove", path: at }] : [];
    return isHeld ? diffMember(held[key], value, at) : [{ op: "add", path: at, value }];
  });
}

/** `given` is plain, or JSON already. */
function diff(held: unknown, given: unknown, path: string): JsonPatchOperation[] {
  if (Array.isArray(held) && Array.isArray(given)) return diffLists(held, given, path);
  if (isObject(held) && isObject(given)) return diffObjects(held, given, path);
  return held === given ? [] : [{ op: "replace", path, value: toJson(given) }];
}

function isSafe(patch: JsonPatchOperation[]): boolean {
  return !patch.some(({ path }) => UNSAFE_PATH.test(path));
}

/** The value is replaced whole where a patch is unsafe or the larger of the two, as after a sort. */
function diffOrReplace(held: unknown, given: unknown, path: string): JsonPatchOperation[] {
  const patch = diff(held, given, path);
  const size = JSON.stringify(patch).length;
  if (isSafe(patch) && size <= SMALL_PATCH) return patch;
  const value = toJson(given);
  return isSafe(patch) && size < JSON.stringify(value).length ? patch : [{ op: "replace", path, value }];
}

/**
 * The event that takes a client from one state to the next. Between two objects it is a patch that names only the
 * top-level keys which differ, so that what the user has meanwhile done to the others survives.
 * `held` is undefined while the client's copy is in doubt (STATE-5).
 */
export function stateChange(held: unknown, state: unknown): WritableEvent | undefined {
  const given = isPlain(state) ? state : toJson(state);
  const delta =
    isObject(held) && isObject(given)
      ? diffObjects(held, given, "", diffOrReplace)
      : diffOrReplace(held, given, "");
  const [first] = delta;
  if (!first) return undefined;
  if (first.path !== "" && isSafe(delta)) return { type: "STATE_DELTA", delta };
  return { type: "STATE_SNAPSHOT", snapshot: toJson(given) };
}
