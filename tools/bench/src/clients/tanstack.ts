// TanStack's `ChatClient`, which has messages of its own shape and no state.
import { ChatClient, fetchServerSentEvents, type UIMessage } from "@tanstack/ai-client";
import type { Transcript } from "../workloads.js";
import { AGENT_URL, type Open } from "./client.js";

function transcriptOf(messages: UIMessage[]): Transcript {
  const transcript: Transcript = [];
  for (const part of messages.flatMap(({ role, parts }) => (role === "assistant" ? parts : []))) {
    if (part.type === "text") transcript.push(["text", part.content]);
    if (part.type === "tool-call") transcript.push(["call", part.id, part.name, part.arguments]);
    if (part.type === "tool-result") transcript.push(["result", part.toolCallId, String(part.content)]);
  }
  return transcript;
}

export const open: Open = (history) => {
  let seen: UIMessage[] = [];
  const client = new ChatClient({
    threadId: "thread",
    connection: fetchServerSentEvents(AGENT_URL),
    initialMessages: history.map(
      ({ id, role, content }): UIMessage => ({
        id,
        role: role === "user" ? "user" : "assistant",
        parts: [{ type: "text", content: String(content) }],
      }),
    ),
    onMessagesChange(messages): void {
      seen = messages;
    },
  });
  return {
    run: () => client.sendMessage("Go on."),
    result: () => ({ transcript: transcriptOf(seen), state: undefined }),
  };
};
