import type { JsonPatchOperation } from "@runwire/protocol";
import { isEqual, isNode } from "@runwire/protocol/stream";
import jsonPatch from "fast-json-patch";
import type { WritableEvent } from "../agent.js";

/** Clients built on fast-json-patch refuse to follow these keys. */
const GUARDED_PATH = /\/(__proto__|constructor\/prototype)(\/|$)/;

/**
 * The event that takes a client from one state to the next: a patch, or a snapshot where no patch is safe.
 * `before` is undefined while the client's copy is in doubt (STATE-5).
 */
export function stateChange(before: unknown, after: unknown): WritableEvent | undefined {
  if (isEqual(before, after)) return undefined;
  if (isNode(before) && isNode(after) && Array.isArray(before) === Array.isArray(after)) {
    const delta = jsonPatch.compare(before, after) as JsonPatchOperation[];
    if (!delta.some(({ path }) => GUARDED_PATH.test(path))) return { type: "STATE_DELTA", delta };
  }
  return { type: "STATE_SNAPSHOT", snapshot: after };
}
