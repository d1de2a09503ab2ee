// A history as the legacy format holds it, with each call as an entry of its own.

import { callsOf } from "../helpers/calls.js";
import { contentToText } from "../helpers/messages.js";
import type { Message, ToolCall } from "../types/index.js";
import { UNKNOWN_ACTION } from "./events.js";

/** Throws if a call's arguments are not JSON, since the format holds them parsed. */
export function toLegacyMessages(messages: readonly Message[]): object[] {
  const calls = messages.flatMap(callsOf);
  const toolNames = new Map(calls.map((call) => [call.id, call.function.name]));

  return messages.flatMap((message): object[] => {
    const { id, role } = message;
    if (role === "tool") {
      const { toolCallId, content } = message;
      const actionName = toolNames.get(toolCallId) ?? UNKNOWN_ACTION;
      return [{ id, result: contentToText(content), actionExecutionId: toolCallId, actionName }];
    }
    if (role !== "user" && role !== "assistant" && role !== "system") return [];
    const content = textOf(message.content);
    const entries = callsOf(message).map((call) => toLegacyCall(call, id));
    return content ? [{ id, role, content }, ...entries] : entries;
  });
}

/** Unlike a result's, a message's text parts go one to a line. */
function textOf(content: Parameters<typeof contentToText>[0]): string | undefined {
  if (!Array.isArray(content)) return content;
  return content.flatMap((part) => (part.type === "text" && part.text ? [part.text] : [])).join("\n");
}

function toLegacyCall(
  { id, function: { name, arguments: text } }: ToolCall,
  parentMessageId: string,
): object {
  try {
    return { id, name, arguments: JSON.parse(text), parentMessageId };
  } catch (cause) {
    throw new Error(`The arguments of call ${id} to ${name} are not JSON: ${(cause as Error).message}`);
  }
}
