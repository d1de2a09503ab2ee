// What an application reads of a thread.

import type { RunOutcome, Step, Subagent } from "@runwire/core/fold";
import type { Interrupt, Message, TokenUsage } from "@runwire/protocol";
import type { RunwireError } from "../error.js";
import type { Phase } from "./phase.js";

/**
 * - `running`: a run is streaming. `executing`: the turn is running frontend tools.
 * - `interrupted`: the agent waits for answers to `interrupts`.
 * - `failed`: see `error`, or else `outcome`. A stop is no failure, and leaves the thread `idle`.
 * - `disconnected`: restored from a save made before its run ended. Call `connect` or `retry`.
 */
export type Status = "idle" | "running" | "executing" | "interrupted" | "failed" | "disconnected";

/** A thread at one moment. It is frozen, and whatever has not changed since the last one is the same object. */
export interface Snapshot<State = unknown> {
  readonly id: string;
  readonly messages: readonly Message[];
  readonly state: State;
  readonly status: Status;
  /** The id of the run that is under way, or else of the last one. */
  readonly runId: string | undefined;
  /** Whether a durable thread has lost its connection and is trying again. The status stays `running`. */
  readonly reconnecting: boolean;
  /** How the agent ended the last run. Undefined if it has not. */
  readonly outcome: RunOutcome | undefined;
  /** Why the last run or turn rejected. After a stop its code is `aborted`. */
  readonly error: RunwireError | undefined;
  /** Those that wait for an answer. */
  readonly interrupts: readonly Interrupt[];
  /** The calls that the last run left without a result. Of calls that share an id, the last is meant. */
  readonly pendingToolCallIds: readonly string[];
  /** The pending calls whose `execute` is at work. */
  readonly executingToolCallIds: readonly string[];
  readonly streamingMessageIds: readonly string[];
  readonly streamingToolCallIds: readonly string[];
  /** The steps that are open. */
  readonly steps: readonly Step[];
  /** Those of the last run, ended or not. */
  readonly subagents: readonly Subagent[];
  /** The token counts of the last run. */
  readonly usage: readonly TokenUsage[];
  /** The token counts of every run since the user's last message, in order, across clicks and approvals. */
  readonly turnUsage: readonly TokenUsage[];
}

export function statusOf({ name }: Phase, interrupts: readonly Interrupt[]): Status {
  if (name === "ready" || name === "stopped") return interrupts.length > 0 ? "interrupted" : "idle";
  return name === "replaying" ? "running" : name;
}
