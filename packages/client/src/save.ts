import type { Interrupt, Message, ToolMessage } from "@runwire/protocol";
import { isCleanEvent, isObject } from "@runwire/protocol/stream";
import { messageOf, RunwireError } from "./error.js";
import { ENVELOPE_DEPTH } from "./limits.js";
import { requireSendable } from "./outbound.js";
import { own } from "./own.js";
import type { Session } from "./session.js";
import { executionKey } from "./turn.js";

const FORMAT = "runwire-thread";
const VERSION = 1;

interface Contents {
  readonly messages: readonly Message[];
  readonly state: unknown;
  readonly interrupts: readonly Interrupt[];
}

/** A thread as JSON. Every later release opens it. It holds none of the thread's options, so no credentials. */
export interface SavedThread extends Contents {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly id: string;
  readonly pendingToolCallIds: readonly string[];
  /** For pending calls that were already handed to their tools: what to answer instead of running them again. */
  readonly answers: readonly ToolMessage[];
  /** The agent had not ended the last run. */
  readonly disconnected: boolean;
  /** What the last run started from, if it did not finish. */
  readonly retry?: Contents;
}

function contentsOf({ messages, state, interrupts }: Contents): Contents {
  return { messages, state, interrupts };
}

export function save(session: Session): SavedThread {
  const { store, activity, checkpoint, error } = session;
  const isCut = checkpoint && error && error.code !== "aborted";
  return {
    format: FORMAT,
    version: VERSION,
    id: session.config.id,
    ...contentsOf(store),
    pendingToolCallIds: store.pendingToolCallIds,
    answers: store.pendingToolCallIds.flatMap(
      (id) => session.executions.get(executionKey(session, id)) ?? [],
    ),
    disconnected: activity === "running" || activity === "disconnected" || !!isCut,
    ...(checkpoint && { retry: contentsOf(checkpoint) }),
  };
}

function damaged(reason: string): RunwireError {
  return new RunwireError("invalid-save", `The saved thread is damaged. ${reason}`);
}

function requireField(holds: boolean, name: string): void {
  if (!holds) throw damaged(`Its ${name} is invalid.`);
}

function finishesWith(outcome: object): boolean {
  return isCleanEvent({ type: "RUN_FINISHED", threadId: "", runId: "", outcome });
}

function requireContents(contents: Contents | null, depth: number): void {
  const { messages, state, interrupts } = { ...contents };
  requireSendable({ messages }, depth, damaged);
  requireField(state !== undefined, "state");
  requireField(
    Array.isArray(interrupts) && (!interrupts.length || finishesWith({ type: "interrupt", interrupts })),
    "interrupts",
  );
}

/** Checks all of a save before any of it is used. */
export function readSave(given: unknown, depth: number): SavedThread {
  if (!isObject(given) || given.format !== FORMAT) {
    throw new RunwireError("invalid-save", "This is no saved thread. Pass its parsed JSON.");
  }
  if (Number.isInteger(given.version) && (given.version as number) > VERSION) {
    throw new RunwireError(
      "newer-save",
      `The saved thread has the newer version ${given.version}. Upgrade @runwire/client.`,
    );
  }
  let saved: SavedThread;
  try {
    saved = own(given as unknown as SavedThread, depth + ENVELOPE_DEPTH);
  } catch (cause) {
    throw damaged(messageOf(cause));
  }
  const { pendingToolCallIds = null } = saved;
  requireField(saved.version === VERSION, "version");
  requireField(typeof saved.id === "string", "id");
  requireField(typeof saved.disconnected === "boolean", "disconnected");
  requireField(finishesWith({ type: "success", pendingToolCallIds }), "pendingToolCallIds");
  requireField(isCleanEvent({ type: "MESSAGES_SNAPSHOT", messages: saved.answers }), "answers");
  requireContents(saved, depth);
  if (saved.retry !== undefined) requireContents(saved.retry, depth);
  return saved;
}

/** Puts what a save holds beyond messages and state into a new thread. */
export function restore(session: Session, saved: SavedThread): void {
  const { store } = session;
  store.interrupts = saved.interrupts;
  store.setPending(saved.pendingToolCallIds);
  // What the history answers has run too, and a replay may yet take that answer away.
  const answered = saved.messages.filter(
    (message) => message.role === "tool" && store.calls.find(message.toolCallId)?.isAnswered,
  );
  for (const message of [...(answered as ToolMessage[]), ...saved.answers]) {
    session.executions.set(executionKey(session, message.toolCallId), message);
  }
  if (saved.disconnected) session.activity = "disconnected";
  if (saved.retry) session.checkpoint = contentsOf(saved.retry);
  session.touch();
}
