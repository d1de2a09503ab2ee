import type { Event, TokenUsage } from "@runwire/protocol";
import { isObject, quote } from "@runwire/protocol/stream";
import { refuse } from "./error.js";

const OUTCOMES: readonly unknown[] = ["success", "interrupt", "cancelled", "error"];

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

/** The producer rules of a terminal event. `frontendCalls` are the calls that wait for the client. */
export function checkEnding(event: Event, frontendCalls: readonly string[]): void {
  if (event.type !== "RUN_FINISHED" && event.type !== "RUN_ERROR") return;
  const usage = event.usage ?? [];
  usage.forEach(checkSums);
  if (hasRepeat(usage.map(({ provider, model }) => JSON.stringify([provider, model])))) {
    refuse("invalid-usage", "RUN-11", "usage has two entries for one provider and model. Add them up.");
  }

  if (event.type === "RUN_ERROR" || event.outcome?.type !== "interrupt") return;
  const { interrupts } = event.outcome;
  if (hasRepeat(interrupts.map(({ id }) => id))) {
    refuse("id-reused", "INT-1", "Two interrupts have the same id. Give each its own.");
  }
  // A model may call a frontend tool and one that needs approval at once.
  const isForOtherCalls = interrupts.every(
    ({ toolCallId: id }) => id !== undefined && !frontendCalls.includes(id),
  );
  if (frontendCalls.length > 0 && !isForOtherCalls) {
    const message = `Call ${quote(frontendCalls[0])} is to a frontend tool, so the run must end in success.`;
    refuse("frontend-call", "TOOL-9", message);
  }
}

/** RUN-11. An absent count is unknown and not 0, so it fails no sum. */
function checkSums(entry: TokenUsage, index: number): void {
  const { inputTokens: input, outputTokens: output, totalTokens: total } = entry;
  const { cachedInputTokens = 0, cacheWriteInputTokens = 0, reasoningTokens = 0 } = entry;
  const fail = (message: string): never => refuse("invalid-usage", "RUN-11", message, `/usage/${index}`);

  if (cachedInputTokens + cacheWriteInputTokens > (input ?? Infinity))
    fail("inputTokens must include both cache counts.");
  if (reasoningTokens > (output ?? Infinity)) fail("outputTokens must include reasoningTokens.");
  if (total === undefined) return;
  const known = (input ?? 0) + (output ?? 0);
  const isWrong = input !== undefined && output !== undefined ? total !== known : total < known;
  if (isWrong) fail("totalTokens must be inputTokens plus outputTokens.");
}

function hasRepeat(keys: readonly string[]): boolean {
  return new Set(keys).size < keys.length;
}
