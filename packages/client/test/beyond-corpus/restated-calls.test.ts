// What becomes of a call's arguments when it is started again (TOOL-2), and of one that is cut meanwhile.
import { expect, test } from "vitest";
import {
  call,
  calls,
  catchingUp,
  converse,
  echoing,
  finished,
  HALF,
  history,
  open,
  result,
  SHELF_1,
  SHELF_2,
  text,
  tool,
  user,
} from "./conversation.js";

const REST = 'elf":1}';
const inM1 = (args: string) => call("c1", { parent: "m1", args });
const first = [calls("m1", "c1"), tool("o1", "c1")];
const FIRST = [`m1 calls c1 ${SHELF_1}`, "o1 answers c1: found"];

test("a run's second START adds to the held arguments, if its first brought none", async () => {
  const { holds } = await converse([calls("m1", ["c1", HALF])], ["run", inM1(""), inM1(REST), finished]);
  expect(holds).toEqual([`m1 calls c1 ${SHELF_1}`]);
});

test("it is the run's first START whose parent a later one must name to add to the arguments", async () => {
  const events = [inM1(SHELF_2), call("c1", { parent: "m2", args: HALF }), inM1(REST), finished];
  const { holds, warnings } = await converse([], ["run", ...events]);
  expect([holds, warnings]).toEqual([[`m1 calls c1 ${SHELF_1}`], ["call-restated"]]);
});

test("a Runwire server's replay writes a half-held call anew, unless its snapshot has the first half", async () => {
  const half = calls("m1", ["c1", HALF]);
  const anew = await converse([half], ["connect", catchingUp, inM1(SHELF_1), finished]);
  const continued = await converse([half], ["connect", catchingUp, history(half), inM1(REST), finished]);
  expect([anew.holds, continued.holds]).toEqual([[FIRST[0]], [FIRST[0]]]);
});

for (const [what, earlier] of [
  ["empty", ""],
  ["not JSON", '{"row'],
] as const) {
  test(`earlier arguments that were ${what} do not come back when a restatement is cut`, async () => {
    const { holds } = await converse([calls("m1", ["c1", earlier])], ["run", open("c1", { args: HALF })]);
    expect(holds).toEqual([`m1 calls c1 ${HALF}`]);
  });
}

test("a cut call that was never restated keeps all its deltas, though an earlier one ended in JSON", async () => {
  const more = { type: "TOOL_CALL_ARGS", toolCallId: "c1", delta: HALF };
  const { holds } = await converse([], ["run", open("c1", { parent: "m1" }), more]);
  expect(holds).toEqual([`m1 calls c1 ${SHELF_1}${HALF}`]);
});

test("two calls of one message that are cut while they are restated both get their arguments back", async () => {
  const events = [open("c1", { args: HALF }), open("c2", { args: HALF })];
  const { holds } = await converse([calls("m1", "c1", ["c2", SHELF_2])], ["run", ...events]);
  expect(holds).toEqual([`m1 calls c1 ${SHELF_1} calls c2 ${SHELF_2}`]);
});

/** A stream that makes a call, answers it, and is cut while it makes another with the same id. */
async function cutInSecondCall(action: "run" | "connect", args: string, ...more: object[][]) {
  const events = [inM1(SHELF_1), result("o1", "c1"), open("c1", { parent: "m1", args }), ...more];
  return (await converse([], [action, ...events])).holds;
}

test("a cut replay leaves out a call that so far only repeats an answered one", async () => {
  expect(await cutInSecondCall("connect", HALF)).toEqual(FIRST);
});

test("a cut replay keeps such a call once its arguments differ", async () => {
  expect(await cutInSecondCall("connect", '{"row')).toEqual([...FIRST, 'm1-c1-2 calls c1 {"row']);
});

test("a cut replay that leaves such a call out keeps its message's text and other calls", async () => {
  const withText = await cutInSecondCall("connect", HALF, text("m1-c1-2"));
  expect(withText).toEqual([...FIRST, "m1-c1-2 Hello"]);
  const withCall = await cutInSecondCall("connect", HALF, call("c2", { parent: "m1-c1-2" }));
  expect(withCall).toEqual([...FIRST, `m1-c1-2 calls c2 ${SHELF_1}`]);
});

test("a cut run that is no replay keeps what may be a repeat", async () => {
  expect(await cutInSecondCall("run", HALF)).toEqual([...FIRST, `m1-c1-2 calls c1 ${HALF}`]);
});

test("after a repeat is taken back, its id means the call that it repeated, and not a later one", async () => {
  const later = call("c1", { parent: "m2", args: SHELF_2 });
  const events = [inM1(SHELF_1), result("o1", "c1"), later, inM1(SHELF_1), result("o2", "c1", "again")];
  const { holds } = await converse([], ["run", ...events, finished]);
  expect(holds).toEqual([...FIRST, "o2 answers c1: again", `m2 calls c1 ${SHELF_2}`]);
});

for (const parent of [undefined, "m1"]) {
  test(`a replay that reopens a call does not skip to the next of its id (parent: ${parent})`, async () => {
    const part = (args: string) => call("c1", { parent, args });
    const events = [part(HALF), part(REST), result("o1", "c1"), part(SHELF_2), result("o2", "c1"), finished];
    const original = await converse([], ["run", ...events]);
    const replayed = await converse([], ["run", ...events], ["connect", ...events]);
    expect(original.holds).toHaveLength(4);
    expect([replayed.holds, replayed.warnings]).toEqual([original.holds, []]);
  });
}

test("outside a replay, an answered call is over even if the echoed input has it without its result", async () => {
  const { holds } = await converse(
    [],
    ["run", inM1(SHELF_1), result("o1", "c1"), finished],
    ["run", echoing(calls("m1", "c1")), call("c1", { args: SHELF_2 }), finished],
  );
  expect(holds).toEqual([...FIRST, `c1-2 calls c1 ${SHELF_2}`]);
});

test("a replay does not reopen a call that it only echoed, though its arguments are not JSON", async () => {
  const held = [calls("m1", ["c1", HALF]), tool("o1", "c1")];
  const { holds } = await converse(held, ["connect", echoing(held[0]!), call("c1"), finished]);
  expect(holds).toEqual([`m1 calls c1 ${HALF}`, "o1 answers c1: found", `c1-2 calls c1 ${SHELF_1}`]);
});

test("a call that was numbered under a user's message is known again under that parent", async () => {
  const made = [call("c1", { parent: "u2", args: SHELF_2 }), result("o2", "c1", "other"), finished];
  const { holds } = await converse([...first, user("u2")], ["run", ...made], ["connect", ...made]);
  expect(holds).toEqual([...FIRST, "u2", `c1-2 calls c1 ${SHELF_2}`, "o2 answers c1: other"]);
});

test("calls that a snapshot lists are pending in their message's order, though one reuses an id", async () => {
  const snapshot = history(calls("m1", "c2"), tool("o1", "c2"), calls("m2", "c1", ["c2", SHELF_2]));
  expect((await converse([], ["run", snapshot, finished])).pending).toEqual(["c1", "c2"]);
});
