import type {
  ActivityDeltaEvent,
  ActivitySnapshotEvent,
  JsonPatchOperation,
  Message,
  MessagesSnapshotEvent,
  RunAgentInput,
  ToolCall,
  ToolCallResultEvent,
  ToolCallStartEvent,
} from "@runwire/protocol";
import { type ExpandedEvent, isObject, PatchTarget, quote } from "@runwire/protocol/stream";
import type { Limits } from "../options.js";
import { refuse, strict } from "./error.js";

interface Entry {
  /** False once a snapshot has removed it. Its id stays taken. */
  isHeld: boolean;
  isStreaming?: boolean;
  isEncrypted?: boolean;
}

interface HeldMessage extends Entry {
  role: string;
  name?: string;
  tag?: string;
  /** The client got its text whole, so streaming it would double it (RUN-4). */
  isRestated?: boolean;
  /** An assistant message's. */
  callIds?: Set<string>;
  /** An activity's. */
  content?: unknown;
}

interface HeldCall extends Entry {
  name?: string;
  parentId?: string;
  /** Set on the calls that this run made. */
  runsOn?: "frontend" | "server";
  isAnswered?: boolean;
}

/** Records an event that has passed every check. */
type Commit = (() => void) | undefined;

/**
 * What the client holds, for the rules that bind producers and that no client checks: ids are unique,
 * targets exist and patches apply. When an event may come is the verifier's business.
 */
export class Ledger {
  /** Undefined if the input had none: the client may then hold `null` as well as `{}`. */
  state: unknown;
  readonly #messages = new Map<string, HeldMessage>();
  readonly #calls = new Map<string, HeldCall>();
  readonly #frontendTools: ReadonlySet<string>;
  /** By tag: whether the subagent is still at work. */
  readonly #subagents = new Map<string, boolean>();

  readonly #isResumed: boolean;
  readonly #limits: Limits;

  constructor({ state, messages, tools, resume = [] }: RunAgentInput, limits: Limits) {
    this.#isResumed = resume.length > 0;
    this.#limits = limits;
    // The agent is free to change its input in place.
    this.state = structuredClone(state);
    this.#frontendTools = new Set(tools.map(({ name }) => name));
    for (const message of messages) this.#hold(message, true);
  }

  /** TOOL-11. */
  pendingCalls(): string[] {
    return [...this.#calls].flatMap(([id, call]) => (call.runsOn && !call.isAnswered ? [id] : []));
  }

  pendingFrontendCalls(): string[] {
    return this.pendingCalls().filter((id) => this.#calls.get(id)?.runsOn === "frontend");
  }

  /**
   * The START as it must be sent. Some models give the first call of every response one id, and a client tells
   * a new call from a repeat by its parent: so a new call gets a parent of its own, and a repeat keeps the
   * one that it had (TOOL-3).
   */
  place(event: ToolCallStartEvent): ToolCallStartEvent {
    const held = this.#calls.get(event.toolCallId);
    if (!held) return event;
    if (!held.isAnswered) return { ...event, parentMessageId: held.parentId };
    const { parentMessageId } = event;
    const hasOwnParent =
      parentMessageId && !this.#messages.get(parentMessageId)?.callIds?.has(event.toolCallId);
    if (hasOwnParent) return event;
    let use = 2;
    while (this.#messages.has(`${event.toolCallId}-${use}`)) use++;
    return { ...event, parentMessageId: `${event.toolCallId}-${use}` };
  }

  /** Throws if the event breaks a rule. Nothing changes until the function that it returns is called. */
  check(event: ExpandedEvent): Commit {
    this.#checkTag(event);
    switch (event.type) {
      case "TEXT_MESSAGE_START":
        return this.#startMessage(
          event.messageId,
          event.role ?? "assistant",
          event.name,
          event.subagentRunId,
        );
      case "REASONING_MESSAGE_START":
        return this.#startMessage(event.messageId, event.role, undefined, event.subagentRunId);
      case "TEXT_MESSAGE_END":
      case "REASONING_MESSAGE_END":
        return () => Object.assign(this.#messages.get(event.messageId) ?? {}, { isStreaming: false });
      case "TOOL_CALL_START":
        return this.#startCall(event);
      case "TOOL_CALL_END":
        return () => Object.assign(this.#calls.get(event.toolCallId) ?? {}, { isStreaming: false });
      case "TOOL_CALL_RESULT":
        return this.#answerCall(event);
      case "REASONING_ENCRYPTED_VALUE": {
        const target = (event.subtype === "message" ? this.#messages : this.#calls).get(event.entityId);
        if (!target?.isHeld || ("role" in target && target.role === "activity")) {
          refuse("missing-target", "REAS-4", `The thread has no ${event.subtype} ${quote(event.entityId)}.`);
        }
        return () => Object.assign(target, { isEncrypted: true });
      }
      case "STATE_SNAPSHOT":
        return this.#setState(event.snapshot);
      case "STATE_DELTA":
        return this.#setState(patched(this.state === undefined ? {} : this.state, event.delta, this.#limits));
      case "MESSAGES_SNAPSHOT":
        return this.#replaceMessages(event);
      case "ACTIVITY_SNAPSHOT":
        return this.#setActivity(event);
      case "ACTIVITY_DELTA":
        return this.#patchActivity(event);
      case "SUBAGENT_STARTED":
      case "SUBAGENT_FINISHED":
      case "SUBAGENT_ERROR":
        return () => this.#subagents.set(event.subagentRunId, event.type === "SUBAGENT_STARTED");
      default:
        return undefined;
    }
  }

  #checkTag(event: ExpandedEvent): void {
    const tag = "subagentRunId" in event ? event.subagentRunId : undefined;
    if (tag === undefined || event.type.startsWith("SUBAGENT_")) return;
    const isActive = this.#subagents.get(tag);
    if (isActive === undefined) refuse("not-open", "SUB-4", `Send SUBAGENT_STARTED for ${quote(tag)} first.`);
    // What a failed subagent left open must still be closed before the run can finish.
    if (!isActive && !/_(END|FINISHED)$/.test(event.type)) {
      refuse("subagent-reused", "SUB-1", `Subagent ${quote(tag)} has ended. Use a new id.`);
    }
  }

  #startMessage(id: string, role: string, name: string | undefined, tag: string | undefined): Commit {
    const held = this.#messages.get(id);
    if (held && (held.isRestated || !held.isHeld)) taken(id);
    if (held && (held.role !== role || held.name !== name || held.tag !== tag)) {
      refuse("id-reused", "TEXT-5", `To reopen ${quote(id)}, repeat its role, name and subagentRunId.`);
    }
    return () => this.#messages.set(id, { ...held, role, name, tag, isHeld: true, isStreaming: true });
  }

  #startCall({ toolCallId, toolCallName, parentMessageId, subagentRunId }: ToolCallStartEvent): Commit {
    // An id is free again once its call has a result. Until then, only a later run may restate the call:
    // TOOL-2 allows a reopening within a run, but @ag-ui/client 1.0.5 then overwrites the arguments.
    const held = this.#calls.get(toolCallId);
    if (held && !held.isAnswered && (held.runsOn || !held.isHeld || held.name !== toolCallName)) {
      refuse("id-reused", "TOOL-3", `Call ${quote(toolCallId)} has no result yet. Use a new id.`);
    }
    // TOOL-4: with no parent, the client makes a message that has the call's id.
    const parentId = parentMessageId || toolCallId;
    const parent = this.#messages.get(parentId);
    if (parent && (!parentMessageId || !parent.isHeld)) taken(parentId);
    if (parent && parent.role !== "assistant") {
      refuse("parent-not-assistant", "TOOL-4", `The parent ${quote(parentId)} is no assistant message.`);
    }
    return () => {
      const runsOn = this.#frontendTools.has(toolCallName) ? "frontend" : "server";
      // Deleting first puts a reused id last, since pending calls are listed in call order (TOOL-11).
      this.#calls.delete(toolCallId);
      this.#calls.set(toolCallId, { name: toolCallName, parentId, runsOn, isHeld: true, isStreaming: true });
      const message = parent ?? { role: "assistant", tag: subagentRunId, isHeld: true };
      message.callIds ??= new Set();
      message.callIds.add(toolCallId);
      this.#messages.set(parentId, message);
    };
  }

  #answerCall({ toolCallId, messageId }: ToolCallResultEvent): Commit {
    // A client may answer an interrupt without sending the history that holds its call.
    const unsent: HeldCall | undefined = this.#isResumed ? { isHeld: true } : undefined;
    const call = this.#calls.get(toolCallId) ?? unsent;
    const subject = `Call ${quote(toolCallId)}`;
    if (!call?.isHeld) refuse("missing-target", "TOOL-5", `${subject} is not in the thread.`);
    if (call.isStreaming) refuse("left-open", "TOOL-5", `${subject} is open. End it before its result.`);
    if (call.isAnswered) refuse("id-reused", "TOOL-5", `${subject} already has its result.`);
    if (call.runsOn === "frontend")
      refuse("frontend-call", "TOOL-9", `${subject} is the client's to answer.`);
    if (this.#messages.has(messageId)) taken(messageId);
    return () => {
      this.#calls.set(toolCallId, { ...call, isAnswered: true });
      this.#messages.set(messageId, { role: "tool", isHeld: true });
    };
  }

  #setState(state: unknown): Commit {
    return () => {
      this.state = state;
    };
  }

  #setActivity({ messageId, content, replace, subagentRunId: tag }: ActivitySnapshotEvent): Commit {
    const held = this.#messages.get(messageId);
    if (held && held.role !== "activity") taken(messageId);
    if (held?.isHeld && replace === false) {
      if (held.tag === tag) return undefined;
      refuse(
        "owner-mismatch",
        "ACT-3",
        `Activity ${quote(messageId)} has another owner. Use its subagentRunId.`,
      );
    }
    return () => this.#messages.set(messageId, { role: "activity", tag, content, isHeld: true });
  }

  #patchActivity({ messageId, patch }: ActivityDeltaEvent): Commit {
    const held = this.#messages.get(messageId);
    if (held?.role !== "activity" || !held.isHeld) {
      refuse("missing-target", "ACT-5", `Send an ACTIVITY_SNAPSHOT of ${quote(messageId)} first.`);
    }
    const content = patched(held.content, patch, this.#limits);
    if (!isObject(content)) refuse("patch-failed", "ACT-5", "An activity's content must stay an object.");
    return () => Object.assign(held, { content });
  }

  #replaceMessages({ messages, metadata }: MessagesSnapshotEvent): Commit {
    const roles = new Map<string, string>();
    for (const message of messages) {
      const { id, role } = message;
      if (roles.has(id) || (this.#messages.get(id)?.role ?? role) !== role) taken(id);
      roles.set(id, role);
      keepsEncrypted(this.#messages.get(id), message);
      for (const call of callsOf(message)) keepsEncrypted(this.#calls.get(call.id), call);
    }
    // SNAP-2. The metadata of SNAP-4 can remove any activity.
    const spared = new Set(metadata?.["@ag-ui/client"] ? ["reasoning"] : ["reasoning", "activity"]);
    for (const role of roles.values()) spared.delete(role);
    const callIds = new Set(messages.flatMap(callsOf).map(({ id }) => id));
    const removed = [
      ...[...this.#messages].filter(([id, { role }]) => !roles.has(id) && !spared.has(role)),
      ...[...this.#calls].filter(([id]) => !callIds.has(id)),
    ];
    for (const [id, entry] of removed) {
      if (entry.isStreaming)
        refuse("left-open", "TEXT-7", `The snapshot leaves out ${quote(id)}, which is open.`);
    }
    return () => {
      for (const [, entry] of removed) entry.isHeld = false;
      for (const message of messages) this.#hold(message, false);
    };
  }

  #hold(message: Message, isFromInput: boolean): void {
    const { id, role, subagentRunId: tag } = message;
    const name = "name" in message ? message.name : undefined;
    const content = role === "activity" ? structuredClone(message.content) : undefined;
    const held = this.#messages.get(id);
    const isRestated = isFromInput || held?.isRestated || Boolean(message.content);
    const callIds = new Set(callsOf(message).map((call) => call.id));
    this.#messages.set(id, { ...held, role, name, tag, content, callIds, isRestated, isHeld: true });
    for (const call of callsOf(message)) {
      // Some models use one call id in every turn, and each use has a result of its own. The last one counts.
      const known = isFromInput ? undefined : this.#calls.get(call.id);
      this.#calls.set(call.id, {
        ...known,
        name: call.function.name,
        parentId: id,
        isAnswered: false,
        isHeld: true,
      });
    }
    if (role === "tool") Object.assign(this.#calls.get(message.toolCallId) ?? {}, { isAnswered: true });
  }
}

function callsOf(message: Message): ToolCall[] {
  return (message.role === "assistant" && message.toolCalls) || [];
}

function keepsEncrypted(held: Entry | undefined, copy: { id: string; encryptedValue?: string }): void {
  if (!held?.isEncrypted || copy.encryptedValue !== undefined) return;
  refuse("invalid-event", "REAS-5", `The snapshot must repeat the encryptedValue of ${quote(copy.id)}.`);
}

function taken(id: string): never {
  return refuse("id-reused", "PROC-13", `The thread already has a message ${quote(id)}. Use a new id.`);
}

function patched(value: unknown, patch: readonly JsonPatchOperation[], limits: Limits): unknown {
  const target = new PatchTarget(value);
  target.patch(patch, strict, limits.depth, limits.stateSize);
  return target.value;
}
