// A stored thread: its head and its transcript, what each entry of its log does to them, and their format.

import { APPROVAL_KEY, CUT_KEY, type ExpandedEvent } from "@runwire/core";
import type { Interrupt, Message, RunFinishedOutcome, ToolCallResultEvent } from "@runwire/protocol";
import { openCalls, type PlacedCall, placedCalls } from "../approvals/asking.js";
import { declinedResult, lapsedResult, resultOf } from "../approvals/results.js";
import { isCutShort, isTerminal, type Terminal } from "../ending.js";
import { Refusal } from "../refusal.js";
import { type FormatOneHead, fromFormatOne } from "./format-1.js";
import { type Beginning, emptyHead, type Head, type Version } from "./head.js";
import { isAlwaysHeld, isFromClient } from "./messages.js";
import { Transcript } from "./transcript.js";

/** The version of checkpoints, and so of the entries that follow them. */
const FORMAT = 2;

/** How many versions are remembered. An earlier run that is posted again has nothing new, and is refused. */
const MAX_VERSIONS = 100;

/** A log shorter than this is not worth a checkpoint. */
const MIN_LOG = 64 * 1024;

export type LogItem = Beginning | ExpandedEvent;

interface Checkpoint {
  readonly format: unknown;
  readonly head: Head | FormatOneHead;
  readonly messages: readonly Message[];
  /**
   * Those that restate the thread. Parallel subagents can need a snapshot each, so a snapshot is kept as a list
   * of indexes into `messages`.
   */
  readonly events: readonly (ExpandedEvent | number[])[];
}

export class StoredThread {
  readonly head: Head = emptyHead();
  readonly transcript: Transcript = new Transcript();
  /** Characters of the store's checkpoint, and of its log since. With no checkpoint in this format, both are 0. */
  size: { checkpoint: number; log: number } = { checkpoint: 0, log: 0 };

  /** Throws a `Refusal` for a later format, so that an old instance never writes over what a new one stored. */
  constructor(checkpoint?: string) {
    if (checkpoint === undefined) return;
    const { format, head, messages, events }: Checkpoint = JSON.parse(checkpoint);
    if (format !== 1 && format !== FORMAT) {
      const message = `The thread is stored in format ${format}, and this server reads up to format ${FORMAT}.`;
      throw new Refusal(503, "store-format", message);
    }
    for (const event of events) {
      this.transcript.apply(
        Array.isArray(event)
          ? { type: "MESSAGES_SNAPSHOT", messages: event.map((index) => messages[index] as Message) }
          : event,
      );
    }
    this.head = format === FORMAT ? (head as Head) : fromFormatOne(head as FormatOneHead, this.messages);
    if (format === FORMAT) this.size.checkpoint = checkpoint.length;
  }

  get messages(): readonly Message[] {
    return this.transcript.fold.messages;
  }

  get state(): unknown {
    return this.transcript.fold.state;
  }

  get latest(): Version | undefined {
    return this.head.versions.at(-1);
  }

  /** False if it has never been stored, or has been deleted. */
  get exists(): boolean {
    return this.head.number > (this.head.deletedIn ?? 0);
  }

  versionOf(runId: string): Version | undefined {
    return this.head.versions.findLast((version) => version.runId === runId);
  }

  /** Whether this run is live, or with no id any run. */
  isRunning(runId: string | undefined = this.latest?.runId): boolean {
    return runId !== undefined && this.latest?.runId === runId && !this.latest.end;
  }

  /** Whether an approved call of the latest run lacks its result. */
  isAwaiting(): boolean {
    return this.head.taken.some(({ toolCallId, isGranted }) => toolCallId !== undefined && isGranted);
  }

  /** The results for the calls whose approvals the latest run has used up, and which it has not answered. */
  missingResults(): ToolCallResultEvent[] {
    const { taken } = this.head;
    return [...new Set(taken.flatMap(({ toolCallId }) => toolCallId ?? []))].map((id) =>
      taken.some(({ toolCallId, isGranted }) => toolCallId === id && isGranted)
        ? lapsedResult(id)
        : declinedResult(id),
    );
  }

  /** Those of these open calls whose results are the application's to give. */
  waitingAmong(calls: readonly PlacedCall[]): PlacedCall[] {
    const { open, taken, tools, pendingIds } = this.head;
    const asked = new Set(
      [...open.map(({ interrupt }) => interrupt), ...taken].map((item) => item.toolCallId),
    );
    return calls.filter(
      ({ id, name }) => !asked.has(id) && (pendingIds.includes(id) || tools.includes(name)),
    );
  }

  /** The outcome that tells a client what is open now. */
  outcome(): RunFinishedOutcome {
    const { open, pendingIds } = this.head;
    if (open.length > 0) return { type: "interrupt", interrupts: open.map(({ interrupt }) => interrupt) };
    const calls = pendingIds.length > 0 ? openCalls(this.messages) : [];
    const pendingToolCallIds = pendingIds.filter((id) => calls.some((call) => call.id === id));
    return { type: "success", ...(pendingToolCallIds.length > 0 && { pendingToolCallIds }) };
  }

  checkpoint(): string {
    const indexes = new Map<Message, number>();
    function indexOf(message: Message): number {
      const index = indexes.get(message) ?? indexes.size;
      indexes.set(message, index);
      return index;
    }
    const events = this.transcript
      .catchUp()
      .map((event) => (event.type === "MESSAGES_SNAPSHOT" ? event.messages.map(indexOf) : event));
    const { head } = this;
    return JSON.stringify({
      format: FORMAT,
      head,
      messages: [...indexes.keys()],
      events,
    } satisfies Checkpoint);
  }

  /**
   * Whether an entry of this size needs a checkpoint beside it. One is due when the log has outgrown the last.
   * So checkpoints cost a constant for each byte logged, and opening a thread reads at most twice its size.
   */
  isCheckpointDue(entrySize: number, threadSize: number): boolean {
    const { checkpoint, log } = this.size;
    const room = Math.min(Math.max(MIN_LOG, checkpoint), Math.max(threadSize - checkpoint, threadSize / 16));
    return checkpoint === 0 || log + entrySize > room;
  }

  /** The store has taken this entry, and perhaps a checkpoint. */
  noteStored(text: string, checkpoint: string | undefined): void {
    if (checkpoint === undefined) this.size.log += text.length;
    else this.size = { checkpoint: checkpoint.length, log: 0 };
  }

  apply(item: LogItem): void {
    if (item.type === "begin") return this.#begin(item);
    if (isTerminal(item)) return this.#end(item);
    const before = item.type === "MESSAGES_SNAPSHOT" ? this.messages : undefined;
    this.transcript.apply(item);
    if (item.type === "TOOL_CALL_RESULT")
      this.#settle((id) => (id === item.toolCallId ? item.messageId : undefined));
    if (!before) return;
    this.#noteRemoved(before);
    this.#followApproved(before);
    this.#settle((id) => resultOf(this.messages, id)?.id);
  }

  #begin(beginning: Beginning): void {
    this.#markCut();
    const { head, transcript } = this;
    const { writer, runId, shared, kept, added, promptId, openIds } = beginning;
    const before = kept === undefined ? undefined : this.messages;
    transcript.begin(typeof kept === "number" ? before?.slice(0, kept) : kept, added);
    if (before) this.#noteRemoved(before);

    head.number++;
    head.versions = [...head.versions.slice(1 - MAX_VERSIONS), { writer, runId, shared }];
    head.open = head.open.filter(({ interrupt }) => openIds.includes(interrupt.id));
    for (const { id, metadata } of added)
      if (metadata?.[APPROVAL_KEY] === "lapsed") head.approvedIds.push(id);
    for (const wording of beginning.formerWordings) head.formerWordings.push(wording);
    const messageId = promptId ?? this.messages.findLast(isAlwaysHeld)?.id;
    head.start = messageId === undefined ? undefined : { messageId, isAdded: promptId !== undefined };
    // A `put` leaves the calls that wait as they are.
    if (runId === undefined) return;
    head.taken = beginning.taken.map((answer) => ({ ...answer }));
    head.tools = beginning.tools;
    head.pendingIds = [];
  }

  /** Only the latest run's end is replayed. Before another takes its place, an answer that it cut short is marked. */
  #markCut(): void {
    const end = this.latest?.end;
    const last = end && isCutShort(end) ? this.messages.at(-1) : undefined;
    if (last?.role !== "assistant" || last.id === this.head.start?.messageId) return;
    const metadata = { [CUT_KEY]: end?.type === "RUN_ERROR" ? "failed" : "stopped" };
    this.transcript.fold.apply({ type: "TEXT_MESSAGE_END", messageId: last.id, metadata });
  }

  #noteRemoved(before: readonly Message[]): void {
    const { entries } = this.transcript.fold.history;
    for (const message of before) {
      if (isFromClient(message) && !entries.has(message.id)) this.head.removedIds.push(message.id);
    }
  }

  /** An agent's snapshot may restate a result under an id of its own. */
  #followApproved(before: readonly Message[]): void {
    const { entries } = this.transcript.fold.history;
    const approved = new Set(this.head.approvedIds);
    for (const message of before) {
      if (message.role !== "tool" || !approved.has(message.id) || entries.has(message.id)) continue;
      const restated = resultOf(this.messages, message.toolCallId);
      if (!restated) continue;
      approved.delete(message.id);
      approved.add(restated.id);
    }
    this.head.approvedIds = [...approved];
  }

  /** An interrupt whose call has a result is no longer open. `resultIdOf` takes the id of a call. */
  #settle(resultIdOf: (toolCallId: string) => string | undefined): void {
    const { head } = this;
    head.open = head.open.filter(({ call }) => !call || resultIdOf(call.id) === undefined);
    for (const answer of head.taken) {
      const resultId = answer.toolCallId === undefined ? undefined : resultIdOf(answer.toolCallId);
      if (resultId === undefined) continue;
      answer.toolCallId = undefined;
      if (answer.isGranted) head.approvedIds.push(resultId);
    }
  }

  /** After a run that fails, an interrupt that names no call can be answered again. */
  #end(end: Terminal): void {
    const { head } = this;
    (this.latest as Version).end = end;
    if (end.type === "RUN_ERROR") return;
    const { outcome, runId } = end;
    head.open = [];
    if (outcome?.type === "success") head.pendingIds = outcome.pendingToolCallIds ?? [];
    if (outcome?.type === "interrupt") this.#raise(outcome.interrupts, runId);
  }

  #raise(interrupts: readonly Interrupt[], runId: string): void {
    const { head, messages } = this;
    const askedIds = new Set(head.askedIds);
    const askedAfter = messages.findLast(isAlwaysHeld)?.id;
    for (const interrupt of interrupts) {
      const { id, toolCallId } = interrupt;
      // A call that has a result cannot be approved. Every call of an imported history has been given one.
      const slot = this.transcript.fold.latestCall(toolCallId);
      const calls = slot && !slot.result ? placedCalls([slot.entry.message]) : [];
      const call = calls.findLast((made) => made.id === toolCallId);
      head.open.push({
        interrupt,
        call,
        askedIn: head.number,
        runId,
        askedAfter,
        isRepeat: askedIds.has(id),
      });
      if (!askedIds.has(id)) head.askedIds.push(id);
    }
  }
}
