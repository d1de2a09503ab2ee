// A store in the process's own memory.
import type { Diagnose } from "../diagnose.js";
import { requireAmounts } from "../options.js";
import {
  type Change,
  type Entry,
  type Listed,
  Listeners,
  type Listing,
  lifetimeAfter,
  type Query,
  type Reading,
  requireTtl,
  type Store,
} from "./store.js";
import { LEASE } from "./timing.js";

/** How long and how much `memoryStore` keeps. */
export interface MemoryStoreOptions {
  /** Milliseconds for which a thread is kept after its last run. By default it is kept until it is deleted. */
  ttl?: number;
  /** Characters kept in all. Beyond it, the owner who holds most loses the threads idle longest. Default 256 Mi. */
  maxSize?: number;
}

interface Owner {
  readonly key: string;
  /** In the order of their last write. */
  readonly threads: Set<Thread>;
  /** Those that are listed, in rising order of rank. */
  readonly listed: Thread[];
  size: number;
}

interface Thread {
  readonly key: string;
  readonly owner: Owner;
  checkpoint?: string;
  entries: Entry[];
  position: number;
  lease?: { writer: string; until: number };
  listing?: Listing;
  title?: string;
  size: number;
  expiresAt: number;
}

/** What a thread or a note counts for beside its text, so that empty ones cannot pile up. */
const ITEM_SIZE = 256;

/** Characters of notes that are kept. They have room of their own, so that no flood of stops pushes out a thread. */
const NOTES_SIZE = 16 * 2 ** 20;

/** Leases go by the clock of the timers that renew them, which stands still while a laptop sleeps. */
function holderOf(thread: Thread | undefined): string | undefined {
  return thread?.lease && thread.lease.until > performance.now() ? thread.lease.writer : undefined;
}

function isExpired(thread: Thread): boolean {
  return thread.expiresAt <= Date.now() && holderOf(thread) === undefined;
}

/** How many of the owner's listed threads rank below `rank`. */
function countBelow({ listed }: Owner, rank: string): number {
  let [low, high] = [0, listed.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (((listed[middle] as Thread).listing as Listing).rank < rank) low = middle + 1;
    else high = middle;
  }
  return low;
}

function relist(thread: Thread, listing: Listing | undefined): void {
  const { owner } = thread;
  if (thread.listing) owner.listed.splice(countBelow(owner, thread.listing.rank), 1);
  thread.listing = listing;
  if (listing) owner.listed.splice(countBelow(owner, listing.rank), 0, thread);
  else thread.title = undefined;
}

/** Keeps threads in this process. They outlive a connection, but not a restart, and no other instance sees them. */
export function memoryStore({ ttl, maxSize = 256 * 2 ** 20 }: MemoryStoreOptions = {}): Store {
  requireTtl(ttl);
  requireAmounts({ maxSize });
  const threads = new Map<string, Thread>();
  /** Those that are kept for `ttl`, in the order of their last write, which is the order in which they expire. */
  const expiring = new Set<Thread>();
  const owners = new Map<string, Owner>();
  /** When each expires, oldest first. */
  const notes = new Map<string, number>();
  const noteListeners = new Listeners<void>();
  const entryListeners = new Listeners<Entry>();
  let totalSize = 0;
  let notesSize = 0;

  const isNoted = (key: string, name: string | undefined): boolean =>
    (notes.get(`${key}:${name}`) ?? 0) > Date.now();

  function setNote(key: string, name: string, lifetime: number): void {
    const note = `${key}:${name}`;
    if (notes.delete(note)) notesSize -= ITEM_SIZE + note.length;
    if (lifetime === 0) return;
    notesSize += ITEM_SIZE + note.length;
    notes.set(note, Date.now() + lifetime);
    for (const [oldest, expiresAt] of notes) {
      if (notesSize <= NOTES_SIZE && expiresAt > Date.now()) break;
      notes.delete(oldest);
      notesSize -= ITEM_SIZE + oldest.length;
    }
  }

  function get(key: string): Thread | undefined {
    const thread = threads.get(key);
    if (thread && isExpired(thread)) remove(thread);
    return threads.get(key);
  }

  function create(key: string, ownerKey: string): Thread {
    const owner = owners.get(ownerKey) ?? { key: ownerKey, threads: new Set(), listed: [], size: 0 };
    owners.set(ownerKey, owner);
    return { key, owner, entries: [], position: 0, size: 0, expiresAt: Infinity };
  }

  function resize(thread: Thread, size: number): void {
    totalSize += size - thread.size;
    thread.owner.size += size - thread.size;
    thread.size = size;
  }

  function remove(thread: Thread): void {
    const { owner } = thread;
    resize(thread, 0);
    relist(thread, undefined);
    threads.delete(thread.key);
    expiring.delete(thread);
    owner.threads.delete(thread);
    if (owner.threads.size === 0) owners.delete(owner.key);
  }

  function touch(thread: Thread, lifetime: number | undefined): void {
    const leaseLeft = Math.max(0, (thread.lease?.until ?? 0) - performance.now());
    thread.expiresAt = Date.now() + leaseLeft + (lifetime ?? Infinity);
    threads.set(thread.key, thread);
    expiring.delete(thread);
    if (lifetime === ttl) expiring.add(thread);
    thread.owner.threads.delete(thread);
    thread.owner.threads.add(thread);
  }

  /** Done at each write and not by a timer, which would keep the store itself from being collected. */
  function makeRoom(diagnose: Diagnose | undefined): void {
    for (const thread of expiring) {
      if (!isExpired(thread)) break;
      remove(thread);
    }
    while (totalSize > maxSize) {
      const largest = [...owners.values()].reduce((most, owner) => (owner.size > most.size ? owner : most));
      const idlest = [...largest.threads].find((thread) => holderOf(thread) === undefined);
      // What is live stays, and nobody else is made to pay for it.
      if (!idlest) return;
      remove(idlest);
      const message = `memoryStore is over its maxSize (${maxSize}), and has forgotten a thread of the owner who holds most.`;
      diagnose?.({ level: "warning", code: "store-full", message });
    }
  }

  return {
    async read(key: string, { after, note }: Query): Promise<Reading> {
      const thread = get(key);
      return {
        position: thread?.position ?? 0,
        isLeased: holderOf(thread) !== undefined,
        isRecovering: false,
        checkpoint: after === undefined ? thread?.checkpoint : undefined,
        entries: thread?.entries.filter(({ position }) => position > (after ?? 0)) ?? [],
        isNoted: isNoted(key, note),
      };
    },

    async write(key: string, change: Change, diagnose?: Diagnose): ReturnType<Store["write"]> {
      const { after, writer, entry, checkpoint, listing, lease } = change;
      const held = get(key);
      if ((held?.position ?? 0) !== after || (holderOf(held) ?? writer) !== writer) return "conflict";
      if (isNoted(key, change.unless)) return "noted";

      const thread = held ?? create(key, change.owner);
      if (lease !== undefined) thread.lease = { writer, until: performance.now() + lease };
      if (listing !== undefined) relist(thread, listing ?? undefined);
      if (entry) {
        thread.position = entry.position;
        thread.entries.push(entry);
        resize(thread, thread.size + entry.text.length);
      }
      if (checkpoint !== undefined) {
        Object.assign(thread, { checkpoint, entries: [] });
        resize(thread, ITEM_SIZE + checkpoint.length + (thread.listing?.text.length ?? 0));
      }
      if (change.note !== undefined) setNote(key, change.note, LEASE);
      touch(thread, lifetimeAfter(change, ttl));
      makeRoom(diagnose);
      if (entry) entryListeners.tell(key, entry);
      return "written";
    },

    async list(ownerKey: string, limit: number, before: string | undefined): Promise<Listed[]> {
      const owner = owners.get(ownerKey);
      const page: Listed[] = [];
      if (!owner) return page;
      const count = before === undefined ? owner.listed.length : countBelow(owner, before);
      for (let index = count - 1; index >= 0 && page.length < limit; index--) {
        const thread = owner.listed[index] as Thread;
        if (!isExpired(thread)) page.push({ ...(thread.listing as Listing), title: thread.title });
      }
      return page;
    },

    async setTitle(key: string, title: string): Promise<void> {
      const thread = get(key);
      if (thread?.listing) thread.title = title;
    },

    async note(key: string, name: string, lifetime: number): Promise<void> {
      setNote(key, name, lifetime);
      noteListeners.tell(key);
    },

    onNote: (key, listener) => noteListeners.add(key, listener),
    onEntry: async (key, listener) => entryListeners.add(key, listener),
  };
}
