import { basename } from "node:path";
import { expect, test } from "vitest";
import { gate, loadCorpus } from "../src/index.js";
import { folder, sound } from "./helpers.js";

function problems(changes = {}, files: object = { "MANIFEST.txt": "sample\n" }, gapNotes = "") {
  const corpus = loadCorpus(folder({ "streams/sample.json": sound(changes), ...files }));
  return gate(corpus, { gapNotes }).map(({ file, key, message }) => `${basename(file)} ${key}: ${message}`);
}

const plus = (keys: object) => ({ expect: { ...sound().expect, ...keys } });
const override = (keys: object) => ({ expectOverrides: { other: { intentional: "It differs.", ...keys } } });
const noKill = { kill: "none: the subject is fetch", proof: undefined };

test.each([
  {},
  noKill,
  { ...noKill, kill: "none: TextDecoder" },
  plus({ eventTypesAbsent: ["STATE_DELTA"] }),
  { ...plus({ eventTypesAbsent: ["HOLOGRAM"] }), stream: [{ type: "HOLOGRAM" }] },
  { ...plus({ eventTypesAbsent: ["HOLOGRAM"] }), response: { reads: ['data: {"type":"HOLO', 'GRAM"}\n\n'] } },
  plus({ messages: [], eventTypes: [], pendingToolCallIds: [], stateExact: {} }),
  override({ outcome: "failed", errorContains: "role" }),
])("sound fixture %# goes through", (changes) => {
  expect(problems(changes)).toEqual([]);
});

test.each<[object, string]>([
  [{ kill: undefined }, "kill: missing"],
  [{ kill: " " }, "kill: is empty"],
  [{ ...noKill, kill: "none:" }, "kill: give the reason"],
  [{ ...noKill, kill: "none: later" }, "kill: give the reason"],
  [{ ...noKill, kill: "none: TODO write one" }, "kill: give the reason"],
  [
    { ...noKill, expect: { outcome: "completed", eventTypesAbsent: ["STATE_DELTA"], noWarnings: true } },
    "kill: there is none, and a client that reads nothing",
  ],
  [plus({ eventTypesAbsent: ["STATE_DLETA"] }), "expect.eventTypesAbsent: STATE_DLETA is neither"],
  [override({ eventTypesAbsent: ["STATE_DLETA"] }), "expectOverrides.other.eventTypesAbsent: STATE_DLETA"],
  [{ mutation: {} }, "mutation: unknown key"],
  [
    {
      proof: { kills: ["a"], red: ["state"], further: [{ kills: ["b"], red: ["result"] }] },
    },
    "proof.red: result is not a key",
  ],
  [{ kill: noKill.kill }, "proof: the kill says that there is none"],
  [{ proof: undefined }, "proof: missing"],
  [{ proof: { ...sound().proof, red: ["messages"] } }, "proof.red: messages is not a key"],
  [{ name: "other" }, "name: must be the file's name"],
  [{ description: "" }, "description: is empty"],
  [{ area: undefined }, "area: missing"],
  [{ kind: undefined }, "kind: missing"],
  [{ rules: [] }, "rules: is empty"],
  [{ rules: ["STATE-99"] }, "rules: STATE-99 is not a rule"],
  [{ specPage: "/elsewhere" }, "specPage: is the page of none"],
  [{ encoding: "protobuf", stream: [{ type: "FUTURE" }] }, "encoding: no lane would judge it"],
  [{ notes: "" }, "notes: unknown key"],
  [plus({ mesages: [] }), "expect.mesages: unknown key"],
  [override({ stat: 1 }), "expectOverrides.other.stat: unknown key"],
  [plus({ warnings: [] }), "expect.warnings: asserts nothing; quiet is noWarnings"],
  [plus({ warningCodes: [] }), "expect.warningCodes: asserts nothing"],
  [plus({ noWarnings: false }), "expect.noWarnings: asserts nothing"],
  [plus({ request: {} }), "expect.request: asserts nothing"],
  [plus({ eventPaths: {} }), "expect.eventPaths: asserts nothing"],
  [plus({ eventTypesAbsent: [] }), "expect.eventTypesAbsent: asserts nothing"],
  [plus({ warningDetails: [] }), "expect.warningDetails: asserts nothing"],
  [plus({ noticeDetails: [] }), "expect.noticeDetails: asserts nothing"],
  [
    plus({ warningDetails: [{ code: "a", mentions: [] }] }),
    "expect.warningDetails.0.mentions: asserts nothing",
  ],
  [plus({ noticeDetails: [{ code: "a", omits: [""] }] }), "expect.noticeDetails.0.omits: asserts nothing"],
  [plus({ errorOmits: [] }), "expect.errorOmits: asserts nothing"],
  [plus({ outcome: "failed", errorCode: "limit", errorOmits: [""] }), "expect.errorOmits: empty text"],
  [plus({ finalSnapshot: {} }), "expect.finalSnapshot: asserts nothing"],
  [plus({ runningSnapshot: {} }), "expect.runningSnapshot: asserts nothing"],
  [plus({ keptPaths: [] }), "expect.keptPaths: asserts nothing"],
  [plus({ noFaults: false }), "expect.noFaults: asserts nothing"],
  [plus({ errorOmits: ["a"] }), "expect.errorOmits: asserts nothing of a run that completes"],
  [
    {
      proof: { ...sound().proof, red: ["noFaults"] },
      expect: { outcome: "completed", noFaults: true },
    },
    "expect: has no effective assertion",
  ],
  [{ input: { answers: {} } }, "input.answers: is empty"],
  [{ before: [{ input: { answers: { a: 1 } }, stream: [] }] }, "before.0.input.answers: a is none of"],
  [
    { input: { connect: true, tools: [{ name: "a" }], answers: { a: 1 } } },
    "input.answers: a run with connect",
  ],
  [plus({ runError: "" }), "expect.runError: empty text"],
  [plus({ state: {} }), "expect.state: an empty subset"],
  [plus({ messages: [{ id: "m", metadata: {} }] }), "expect.messages.0.metadata: an empty subset"],
  [plus({ warnings: ["dropping"] }), "expect.warnings: is one client's wording"],
  [
    { proof: { ...sound().proof, red: ["outcome"] }, expect: { outcome: "completed" } },
    "expect: has no effective assertion beyond outcome",
  ],
  [override({ unset: ["state"] }), "expectOverrides.other: has no effective assertion beyond outcome"],
  [plus({ outcome: "failed" }), "expect.errorCode: a failure must say which"],
  [override({ outcome: "failed" }), "expectOverrides.other.errorCode: a failure must say which"],
  [
    override({ intentional: undefined, state: 1 }),
    "expectOverrides.other.intentional: an override needs a reason",
  ],
  [
    override({ state: 1, gap: "Merges" }),
    'expectOverrides.other.gap: docs/sdks/gaps.md has no heading "## Merges"',
  ],
])("%j is refused for one reason", (changes, reason) => {
  expect(problems(changes)).toEqual([expect.stringContaining(`sample.json ${reason}`)]);
});

test("an override that changes the outcome cannot lean on the other outcome's keys", () => {
  const failing = { ...noKill, expect: { outcome: "failed", errorCode: "truncated" } };
  expect(problems({ ...failing, ...override({ outcome: "completed" }) })).toEqual([
    "sample.json expectOverrides.other: has no effective assertion beyond outcome",
  ]);
});

test.each([
  [{}, "MANIFEST.txt : missing: list each fixture's name on a line"],
  [{ "MANIFEST.txt": "# none\n" }, "MANIFEST.txt sample: has a file but is not listed"],
  [{ "MANIFEST.txt": "\ufeffsample.json\r\n\r\ngone\r\n" }, "MANIFEST.txt gone: is listed but has no file"],
  [{ "streams/MANIFEST.txt": "sample\nsample" }, "MANIFEST.txt sample: is listed twice"],
])("manifest %j is out of step", (files, problem) => {
  expect(problems({}, files)).toEqual([problem]);
});

test("a note needs its pin", () => {
  const notes = "# Gaps\r\n\r\n## Merges\r\n";
  expect(problems(override({ state: 1, gap: "Merges" }), undefined, notes)).toEqual([]);
  expect(problems({}, undefined, notes)).toEqual(["gaps.md Merges: no fixture pins this gap"]);
});
