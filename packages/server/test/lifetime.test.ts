// What a handler holds, and for how long: at a shutdown, behind a slow onFinish, and for a reader that stalls.
import { once } from "node:events";
import { createServer as createHttp1Server } from "node:http";
import { connect, constants, createServer } from "node:http2";
import { json, text } from "node:stream/consumers";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createHandler, memoryStore } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";
import { onLoopback } from "@runwire/testkit/http";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { caller, deploy, textOf, until, verdictOf, watch } from "./durable/support.js";
import { deferred, eventsIn, input, request, settle, success } from "./support.js";

afterEach(() => vi.useRealTimers());

const stateless = (options = {}) => deploy([undefined, undefined], options);
const stored = () => ({ store: memoryStore(), owner: () => "ann" });

test("without a store, drain lets one run finish, and ends another at its timeout", async () => {
  vi.useFakeTimers();
  const { a, start, handlers, finished } = stateless();
  const [quick, slow] = [await start("quick"), await start("slow", { threadId: "other" })];
  await slow.say("Half");
  const drained = handlers[0].drain();
  expect(await verdictOf(await a.run("late"))).toBe("503 draining");
  await vi.advanceTimersByTimeAsync(19_999);
  expect([(await quick.end()).type, slow.signal.aborted]).toEqual(["RUN_FINISHED", false]);

  await vi.advanceTimersByTimeAsync(10);
  await drained;
  expect([(await slow.end()).code, slow.signal.aborted]).toEqual(["shutdown", true]);
  expect(finished.slice(1)).toMatchObject([
    { outcome: { code: "shutdown" }, messages: [{}, { content: "Half" }] },
  ]);
});

test("a draining instance closes the connection on which it refuses a run, so the next try goes elsewhere", async () => {
  const handler = createHandler(async () => success);
  const server = await onLoopback(createHttp1Server(toNodeListener(handler)));
  onTestFinished(server.close);
  const run = async () => (await caller(fetch, server.url).run("r")).headers.get("connection");
  expect(await run()).toBe("keep-alive");
  await handler.drain();
  expect(await run()).toBe("close");
});

test("on HTTP/2 it closes the session, whose live run still finishes", async () => {
  const { handlers, runs } = stateless();
  const server = createServer(toNodeListener(handlers[0])).listen(0, "127.0.0.1");
  await once(server, "listening");
  const session = connect(`http://127.0.0.1:${(server.address() as any).port}`);
  onTestFinished(() => void server.close());
  const closed = once(session, "close");
  const headers = { ":method": "POST", "content-type": "application/json", "x-user": "ann" };
  const run = () => session.request(headers).end(JSON.stringify(input));

  const live = run();
  await once(live, "response");
  void handlers[0].drain();
  expect(await json(run())).toMatchObject({ code: "draining" });
  runs[0].end();
  expect(await text(live)).toContain("RUN_FINISHED");
  await closed;
});

test("drain ends though onFinish never does, and refuses a timeout that is no time", async () => {
  vi.useFakeTimers();
  const { start, handlers } = stateless({ onFinish: () => new Promise(() => {}) });
  await (await start("r1")).end();
  const onDrained = vi.fn();
  void handlers[0].drain({ timeout: 1000 }).then(onDrained);
  await vi.advanceTimersByTimeAsync(5999);
  expect(onDrained).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(10);
  expect(onDrained).toHaveBeenCalled();
  await expect(handlers[0].drain({ timeout: "1s" })).rejects.toThrow(/timeout must be a number/);
});

test.each([
  ["with no store", undefined],
  ["with a store", memoryStore()],
])("%s, an onFinish that hangs holds up its thread's next for limits.runTime", async (_, store) => {
  vi.useFakeTimers();
  const kept: Promise<unknown>[] = [];
  const onFinish = vi.fn(({ runId }) => runId === "r1" && new Promise(() => {}));
  const options = { onFinish, limits: { runTime: 60_000 }, waitUntil: (work) => kept.push(work) };
  const { start, diagnostics } = deploy([store, store], options);
  for (const runId of ["r1", "r2"]) {
    const run = await start(runId, { messages: [{ id: runId, role: "user", content: "Hi" }] });
    run.end();
    await vi.advanceTimersByTimeAsync(10);
  }
  await vi.advanceTimersByTimeAsync(59_000);
  expect(onFinish).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(1100);
  await Promise.all(kept);
  expect([onFinish.mock.calls.length, diagnostics]).toMatchObject([2, [{ code: "on-finish-failed" }]]);
});

test("a waitUntil that throws is reported, and costs no run", async () => {
  const { start, diagnostics } = stateless({ waitUntil: () => JSON.parse("") });
  expect((await (await start("r1")).end()).type).toBe("RUN_FINISHED");
  expect(diagnostics).toMatchObject([{ code: "wait-until-failed", cause: { name: "SyntaxError" } }]);
});

test("a reader is dropped when it has read nothing for two minutes, and not while it is only slow", async () => {
  vi.useFakeTimers();
  const onDiagnostic = vi.fn();
  const handler = createHandler(async (run) => run.text("x".repeat(2 ** 20)).then(() => success), {
    onDiagnostic,
  });
  const reader = (await handler(request())).body!.getReader();
  for (let reads = 0; reads < 8; reads++) {
    await vi.advanceTimersByTimeAsync(119_000);
    await reader.read();
  }
  expect(onDiagnostic).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(150_000);
  await expect(reader.read()).rejects.toThrow(/read nothing for limits.stallTime/);
});

test("unread replays of a thread share its bytes, and each still gets its own thread whole", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  async function used() {
    collect();
    await settle();
    collect();
    return process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  }
  const handler = createHandler(async () => success, stored());
  const { connect } = caller(handler, "http://localhost/");
  const size = 2_000_000;
  // The two differ in one byte, which no sample is likely to include.
  const texts = { t: `${"x".repeat(size)}1x`, twin: `${"x".repeat(size)}2x` };
  for (const [id, content] of Object.entries(texts))
    await handler.threads.put("ann", id, { messages: [{ id: "a", role: "assistant", content }] });
  await eventsIn(await connect());

  const before = await used();
  const unread: Response[] = [];
  for (let count = 0; count < 20; count++) unread.push(await connect({ runId: `c${count}` }));
  expect(((await used()) - before) / size).toBeLessThan(5);
  expect(textOf(await eventsIn(await connect({ threadId: "twin" }))) === texts.twin).toBe(true);
  for (const response of unread.slice(2)) await response.body?.cancel();
  for (const response of unread.slice(0, 2))
    expect(textOf(await watch(response).ended) === texts.t).toBe(true);
});

test.each([
  ["with no store", {}],
  ["with a store", stored()],
])(
  "%s, a client that left an HTTP/2 server before the handler was reached starts no agent",
  async (_, options) => {
    const agent = vi.fn(async () => success);
    const handler = vi.fn(createHandler(agent, options));
    const arrived = deferred();
    const server = createServer(async (incoming, outgoing) => {
      Object.assign(incoming, { body: await json(incoming) });
      arrived.resolve();
      await once(outgoing, "close");
      toNodeListener(handler)(incoming, outgoing);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const session = connect(`http://127.0.0.1:${(server.address() as any).port}`);
    onTestFinished(() => {
      session.destroy();
      server.close();
    });

    const stream = session.request({ ":method": "POST", "content-type": "application/json" });
    stream.end(JSON.stringify(input));
    await arrived.promise;
    stream.close(constants.NGHTTP2_CANCEL);
    await until(() => expect(handler).toHaveResolved());
    expect([handler.mock.settledResults[0]?.value.status, agent.mock.calls]).toEqual([200, []]);
  },
);
