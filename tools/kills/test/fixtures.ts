import type { Fixture } from "@runwire/conformance-runner";

export const BOUNDARY = "packages/shims/src/boundary.ts";

export const started = { type: "RUN_STARTED", threadId: "t1", runId: "r1" };
export const finished = { type: "RUN_FINISHED", threadId: "t1", runId: "r1" };

export const thinking: Fixture = {
  name: "thinking",
  client: { maxProtocolVersion: "0.0.45" },
  stream: [started, { type: "THINKING_START" }, { type: "THINKING_END" }, finished],
  expect: {
    outcome: "completed",
    eventTypes: ["RUN_STARTED", "REASONING_START", "REASONING_END", "RUN_FINISHED"],
    warningCodes: ["retired-event"],
  },
};

export const nullResult: Fixture = {
  name: "null-result",
  stream: [started, { ...finished, result: null }],
  expect: { outcome: "completed", messageCount: 0, warningCodes: ["null-field"] },
};
