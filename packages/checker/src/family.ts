import type { Event } from "@runwire/protocol";
import { eventShape } from "@runwire/protocol/stream";

const FAMILIES: ReadonlyMap<string, string> = new Map(
  Object.keys(eventShape.variants).map((type) => [
    type,
    type.replace(/_(START|STARTED|CONTENT|ARGS|CHUNK|END|FINISHED|ERROR)$/, ""),
  ]),
);

/** Events that open, fill and close one thing share a family. */
export function familyOf(type: string): string {
  return FAMILIES.get(type) ?? type;
}

export const ID_KEYS: ReadonlyMap<string, string> = new Map([
  ["TEXT_MESSAGE", "messageId"],
  ["REASONING_MESSAGE", "messageId"],
  ["REASONING", "messageId"],
  ["TOOL_CALL", "toolCallId"],
  ["STEP", "stepName"],
  ["SUBAGENT", "subagentRunId"],
]);

export function idOf(event: Event): string | undefined {
  const key = ID_KEYS.get(familyOf(event.type));
  return key && (event as unknown as Record<string, string | undefined>)[key];
}
