// The results that the handler gives to calls which the agent has left without one.

import { APPROVAL_KEY, randomId } from "@runwire/core";
import { callsOf } from "@runwire/core/fold";
import type { Message, ToolCallResultEvent, ToolMessage } from "@runwire/protocol";
import { restoreToolError, TOOL_ERROR_KEY } from "../tool-error.js";

function errorResult(toolCallId: string, error: string, approval?: string): ToolCallResultEvent {
  const metadata = { [TOOL_ERROR_KEY]: error, ...(approval && { [APPROVAL_KEY]: approval }) };
  return { type: "TOOL_CALL_RESULT", messageId: randomId(), toolCallId, content: error, metadata };
}

/** For an approved call of which nobody knows how it ended. */
export function lapsedResult(toolCallId: string): ToolCallResultEvent {
  const error = "The approval has lapsed, and the call may have taken effect. Check before making it again.";
  return errorResult(toolCallId, error, "lapsed");
}

/** For a call whose interrupt was declined, cancelled, abandoned or answered too late. */
export function declinedResult(toolCallId: string): ToolCallResultEvent {
  return errorResult(toolCallId, "The call was not approved, so it was not made.", "declined");
}

/** For any other call that a run has left open. */
export function missingResult(toolCallId: string): ToolCallResultEvent {
  return errorResult(toolCallId, "No result arrived for this call, so its outcome is unknown.");
}

export function toToolMessage(result: ToolCallResultEvent): ToolMessage {
  const { messageId: id, toolCallId, content, metadata } = result;
  return restoreToolError({
    id,
    role: "tool",
    toolCallId,
    content,
    ...(metadata && { metadata }),
  }) as ToolMessage;
}

/** The result of the latest call of this id, if it has one. */
export function resultOf(messages: readonly Message[], toolCallId: string): ToolMessage | undefined {
  const latest = messages.findLast((message) =>
    message.role === "tool"
      ? message.toolCallId === toolCallId
      : callsOf(message).some(({ id }) => id === toolCallId),
  );
  return latest?.role === "tool" ? latest : undefined;
}
