import { decodeEvent } from "@runwire/protocol/protobuf";
import { createHandler } from "@runwire/server";
import { afterEach, expect, test, vi } from "vitest";
import { BINARY, deferred, eventsIn, input, request, SSE, settle, success } from "./support.js";

afterEach(() => vi.useRealTimers());

/** An agent that writes `total` kilobytes, and what became of it. */
function talker(total) {
  const seen: any = { written: 0, ended: deferred() };
  function* kilobytes() {
    try {
      for (; seen.written < total; seen.written++) yield "x".repeat(1024);
    } finally {
      seen.ended.resolve();
    }
  }
  seen.onDiagnostic = vi.fn();
  seen.handler = createHandler(async (run) => {
    seen.signal = run.signal;
    await run.text(kilobytes());
    return success;
  }, seen);
  return seen;
}

test("an agent is paused until the client reads, and then loses nothing", async () => {
  const agent = talker(1000);
  const response = await agent.handler(request());
  await settle();
  expect(agent.written).toBeGreaterThan(0);
  expect(agent.written).toBeLessThan(64);
  expect(await eventsIn(response)).toHaveLength(1004);
  expect(agent.signal.aborted).toBe(false);
});

test.each(["body", "signal"])(
  "a client that leaves by its %s stops a paused agent and its source",
  async (way) => {
    const agent = talker(Infinity);
    const abort = new AbortController();
    const response = await agent.handler(request(input, {}, { signal: abort.signal }));
    await settle();
    expect(agent.signal.aborted).toBe(false);
    if (way === "body") await response.body.cancel();
    else abort.abort();
    await agent.ended.promise;
    await settle();
    expect(agent.signal.aborted).toBe(true);
    expect(agent.onDiagnostic).not.toHaveBeenCalled();
  },
);

test("after the client has left, a write rejects and never throws", async () => {
  let run;
  const response = await createHandler((given) => {
    run = given;
    return new Promise(() => {});
  })(request());
  await response.body!.cancel();
  // Vitest fails on an unhandled rejection.
  run.text("not awaited");
  await settle();
  await expect(run.setState({ a: 1 })).rejects.toMatchObject({ name: "AbortError" });
});

test("an agent that never awaits cannot fill the memory", async () => {
  const onDiagnostic = vi.fn();
  const megabyte = "x".repeat(2 ** 20);
  let written = 0;
  const response = await createHandler(
    (run) => {
      for (; written < 100 && !run.signal.aborted; written++) run.text(megabyte);
      return success;
    },
    { onDiagnostic },
  )(request());
  expect(written).toBe(32);
  await expect(response.text()).rejects.toThrow(/await each write/);
  expect(onDiagnostic.mock.calls.map(([{ code }]) => code)).toEqual(["limit"]);
});

test.each([SSE, BINARY])("%s: heartbeats fill silence only, and end with the run", async (accept) => {
  vi.useFakeTimers();
  const finish = deferred();
  let run;
  const handler = createHandler((given) => {
    run = given;
    return finish.promise;
  });
  const response = await handler(request(input, { accept }));
  const frames: Uint8Array[] = [];
  const done = response.body!.pipeTo(new WritableStream({ write: (frame) => void frames.push(frame) }));

  await vi.advanceTimersByTimeAsync(3000);
  await run.setState(1);
  await vi.advanceTimersByTimeAsync(4000);
  expect(frames).toHaveLength(2);
  await vi.advanceTimersByTimeAsync(6000);
  expect(frames).toHaveLength(4);
  if (accept === SSE) expect(new TextDecoder().decode(frames[3])).toBe(": heartbeat\n\n");
  else
    expect(decodeEvent(frames[3]!.subarray(4))).toMatchObject({ type: "CUSTOM", name: "runwire.heartbeat" });

  finish.resolve(success);
  await done;
  expect(vi.getTimerCount()).toBe(0);
});
