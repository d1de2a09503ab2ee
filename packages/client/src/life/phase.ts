// The life of a thread: one value says where it is, and one function moves it. The status, the error, what
// `retry` goes back to and what a save holds are all read from it. docs/maintainers/architecture.md has the same table.

import type { RunOutcome } from "@runwire/core/fold";
import type { Message } from "@runwire/protocol";
import type { RunwireError } from "../error.js";
import type { Checkpoint } from "./checkpoint.js";

/** A thread that no run or turn holds. */
export type Resting =
  /** The agent finished the last run, or there has been none. An error is that of a call that was refused. */
  | (LastRun & { readonly name: "ready"; readonly checkpoint?: undefined })
  /** The agent reported an error, or the run was rejected. */
  | (LastRun & { readonly name: "failed" })
  /** The application stopped the run or its tools. */
  | (LastRun & { readonly name: "stopped" })
  /** The thread was restored from a save whose run the agent may still be working on. */
  | (LastRun & { readonly name: "disconnected" });

interface LastRun {
  readonly runId?: string;
  readonly outcome?: RunOutcome;
  readonly error?: RunwireError;
  /** Absent if there is nothing to retry. */
  readonly checkpoint?: Checkpoint;
}

interface Stream {
  readonly runId: string;
  /** Messages that only a stream that ends properly may take away or shorten. */
  readonly kept?: readonly Message[];
  /** Set once a durable thread's connection has been cut. */
  readonly connection?: "lost" | "regained";
}

export interface Running extends Stream {
  readonly name: "running";
  readonly checkpoint: Checkpoint;
}

export interface Replaying extends Stream {
  readonly name: "replaying";
  /** Where the thread returns if the replay turns out to say nothing. */
  readonly before: Resting;
  /** That of the run before, which the replay may or may not see to its end. */
  readonly checkpoint?: Checkpoint;
  /** What the thread goes back to if the replay is cut. */
  readonly held: Checkpoint;
  readonly heldPendingIds: readonly string[];
}

interface Executing {
  readonly name: "executing";
  readonly runId?: string;
  readonly outcome?: RunOutcome;
  readonly checkpoint?: undefined;
}

export type Phase = Resting | Running | Replaying | Executing;

export type Move =
  | { readonly type: "run-started"; readonly runId: string; readonly checkpoint: Checkpoint }
  | ({ readonly type: "replay-started" } & Pick<Replaying, "runId" | "held" | "heldPendingIds">)
  /** A result arrived, or the application set the state or dismissed the interrupts. */
  | { readonly type: "checkpoint-changed"; readonly change: (checkpoint: Checkpoint) => Checkpoint }
  | { readonly type: "messages-at-risk"; readonly kept: readonly Message[] }
  | { readonly type: "connection-changed"; readonly connection: "lost" | "regained" }
  /** A replay brings the `checkpoint` that it has worked out. A run has its own. */
  | {
      readonly type: "run-ended";
      readonly runId: string;
      readonly outcome: RunOutcome;
      readonly checkpoint?: Checkpoint;
    }
  /** The replay was empty, or did not have the run that was cut. */
  | { readonly type: "replay-missed"; readonly checkpoint: Checkpoint | undefined }
  | { readonly type: "tools-started" }
  | { readonly type: "turn-ended" }
  | { readonly type: "rejected"; readonly error: RunwireError; readonly checkpoint: Checkpoint | undefined }
  | { readonly type: "messages-set"; readonly isCleared: boolean }
  | { readonly type: "restored"; readonly phase: Resting };

export function isStreaming(phase: Phase): phase is Running | Replaying {
  return phase.name === "running" || phase.name === "replaying";
}

export function isResting(phase: Phase): phase is Resting {
  return !isStreaming(phase) && phase.name !== "executing";
}

/** The phase after a move. The scheduler lets one task at a time make moves, so most need no guard. */
export function transition(phase: Phase, move: Move): Phase {
  const lastOutcome = isStreaming(phase) ? undefined : phase.outcome;
  switch (move.type) {
    case "run-started":
      return { name: "running", runId: move.runId, checkpoint: move.checkpoint };

    case "replay-started": {
      if (!isResting(phase)) return phase;
      const { runId, held, heldPendingIds } = move;
      const { checkpoint } = phase;
      return {
        name: "replaying",
        runId,
        before: phase,
        checkpoint,
        held,
        heldPendingIds,
        kept: held.messages(),
      };
    }

    case "checkpoint-changed":
      if (phase.name === "replaying") {
        const checkpoint = phase.checkpoint && move.change(phase.checkpoint);
        return { ...phase, checkpoint, held: move.change(phase.held) };
      }
      return phase.checkpoint ? { ...phase, checkpoint: move.change(phase.checkpoint) } : phase;

    case "messages-at-risk":
      return isStreaming(phase) ? { ...phase, kept: move.kept } : phase;

    case "connection-changed":
      return isStreaming(phase) ? { ...phase, connection: move.connection } : phase;

    case "run-ended": {
      const { runId, outcome, checkpoint = phase.checkpoint } = move;
      return outcome.type === "error"
        ? { name: "failed", runId, outcome, checkpoint }
        : { name: "ready", runId, outcome };
    }

    case "replay-missed":
      if (phase.name !== "replaying") return phase;
      return phase.before.name === "ready" ? phase.before : { ...phase.before, checkpoint: move.checkpoint };

    case "tools-started":
      return { name: "executing", runId: phase.runId, outcome: lastOutcome };

    case "turn-ended":
      return phase.name === "executing" ? { ...phase, name: "ready" } : phase;

    case "rejected": {
      const { error, checkpoint } = move;
      // Nothing was sent, so the thread is where it was, and whatever could be retried still can.
      if (isResting(phase)) return { ...phase, error };
      const runId = phase.name === "replaying" ? phase.before.runId : phase.runId;
      // RUN-10: a stream that was not accepted has no outcome.
      return {
        name: error.code === "aborted" ? "stopped" : "failed",
        runId,
        outcome: lastOutcome,
        error,
        checkpoint,
      };
    }

    case "messages-set":
      // The history is now the application's, so there is no failed run to go back to.
      if (move.isCleared) return { name: "ready" };
      return {
        name: "ready",
        runId: phase.runId,
        outcome: lastOutcome?.type === "error" ? undefined : lastOutcome,
      };

    case "restored":
      return move.phase;
  }
}
