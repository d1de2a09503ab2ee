// A store on Redis. A thread's log is a stream, and Pub/Sub tells other instances that it has grown.
import type { Diagnose } from "./diagnose.js";
import {
  type Change,
  type Listed,
  Listeners,
  lifetimeAfter,
  parseEntry,
  type Query,
  type Reading,
  requireTtl,
  type Store,
} from "./durable/store.js";
import { LEASE } from "./durable/timing.js";
import { type RedisClient, type RedisSentinel, requireUsable } from "./redis/client.js";
import { Connections } from "./redis/connections.js";
import { LIST, NOTE, READ, SET_TITLE, WRITE } from "./redis/scripts.js";

export type { RedisClient, RedisSentinel };

/** Where and for how long `redisStore` keeps threads. */
export interface RedisStoreOptions {
  /** Milliseconds for which a thread is kept after its last run. By default it is kept until it is deleted. */
  ttl?: number;
  /** The start of every key and channel, `runwire:` by default. Give each agent on one Redis its own. */
  prefix?: string;
}

const UNANNOUNCED =
  "Redis refuses to publish, so other instances hear of a run's events and stops seconds late. Allow the store's channels in the user's ACL";

type ReadReply = [
  position: string,
  leases: number,
  checkpoint: string,
  entries: [id: string, text: string][],
  notes: number,
];

/**
 * Keeps threads in Redis 6.2 or later, so that any instance serves any request. It opens one more connection,
 * for Pub/Sub, and closes that when `client` is closed.
 */
export function redisStore(client: RedisClient | RedisSentinel, options: RedisStoreOptions = {}): Store {
  const { ttl, prefix = "runwire:" } = options;
  requireUsable(client, prefix);
  requireTtl(ttl);
  const notesChannel = `${prefix}notes`;
  const noteListeners = new Listeners<void>();
  const redis = new Connections(client, notesChannel, (key) => noteListeners.tell(key));
  const run: Connections["run"] = (...call) => redis.run(...call);
  let hasWarned = false;

  const channelOf = (key: string): string => `${prefix}{${key}}`;
  const keysOf = (key: string, note = ""): string[] =>
    ["thread", "log", "lease", `note:${note}`].map((name) => `${channelOf(key)}:${name}`);
  const listOf = (owner: string): string => `${prefix}list:${owner}`;

  return {
    async read(key: string, { after, note }: Query): Promise<Reading> {
      const reply = await run(READ, keysOf(key, note), [after]);
      const [position, leases, checkpoint, entries, notes] = reply as ReadReply;
      return {
        position: Number(position),
        isLeased: leases > 0,
        isRecovering: redis.isRecovering,
        checkpoint: checkpoint || undefined,
        entries: entries.map(([id, text]) => ({ position: Number.parseInt(id, 10), text })),
        isNoted: notes > 0,
      };
    },

    async write(key: string, change: Change, diagnose?: Diagnose): ReturnType<Store["write"]> {
      const { owner, after, writer, unless, entry, checkpoint, isErasing, listing, lease } = change;
      const lifetime = lifetimeAfter(change, ttl);
      const values = [
        after,
        writer,
        entry?.position,
        entry?.text,
        checkpoint,
        lease,
        lifetime,
        channelOf(key),
      ];
      const rare = [isErasing ? "erase" : "", listing === null ? "unlist" : listing?.rank, listing?.text];
      const keys = [...keysOf(key, unless), listOf(owner)];
      if (change.note !== undefined) keys.push(`${channelOf(key)}:note:${change.note}`);
      const verdict = await run(WRITE, keys, [...values, ...rare, LEASE]);
      if (verdict !== "unannounced") return verdict as ReturnType<Store["write"]>;
      if (!hasWarned)
        diagnose?.({ level: "warning", code: "store-channels", message: `${UNANNOUNCED}: &${prefix}*` });
      hasWarned = true;
      return "written";
    },

    async list(owner: string, limit: number, before: string | undefined): Promise<Listed[]> {
      const rows = (await run(LIST, [listOf(owner)], [limit, before, prefix])) as string[][];
      return rows.map(([rank = "", text = "", title]) => ({ rank, text, title: title || undefined }));
    },

    async setTitle(key: string, title: string): Promise<void> {
      await run(SET_TITLE, keysOf(key), [title]);
    },

    async note(key: string, name: string, lifetime: number): Promise<void> {
      await run(NOTE, keysOf(key, name), [lifetime, notesChannel, key]);
    },

    onNote(key: string, listener: () => void): () => void {
      redis.listen();
      return noteListeners.add(key, listener);
    },

    onEntry: (key, listener) => redis.subscribe(channelOf(key), (message) => listener(parseEntry(message))),
  };
}
