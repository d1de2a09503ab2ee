// Applies the events of text, reasoning and activity messages.
import type {
  ActivityDeltaEvent,
  ActivitySnapshotEvent,
  Message,
  ReasoningEncryptedValueEvent,
  ReasoningMessageStartEvent,
  TextMessageStartEvent,
} from "@runwire/protocol";
import { isObject, type JsonObject } from "../stream/json.js";
import { PatchTarget } from "../stream/patch.js";
import { quote, type Report } from "../stream/problem.js";
import { carried, replaceCarried } from "./carry.js";
import type { CallSlot, Entry, History } from "./history.js";
import type { FoldLimits } from "./limits.js";
import { share } from "./share.js";
import { compact, tagOf } from "./text.js";

interface MessageEvent {
  readonly type: string;
  readonly messageId: string;
  readonly metadata?: JsonObject;
}

export function warnMissing(report: Report, rule: string, type: string, what: string, id: string): void {
  const message = `${type} was skipped: the thread has no ${what} ${quote(id)}. Check the id.`;
  report.warning("missing-target", rule, message);
}

/** Applies the events of text, reasoning and activity messages in one stream. */
export class MessageWriter {
  readonly #history: History;
  readonly #report: Report;
  readonly #limits: FoldLimits;
  #deltas = 0;
  #activityGrowth = 0;

  constructor(history: History, report: Report, limits: FoldLimits) {
    this.#history = history;
    this.#report = report;
    this.#limits = limits;
  }

  start(event: TextMessageStartEvent | ReasoningMessageStartEvent): void {
    const { messageId: id, role = "assistant", name } = event as TextMessageStartEvent;
    if (!this.#history.entries.has(id)) {
      this.#history.add({
        id,
        role,
        content: "",
        ...(name !== undefined && { name }),
        ...tagOf(event),
      } as Message);
    }
    const entry = this.#target(event);
    if (!entry) return;
    if ((entry.message.role === "reasoning") !== (event.type === "REASONING_MESSAGE_START")) {
      const message = `${event.type} adds to the ${entry.message.role} message ${quote(id)}. Use a new id.`;
      this.#report.warning("role-mismatch", "TEXT-6", message);
    }
  }

  append(event: MessageEvent & { readonly delta: string }): void {
    const entry = this.#target(event);
    if (!entry) return;
    const message = this.#history.edit(entry);
    message.content = typeof message.content === "string" ? message.content + event.delta : event.delta;
    this.#deltas++;
  }

  end(event: MessageEvent): void {
    compact(this.#target(event)?.message.content, this.#deltas);
    this.#deltas = 0;
  }

  /** `call` is the call that the event's id means, if any. */
  encrypt(event: ReasoningEncryptedValueEvent, call: CallSlot | undefined): void {
    const { type, subtype, entityId } = event;
    const history = this.#history;
    const slot = subtype === "tool-call" && call;
    const entry = subtype === "message" && history.entries.get(entityId);
    if (slot) replaceCarried(event, "call", history.editCall(slot));
    else if (entry && entry.message.role !== "activity") {
      replaceCarried(event, entry.message.role, history.edit(entry));
    } else warnMissing(this.#report, "REAS-4", type, subtype, entityId);
  }

  setActivity(event: ActivitySnapshotEvent): void {
    const history = this.#history;
    const { messageId: id, content } = event;
    const fresh = {
      id,
      role: "activity",
      ...carried(event, "activity"),
      content,
      ...tagOf(event),
    } as Message;
    let entry = history.entries.get(id);
    if (!entry) entry = history.add(fresh);
    else if (event.replace === false) {
      this.#report.notice("snapshot-ignored", "ACT-3", `${quote(id)} is held, and replace is false.`);
    } else if (entry.message.role === "activity") {
      history.flushPatches(entry);
      entry.content = undefined;
      const held = entry.message.content;
      const message = history.edit(entry);
      if (event.subagentRunId === undefined) delete message.subagentRunId;
      replaceCarried(event, "activity", message);
      Object.assign(message, fresh, { content: share(held, content) });
    } else {
      // ACT-7. The message may take calls or a result with it, so the history is indexed again.
      const replaced = entry.message;
      const messages = history.messages.map((message) => (message === replaced ? fresh : message));
      history.reset(messages);
      entry = history.entries.get(id) as Entry;
    }
    if (entry.message.role === "activity") this.#merge(entry, event);
  }

  patchActivity(event: ActivityDeltaEvent): void {
    const entry = this.#history.entries.get(event.messageId);
    if (entry?.message.role !== "activity") {
      warnMissing(this.#report, "ACT-6", event.type, "activity", event.messageId);
      return;
    }
    this.#merge(entry, event);
    // Only an operation on the whole content can make it something other than an object.
    const isOnWhole = event.patch.some(({ path }) => path === "");
    if (isOnWhole) this.#history.flushPatches(entry);
    entry.content ??= new PatchTarget(entry.message.content);
    const target = entry.content;
    // All activities share one allowance, or many small patches could together outgrow any memory.
    const others = this.#activityGrowth - target.growth;
    if (!target.patch(event.patch, this.#report, this.#limits.depth, this.#limits.stateSize, others)) return;
    if (!isOnWhole || isObject(target.value)) {
      this.#activityGrowth = others + target.growth;
      Object.assign(this.#history.edit(entry), carried(event, "activity"));
      this.#history.notePatch(entry);
    } else {
      entry.content = undefined;
      this.#report.warning("patch-failed", "ACT-5", "A patch was skipped: content must be an object.");
    }
  }

  /** The message that a text or reasoning event is for, with the event's metadata and fields on it (TEXT-7). */
  #target(event: MessageEvent): Entry | undefined {
    const entry = this.#history.entries.get(event.messageId);
    if (entry && entry.message.role !== "activity") {
      this.#merge(entry, event);
      const fields = carried(event, entry.message.role);
      if (fields) Object.assign(this.#history.edit(entry), fields);
      return entry;
    }
    warnMissing(this.#report, "TEXT-7", event.type, "text message", event.messageId);
    return undefined;
  }

  #merge(entry: Entry, { metadata }: MessageEvent): void {
    if (metadata) this.#history.mergeMetadata(this.#history.edit(entry), metadata);
  }
}
