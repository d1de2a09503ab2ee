// The end of a run, and what the application is told of it.

import type { Report } from "@runwire/core";
import { Fold } from "@runwire/core/fold";
import type { Event, Message, RunErrorEvent, RunFinishedEvent } from "@runwire/protocol";
import type { Outcome } from "./agent.js";
import type { Diagnose } from "./diagnose.js";

export type Terminal = RunFinishedEvent | RunErrorEvent;

/** What `onFinish` is given. It is the application's own copy. */
export interface FinishedRun {
  threadId: string;
  runId: string;
  /** What the `owner` option gave, if there is one. */
  owner: string | undefined;
  outcome: Outcome;
  /** The whole thread: the input's messages and the run's. */
  messages: Message[];
  state: unknown;
}

/** The end of a run that was still going at the timeout of `drain`. */
export const SHUTDOWN = {
  type: "RUN_ERROR",
  code: "shutdown",
  message: "The server shut down before the agent had finished.",
} as const;

export function isTerminal(event: Event | undefined): event is Terminal {
  return event?.type === "RUN_FINISHED" || event?.type === "RUN_ERROR";
}

/** Whether the event ends a run whose agent did not get to the end of its work. */
export function isCutShort(event: Event): boolean {
  return event.type === "RUN_ERROR" || (event.type === "RUN_FINISHED" && event.outcome?.type === "cancelled");
}

export const UNHEARD: Report = { fatal(): void {}, warning(): void {}, notice(): void {} };

/** The client's fold, with no limits and no report: the writer has already judged every event. */
export function createFold(): Fold {
  return new Fold(UNHEARD, { depth: Infinity, stateSize: Infinity, open: Infinity });
}

/** Calls `onFinish`. Resolves when that has settled, or has held up the thread's later calls for too long. */
export async function tellFinished(
  { onFinish, limits: { runTime } }: { onFinish?(run: FinishedRun): unknown; limits: { runTime: number } },
  run: Pick<FinishedRun, "threadId" | "runId" | "owner">,
  end: Terminal,
  { messages, state }: Fold,
  diagnose: Diagnose,
): Promise<void> {
  const fail = (message: string, cause?: unknown): void =>
    diagnose({ level: "warning", code: "on-finish-failed", message, cause });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise((resolve) => {
    if (runTime !== Infinity) timer = setTimeout(resolve, runTime);
    timer?.unref?.();
  }).then(() => fail("onFinish has not settled within limits.runTime, and is no longer waited for."));
  try {
    const contents = structuredClone({ outcome: outcomeOf(end), messages: [...messages], state });
    await Promise.race([onFinish?.({ ...run, ...contents }), late]);
  } catch (cause) {
    fail("onFinish threw.", cause);
  }
  clearTimeout(timer);
}

/** The terminal event, as the agent would have returned it. */
function outcomeOf(end: Terminal): Outcome {
  const { usage, metadata } = end;
  const shared = { ...(usage && { usage }), ...(metadata && { metadata }) };
  if (end.type === "RUN_ERROR") {
    return {
      type: "error",
      message: end.message,
      ...(end.code !== undefined && { code: end.code }),
      ...shared,
    };
  }
  const { outcome = { type: "success" }, result } = end;
  if (outcome.type !== "success") return { ...outcome, ...shared };
  return { type: "success", ...(result !== undefined && { result }), ...shared };
}
