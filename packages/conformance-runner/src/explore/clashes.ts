// The ways in which a case gives one id to two things. After that, any event that names the id may find either,
// so a great many streams differ for this one reason.
import { isRecord } from "../match.js";
import { type Case, type Json, streamsOf, typeOf } from "./case.js";

export function recordsIn(list: unknown): Json[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

function hasRepeat(records: Json[]): boolean {
  return new Set(records.map(({ id }) => id)).size < records.length;
}

/** Reads a case from its first event to its last. Ids are `unknown`, because an event may be malformed. */
class Clashes {
  readonly found = new Set<string>();
  private readonly roles = new Map<unknown, unknown>();
  private readonly calls = new Set<unknown>();
  private readonly callsOfRun = new Set<unknown>();
  private readonly answered = new Set<unknown>();

  event(event: Json): void {
    const { messageId, toolCallId } = event;
    switch (typeOf(event)) {
      case "RUN_STARTED":
        this.callsOfRun.clear();
        return this.echo(isRecord(event.input) && event.input.messages);
      case "MESSAGES_SNAPSHOT":
        return this.list(event.messages);
      case "TEXT_MESSAGE_START":
      case "TEXT_MESSAGE_CHUNK":
        return this.message(messageId, event.role ?? "assistant");
      case "REASONING_MESSAGE_START":
      case "REASONING_MESSAGE_CHUNK":
        return this.message(messageId, "reasoning");
      case "ACTIVITY_SNAPSHOT":
        return this.message(messageId, "activity");
      case "TOOL_CALL_RESULT":
        return this.result(messageId, toolCallId);
      case "TOOL_CALL_START":
      case "TOOL_CALL_CHUNK":
        // Only the first chunk of a call has to name it, and shrinking removes the name from the others.
        if (toolCallId !== undefined && event.toolCallName !== undefined) this.start(event);
    }
  }

  /** A list may restate what was streamed, so a call clashes only with another of the same list. */
  list(value: unknown): void {
    const messages = recordsIn(value);
    const calls = messages.map(({ toolCalls }) => recordsIn(toolCalls));
    if (hasRepeat(messages)) this.found.add("two messages have one id");
    if (calls.some(hasRepeat)) this.found.add("a message has one call id twice");
    else if (hasRepeat(calls.flat())) this.found.add("two listed messages have one call id");
    for (const { id, role, toolCallId, toolCalls } of messages) {
      if (role === "tool") this.result(id, toolCallId);
      else this.message(id, role);
      for (const call of recordsIn(toolCalls)) this.call(call.id);
    }
  }

  /** An echo only adds messages (RUN-13), so a new one brings new calls, whatever ids are held. */
  private echo(value: unknown): void {
    const added = recordsIn(value).filter(({ id }) => !this.roles.has(id));
    if (added.some(({ toolCalls }) => recordsIn(toolCalls).some(({ id }) => this.calls.has(id))))
      this.found.add("two listed messages have one call id");
    this.list(value);
  }

  /** Most events take a held message for their own. One that `appends` makes a second message of the id. */
  private message(id: unknown, role: unknown, appends = false): void {
    if (id === undefined) return;
    if ((this.roles.get(id) ?? role) !== role)
      this.found.add(appends ? "two messages have one id" : "an id names a message of another kind");
    this.roles.set(id, role);
  }

  private result(id: unknown, callId: unknown): void {
    this.message(id, `result of ${JSON.stringify(callId)}`, true);
    this.answered.add(callId);
  }

  private call(id: unknown): void {
    if (this.answered.has(id) && !this.calls.has(id)) this.found.add("a result comes before its call");
    this.calls.add(id);
  }

  private start({ toolCallId: id, parentMessageId }: Json): void {
    if (this.calls.has(id)) {
      const when = this.callsOfRun.has(id) ? "in its run" : "from the history";
      this.found.add(
        `${this.answered.has(id) ? "an answered" : "an unanswered"} call is started again ${when}`,
      );
    }
    // A call with no parent gets a message under its own id (TOOL-4).
    this.message(parentMessageId || id, "assistant", !parentMessageId);
    this.call(id);
    this.callsOfRun.add(id);
  }
}

export function clashesOf(sent: Case): Set<string> {
  const clashes = new Clashes();
  clashes.list(sent.input?.messages);
  for (const event of recordsIn(streamsOf(sent).flat())) clashes.event(event);
  return clashes.found;
}
