// Runs outside test data through the client over loopback HTTP. The folder holds `field-cases.json`,
// `recordings/` and `json-patch-tests.json`, and in `har/` some archives for the checker.
import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkRecording as judgeRecording } from "@runwire/checker";
import { type RunAgentInput, RunwireError, Thread, type ThreadOptions } from "@runwire/client";
import { type Reply, serveReplies } from "@runwire/testkit/http";
import { sse, wholeRun } from "@runwire/testkit/wire";
import { ARCHIVES } from "./archives.js";

interface Ending {
  thread: Thread;
  outcome: string;
  reason: string;
  warnings: number;
}

interface FieldCase extends Omit<Reply, "chunks"> {
  name: string;
  chunks: (string | { base64: string })[];
  input?: ThreadOptions;
  right: { outcome: string; messages?: object[]; messageCount?: number; state?: unknown; mentions?: string };
}

interface Recording {
  contentType: string;
  input: RunAgentInput;
  peer: { outcome: string; messages: unknown[]; state: unknown; warnings: number };
}

interface PatchRecord {
  doc: unknown;
  patch: unknown;
  expected?: unknown;
  error?: string;
  disabled?: boolean;
}

const folder = process.argv[2] ?? ".";
const read = <T>(name: string): T => JSON.parse(readFileSync(join(folder, name), "utf8"));

async function play(reply: Reply, options: ThreadOptions = {}, runId = "r1"): Promise<Ending> {
  const server = await serveReplies([reply]);
  let warnings = 0;
  const thread = new Thread({
    id: "t1",
    ...options,
    url: server.url,
    onDiagnostic: ({ level }) => (warnings += level === "warning" ? 1 : 0),
  });
  try {
    const { outcome } = await thread.run({ runId });
    return {
      thread,
      outcome: outcome.type,
      reason: outcome.type === "error" ? outcome.message : "",
      warnings,
    };
  } catch (error) {
    if (!(error instanceof RunwireError)) throw error;
    return { thread, outcome: "rejected", reason: error.message, warnings };
  } finally {
    await server.close();
  }
}

async function checkFieldCase({ chunks, input, right, status, contentType }: FieldCase): Promise<void> {
  const reads = chunks.map((chunk) =>
    typeof chunk === "string" ? chunk : Buffer.from(chunk.base64, "base64"),
  );
  const { thread, outcome, reason } = await play({ chunks: reads, status, contentType }, input);
  strictEqual(outcome, right.outcome, reason);
  // A case names only some keys of a message. They match if laying them over the message changes nothing.
  right.messages?.forEach((expected, index) => {
    deepStrictEqual({ ...thread.messages[index] }, { ...thread.messages[index], ...expected });
  });
  if (right.messageCount !== undefined) strictEqual(thread.messages.length, right.messageCount);
  if ("state" in right) deepStrictEqual(thread.state, right.state);
  ok(reason.includes(right.mentions ?? ""), reason);
}

async function checkRecording(name: string): Promise<void> {
  const { contentType, input, peer } = read<Recording>(`recordings/${name}.json`);
  const body = readFileSync(join(folder, `recordings/${name}.sse`));
  const options = { id: input.threadId, messages: input.messages, state: input.state };
  const { thread, outcome, reason, warnings } = await play(
    { contentType, chunks: [body] },
    options,
    input.runId,
  );
  // An id that neither side sent was invented by the client, and differs from run to run.
  const sent = body.toString() + JSON.stringify(input);
  const comparable = (messages: readonly unknown[]): unknown =>
    JSON.parse(JSON.stringify(messages), (key, value) =>
      key === "id" && !sent.includes(value) ? "invented" : value,
    );
  strictEqual(outcome, peer.outcome, reason);
  deepStrictEqual(comparable(thread.messages), comparable(peer.messages));
  deepStrictEqual(thread.state, peer.state);
  strictEqual(warnings > 0, peer.warnings > 0);
  // These are released producers, so `lenient` must take whatever a strict thread rejects.
  if (outcome === "rejected") {
    const lenient = await play({ contentType, chunks: [body] }, { ...options, lenient: true }, input.runId);
    strictEqual(lenient.outcome, "success", lenient.reason);
  }
}

async function checkPatch({ doc, patch, expected = doc, error }: PatchRecord): Promise<void> {
  const events = wholeRun({ type: "STATE_SNAPSHOT", snapshot: doc }, { type: "STATE_DELTA", delta: patch });
  const { thread, outcome, warnings } = await play({ chunks: [sse(events)] });
  deepStrictEqual(thread.state, expected);
  strictEqual(outcome === "rejected" || warnings > 0, error !== undefined);
}

type Check = [name: string, check: () => Promise<void>];

const fieldCases = read<FieldCase[]>("field-cases.json");
const recordings = readdirSync(join(folder, "recordings")).filter((file) => file.endsWith(".sse"));
const patches = read<PatchRecord[]>("json-patch-tests.json").filter((record) => !record.disabled);
// A kind of data that has gone missing would otherwise pass, with nothing to fail.
for (const [kind, all] of Object.entries({ "field cases": fieldCases, recordings, patches }))
  ok(all.length > 0, `${folder} has no ${kind}.`);

const checks: Check[] = [
  ...fieldCases.map((each): Check => [each.name, () => checkFieldCase(each)]),
  ...recordings.map((file): Check => [file, () => checkRecording(file.slice(0, -".sse".length))]),
  ...patches.map((record): Check => [JSON.stringify(record.patch), () => checkPatch(record)]),
  ...Object.entries(ARCHIVES).map(
    ([file, expect]): Check => [
      file,
      async () => expect(await judgeRecording(readFileSync(join(folder, "har", file)))),
    ],
  ),
];

let failed = 0;
for (const [name, check] of checks) {
  await check().catch((error: Error) => {
    failed++;
    console.log(`FAILED ${name}\n${error.message}`);
  });
}
console.log(`${checks.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
