// Adds up what the steps of a run have spent.
import type { TokenUsage } from "@runwire/protocol";
import type { LanguageModelUsage } from "ai";

/** The protocol wants one entry for each model, with counts that add up (RUN-11). */
export function addUsage(byModel: Map<string, TokenUsage>, model: string, step: LanguageModelUsage): void {
  const held = byModel.get(model) ?? {};
  const { cacheReadTokens, cacheWriteTokens } = step.inputTokenDetails;
  const { reasoningTokens } = step.outputTokenDetails;
  const inputTokens = sum(
    held.inputTokens,
    including(step.inputTokens, sum(cacheReadTokens, cacheWriteTokens)),
  );
  const outputTokens = sum(held.outputTokens, including(step.outputTokens, reasoningTokens));
  if (inputTokens === undefined && outputTokens === undefined) return;

  byModel.set(model, {
    model,
    inputTokens,
    outputTokens,
    totalTokens: sum(inputTokens, outputTokens),
    reasoningTokens: sum(held.reasoningTokens, reasoningTokens),
    cachedInputTokens: sum(held.cachedInputTokens, cacheReadTokens),
    cacheWriteInputTokens: sum(held.cacheWriteInputTokens, cacheWriteTokens),
  });
}

/** A count that is smaller than its own part comes from a provider that counts the part separately. */
function including(whole: number | undefined, part: number | undefined): number | undefined {
  return (whole ?? 0) < (part ?? 0) ? sum(whole, part) : whole;
}

/** An absent count is unknown, so the sum of two stays absent. */
function sum(first: number | undefined, second: number | undefined): number | undefined {
  return first === undefined ? second : first + (second ?? 0);
}
