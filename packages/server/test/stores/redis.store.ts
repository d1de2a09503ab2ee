// The contract on a real Redis, and what only that store has: keys and connections.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { redisStore } from "@runwire/server/redis";
import { startRedis } from "@runwire/testkit/redis";
import { Redis } from "ioredis";
import { createClient, createClientPool, createCluster, createSentinel, RESP_TYPES } from "redis";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { testContract } from "../durable/contract/index.js";
import { deploy, until, verdictOf, watch } from "../durable/support.js";

const redis = await startRedis();
const admin = await createClient({ url: redis.url }).connect();
afterAll(() => {
  admin.destroy();
  return redis.close();
});

async function open(options = {}, clientOptions = {}) {
  const prefix = `${randomUUID()}:`;
  const connected = () => createClient({ url: redis.url, ...clientOptions }).connect();
  const clients = [await connected(), await connected()];
  onTestFinished(() => {
    for (const client of clients) client.destroy();
  });
  return clients.map((client) => redisStore(client, { prefix, ...options }));
}

testContract(open);

test("with a ttl, every key expires, during a run and after it", async () => {
  const { b, start, handlers } = deploy(await open({ prefix: "expiring:", ttl: 60_000 }));
  async function lifetimes() {
    const keys = await admin.keys("expiring:*");
    return Promise.all(keys.map((key) => admin.pTTL(key)));
  }
  const run = await start("r1");
  await run.say("One");
  await run.client.sees("One");
  const during = await lifetimes();
  await b.stop();
  await handlers[0].drain();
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

test("nor is the time for which it answers the commands ahead", async () => {
  const client = await createClient({ url: redis.url }).connect();
  onTestFinished(() => client.destroy());
  const store = redisStore(client);
  const readings = Array.from({ length: 8 }, () => {
    // The connection serves nothing else while this waits.
    void client.blPop("nothing", 0.5);
    return store.read("key", {});
  });
  expect((await Promise.all(readings)).at(-1)).toMatchObject({ position: 0 });
});

test("a client that the store cannot work with is refused by name", () => {
  for (const wrong of [redis.url, undefined, createClientPool(), new Redis({ lazyConnect: true })])
    expect(() => redisStore(wrong as any)).toThrow(/needs a client of the redis package/);
  expect(() => redisStore(createCluster({ rootNodes: [] }) as any)).toThrow(/Redis Cluster/);
  const sentinel = createSentinel({ name: "main", sentinelRootNodes: [], keyPrefix: "app:" });
  for (const prefixed of [createClient({ keyPrefix: "app:" }), sentinel])
    expect(() => redisStore(prefixed)).toThrow(/keyPrefix .* "app:runwire:"/);
});

test("a client's keyPrefix, once the store's prefix has it too, is on every key once", async () => {
  const { start } = deploy(await open({ prefix: "app:agent:" }, { keyPrefix: "app:" }));
  await (await start("r1", { threadId: "prefixed" })).end();
  const keys = await admin.keys("*app:*");
  expect([...new Set(keys.map((key) => key.slice(0, 10)))]).toEqual(["app:agent:"]);
});

test("a user without the right to channels is told so, and its runs are still followed and stopped", async () => {
  await admin.aclSetUser("mute", ["on", ">word", "~*", "+@all", "resetchannels"]);
  const { b, start, diagnostics } = deploy(
    await open({ prefix: "mute:" }, { username: "mute", password: "word" }),
  );
  const run = await start("r1");
  const follower = watch(await b.connect());
  await run.say("One");
  await follower.sees("One");
  expect(await b.stop()).toEqual({ stopped: true });
  expect(diagnostics).toMatchObject([
    { code: "store-channels", message: expect.stringMatching(/ACL: &mute:\*$/) },
  ]);
});

async function startServer(options = {}) {
  const server = await startRedis(options);
  // A failover closes the connections of both servers.
  const client = await createClient({ url: server.url })
    .on("error", () => {})
    .connect();
  onTestFinished(() => {
    client.destroy();
    return server.close();
  });
  return { url: server.url, port: Number(new URL(server.url).port), client };
}

async function startReplicated() {
  const [primary, replica] = [await startServer(), await startServer()];
  await primary.client.configSet("repl-diskless-sync-delay", "0");
  await replica.client.replicaOf("127.0.0.1", primary.port);
  await until(async () => expect(await replica.client.info()).toContain("master_link_status:up"));
  return { primary, replica };
}

async function expectRunOutlasts(clients, failOver: () => Promise<unknown>) {
  const { b, start } = deploy(clients.map((client) => redisStore(client)));
  const run = await start("r1");
  const follower = watch(await b.connect());
  await run.say("One");
  await follower.sees("One");
  await failOver();
  await run.say(" two");
  expect([(await run.end()).type, run.client.text()]).toEqual(["RUN_FINISHED", "One two"]);
  expect([(await follower.ended).at(-1).type, follower.text()]).toEqual(["RUN_FINISHED", "One two"]);
  expect(await verdictOf(await b.run("r1", { threadId: "new" }))).toBe("200");
}

test("a run outlasts a failover that leaves its connection on a replica", async () => {
  const { primary, replica } = await startReplicated();
  // As a name in DNS does, this leads new connections to the primary, and leaves the old ones where they are.
  let target = primary.port;
  const address = createServer((socket) => pipeline(socket, connect(target, "127.0.0.1"), socket, () => {}));
  await once(address.listen(0, "127.0.0.1"), "listening");
  const url = `redis://127.0.0.1:${(address.address() as any).port}`;
  const clients = [await createClient({ url }).connect(), await createClient({ url }).connect()];
  onTestFinished(() => {
    for (const client of clients) client.destroy();
    address.close();
  });
  await expectRunOutlasts(clients, async () => {
    await replica.client.sendCommand(["REPLICAOF", "NO", "ONE"]);
    await primary.client.replicaOf("127.0.0.1", replica.port);
    target = replica.port;
  });
});

test("a run outlasts a failover by Sentinel", async () => {
  const { primary, replica } = await startReplicated();
  const sentinel = await startServer({ sentinelOf: primary.url });
  const sentinelRootNodes = [{ host: "127.0.0.1", port: sentinel.port }];
  const connected = () => createSentinel({ name: "main", sentinelRootNodes }).connect();
  const clients = [await connected(), await connected()];
  onTestFinished(async () => void (await Promise.all(clients.map((client) => client.destroy()))));
  await expectRunOutlasts(clients, async () => {
    await until(() => sentinel.client.sendCommand(["SENTINEL", "FAILOVER", "main"]));
    for (const client of clients) await until(() => expect(client.getMasterNode()?.port).toBe(replica.port));
  });
});
