// Which message a result goes to (TOOL-6), and when it counts as the agent's answer to a call.
import { expect, test } from "vitest";
import {
  asking,
  call,
  calls,
  converse,
  failed,
  finished,
  history,
  result,
  SHELF_1,
  SHELF_2,
  tool,
  user,
} from "./conversation.js";

const makesFirst = call("c1", { parent: "m1" });
const makesSecond = call("c1", { parent: "m2", args: SHELF_2 });
const first = [calls("m1", "c1"), tool("o1", "c1")];
const second = calls("m2", ["c1", SHELF_2]);
const M1 = `m1 calls c1 ${SHELF_1}`;
const M2 = `m2 calls c1 ${SHELF_2}`;
const FOUND = "o1 answers c1: found";

/** The agent leaves a call open, and the next turn has the client fill in an error for it. */
const givenUp = [
  ["run", makesFirst, failed],
  ["continue", finished],
] as const;

const twoResults = ["run", makesFirst, result("o1", "c1"), result("o2", "c1", "more"), finished] as const;

test("of a restated call's two results, one under a new id replaces the first", async () => {
  const { holds } = await converse([], twoResults, ["run", makesFirst, result("o3", "c1", "new"), finished]);
  expect(holds).toEqual([M1, "o1 answers c1: new", "o2 answers c1: more"]);
});

test("of a restated call's two results, one under the id of the second replaces that", async () => {
  const { holds } = await converse([], twoResults, ["run", makesFirst, result("o2", "c1", "new"), finished]);
  expect(holds).toEqual([M1, FOUND, "o2 answers c1: new"]);
});

test("a result that is sent twice stays with its call, though a later result has the same ids", async () => {
  const events = [makesFirst, result("o1", "c1"), result("o1", "c1", "new"), finished];
  const { holds } = await converse([...first, second, tool("o1", "c1", "other")], ["connect", ...events]);
  expect(holds).toEqual([M1, "o1 answers c1: new", M2, "o1 answers c1: other"]);
});

test("a replayed result with an earlier one's ids is for a later call only once the replay has reached it", async () => {
  const reached = [makesFirst, result("o1", "c1"), makesSecond, result("o1", "c1", "other"), finished];
  const later = await converse([...first, second], ["connect", ...reached]);
  expect(later.holds).toEqual([M1, FOUND, M2, "o1 answers c1: other"]);
  const earlier = await converse([...first, second], ["connect", result("o1", "c1", "new"), finished]);
  expect(earlier.holds).toEqual([M1, "o1 answers c1: new", M2]);
});

test("a result that repeats an earlier one's ids leaves the application's answer to a later call alone", async () => {
  const { holds } = await converse(
    first,
    ["continue", makesSecond, finished],
    ["run", result("o1", "c1", "new"), finished],
    ["run", result("o2", "c1", "other"), finished],
  );
  expect(holds).toEqual([M1, "o1 answers c1: new", M2, "* answers c1: other"]);
});

test("an earlier call's result, sent again, does not settle the interrupt about a later call of its id", async () => {
  const asked = ["run", makesSecond, asking("i1", "c1")] as const;
  const restated = await converse(first, asked, ["run", makesFirst, result("o1", "c1", "new"), failed]);
  const replayed = await converse(first, asked, ["connect", result("o1", "c1", "new"), failed]);
  expect([restated.interrupts, replayed.interrupts]).toEqual([["i1"], ["i1"]]);
});

test("an interrupt that came after a result stays open when a replay or a snapshot rewords that result", async () => {
  const asked = ["run", makesFirst, result("o1", "c1"), asking("i1", "c1")] as const;
  const snapshot = history(calls("m1", "c1"), tool("o1", "c1", "reworded"));
  const replayed = await converse([], asked, ["connect", makesFirst, result("o1", "c1", "reworded"), failed]);
  const listed = await converse([], asked, ["run", snapshot, failed]);
  expect([replayed.interrupts, listed.interrupts]).toEqual([["i1"], ["i1"]]);
});

test("a snapshot's result settles the interrupt about its call, though a user's message follows", async () => {
  const { interrupts } = await converse(
    [],
    ["run", makesFirst, asking("i1", "c1")],
    ["run", history(...first, user("u2")), failed],
  );
  expect(interrupts).toEqual([]);
});

test("a replayed result that differs from the client's error is the agent's, and an interrupt leaves it", async () => {
  const { holds } = await converse([], ...givenUp, [
    "connect",
    makesFirst,
    result("o1", "c1"),
    asking("i1", "c1"),
  ]);
  expect(holds).toEqual([M1, FOUND]);
});

test("an interrupt leaves the application's result, after a replay has echoed it too", async () => {
  const { holds } = await converse(
    [],
    ["continue", makesFirst, finished],
    ["connect", makesFirst, result("o1", "c1", "ran 1"), asking("i1", "c1")],
  );
  expect(holds).toEqual([M1, "* answers c1: ran 1"]);
});

test("a call that the client gave up on runs after all, if the agent drops the error and asks for it", async () => {
  const { holds } = await converse([], ...givenUp, [
    "continue",
    history(calls("m1", "c1")),
    makesFirst,
    finished,
  ]);
  expect(holds).toEqual([M1, "* answers c1: ran 1"]);
});

test("calls that look alike and move with their results keep who answered each", async () => {
  const moved = history(calls("m8", "c1"), tool("o8", "c1"), calls("m9", "c1"), tool("o9", "c1", "ran 1"));
  const { holds } = await converse(
    first,
    ["continue", call("c1", { parent: "m2" }), finished],
    ["run", moved, finished],
    ["run", result("o2", "c1", "other"), finished],
  );
  expect(holds.slice(2)).toEqual([`m9 calls c1 ${SHELF_1}`, "o9 answers c1: other"]);
});

test("an interrupt that came after a result stays open when a replay rewords it under another id", async () => {
  const { holds, interrupts } = await converse(
    [],
    ["run", makesFirst, result("o1", "c1"), asking("i1", "c1")],
    ["connect", makesFirst, result("o2", "c1", "reworded"), failed],
  );
  expect([holds, interrupts]).toEqual([[M1, "o1 answers c1: reworded"], ["i1"]]);
});
