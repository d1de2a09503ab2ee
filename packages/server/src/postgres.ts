// A store on PostgreSQL. A thread is a row, its log is in a second table, and NOTIFY tells other instances of it.
import { quote, randomId } from "@runwire/core";
import {
  type Change,
  type Entry,
  type Listed,
  Listeners,
  lifetimeAfter,
  parseEntry,
  type Query,
  type Reading,
  requireTtl,
  type Store,
} from "./durable/store.js";
import { LEASE, RECOVERY } from "./durable/timing.js";
import { databaseOf, type EmbeddedPostgres } from "./postgres/database.js";
import type { PostgresPool } from "./postgres/pool.js";
import { createQueue } from "./postgres/queue.js";
import { channelOf, migration, stemOf } from "./postgres/schema.js";

export type { EmbeddedPostgres, PostgresPool };

/** Where and for how long `postgresStore` keeps threads. */
export interface PostgresStoreOptions {
  /** Milliseconds for which a thread is kept after its last run. By default it is kept until it is deleted. */
  ttl?: number;
  /** The schema of the store's tables, `runwire` by default. Give each agent in one database its own. */
  schema?: string;
}

/** A name that is safe inside any quotes, and that leaves room in a channel's 63 bytes. */
const SCHEMA = /^[\w-]{1,55}$/;

/** A change of more characters than this is sent alone, so that it holds up no other run. */
const LARGE = 128 * 1024;

/** Milliseconds between two removals of what has expired. */
const SWEEP = 60_000;

type Verdict = Awaited<ReturnType<Store["write"]>>;

interface Write {
  readonly key: string;
  readonly change: Change;
}

interface ReadRow {
  at: string | null;
  is_leased: boolean | null;
  whole: string | null;
  entries: string | null;
  is_noted: boolean;
}

/**
 * Keeps threads in PostgreSQL, so that any instance serves any request, or in a PGlite, which needs no server.
 * It makes its tables when it is first used. It borrows at most five of a pool's connections at a time, and opens
 * one more to listen on while runs are live, and another while the pool has none to lend.
 */
export function postgresStore(
  source: PostgresPool | EmbeddedPostgres,
  { ttl, schema = "runwire" }: PostgresStoreOptions = {},
): Store {
  requireTtl(ttl);
  if (typeof schema !== "string" || !SCHEMA.test(schema)) {
    throw new RangeError(`schema is ${quote(schema)}, and must be up to 55 letters, digits, _ or -.`);
  }
  const runwire = stemOf(schema);
  const origin = randomId();
  const noteListeners = new Listeners<void>();
  const entryListeners = new Listeners<Entry>();
  const database = databaseOf(source, {
    channel: channelOf(schema),
    hear,
    isEmpty: () => noteListeners.isEmpty && entryListeners.isEmpty,
  });
  let migrated: Promise<unknown> | undefined;
  let hasFailed = false;
  let recoveredAt = 0;
  let sweepAt = 0;

  async function query<Row>(statement: string, values: unknown[]): Promise<Row[]> {
    migrated ??= database.query(migration(schema), []);
    try {
      await migrated;
      const rows = await database.query(statement, values);
      if (hasFailed) recoveredAt = performance.now() + RECOVERY;
      hasFailed = false;
      return rows as Row[];
    } catch (error) {
      hasFailed = true;
      // The database may come back as another, without the tables.
      migrated = undefined;
      throw error;
    }
  }

  const inTurn = createQueue<() => Promise<unknown>, unknown>({
    lanes: 3,
    batchSize: 1,
    send: (tasks) => Promise.all(tasks.map((task) => task())),
  });
  const ask = <Row>(statement: string, ...values: unknown[]): Promise<Row[]> =>
    inTurn(() => query(statement, values)) as Promise<Row[]>;

  async function writeAll(writes: Write[]): Promise<Verdict[]> {
    const sorted = writes.toSorted((one, other) => Number(one.key > other.key) - Number(one.key < other.key));
    const rows = await query<{ verdict: Verdict }>(
      `select verdict from ${runwire}_write($1, $2::text::json) verdict`,
      [origin, JSON.stringify(sorted.map((write) => columnsOf(write, ttl)))],
    );
    const verdicts = new Map(sorted.map((write, index) => [write, rows[index]?.verdict]));
    return writes.map((write) => verdicts.get(write) as Verdict);
  }
  const writeInBatch = createQueue({ lanes: 1, batchSize: 200, send: writeAll });

  /** Fetches entries that other instances have announced, and tells their listeners. */
  const fetchInBatch = createQueue<{ key: string; position: string }, void>({
    lanes: 1,
    batchSize: 1000,
    async send(wanted): Promise<[]> {
      const rows = await query<{ key: string; at: string; events: string }>(
        `select key, position::text as at, events
        from json_to_recordset($1::text::json) as wanted (key text, position bigint),
        lateral (select events from ${runwire}_entries entry
          where entry.key = wanted.key and entry.position = wanted.position limit 1) found`,
        [JSON.stringify(wanted)],
      );
      for (const { key, at, events } of rows)
        entryListeners.tell(key, { position: Number(at), text: events });
      return [];
    },
  });

  function hear(payload: string): void {
    const [from, key = "", position] = payload.split(" ");
    if (from === origin) return;
    if (position === undefined) noteListeners.tell(key);
    else if (entryListeners.has(key)) fetchInBatch({ key, position }).catch(() => {});
  }

  /** Done after a write and not by a timer, which would keep the store itself from being collected. */
  async function sweep(): Promise<void> {
    sweepAt = performance.now() + SWEEP;
    const [row] = await ask<{ has_more: boolean }>(`select ${runwire}_sweep() as has_more`);
    if (row?.has_more) sweepAt = 0;
  }

  return {
    async read(key: string, { after, note }: Query): Promise<Reading> {
      const rows = await ask(`select * from ${runwire}_read($1, $2, $3)`, key, after ?? null, note ?? null);
      const { at, is_leased, whole, entries, is_noted } = rows[0] as ReadRow;
      return {
        position: Number(at),
        isLeased: is_leased === true,
        isRecovering: performance.now() < recoveredAt,
        checkpoint: whole ?? undefined,
        entries: entries?.split("\n").map(parseEntry) ?? [],
        isNoted: is_noted,
      };
    },

    async write(key: string, change: Change): Promise<Verdict> {
      const { entry, checkpoint = "" } = change;
      const isLarge = (entry?.text.length ?? 0) + checkpoint.length > LARGE;
      const verdict = isLarge
        ? await inTurn(async () => (await writeAll([{ key, change }]))[0])
        : await writeInBatch({ key, change });
      if (verdict === "written" && entry) entryListeners.tell(key, entry);
      if (performance.now() >= sweepAt) sweep().catch(() => {});
      return verdict as Verdict;
    },

    async list(owner: string, limit: number, before: string | undefined): Promise<Listed[]> {
      const rows = await ask<{ rank: string; listing: string; title: string | null }>(
        `select rank, listing, title from ${runwire}_threads
        where owner = $1 and rank < $2 and coalesce(expires_at, 'infinity') > now()
        order by rank desc limit $3`,
        owner,
        // A rank starts with a digit, so each is below this.
        before ?? "~",
        limit,
      );
      return rows.map(({ rank, listing, title }) => ({ rank, text: listing, title: title ?? undefined }));
    },

    async setTitle(key: string, title: string): Promise<void> {
      await ask(`update ${runwire}_threads set title = $2 where key = $1 and rank is not null`, key, title);
    },

    async note(key: string, name: string, lifetime: number): Promise<void> {
      await ask(`select ${runwire}_note($1, $2, $3, $4)`, origin, key, name, lifetime);
      noteListeners.tell(key);
    },

    onNote(key: string, listener: () => void): () => void {
      const remove = noteListeners.add(key, listener);
      void database.listen();
      return remove;
    },

    async onEntry(key: string, listener: (entry: Entry) => void): Promise<() => void> {
      const remove = entryListeners.add(key, listener);
      await database.listen();
      return remove;
    },
  };
}

function columnsOf({ key, change }: Write, ttl: number | undefined): object {
  const { entry, isErasing, listing, ...rest } = change;
  return {
    ...rest,
    key,
    position: entry?.position,
    events: entry?.text,
    erases: isErasing,
    ttl: lifetimeAfter(change, ttl),
    ...(listing !== undefined && { relists: true, rank: listing?.rank, listing: listing?.text }),
    ...(change.note !== undefined && { note_time: LEASE }),
  };
}
