// The contract on a real Redis, and what only that store has: keys and connections.
import { randomUUID } from "node:crypto";
import { redisStore } from "@runwire/server/redis";
import { startRedis } from "@runwire/testkit/redis";
import { createClient, RESP_TYPES } from "redis";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { testContract } from "../durable/contract/index.js";
import { deploy, until, watch } from "../durable/support.js";

const redis = await startRedis();
const admin = await createClient({ url: redis.url }).connect();
afterAll(() => {
  admin.destroy();
  return redis.close();
});

async function open(options = {}, clientOptions = {}) {
  const prefix = `${randomUUID()}:`;
  const connect = () => createClient({ url: redis.url, ...clientOptions }).connect();
  const clients = [await connect(), await connect()];
  onTestFinished(() => {
    for (const client of clients) client.destroy();
  });
  return clients.map((client) => redisStore(client, { prefix, ...options }));
}

testContract(open);

test("with a ttl, every key expires, during a run and after it", async () => {
  const { b, start } = deploy(await open({ prefix: "expiring:", ttl: 60_000 }));
  async function lifetimes() {
    const keys = await admin.keys("expiring:*");
    return Promise.all(keys.map((key) => admin.pTTL(key)));
  }
  const run = await start("r1");
  await run.say("One");
  await run.client.sees("One");
  const during = await lifetimes();
  await b.stop();
  const after = await lifetimes();
  expect([during.length, after.length]).toEqual([4, 4]);
  expect(Math.min(...during, ...after)).toBeGreaterThan(0);
});

test.each([2, 3])("on RESP%i, followers share a connection and leave no subscription", async (RESP) => {
  const name = `resp${RESP}`;
  const { b, start } = deploy(await open({ prefix: `${name}:` }, { RESP, name }));
  const ids = Array.from({ length: 20 }, (_, index) => ({ threadId: `t${index}` }));
  const runs = await Promise.all(ids.map((id) => start("r1", id)));
  const followers = await Promise.all(ids.map(async (id) => watch(await b.connect(id))));
  const channels = () => admin.pubSubChannels(`${name}:{*`);
  expect(await channels()).toHaveLength(20);
  expect((await admin.clientList()).filter((client) => client.name === name)).toHaveLength(4);

  await Promise.all(followers.slice(10).map(({ leave }) => leave()));
  await Promise.all(runs.slice(0, 10).map(({ end }) => end()));
  await until(async () => expect(await channels()).toEqual([]));
});

test("a follower that misses every message catches up from the log", async () => {
  const [first, second] = await open();
  const { b, start } = deploy([first, { ...second, onEntry: async () => () => {} }]);
  const run = await start("r1");
  const follower = watch(await b.connect());
  await run.say("Unannounced");
  await run.end();
  expect((await follower.ended).at(-1).type).toBe("RUN_FINISHED");
  expect(follower.text()).toBe("Unannounced");
});

test("a client that is set to give buffers serves as well", async () => {
  const commandOptions = { typeMapping: { [RESP_TYPES.BLOB_STRING]: Buffer } };
  const { b, start } = deploy(await open({}, { commandOptions }));
  const run = await start("r1");
  await run.say("One");
  await watch(await b.connect()).sees("One");
});

test("the time for which this process is busy is not held against Redis", async () => {
  const [store] = await open();
  await admin.clientPause(3500);
  const reading = store.read("key", {});
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3100);
  expect(await reading).toMatchObject({ position: 0 });
});

test("what is not a client is refused by name", () => {
  expect(() => redisStore(redis.url as any)).toThrow(/needs a client of the redis package/);
});
