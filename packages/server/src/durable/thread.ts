// A stored thread: its latest run, its open interrupts and its transcript, and the format in which they are kept.
import type { Interrupt, Message, RunAgentInput } from "@runwire/protocol";
import { callsOf } from "@runwire/protocol/fold";
import { type ExpandedEvent, randomId } from "@runwire/protocol/stream";
import { isTerminal, type Terminal } from "../ending.js";
import { Refusal } from "../refusal.js";
import type { Change } from "./store.js";
import { Transcript } from "./transcript.js";

/** The version of checkpoints, and so of the entries and notes beside them. */
const FORMAT = 1;

export interface OpenInterrupt extends Pick<Interrupt, "id" | "toolCallId"> {
  /** The assistant's latest message when it asked. This tells the interrupt from an earlier one of the same id. */
  readonly askedIn?: string;
}

interface Head {
  readonly runId: string;
  /** Names this one execution of the run, to the store and to whoever must tell whose write went through. */
  readonly writer: string;
  /** The interrupts that the run answers. They are held until it ends. */
  readonly answers: readonly string[];
  open: readonly OpenInterrupt[];
  /** The interrupts that the run has used up or abandoned. They become notes when it ends. */
  closed: readonly string[];
  end?: Terminal;
}

interface Checkpoint {
  readonly format: unknown;
  readonly head: Head;
  readonly messages: readonly Message[];
  /**
   * Those that restate the thread. Parallel subagents can need a snapshot each, so a snapshot is kept as a list
   * of indexes into `messages`.
   */
  readonly events: readonly (ExpandedEvent | number[])[];
}

/** The note that a run leaves. `writer` is whoever ended it. */
export interface Ending {
  readonly writer: string;
  readonly end: Terminal;
}

/** JSON keeps apart ids that UTF-8 would not: it escapes a lone surrogate. */
export function noteName(kind: "ended" | "stopped" | "closed", id: string): string {
  return `${kind}:${JSON.stringify(id)}`;
}

export class StoredThread {
  /** The checkpoint of a thread that has had no run. */
  static readonly NONE = "none";

  readonly head: Head;
  readonly transcript: Transcript = new Transcript();

  /** Throws a `Refusal` for another format, so that an old instance never writes over what a new one stored. */
  constructor(checkpoint: string) {
    const { format, head, messages, events }: Checkpoint = JSON.parse(checkpoint);
    if (format !== FORMAT) {
      const message = `The thread is stored in format ${format}, and this server reads format ${FORMAT}.`;
      throw new Refusal(503, "store-format", message);
    }
    this.head = head;
    for (const event of events) {
      this.transcript.apply(
        Array.isArray(event)
          ? { type: "MESSAGES_SNAPSHOT", messages: event.map((index) => messages[index] as Message) }
          : event,
      );
    }
  }

  /** The checkpoint of a run that is about to start. Of its input, only the messages and the state are kept. */
  static begin(
    input: RunAgentInput,
    head: Pick<Head, "answers" | "open" | "closed">,
    before: StoredThread | undefined,
  ): string {
    const messages = withActivities(input.messages, before?.transcript.fold.messages ?? []);
    return serialize({ ...head, runId: input.runId, writer: randomId() }, [
      { type: "STATE_SNAPSHOT", snapshot: input.state ?? {} },
      { type: "MESSAGES_SNAPSHOT", messages },
    ]);
  }

  isRunning(runId: string = this.head.runId): boolean {
    return this.head.runId === runId && !this.head.end;
  }

  checkpoint(): string {
    return serialize(this.head, this.transcript.catchUp());
  }

  /** What the write that ends the run carries beside its last entry. */
  closing(writer: string): Pick<Change, "checkpoint" | "notes" | "lease"> {
    const { runId, end, closed } = this.head;
    const ended = [noteName("ended", runId), JSON.stringify({ writer, end })] as const;
    const notes = [ended, ...closed.map((id) => [noteName("closed", id), ""] as const)];
    return { checkpoint: this.checkpoint(), notes, lease: 0 };
  }

  apply(event: ExpandedEvent): void {
    if (isTerminal(event)) return this.#end(event);
    this.transcript.apply(event);
    // Once a call has its result, its approval must never be accepted again, however the run ends.
    if (event.type === "TOOL_CALL_RESULT")
      this.#close(({ id, toolCallId = id }) => toolCallId === event.toolCallId);
    if (event.type === "MESSAGES_SNAPSHOT")
      this.#close(({ id, toolCallId = id }) => hasResult(event.messages, toolCallId));
  }

  /** A run that fails gives back the answers that it has not used. One that finishes has used them all. */
  #end(end: Terminal): void {
    const { head } = this;
    head.end = end;
    if (end.type === "RUN_ERROR") return;
    this.#close(({ id }) => head.answers.includes(id));
    if (end.outcome?.type !== "interrupt") return;

    // An assistant message with nothing in it may be left out of the next request.
    const askedIn = this.transcript.fold.messages.findLast(
      (message) => message.role === "assistant" && (message.content || callsOf(message).length > 0),
    )?.id;
    const raised = end.outcome.interrupts.map(({ id, toolCallId }) => ({ id, toolCallId, askedIn }));
    head.open = [...head.open.filter(({ id }) => !raised.some((again) => again.id === id)), ...raised];
  }

  #close(isUsed: (interrupt: OpenInterrupt) => boolean): void {
    const { head } = this;
    const used = head.open.filter(isUsed);
    head.closed = [...head.closed, ...used.map(({ id }) => id)];
    head.open = head.open.filter((interrupt) => !used.includes(interrupt));
  }
}

function serialize(head: Head, restating: readonly ExpandedEvent[]): string {
  const indexes = new Map<Message, number>();
  function indexOf(message: Message): number {
    const index = indexes.get(message) ?? indexes.size;
    indexes.set(message, index);
    return index;
  }
  const events = restating.map((event) =>
    event.type === "MESSAGES_SNAPSHOT" ? event.messages.map(indexOf) : event,
  );
  return JSON.stringify({ format: FORMAT, head, messages: [...indexes.keys()], events } satisfies Checkpoint);
}

/** Whether the latest call of this id has a result. */
export function hasResult(messages: readonly Message[], toolCallId: string): boolean {
  const latest = messages.findLast((message) =>
    message.role === "tool"
      ? message.toolCallId === toolCallId
      : callsOf(message).some(({ id }) => id === toolCallId),
  );
  return latest?.role === "tool";
}

/**
 * A client sends no activity messages (IN-2), so the stored ones are put back. One stays if the messages on
 * both sides of it do: the others belong to an answer that has been edited away.
 */
function withActivities(sent: readonly Message[], stored: readonly Message[]): Message[] {
  const ids = new Set(sent.map(({ id }) => id));
  /** By the id of the message that they follow. */
  const kept = new Map<string | undefined, Message[]>();
  let previous: string | undefined;
  for (const message of stored) {
    if (message.role !== "activity" || ids.has(message.id)) {
      if (!ids.has(message.id)) kept.delete(previous);
      previous = message.id;
    } else kept.set(previous, [...(kept.get(previous) ?? []), message]);
  }

  function activitiesAfter(id: string | undefined): Message[] {
    const activities = kept.get(id) ?? [];
    kept.delete(id);
    return activities;
  }
  return [
    ...activitiesAfter(undefined),
    ...sent.flatMap((message) => [message, ...activitiesAfter(message.id)]),
  ];
}
