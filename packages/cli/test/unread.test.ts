// A lane that reads nothing must earn nothing from the built-in corpus, whatever it claims to observe.
import { fileURLToPath } from "node:url";
import { Thread } from "@runwire/client";
import { protobuf } from "@runwire/client/protobuf";
import { type Lane, loadCorpus, runCorpus } from "@runwire/conformance-runner";
import { expect, test } from "vitest";
import { laneOf } from "../../conformance-runner/test/helpers.js";
import { ownLane, ownLaneInfo } from "../src/conformance/own-lanes.js";

const corpus = loadCorpus(fileURLToPath(new URL("../../../conformance", import.meta.url)));
const fatal = corpus.entries.filter(({ fixture }) => fixture.expect.outcome === "failed");
const { observes: everything, supports } = ownLaneInfo("sse");
const claims: any[] = [
  ["outcome"],
  ["outcome", "events", "messages", "state"],
  ["outcome", "events", "messages", "state", "warnings"],
  everything.filter((field) => field !== "codes"),
  everything,
];
const nothing = {
  events: [],
  messages: [],
  warnings: [],
  notices: [],
  pendingToolCallIds: [],
  interruptIds: [],
  faults: [],
};

async function passesOf(lanes: Lane[], entries = corpus.entries) {
  const { fixtures } = await runCorpus({ corpus: { ...corpus, entries }, lanes });
  return fixtures
    .filter(({ results }) => results.some(({ status }) => status === "passed" || status === "partial"))
    .map(({ fixture }) => fixture.name);
}

test.each<[string, (task: any) => any]>([
  ["failed", () => ({ ...nothing, outcome: "failed", error: { message: "No." }, state: {} })],
  ["completed, with nothing", () => ({ ...nothing, outcome: "completed", state: {} })],
  ["completed, with no state", () => ({ ...nothing, outcome: "completed" })],
  [
    "completed, with what it was given",
    ({ messages = [], state }) => ({ ...nothing, outcome: "completed", messages, state }),
  ],
  [
    "by the fixture's name",
    ({ fixture }) => ({ ...nothing, outcome: /fatal/.test(fixture) ? "failed" : "completed" }),
  ],
])("a lane that answers %s, unread, passes nothing in whole or in part", async (_, answer) => {
  const lanes = claims.flatMap((observes, index) =>
    (["sse", "protobuf"] as const).map((encoding) =>
      laneOf({ name: `${encoding}-${index}`, encoding, observes, supports }, answer),
    ),
  );
  // These streams hold nothing, and RUN-10 lets a client say just that.
  const empty = ["empty-body-fatal", "only-unknown-events-fatal"];
  expect((await passesOf(lanes)).filter((name) => !empty.includes(name))).toEqual([]);
});

test("a lane that reads, and reports only the outcome, is credited with each rejection", async () => {
  const entries = fatal.filter(({ fixture }) => !fixture.response && !fixture.encoding);
  const reader = ownLane({ Thread, protobuf }, "sse", 10_000);
  const honest = laneOf({ observes: ["outcome"], supports }, async (task) => ({
    outcome: (await reader.run(task)).outcome,
  }));
  expect(entries.length).toBeGreaterThan(100);
  expect(await passesOf([honest], entries)).toEqual(entries.map(({ fixture }) => fixture.name));
});

test("every fatal fixture has a pair", () => {
  expect(fatal.filter(({ fixture }) => !fixture.pair).map(({ fixture }) => fixture.name)).toEqual([]);
});
