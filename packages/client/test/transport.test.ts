import { getEventListeners } from "node:events";
import { inspect } from "node:util";
import { type Reply, serveReplies } from "@runwire/testkit/http";
import { inReads, RUN_FINISHED, RUN_STARTED, says, sse, wholeRun } from "@runwire/testkit/wire";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { Thread, type ThreadOptions } from "../src/index.js";
import { protobuf } from "../src/protobuf.js";
import { contents, rejection, scripted, until } from "./support.js";

const opening = sse([RUN_STARTED, ...says("m1", "kept").slice(0, 2)]);
const complete = { chunks: [sse(wholeRun(...says("m2", "again")))] };

async function onLoopback(replies: Reply[], options: ThreadOptions = {}) {
  const server = await serveReplies(replies);
  onTestFinished(server.close);
  return { ...server, thread: new Thread({ url: server.url, ...options }) };
}

afterEach(() => vi.useRealTimers());

test("headers are asked for before each request, and cannot take over the protocol's own", async () => {
  let token = 0;
  const headers = async () => ({ Authorization: `Bearer ${++token}`, Accept: "*/*" });
  const { thread, exchanges } = await onLoopback([complete], { headers, encoding: protobuf });
  await thread.run();
  await thread.run();
  expect(exchanges.map(({ headers }) => headers.authorization)).toEqual(["Bearer 1", "Bearer 2"]);
  expect(exchanges[0]!.headers.accept).toBe(`${protobuf.mediaType}, text/event-stream`);
});

test.each([
  ['{"detail":"caf\\u00e9 \\"t1\\" is closed"}', 'café "t1" is closed'],
  ["<h1>Bad\r\n\u001bgateway</h1>", "Bad gateway"],
])("a refusal with the body %j gives its reason", async (body, reason) => {
  const { thread } = await onLoopback([{ status: 403, chunks: [body] }]);
  const message = expect.stringContaining(reason);
  expect(await rejection(thread.run())).toMatchObject({ code: "http-status", status: 403, body, message });
});

test("a refusal whose body stalls is still reported, and its connection closed", async () => {
  const { thread, exchanges } = await onLoopback([{ status: 500, chunks: ["so far"], holds: true }]);
  expect(await rejection(thread.run())).toMatchObject({ status: 500, body: "so far" });
  await exchanges[0]!.closed;
});

test("a page with status 200 is named and quoted", async () => {
  const { thread } = await onLoopback([{ contentType: "text/html", chunks: ["<title>Sign in</title>"] }]);
  const message = expect.stringMatching(/text\/html.*Sign in/);
  expect(await rejection(thread.run())).toMatchObject({ code: "no-events", message });
});

test("a refused connection names its cause", async () => {
  const { url, close } = await serveReplies([]);
  await close();
  const message = expect.stringContaining("ECONNREFUSED");
  expect(await rejection(new Thread({ url }).run())).toMatchObject({ code: "network", message });
});

test("a reset inside a frame keeps what came before, and the thread runs again", async () => {
  const { thread, exchanges } = await onLoopback([
    { chunks: [`${opening}data: {"ty`], holds: true },
    complete,
  ]);
  const arrived = until(thread, ({ messages }) => messages.length > 0);
  const run = rejection(thread.run());
  await arrived;
  exchanges[0]!.response.socket!.resetAndDestroy();
  expect((await run).code).toBe("network");
  await thread.run();
  expect(contents(thread)).toEqual(["kept", "again"]);
});

test("a rejected stream's connection is closed", async () => {
  const { thread, exchanges } = await onLoopback([{ chunks: [opening, "data: nonsense\n\n"], holds: true }]);
  expect((await rejection(thread.run())).code).toBe("invalid-frame");
  await exchanges[0]!.closed;
});

test("heartbeats put off the idle timeout, and silence brings it on", async () => {
  vi.useFakeTimers();
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const { thread } = scripted([new Response(readable)], { limits: { idleTimeout: 3200 } });
  const run = rejection(thread.run());
  for (const text of [opening, ":\n\n", ":\n\n"]) {
    await writer.write(new TextEncoder().encode(text));
    await vi.advanceTimersByTimeAsync(3100);
  }
  expect(thread.getSnapshot().status).toBe("running");
  await vi.advanceTimersByTimeAsync(200);
  expect((await run).code).toBe("idle-timeout");
  expect([contents(thread), vi.getTimerCount()]).toEqual([["kept"], 0]);
  await expect(writer.closed).rejects.toBeUndefined();
});

test("an abort at any moment leaves no listener, timer or reader behind, and applies nothing more", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "setTimeout", "clearTimeout"] });
  const endings = new Set<string>();
  for (let ticks = 0; !endings.has("success"); ticks++) {
    const responses: Response[] = [];
    const events = wholeRun(...says("m1", "a", "b"));
    const { thread } = scripted([
      () => responses[responses.push(inReads(events.map((event) => sse([event])))) - 1]!,
    ]);
    const controller = new AbortController();
    const run = thread.run({ signal: controller.signal }).then(
      ({ outcome }) => outcome.type,
      ({ code }) => code,
    );
    for (let tick = 0; tick < ticks; tick++) await null;
    controller.abort();
    const snapshot = thread.getSnapshot();
    endings.add(await run);
    await new Promise(setImmediate);
    expect(thread.getSnapshot()).toBe(snapshot);
    expect([getEventListeners(controller.signal, "abort"), vi.getTimerCount()]).toEqual([[], 0]);
    for (const { body } of responses) expect((await body!.getReader().read()).done).toBe(true);
  }
  expect([...endings]).toEqual(["aborted", "success"]);
});

test("a stop from onEvent applies no more of the same read", async () => {
  const { thread } = scripted([inReads([sse(wholeRun(...says("m1", "a", "b")))])]);
  const run = thread.run({ onEvent: ({ type }) => type === "TEXT_MESSAGE_CONTENT" && thread.stop() });
  expect((await rejection(run)).code).toBe("aborted");
  expect(contents(thread)).toEqual(["a"]);
});

test("a stop frees the thread at once, even from a fetch that never answers", async () => {
  const { thread, inputs } = scripted([() => new Promise(() => {}), wholeRun(...says("m1", "a"))]);
  const first = rejection(thread.run());
  await vi.waitUntil(() => inputs.length > 0);
  thread.stop();
  await thread.run();
  expect([(await first).code, contents(thread)]).toEqual(["aborted", ["a"]]);
});

test("a custom transport that is rejected is closed, and one that throws is a network failure", async () => {
  const closed = vi.fn();
  const ends = [RUN_STARTED, new Error("socket closed")];
  const thread = new Thread({
    async *transport(_input, signal) {
      try {
        yield RUN_STARTED;
        const end = ends.shift();
        if (end instanceof Error) throw end;
        yield end;
        yield RUN_FINISHED;
      } finally {
        closed(signal.aborted);
      }
    },
  });
  expect(await rejection(thread.run())).toMatchObject({ code: "out-of-phase", eventIndex: 1 });
  expect(await rejection(thread.run())).toMatchObject({
    code: "network",
    message: expect.stringContaining("socket closed"),
  });
  expect(closed.mock.calls).toEqual([[true], [false]]);
});

test("credentials in the URL are sent as a header, and are in no error", async () => {
  const server = await serveReplies([{ chunks: [sse(wholeRun())] }]);
  const url = server.url.replace("//", "//ann:s3cr%40t@");
  await new Thread({ url }).run();
  expect(server.exchanges[0]?.headers.authorization).toBe(`Basic ${btoa("ann:s3cr@t")}`);
  await server.close();
  for (const unusable of [
    url,
    url.replace(/:\d+\//, ":port/"),
    url.replace("%40", "/#"),
    url.replace("http", "htp"),
  ]) {
    const error = await rejection(new Thread({ url: unusable }).run());
    expect(inspect(error, { depth: null })).not.toContain("s3cr");
  }
});
