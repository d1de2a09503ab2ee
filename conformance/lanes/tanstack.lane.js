import { ChatClient, fetchServerSentEvents } from "@tanstack/ai-client";
import { serveLane } from "./stdio.js";

/** TanStack keeps one message of many parts. The protocol spells reasoning and results as messages. */
function toProtocol({ id, role, parts }) {
  const of = (type) => parts.filter((part) => part.type === type);
  const [texts, calls] = [of("text"), of("tool-call")];
  const message = {
    id,
    role,
    content: texts.length > 0 ? texts.map((part) => part.content).join("") : undefined,
    toolCalls:
      calls.length > 0
        ? calls.map((call) => ({
            id: call.id,
            type: "function",
            function: { name: call.name, arguments: call.arguments },
          }))
        : undefined,
  };
  return [
    ...of("thinking").map(({ content }) => ({ role: "reasoning", content })),
    ...(texts.length + calls.length > 0 ? [message] : []),
    ...of("tool-result").map(({ toolCallId, content }) => ({ role: "tool", toolCallId, content })),
  ];
}

async function run({ url, threadId }) {
  const client = new ChatClient({ threadId, connection: fetchServerSentEvents(url), onError() {} });
  // A run starts only with a message, which is no part of the fixture.
  const prompt = "conformance lane prompt";
  await client.sendMessage(prompt);
  const messages = client.getMessages().flatMap(toProtocol);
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
