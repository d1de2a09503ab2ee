import type { Emit, ExpandedEvent } from "@runwire/core";

const CONTENT_OF = {
  TEXT_MESSAGE_END: "TEXT_MESSAGE_CONTENT",
  REASONING_MESSAGE_END: "REASONING_MESSAGE_CONTENT",
  TOOL_CALL_END: "TOOL_CALL_ARGS",
} as const;

/**
 * Keeps surrogate pairs whole. Binary turns each half of a pair that is cut between two deltas into U+FFFD,
 * so a delta's last half waits for its item's next delta. If `emit` throws, nothing changes.
 */
export function createPairJoiner(emit: Emit<ExpandedEvent>): Emit<ExpandedEvent> {
  const halves = new Map<string, string>();
  const keyOf = (type: string, event: { messageId: string } | { toolCallId: string }): string =>
    type + ("messageId" in event ? event.messageId : event.toolCallId);

  return (event) => {
    switch (event.type) {
      case "TEXT_MESSAGE_CONTENT":
      case "REASONING_MESSAGE_CONTENT":
      case "TOOL_CALL_ARGS": {
        if (halves.size === 0 && !/\p{Surrogate}/u.test(event.delta)) return emit(event);
        const key = keyOf(event.type, event);
        const text = (halves.get(key) ?? "") + event.delta;
        const half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
        emit({
          ...event,
          delta: text.slice(0, text.length - half.length).replace(/\p{Surrogate}/gu, "\ufffd"),
        });
        if (half) halves.set(key, half);
        else halves.delete(key);
        return;
      }
      case "TEXT_MESSAGE_END":
      case "REASONING_MESSAGE_END":
      case "TOOL_CALL_END": {
        const type = CONTENT_OF[event.type];
        const key = keyOf(type, event);
        if (halves.has(key)) emit({ ...event, type, delta: "\ufffd" } as ExpandedEvent);
        halves.delete(key);
        return emit(event);
      }
      default:
        return emit(event);
    }
  };
}
