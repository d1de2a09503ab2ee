// The contract on PGlite, and its threads after a restart.
import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { postgresStore } from "@runwire/server/postgres";
import { afterAll, expect, test } from "vitest";
import { testContract } from "../durable/contract/index.js";
import { deploy, textOf } from "../durable/support.js";
import { eventsIn } from "../support.js";

const folder = await mkdtemp(join(tmpdir(), "runwire-pglite-"));
let database = new PGlite(folder);
afterAll(async () => {
  await database.close();
  await rm(folder, { recursive: true });
});

const pair = (options) => [postgresStore(database, options), postgresStore(database, options)];
testContract((options) => pair({ schema: `Test-${randomUUID()}`, ...options }));

test("a thread is there after a restart", async () => {
  const run = await deploy(pair({})).start("r1");
  await run.say("Kept");
  await run.end();
  await database.close();

  database = new PGlite(folder);
  const { a, handlers } = deploy(pair({}));
  expect(textOf(await eventsIn(await a.connect()))).toBe("Kept");
  expect((await handlers[0].threads.list("ann")).threads).toMatchObject([{ id: "t", title: "Hello" }]);
});
