import { type Family, familyOf, PatchTarget, roleOf } from "@runwire/protocol/stream";
import { Reporter } from "../errors.js";
import type { BaseEvent, Metadata, StateDeltaEvent } from "../types/index.js";
import { copy } from "./copy.js";
import { mergeMetadata } from "./messages.js";

/** The families whose items have deltas to join. */
const JOINED: readonly (Family | undefined)[] = ["text message", "reasoning message", "tool call"];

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
    const family = familyOf(event.type);
    const role = roleOf(event.type);
    if (JOINED.includes(family) && role !== "chunk" && role !== "stands") {
      const key = `${family} ${family === "tool call" ? event.toolCallId : event.messageId}`;
      const group = (role !== "opens" && open.get(key)) || [];
      if (group.length === 0) groups.push(group);
      join(group, event);
      if (role === "closes") open.delete(key);
      else open.set(key, group);
    } else if (family === "state") {
      stateEvents.push(event);
    } else {
      if (BARRIERS.includes(event.type)) open.clear();
      if (family === "run") {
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
