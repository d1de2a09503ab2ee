// Carries a field from an event to the message or call that it builds, if the proto gives both a field of one name.

import type { Message } from "@runwire/protocol";
import { CARRIED_FIELDS } from "@runwire/protocol/internal";
import { freeze, type JsonObject } from "../stream/json.js";

type Target = Message["role"] | "call";

/** Every delta asks, and most types are not listed. A map says so several times sooner than an object. */
const BY_TYPE = /* @__PURE__ */ new Map(/* @__PURE__ */ Object.entries(CARRIED_FIELDS));

/** The fields that an event sets on a message of this role, or on a call. Undefined if it sets none. */
export function carried(event: { readonly type: string }, target: Target): JsonObject | undefined {
  const keys = BY_TYPE.get(event.type)?.[target];
  if (!keys) return undefined;
  let fields: JsonObject | undefined;
  for (const key of keys) {
    const value = (event as JsonObject)[key];
    if (value !== undefined) fields = { ...fields, [key]: freeze(value) };
  }
  return fields;
}

/** For an event that replaces what an earlier one said: a field that it leaves out is gone. */
export function replaceCarried(event: { readonly type: string }, target: Target, held: object): void {
  for (const key of CARRIED_FIELDS[event.type]?.[target] ?? []) {
    if ((event as JsonObject)[key] === undefined) delete (held as JsonObject)[key];
  }
  Object.assign(held, carried(event, target));
}
