// What a durable handler needs of its storage. A store keeps text and knows nothing of the protocol. Keys are
// hexadecimal, and every other text is JSON or a part of it, so none has a NUL or a lone surrogate.
//
// Each thread is a log with a position. A write names the position that it follows, and fails if the log has
// moved. That one check is what makes a run start once and end once, on any number of instances.
import type { Diagnose } from "../diagnose.js";

/** A batch of events. A run's entries have consecutive positions. */
export interface Entry {
  readonly position: number;
  readonly text: string;
}

/** A thread's line in the list of its owner. */
export interface Listing {
  /** Digits, then a dot and the thread's key. The list is in falling order of this text. */
  readonly rank: string;
  readonly text: string;
}

export interface Listed extends Listing {
  /** What `setTitle` was last given. */
  readonly title: string | undefined;
}

export interface Change {
  /** The key of the thread's owner. */
  readonly owner: string;
  /** The position that the thread must be at: 0 for a thread that is not stored. */
  readonly after: number;
  /** Who is writing. The change fails while another writer holds the thread's lease. */
  readonly writer: string;
  /** The change is not made if a note of this name exists. */
  readonly unless?: string;
  /** Sets a note of this name with the change, for as long as a lease lasts. */
  readonly note?: string;
  readonly entry?: Entry;
  /** The whole thread, up to and including `entry`, which it needs. The store may then drop the entries that it covers. */
  readonly checkpoint?: string;
  /** With a checkpoint: nothing that was written before it may stay in the store. */
  readonly isErasing?: boolean;
  /** Takes the place of the thread's listing. `null` takes the thread off the list, and forgets its title. */
  readonly listing?: Listing | null;
  /** Milliseconds for which the writer holds the thread from now on. With 0 it lets go. */
  readonly lease?: number;
}

export interface Query {
  /** Asks for the entries after this position, and for no checkpoint. */
  readonly after?: number;
  /** Asks whether a note of this name exists. */
  readonly note?: string;
}

/** A thread at one instant. */
export interface Reading {
  readonly position: number;
  readonly isLeased: boolean;
  /** The store is just back from an outage, and may lack runs that their writers are about to restore. */
  readonly isRecovering: boolean;
  readonly checkpoint: string | undefined;
  /** Those after the checkpoint, or those that the store still has after the query's position. */
  readonly entries: readonly Entry[];
  readonly isNoted: boolean;
}

/**
 * Where durable runs are kept: `memoryStore()`, `postgresStore(pool)` or `redisStore(client)`. Its members serve
 * the handler, and are outside the compatibility promise.
 */
export interface Store {
  read(key: string, query: Query): Promise<Reading>;
  /** Makes the whole change or none of it. If it rejects, the change may or may not have been made. */
  write(key: string, change: Change, diagnose?: Diagnose): Promise<"written" | "conflict" | "noted">;
  /** At most `limit` of an owner's threads: the first, or those that rank below `before`. */
  list(owner: string, limit: number, before: string | undefined): Promise<Listed[]>;
  /** Gives a listed thread a title, whoever holds it. */
  setTitle(key: string, title: string): Promise<void>;
  /** Sets a note that lasts for so many milliseconds, whoever holds the thread. With 0 it is removed. */
  note(key: string, name: string, lifetime: number): Promise<void>;
  /** Listens for `note`, until the function that it returns is called. A call may be missed. */
  onNote(key: string, listener: () => void): () => void;
  /** Listens for entries, until the function that it resolves to is called. An entry may be missed. */
  onEntry(key: string, listener: (entry: Entry) => void): Promise<() => void>;
}

/** Reads an entry that was sent as its position, a space and its text. */
export function parseEntry(line: string): Entry {
  const space = line.indexOf(" ");
  return { position: Number(line.slice(0, space)), text: line.slice(space + 1) };
}

export function requireTtl(ttl: number | undefined): void {
  if (ttl !== undefined && (!Number.isSafeInteger(ttl) || ttl < 1))
    throw new RangeError("ttl must be a whole number of milliseconds from 1.");
}

/** What is left of a deleted thread refuses the tabs that still hold it, so it must outlast them. */
const DELETION_TIME = 30 * 24 * 60 * 60 * 1000;

/** For how long a store with this `ttl` keeps the thread after the change. */
export function lifetimeAfter({ isErasing, listing }: Change, ttl: number | undefined): number | undefined {
  const isDeletion = isErasing && listing === null;
  return isDeletion && ttl !== undefined ? Math.max(ttl, DELETION_TIME) : ttl;
}

/** The listeners of each thread on this instance. */
export class Listeners<Value> {
  readonly #byKey = new Map<string, Set<(value: Value) => void>>();

  get isEmpty(): boolean {
    return this.#byKey.size === 0;
  }

  has(key: string): boolean {
    return this.#byKey.has(key);
  }

  add(key: string, listener: (value: Value) => void): () => void {
    const listeners = this.#byKey.get(key) ?? new Set();
    this.#byKey.set(key, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#byKey.delete(key);
    };
  }

  tell(key: string, value: Value): void {
    for (const listener of this.#byKey.get(key) ?? []) listener(value);
  }
}
