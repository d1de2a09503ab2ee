// A tool message can say that its call failed, but TOOL_CALL_RESULT has no field for that. So the reason
// travels in the event's metadata, which every client keeps on the message and sends back (META-2).
import type { Message } from "@runwire/protocol";

export const TOOL_ERROR_KEY = "runwire.error";

/** Gives back its `error` to a failed result that has passed through a client which does not know the key. */
export function restoreToolError(message: Message): Message {
  const error = message.metadata?.[TOOL_ERROR_KEY];
  return message.role === "tool" && typeof error === "string" ? { error, ...message } : message;
}
