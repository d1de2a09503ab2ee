// Calls that repeat an id, as from a model that names every call alike: none is lost, and none is doubled.
import { expect, test } from "vitest";
import { toolCallViews } from "../../src/index.js";
import {
  asking,
  call,
  calls,
  converse,
  echoing,
  failed,
  finished,
  history,
  open,
  result,
  SHELF_1,
  SHELF_2,
  said,
  started,
  text,
  thought,
  tool,
  user,
} from "./conversation.js";
import { threadOn } from "./support.js";

const inM1 = (args: string) => call("c1", { parent: "m1", args });
const thinks = (delta: string) => [
  { type: "THINKING_TEXT_MESSAGE_START" },
  { type: "THINKING_TEXT_MESSAGE_CONTENT", delta },
  { type: "THINKING_TEXT_MESSAGE_END" },
];
const BOTH = [
  `m1 calls c1 ${SHELF_1}`,
  "* answers c1: ran 1",
  `m1-c1-2 calls c1 ${SHELF_2}`,
  "* answers c1: ran 2",
];
const twoSteps = [
  ["continue", inM1(SHELF_1), finished],
  ["continue", inM1(SHELF_2), finished],
] as const;

test("a turn's second call under the same parent executes, and each keeps its own result", async () => {
  expect((await converse([], ...twoSteps)).holds).toEqual(BOTH);
});

test.each([
  ["only the last run", [inM1(SHELF_2), finished]],
  ["a log without the application's results", [inM1(SHELF_1), finished, started, inM1(SHELF_2), finished]],
])("a replay of %s changes neither call, and brings the second if it was missed", async (_, replay) => {
  const again = await converse([], ...twoSteps, ["connect", ...replay]);
  expect([again.holds, again.pending]).toEqual([BOTH, []]);
  const missed = await converse([], twoSteps[0], ["connect", ...replay], ["connect", ...replay]);
  expect(missed.holds).toEqual([...BOTH.slice(0, 2), expect.stringContaining(`calls c1 ${SHELF_2}`)]);
  expect(missed.pending).toEqual(["c1"]);
});

test("a replay of the last run brings a parentless call that looks like an earlier turn's", async () => {
  const held = [user("u1"), calls("c1", "c1"), tool("o1", "c1"), said("m1"), user("u2")];
  const { holds, pending } = await converse(held, ["connect", call("c1"), finished]);
  expect([holds.slice(4), pending]).toEqual([["u2", `c1-2 calls c1 ${SHELF_1}`], ["c1"]]);
});

test("an old result that is sent again does not close the interrupt about a later call", async () => {
  const asked = ["run", call("c1", { parent: "m2", args: SHELF_2 }), asking("i1", "c1")] as const;
  const held = [calls("m1", "c1"), tool("o1", "c1")];
  const { holds, interrupts } = await converse(held, asked, ["run", result("o1", "c1"), failed]);
  expect([holds.length, interrupts]).toEqual([3, ["i1"]]);
});

test("a cut after a snapshot that corrects a parentless call's arguments leaves one call", async () => {
  const corrected = history(user("u1"), calls("m9", ["c1", SHELF_2]));
  const { holds } = await converse([user("u1")], ["run", call("c1"), corrected]);
  expect(holds).toEqual(["u1", `c1 calls c1 ${SHELF_2}`]);
});

test("a replay that is cut after a blank delta leaves the arguments whole", async () => {
  const held = [calls("m1", "c1")];
  const { holds } = await converse(held, ["connect", open("c1", { parent: "m1", args: " " })]);
  expect(holds).toEqual([`m1 calls c1 ${SHELF_1}`]);
});

test("replayed THINKING events add their message once, and no snapshot shows it twice", async () => {
  const events = [started, ...thinks("Hm"), ...text("m1"), ...thinks("So"), finished];
  const { thread, play } = threadOn("sse");
  const { after } = await play(events);
  const lengths = new Set<number>();
  thread.subscribe(() => lengths.add(thread.messages.length));
  await play(events, thread, "connect");
  expect([thread.messages, [...lengths]]).toEqual([after.messages, [3]]);
});

test.each([
  ["holds it", [thought("h1"), said("m1")], "h1"],
  ["is new", [], "*"],
])("a later run's echo does not double replayed THINKING, in a thread that %s", async (_, held, id) => {
  const echo = echoing(thought("h1"), said("m1"), user("u2"));
  const { holds } = await converse(held, ["connect", thinks("Hm"), text("m1"), finished, echo, finished]);
  expect(holds).toEqual([id, "m1 Hello", "u2"]);
});

test("a replay of the last run under a turn's one parent neither cuts its text nor doubles reasoning", async () => {
  const step = (word: string, args: string) =>
    [thinks(word), text("m1", word), call(word, { parent: "m1", args })].flat();
  const steps = [
    ["continue", step("One", SHELF_1), finished],
    ["continue", step("Two", SHELF_2), finished],
  ] as const;
  const { holds } = await converse([], ...steps, ["connect", step("Two", SHELF_2), finished]);
  expect(holds).toEqual([
    "*",
    `m1 OneTwo calls One ${SHELF_1} calls Two ${SHELF_2}`,
    "* answers One: ran 1",
    "* answers Two: ran 2",
    "*",
  ]);
});

test.each(["run", "connect"] as const)(
  "during %s, the views follow each delta as a whole join would",
  async (method) => {
    const { thread, play } = threadOn("sse", { messages: [calls("m0", "c1"), tool("o1", "c1")] as any });
    const [start, content, end] = text("m1");
    const args = (toolCallId: string, delta: string) => ({ type: "TOOL_CALL_ARGS", toolCallId, delta });
    const opened = [start!, ...open("c1", { parent: "m1", args: "[" }), ...open("c2", { args: '["' })];
    const closed = [end!, ...["c1", "c2"].map((toolCallId) => ({ type: "TOOL_CALL_END", toolCallId }))];
    const seen: [any, any][] = [];
    thread.subscribe(() => seen.push([thread.getSnapshot(), toolCallViews(thread)]));
    await play(
      [
        started,
        ...opened,
        content!,
        args("c1", "1,"),
        args("c2", "a"),
        args("c1", "2]"),
        ...closed,
        finished,
      ],
      thread,
      method,
    );
    for (const [snapshot, views] of seen) {
      const whole = toolCallViews(thread, snapshot);
      expect([...views]).toEqual([...whole]);
      expect(snapshot.messages.map((message) => views.get(message))).toEqual(
        snapshot.messages.map((message) => whole.get(message)),
      );
    }
    expect([...seen.at(-1)![1].values()].map(([view]) => view.args)).toEqual([{ shelf: 1 }, [1, 2], ["a"]]);
  },
);
