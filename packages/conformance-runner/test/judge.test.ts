import { expect, test } from "vitest";
import { assertionNames } from "../src/fixture.js";
import { judge, type LaneInfo, type Observation } from "../src/index.js";
import { observedFields } from "../src/lane.js";
import { sound } from "./helpers.js";

const observation: Observation = {
  outcome: "failed",
  error: {
    message: "no such role",
    code: "invalid-event",
    rule: "PROC-6",
    path: "/role",
    eventIndex: 1,
    status: 400,
    body: "no",
  },
  events: [
    { type: "RUN_STARTED", metadata: { "a.b": { c: null } } },
    { type: "RUN_ERROR", message: "it broke" },
  ],
  messages: [{ id: "m", content: "hi", name: undefined }],
  state: { list: [1, 2], zero: 0 },
  warnings: [{ message: "stripped /x", code: "unknown-property", path: "/x" }],
  notices: [{ message: "ignored", code: "done-ignored" }],
  runOutcome: "error",
  result: null,
  pendingToolCallIds: ["a", "b"],
  interruptIds: [],
  finalSnapshot: { status: "failed", state: { a: [], ab: [] } },
  runningSnapshot: { steps: [] },
  keptPaths: ["state.a", "state.gone"],
  faults: [],
};
const request = { headers: { accept: "text/event-stream" }, body: { runId: "r1", tools: [] } };
const everything = [...observedFields, "request", "codes", "referenceWording"];

function verdict(
  name: string,
  value: unknown,
  observes = everything,
  seen = observation,
  requests = [request],
) {
  const fixture = sound({ expect: { outcome: "failed", [name]: value } });
  return judge(fixture, { name: "a", encoding: "sse", observes } as LaneInfo, seen, requests).find(
    (a) => a.name === name,
  );
}

// An assertion, a value that holds, and values that do not.
const cases: [string, unknown, ...unknown[]][] = [
  ["outcome", "failed", "completed"],
  ["errorCode", "invalid-event", "limit"],
  ["errorRule", "PROC-6", "PROC-1"],
  ["errorEventIndex", 1, 0],
  ["errorPath", "/role", ""],
  ["errorMentions", ["role", "such"], ["role", "name"]],
  ["errorOmits", ["name"], ["name", "role"]],
  ["errorStatus", 400, 401],
  ["errorBody", "no", "n"],
  [
    "warningDetails",
    [{ code: "unknown-property", path: "/x", mentions: ["/x"], omits: ["/y"] }],
    [],
    [{ code: "unknown-property", rule: "PROC-3" }],
    [{ code: "unknown-property", mentions: ["/y"] }],
    [{ code: "unknown-property", omits: ["/x"] }],
  ],
  ["noticeDetails", [{ code: "done-ignored" }], [{ code: "done-ignored" }, { code: "done-ignored" }]],
  ["finalSnapshot", { status: "failed" }, { state: {} }],
  ["runningSnapshot", { steps: [] }, { status: "failed" }],
  ["keptPaths", ["state.a"], ["state"], ["state.ab"], ["state.a.0"], ["state.gone"]],
  ["errorContains", "such role", "name"],
  ["runError", "broke", "other", false],
  ["runOutcome", "error", "success"],
  ["result", null, 0, {}],
  ["pendingToolCallIds", ["a", "b"], ["b", "a"], []],
  ["interruptIds", [], ["i"]],
  ["eventTypes", ["RUN_STARTED", "RUN_ERROR"], ["RUN_STARTED"], ["RUN_ERROR", "RUN_STARTED"]],
  ["eventTypesAbsent", ["RAW"], ["RAW", "RUN_ERROR"]],
  ["eventPaths", { "0.metadata.a.b.c": null }, { "0.metadata": {} }, { "1.gone": null }, { length: 2 }],
  ["eventAbsentPaths", ["0.gone", "0.constructor", "2"], ["0.metadata.a.b.c"], ["2.gone"]],
  ["warningCodes", ["unknown-property"], ["unknown-event"], ["unknown-property", "unknown-event"], []],
  ["warnings", ["/x"], ["/x", "/y"]],
  ["warningCount", 1, 2],
  ["warningPaths", ["/x"], ["/"]],
  ["noticeCodes", ["done-ignored"], ["foreign-id"]],
  ["messageCount", 1, 0],
  ["messages", [{ id: "m" }], [], [{ id: "m" }, {}], [{ id: "m", name: null }]],
  ["messagesExact", [{ content: "hi", id: "m" }], [{ id: "m" }]],
  ["messageAbsentPaths", ["0.name"], ["0.content"], ["1.name"]],
  [
    "state",
    { zero: 0 },
    { zero: false },
    { list: [1] },
    { list: { 0: 1 } },
    null,
    JSON.parse('{"__proto__":{}}'),
  ],
  ["stateExact", { zero: 0, list: [1, 2] }, { zero: 0 }],
  ["stateAbsentPaths", ["list.2"], ["zero"]],
  ["request", { runId: "r1" }, { tools: [{}] }],
  ["requestPaths", { tools: [] }, { tools: {} }],
  ["requestAbsentPaths", ["state"], ["tools"]],
  ["requestHeaders", { Accept: "text/event-stream" }, { accept: "text" }],
  [
    "requestMediaTypes",
    { Accept: "text/event-stream" },
    { accept: "text" },
    { "content-type": "application/json" },
  ],
];
const flags = ["noWarnings", "noNotices", "noRequest", "noRunOutcome"];

test("every assertion has a case here", () => {
  expect([...cases.map(([name]) => name), ...flags, "noFaults"].sort()).toEqual([...assertionNames].sort());
});

test.each(cases)(
  "%s can pass, can fail, and is not judged where it cannot be seen",
  (name, right, ...wrong) => {
    expect(verdict(name, right)?.status).toBe("passed");
    expect(wrong.map((value) => verdict(name, value)?.status)).toEqual(wrong.map(() => "failed"));
    expect(verdict(name, right, [])?.status).toBe("not-judged");
  },
);

test.each(flags)("%s fails when there is one, and false says nothing", (name) => {
  expect(verdict(name, true, everything, { warnings: [], notices: [] }, [])?.status).toBe("passed");
  expect(verdict(name, true)?.status).toBe("failed");
  expect(verdict(name, false)).toBeUndefined();
});

test("a fault fails a fixture that does not ask about faults", () => {
  const lane = { name: "a", encoding: "sse", observes: everything } as LaneInfo;
  const failed = (faults: string[]) =>
    judge(sound({ expect: { outcome: "failed" } }), lane, { ...observation, faults }, []).map(
      ({ name, status }) => `${name} ${status}`,
    );
  expect(failed([])).toEqual(["outcome passed"]);
  expect(failed(["state is not frozen"])).toEqual(["outcome passed", "noFaults failed"]);
  expect(verdict("noFaults", true)?.status).toBe("passed");
  expect(verdict("noFaults", true, [])?.status).toBe("not-judged");
});

test("a failure gives the place of the first difference", () => {
  expect(verdict("state", { list: [1, 3] })).toEqual({
    name: "state",
    status: "failed",
    path: "list.1",
    expected: 3,
    actual: 2,
  });
});

test("an absent path needs a request to be absent from", () => {
  expect(verdict("requestAbsentPaths", ["state"], everything, observation, [])?.status).toBe("failed");
});

test.each([
  ["errorContains", "other words", "it rejects"],
  ["errorCode", "limit", "it rejects"],
  ["warnings", ["other words"], "it warns"],
  ["warningCodes", ["era-loss"], "it warns"],
])("%s is relaxed on a lane that has other words, and says so", (name, value, claim) => {
  const plain = ["outcome", "warnings"];
  expect(verdict(name, value, plain)).toEqual({
    name,
    status: "passed",
    relaxed: true,
    note: `relaxed to "${claim}"`,
  });
  expect(verdict(name, value, plain, { outcome: "completed", warnings: [] })?.status).toBe("failed");
});

test("a key of a newer format is not judged", () => {
  expect(verdict("future", 1)?.status).toBe("not-judged");
});

test("overrides apply in order, and take away what they contradict", () => {
  const fixture = sound({
    expect: { outcome: "completed", runOutcome: "success", noWarnings: true, messageCount: 9, state: 1 },
    expectOverrides: {
      a: { state: { zero: 0 }, unset: ["messageCount"] },
      family: { outcome: "failed", warnings: ["/x"], state: 2 },
      stranger: { eventTypes: [] },
    },
  });
  const lane = {
    name: "a",
    encoding: "sse",
    observes: everything,
    inherits: ["family", "constructor"],
  } as LaneInfo;
  const statuses = Object.fromEntries(
    judge(fixture, lane, observation, []).map(({ name, status }) => [name, status]),
  );
  expect(statuses).toEqual({ outcome: "passed", warnings: "passed", state: "passed" });
});
