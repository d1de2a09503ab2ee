// Expansion: rewrites chunks as START, content and END, so that no later stage knows two forms (CHUNK-1).

import type { Event } from "@runwire/protocol";
import { CHUNK_FIELDS, FAMILIES } from "@runwire/protocol/internal";
import { isEqual } from "./json.js";
import { type Emit, quote, type Report, reportFatal } from "./problem.js";

type Chunk = Extract<Event, { type: "TEXT_MESSAGE_CHUNK" | "TOOL_CALL_CHUNK" | "REASONING_MESSAGE_CHUNK" }>;

/** An event as the application sees it: chunks have become START, content and END. */
export type ExpandedEvent = Exclude<Event, Chunk>;

/** The string fields of an event, read by a name that depends on the kind. */
type Named = Readonly<Record<string, string | undefined>>;

type Fields = Record<string, unknown>;

/** A family that can be sent as chunks. */
interface Kind {
  /** The types of the events that its chunks stand for. */
  readonly opens: string;
  readonly continues: string;
  readonly closes: string;
  readonly idKey: string;
  /** The keys of a chunk that go to each of those. A continuation may only repeat the `fixed` ones (CHUNK-5). */
  readonly fields: Readonly<Record<"opens" | "fixed" | "continues" | "closes", readonly string[]>>;
  readonly role?: string;
  readonly open: Map<string, Stream>;
}

/** An item that is open in chunks. `opener` holds the fields of its START, and `closer` those for its END. */
interface Stream {
  readonly kind: Kind;
  readonly id: string;
  readonly slot: string | undefined;
  readonly opener: Fields;
  readonly closer: Fields;
}

/** The events that end the chunk stream of their own slot (CHUNK-6), besides those of items. */
type ClosesOwnSlot =
  | `TEXT_MESSAGE_END`
  | `TOOL_CALL_${"END" | "RESULT"}`
  | `REASONING_${"START" | "END" | "MESSAGE_END"}`
  | `STEP_${"STARTED" | "FINISHED"}`
  | `STATE_${"SNAPSHOT" | "DELTA"}`
  | `SUBAGENT_${"FINISHED" | "ERROR"}`
  | "CUSTOM";

function kindOf(family: keyof typeof CHUNK_FIELDS, role?: string): Kind {
  return { ...FAMILIES[family], fields: CHUNK_FIELDS[family], role, open: new Map() };
}

/** Copies those of the keys that the chunk has. */
function copy(keys: readonly string[], chunk: Fields, to: Fields): void {
  for (const key of keys) if (chunk[key] !== undefined) to[key] = chunk[key];
}

/** The root agent and each subagent have one slot, named by the tag, for the item that they have open in chunks. */
export function createExpander(emit: Emit<ExpandedEvent>, report: Report): Emit<Event> {
  const slots = new Map<string | undefined, Stream>();
  const text = kindOf("text message", "assistant");
  const call = kindOf("tool call");
  const reasoning = kindOf("reasoning message", "reasoning");

  /** Emits an event of an item, with the item's id and tag filled in. */
  function make({ kind, id, slot }: Stream, event: Fields, metadata?: unknown): void {
    event[kind.idKey] = id;
    if (slot !== undefined) event.subagentRunId = slot;
    if (metadata) event.metadata = metadata;
    emit(event as unknown as ExpandedEvent);
  }

  function close(stream: Stream | undefined): void {
    if (!stream) return;
    slots.delete(stream.slot);
    stream.kind.open.delete(stream.id);
    make(stream, { type: stream.kind.closes, ...stream.closer });
  }

  /** The stream that a chunk continues, if any (CHUNK-2, CHUNK-3). */
  function continued(kind: Kind, chunk: Chunk, id: string | undefined): Stream | undefined {
    const tag = chunk.subagentRunId;
    if (id !== undefined) {
      const stream = kind.open.get(id);
      if (stream && tag !== undefined && tag !== stream.slot) {
        const fault = `${chunk.type} ${quote(id)} is open for another agent.`;
        const fix = "Repeat its opener's subagentRunId.";
        reportFatal(report, { code: "owner-mismatch", rule: "CHUNK-2", fault, fix });
      }
      return stream;
    }
    const own = slots.get(tag);
    if (own?.kind === kind) return own;
    if (tag !== undefined) return undefined;
    // With neither an id nor a tag, the chunk can only mean the one open item of its kind.
    if (kind.open.size > 1) {
      const fault = `${chunk.type} fits several open streams.`;
      const fix = `Give it a ${kind.idKey} or subagentRunId.`;
      reportFatal(report, { code: "chunk-ambiguous", rule: "CHUNK-2", fault, fix });
    }
    return kind.open.values().next().value;
  }

  function open(kind: Kind, chunk: Chunk & Named, id: string | undefined): Stream | undefined {
    const lacksName = kind === call && chunk.toolCallName === undefined;
    if (id === undefined || lacksName) {
      const lacking = id === undefined ? kind.idKey : "toolCallName";
      report.fatal("chunk-incomplete", "CHUNK-4", `${chunk.type} opens a stream, so it needs a ${lacking}.`);
    }
    // Past a `fatal` that returns, an item with no id is lost, and a call with no name gets an empty one.
    if (id === undefined) return undefined;
    const opener: Fields = kind.role ? { role: kind.role } : { toolCallName: "" };
    copy(kind.fields.opens, chunk, opener);
    const stream: Stream = { kind, id, slot: chunk.subagentRunId, opener, closer: {} };
    close(slots.get(stream.slot));
    make(stream, { type: kind.opens, ...opener }, chunk.metadata);
    // Only now, because a later stage may have refused the START.
    slots.set(stream.slot, stream);
    kind.open.set(id, stream);
    return stream;
  }

  function checkRepeats({ kind, id, opener }: Stream, chunk: Chunk & Named): void {
    for (const key of kind.fields.fixed) {
      if (chunk[key] !== undefined && !isEqual(chunk[key], opener[key])) {
        const fault = `${chunk.type} changes the ${key} of ${quote(id)}.`;
        const fix = "Repeat the opener's, or leave it out.";
        reportFatal(report, { code: "chunk-mismatch", rule: "CHUNK-5", fault, fix, path: `/${key}` });
      }
    }
  }

  function expand(kind: Kind, event: Chunk): void {
    const chunk = event as Chunk & Named;
    const { delta, rawEvent, metadata } = event;
    const held = continued(kind, chunk, chunk[kind.idKey]);
    if (held) checkRepeats(held, chunk);
    const stream = held ?? open(kind, chunk, chunk[kind.idKey]);
    if (!stream) return;
    const { continues, closes } = kind.fields;
    copy(closes, chunk, stream.closer);
    // CHUNK-10. An opener's metadata already went out on its START.
    const hasContent = delta !== undefined || rawEvent !== undefined || (held && metadata);
    if (hasContent || continues.some((key) => chunk[key] !== undefined)) {
      const content: Fields = { type: kind.continues, delta: delta ?? "" };
      if (rawEvent !== undefined) content.rawEvent = rawEvent;
      copy(continues, chunk, content);
      make(stream, content, metadata);
    }
  }

  /** An explicit START or content event. Two mixes of the forms pass verification, and leave a notice. */
  function explicit(kind: Kind, event: ExpandedEvent & { subagentRunId?: string }): void {
    const own = slots.get(event.subagentRunId);
    const chunked = kind.open.get((event as unknown as Named)[kind.idKey] as string);
    if (chunked && (event.type === kind.continues ? chunked !== own : chunked === own)) {
      report.notice(
        "mixed-forms",
        "CHUNK-7",
        `${event.type} names the chunked ${quote(chunked.id)}. Use one form.`,
      );
    }
    close(own);
  }

  function closeSlots(event: ExpandedEvent): void {
    switch (event.type) {
      case "TEXT_MESSAGE_START":
      case "TEXT_MESSAGE_CONTENT":
        explicit(text, event);
        break;
      case "TOOL_CALL_START":
      case "TOOL_CALL_ARGS":
        explicit(call, event);
        break;
      case "REASONING_MESSAGE_START":
      case "REASONING_MESSAGE_CONTENT":
        explicit(reasoning, event);
        break;
      case "RUN_STARTED":
      case "RUN_FINISHED":
      case "RUN_ERROR":
      case "MESSAGES_SNAPSHOT":
        for (const stream of slots.values()) close(stream);
        break;
      case "RAW":
      case "ACTIVITY_SNAPSHOT":
      case "ACTIVITY_DELTA":
      case "REASONING_ENCRYPTED_VALUE":
      case "SUBAGENT_STARTED":
        break;
      default:
        // A new event fails to compile here until someone says which slots it closes.
        event.type satisfies ClosesOwnSlot;
        close(slots.get(event.subagentRunId));
    }
  }

  return (event) => {
    const { type } = event;
    if (type === "TEXT_MESSAGE_CHUNK") expand(text, event);
    else if (type === "TOOL_CALL_CHUNK") expand(call, event);
    else if (type === "REASONING_MESSAGE_CHUNK") expand(reasoning, event);
    else {
      if (slots.size > 0) closeSlots(event);
      emit(event);
    }
  };
}
