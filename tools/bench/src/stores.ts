// The real stores that the benchmarks of durable runs use, and what can be read of their servers.
import { readFileSync } from "node:fs";
import type { Store } from "@runwire/server";
import { postgresStore } from "@runwire/server/postgres";
import { redisStore } from "@runwire/server/redis";
import { startPostgres } from "@runwire/testkit/postgres";
import { startRedis } from "@runwire/testkit/redis";
import { Pool } from "pg";
import { createClient } from "redis";

export const STORES = ["PostgreSQL", "Redis"] as const;

export interface Usage {
  /** Processor time so far, in microseconds. */
  cpu: number;
  /** Redis's memory, or the size of PostgreSQL's tables and indexes. */
  bytes: number;
  connections: number;
}

export interface Database {
  name: string;
  url: string;
  usage(): Promise<Usage>;
  close(): Promise<void>;
}

export async function openStore(url: string): Promise<{ store: Store; close(): unknown }> {
  if (url.startsWith("redis:")) {
    const client = await createClient({ url }).connect();
    return { store: redisStore(client), close: () => client.destroy() };
  }
  const pool = new Pool({ connectionString: url });
  return { store: postgresStore(pool), close: () => pool.end() };
}

/** Of a process and the children that it has waited for, as Linux counts it: in hundredths of a second. */
function cpuOf(processId: number): number {
  try {
    const fields = readFileSync(`/proc/${processId}/stat`, "utf8").split(" ");
    return fields.slice(13, 17).reduce((sum, ticks) => sum + Number(ticks) * 10_000, 0);
  } catch {
    // It has just ended, and its parent has its time.
    return 0;
  }
}

export async function startDatabase(name: (typeof STORES)[number]): Promise<Database> {
  if (name === "Redis") {
    const { url, close } = await startRedis({ isPersistent: true });
    async function usage(): Promise<Usage> {
      const admin = await createClient({ url }).connect();
      const info = await admin.info("everything").finally(() => admin.destroy());
      const field = (key: string): number => Number(info.match(new RegExp(`^${key}:([\\d.]+)`, "m"))?.[1]);
      const cpu = (field("used_cpu_user") + field("used_cpu_sys")) * 1e6;
      return { cpu, bytes: field("used_memory"), connections: field("connected_clients") - 1 };
    }
    return { name, url, usage, close };
  }

  const { url, close, processIds } = await startPostgres();
  async function usage(): Promise<Usage> {
    const admin = new Pool({ connectionString: url });
    const { rows } = await admin.query(`select pg_database_size(current_database())::float as bytes,
      count(*)::int - 1 as connections from pg_stat_activity where backend_type = 'client backend'`);
    const cpu = processIds().reduce((sum, id) => sum + cpuOf(id), 0);
    await admin.end();
    return { cpu, ...rows[0] };
  }
  return { name, url, usage, close };
}
