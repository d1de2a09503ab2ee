import { join } from "node:path";
import { expect, test } from "vitest";
import { judge, loadCorpus, loadKnownFailing, runCorpus } from "../src/index.js";
import { corpusOf, folder, laneOf, sound } from "./helpers.js";

const observes: any = ["outcome", "state", "warnings"];
const answering = (answer, info = {}) => laneOf({ observes, ...info }, () => ({ warnings: [], ...answer }));
const right = { outcome: "completed", state: ["é"] };
const warned = { ...right, warnings: [{ message: "Hm." }] };

async function statusOf(fixture, lane, options = {}) {
  const { fixtures } = await runCorpus({ corpus: corpusOf(fixture), lanes: [lane], ...options });
  return fixtures[0]!.results[0]!.status;
}

test("a lane may meet any permitted outcome, but not a mixture, unless it follows Runwire", async () => {
  const fixture = sound({ permitted: [{ because: "It may stop.", outcome: "failed", state: [] }] });
  const stopped = { outcome: "failed", state: [] };
  expect(await statusOf(fixture, answering(right))).toBe("passed");
  expect(await statusOf(fixture, answering(stopped))).toBe("passed");
  expect(await statusOf(fixture, answering({ ...stopped, state: ["é"] }))).toBe("failed");
  expect(await statusOf(fixture, answering(stopped, { followsRunwire: true }))).toBe("failed");
});

test("only a lane that follows Runwire is held to expectRunwire", async () => {
  const fixture = sound({ expectRunwire: { noWarnings: true } });
  expect(await statusOf(fixture, answering(warned))).toBe("passed");
  expect(await statusOf(fixture, answering(warned, { followsRunwire: true }))).toBe("failed");
});

test("a lane may be better than the one that it inherits from, wholly or in part, but not worse", async () => {
  const theirs = { intentional: "It is lax.", gap: "Lax", state: ["e"], noWarnings: true };
  const fixture = sound({ expect: { ...right, warningCodes: ["x"] }, expectOverrides: { theirs } });
  const heir = (answer, info = {}) => statusOf(fixture, answering(answer, { inherits: ["theirs"], ...info }));
  expect(await heir(warned)).toBe("passed");
  expect(await heir({ ...right, state: ["e"] })).toBe("gap");
  expect(await heir({ ...warned, state: ["e"] })).toBe("gap");
  expect(await heir({ ...warned, state: ["?"] })).toBe("failed");
  expect(await heir(warned, { name: "theirs", inherits: [] })).toBe("failed");
});

test("a recommendation or a choice fails only a lane that is held to its kind", async () => {
  const wrong = answering({ ...right, state: [] });
  const heldTo = () => ["requirement"];
  const knownFailing = [{ fixture: "sample", lanes: [], reason: "From an older list." }];
  expect(await statusOf(sound({ kind: "recommendation" }), wrong, { heldTo })).toBe("departs");
  expect(await statusOf(sound({ kind: "recommendation" }), wrong, { heldTo, knownFailing })).toBe("departs");
  expect(await statusOf(sound({ kind: "recommendation" }), wrong)).toBe("failed");
  expect(await statusOf(sound({ kind: "choice" }), wrong, { heldTo })).toBe("not-judged");
});

test.each([
  ["Text/Event-Stream; charset=utf-8", "passed"],
  ["application/json, text/event-stream;q=0.9", "passed"],
  ["text/event-stream, */*", "failed"],
  ["text/event-streams", "failed"],
])("the header %s has %s as a media type", (accept, status) => {
  const fixture = sound({
    expect: { outcome: "completed", requestMediaTypes: { accept: "text/event-stream" } },
  });
  const lane: any = { name: "a", encoding: "sse", observes: ["request"] };
  expect(judge(fixture, lane, {}, [{ headers: { accept }, body: {} }])[1]).toMatchObject({ status });
});

test("a corpus is read through the folders of kinds alone, and a list may name a retired fixture", () => {
  const dir = folder({
    "flat.json": sound({ name: "flat" }),
    "requirement/state/deep.json": sound({ name: "deep" }),
    "kills/other.json": { file: "a" },
    "RETIRED.txt": "# Gone.\r\nold\r\n",
    "known.txt": "old # later\ndeep # later\n",
  });
  const corpus = loadCorpus(dir);
  expect(corpus.entries.map(({ fixture }) => fixture.name)).toEqual(["flat", "deep"]);
  expect(loadKnownFailing(join(dir, "known.txt"), corpus)).toHaveLength(2);
  expect(loadCorpus(join(dir, "requirement")).entries).toHaveLength(1);
});
