// One owner's thread as one request sees it: its key, how it is written, and how that fails.
import type { RunAgentInput, RunErrorEvent } from "@runwire/protocol";
import type { Diagnose } from "../diagnose.js";
import { SHUTDOWN } from "../ending.js";
import type { Settings } from "../options.js";
import { Refusal } from "../refusal.js";
import { digest } from "./digest.js";
import type { Change, Store } from "./store.js";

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

const MAX_ID = 10_000;
const MAX_ANSWERS = 10_000;

const FAILURES = {
  "instance-lost": "The server that ran the agent has gone away.",
  "store-unavailable": "The store of runs cannot be reached.",
  "store-lost": "The store has lost this run.",
  shutdown: SHUTDOWN.message,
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

/** Every write of a run has its id, and every page of a list its threads' ids, over a connection that all users share. */
export function requireBounded({ threadId = "", runId = "", resume = [] }: Partial<RunAgentInput>): void {
  for (const [name, { length }] of Object.entries({ threadId, runId })) {
    if (length > MAX_ID)
      throw new Refusal(400, "limit", `${name} is longer than ${MAX_ID} characters.`, `/${name}`);
  }
  if (resume.length > MAX_ANSWERS) {
    throw new Refusal(400, "limit", `resume has more than ${MAX_ANSWERS} entries.`, "/resume");
  }
}

/** The note that stops a run. JSON keeps apart ids that UTF-8 would not: it escapes a lone surrogate. */
export function stopNote(runId: string): string {
  return `stopped:${JSON.stringify(runId)}`;
}

export function write(scope: Scope, change: Omit<Change, "owner">): ReturnType<Store["write"]> {
  return scope.store.write(scope.key, { ...change, owner: scope.ownerKey }, scope.diagnose);
}
