// Times the client on hostile streams at full size and with the default limits. Run it under a small heap:
// `node --max-old-space-size=512 scripts/tool.js tools/bench/src/bad-input.ts`. The right result of each case is asserted by the client's tests.
import { getHeapStatistics } from "node:v8";
import { RunwireError, Thread } from "@runwire/client";
import { protobuf } from "@runwire/client/protobuf";
import { inReads, RUN_FINISHED, RUN_STARTED, sse, wholeRun } from "@runwire/testkit/wire";

const TARGET_MS = 2000;
const DEEP = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;

function many(count: number, make: (id: string) => object): object[] {
  return Array.from({ length: count }, (_, index) => make(`id${index}`));
}

function* forever(first: string | Uint8Array, again: string): Generator<string | Uint8Array> {
  const bytes = Buffer.from(again);
  yield first;
  for (;;) yield bytes;
}

function inBursts(text: string | Uint8Array, contentType?: string): Response {
  const body = Buffer.from(text);
  const count = Math.ceil(body.length / 16_384);
  return inReads(
    Array.from({ length: count }, (_, i) => body.subarray(i * 16_384, (i + 1) * 16_384)),
    contentType,
  );
}

const run = (events: object[]): Response => inBursts(sse([RUN_STARTED, ...events, RUN_FINISHED]));
const deep = (event: object): Response => inBursts(sse(wholeRun(event)).replace('"deep"', DEEP));

/** A state snapshot whose value is lists within lists. Lengths are known from the inside out. */
function deepProtobuf(): Response {
  const headers: number[][] = [];
  let size = 0;
  function wrap(tag: number, before: number[] = []): void {
    const header = [...before, tag];
    for (let rest = size; ; rest >>= 7) {
      header.push(rest > 127 ? (rest & 127) | 128 : rest);
      if (rest <= 127) break;
    }
    headers.push(header);
    size += header.length;
  }
  for (let level = 0; level < 200_001; level++) wrap(level % 2 === 0 ? 0x32 : 0x0a);
  wrap(0x12, [0x0a, 2, 0x08, 6]);
  wrap(0x3a);
  const prefix = [size >> 24, (size >> 16) & 255, (size >> 8) & 255, size & 255];
  return inBursts(Uint8Array.from([prefix, ...headers.reverse()].flat()), protobuf.mediaType);
}

function doubling(snapshot: unknown): Response {
  const copies = many(99, (id) => ({
    type: "STATE_DELTA",
    delta: [{ op: "copy", from: "", path: `/${id}` }],
  }));
  return run([{ type: "STATE_SNAPSHOT", snapshot }, ...copies]);
}

const cases: Record<string, () => Response> = {
  "A line that never ends, in reads of 64 bytes": () => inReads(forever("data: ", "x".repeat(64))),
  "A protobuf prefix that claims 4 GB": () =>
    inReads(forever(new Uint8Array(4).fill(255), "x"), protobuf.mediaType),
  "An error body that never ends": () => inReads(forever("x", "x".repeat(64)), "text/plain", 500),
  "State nested 100,000 deep": () => deep({ type: "STATE_SNAPSHOT", snapshot: "deep" }),
  "Metadata nested 100,000 deep": () => deep({ type: "RAW", event: 1, metadata: { a: "deep" } }),
  "A patch nested 100,000 deep": () =>
    deep({ type: "STATE_DELTA", delta: [{ op: "add", path: "/a", value: "deep" }] }),
  "Protobuf nested 100,000 deep": deepProtobuf,
  "Patches that double an empty state": () => doubling({}),
  "Patches that double a text": () => doubling({ text: "x".repeat(1000) }),
  "100,000 open messages": () =>
    run(many(100_000, (messageId) => ({ type: "TEXT_MESSAGE_START", messageId }))),
  "100,000 open calls": () =>
    run(many(100_000, (toolCallId) => ({ type: "TOOL_CALL_START", toolCallId, toolCallName: "t" }))),
  "100,000 open steps": () => run(many(100_000, (stepName) => ({ type: "STEP_STARTED", stepName }))),
  "100,000 open subagents": () =>
    run(many(100_000, (subagentRunId) => ({ type: "SUBAGENT_STARTED", subagentRunId, name: "s" }))),
  "A snapshot of 50,000 messages": () =>
    run([{ type: "MESSAGES_SNAPSHOT", messages: many(50_000, (id) => ({ id, role: "user", content: id })) }]),
  "100,000 unknown events": () => run(many(100_000, (type) => ({ type }))),
};

console.log(`Heap limit: ${Math.round(getHeapStatistics().heap_size_limit / 2 ** 20)} MB\n`);
console.log("| Input | Ends in | ms |\n| --- | --- | ---: |");
for (const [name, make] of Object.entries(cases)) {
  const response = make();
  const thread = new Thread({
    url: "/",
    encoding: protobuf,
    fetch: async () => response,
    onDiagnostic: () => {},
  });
  thread.subscribe(thread.getSnapshot);
  const start = performance.now();
  const ending = await thread.run().then(
    ({ outcome }) => outcome.type,
    (error: unknown) => {
      if (!(error instanceof RunwireError)) throw error;
      return /limits\.\w+/.exec(error.message)?.[0] ?? error.code;
    },
  );
  JSON.stringify(thread);
  const ms = performance.now() - start;
  console.log(`| ${name} | \`${ending}\` | ${ms.toFixed(0)}${ms > TARGET_MS ? " **missed**" : ""} |`);
  if (ms > TARGET_MS) process.exitCode = 1;
}
