// What becomes of a call's arguments when it is started again (TOOL-2), and of one that is cut meanwhile.
import { expect, test } from "vitest";
import {
  call,
  calls,
  converse,
  echoing,
  finished,
  HALF,
  history,
  open,
  result,
  SHELF_1,
  SHELF_2,
  tool,
  user,
} from "./conversation.js";

const REST = 'elf":1}';
const inM1 = (args: string) => call("c1", { parent: "m1", args });
const first = [calls("m1", "c1"), tool("o1", "c1")];
const FIRST = [`m1 calls c1 ${SHELF_1}`, "o1 answers c1: found"];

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

test("a call that was numbered under a user's message is known again under that parent", async () => {
  const made = [call("c1", { parent: "u2", args: SHELF_2 }), result("o2", "c1", "other"), finished];
  const { holds } = await converse([...first, user("u2")], ["run", ...made], ["connect", ...made]);
  expect(holds).toEqual([...FIRST, "u2", `c1-2 calls c1 ${SHELF_2}`, "o2 answers c1: other"]);
});

test("calls that a snapshot lists are pending in their message's order, though one reuses an id", async () => {
  const snapshot = history(calls("m1", "c2"), tool("o1", "c2"), calls("m2", "c1", ["c2", SHELF_2]));
  expect((await converse([], ["run", snapshot, finished])).pending).toEqual(["c1", "c2"]);
});
