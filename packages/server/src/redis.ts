// A store on Redis. A thread's log is a stream, and Pub/Sub tells other instances that it has grown.
import { LIST, NOTE, READ, SET_TITLE, WRITE } from "./durable/redis-scripts.js";
import {
  type Change,
  type Entry,
  type Listed,
  Listeners,
  parseEntry,
  type Query,
  type Reading,
  requireTtl,
  type Store,
} from "./durable/store.js";
import { LEASE, RECOVERY, withTimeout } from "./durable/timing.js";

/** What is used of a client that `createClient` of the `redis` package has made. */
export interface RedisClient {
  readonly isOpen: boolean;
  readonly isReady: boolean;
  sendCommand(command: string[], options?: { typeMapping?: object }): Promise<unknown>;
  duplicate(): RedisClient;
  connect(): Promise<unknown>;
  destroy(): void;
  unref(): void;
  subscribe(channel: string, listener: (message: string) => void): Promise<unknown>;
  unsubscribe(channel: string, listener: (message: string) => void): Promise<unknown>;
  on(event: "error" | "end" | "ready", listener: () => void): unknown;
}

export interface RedisStoreOptions {
  /** Milliseconds for which a thread is kept after its last run. By default it is kept until it is deleted. */
  ttl?: number;
  /** The start of every key and channel, `runwire:` by default. Give each agent on one Redis its own. */
  prefix?: string;
}

/** A Redis that has not answered in this many milliseconds counts as down. */
const TIMEOUT = 3000;

type ReadReply = [
  position: string,
  leases: number,
  checkpoint: string,
  entries: [id: string, text: string][],
  notes: number,
];

/**
 * Keeps durable runs in Redis 6.2 or later, so that any instance serves any request. It opens one more
 * connection, for Pub/Sub, and closes that when `client` is closed.
 */
export function redisStore(client: RedisClient, options: RedisStoreOptions = {}): Store {
  const { ttl, prefix = "runwire:" } = options;
  if (typeof client?.sendCommand !== "function" || typeof client.duplicate !== "function") {
    throw new TypeError("redisStore needs a client of the redis package: await createClient().connect().");
  }
  requireTtl(ttl);
  const run = createScriptRunner(client);
  const notesChannel = `${prefix}notes`;
  const noteListeners = new Listeners<void>();
  let subscriber: RedisClient | undefined;
  let recoveredAt = 0;
  let wasConnected = client.isReady;

  client.on("ready", () => {
    if (wasConnected) recoveredAt = performance.now() + RECOVERY;
    wasConnected = true;
  });
  // An error event that nobody hears ends the process. The operations that fail report an outage instead.
  client.on("error", ignore);
  client.on("end", () => {
    if (subscriber?.isOpen) subscriber.destroy();
  });

  /** A message that this connection misses is only late: writers and followers also ask every few seconds. */
  function listening(): RedisClient {
    if (subscriber?.isOpen) return subscriber;
    subscriber = client.duplicate();
    subscriber.on("error", ignore);
    subscriber.unref();
    subscriber.connect().catch(ignore);
    subscriber.subscribe(notesChannel, (key) => noteListeners.tell(key)).catch(ignore);
    return subscriber;
  }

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
        isRecovering: performance.now() < recoveredAt,
        checkpoint: checkpoint || undefined,
        entries: entries.map(([id, text]) => ({ position: Number.parseInt(id, 10), text })),
        isNoted: notes > 0,
      };
    },

    write(key: string, change: Change): ReturnType<Store["write"]> {
      const { owner, after, writer, unless, entry, checkpoint, isErasing, listing, lease } = change;
      const values = [after, writer, entry?.position, entry?.text, checkpoint, lease, ttl, channelOf(key)];
      const rare = [isErasing ? "erase" : "", listing === null ? "unlist" : listing?.rank, listing?.text];
      const keys = [...keysOf(key, unless), listOf(owner)];
      if (change.note !== undefined) keys.push(`${channelOf(key)}:note:${change.note}`);
      return run(WRITE, keys, [...values, ...rare, LEASE]) as ReturnType<Store["write"]>;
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
      if (client.isOpen) listening();
      return noteListeners.add(key, listener);
    },

    async onEntry(key: string, listener: (entry: Entry) => void): Promise<() => void> {
      if (!client.isReady) return ignore;
      const connection = listening();
      const hear = (message: string): void => listener(parseEntry(message));
      const subscribed = connection.subscribe(channelOf(key), hear);
      await withTimeout("Redis", TIMEOUT, subscribed).catch(ignore);
      return () => void subscribed.then(() => connection.unsubscribe(channelOf(key), hear)).catch(ignore);
    },
  };
}

type ScriptRunner = (
  script: string,
  keys: string[],
  values: (string | number | undefined)[],
) => Promise<unknown>;

/** Runs a script by its hash, and loads it whenever Redis does not know that, as after a restart. */
function createScriptRunner(client: RedisClient): ScriptRunner {
  const hashes = new Map<string, string>();
  // The application may have told its client to give buffers in place of text.
  const send = (command: string[]): Promise<unknown> => client.sendCommand(command, { typeMapping: {} });

  return async (script, keys, values) => {
    // The client would queue the command until Redis is back, long after its request was refused.
    if (!client.isReady) throw new Error("The Redis client is not connected.");
    const operands = [String(keys.length), ...keys, ...values.map((value) => String(value ?? ""))];
    const hash = hashes.get(script);
    try {
      if (hash) return await withTimeout("Redis", TIMEOUT, send(["EVALSHA", hash, ...operands]));
    } catch (error) {
      if (!(error as Error).message?.startsWith("NOSCRIPT")) throw error;
    }
    const [loaded, reply] = await withTimeout(
      "Redis",
      TIMEOUT,
      Promise.all([send(["SCRIPT", "LOAD", script]), send(["EVAL", script, ...operands])]),
    );
    hashes.set(script, String(loaded));
    return reply;
  };
}

function ignore(): void {}
