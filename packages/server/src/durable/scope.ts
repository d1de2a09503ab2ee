// One owner's thread as one request sees it: its key, and how it is read.
import type { RunAgentInput, RunErrorEvent } from "@runwire/protocol";
import { type ExpandedEvent, randomId } from "@runwire/protocol/stream";
import type { Diagnose } from "../diagnose.js";
import { type Terminal, tellFinished } from "../ending.js";
import type { Settings } from "../options.js";
import { Refusal } from "../refusal.js";
import type { Entry, Reading, Store } from "./store.js";
import { type Ending, noteName, StoredThread } from "./thread.js";
import { Alarm, LEASE, RETRY } from "./timing.js";

export interface Scope {
  readonly store: Store;
  readonly settings: Settings;
  readonly owner: string | undefined;
  readonly threadId: string;
  readonly diagnose: Diagnose;
  readonly key: string;
}

export interface Loaded {
  /** Undefined if nothing is stored. */
  readonly thread: StoredThread | undefined;
  readonly position: number;
  /** How the run that was asked about has ended, if it has. */
  readonly end: Terminal | undefined;
  /** Those of the notes that were asked about which exist. */
  readonly notes: ReadonlySet<string>;
}

const MAX_RUN_ID = 10_000;
const MAX_ANSWERS = 10_000;

const FAILURES = {
  "instance-lost": "The server that ran the agent has gone away.",
  "store-unavailable": "The store of runs cannot be reached.",
  "store-lost": "The store has lost this run.",
  timeout: "The run exceeded limits.runTime.",
  limit: "The thread has outgrown limits.threadSize.",
};

export type Failure = keyof typeof FAILURES;

/** The handler's own end to a run. */
export function failure(code: Failure): RunErrorEvent {
  return { type: "RUN_ERROR", code, message: FAILURES[code] };
}

export function warn({ diagnose }: Scope, code: Failure, cause?: unknown): void {
  diagnose({ level: "warning", code, message: FAILURES[code], cause });
}

/** Runs a route. If the store fails under it, the request gets a 503. */
export async function withScope(
  asker: Omit<Scope, "key">,
  route: (scope: Scope) => Promise<Response>,
): Promise<Response> {
  const scope = { ...asker, key: await keyOf(asker.owner, asker.threadId) };
  try {
    return await route(scope);
  } catch (cause) {
    if (cause instanceof Refusal) throw cause;
    warn(scope, "store-unavailable", cause);
    throw new Refusal(503, "store-unavailable", `${FAILURES["store-unavailable"]} Try again.`);
  }
}

/** Every write of a run names it, and every answer is looked up, over a connection that all users share. */
export function requireBounded({ runId = "", resume = [] }: Partial<RunAgentInput>): void {
  if (runId.length > MAX_RUN_ID) {
    throw new Refusal(400, "limit", `runId is longer than ${MAX_RUN_ID} characters.`, "/runId");
  }
  if (resume.length > MAX_ANSWERS) {
    throw new Refusal(400, "limit", `resume has more than ${MAX_ANSWERS} entries.`, "/resume");
  }
}

/** JSON gives no two pairs of ids one text. The hash bounds the key, and keeps an owner that is a token out of the store. */
async function keyOf(owner: string | undefined, threadId: string): Promise<string> {
  const hash = await crypto.subtle.digest(
    "SHA-256",
    new TextEncoder().encode(JSON.stringify([owner, threadId])),
  );
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The thread as it stands. A run whose writer has died is ended first, by whichever request comes upon it. */
export async function load(scope: Scope, runId: string, names: readonly string[] = []): Promise<Loaded> {
  let lapsedAt = -Infinity;
  for (;;) {
    const reading = await scope.store.read(scope.key, { notes: [noteName("ended", runId), ...names] });
    if (reading.isRecovering && !reading.isLeased) {
      // To take a live run for unknown or dead would start it twice, or end it for nothing.
      await new Alarm().wait(RETRY);
      continue;
    }
    const thread = threadOf(reading);
    if (thread?.isRunning() && !reading.isLeased) {
      // The writer may share this process, and have been held up with it, as by a synchronous tool. It gets a
      // moment to renew. A lease that is still gone less than a lease later has not been renewed meanwhile.
      if (performance.now() - lapsedAt < LEASE) await endOrphan(scope, thread, reading.position);
      else {
        lapsedAt = performance.now();
        await new Alarm().wait(RETRY);
      }
      continue;
    }
    const [ended, ...notes] = reading.notes;
    const end = thread?.head.runId === runId ? thread.head.end : endingOf(ended)?.end;
    const existing = names.filter((_, index) => notes[index] !== undefined);
    return { thread, position: reading.position, end, notes: new Set(existing) };
  }
}

export function threadOf({ checkpoint, entries }: Reading): StoredThread | undefined {
  if (checkpoint === undefined || checkpoint === StoredThread.NONE) return undefined;
  const thread = new StoredThread(checkpoint);
  for (const entry of entries) for (const event of eventsOf(entry)) thread.apply(event);
  return thread;
}

export function eventsOf(entry: Entry): ExpandedEvent[] {
  return JSON.parse(entry.text);
}

export function endingOf(note: string | undefined): Ending | undefined {
  return note === undefined ? undefined : JSON.parse(note);
}

/** Only the instance whose write ends a run calls `onFinish`, so it is called once. */
export function announceEnd(
  { settings, threadId, owner, diagnose }: Scope,
  { head, transcript }: StoredThread,
): void {
  const { runId, end } = head;
  if (end) tellFinished(settings.onFinish, { threadId, runId, owner }, end, transcript.fold, diagnose);
}

/** Does nothing if the writer has come back, or another request was first. */
async function endOrphan(scope: Scope, thread: StoredThread, after: number): Promise<void> {
  const end = failure("instance-lost");
  const writer = randomId();
  thread.apply(end);
  const entry = { position: after + 1, text: JSON.stringify([end]) };
  const result = await scope.store.write(scope.key, { after, writer, entry, ...thread.closing(writer) });
  if (result !== "written") return;
  warn(scope, "instance-lost");
  announceEnd(scope, thread);
}
