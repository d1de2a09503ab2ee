// A durable thread on a network that fails without a word, or that tells it to wait.
import { Thread } from "@runwire/client";
import { createHandler, memoryStore } from "@runwire/server";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { deferred, success } from "../support.js";

const nextTask = setImmediate;
let page: EventTarget;
let listeners: Set<unknown>;

beforeEach(() => {
  vi.useFakeTimers();
  page = Object.assign(new EventTarget(), { visibilityState: "visible" });
  listeners = new Set();
  vi.stubGlobal("document", page);
  vi.stubGlobal(
    "addEventListener",
    (type, heard) => listeners.add(heard) && page.addEventListener(type, heard),
  );
  vi.stubGlobal(
    "removeEventListener",
    (type, heard) => listeners.delete(heard) && page.removeEventListener(type, heard),
  );
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** The handler hashes on other threads, so the clock stands still while it has a request. */
let handling = 0;
async function pass(seconds: number) {
  for (let tenths = 0; tenths < seconds * 10; tenths++) {
    do await new Promise((resolve) => nextTask(resolve));
    while (handling > 0);
    await vi.advanceTimersByTimeAsync(100);
  }
}

/** An agent that says half its answer, and the rest when it is released. Then it calls `zone`, if it is offered that. */
function scene(handlerOptions = {}, threadOptions = {}) {
  const released = deferred();
  const agent = vi.fn(async (run) => {
    if (run.input.messages.at(-1).role === "tool") return run.text("In Oslo.").then(() => success);
    await run.emit({ type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: "High tide " });
    await released.promise;
    await run.emit({ type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: "is at noon." });
    if (run.input.tools?.length) await run.toolCall("zone", "{}");
    return success;
  });
  const handler = createHandler(agent, { store: memoryStore(), owner: () => "ann", ...handlerOptions });
  const network = { isDown: false, deadBelow: 0, times: [] as number[], refusals: [] as Response[] };
  async function fetch(url, init) {
    const index = network.times.push(Date.now()) - 1;
    if (network.isDown) throw new TypeError("fetch failed");
    if (network.refusals.length > 0) return network.refusals.shift();
    handling++;
    const response = await handler(new Request(url, init)).finally(() => handling--);
    const isDead = () => index < network.deadBelow;
    const wire = new TransformStream({
      transform: (bytes, out) => void (isDead() || out.enqueue(bytes)),
      flush: () => (isDead() ? new Promise(() => {}) : undefined),
    });
    return new Response(response.body?.pipeThrough(wire), response);
  }
  const thread = new Thread({ url: "http://localhost/", durable: true, fetch, ...threadOptions });
  const goSilent = () => Object.assign(network, { deadBelow: network.times.length });
  const seen = () => [thread.getSnapshot().status, thread.messages.at(-1)?.content];
  const send = (options = {}) => thread.send("Tide?", options).catch((error) => error);
  return { thread, send, agent, network, goSilent, seen, release: released.resolve };
}

const [HALF, WHOLE] = [
  ["running", "High tide "],
  ["idle", "High tide is at noon."],
];
const refusal = (status: number, retryAfter?: string) =>
  new Response("Busy", { status, headers: retryAfter ? { "retry-after": retryAfter } : {} });

test("heartbeats keep a connection, and four that do not come end it", async () => {
  const { send, network, goSilent, seen, release } = scene();
  void send();
  await pass(61);
  goSilent();
  release();
  await pass(18);
  expect([seen(), network.times.length]).toEqual([HALF, 1]);
  await pass(4);
  expect([seen(), listeners.size]).toEqual([WHOLE, 0]);
});

test("a server that sends no heartbeats is asked ever less often, and its run is not given up", async () => {
  const { send, network, seen, release } = scene({ heartbeat: Infinity }, { limits: { reconnects: 1 } });
  void send();
  await pass(280);
  release();
  await pass(1);
  expect([seen(), network.times.length]).toEqual([WHOLE, 5]);
});

test("a connection that goes silent is noticed as quickly the second time", async () => {
  const { send, agent, network, goSilent, seen } = scene();
  void send();
  await pass(1);
  const [run] = agent.mock.lastCall as any[];
  for (const delta of ["is ", "at ", "noon."]) {
    goSilent();
    await run.emit({ type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta });
    await pass(22);
  }
  expect([seen(), network.times.length]).toEqual([["running", "High tide is at noon."], 4]);
});

test.each(["online", "visibilitychange"])(
  "after %s, a connection has one heartbeat's time to show life",
  async (type) => {
    const { send, network, goSilent, seen, release } = scene();
    void send();
    await pass(1);
    page.dispatchEvent(new Event(type));
    await pass(10);
    expect(network.times).toHaveLength(1);
    goSilent();
    release();
    page.dispatchEvent(new Event(type));
    await pass(8);
    expect(seen()).toEqual(WHOLE);
  },
);

test("coming online ends the pause between two attempts", async () => {
  const { send, network, seen } = scene();
  network.isDown = true;
  void send();
  while (network.times.length < 8) await pass(0.1);
  network.isDown = false;
  page.dispatchEvent(new Event("online"));
  await pass(0.5);
  expect(seen()).toEqual(HALF);
});

async function givenUp(threadOptions = {}, sendOptions = {}) {
  const all = scene({}, { limits: { reconnects: 2 }, ...threadOptions });
  const sent = all.send(sendOptions);
  await pass(1);
  all.goSilent().isDown = true;
  await pass(25);
  all.release();
  expect([(await sent).code, all.seen()]).toEqual(["network", ["failed", "High tide "]]);
  return all;
}

test.each(["online", "visibilitychange"])(
  "a turn that was given up goes on at %s, tools and all",
  async (type) => {
    const execute = vi.fn(() => "Oslo");
    const { network, seen, agent } = await givenUp({ tools: [{ name: "zone", description: "", execute }] });
    // The first time is too soon, and it gives up again.
    page.dispatchEvent(new Event(type));
    await pass(2);
    expect(seen()).toEqual(["failed", "High tide "]);
    network.isDown = false;
    page.dispatchEvent(new Event(type));
    await pass(1);
    expect([seen(), execute.mock.calls.length, agent.mock.calls.length]).toEqual([
      ["idle", "In Oslo."],
      1,
      2,
    ]);
    expect(listeners.size).toBe(0);
  },
);

test.each(["setMessages", "its signal"])("but not one that the application has left by %s", async (way) => {
  const leaving = new AbortController();
  const { thread, network } = await givenUp({}, { signal: leaving.signal });
  if (way === "setMessages") thread.setMessages([]);
  else leaving.abort();
  const { length } = network.times;
  page.dispatchEvent(new Event("online"));
  await pass(1);
  expect([network.times.length, listeners.size]).toEqual([length, 0]);
});

test("a message that never reached the server is kept for retry, and is not sent unasked", async () => {
  const { thread, send, network, seen, agent } = scene({}, { limits: { reconnects: 1 } });
  network.isDown = true;
  void send();
  await pass(1);
  network.isDown = false;
  page.dispatchEvent(new Event("online"));
  await pass(1);
  expect([seen(), network.times.length, agent.mock.calls]).toEqual([["failed", "Tide?"], 3, []]);
  void thread.retry();
  await pass(1);
  expect(seen()).toEqual(HALF);
});

test("429 and the errors of gateways pass, and the application's own 500 does not", async () => {
  const { send, network, seen, release } = scene();
  network.refusals = [503, 429, 502, 504, 520, 524].map((status) => refusal(status));
  release();
  void send();
  await pass(7);
  expect([seen(), network.times.length]).toEqual([WHOLE, 7]);
  network.refusals = [refusal(500)];
  expect(await send()).toMatchObject({ status: 500 });
});

test.each([
  ["seconds", () => "30"],
  ["a date", () => new Date(Date.now() + 30_999).toUTCString()],
])("Retry-After in %s is honoured, even when the browser comes online", async (_, retryAfter) => {
  const { send, network, seen } = scene();
  network.refusals = [refusal(429, retryAfter())];
  void send();
  await pass(1);
  page.dispatchEvent(new Event("online"));
  await pass(28.5);
  expect(network.times).toHaveLength(1);
  await pass(2.5);
  expect(seen()).toEqual(HALF);
});

test("a wait that is longer than limits.idleTimeout is left to the application", async () => {
  const { send, network } = scene();
  network.refusals = [refusal(429, "3600")];
  expect(await send()).toMatchObject({ status: 429, retryAfter: 3_600_000 });
});
