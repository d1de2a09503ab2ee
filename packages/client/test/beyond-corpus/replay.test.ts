// What a thread makes of a stream that restates what it already holds.
import { expect, test } from "vitest";
import {
  asking,
  call,
  calls,
  card,
  close,
  converse,
  echoing,
  failed,
  finished,
  HALF,
  history,
  open,
  result,
  SHELF_1,
  SHELF_2,
  said,
  showing,
  started,
  text,
  thinking,
  thought,
  tool,
  user,
} from "./conversation.js";

test("reasoning and activities that a replay's snapshot does not list go where the replay streams them", async () => {
  const held = [user("u1"), said("m1"), thought("r1"), said("m2"), card("a1"), said("m3")];
  const events = [history(user("u1")), text("m1"), thinking("r1"), text("m2"), showing("a1"), text("m3")];
  const { holds } = await converse(held, ["connect", ...events, finished]);
  expect(holds).toEqual(["u1", "m1 Hello", "r1", "m2 Hello", "a1", "m3 Hello"]);
});

test("so does one that the snapshot left first, or last", async () => {
  const first = await converse(
    [said("m1"), thought("r1")],
    ["connect", history(), text("m1"), thinking("r1"), text("m2"), finished],
  );
  expect(first.holds).toEqual(["m1 Hello", "r1", "m2 Hello"]);
  const last = await converse(
    [user("u1"), thought("r1")],
    ["connect", history(user("u1")), thinking("r1"), text("m2"), finished],
  );
  expect(last.holds).toEqual(["u1", "r1", "m2 Hello"]);
});

test("outside a replay, a message that is streamed again stays in its place", async () => {
  const events = [history(said("m1")), thinking("r1"), showing("a1"), finished];
  const { holds } = await converse([thought("r1"), card("a1"), said("m1")], ["run", ...events]);
  expect(holds).toEqual(["r1", "a1", "m1 Hello"]);
});

test("a call that is cut while it is restated keeps its earlier arguments, and so do its neighbours", async () => {
  const held = [user("u1"), calls("m1", ["c1", SHELF_2], "c2")];
  for (const action of ["connect", "run"] as const) {
    const { holds, error } = await converse(held, [action, open("c2", { parent: "m1", args: HALF })]);
    expect([error, holds]).toEqual(["truncated", ["u1", `m1 calls c1 ${SHELF_2} calls c2 ${SHELF_1}`]]);
  }
});

test("a restatement that has ended stands, even if its arguments are not JSON", async () => {
  const { holds } = await converse([calls("m1", "c1")], ["run", call("c1", { parent: "m1", args: HALF })]);
  expect(holds).toEqual([`m1 calls c1 ${HALF}`]);
});

test("a call that a snapshot removes while it is restated is not put back by the cut", async () => {
  const events = [open("c1", { parent: "m1", args: HALF }), history(user("u1")), close("c1"), finished];
  const { holds, warnings } = await converse([user("u1"), calls("m1", "c1")], ["run", ...events]);
  expect([holds, warnings]).toEqual([["u1"], ["missing-target"]]);
});

test("a replay that reopens an answered call adds to it, as the run did", async () => {
  const events = [call("c1", { args: HALF }), call("c1", { args: 'elf":1}' }), result("o1", "c1"), finished];
  const { holds, warnings } = await converse([], ["run", ...events], ["connect", ...events]);
  expect([holds, warnings]).toEqual([[`c1 calls c1 ${SHELF_1}`, "o1 answers c1: found"], []]);
});

test("so does one that reopens a call which the application answered", async () => {
  const events = [call("c1", { args: HALF }), call("c1", { args: 'elf":1}' }), finished];
  const { holds, pending } = await converse([], ["continue", ...events], ["connect", ...events]);
  expect([holds, pending]).toEqual([[`c1 calls c1 ${SHELF_1}`, "* answers c1: ran 1"], []]);
});

test("a replay gives each of two calls with one id its own arguments and result", async () => {
  const events = [
    call("c1"),
    result("o1", "c1"),
    call("c1", { args: SHELF_2 }),
    result("o1", "c1", "other"),
    finished,
  ];
  const { holds } = await converse([], ["run", ...events], ["connect", ...events]);
  expect(holds).toEqual([
    `c1 calls c1 ${SHELF_1}`,
    "o1 answers c1: found",
    `c1-2 calls c1 ${SHELF_2}`,
    "o1 answers c1: other",
  ]);
});

test("a replay's result is for the call that it has reached, though a later call of that id has none", async () => {
  const held = [calls("m1", "c1"), tool("o1", "c1"), calls("m2", ["c1", SHELF_2])];
  const events = [call("c1", { parent: "m1" }), finished, started, result("o1", "c1"), finished];
  const { holds } = await converse(held, ["connect", ...events]);
  expect(holds).toEqual([`m1 calls c1 ${SHELF_1}`, "o1 answers c1: found", `m2 calls c1 ${SHELF_2}`]);
});

test("a replayed call under another parent is a new call", async () => {
  const held = [calls("m1", "c1"), tool("o1", "c1")];
  const { holds } = await converse(held, ["connect", call("c1", { parent: "m2", args: SHELF_2 }), finished]);
  expect(holds).toEqual([`m1 calls c1 ${SHELF_1}`, "o1 answers c1: found", `m2 calls c1 ${SHELF_2}`]);
});

test("a result that a replay brings for the first time settles the interrupt about its call", async () => {
  for (const first of [call("c1"), []]) {
    const { interrupts } = await converse(
      [],
      ["run", first, asking("i1", "c1")],
      ["connect", first, result("o1", "c1"), failed],
    );
    expect(interrupts).toEqual([]);
  }
});

test("a replay does not raise again an interrupt whose call the agent has since answered", async () => {
  const asked = [call("c1"), asking("i1", "c1")];
  const unanswered = await converse([], ["run", ...asked], ["connect", ...asked]);
  expect(unanswered.interrupts).toEqual(["i1"]);
  const answered = await converse(
    [],
    ["run", ...asked],
    ["run", result("o1", "c1"), finished],
    ["connect", ...asked],
  );
  expect(answered.interrupts).toEqual([]);
});

test("a replay raises an interrupt that came after its call's result, until a later result settles it", async () => {
  const asked = [call("c1"), result("o1", "c1"), asking("i1", "c1")];
  expect((await converse([], ["run", ...asked], ["connect", ...asked])).interrupts).toEqual(["i1"]);
  const settled = await converse(
    [],
    ["run", ...asked],
    ["run", result("o1", "c1", "again"), finished],
    ["connect", ...asked],
  );
  expect(settled.interrupts).toEqual([]);
});

test("a replayed result that the thread has seen does not settle an interrupt that came after it", async () => {
  const answered = [call("c1"), result("o1", "c1")];
  const { interrupts } = await converse(
    [],
    ["run", ...answered, asking("i1", "c1")],
    ["connect", ...answered, failed],
  );
  expect(interrupts).toEqual(["i1"]);
});

test("a replay raises an interrupt about no call", async () => {
  expect((await converse([], ["connect", asking("i1")])).interrupts).toEqual(["i1"]);
});

test("a replay does not ask about a call whose result is in the history that was passed in", async () => {
  const held = [calls("m1", "c1"), tool("o1", "c1")];
  const { interrupts } = await converse(held, ["connect", call("c1", { parent: "m1" }), asking("i1", "c1")]);
  expect(interrupts).toEqual([]);
});

test("a replay's echoed input adds what is new, but no second result for a call that has one", async () => {
  const held = [calls("m1", "c1"), tool("o1", "c1")];
  const echo = echoing(calls("m1", "c1"), tool("o9", "c1"), user("u2"));
  const HELD = [`m1 calls c1 ${SHELF_1}`, "o1 answers c1: found"];
  expect((await converse(held, ["connect", echo, finished])).holds).toEqual([...HELD, "u2"]);
  expect((await converse(held, ["run", echo, finished])).holds).toEqual([
    ...HELD,
    "o9 answers c1: found",
    "u2",
  ]);
});

test("a call whose result a replay's input echoes is over, so the next with its id is a new one", async () => {
  const answered = ["run", call("c1"), result("o1", "c1"), finished] as const;
  const echo = echoing(calls("c1", "c1"), tool("o1", "c1"));
  const { holds } = await converse([], answered, ["connect", echo, call("c1", { args: SHELF_2 }), finished]);
  expect(holds).toEqual([`c1 calls c1 ${SHELF_1}`, "o1 answers c1: found", `c1-2 calls c1 ${SHELF_2}`]);
});

test("a result that a replay brings in a snapshot is the agent's, so the interrupt before it stays settled", async () => {
  const asked = [call("c1"), asking("i1", "c1")];
  const snapshot = history(calls("c1", "c1"), tool("o1", "c1"));
  const { interrupts } = await converse(
    [],
    ["run", ...asked],
    ["run", snapshot, finished],
    ["connect", ...asked],
  );
  expect(interrupts).toEqual([]);
});

test("an activity that a replay has already shown stays in its place when it is updated", async () => {
  const events = [showing("a1"), text("m1"), history(said("m1")), showing("a1"), finished];
  expect((await converse([], ["connect", ...events])).holds).toEqual(["a1", "m1 Hello"]);
});
