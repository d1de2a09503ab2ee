// A pretended producer. It remembers just enough of what it has sent to keep most of its streams legal. It need
// not be right, because lanes are compared with each other and never with it.
import { familyOf, roleOf } from "@runwire/protocol/internal";
import { copyOf, type Json, typeOf } from "./case.js";
import type { Filler } from "./filler.js";
import type { Ids } from "./ids.js";
import type { Random } from "./random.js";
import type { EventShapes, ObjectShape } from "./shape.js";

/** A subagent's id, or `undefined` for the root. */
export type Tag = string | undefined;

/** Something that must be closed before the run finishes (RUN-2). */
export interface OpenItem {
  family: string;
  id: string;
  close(): void;
}

/** The item that a tag has open in chunks, and the chunk that opened it. */
export interface Chunked {
  family: string;
  id: string;
  first: Json;
}

/** Whose chunked items an event ends (CHUNK-6). */
function chunksEndedBy(type: string): "all" | "own tag" | "none" {
  if (familyOf(type) === "run" || type === "MESSAGES_SNAPSHOT") return "all";
  if (familyOf(type) === "activity" || roleOf(type) === "chunk") return "none";
  return ["RAW", "REASONING_ENCRYPTED_VALUE", "SUBAGENT_STARTED"].includes(type) ? "none" : "own tag";
}

export class Producer {
  readonly random: Random;
  readonly ids: Ids;
  /** The events of the current response. */
  events: Json[] = [];
  open: OpenItem[] = [];
  readonly chunked: Map<Tag, Chunked> = new Map();
  readonly owners: Map<string, Tag> = new Map();
  /** The subagents that this run has announced. */
  readonly announced: Set<string> = new Set();
  state: unknown = {};
  readonly activities: Map<string, unknown> = new Map();

  constructor(
    readonly filler: Filler,
    readonly shapes: EventShapes,
  ) {
    this.random = filler.random;
    this.ids = filler.ids;
  }

  /** Sends an event with these fields, and with the others filled by chance. */
  emit(type: string, given: Json = {}): Json {
    const shape = this.shapes.get(type) as ObjectShape;
    return this.send(copyOf(this.filler.object(shape, given)));
  }

  send(event: Json): Json {
    const ended = chunksEndedBy(typeOf(event));
    if (ended === "all") this.chunked.clear();
    else if (ended === "own tag") this.chunked.delete(event.subagentRunId as Tag);
    this.events.push(event);
    return event;
  }

  anyTag(): Tag {
    return this.random.chance(this.filler.habits.tagging) ? this.ids.reference("subagent") : undefined;
  }

  /** The tag under which an id may be opened: that of its owner, if it has one (SUB-7). */
  claim(id: string, tag: Tag = this.anyTag()): Tag {
    if (!this.owners.has(id)) this.owners.set(id, tag);
    return this.owners.get(id);
  }

  /** The tag of a later event of an item, which may be left out (SUB-7). */
  tagOf(id: string): Tag {
    return this.random.chance(0.75) ? this.owners.get(id) : undefined;
  }

  isOpen(family: string, id: string): boolean {
    return [...this.open, ...this.chunked.values()].some((item) => item.family === family && item.id === id);
  }

  openOf(family: string): OpenItem[] {
    return this.open.filter((item) => item.family === family);
  }

  close(item: OpenItem): void {
    this.open = this.open.filter((other) => other !== item);
    item.close();
  }

  /** A snapshot or an echoed input says who owns its messages and calls, and what its activities hold. */
  hold(messages: Json[] = []): void {
    for (const { id, role, content, toolCalls = [], subagentRunId } of messages) {
      for (const held of [{ id }, ...(toolCalls as Json[])])
        this.owners.set(String(held.id), subagentRunId as Tag);
      if (role === "activity") this.activities.set(String(id), content);
    }
  }

  /** Nothing that is open or owned outlives its run (RUN-2, SUB-10). */
  forgetRun(): void {
    this.open = [];
    this.owners.clear();
    this.announced.clear();
  }
}
