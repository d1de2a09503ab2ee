// Remembers which agent each message, call and activity belongs to, so that no other can add to it (SUB-7).
import type { Message, ToolCallStartEvent } from "@runwire/protocol";
import { quote, type Report, reportFatal } from "./problem.js";

/** Who owns each id: a subagent's tag, or null for the root. */
export type OwnerTable = Map<string, string | null>;

export interface Tagged {
  readonly type: string;
  readonly subagentRunId?: string;
}

/** The four owner tables of one run (SUB-10). An entry outlives its item's END. */
export class Owners {
  readonly messages: OwnerTable = new Map();
  readonly calls: OwnerTable = new Map();
  readonly reasoning: OwnerTable = new Map();
  readonly activities: OwnerTable = new Map();
  readonly #report: Report;

  constructor(report: Report) {
    this.#report = report;
  }

  /** An event with no tag passes, and so does one whose target has no known owner. */
  check(
    table: OwnerTable,
    id: string,
    event: Tagged,
    rule: string,
    tag: string | null | undefined = event.subagentRunId,
  ): void {
    const owner = tag === undefined ? undefined : table.get(id);
    if (owner === undefined || owner === tag) return;
    const name = (who: string | null | undefined): string =>
      who === null ? "the root agent" : `subagent ${quote(who)}`;
    const fault = `${event.type} is from ${name(tag)}, but ${quote(id)} belongs to ${name(owner)}.`;
    reportFatal(this.#report, { code: "owner-mismatch", rule, fault, fix: "Use the owner's subagentRunId." });
  }

  /** An opener only fills an empty entry. A snapshot or a result replaces its message, and so may `overwrite`. */
  enter(table: OwnerTable, id: string, tag: string | null | undefined, overwrite: boolean): void {
    if (overwrite || !table.has(id)) table.set(id, tag ?? null);
  }

  /** A call has its parent message's owner (SUB-8). */
  enterCall(event: ToolCallStartEvent): void {
    const { toolCallId, parentMessageId, subagentRunId } = event;
    let owner: string | null | undefined = subagentRunId;
    if (parentMessageId !== undefined) {
      this.check(this.messages, parentMessageId, event, "SUB-8");
      owner ??= this.messages.get(parentMessageId);
    }
    this.check(this.calls, toolCallId, event, subagentRunId === undefined ? "SUB-11" : "SUB-7", owner);
    this.enter(this.calls, toolCallId, owner, false);
  }

  enterMessages(messages: readonly Message[], overwrite: boolean): void {
    for (const message of messages) {
      const { id, role, subagentRunId } = message;
      this.enter(this.#tableFor(role), id, subagentRunId, overwrite);
      if (role === "assistant") {
        for (const call of message.toolCalls ?? []) this.enter(this.calls, call.id, subagentRunId, overwrite);
      }
    }
  }

  #tableFor(role: Message["role"]): OwnerTable {
    if (role === "reasoning") return this.reasoning;
    return role === "activity" ? this.activities : this.messages;
  }
}
