// The arguments that only one event's callback gets, such as the text so far.

import type { ExpandedEvent } from "@runwire/core";
import { callAt } from "@runwire/core/fold";
import { copy } from "../helpers/copy.js";
import type { Message, ToolCall } from "../types/index.js";
import { Completion } from "./completion.js";
import type { Workspace } from "./workspace.js";

export function heldMessage({ fold }: Workspace, id: string): Message | undefined {
  return fold.history.entries.get(id)?.message;
}

export function heldCall({ fold }: Workspace, id: string): ToolCall | undefined {
  const slot = fold.calls.find(id);
  return slot && callAt(slot);
}

/** The text so far, under the name that the callback knows it by. */
function buffer(key: string, message: Message | undefined): object | undefined {
  if (!message || message.role === "activity") return undefined;
  return { [key]: typeof message.content === "string" ? message.content : "" };
}

/** @ag-ui/client gives `{}` for arguments that do not parse. */
function parseArguments(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return {};
  }
}

function argumentsSoFar(
  { fold, completions }: Workspace,
  toolCallId: string,
  delta: string,
): object | undefined {
  const slot = fold.calls.find(toolCallId);
  if (!slot) return undefined;
  const { name: toolCallName, arguments: held } = callAt(slot).function;
  // What a restated call holds is about to be replaced, and is no part of its buffer.
  const toolCallBuffer = fold.calls.restatedArguments(toolCallId) ?? held;
  let partialToolCallArgs = completions.get(toolCallId)?.of(toolCallBuffer, delta);
  if (partialToolCallArgs === undefined) {
    const completion = new Completion();
    completions.set(toolCallId, completion);
    partialToolCallArgs = completion.of(toolCallBuffer, delta);
  }
  return { toolCallName, toolCallBuffer, partialToolCallArgs };
}

/** What an event's typed callback gets besides the event. `undefined`: it has no target, and is not called. */
export function extrasOf(event: ExpandedEvent, workspace: Workspace): object | undefined {
  const { fold } = workspace;
  switch (event.type) {
    case "TEXT_MESSAGE_CONTENT":
    case "TEXT_MESSAGE_END":
      return buffer("textMessageBuffer", heldMessage(workspace, event.messageId));
    case "REASONING_MESSAGE_CONTENT":
    case "REASONING_MESSAGE_END":
      return buffer("reasoningMessageBuffer", heldMessage(workspace, event.messageId));
    case "TOOL_CALL_ARGS":
      return argumentsSoFar(workspace, event.toolCallId, event.delta);
    case "TOOL_CALL_END": {
      const call = heldCall(workspace, event.toolCallId)?.function;
      return call && { toolCallName: call.name, toolCallArgs: parseArguments(call.arguments) };
    }
    case "ACTIVITY_SNAPSHOT": {
      const existingMessage = copy(heldMessage(workspace, event.messageId));
      return {
        existingMessage,
        activityMessage: existingMessage?.role === "activity" ? existingMessage : undefined,
      };
    }
    case "ACTIVITY_DELTA": {
      const message = heldMessage(workspace, event.messageId);
      return message?.role === "activity" ? { activityMessage: copy(message) } : undefined;
    }
    case "RUN_FINISHED": {
      const outcome = event.outcome?.type;
      if (outcome === "interrupt") return { outcome, interrupts: copy(fold.interrupts) };
      if (outcome !== undefined && outcome !== "success") return { outcome };
      return { outcome: "success", result: event.result, pendingToolCallIds: [...fold.pendingToolCallIds] };
    }
    default:
      return {};
  }
}
