// Kept apart from messages.ts, all of which is public.
import type { Message, ToolCall } from "../types/index.js";

export function callsOf(message: Message): ToolCall[] {
  return message.role === "assistant" ? (message.toolCalls ?? []) : [];
}
