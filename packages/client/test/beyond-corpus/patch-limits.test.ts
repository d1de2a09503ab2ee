// The limits on what patches may make of the state and of activities, which no single event shows.
import { expect, test } from "vitest";
import { expectAdmitted, expectRefused, patch, play, run, started, state } from "./support.js";

const add = (path: string, value: unknown) => ({ op: "add", path, value });
const replace = (path: string, value: unknown) => ({ op: "replace", path, value });
const remove = (path: string) => ({ op: "remove", path });
const copyAllTo = (path: string) => ({ op: "copy", path, from: "" });

test("limits.depth holds for a state that a copy makes deeper than any event", async () => {
  const first = { a: { b: { c: { n: 1 } } }, z: 0 };
  const events = run(state(first), patch(copyAllTo("/a/b/c/d")));
  const admitted = await play(events, { limits: { depth: 8 } });
  expectAdmitted(admitted, events);
  expect(admitted.after.state).toEqual({ a: { b: { c: { n: 1, d: first } } }, z: 0 });
  expectRefused(await play(events, { limits: { depth: 7 } }), events.slice(0, 2), "PROC-14", "limits.depth");
});

test("limits.stateSize counts what patches add, less what they remove, and nothing of one that fails", async () => {
  const events = run(
    state({ list: ["old", "gone"], name: "rye", drop: 1 }),
    patch(add("/fan", true), add("/list/0", "first"), replace("/list/1", "longer"), remove("/list/2")),
    patch(remove("/missing")),
    patch(replace("/name", "spelt"), remove("/drop")),
    patch(add("/undone", 1), remove("/missing")),
    patch(add("/last", { notes: ["crisp", "dark", 4] })),
  );
  const admitted = await play(events, { limits: { stateSize: 183 } });
  expectAdmitted(admitted, events, ["patch-failed", "patch-failed"]);
  expect(admitted.after.state).toEqual({
    list: ["first", "longer"],
    name: "spelt",
    fan: true,
    last: { notes: ["crisp", "dark", 4] },
  });
  const refused = await play(events, { limits: { stateSize: 182 } });
  expectRefused(refused, events.slice(0, 6), "PROC-14", "limits.stateSize");
});

test("limits.stateSize counts all activities together", async () => {
  const about = (messageId: string) => ({ messageId, activityType: "progress" });
  const events = run(
    { type: "ACTIVITY_SNAPSHOT", ...about("a1"), content: {} },
    { type: "ACTIVITY_SNAPSHOT", ...about("a2"), content: {} },
    { type: "ACTIVITY_DELTA", ...about("a1"), patch: [add("/a", "rye")] },
    { type: "ACTIVITY_DELTA", ...about("a1"), patch: [add("/b", "oat")] },
    { type: "ACTIVITY_DELTA", ...about("a2"), patch: [add("/c", "corn")] },
  );
  const admitted = await play(events, { limits: { stateSize: 109 } });
  expectAdmitted(admitted, events);
  expect(admitted.after.messages.map(({ content }) => content)).toEqual([
    { a: "rye", b: "oat" },
    { c: "corn" },
  ]);
  const refused = await play(events, { limits: { stateSize: 108 } });
  expectRefused(refused, events.slice(0, 5), "PROC-14", "limits.stateSize", "(108)");
});

for (const [limit, stateSize, doublings] of [
  ["a low limit", 200, 8],
  ["the default limit", undefined, 21],
  ["a limit too high to walk up to", 1e15, 45],
] as const) {
  test(`copies that double the state past ${limit} are refused, and the state stays`, async () => {
    const events = run(state(["x"]), patch(...Array(doublings).fill(copyAllTo("/-"))));
    const refused = await play(events, { limits: stateSize ? { stateSize } : {} });
    expectRefused(refused, events.slice(0, 2), "PROC-14", "limits.stateSize", String(stateSize ?? 2 ** 26));
    expect(refused.after.state).toEqual(["x"]);
  });
}

const full = { limits: { depth: 4, stateSize: 33 }, state: { a: { b: { c: { d: 1 } } }, list: ["x", "y"] } };

test("a move within a list, growth up to the limit and a removal at the deepest level all pass", async () => {
  const move = { op: "move", path: "/list/1", from: "/list/0" };
  const events = run(patch(move), patch(add("/list/-", "z")), patch(remove("/a/b/c/d")));
  const admitted = await play(events, full);
  expectAdmitted(admitted, events);
  expect(admitted.after.state).toEqual({ a: { b: { c: {} } }, list: ["y", "x", "z"] });
});

test("a patch that is just shallow enough and too large is refused for its size alone", async () => {
  const refused = await play(run(patch(add("/a/b/c/e", "too much"))), full);
  expectRefused(refused, [started], "PROC-14", "limits.stateSize");
  expect(refused.error?.message).not.toContain("limits.depth");
});
