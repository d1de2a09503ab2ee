// The AI SDK's mock model behind `fromAiSdk`, and the parts that a provider would stream.
import { fromAiSdk } from "@runwire/adapters/ai-sdk";
import { stepCountIs, streamText } from "ai";
import { convertArrayToReadableStream, MockLanguageModelV3 } from "ai/test";
import { serve } from "./support.js";

/** `.ci/run "ai 7"` runs these tests again, on the SDK's next major version. */
export const isSeven = process.env.AI_VERSION === "7";

const streamed = (kind, delta, providerMetadata?) => [
  { type: `${kind}-start`, id: "0" },
  { type: `${kind}-delta`, id: "0", delta },
  { type: `${kind}-end`, id: "0", providerMetadata },
];
export const text = (delta, providerMetadata?) => streamed("text", delta, providerMetadata);
export const reasoning = (delta, providerMetadata?) => streamed("reasoning", delta, providerMetadata);

export function call(toolCallId, toolName, args: unknown = {}, fields = {}) {
  const input = typeof args === "string" ? args : JSON.stringify(args);
  return [
    { type: "tool-input-start", id: toolCallId, toolName },
    { type: "tool-input-delta", id: toolCallId, delta: input },
    { type: "tool-input-end", id: toolCallId },
    { type: "tool-call", toolCallId, toolName, input, ...fields },
  ];
}

export const finish = (unified = "stop", outputTokens: object = { total: 2 }) => ({
  type: "finish",
  finishReason: { unified, raw: unified },
  usage: { inputTokens: { total: 3 }, outputTokens },
});

/** Each reply is a list of parts, or a function that gives a stream. After the last, the model says "Done." */
export async function serveModel(
  replies,
  { tools = {}, adapter = {}, handler = {}, onRun, ...options }: any = {},
) {
  const model = new MockLanguageModelV3({
    // So that the SDK downloads nothing.
    supportedUrls: { "*/*": [/./] },
    async doStream(request) {
      const reply = replies[model.doStreamCalls.length - 1] ?? text("Done.");
      if (typeof reply === "function") return { stream: reply(request) };
      const parts = reply.flat();
      if (parts.at(-1)?.type !== "finish") parts.push(finish());
      return { stream: convertArrayToReadableStream(parts) };
    },
  });
  const agent = fromAiSdk((request, run) => {
    onRun?.(run);
    return streamText({
      ...request,
      model,
      tools: { ...request.tools, ...tools },
      stopWhen: stepCountIs(5),
      onError() {},
      ...options,
    });
  }, adapter);
  return { ...(await serve(agent, handler)), agent, model, prompt: () => model.doStreamCalls.at(-1).prompt };
}
