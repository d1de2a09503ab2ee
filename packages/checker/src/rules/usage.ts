import type { TokenUsage } from "@runwire/protocol";
import { quote } from "@runwire/protocol/stream";
import type { Scene, Watcher } from "./watcher.js";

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
  if (input !== undefined && output !== undefined && total !== undefined && total !== input + output)
    return {
      key: "totalTokens",
      message: `totalTokens is ${total}, but inputTokens and outputTokens make ${input + output}.`,
      fix: "Send their sum, with cached tokens counted as input and reasoning tokens as output.",
    };
  return undefined;
}

export function watchUsage(scene: Scene): Watcher {
  return {
    event(event): void {
      if (event.type !== "RUN_FINISHED" && event.type !== "RUN_ERROR") return;
      const seen = new Set<string>();
      for (const [index, usage] of (event.usage ?? []).entries()) {
        scene.judged("RUN-11");
        const path = `/usage/${index}`;
        const pair = JSON.stringify([usage.provider, usage.model]);
        if (seen.has(pair)) {
          const message = `usage has a second entry for provider ${quote(usage.provider ?? "")} and model ${quote(usage.model ?? "")}.`;
          scene.breach({
            rule: "RUN-11",
            cause: "pairs",
            message,
            fix: "Add the counts up in one entry.",
            path,
          });
        }
        seen.add(pair);
        const wrong = misfit(usage);
        if (wrong) scene.breach({ ...wrong, rule: "RUN-11", cause: wrong.key, path: `${path}/${wrong.key}` });
      }
    },
  };
}
