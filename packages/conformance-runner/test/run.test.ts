import { expect, test } from "vitest";
import { type Lane, runCorpus } from "../src/index.js";
import { corpusOf, laneOf, sound } from "./helpers.js";

const right = { outcome: "completed", messages: [], state: ["é"] } as any;
const wrong = { ...right, state: {} };

async function run(changes: object, lanes: Lane[], knownFailing?: any[]) {
  const { fixtures } = await runCorpus({ corpus: corpusOf(sound(changes)), lanes, knownFailing });
  return { ...fixtures[0]!, statuses: fixtures[0]!.results.map(({ status }) => status) };
}

test("lanes of one encoding get the same bytes, and are told nothing of the expectations", async () => {
  const got: any[] = [];
  const lane = (name: string) =>
    laneOf({ name, supports: ["state"] }, async ({ url, ...task }) => {
      got.push({ task, body: await (await fetch(url, { method: "POST" })).text() });
      return right;
    });
  await run({ stream: [1], input: { state: 0 } }, [lane("a"), lane("b")]);
  const each = {
    task: { fixture: "sample", threadId: "t1", state: 0, client: {}, runs: [{ runId: "r1" }] },
    body: "data: 1\n\n",
  };
  expect(got).toEqual([each, each]);
});

test("what a lane cannot observe or set up is never a pass", async () => {
  const right = { outcome: "completed", messages: [{ id: "m1" }], state: ["é"] } as any;
  const { results } = await run(
    { client: { lenient: true }, expect: { ...sound().expect, messageCount: 1 } },
    [
      laneOf({ supports: ["lenient"] }, () => right),
      laneOf({ supports: ["lenient"], observes: ["outcome", "messages"] }, () => right),
      laneOf({ supports: ["lenient"], observes: ["outcome"] }, () => right),
      laneOf({ supports: ["lenient"] }, () => ({ declined: "too hard" })),
      laneOf({}, () => right),
    ],
  );
  expect(results.map(({ status, reason }) => [status, reason])).toEqual([
    ["passed", undefined],
    ["partial", undefined],
    ["not-judged", "the lane does not observe state"],
    ["not-judged", "the lane declined: too hard"],
    ["not-judged", "the lane does not support lenient"],
  ]);
});

test("a gap pins what the lane does today, so any change turns it red", async () => {
  const pin = (keys: object) => ({
    expectOverrides: { a: { intentional: "It merges.", gap: "Merging", ...keys } },
  });
  expect(
    (await run(pin({ stateExact: {}, unset: ["state"] }), [laneOf({}, () => wrong)])).results,
  ).toMatchObject([{ status: "gap", gap: "Merging" }]);
  expect((await run(pin({ state: 1 }), [laneOf({}, () => wrong)])).statuses).toEqual(["failed"]);
  // This pin is so loose that the mended lane still meets it.
  expect(
    (await run(pin({ messageCount: 0, unset: ["state"] }), [laneOf({}, () => right)])).results,
  ).toMatchObject([
    { status: "failed", reason: expect.stringContaining('remove the pin and the note "Merging"') },
  ]);
});

test("a listed fixture must fail on the lanes that it is listed for, and only there", async () => {
  const lanes = [
    laneOf({}, () => wrong),
    laneOf({ name: "b" }, () => right),
    laneOf({ name: "c" }, () => wrong),
  ];
  const listed = (names: string[]) => [{ fixture: "sample", lanes: names, reason: "soon" }];
  expect((await run({}, lanes, listed(["a"]))).statuses).toEqual(["known-failing", "passed", "failed"]);
  const { results } = await run({}, lanes, listed([]));
  expect(results).toMatchObject([
    { status: "known-failing", reason: "soon" },
    { status: "failed", reason: expect.stringContaining("remove it from the list") },
    { status: "known-failing" },
  ]);
});

test("the list does not excuse a set-up error", async () => {
  const crashing = laneOf({}, () => Promise.reject(new Error("gone")));
  expect((await run({}, [crashing], [{ fixture: "sample", lanes: [], reason: "x" }])).statuses).toEqual([
    "error",
  ]);
});

const saying = (name: string, id: string, content: string, info = {}) =>
  laneOf({ name, ...info }, () => ({ ...right, messages: [{ id, content }] }));

test("lanes that both pass must still agree", async () => {
  const { statuses, disagreements } = await run({}, [saying("a", "t1", "x"), saying("b", "t1", "y")]);
  expect(statuses).toEqual(["passed", "passed"]);
  expect(disagreements).toEqual([{ lanes: ["a", "b"], path: "messages.0.content", values: ["x", "y"] }]);
  expect((await run({}, [saying("a", "t1", "x"), saying("b", "r1", "x")])).disagreements).toHaveLength(1);
});

test.each<[string, object, Lane]>([
  [
    "an override says so",
    { expectOverrides: { b: { intentional: "It differs." } } },
    saying("b", "id-2", "y"),
  ],
  ["one is for information", {}, saying("b", "id-2", "y", { informational: true })],
  ["one does not observe it", {}, saying("b", "id-2", "y", { observes: ["state"] })],
  ["only an invented id differs", {}, saying("b", "id-2", "x")],
])("lanes may differ when %s", async (_, changes, other) => {
  expect((await run(changes, [saying("a", "id-1", "x"), other])).disagreements).toEqual([]);
});

test("progress counts every fixture on every lane", async () => {
  const calls: number[][] = [];
  const lanes = [laneOf({}, () => right), laneOf({ name: "b" }, () => right)];
  await runCorpus({ corpus: corpusOf(sound()), lanes, onProgress: (...call) => calls.push(call) });
  expect(calls).toEqual([
    [1, 2],
    [2, 2],
  ]);
});

test("a failure that is listed for other lanes says so, as the lane may be misspelt", async () => {
  const { results } = await run(
    {},
    [laneOf({}, () => wrong)],
    [{ fixture: "sample", lanes: ["b"], reason: "x" }],
  );
  expect(results).toMatchObject([
    { status: "failed", reason: expect.stringContaining("only on these lanes: b") },
  ]);
});

test("in a public fixture, a path is absent even if its parent is too", async () => {
  const absent = (path: string) => ({ expect: { outcome: "completed", stateAbsentPaths: [path] } });
  const lanes = [laneOf({}, () => right)];
  expect((await run(absent("1.a"), lanes)).statuses).toEqual(["failed"]);
  expect((await run({ ...absent("1.a"), kind: undefined }, lanes)).statuses).toEqual(["passed"]);
  expect((await run({ ...absent("0"), kind: undefined }, lanes)).statuses).toEqual(["failed"]);
});
