import { expect, test } from "vitest";
import { loadCorpus, runCorpus } from "../src/index.js";
import { corpusOf, finished, folder, laneOf, sound, started } from "./helpers.js";

const pair = { mend: [{ op: "remove", path: "/stream/1" }], expect: { outcome: "completed", state: "read" } };
const fatal = (changes = {}) =>
  sound({
    stream: [started, "defect", finished],
    expect: { outcome: "failed", errorCode: "x" },
    pair,
    ...changes,
  });

/** Rejects a stream with the defect, and gives this answer to any other. */
const reading = (otherwise: object) =>
  laneOf({}, async ({ url }) => {
    const body = await (await fetch(url, { method: "POST" })).text();
    return body.includes("defect") ? { outcome: "failed" } : otherwise;
  });

async function resultOf(fixture: object, lane: any) {
  return (await runCorpus({ corpus: corpusOf(fixture), lanes: [lane] })).fixtures[0]!.results[0]!;
}

test.each([
  [{ outcome: "completed", state: "read" }, "passed"],
  [{ outcome: "completed", state: "unread" }, "failed"],
  [{ outcome: "failed" }, "failed"],
  [{ declined: "too hard" }, "not-judged"],
])("a rejection, with %j for the pair, is %s", async (answer, status) => {
  expect((await resultOf(fatal(), reading(answer))).status).toBe(status);
});

test("a fixture with no pair is judged on its rejection alone", async () => {
  expect((await resultOf(fatal({ pair: undefined }), reading({ outcome: "failed" }))).status).toBe("passed");
});

test.each([
  [{ pair: { ...pair, mend: [{ op: "remove", path: "/stream/9/x" }] } }, /pair\.mend: Cannot perform[^\n]*$/],
  [{ pair: { ...pair, mend: [{ op: "remove", path: "/stream" }] } }, /pair\.mend: it spoils stream: missing/],
  [{ pair: { ...pair, expect: { outcome: "failed" } } }, /pair\.expect\.outcome/],
  [{ expect: { outcome: "completed" } }, /only a fatal fixture/],
])("a pair that cannot be run is refused: %j", (changes, message) => {
  expect(() => loadCorpus(folder({ "a.json": fatal(changes) }))).toThrow(message);
});

test("an assertion that an empty answer meets earns no partial pass by itself", async () => {
  const lane = (messages: unknown[]) =>
    laneOf({ observes: ["outcome", "messages"] }, () => ({ outcome: "completed", messages }));
  const counting = (messageCount: number) => sound({ expect: { ...sound().expect, messageCount } });
  expect((await resultOf(counting(0), lane([]))).status).toBe("not-judged");
  expect((await resultOf(counting(1), lane([{}]))).status).toBe("partial");
});

test("nor does a warning with no code, or a run that is called a success, as a lane can always say so", async () => {
  const answer = { outcome: "completed", runOutcome: "success", warnings: [{ message: "Hm." }] };
  const lane = laneOf({ observes: ["outcome", "runOutcome", "warnings"] }, () => answer);
  const expected = { ...sound().expect, runOutcome: "success", warningCodes: ["null-field"] };
  expect((await resultOf(sound({ expect: expected }), lane)).status).toBe("not-judged");
});

test("a pass under an override is marked as different, and no other pass is", async () => {
  const fixture = sound({
    expectOverrides: { a: { intentional: "It rejects.", outcome: "failed", unset: ["state"] } },
  });
  const other = await resultOf(
    fixture,
    laneOf({ name: "b" }, () => sound().expect),
  );
  expect([other.status, other.different]).toEqual(["passed", undefined]);
  expect(
    await resultOf(
      fixture,
      laneOf({}, () => ({ outcome: "failed" })),
    ),
  ).toMatchObject({ status: "passed", different: true, reason: "It rejects." });
});
