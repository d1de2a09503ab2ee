// One owner's thread as one request sees it: its key, and how it is read and written.
import type { RunAgentInput, RunErrorEvent } from "@runwire/protocol";
import { randomId } from "@runwire/protocol/stream";
import type { Diagnose } from "../diagnose.js";
import { isCutShort, tellFinished } from "../ending.js";
import type { Settings } from "../options.js";
import { Refusal } from "../refusal.js";
import { digest } from "./digest.js";
import { listingOf } from "./listing.js";
import type { Change, Reading, Store } from "./store.js";
import { type LogItem, StoredThread } from "./thread.js";
import { Alarm, LEASE, RETRY } from "./timing.js";

export interface Asker {
  readonly store: Store;
  readonly settings: Settings;
  readonly owner: string | undefined;
  readonly threadId: string;
  readonly diagnose: Diagnose;
}

export interface Scope extends Asker {
  readonly key: string;
  readonly ownerKey: string;
}

export interface Loaded {
  readonly thread: StoredThread;
  readonly reading: Reading;
}

const MAX_RUN_ID = 10_000;
const MAX_ANSWERS = 10_000;

/** The checkpoint that a withdrawn claim leaves of a thread that has had no run. */
export const NO_THREAD = "none";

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

export function warn({ diagnose }: Pick<Scope, "diagnose">, code: Failure, cause?: unknown): void {
  diagnose({ level: "warning", code, message: FAILURES[code], cause });
}

/** The hashes bound the keys, and keep an owner that is a token out of the store. */
export async function scopeOf(asker: Asker): Promise<Scope> {
  const { owner, threadId } = asker;
  const [key, ownerKey] = await Promise.all([digest([owner, threadId]), digest([owner])]);
  return { ...asker, key, ownerKey };
}

/** Runs a route. If the store fails under it, the request gets a 503. */
export async function orUnavailable(diagnose: Diagnose, route: () => Promise<Response>): Promise<Response> {
  try {
    return await route();
  } catch (cause) {
    if (cause instanceof Refusal) throw cause;
    warn({ diagnose }, "store-unavailable", cause);
    throw new Refusal(503, "store-unavailable", `${FAILURES["store-unavailable"]} Try again.`);
  }
}

/** Every write of a run names it, over a connection that all users share. */
export function requireBounded({ runId = "", resume = [] }: Partial<RunAgentInput>): void {
  if (runId.length > MAX_RUN_ID) {
    throw new Refusal(400, "limit", `runId is longer than ${MAX_RUN_ID} characters.`, "/runId");
  }
  if (resume.length > MAX_ANSWERS) {
    throw new Refusal(400, "limit", `resume has more than ${MAX_ANSWERS} entries.`, "/resume");
  }
}

/** The note that stops a run. JSON keeps apart ids that UTF-8 would not: it escapes a lone surrogate. */
export function stopNote(runId: string): string {
  return `stopped:${JSON.stringify(runId)}`;
}

/**
 * The thread as it stands. Whichever request comes upon it first ends a run whose writer has died, and brings a
 * thread of an earlier format into this one.
 */
export async function load(scope: Scope, note?: string): Promise<Loaded> {
  let lapsedAt = -Infinity;
  for (;;) {
    const reading = await scope.store.read(scope.key, { note });
    const loaded = { thread: threadOf(reading), reading };
    const { thread } = loaded;
    if (reading.isLeased) return loaded;
    // To take a live run for unknown or dead would start it twice, or end it for nothing.
    if (reading.isRecovering) await new Alarm().wait(RETRY);
    else if (!thread.isRunning()) {
      if (!thread.exists || thread.size.checkpoint > 0) return loaded;
      const end = thread.latest?.end;
      await commit(scope, loaded, end && isCutShort(end) ? thread.missingResults() : []);
    } else if (performance.now() - lapsedAt < LEASE) await endOrphan(scope, loaded);
    else {
      // The writer may share this process, and have been held up with it, as by a synchronous tool. It gets a
      // moment to renew. A lease that is still gone less than a lease later has not been renewed meanwhile.
      lapsedAt = performance.now();
      await new Alarm().wait(RETRY);
    }
  }
}

export function threadOf({ checkpoint, entries }: Reading): StoredThread {
  if (checkpoint === undefined || checkpoint === NO_THREAD) return new StoredThread();
  const thread = new StoredThread(checkpoint);
  for (const { text } of entries) {
    thread.noteStored(text, undefined);
    for (const item of JSON.parse(text)) thread.apply(item);
  }
  return thread;
}

export function write(scope: Scope, change: Omit<Change, "owner">): ReturnType<Store["write"]> {
  return scope.store.write(scope.key, { ...change, owner: scope.ownerKey }, scope.diagnose);
}

/** Only the instance whose write ends a run calls `onFinish`, so it is called once. */
export function announceEnd({ settings, threadId, owner, diagnose }: Scope, thread: StoredThread): void {
  const { runId, end } = thread.latest ?? {};
  if (runId === undefined || !end) return;
  tellFinished(settings.onFinish, { threadId, runId, owner }, end, thread.transcript.fold, diagnose);
}

/** Adds to a thread that no writer holds, and writes all of it. False if another request was first. */
async function commit(
  scope: Scope,
  { thread, reading }: Loaded,
  items: readonly LogItem[],
): Promise<boolean> {
  const entry = { position: reading.position + 1, text: JSON.stringify(items) };
  for (const item of items) thread.apply(item);
  const whole = { checkpoint: thread.checkpoint(), listing: listingOf(scope, thread), lease: 0 };
  return (await write(scope, { after: reading.position, writer: randomId(), entry, ...whole })) === "written";
}

/** Does nothing if the writer has come back, or another request was first. */
async function endOrphan(scope: Scope, loaded: Loaded): Promise<void> {
  if (!(await commit(scope, loaded, [...loaded.thread.missingResults(), failure("instance-lost")]))) return;
  warn(scope, "instance-lost");
  announceEnd(scope, loaded.thread);
}
