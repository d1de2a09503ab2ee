// The connection on which a store hears of other instances' writes. It is open only while somebody listens.
import { randomId } from "@runwire/core";
import { pauseInBackground, withTimeout } from "../durable/timing.js";

export interface Audience {
  readonly channel: string;
  hear(payload: string): void;
  isEmpty(): boolean;
}

interface Client {
  connect(): Promise<unknown>;
  query(statement: string): Promise<unknown>;
  end(): Promise<unknown>;
  unref?(): void;
  on(event: "error" | "notification", listener: (notification: { payload: string }) => void): unknown;
}

const TIMEOUT = 5000;

/** How often, in milliseconds, the connection is tested, made again, or closed because nobody needs it. */
const CHECK = 2000;

/** How often it is tried while no notification has ever come. */
const DEAF_CHECK = 60_000;

/** How long a request waits for the connection. Without it, a follower is only late. */
const PATIENCE = 500;

/** The connection is not one of the pool's, which may have only one, and cannot end while one is out. */
export function createListener(
  pool: { readonly ending?: boolean; readonly options?: object },
  query: (statement: string, values: unknown[]) => Promise<unknown>,
  audience: Audience,
): () => Promise<void> {
  const { Client } = pool as { Client: new (options: unknown) => Client };
  const ask = (asked: Promise<unknown>): Promise<unknown> => withTimeout("PostgreSQL", TIMEOUT, asked);
  const isNeeded = (): boolean => !pool.ending && !audience.isEmpty();
  let listening: Promise<void> | undefined;
  let hasHeard = false;

  /**
   * Behind a pooler, LISTEN stays on a connection that others use, and the pooler logs a warning for each
   * notification. So it is first tried on a channel that is used only once.
   */
  async function probe(client: Client): Promise<void> {
    const channel = randomId();
    const heard = new Promise((resolve) => client.on("notification", resolve));
    await ask(client.query(`listen "${channel}"`));
    await query("select pg_notify($1, '')", [channel]);
    await ask(heard);
    hasHeard = true;
  }

  async function keepListening(onListening: () => void): Promise<void> {
    const client = new Client(pool.options);
    try {
      client.on("error", () => {});
      await ask(client.connect());
      client.unref?.();
      if (!hasHeard) await probe(client);
      client.on("notification", ({ payload }) => audience.hear(payload));
      do {
        await ask(client.query(`listen "${audience.channel}"`));
        onListening();
        await pauseInBackground(CHECK);
      } while (isNeeded());
    } finally {
      client.end().catch(() => {});
    }
  }

  return function listen(): Promise<void> {
    listening ??= new Promise((resolve) => {
      setTimeout(resolve, PATIENCE);
      void keepListening(resolve)
        .catch(() => pauseInBackground(hasHeard ? CHECK : DEAF_CHECK))
        .then(() => {
          listening = undefined;
          if (isNeeded()) void listen();
        });
    });
    return listening;
  };
}
