// What the store needs of a database, from a Pool of `pg` or from a PGlite.
import { withTimeout } from "../durable/timing.js";
import { type Audience, createListener } from "./listener.js";
import { type Client, createLender, type PostgresPool } from "./pool.js";

/** What is used of a `PGlite`. */
export interface EmbeddedPostgres {
  query(statement: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  listen(channel: string, listener: (payload: string) => void): Promise<unknown>;
}

export interface Database {
  query(statement: string, values: unknown[]): Promise<unknown[]>;
  /** Starts to listen, unless it does already. It never rejects: a notification that is missed is only late. */
  listen(): Promise<void>;
}

/** A statement that has no answer in this many milliseconds, and one more for each KiB sent, has failed. */
const TIMEOUT = 5000;

/** With the second statement, an instance that freezes before its commit holds its locks only for so long. */
const BEGIN = `begin isolation level read committed; set local idle_in_transaction_session_timeout = ${TIMEOUT}`;

export function databaseOf(source: PostgresPool | EmbeddedPostgres, audience: Audience): Database {
  if (typeof (source as EmbeddedPostgres)?.listen === "function")
    return embedded(source as EmbeddedPostgres, audience);
  if (typeof (source as PostgresPool)?.totalCount === "number")
    return pooled(source as PostgresPool, audience);
  throw new TypeError(
    "postgresStore needs a Pool of the pg package, or a PGlite: new Pool(), not a Client or a URL.",
  );
}

/** It runs in this process, so it cannot be out of reach, however long it takes to open. */
function embedded(postgres: EmbeddedPostgres, { channel, hear }: Audience): Database {
  let listening: Promise<void> | undefined;
  return {
    query: async (statement, values) => (await postgres.query(statement, values)).rows,
    listen: () => (listening ??= postgres.listen(`"${channel}"`, hear).then(ignore, ignore)),
  };
}

function pooled(pool: PostgresPool, audience: Audience): Database {
  const borrow = createLender(pool);
  let isReadCommitted: boolean | undefined;

  /** The store's statements wait for a lock and then read what its holder wrote, which a stricter level hides. */
  async function readCommitted(client: Client, statement: string, values: unknown[]): Promise<unknown[]> {
    if (isReadCommitted === undefined) {
      const { rows } = await client.query(
        "select where current_setting('transaction_isolation') = 'read committed'",
      );
      isReadCommitted = rows.length > 0;
    }
    if (!isReadCommitted) await client.query(BEGIN);
    const { rows } = await client.query(statement, values);
    if (!isReadCommitted) await client.query("commit");
    return rows;
  }

  async function query(statement: string, values: unknown[]): Promise<unknown[]> {
    const size = values.reduce((sum: number, value) => sum + String(value).length, 0);
    const client = await borrow();
    let isBroken = true;
    client.on("error", ignore);
    try {
      const time = TIMEOUT + Math.floor(size / 1024);
      const rows = await withTimeout("PostgreSQL", time, readCommitted(client, statement, values));
      isBroken = false;
      return rows;
    } finally {
      // After a failover, the connection may also be to a server that has become a replica.
      client.release(isBroken);
      client.off("error", ignore);
    }
  }

  return { query, listen: createListener(pool, query, audience) };
}

function ignore(): void {}
