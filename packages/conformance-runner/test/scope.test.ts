import { expect, test } from "vitest";
import { runCorpus } from "../src/index.js";
import { corpusOf, finished, laneOf, sound, started } from "./helpers.js";

const eventTypes = ["RUN_STARTED", "RUN_FINISHED", "STATE_SNAPSHOT"];
const custom = { type: "CUSTOM", name: "x", value: 1 };

async function reasonFor(changes: object, info: object) {
  const lane = laneOf(info, () => ({ outcome: "completed", state: ["é"] }));
  const { fixtures } = await runCorpus({ corpus: corpusOf(sound(changes)), lanes: [lane] });
  const { status, reason } = fixtures[0]!.results[0]!;
  return reason ?? status;
}

test.each([
  [{ stream: [started, custom, finished] }, "CUSTOM"],
  [{ before: [{ stream: [custom] }] }, "CUSTOM"],
  [{ response: { reads: [{ event: custom }] } }, "CUSTOM"],
  [{ response: { reads: ['data: {"type":"CUS', 'TOM"}\n\n'] } }, "CUSTOM"],
  [{ stream: [{ type: "THINKING_TEXT_MESSAGE_START" }] }, "REASONING_MESSAGE_START"],
])("a lane that lists its event types is not judged on another: %j", async (changes, type) => {
  expect(await reasonFor(changes, { eventTypes, supports: ["before"] })).toBe(
    `the lane does not implement ${type}`,
  );
  expect(await reasonFor(changes, { supports: ["before"] })).toBe("passed");
});

test("a type that the protocol lacks is judged on every lane", async () => {
  expect(await reasonFor({ stream: [started, { type: "FUTURE" }, null] }, { eventTypes })).toBe("passed");
});

test("a lane without era shims is still judged on the translations that are always on", async () => {
  expect(await reasonFor({ client: { maxProtocolVersion: "0.0.39" } }, {})).toBe("the lane has no era shims");
  expect(await reasonFor({ stream: [{ type: "THINKING_START" }] }, {})).toBe("passed");
});

test.each([
  [{ since: "1.1" }, {}, "the lane speaks 1.0, and the fixture applies from 1.1"],
  [{ since: "1.10" }, { protocolVersion: "1.9" }, "the lane speaks 1.9, and the fixture applies from 1.10"],
  [{ since: "1.1" }, { protocolVersion: "1.1" }, "passed"],
  [{ since: "1.9" }, { protocolVersion: "1.10" }, "passed"],
  [{}, { protocolVersion: "1.1" }, "passed"],
])("a fixture %j is judged only on a lane that speaks its version: %j", async (changes, info, reason) => {
  expect(await reasonFor(changes, info)).toBe(reason);
});
