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
