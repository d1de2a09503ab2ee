// What the benchmark asks of each client. The other files of this folder each fit one client to it.
import type { Message } from "@runwire/protocol";
import type { Transcript } from "../workloads.js";

/** Never contacted: the worker replaces `fetch`. */
export const AGENT_URL = "http://127.0.0.1/agent";

/** The floor assembles nothing, so it answers with the number of events that it parsed. */
export type Result = { transcript: Transcript; state: unknown } | { events: number };

/** Opens a thread with a subscriber. Only `run` is timed. `result` is what the subscriber saw last. */
export type Open = (history: Message[]) => { run(): Promise<unknown>; result(): Result };

export function transcriptOf(messages: readonly Message[]): Transcript {
  const transcript: Transcript = [];
  for (const message of messages) {
    if (message.role === "tool") transcript.push(["result", message.toolCallId, String(message.content)]);
    if (message.role !== "assistant") continue;
    if (message.content) transcript.push(["text", message.content]);
    for (const { id, function: called } of message.toolCalls ?? []) {
      transcript.push(["call", id, called.name, called.arguments]);
    }
  }
  return transcript;
}
