// Typed listeners for an agent's CUSTOM events. It is a function of its own so that only its users ship it.

import { type ExpandedEvent, quote } from "@runwire/core";
import type { CustomEvent } from "@runwire/protocol";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import { describeIssues } from "../turn/tools.js";

/**
 * Makes an `onEvent` that validates the value of each CUSTOM event that `schemas` names, and hands it to the
 * listener of that name. A value that does not fit is reported as the warning `listener-failed`.
 */
export function customEvents<Schemas extends Record<string, StandardSchemaV1>>(
  schemas: Schemas,
  listeners: {
    readonly [Name in keyof Schemas]?: (
      value: StandardSchemaV1.InferOutput<Schemas[Name]>,
      event: CustomEvent,
    ) => void;
  },
): (event: ExpandedEvent) => void {
  return (event) => {
    if (event.type !== "CUSTOM" || !Object.hasOwn(schemas, event.name)) return;
    const subject = `custom event ${quote(event.name)}`;
    const validated = (schemas[event.name] as StandardSchemaV1)["~standard"].validate(event.value);
    // Waiting would deliver the event out of order.
    if (validated instanceof Promise) throw new TypeError(`The schema of ${subject} must be synchronous.`);
    if (validated.issues) throw new TypeError(`Invalid ${subject}: ${describeIssues(validated.issues)}`);
    listeners[event.name]?.(validated.value, event);
  };
}
