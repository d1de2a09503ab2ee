import type { Interrupt, Message, TokenUsage } from "@runwire/protocol";
import type { Outcome, Step, Subagent } from "@runwire/protocol/fold";
import type { RunwireError } from "./error.js";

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
  /** How the agent ended the last run. Undefined if it has not. */
  readonly outcome: Outcome | undefined;
  /** Why the last run or turn rejected. */
  readonly error: RunwireError | undefined;
  readonly interrupts: readonly Interrupt[];
  /** The calls that the last run left without a result. */
  readonly pendingToolCallIds: readonly string[];
  readonly streamingMessageIds: readonly string[];
  readonly streamingToolCallIds: readonly string[];
  /** The steps that are open. */
  readonly steps: readonly Step[];
  /** Those of the last run, ended or not. */
  readonly subagents: readonly Subagent[];
  /** Of the last run. */
  readonly usage: readonly TokenUsage[];
}
