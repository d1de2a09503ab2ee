// The end of a run, and what the application is told of it.
import type { Event, Message, RunErrorEvent, RunFinishedEvent } from "@runwire/protocol";
import { Store } from "@runwire/protocol/fold";
import type { Report } from "@runwire/protocol/stream";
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

export function isTerminal(event: Event | undefined): event is Terminal {
  return event?.type === "RUN_FINISHED" || event?.type === "RUN_ERROR";
}

/** Whether the event ends a run whose agent did not get to the end of its work. */
export function isCutShort(event: Event): boolean {
  return event.type === "RUN_ERROR" || (event.type === "RUN_FINISHED" && event.outcome?.type === "cancelled");
}

export const UNHEARD: Report = { fatal(): void {}, warning(): void {}, notice(): void {} };

/** The client's fold, with no limits and no report: the writer has already judged every event. */
export function createFold(): Store {
  return new Store(UNHEARD, { depth: Infinity, stateSize: Infinity, open: Infinity });
}

/** Calls `onFinish` without waiting for it, so that a slow database holds up no client. */
export function tellFinished(
  onFinish: ((run: FinishedRun) => unknown) | undefined,
  run: Pick<FinishedRun, "threadId" | "runId" | "owner">,
  end: Terminal,
  { messages, state }: Store,
  diagnose: Diagnose,
): void {
  if (!onFinish) return;
  const tell = async (): Promise<unknown> =>
    onFinish({ ...run, ...structuredClone({ outcome: outcomeOf(end), messages: [...messages], state }) });
  tell().catch((cause) =>
    diagnose({ level: "warning", code: "on-finish-failed", message: "onFinish threw.", cause }),
  );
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
