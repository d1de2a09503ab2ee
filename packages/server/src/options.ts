// The handler's options, and the settings that they resolve to.

import { MAX_DEPTH, MAX_ENTRIES, MAX_FRAME_SIZE, MAX_STATE_SIZE, quote } from "@runwire/core";
import type { RunAgentInput } from "@runwire/protocol";
import { downgradeFor } from "@runwire/shims";
import type { Diagnostic } from "./agent.js";
import { Background } from "./background.js";
import type { Store } from "./durable/store.js";
import type { FinishedRun } from "./ending.js";

/** The first four defaults are a client's too, so raise those on both sides. `Infinity` turns one off. */
export interface Limits {
  /** Bytes in one frame. Default 10 Mi. */
  frameSize: number;
  /** Levels of nesting in an event or an input. Default 512. */
  depth: number;
  /** Keys and elements in one event or input, open data aside. Default 1,000,000. */
  entries: number;
  /** What the patches of a run may add to the state or an activity: characters, and 32 a value. Default 64 Mi. */
  stateSize: number;
  /** Milliseconds for which a run that was stopped still waits for the result of an approved call. Default a minute. */
  approvedCallTime: number;
  /** Milliseconds after which a client that reads nothing of what waits for it is dropped. Default two minutes. */
  stallTime: number;
  /** With a store: characters of a thread as JSON. Default 64 Mi. */
  threadSize: number;
  /** Milliseconds after which a durable run is aborted, and an `onFinish` is no longer waited for. Default an hour. */
  runTime: number;
}

/** The second argument of `createHandler`. */
export interface HandlerOptions {
  /** The largest request body, in bytes. 10 MiB by default. */
  maxBodySize?: number;
  /** Milliseconds of silence before a heartbeat. 5,000 by default; `Infinity` sends none. */
  heartbeat?: number;
  /** What the writer and the reader of requests refuse. */
  limits?: Partial<Limits>;
  /** The version of an old client, such as "0.0.45", which is then sent what it can read. */
  peerVersion?: string | ((request: Request, input: RunAgentInput) => string | null | undefined);
  /** Makes runs durable: they outlive their connection, and `…/connect` and `…/stop` are served. */
  store?: Store;
  /**
   * Whose thread this is, such as the signed-in user's id. A request for which it gives nothing gets a 401.
   * Required with a `store`. It must not read the request's body.
   */
  owner?(request: Request): string | null | undefined | Promise<string | null | undefined>;
  /**
   * Called once when a run has ended, with the whole thread. No client waits for it, and a throw is a diagnostic.
   * A thread's calls come in the order of its runs, each when the one before has settled.
   */
  onFinish?(run: FinishedRun): unknown;
  /** Given all work that may outlive a response, for a host that would freeze it: Next.js's `after`, for one. */
  waitUntil?(work: Promise<unknown>): unknown;
  /** Told of stripped input and of failed runs. Without it, each run's first of a code goes to `console.warn`. */
  onDiagnostic?(diagnostic: Diagnostic, request: Request): void;
}

/** The options with their defaults filled in. */
export interface Settings extends HandlerOptions {
  maxBodySize: number;
  heartbeat: number;
  limits: Limits;
  /** Where `waitUntil` is called. */
  background: Background;
}

export function resolveOptions(options: HandlerOptions): Settings {
  // Bun closes a connection after 10 seconds of silence.
  const { maxBodySize = 10 * 2 ** 20, heartbeat = 5_000 } = options;
  requireAmounts({ maxBodySize, heartbeat });
  const { store, owner, peerVersion, waitUntil } = options;
  if (waitUntil !== undefined && typeof waitUntil !== "function") {
    throw new TypeError("waitUntil must be a function that takes a promise.");
  }
  if (store !== undefined && typeof store?.onEntry !== "function") {
    throw new TypeError("store must be memoryStore(), postgresStore(pool) or redisStore(client).");
  }
  if (store && typeof owner !== "function") {
    throw new TypeError(
      'A store needs owner, a function from a request to its user\'s id. With one user, pass () => "me".',
    );
  }
  if (peerVersion !== undefined && typeof peerVersion !== "function" && !downgradeFor(peerVersion)) {
    throw new TypeError(
      `peerVersion is ${quote(peerVersion)}, and must be a version such as "0.0.45", or a function.`,
    );
  }
  return {
    ...options,
    maxBodySize,
    heartbeat,
    limits: resolveLimits(options.limits),
    background: new Background(waitUntil),
  };
}

/** The bound is a timer's: one with a longer delay fires at once. */
export function requireAmounts(amounts: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(amounts)) {
    const isValid = typeof value === "number" && value >= 1 && (value < 2 ** 31 || value === Infinity);
    if (!isValid) throw new RangeError(`${name} must be a number from 1 to 2^31 - 1, or Infinity.`);
  }
}

function resolveLimits(given: Partial<Limits> = {}): Limits {
  const limits: Limits = {
    frameSize: MAX_FRAME_SIZE,
    depth: MAX_DEPTH,
    entries: MAX_ENTRIES,
    stateSize: MAX_STATE_SIZE,
    approvedCallTime: 60 * 1000,
    stallTime: 2 * 60 * 1000,
    threadSize: 64 * 2 ** 20,
    runTime: 60 * 60 * 1000,
  };
  for (const [name, limit] of Object.entries(given)) {
    if (limit === undefined) continue;
    if (!Object.hasOwn(limits, name)) {
      throw new RangeError(`limits.${name} is unknown. The limits are ${Object.keys(limits).join(", ")}.`);
    }
    requireAmounts({ [`limits.${name}`]: limit });
    limits[name as keyof Limits] = limit;
  }
  return limits;
}
