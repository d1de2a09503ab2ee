// What the client sends over HTTP, and what it makes of a `fetch` or a response that is out of the ordinary.
import { expect, test } from "vitest";
import { protobuf } from "../../src/protobuf.js";
import { bodyOf, expectAdmitted, play, run, started, text, threadOn } from "./support.js";

/** The request that a thread with these options hands to `fetch`. */
async function requestOf(options: object) {
  let request: any;
  async function fetch(url: string, init: RequestInit) {
    request = { url, ...init };
    return new Response(bodyOf(run()));
  }
  expectAdmitted(await play([], { ...options, fetch }), run());
  return request;
}

const failingWith = (cause: unknown) => play([], { fetch: () => Promise.reject(cause) });
const answeredWith = (response: object) => play([], { fetch: async () => response as Response });

test("the application's headers are sent, but cannot take over the protocol's own", async () => {
  const headers = async () => ({ Authorization: "Bearer 1", Accept: "*/*", "Content-Type": "text/plain" });
  const request = await requestOf({ headers, encoding: protobuf });
  expect(request.method).toBe("POST");
  expect(request.headers).toEqual({
    authorization: "Bearer 1",
    accept: `${protobuf.mediaType}, text/event-stream`,
    "content-type": "application/json",
  });
});

test("credentials leave the URL for a header, as the bytes that their escapes stand for", async () => {
  const { url, headers } = await requestOf({ url: "http://ann:caf%C3%A9%40@127.0.0.1/agent" });
  expect(url).toBe("http://127.0.0.1/agent");
  expect(headers.authorization).toBe(`Basic ${Buffer.from("ann:café@").toString("base64")}`);
});

test("the application's own authorization wins over the URL's, and with neither none is sent", async () => {
  const both = await requestOf({ url: "http://ann:rye@127.0.0.1/", headers: { authorization: "Bearer 1" } });
  expect(both.headers.authorization).toBe("Bearer 1");
  expect((await requestOf({})).headers).not.toHaveProperty("authorization");
});

test("headers that cannot be had fail the run before anything is sent", async () => {
  const cause = new Error("Signed out");
  const { error, input } = await play(run(), { headers: () => Promise.reject(cause) });
  expect(error).toMatchObject({
    code: "callback-failed",
    cause,
    message: expect.stringContaining("headers"),
  });
  expect(input).toBeUndefined();
});

test("a run that is stopped while it waits for its headers sends nothing", async () => {
  let sent = 0;
  const { thread, play } = threadOn("sse", {
    async fetch() {
      sent++;
      return new Response(bodyOf(run()));
    },
    async headers() {
      thread.stop();
      return {};
    },
  });
  const stopped = await play(run());
  expect(stopped.error?.code).toBe("aborted");
  await new Promise((resolve) => setTimeout(resolve));
  expect(sent).toBe(0);
});

test("a failed fetch is a network error that keeps its cause, and names the reason under it", async () => {
  const cause = new TypeError("fetch failed", { cause: new Error("ECONNREFUSED") });
  const { error } = await failingWith(cause);
  expect(error).toMatchObject({ code: "network", rule: "SSE-9", cause });
  expect(error?.message).toContain("fetch failed: ECONNREFUSED.");
  expect((await failingWith(new Error("Offline"))).error?.message).toContain("failed: Offline.");
});

test("a network error that quotes a URL's credentials loses them, and its cause with them", async () => {
  const { error } = await failingWith(new Error("Cannot parse http://ann:rye@127.0.0.1:port/"));
  expect(error?.message).toContain("Cannot parse http://127.0.0.1:port/");
  expect(error?.cause).toBeUndefined();
});

test("a body that breaks off is a network error, and what came before it is kept", async () => {
  const reads = [bodyOf([started, ...text("m1")])];
  const body = new ReadableStream({
    pull: (controller) => (reads.length > 0 ? controller.enqueue(reads.pop()) : controller.error("Reset")),
  });
  const { error, after } = await answeredWith(new Response(body));
  expect(error).toMatchObject({ code: "network", message: expect.stringContaining("Reset") });
  expect(after.messages).toMatchObject([{ content: "Hello" }]);
});

test("a response with no body stream, as in React Native, is read whole and once", async () => {
  const events = run(...text("m1"));
  const bodies = [Uint8Array.from(bodyOf(events)).buffer];
  const arrayBuffer = async () => bodies.pop() ?? Promise.reject(new TypeError("Already read"));
  expectAdmitted(await answeredWith({ ok: true, status: 200, headers: new Headers(), arrayBuffer }), events);
});

test("a response's body is unlocked when its run is over", async () => {
  const response = new Response(bodyOf(run()));
  expectAdmitted(await answeredWith(response), run());
  expect([response.bodyUsed, response.body?.locked]).toEqual([true, false]);
});

test("a stop from onEvent applies no later read, and lets go of a body that would never end", async () => {
  let isCancelled = false;
  const body = new ReadableStream({
    start(controller) {
      for (const event of [started, ...text("m1")]) controller.enqueue(bodyOf([event]));
    },
    cancel() {
      isCancelled = true;
    },
  });
  const { thread } = threadOn("sse", { fetch: async () => new Response(body) });
  await expect(thread.run({ onEvent: () => thread.stop() })).rejects.toMatchObject({ code: "aborted" });
  expect([thread.messages, isCancelled]).toEqual([[], true]);
});

for (const [what, body, ending] of [
  ["with its JSON escapes undone", '{"detail":"caf\\u00e9 \\"t1\\""}', ': {"detail":"café "t1""}'],
  [
    "in words if it has a code and a message",
    '{"message":"\\"t1\\" is\\nbusy.","code":"busy"}',
    ': busy: "t1" is busy.',
  ],
  ["on one line, with no control characters", " <h1>Bad\r\n\u001bgateway</h1>\n", ": <h1>Bad gateway</h1>"],
  ["cut to 1000 characters", `${"x".repeat(1000)}y`, `: ${"x".repeat(1000)}`],
  ["only if it has one", " \n", "."],
] as const) {
  test(`a refusal gives its reason ${what}`, async () => {
    const { error } = await play({ reads: [body], status: 403 });
    expect(error).toMatchObject({ status: 403, body, message: `The run was refused with HTTP 403${ending}` });
  });
}

test("a refusal's reason is whole though a read ends inside a character", async () => {
  const bytes = Buffer.from("café");
  const { error } = await play({ reads: [bytes.subarray(0, 4), bytes.subarray(4)], status: 403 });
  expect(error?.body).toBe("café");
});

test("a refusal is read no further once limits.errorBody is full", async () => {
  const reads = ["12345", "67890"];
  const source = { pull: (controller) => controller.enqueue(Buffer.from(reads.shift() ?? "more")) };
  const fetch = async () => new Response(new ReadableStream(source, { highWaterMark: 0 }), { status: 500 });
  const { error } = await play([], { fetch, limits: { errorBody: 5 } });
  expect([error?.body, reads]).toEqual(["12345", ["67890"]]);
});

test("a stop aborts the signal of a fetch that has not answered", async () => {
  const aborted: unknown[] = [];
  const { thread, play } = threadOn("sse", {
    fetch(_url, { signal }) {
      aborted.push(signal?.aborted);
      thread.stop();
      aborted.push(signal?.aborted);
      return new Promise(() => {});
    },
  });
  expect([(await play([])).error?.code, aborted]).toEqual(["aborted", [false, true]]);
});

test("a page with no events is quoted for its first 200 characters", async () => {
  const { error } = await play({ reads: ["x".repeat(200), "y"], contentType: "text/html" });
  expect(error?.message).toContain(`starts "${"x".repeat(200)}".`);
  const inOneRead = await play({ reads: [`${"x".repeat(200)}y`], contentType: "text/html" });
  expect(inOneRead.error?.message).toBe(error?.message);
});

test("connect takes an empty event stream for an empty replay, but not a page", async () => {
  const { thread, play } = threadOn("sse");
  const codeFor = async (contentType: string, ...reads: string[]) =>
    (await play({ reads, contentType }, thread, "connect")).error?.code;
  expect(await codeFor("text/event-stream", ": nothing yet\n\n")).toBeUndefined();
  expect(await codeFor("text/event-stream", "<title>Sign in</title>")).toBe("no-events");
  expect(await codeFor("text/html")).toBe("no-events");
});

test("connect takes an empty binary stream for an empty replay too", async () => {
  const { thread, play } = threadOn("protobuf");
  expectAdmitted(await play([], thread, "connect"), []);
});
