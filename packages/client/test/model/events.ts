// The events of one item. Text and arguments come in two halves, so that a cut can leave half of either.
import type { Json } from "./marks.js";

const halves = (whole: string) => {
  const middle = Math.floor(whole.length / 2);
  return [whole.slice(0, middle), whole.slice(middle)].filter((half) => half !== "");
};

export function textEvents({ id: messageId, role, content = "" }: Json): Json[] {
  const kind = role === "reasoning" ? "REASONING_MESSAGE" : "TEXT_MESSAGE";
  return [
    { type: `${kind}_START`, messageId, role },
    ...halves(content).map((delta) => ({ type: `${kind}_CONTENT`, messageId, delta })),
    { type: `${kind}_END`, messageId },
  ];
}

export function callEvents(
  { id: toolCallId, function: called, metadata }: Json,
  parentMessageId?: string,
): Json[] {
  return [
    { type: "TOOL_CALL_START", toolCallId, toolCallName: called.name, parentMessageId, metadata },
    ...halves(called.arguments).map((delta) => ({ type: "TOOL_CALL_ARGS", toolCallId, delta })),
    { type: "TOOL_CALL_END", toolCallId },
  ];
}

export function activityEvents({ id: messageId, activityType, content }: Json): Json[] {
  const patch = content.steps.map((value: string) => ({ op: "add", path: "/steps/-", value }));
  return [
    { type: "ACTIVITY_SNAPSHOT", messageId, activityType, content: { ...content, steps: [] } },
    { type: "ACTIVITY_DELTA", messageId, activityType, patch },
  ];
}

export const resultEvent = ({ id: messageId, toolCallId, content }: Json): Json => ({
  type: "TOOL_CALL_RESULT",
  messageId,
  toolCallId,
  content,
});

export const snapshotEvent = (messages: Json[]): Json => ({
  type: "MESSAGES_SNAPSHOT",
  messages: structuredClone(messages),
});
