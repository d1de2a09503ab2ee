// Borrows the connections of the application's pool, and has one in reserve for when that has none to lend.
import { withTimeout } from "../durable/timing.js";

/** What is used of a `Pool` of the `pg` package. */
export interface PostgresPool {
  readonly totalCount: number;
  readonly waitingCount: number;
  readonly ending?: boolean;
  readonly options: object;
  connect(): Promise<unknown>;
  on(event: "error" | "connect", listener: (cause: unknown) => void): unknown;
  emit(event: "connect", client: unknown): unknown;
}

export interface Client {
  query(statement: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  release(isBroken: boolean): void;
  on(event: "error", listener: () => void): unknown;
  off(event: "error", listener: () => void): unknown;
}

const TIMEOUT = 5000;

/** Milliseconds for which a statement stands in the pool's queue before it turns to the reserve. */
const PATIENCE = 500;

/** Without the reserve, the application's own slow queries would end every live run, whose lease must be renewed. */
export function createLender(pool: PostgresPool): () => Promise<Client> {
  // An error event that nobody hears ends the process. The statements that fail report an outage instead.
  pool.on("error", ignore);
  let reserve: PostgresPool | undefined;

  return async function borrow(): Promise<Client> {
    const offers = [pool.connect()] as Promise<Client>[];
    let timer: ReturnType<typeof setTimeout> | undefined;
    const first = new Promise<Client>((resolve, reject) => {
      offers[0]?.then(resolve, reject);
      timer = setTimeout(() => {
        if (pool.waitingCount === 0 || pool.ending) return;
        reserve ??= reserveOf(pool);
        const offer = reserve.connect() as Promise<Client>;
        offers.push(offer);
        offer.then(resolve, ignore);
      }, PATIENCE);
    });
    let taken: Client | undefined;
    try {
      taken = await withTimeout("PostgreSQL's pool", TIMEOUT, first);
      return taken;
    } finally {
      clearTimeout(timer);
      for (const offer of offers) offer.then((client) => client === taken || client.release(false), ignore);
    }
  };
}

/** Nobody ends it: it closes its connection as soon as that is idle for a second. */
function reserveOf(pool: PostgresPool): PostgresPool {
  const Pool = pool.constructor as new (options: object) => PostgresPool;
  // The password is not enumerable, so the options cannot be spread.
  const reserve = new Pool(pool.options);
  Object.assign(reserve.options, { max: 1, min: 0, idleTimeoutMillis: 1000, allowExitOnIdle: true });
  reserve.on("error", ignore);
  // The application may prepare each connection, as by setting its role.
  reserve.on("connect", (client) => pool.emit("connect", client));
  return reserve;
}

function ignore(): void {}
