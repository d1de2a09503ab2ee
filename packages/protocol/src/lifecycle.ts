// An event's family and role, as the proto states them. Any string may be asked about, because the checker
// meets types that nothing has validated. For a key of Object.prototype, the index finds nothing either.
import { type Family, LIFECYCLES, type LifecycleRole } from "./gen/lifecycle.js";

/** The kind of item that an event speaks of, or undefined if it has no family or its type is unknown. */
export function familyOf(type: string): Family | undefined {
  return LIFECYCLES[type]?.[0];
}

/** What an event does to its item. An event of no family, or of an unknown type, `stands`. */
export function roleOf(type: string): LifecycleRole {
  return LIFECYCLES[type]?.[1] ?? "stands";
}
