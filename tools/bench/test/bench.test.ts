import { expect, test } from "vitest";
import { bodyOf } from "../src/body.js";
import { startContestant } from "../src/contestant.js";
import { scenarios } from "../src/interfaces/scenarios.js";
import { BUDGETS, judge } from "../src/targets.js";
import { workloads } from "../src/workloads.js";

const none = { timings: [], scaling: [], memory: [], interfaces: [], sizes: {} };
const missed = (figures) =>
  judge({ ...none, ...figures })
    .filter(({ met }) => !met)
    .map(({ target, measured }) => `${target}: ${measured}`);

test.each(["floor", "runwire", "runwire-protobuf", "compat"] as const)(
  "%s gets a time for the right result, and none when an event is lost",
  async (name) => {
    const { events, ...expected } = workloads.conversation(0.02);
    const encoding = name === "runwire-protobuf" ? "protobuf" : "sse";
    const whole = bodyOf(events, encoding, "live");
    const lossy = { ...bodyOf(events.toSpliced(1, 1), encoding, "live"), events: whole.events };
    const contestant = await startContestant(name, false);
    try {
      await contestant.ask({ load: [whole, lossy].map((body) => ({ ...expected, body })) });
      expect(await contestant.ask({ job: 0, meter: "wall" })).toBeGreaterThan(0);
      await expect(contestant.ask({ job: 1, meter: "wall" })).rejects.toThrow("AssertionError");
    } finally {
      contestant.close();
    }
  },
);

test("a workload that draws a diagnostic gets no time, although its result is right", async () => {
  const { events, ...expected } = workloads.conversation(0.02);
  const body = bodyOf(events.with(0, { ...events[0], undeclared: true }), "sse", "live");
  const contestant = await startContestant("runwire", false);
  try {
    await contestant.ask({ load: [{ ...expected, body }] });
    await expect(contestant.ask({ job: 0, meter: "wall" })).rejects.toThrow("must draw no diagnostic");
  } finally {
    contestant.close();
  }
});

test.each(scenarios)("$name gets a time, as does its baseline", async ({ prepare }) => {
  for (const trial of prepare(20)) expect(await trial(() => performance.now())).toBeGreaterThan(0);
});

test("a live read is one frame, and a burst read is 16 KiB", () => {
  const { events } = workloads.conversation(1);
  const live = bodyOf(events, "sse", "live");
  expect(live.ends).toHaveLength(events.length + 2);
  expect(live.ends.every((end) => live.bytes[end - 1] === 10 && live.bytes[end - 2] === 10)).toBe(true);
  const burst = bodyOf(events, "sse", "burst");
  expect([burst.ends[0], burst.ends[1], burst.ends.at(-1)]).toEqual([16384, 32768, burst.bytes.length]);
});

test("one slow workload misses its target although the mean holds", () => {
  const timings = [
    { workload: "tokens", pace: "burst", ms: { floor: 10, runwire: 10 } },
    { workload: "state", pace: "burst", ms: { floor: 2, runwire: 7 } },
  ];
  expect(missed({ timings })).toEqual(["No workload over 3× the floor: 3.5× (state, burst)"]);
});

test("the size targets hold to the byte", () => {
  const sizes = (runwire, compat) => ({
    sizes: { runwire: { gzipped: runwire }, compat: { gzipped: compat }, reference: { gzipped: 150_000 } },
  });
  const bytes = BUDGETS.thread * 1024;
  expect(missed(sizes(bytes, 50_000))).toEqual([]);
  expect(missed(sizes(bytes + 1, 50_001))).toEqual([
    `Thread at most ${BUDGETS.thread} KiB: ${(bytes + 1).toLocaleString("en")} bytes`,
    "Compat at most a third of the reference's size: 33.3%",
  ]);
});

test("a target that was not measured is not called met", () => {
  expect(judge({ ...none, timings: [{ workload: "tokens", pace: "live", ms: { runwire: 1 } }] })).toEqual([]);
});
