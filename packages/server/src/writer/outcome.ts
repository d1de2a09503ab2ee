// Turns what an agent returns into the run's last event.
import { isObject, RUN_OUTCOMES } from "@runwire/core";
import { refuse } from "./error.js";

const OUTCOMES: readonly unknown[] = [...RUN_OUTCOMES, "error"];

/** Spells what the agent returned as an event. Whatever else it holds is kept, for enforcement to refuse. */
export function terminalEvent(returned: unknown, ids: object, pendingToolCallIds: string[]): object {
  if (!isObject(returned) || !OUTCOMES.includes(returned.type)) {
    const message = `The agent returned no outcome. Return { type } with one of: ${OUTCOMES.join(", ")}.`;
    refuse("no-outcome", "RUN-6", message);
  }
  if (returned.type === "error") return { ...returned, type: "RUN_ERROR" };

  const { usage, metadata, result, ...outcome } = returned;
  if (outcome.type === "success") {
    outcome.pendingToolCallIds = pendingToolCallIds.length > 0 ? pendingToolCallIds : undefined;
  } else if (result !== undefined) refuse("invalid-event", "RUN-8", "Only a successful run has a result.");
  return { type: "RUN_FINISHED", ...ids, outcome, result: result ?? undefined, usage, metadata };
}
