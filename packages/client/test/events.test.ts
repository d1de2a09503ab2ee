import { inReads, RUN_FINISHED, RUN_STARTED, says, sse, wholeRun } from "@runwire/testkit/wire";
import { afterEach, expect, test, vi } from "vitest";
import { type StreamEventsOptions, streamEvents } from "../src/events.js";

afterEach(() => vi.useRealTimers());

/** An agent that sends one event a read, and then ends the body or leaves it open. */
function agent(events: object[], { stalls = false } = {}) {
  const seen = { reads: 0, isCancelled: false };
  const source: UnderlyingDefaultSource = {
    pull(controller) {
      if (seen.reads < events.length) controller.enqueue(Buffer.from(sse([events[seen.reads++]])));
      else if (!stalls) controller.close();
    },
    cancel: () => void Object.assign(seen, { isCancelled: true }),
  };
  return { seen, fetch: async () => new Response(new ReadableStream(source, { highWaterMark: 0 })) };
}

async function follow(options: Partial<StreamEventsOptions>, each = (_event: any): unknown => undefined) {
  const types: string[] = [];
  try {
    for await (const event of streamEvents({ url: "http://127.0.0.1/", input: {}, ...options })) {
      types.push(event.type);
      if ((await each(event)) === "break") break;
    }
    return { types };
  } catch (error: any) {
    return { types, code: error.code };
  }
}

test("it posts a whole input with the headers, and yields chunks expanded", async () => {
  const chunk = { type: "TEXT_MESSAGE_CHUNK", messageId: "m1", delta: "Hi" };
  const fetch = vi.fn(async (_url, _init) => inReads([sse(wholeRun(chunk))]));
  const { types } = await follow({
    fetch,
    input: { threadId: "t1" },
    headers: async () => ({ "x-user": "ann" }),
  });
  expect(types).toEqual(wholeRun(...says("m1", "Hi")).map(({ type }) => type));
  const { body, headers } = fetch.mock.calls[0]![1];
  expect(JSON.parse(body)).toMatchObject({
    threadId: "t1",
    runId: expect.any(String),
    messages: [],
    tools: [],
  });
  expect(headers["x-user"]).toBe("ann");
});

test.each([
  ["is cut", [RUN_STARTED], "truncated"],
  [
    "has a malformed event in the same read",
    [RUN_STARTED, { type: "STEP_STARTED" }, RUN_FINISHED],
    "invalid-event",
  ],
])("a stream that %s gives what came before, and then throws", async (_, events, code) => {
  expect(await follow({ fetch: async () => inReads([sse(events)]) })).toEqual({
    types: ["RUN_STARTED"],
    code,
  });
});

test("a refusal throws, and so does an input that is invalid", async () => {
  const fetch = vi.fn(async () => new Response("No", { status: 401 }));
  expect((await follow({ fetch, input: { messages: [{}] as any } })).code).toBe("invalid-input");
  expect(fetch).not.toHaveBeenCalled();
  expect((await follow({ fetch })).code).toBe("http-status");
});

test("it reads no further than the loop has got, and leaving the loop closes the connection", async () => {
  const { seen, fetch } = agent(wholeRun(...says("m1", "Hi")));
  await follow({ fetch }, () => new Promise((resolve) => setImmediate(resolve, "break")));
  expect(seen).toEqual({ reads: 1, isCancelled: true });
});

test.each([
  ["inside the loop", (abort) => abort()],
  ["while it waits", (abort) => void setImmediate(abort)],
])("an abort %s throws at once", async (_, when) => {
  const { seen, fetch } = agent([RUN_STARTED], { stalls: true });
  const controller = new AbortController();
  const ended = await follow({ fetch, signal: controller.signal }, () => when(() => controller.abort()));
  expect([ended, seen.isCancelled]).toEqual([{ types: ["RUN_STARTED"], code: "aborted" }, true]);
});

test("the agent's silence is a failure, and a slow loop is none", async () => {
  vi.useFakeTimers();
  const limits = { idleTimeout: 1000 };
  const slow = follow(
    { ...agent(wholeRun()), limits },
    () => new Promise((resolve) => setTimeout(resolve, 5000)),
  );
  const silent = follow({ ...agent([RUN_STARTED], { stalls: true }), limits });
  await vi.advanceTimersByTimeAsync(20_000);
  expect(await slow).toEqual({ types: ["RUN_STARTED", "RUN_FINISHED"] });
  expect(await silent).toEqual({ types: ["RUN_STARTED"], code: "idle-timeout" });
});
