// Shortens a stream before it is stored.
import { type Family, familyOf, PatchTarget, roleOf } from "@runwire/core";
import { Reporter } from "../errors.js";
import type { BaseEvent, Metadata, StateDeltaEvent } from "../types/index.js";
import { copy } from "./copy.js";
import { mergeMetadata } from "./messages.js";

/** The families whose items have deltas to join. */
const JOINED: readonly (Family | undefined)[] = ["text message", "reasoning message", "tool call"];

/** What no event may be moved across. */
const BARRIERS: readonly string[] = ["RUN_STARTED", "RUN_FINISHED", "RUN_ERROR", "MESSAGES_SNAPSHOT"];

/** The events of one message or call, each role's joined into one. */
interface Item {
  opens?: BaseEvent;
  continues?: BaseEvent;
  closes?: BaseEvent;
}

/**
 * A shorter stream that leaves the same thread, for storing. The events of each message or call move up to
 * its start, with their deltas joined. A run's state events move to its end, as one snapshot if they have any.
 */
export function compactEvents(events: BaseEvent[]): BaseEvent[] {
  // An item keeps its place here while later events are added to it.
  const output: (BaseEvent[] | Item)[] = [];
  const open = new Map<string, Item>();
  let stateEvents: BaseEvent[] = [];

  for (const event of events) {
    const family = familyOf(event.type);
    const role = roleOf(event.type);
    if (JOINED.includes(family) && role !== "chunk" && role !== "stands") {
      const key = `${family} ${family === "tool call" ? event.toolCallId : event.messageId}`;
      const item = open.get(key) ?? {};
      if (!open.has(key)) output.push(item);
      open.set(key, item);
      if (role === "opens") addStart(item, event);
      if (role === "continues") addDelta(item, event);
      if (role === "closes") {
        item.closes = event;
        open.delete(key);
      }
    } else if (family === "state") {
      stateEvents.push(event);
    } else {
      if (BARRIERS.includes(event.type)) open.clear();
      if (family === "run") {
        output.push(foldState(stateEvents));
        stateEvents = [];
      }
      output.push([event]);
    }
  }
  output.push(foldState(stateEvents));
  return output.flatMap((each) => (Array.isArray(each) ? each : eventsOf(each)));
}

function eventsOf({ opens, continues, closes }: Item): BaseEvent[] {
  return [opens, continues, closes].filter((event) => event !== undefined);
}

function withMetadata({ metadata: _, ...event }: BaseEvent, metadata: Metadata | undefined): BaseEvent {
  return metadata ? { ...event, metadata } : event;
}

/** A stored log may repeat a START, and could then not be replayed. The last one stands for all. */
function addStart(item: Item, start: BaseEvent): void {
  const { opens, continues } = item;
  if (continues) {
    // Later metadata wins, so what came after a delta must not move in front of it.
    item.continues = withMetadata(continues, mergeMetadata(continues.metadata, start.metadata));
    item.opens = withMetadata(start, opens?.metadata);
  } else {
    item.opens = withMetadata(start, mergeMetadata(opens?.metadata, start.metadata));
  }
}

function addDelta(item: Item, event: BaseEvent): void {
  const earlier = item.continues;
  if (!earlier) {
    item.continues = event;
    return;
  }
  // These two describe one event, and the joined one is several.
  const { timestamp, rawEvent, ...shared } = earlier;
  const joined = { ...shared, delta: `${earlier.delta}${event.delta}` };
  item.continues = withMetadata(joined, mergeMetadata(earlier.metadata, event.metadata));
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
  return [withMetadata({ type: "STATE_SNAPSHOT", snapshot: copy(state.value) }, metadata)];
}
