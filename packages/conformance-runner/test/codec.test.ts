import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { loadVectors, runCodec } from "../src/index.js";
import { folder } from "./helpers.js";

const file = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const vectors = loadVectors(file("../../../conformance/codec/gen/vectors.jsonl"));
const run = (behaviour: string, options = {}) =>
  runCodec({ command: [process.execPath, file("faulty-codec.js"), behaviour], vectors, ...options });

test.concurrent.each([
  ["empty result refused", "Refuses a value: empty string", "ToolCallResultEvent.content"],
  ["chunks unknown", "Refuses a type", "ToolCallChunkEvent"],
  ["role required", "Refuses a type without its optional fields", "TextMessageStartEvent"],
  ["audio unknown", "Refuses a type", "AudioPart"],
  ["developer unknown", "Refuses a type", "DeveloperMessage"],
  ["state must be an object", "Refuses free JSON that is no object", "StateSnapshotEvent.snapshot"],
  ["arguments parsed", "Changes a string", "FunctionCall.arguments"],
  ["text ends at NUL", "Changes a string", "StepStartedEvent.stepName"],
  ["text normalised", "Changes a string", "StepStartedEvent.stepName"],
  ["null value lost", "Loses null", "CustomEvent.value"],
  ["null tools written", "Writes null for an absent field", "input.tools"],
  ["false lost", "Loses false", "ActivitySnapshotEvent.replace"],
  ["zero lost", "Loses zero", "TokenUsage.inputTokens"],
  ["32-bit timestamp", "Changes a number", "TextMessageStartEvent.timestamp"],
  ["Latin-1 delta", "Changes a string", "ToolCallArgsEvent.delta"],
  ["keys camel-cased", "Respells a key", "StateSnapshotEvent.snapshot"],
  ["field unknown", "Loses a field", "Interrupt.expiresAt"],
  ["empty list as null", "Changes an empty list", "MessagesSnapshotEvent.messages"],
  ["dates rewritten", "Changes a string", "RunAgentInput.state"],
  ["fields swapped", "Changes a string", "RUN_FINISHED.runId"],
])("the fault %s is reported as one cause", async (fault, title, place) => {
  const { causes, failed } = await run(fault);
  expect(causes).toMatchObject([{ title, places: expect.arrayContaining([place]), vectors: failed }]);
});

test.concurrent.each(["keys reversed", "defaults filled in", "defaults left out"])(
  "%s is no fault",
  async (habit) => {
    expect(await run(habit)).toMatchObject({ total: vectors.length, causes: [] });
  },
);

test("a known-failing list is written, excuses its vectors, and cannot outlive them", async () => {
  const knownFailing = join(folder({}), "known.txt");
  const name = "ActivitySnapshotEvent.replace:false";
  const options = { knownFailing, names: [name] };
  const written = await run("false lost", { ...options, writesKnownFailing: true });
  expect(written).toMatchObject({ failed: [], causes: [{ title: "Loses false" }] });
  expect(readFileSync(knownFailing, "utf8")).toContain(`${name} # Loses false\n`);
  expect(await run("false lost", options)).toMatchObject({ failed: [], known: [name], causes: [] });
  expect(await run("keys reversed", options)).toMatchObject({ known: [], mended: [name] });
});

test.each([
  ["exits", "process.exit(3)", "exited with code 3"],
  ["logs to stdout", "console.log('ready')", "logs go to stderr"],
  ["gives no verdict", "console.log('{\"id\":1}')", 'neither "json" nor "error"'],
])("a lane that %s is a set-up error, which names the vector", async (_, script, reason) => {
  const running = runCodec({ command: [process.execPath, "-e", script], vectors });
  await expect(running).rejects.toThrow(new RegExp(`${vectors[0]!.name}.*${reason}`));
});
