// The lane of @tanstack/ai-client, whose messages have to be read back into those of the protocol.
import { ChatClient, fetchServerSentEvents } from "@tanstack/ai-client";
import { serveLane } from "./stdio.js";

/** Metadata without the client's own key, or nothing. */
function metadataOf({ metadata: { tanstack: _own, ...rest } = {} }) {
  return Object.keys(rest).length > 0 ? rest : undefined;
}

function toCall(part) {
  const { id, name, arguments: text } = part;
  return { id, type: "function", function: { name, arguments: text }, metadata: metadataOf(part) };
}

/**
 * TanStack keeps one message of many parts, where the protocol has a message for each reasoning, result
 * and subagent's message. Ids that it does not keep are left out, not made up.
 */
function toProtocol(source, subagentRunId) {
  const { id, role, name, parts } = source;
  const of = (type) => parts.filter((part) => part.type === type);
  const [texts, calls, [activity]] = [of("text"), of("tool-call"), of("activity")];
  const message = { id, role, name, metadata: metadataOf(source), subagentRunId };
  if (activity) return [{ ...message, activityType: activity.activityType, content: activity.content }];
  if (texts.length > 0) message.content = texts.map((part) => part.content).join("");
  if (calls.length > 0) message.toolCalls = calls.map(toCall);
  const first = parts.find(({ type }) => type === "text" || type === "tool-call");
  return parts.flatMap((part) => {
    const { type, content, toolCallId, signature, subagent } = part;
    if (type === "thinking") return { role: "reasoning", content, encryptedValue: signature, subagentRunId };
    if (type === "tool-result") return { id: part.id, role: "tool", toolCallId, content, subagentRunId };
    if (type === "subagent") return subagent.messages.flatMap((nested) => toProtocol(nested, subagent.id));
    return part === first ? message : [];
  });
}

async function run({ url, threadId }) {
  const client = new ChatClient({ threadId, connection: fetchServerSentEvents(url), onError() {} });
  // A run starts only with a message, which is no part of the fixture.
  const prompt = "conformance lane prompt";
  await client.sendMessage(prompt);
  const messages = client.getMessages().flatMap((message) => toProtocol(message));
  client.stop();
  return { messages: messages.filter(({ content }) => content !== prompt) };
}

// It keeps no state and rejects nothing, so messages are all that can be compared.
await serveLane(
  {
    name: "tanstack",
    client: "@tanstack/ai-client 1.4.0",
    encoding: "sse",
    observes: ["messages"],
    informational: true,
  },
  run,
);
