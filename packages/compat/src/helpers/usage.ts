// Makes usage entries of what model libraries report, and adds them up.
import { isObject } from "@runwire/core";
import type { TokenUsage } from "../types/index.js";

type Labels = Pick<TokenUsage, "provider" | "model">;
type Count = Exclude<keyof TokenUsage, keyof Labels>;
/** For each count, the dotted paths at which a library may report it. The first number wins. */
type Sources = Record<Count, string[]>;

const aiSdk: Sources = {
  inputTokens: ["inputTokens"],
  outputTokens: ["outputTokens"],
  totalTokens: ["totalTokens"],
  reasoningTokens: ["reasoningTokens", "outputTokenDetails.reasoningTokens"],
  cachedInputTokens: ["cachedInputTokens", "inputTokenDetails.cacheReadTokens"],
  cacheWriteInputTokens: ["inputTokenDetails.cacheWriteTokens"],
};

const langChain: Sources = {
  inputTokens: ["input_tokens"],
  outputTokens: ["output_tokens"],
  totalTokens: ["total_tokens"],
  reasoningTokens: ["output_token_details.reasoning"],
  cachedInputTokens: ["input_token_details.cache_read"],
  cacheWriteInputTokens: ["input_token_details.cache_creation"],
};

/** An AI SDK `usage` as a usage entry, or `undefined` if it holds no count. */
export function tokenUsageFromAiSdkUsage(usage: unknown, labels: Labels): TokenUsage | undefined {
  return read(usage, aiSdk, labels);
}

/** LangChain's `usage_metadata` as a usage entry, or `undefined` if it holds no count. */
export function tokenUsageFromLangChainMetadata(usage: unknown, labels: Labels): TokenUsage | undefined {
  return read(usage, langChain, labels);
}

function read(usage: unknown, sources: Sources, { provider, model }: Labels): TokenUsage | undefined {
  const at = (path: string): unknown =>
    path.split(".").reduce((value, key) => (isObject(value) ? value[key] : undefined), usage);
  const counts = Object.entries(sources)
    .map(([name, paths]) => [name, paths.map(at).find(Number.isFinite)])
    .filter(([, count]) => count !== undefined);
  if (counts.length === 0) return undefined;
  return { ...(provider && { provider }), ...(model && { model }), ...Object.fromEntries(counts) };
}

/** One entry per provider and model. A count that nobody reported stays absent (RUN-12). */
export function aggregateTokenUsage(entries: TokenUsage[]): TokenUsage[] {
  const sums = new Map<string, TokenUsage>();
  for (const entry of entries) {
    const { provider, model } = entry;
    const key = JSON.stringify([provider, model]);
    const sum = sums.get(key) ?? { provider, model };
    sums.set(key, sum);
    for (const name of Object.keys(aiSdk) as Count[]) {
      const count = entry[name];
      if (typeof count === "number") sum[name] = (sum[name] ?? 0) + count;
    }
  }
  return [...sums.values()];
}
