// Token counts add up, and each model has one entry (RUN-11).
import type { RunErrorEvent, RunFinishedEvent, TokenUsage } from "@runwire/protocol";
import { quote } from "../stream/problem.js";
import type { Scene, Topic } from "./scene.js";

/** The first sum that does not work out. One count that is off can spoil two, and is still one defect. */
function misfit(usage: TokenUsage): { key: string; message: string; fix: string } | undefined {
  const { inputTokens: input, outputTokens: output, totalTokens: total, reasoningTokens = 0 } = usage;
  const cached = (usage.cachedInputTokens ?? 0) + (usage.cacheWriteInputTokens ?? 0);
  if (input !== undefined && cached > input)
    return {
      key: "inputTokens",
      message: `inputTokens is ${input}, less than the ${cached} tokens read from and written to the cache.`,
      fix: "Count cached tokens in inputTokens too. Some providers report them apart.",
    };
  if (output !== undefined && reasoningTokens > output)
    return {
      key: "outputTokens",
      message: `outputTokens is ${output}, less than its ${reasoningTokens} reasoningTokens.`,
      fix: "Count reasoning tokens in outputTokens too. Some providers report them apart.",
    };
  // An absent count is unknown and not 0, so with one the total need only cover the other.
  const known = (input ?? 0) + (output ?? 0);
  const hasBoth = input !== undefined && output !== undefined;
  if (total !== undefined && (hasBoth ? total !== known : total < known))
    return {
      key: "totalTokens",
      message: `totalTokens is ${total}, but inputTokens and outputTokens make ${hasBoth ? "" : "at least "}${known}.`,
      fix: "Send their sum, with cached tokens counted as input and reasoning tokens as output.",
    };
  return undefined;
}

export function usageRules(scene: Scene): Topic {
  function checkUsage({ usage = [] }: RunFinishedEvent | RunErrorEvent): void {
    const seen = new Set<string>();
    for (const [index, entry] of usage.entries()) {
      scene.judged("RUN-11");
      const breach = { rule: "RUN-11", code: "invalid-usage", path: `/usage/${index}` };
      const pair = JSON.stringify([entry.provider, entry.model]);
      if (seen.has(pair)) {
        const message = `usage has a second entry for provider ${quote(entry.provider ?? "")} and model ${quote(entry.model ?? "")}.`;
        scene.breach({ ...breach, cause: "pairs", message, fix: "Add the counts up in one entry." });
      }
      seen.add(pair);
      const wrong = misfit(entry);
      if (wrong) scene.breach({ ...breach, ...wrong, cause: wrong.key, path: `${breach.path}/${wrong.key}` });
    }
  }

  return { check: { RUN_FINISHED: checkUsage, RUN_ERROR: checkUsage } };
}
