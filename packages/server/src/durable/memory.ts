// A store in the process's own memory.
import { requireAmounts } from "../options.js";
import {
  type Change,
  DEFAULT_TTL,
  type Entry,
  Listeners,
  type Query,
  type Reading,
  requireTtl,
  type Store,
} from "./store.js";

export interface MemoryStoreOptions {
  /** Milliseconds for which a thread is kept after its last run. A day by default. */
  ttl?: number;
  /** Characters kept in all. Beyond it, the threads that have been idle longest are forgotten. Default 256 Mi. */
  maxSize?: number;
}

/** A thread, or a note: then `text` is all that it has. */
interface Item {
  text: string | undefined;
  entries: Entry[];
  position: number;
  lease: { writer: string; until: number } | undefined;
  size: number;
  expiresAt: number;
}

/** What an item counts for beside its text, so that empty ones cannot pile up. */
const ITEM_SIZE = 256;

/** Keeps durable runs in this process. They outlive a connection, but not a restart, and no other instance sees them. */
export function memoryStore({ ttl = DEFAULT_TTL, maxSize = 256 * 2 ** 20 }: MemoryStoreOptions = {}): Store {
  requireTtl(ttl);
  requireAmounts({ maxSize });
  /** In the order of their last write, which is the order in which they are forgotten. */
  const items = new Map<string, Item>();
  const noteListeners = new Listeners<void>();
  const entryListeners = new Listeners<Entry>();
  let totalSize = 0;

  // Leases go by the clock of the timers that renew them, which stands still while a laptop sleeps.
  const holderOf = (item: Item | undefined): string | undefined =>
    item?.lease && item.lease.until > performance.now() ? item.lease.writer : undefined;
  const isExpired = (item: Item): boolean => item.expiresAt <= Date.now() && holderOf(item) === undefined;

  function get(name: string): Item | undefined {
    const item = items.get(name);
    return item && !isExpired(item) ? item : undefined;
  }

  function remove(name: string): void {
    totalSize -= items.get(name)?.size ?? 0;
    items.delete(name);
  }

  function put(name: string, item: Omit<Item, "expiresAt">): void {
    remove(name);
    const leaseLeft = Math.max(0, (item.lease?.until ?? 0) - performance.now());
    items.set(name, { ...item, expiresAt: Date.now() + leaseLeft + ttl });
    totalSize += item.size;
  }

  function putNote(key: string, name: string, text: string): void {
    const size = ITEM_SIZE + name.length + text.length;
    put(`${key}:${name}`, { text, entries: [], position: 0, lease: undefined, size });
  }

  /** Done at each write and not by a timer, which would keep the store itself from being collected. */
  function forgetOldest(): void {
    for (const [name, item] of items) {
      if (holderOf(item) !== undefined && totalSize > maxSize) continue;
      if (totalSize <= maxSize && !isExpired(item)) return;
      remove(name);
    }
  }

  return {
    async read(key: string, { after, notes = [] }: Query): Promise<Reading> {
      const thread = get(key);
      return {
        position: thread?.position ?? 0,
        isLeased: holderOf(thread) !== undefined,
        isRecovering: false,
        checkpoint: after === undefined ? thread?.text : undefined,
        entries: thread?.entries.filter(({ position }) => position > (after ?? 0)) ?? [],
        notes: notes.map((name) => get(`${key}:${name}`)?.text),
      };
    },

    async write(key: string, change: Change): ReturnType<Store["write"]> {
      const { after, writer, unless, entry, checkpoint, notes = [] } = change;
      const held = get(key);
      if ((held?.position ?? 0) !== after || (holderOf(held) ?? writer) !== writer) return "conflict";
      if (unless !== undefined && get(`${key}:${unless}`)) return "noted";

      const thread = { text: undefined, entries: [], position: 0, lease: undefined, size: 0, ...held };
      if (change.lease !== undefined) thread.lease = { writer, until: performance.now() + change.lease };
      if (entry) {
        thread.position = entry.position;
        thread.entries.push(entry);
        thread.size += entry.text.length;
      }
      if (checkpoint !== undefined) {
        Object.assign(thread, { text: checkpoint, entries: [], size: ITEM_SIZE + checkpoint.length });
      }
      put(key, thread);
      for (const [name, text] of notes) putNote(key, name, text);
      forgetOldest();
      if (entry) entryListeners.tell(key, entry);
      return "written";
    },

    async note(key: string, name: string): Promise<void> {
      putNote(key, name, "");
      forgetOldest();
      noteListeners.tell(key);
    },

    onNote: (key, listener) => noteListeners.add(key, listener),
    onEntry: async (key, listener) => entryListeners.add(key, listener),
  };
}
