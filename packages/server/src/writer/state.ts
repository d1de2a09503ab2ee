import type { JsonPatchOperation } from "@runwire/protocol";
import { isEqual, isNode } from "@runwire/protocol/stream";
import jsonPatch from "fast-json-patch";
import type { WritableEvent } from "../agent.js";

/** Clients built on fast-json-patch refuse to follow these keys. */
const UNSAFE_PATH = /\/(__proto__|constructor\/prototype)(\/|$)/;

/** A patch of up to this many characters is sent even if the state is shorter. */
const SMALL_PATCH = 1024;

/**
 * The event that takes a client from one state to the next: a patch, or a snapshot where no patch is safe
 * or the patch would be the larger of the two.
 * `before` is undefined while the client's copy is in doubt (STATE-5).
 */
export function stateChange(before: unknown, after: unknown): WritableEvent | undefined {
  if (isEqual(before, after)) return undefined;
  if (isNode(before) && isNode(after) && Array.isArray(before) === Array.isArray(after)) {
    const delta = jsonPatch.compare(before, after) as JsonPatchOperation[];
    const isSafe = !delta.some(({ path }) => UNSAFE_PATH.test(path));
    // Lists are compared by index, so removing a first row changes every field of every other.
    const size = JSON.stringify(delta).length;
    const isCheap = size <= SMALL_PATCH || size < JSON.stringify(after).length;
    if (isSafe && isCheap) return { type: "STATE_DELTA", delta };
  }
  return { type: "STATE_SNAPSHOT", snapshot: after };
}
