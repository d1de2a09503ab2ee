// The cases that no real producer sends and no rule decides (CALL-7). Two clients may differ on them and both be right.
import { isRecord } from "../match.js";
import { type Case, type Json, streamsOf, typeOf } from "./case.js";
import { recordsIn } from "./clashes.js";

/** Ids are `unknown`, because an event may be malformed. It errs towards calling a case unspecified. */
export function isUnspecified(sent: Case): boolean {
  const called = new Set<unknown>();
  const waiting = new Set<unknown>();
  const answeredEarly = new Set<unknown>();
  /** The ids of results, and of messages with calls. */
  const holders = new Set<unknown>();

  function listsTwoWaiting(messages: unknown): boolean {
    for (const { id, role, toolCallId, toolCalls } of recordsIn(messages)) {
      if (role === "tool") {
        holders.add(id);
        answer(toolCallId);
      }
      for (const call of recordsIn(toolCalls)) {
        if (waiting.has(call.id)) return true;
        holders.add(id);
        open(call.id);
      }
    }
    return false;
  }
  function open(id: unknown): void {
    called.add(id);
    waiting.add(id);
  }
  function answer(id: unknown): void {
    if (!called.has(id)) answeredEarly.add(id);
    waiting.delete(id);
  }

  function breaks(event: Json): boolean {
    const { messageId, toolCallId, parentMessageId, input } = event;
    switch (typeOf(event)) {
      case "RUN_STARTED":
        return isRecord(input) && listsTwoWaiting(input.messages);
      case "MESSAGES_SNAPSHOT":
        waiting.clear();
        called.clear();
        return listsTwoWaiting(event.messages);
      case "TOOL_CALL_START":
      case "TOOL_CALL_CHUNK":
        if (toolCallId === undefined) return false;
        holders.add(parentMessageId || toolCallId);
        open(toolCallId);
        return answeredEarly.has(toolCallId);
      case "TOOL_CALL_RESULT":
        holders.add(messageId);
        answer(toolCallId);
        return called.has(toolCallId) && answeredEarly.has(toolCallId);
      default:
        return typeOf(event) === "ACTIVITY_SNAPSHOT" && holders.has(messageId);
    }
  }

  return listsTwoWaiting(sent.input?.messages) || recordsIn(streamsOf(sent).flat()).some(breaks);
}
