// What a run has under way: open messages, calls and steps, and its subagents.

import type { SubagentStartedEvent } from "@runwire/protocol";
import { familyOf, roleOf } from "@runwire/protocol/internal";
import type { ExpandedEvent } from "../stream/expand.js";
import { overLimit, type Report } from "../stream/problem.js";
import { stepKey } from "../stream/verify.js";
import { tagOf } from "./text.js";

/** A named phase of the agent's work that has started and not yet finished. */
export interface Step {
  readonly stepName: string;
  readonly subagentRunId?: string;
}

/** An agent to which the run has handed part of its work, and how far that has come. */
export interface Subagent
  extends Readonly<Omit<SubagentStartedEvent, "type" | "timestamp" | "rawEvent" | "metadata">> {
  /** `error` also stands for one that its run's failure cut short. */
  readonly status: "running" | "success" | "suspended" | "error";
}

export const NONE: readonly never[] = /* @__PURE__ */ Object.freeze([]);

/** A map whose values are listed as a frozen array, which keeps its identity until they change. */
class Listing<T> {
  readonly map = new Map<string, T>();
  #list: readonly T[] | undefined;

  get list(): readonly T[] {
    this.#list ??= this.map.size > 0 ? Object.freeze([...this.map.values()]) : NONE;
    return this.#list;
  }

  set(key: string, value: T): void {
    this.map.set(key, Object.freeze(value));
    this.#list = undefined;
  }

  delete(key: string): void {
    this.map.delete(key);
    this.#list = undefined;
  }

  clear(): void {
    this.map.clear();
    this.#list = undefined;
  }
}

/** A text message and a reasoning message may be open under one id (REAS-1). */
function messageKey({ type, messageId }: { type: string; messageId: string }): string {
  return `${familyOf(type)} ${messageId}`;
}

/** What a run has under way, for a UI to show. */
export class Progress {
  readonly messageIds: Listing<string> = new Listing();
  readonly callIds: Listing<string> = new Listing();
  readonly steps: Listing<Step> = new Listing();
  readonly subagents: Listing<Subagent> = new Listing();
  #open = 0;

  /** Takes the events that open or close something. Each snapshot lists what is open, hence the limit. */
  track(event: ExpandedEvent, report: Report, limit: number): void {
    if (roleOf(event.type) === "opens") {
      if (++this.#open > limit)
        report.fatal("limit", "PROC-14", overLimit("What is open at once", "open", limit));
    } else this.#open--;

    switch (event.type) {
      case "TEXT_MESSAGE_START":
      case "REASONING_MESSAGE_START":
        return this.messageIds.set(messageKey(event), event.messageId);
      case "TEXT_MESSAGE_END":
      case "REASONING_MESSAGE_END":
        return this.messageIds.delete(messageKey(event));
      case "TOOL_CALL_START":
        return this.callIds.set(event.toolCallId, event.toolCallId);
      case "TOOL_CALL_END":
        return this.callIds.delete(event.toolCallId);
      case "STEP_STARTED":
        return this.steps.set(stepKey(event), { stepName: event.stepName, ...tagOf(event) });
      case "STEP_FINISHED":
        return this.steps.delete(stepKey(event));
      case "SUBAGENT_STARTED": {
        const { type, timestamp, rawEvent, metadata, ...subagent } = event;
        return this.subagents.set(event.subagentRunId, { ...subagent, status: "running" });
      }
      case "SUBAGENT_FINISHED":
        return this.#endSubagent(event.subagentRunId, event.outcome?.type ?? "success");
      case "SUBAGENT_ERROR":
        return this.#endSubagent(event.subagentRunId, "error");
    }
  }

  /** A run begins. A subagent that is running came ahead of its RUN_STARTED, and is this run's. */
  forgetEnded(): void {
    for (const [id, { status }] of this.subagents.map) if (status !== "running") this.subagents.delete(id);
  }

  /** The run has ended, one way or another. */
  close(): void {
    this.#open = 0;
    for (const listing of [this.messageIds, this.callIds, this.steps]) listing.clear();
    for (const [id, { status }] of this.subagents.map)
      if (status === "running") this.#endSubagent(id, "error");
  }

  #endSubagent(id: string, status: Subagent["status"]): void {
    this.subagents.set(id, { ...(this.subagents.map.get(id) as Subagent), status });
  }
}
