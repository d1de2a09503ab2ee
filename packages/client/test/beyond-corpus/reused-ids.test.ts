// How a thread tells apart calls that share an id, and knows a call again when a snapshot moves it.
import { expect, test } from "vitest";
import {
  asking,
  call,
  calls,
  converse,
  finished,
  history,
  result,
  SHELF_1,
  SHELF_2,
  started,
  tool,
  user,
} from "./conversation.js";

const first = [calls("m1", "c1"), tool("o1", "c1")];
const FIRST = [`m1 calls c1 ${SHELF_1}`, "o1 answers c1: found"];

test("a snapshot in which calls share an id keeps its order, as only that says which result is whose", async () => {
  const second = [calls("m2", ["c1", SHELF_2]), tool("o2", "c1", "other")];
  const { holds } = await converse(second, [
    "run",
    history(user("u1"), ...first, ...second, user("u2")),
    finished,
  ]);
  expect(holds).toEqual(["u1", ...FIRST, `m2 calls c1 ${SHELF_2}`, "o2 answers c1: other", "u2"]);
});

test("a later call leaves an earlier one's result as it is, though both results are named after the id", async () => {
  const later = call("c1", { parent: "m2", args: SHELF_2 });
  const { holds } = await converse(
    [calls("m1", "c1"), tool("c1", "c1")],
    ["run", later, finished],
    ["run", result("c1", "c1", "other"), finished],
  );
  expect(holds).toEqual([FIRST[0], "c1 answers c1: found", `m2 calls c1 ${SHELF_2}`, "c1 answers c1: other"]);
});

test("the agent's result replaces the application's, though an older call of that id has none", async () => {
  const held = [calls("m1", "c1"), user("u1"), calls("m2", ["c1", SHELF_2])];
  const { holds } = await converse(
    held,
    ["setMessages", ...held, tool("o2", "c1", "mine")],
    ["run", result("o3", "c1"), finished],
  );
  expect(holds).toEqual([`m1 calls c1 ${SHELF_1}`, "u1", `m2 calls c1 ${SHELF_2}`, "o2 answers c1: found"]);
});

test("a call under a user's message is not one that a later turn made", async () => {
  const held = [user("u1"), user("u2"), calls("c1", "c1"), tool("o1", "c1")];
  const { holds } = await converse(held, ["run", call("c1", { parent: "u1", args: SHELF_2 }), finished]);
  expect(holds).toEqual([
    "u1",
    "u2",
    `c1 calls c1 ${SHELF_1}`,
    "o1 answers c1: found",
    `c1-2 calls c1 ${SHELF_2}`,
  ]);
});

test("nor is it one that has a parent of its own", async () => {
  const { holds } = await converse(
    [user("u1"), ...first],
    ["run", call("c1", { parent: "u1", args: SHELF_2 }), finished],
  );
  expect(holds).toEqual(["u1", ...FIRST, `c1-2 calls c1 ${SHELF_2}`]);
});

test("outside a replay, a call that names a result as its parent is a new call", async () => {
  const { holds } = await converse(first, ["run", call("c1", { parent: "o1", args: SHELF_2 }), finished]);
  expect(holds).toEqual([...FIRST, `c1-2 calls c1 ${SHELF_2}`]);
});

const ran = ["continue", call("c1", { parent: "m1", args: '{"row":2,"shelf":1}' }), finished] as const;

const next = ["continue", finished] as const;

test("a tool does not run again for a call that a snapshot moves to another message and spells anew", async () => {
  const moved = history(calls("m9", ["c1", '{ "shelf": 1, "row": 2 }']));
  const { sent, executions } = await converse([], ran, ["continue", moved, finished], next);
  expect([sent.at(-1), executions]).toEqual(["* answers c1: ran 1", 1]);
});

test("a call whose arguments a snapshot changes neither runs again nor gets the answer to the old ones", async () => {
  const changed = history(calls("m1", ["c1", SHELF_2]));
  const { sent, executions } = await converse([], ran, ["continue", changed, finished], next);
  expect([sent.at(-1), executions]).toEqual(["* answers c1: error", 1]);
});

test("an answer that a snapshot dropped is still sent after a save", async () => {
  const dropped = history(calls("m1", ["c1", '{"row":2,"shelf":1}']));
  const { sent } = await converse([], ran, ["continue", dropped, finished], ["restore"], next);
  expect(sent.at(-1)).toBe("* answers c1: ran 1");
});

test("two calls that look alike and move together keep each its own answer", async () => {
  const held = [...first, calls("m2", "c1"), tool("o2", "c1", "other")];
  for (const ids of [
    ["m8", "m9"],
    ["m1", "m9"],
  ]) {
    const moved = history(...ids.map((id) => calls(id, "c1")));
    const { sent } = await converse(held, ["run", moved, finished], next);
    expect(sent.filter((line: string) => line.includes("answers"))).toEqual([
      "o1 answers c1: found",
      "o2 answers c1: other",
    ]);
  }
});

test("a second copy of a call that has moved is a new call", async () => {
  const { holds } = await converse(first, [
    "continue",
    history(calls("m8", "c1"), tool("o1", "c1"), calls("m9", "c1")),
    finished,
  ]);
  expect(holds.at(-1)).toBe("* answers c1: ran 1");
});

test("nor does it run again for a call that a snapshot removes and the same stream sends anew", async () => {
  const { sent, executions } = await converse([], ran, ["continue", history(), ran[1], finished], next);
  expect([sent.at(-1), executions]).toEqual(["* answers c1: ran 1", 1]);
});

test("but a call that was gone when its stream ended is forgotten", async () => {
  const { executions } = await converse([], ran, ["continue", history(), finished], ran);
  expect(executions).toBe(2);
});

test("setMessages keeps an interrupt about the later of two calls with one id", async () => {
  const asked = ["run", call("c1", { parent: "m2", args: SHELF_2 }), asking("i1", "c1")] as const;
  const kept = await converse(first, asked, ["setMessages", ...first, calls("m2", ["c1", SHELF_2])]);
  const dropped = await converse(first, asked, ["setMessages", ...first]);
  expect([kept.interrupts, dropped.interrupts]).toEqual([["i1"], []]);
});

test("a call that only a snapshot listed is not pending in the stream's next run", async () => {
  const listing = [history(user("u1"), calls("m1", "c1")), finished];
  expect((await converse([], ["run", ...listing])).pending).toEqual(["c1"]);
  expect((await converse([], ["run", ...listing, started, finished])).pending).toEqual([]);
});

test("outside a replay, the agent can ask about a call that it answered in an earlier run", async () => {
  const { interrupts } = await converse(
    [],
    ["run", call("c1"), result("o1", "c1"), finished],
    ["run", asking("i1", "c1")],
  );
  expect(interrupts).toEqual(["i1"]);
});
