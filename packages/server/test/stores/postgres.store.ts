// The contract on a real PostgreSQL, and what only that store has: tables and connections.
import { randomUUID } from "node:crypto";
import { postgresStore } from "@runwire/server/postgres";
import { startPostgres } from "@runwire/testkit/postgres";
import { Client, Pool } from "pg";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { testContract } from "../durable/contract/index.js";
import { deploy, until, verdictOf, watch } from "../durable/support.js";

const postgres = await startPostgres();
const admin = new Pool({ connectionString: postgres.url });
const rowsOf = async (statement: string, ...values) => (await admin.query(statement, values)).rows;
afterAll(async () => {
  await admin.end();
  await postgres.close();
});

function poolOf(options = {}) {
  const pool = new Pool({ connectionString: postgres.url, ...options });
  onTestFinished(() => (pool.ending ? undefined : pool.end()));
  return pool;
}

function open(options = {}, poolOptions = {}) {
  const schema = `Test-${randomUUID()}`;
  return [poolOf(poolOptions), poolOf(poolOptions)].map((pool) =>
    postgresStore(pool, { schema, ...options }),
  );
}

testContract(open);

test.each(["read committed", "repeatable read", "serializable"])(
  "instances that start together make the tables once, and one wins a write, where the default is %s",
  async (level) => {
    const schema = level.replace(" ", "_");
    const options = `-c default_transaction_isolation=${level.replace(" ", "\\ ")}`;
    const stores = Array.from({ length: 12 }, () => postgresStore(poolOf({ options }), { schema }));
    const readings = await Promise.all(stores.map((store) => store.read("00", {})));
    expect(readings.map(({ position }) => position)).toEqual(Array(12).fill(0));
    expect(await rowsOf(`select number from ${schema}.runwire_migrations`)).toEqual([{ number: 1 }]);

    const change = { owner: "0", after: 0, writer: "w", entry: { position: 1, text: "[]" } };
    const verdicts = await Promise.all(stores.map((store) => store.write("00", change)));
    expect(verdicts.sort()).toEqual([...Array(11).fill("conflict"), "written"]);
  },
);

test("a role that may create nothing uses the tables that are there, beside the application's", async () => {
  await rowsOf("create table public.threads (id integer)");
  await postgresStore(admin, { schema: "public" }).read("00", {});
  await rowsOf("create role modest login");
  await rowsOf("grant select, insert, update, delete on all tables in schema public to modest");
  const connectionString = postgres.url.replace("postgres@", "modest@");
  const run = await deploy(open({ schema: "public" }, { connectionString })).start("r1");
  expect((await run.end()).type).toBe("RUN_FINISHED");
});

test("a database that cannot hold every character is refused by name", async () => {
  await rowsOf("create database latin encoding 'LATIN1' template template0");
  const { a, diagnostics } = deploy(
    open({}, { connectionString: postgres.url.replace(/postgres$/, "latin") }),
  );
  expect(await verdictOf(await a.run("r1"))).toBe("503 store-unavailable");
  expect(diagnostics[0].cause.message).toMatch(/needs a database in UTF8, and this one is in LATIN1/);
});

test.each([1, 50])("200 runs and their followers share a few connections of a pool of %i", async (max) => {
  const name = `pool of ${max}`;
  const pools = [0, 1].map(() => poolOf({ max, application_name: name }));
  const { b, start } = deploy(pools.map((pool) => postgresStore(pool, { schema: `few${max}` })));
  const ids = Array.from({ length: 200 }, (_, index) => ({ threadId: `t${index}` }));
  const runs = await Promise.all(ids.map((id) => start("r1", id)));
  const followers = await Promise.all(ids.map(async (id) => watch(await b.connect(id))));
  await Promise.all(runs.map((run) => run.say("One").then(run.end)));
  for (const { ended, text } of followers)
    expect([(await ended).at(-1).type, text()]).toEqual(["RUN_FINISHED", "One"]);

  const connections = () => rowsOf("select from pg_stat_activity where application_name = $1", name);
  expect((await connections()).length).toBeLessThanOrEqual(2 * (max === 1 ? 3 : 6));
  await Promise.all(pools.map((pool) => pool.end()));
  await until(async () => expect(await connections()).toEqual([]));
});

test("a run goes on while the application holds every connection of the pool", async () => {
  const pool = poolOf({ max: 2, application_name: "crowded" });
  let prepared = 0;
  pool.on("connect", () => prepared++);
  const run = await deploy([pool, pool].map((each) => postgresStore(each, { schema: "crowded" }))).start(
    "r1",
  );
  const held = [await pool.connect(), await pool.connect()];
  await run.say("Still here");
  expect([(await run.end()).type, run.client.text()]).toEqual(["RUN_FINISHED", "Still here"]);
  expect(prepared).toBeGreaterThan(2);

  for (const client of held) client.release();
  await pool.end();
  const left = "select from pg_stat_activity where application_name = 'crowded'";
  await until(async () => expect(await rowsOf(left)).toEqual([]));
});

test("another instance is told of entries and notes, also after its connection was ended", async () => {
  const [first, second] = open({}, { application_name: "told" });
  const heard: unknown[] = [];
  onTestFinished(second.onNote("00", () => heard.push("note")));
  onTestFinished(await second.onEntry("00", (entry) => heard.push(entry)));
  const listeners =
    "from pg_stat_activity where application_name = 'told' and query like 'listen \"runwire%' and state = 'idle'";
  await until(async () => expect(await rowsOf(`select ${listeners}`)).toHaveLength(1));
  const entry = { position: 1, text: JSON.stringify(["x".repeat(10_000)]) };
  await first.write("00", { owner: "0", after: 0, writer: "w", entry });
  await until(() => expect(heard).toEqual([entry]));

  const ended = await rowsOf(`select pg_terminate_backend(pid, 5000) ${listeners}`);
  expect(ended).toHaveLength(1);
  await until(async () => {
    await first.note("00", "name", 1000);
    expect(heard).toContain("note");
  });
});

test("where LISTEN hears nothing, as behind a pooler, a run is still followed and stopped from afar", async () => {
  const statements: string[] = [];
  class Deaf extends Client {
    override query(statement, ...rest): any {
      if (statement.startsWith("listen")) return Promise.resolve(statements.push(statement));
      return super.query(statement, ...(rest as []));
    }
  }
  const { b, start } = deploy(open({}, { Client: Deaf }));
  const run = await start("r1");
  const follower = watch(await b.connect());
  await run.say("Unannounced");
  await follower.sees("Unannounced");
  expect(await b.stop()).toEqual({ stopped: true });
  expect((await follower.ended).at(-1).outcome).toEqual({ type: "cancelled" });
  expect(statements.map((statement) => statement.includes("runwire"))).toEqual([false, false]);
});

test("a deleted thread leaves no content in any table, and an expired one no row", async () => {
  const tables =
    "select t::text from gone.runwire_threads t union all select e::text from gone.runwire_entries e";
  const { start, handlers } = deploy(open({ schema: "gone", ttl: 60_000 }));
  const run = await start("r1");
  await run.say("Secret");
  await run.end();
  await handlers[0].threads.put("ann", "t", { title: "Titled" });
  expect(JSON.stringify(await rowsOf(tables))).toMatch(/Titled.*Hello.*Secret/);
  await handlers[1].threads.delete("ann", "t");
  expect(JSON.stringify(await rowsOf(tables))).not.toMatch(/Titled|Hello|Secret/);

  await rowsOf("update gone.runwire_threads set expires_at = now()");
  await open({ schema: "gone" })[0].write("00", { owner: "0", after: 1, writer: "w" });
  await until(async () => expect(await rowsOf(tables)).toEqual([]));
});

test("what is not a pool, or not a schema's name, is refused at once", () => {
  for (const wrong of [postgres.url, new Client(), undefined])
    expect(() => postgresStore(wrong as any)).toThrow(/needs a Pool of the pg package, or a PGlite/);
  expect(() => postgresStore(admin, { schema: 'a"b' })).toThrow(/schema is .* and must be/);
});
