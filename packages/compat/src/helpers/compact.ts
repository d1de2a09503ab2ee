import { PatchTarget } from "@runwire/protocol/stream";
import { Reporter } from "../errors.js";
import type { BaseEvent, Metadata, StateDeltaEvent } from "../types/index.js";
import { copy } from "./copy.js";
import { mergeMetadata } from "./messages.js";

const ITEM_EVENT = /^(TEXT_MESSAGE|REASONING_MESSAGE|TOOL_CALL)_(START|CONTENT|ARGS|END)$/;

/** What no event may be moved across. */
const BARRIERS: readonly string[] = ["RUN_STARTED", "RUN_FINISHED", "RUN_ERROR", "MESSAGES_SNAPSHOT"];

/**
 * A shorter stream that leaves the same thread, for storing. The events of each message or call move up to
 * its start, with their deltas joined. A run's state events move to its end, as one snapshot if they have any.
 */
export function compactEvents(events: BaseEvent[]): BaseEvent[] {
  const groups: BaseEvent[][] = [];
  const open = new Map<string, BaseEvent[]>();
  let stateEvents: BaseEvent[] = [];

  for (const event of events) {
    const [, kind, part] = ITEM_EVENT.exec(event.type) ?? [];
    if (kind) {
      const key = `${kind} ${kind === "TOOL_CALL" ? event.toolCallId : event.messageId}`;
      const group = (part !== "START" && open.get(key)) || [];
      if (group.length === 0) groups.push(group);
      join(group, event);
      if (part === "END") open.delete(key);
      else open.set(key, group);
    } else if (event.type === "STATE_SNAPSHOT" || event.type === "STATE_DELTA") {
      stateEvents.push(event);
    } else {
      if (BARRIERS.includes(event.type)) open.clear();
      if (event.type.startsWith("RUN_")) {
        groups.push(foldState(stateEvents));
        stateEvents = [];
      }
      groups.push([event]);
    }
  }
  return [...groups.flat(), ...foldState(stateEvents)];
}

function join(group: BaseEvent[], event: BaseEvent): void {
  const last = group.at(-1);
  if (last?.type !== event.type) group.push(event);
  else {
    const { timestamp, rawEvent, ...joined } = last;
    const metadata = mergeMetadata(last.metadata, event.metadata);
    group[group.length - 1] = {
      ...joined,
      delta: `${last.delta}${event.delta}`,
      ...(metadata && { metadata }),
    };
  }
}

function foldState(events: BaseEvent[]): BaseEvent[] {
  const start = events.findLastIndex((event) => event.type === "STATE_SNAPSHOT");
  // Deltas alone patch a state that is not known here.
  if (start < 0) return events;
  const report = new Reporter();
  const state = new PatchTarget(copy(events[start]?.snapshot));
  for (const event of events.slice(start + 1)) state.patch(copy((event as StateDeltaEvent).delta), report);
  const metadata = events.reduce<Metadata | undefined>(
    (all, event) => mergeMetadata(all, event.metadata),
    undefined,
  );
  return [{ type: "STATE_SNAPSHOT", snapshot: copy(state.value), ...(metadata && { metadata }) }];
}
