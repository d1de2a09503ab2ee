// What the client holds after the events so far, as far as the producer rules need to know it.
//
// The fold cannot serve here. It takes only verified events, keeps every text, and forgets what a snapshot removes.
// The rules must go on after a damaged event, judge an endless stream in bounded memory, and know that a removed
// id was once taken. So this keeps ids and roles, and no message's text.

import type {
  ActivitySnapshotEvent,
  Message,
  MessagesSnapshotEvent,
  RunStartedEvent,
  ToolCallResultEvent,
  ToolCallStartEvent,
} from "@runwire/protocol";
import { callsOf } from "../fold/regroup.js";
import type { ExpandedEvent } from "../stream/expand.js";
import { PatchTarget } from "../stream/patch.js";
import type { Scene, Table } from "./scene.js";

/** An entry outlives its message or call, because the id stays taken. */
export interface Entry {
  /** How many messages snapshots had come when it was last sent. A later one has removed it, or spared its role. */
  readonly sentAfter: number;
  readonly role?: string;
  isEncrypted?: boolean;
}

/** What must stay the same under one message id. */
export interface Identity {
  readonly role: string;
  readonly name?: string;
  readonly subagentRunId?: string;
  readonly toolCallId?: string;
}

export interface HeldMessage extends Entry, Identity {
  readonly role: string;
  /** A START opened it, so that another START is a reopening. */
  isStreamed?: boolean;
  /** The client got its text whole, so streaming more appends to that. */
  isRestated?: boolean;
  /** No event named its role: the client made it to hold a call (TOOL-4). */
  isImplied?: boolean;
  /** An assistant message's. A list, because most have one call, and a set for each would cost far more memory. */
  callIds?: string[];
  /** An activity's, unless it is in doubt. */
  content?: PatchTarget;
}

type Start = Partial<Pick<ToolCallStartEvent, "toolCallName" | "parentMessageId" | "subagentRunId">>;

/** It has the fields of its START, if one was streamed. An object of their own would cost a third more memory. */
export interface HeldCall extends Entry, Readonly<Start> {
  readonly name?: string;
  readonly parentId?: string;
  isAnswered?: boolean;
  /** It came in a messages snapshot, so it may be this run's although it was never streamed. */
  readonly isFromSnapshot?: boolean;
  /** The number of the run that sent its START. */
  readonly run?: number;
}

export class Held {
  readonly messages: Table<HeldMessage>;
  readonly calls: Table<HeldCall>;
  /** The ids of the messages and of the calls that are streaming. */
  readonly openMessages = new Set<string>();
  readonly openCalls = new Set<string>();
  /** This run's calls with no result, in call order (TOOL-11). */
  readonly pendingCalls = new Set<string>();
  /** Undefined while it is not known. */
  state: PatchTarget | undefined;
  /** Neither the input nor an event has given a state, so a client may hold `null` as well as our `{}`. */
  isStateAssumed = false;

  readonly #scene: Scene;
  #run = 0;
  #snapshots = 0;
  /** The latest snapshot that removed the messages of these roles. Every snapshot removes those of the rest. */
  readonly #removedAt: Record<string, number> = { reasoning: 0, activity: 0 };
  #hasDamagedId = false;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.messages = scene.table();
    this.calls = scene.table();
    this.#holdInput();
  }

  /** If so, that an id is not in the tables proves nothing. */
  get mayHaveMissed(): boolean {
    return (
      this.#hasDamagedId || this.#scene.lost > 0 || !!(this.messages.hasForgotten || this.calls.hasForgotten)
    );
  }

  /** Whether the client has it now: it is known, and no snapshot has removed it. */
  has(entry: Entry | undefined): boolean {
    return entry !== undefined && entry.sentAfter >= (this.#removedAt[entry.role ?? ""] ?? this.#snapshots);
  }

  /** The START of a call that the current run has streamed. */
  startOf(toolCallId: string): Start | undefined {
    const call = this.calls.get(toolCallId);
    return call?.run === this.#run ? call : undefined;
  }

  record(event: ExpandedEvent): void {
    const scene = this.#scene;
    if (scene.isDamaged("messageId") || scene.isDamaged("toolCallId") || scene.isDamaged("messages")) {
      this.#hasDamagedId = true;
      return;
    }
    switch (event.type) {
      case "RUN_STARTED":
        return this.#startRun(event);
      case "TEXT_MESSAGE_START":
      case "REASONING_MESSAGE_START":
        return this.#startMessage(event.messageId, identityOf(event));
      case "TEXT_MESSAGE_END":
      case "REASONING_MESSAGE_END":
        this.openMessages.delete(event.messageId);
        return;
      case "TOOL_CALL_START":
        return this.#startCall(event);
      case "TOOL_CALL_END":
        this.openCalls.delete(event.toolCallId);
        return;
      case "TOOL_CALL_RESULT":
        return this.#takeResult(event);
      case "REASONING_ENCRYPTED_VALUE": {
        const target = (event.subtype === "message" ? this.messages : this.calls).get(event.entityId);
        if (target) target.isEncrypted = true;
        return;
      }
      case "ACTIVITY_SNAPSHOT":
        return this.#setActivity(event);
      case "MESSAGES_SNAPSHOT":
        return this.#replaceMessages(event);
    }
  }

  #holdInput(): void {
    const { input } = this.#scene;
    if (!input) return;
    for (const message of input.messages) this.#hold(message, "input");
    // A copy, because a `PatchTarget` freezes its value, and the input is the caller's.
    this.state = new PatchTarget(structuredClone(input.state ?? {}));
    this.isStateAssumed = input.state === undefined;
  }

  #startRun({ input }: RunStartedEvent): void {
    // With no input given, the first run's echo has just become the scene's.
    if (this.#run === 0 && !this.state) this.#holdInput();
    for (const message of input?.messages ?? [])
      if (!this.messages.get(message.id)) this.#hold(message, "input");
    this.#run++;
    this.openMessages.clear();
    this.openCalls.clear();
    this.pendingCalls.clear();
  }

  /** A client keeps the identity that a message had first (TEXT-5). */
  #startMessage(id: string, identity: Identity): void {
    const first = this.messages.get(id);
    const message = first && this.has(first) ? first : this.#newStreamed(identity);
    message.isStreamed = message.role === identity.role;
    message.isImplied = false;
    this.messages.set(id, message);
    this.openMessages.add(id);
  }

  /** With each field that it usually gets: an object that is added to later is far larger, and these are kept. */
  #newStreamed({ role, name, subagentRunId }: Identity): HeldMessage {
    const sentAfter = this.#snapshots;
    return { role, name, subagentRunId, sentAfter, isStreamed: true, isImplied: false, callIds: undefined };
  }

  #startCall({ toolCallId: id, toolCallName, parentMessageId, subagentRunId }: ToolCallStartEvent): void {
    this.openCalls.add(id);
    if (this.startOf(id) && !this.calls.get(id)?.isAnswered) return;
    // With no parent, the client makes a message that has the call's id (TOOL-4).
    const parentId = parentMessageId || id;
    const sentAfter = this.#snapshots;
    this.calls.set(id, {
      name: toolCallName,
      parentId,
      toolCallName,
      parentMessageId,
      subagentRunId,
      run: this.#run,
      sentAfter,
      isAnswered: false,
    });
    // Once the checker has had to forget calls it judges no list of them, and this one would only grow.
    if (this.calls.hasForgotten) this.pendingCalls.clear();
    this.pendingCalls.add(id);

    const parent = this.messages.get(parentId) ?? {
      role: "assistant",
      subagentRunId,
      sentAfter,
      isImplied: true,
    };
    if (parent.callIds) parent.callIds.push(id);
    else parent.callIds = [id];
    this.messages.set(parentId, parent, id.length);
  }

  #takeResult({ messageId, toolCallId, subagentRunId }: ToolCallResultEvent): void {
    this.#answer(toolCallId);
    if (this.messages.get(messageId)) return;
    this.messages.set(messageId, { role: "tool", toolCallId, subagentRunId, sentAfter: this.#snapshots });
  }

  #answer(toolCallId: string): void {
    const call = this.calls.get(toolCallId) ?? { sentAfter: this.#snapshots };
    call.isAnswered = true;
    this.calls.set(toolCallId, call);
    this.pendingCalls.delete(toolCallId);
  }

  #setActivity({ messageId, subagentRunId, content, replace }: ActivitySnapshotEvent): void {
    if (replace === false && this.has(this.messages.get(messageId))) return;
    const target = this.#scene.isDamaged("content") ? undefined : new PatchTarget(content);
    const activity = { role: "activity", subagentRunId, content: target, sentAfter: this.#snapshots };
    this.messages.set(messageId, activity, this.#scene.size);
  }

  #replaceMessages(event: MessagesSnapshotEvent): void {
    this.#snapshots++;
    for (const role of Object.keys(this.#removedAt))
      if (!spares(event, role)) this.#removedAt[role] = this.#snapshots;
    const answered = new Set<string>();
    for (const message of event.messages) {
      this.#hold(message, "snapshot", this.#scene.size / event.messages.length);
      // Only a result after the latest call with an id is the answer to it.
      for (const { id } of callsOf(message)) answered.delete(id);
      if (message.role === "tool") answered.add(message.toolCallId);
    }
    for (const id of answered) this.pendingCalls.delete(id);
  }

  #hold(message: Message, source: "input" | "snapshot", weight = 0): void {
    const { id, role, subagentRunId } = message;
    const before = this.messages.get(id);
    const sentAfter = this.#snapshots;
    const calls = callsOf(message);
    const entry: HeldMessage = {
      role,
      subagentRunId,
      sentAfter,
      name: "name" in message ? message.name : undefined,
      toolCallId: role === "tool" ? message.toolCallId : undefined,
      isStreamed: before?.isStreamed,
      isRestated: source === "input" || before?.isRestated || Boolean(message.content),
      isEncrypted: before?.isEncrypted && "encryptedValue" in message,
      callIds: calls.length > 0 ? calls.map((call) => call.id) : undefined,
      content: role === "activity" ? new PatchTarget(structuredClone(message.content)) : undefined,
    };
    this.messages.set(id, entry, entry.content ? weight : 0);
    // Some models use one call id in every turn, and each use has a result of its own. The last one counts.
    for (const call of calls) {
      const known = this.calls.get(call.id);
      const isEncrypted = known?.isEncrypted && "encryptedValue" in call;
      const copy = {
        name: call.function.name,
        parentId: id,
        isFromSnapshot: source === "snapshot",
        sentAfter,
      };
      this.calls.set(call.id, { ...known, ...copy, isEncrypted, isAnswered: false });
    }
    const answered = role === "tool" && this.calls.get(message.toolCallId);
    if (answered) answered.isAnswered = true;
  }
}

/** The identity of the message that an event creates. Field by field, since a spread costs more than the rules. */
export function identityOf(event: Extract<ExpandedEvent, { messageId: string }>): Identity {
  const { subagentRunId } = event;
  if (event.type === "TEXT_MESSAGE_START")
    return { role: event.role ?? "assistant", name: event.name, subagentRunId };
  if (event.type === "TOOL_CALL_RESULT") return { role: "tool", toolCallId: event.toolCallId, subagentRunId };
  return { role: event.type === "ACTIVITY_SNAPSHOT" ? "activity" : "reasoning", subagentRunId };
}

/** A snapshot with no reasoning, or no activity, leaves those in place (SNAP-2), unless it says otherwise (SNAP-4). */
export function spares({ messages, metadata }: MessagesSnapshotEvent, role: string | undefined): boolean {
  const canBeSpared = role === "reasoning" || (role === "activity" && !metadata?.["@ag-ui/client"]);
  return canBeSpared && !messages.some((message) => message.role === role);
}
