import { encodeEvent } from "@runwire/protocol/protobuf";
import { calls, inReads, RUN_FINISHED, RUN_STARTED, says, sse, wholeRun } from "@runwire/testkit/wire";
import { describe, expect, test } from "vitest";
import { Thread, type ThreadOptions } from "../src/index.js";
import { protobuf } from "../src/protobuf.js";
import { contents, rejection, scripted } from "./support.js";

const kept = [RUN_STARTED, ...says("m1", "kept")];
const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
const many = <T>(count: number, make: (id: string) => T) =>
  Array.from({ length: count }, (_, i) => make(`id${i}`));

function* forever(first: string | Uint8Array, again: string) {
  yield first;
  for (;;) yield again;
}

function inBursts(events: unknown[]) {
  const body = Buffer.from(sse(events));
  return inReads(
    Array.from({ length: Math.ceil(body.length / 16_384) }, (_, i) =>
      body.subarray(i * 16_384, (i + 1) * 16_384),
    ),
  );
}

/** The run is refused, what came before is kept, and the thread can be saved, restored and run again. */
async function expectRefusal(response: Response, limit: string, options: ThreadOptions = {}) {
  const { thread } = scripted([response, wholeRun(...says("after", "again"))], options);
  thread.subscribe(thread.getSnapshot);
  const message = expect.stringContaining(`limits.${limit}`);
  expect(await rejection(thread.run())).toMatchObject({ code: "limit", message });
  expect(contents(Thread.restore(JSON.parse(JSON.stringify(thread))))[0]).toBe("kept");
  await thread.run();
  expect(contents(thread).at(-1)).toBe("again");
  return thread;
}

describe("is refused with a coded error:", () => {
  test("a line that never ends", () =>
    expectRefusal(inReads(forever(`${sse(kept)}data: `, "x".repeat(512))), "frameSize"));

  test("a frame of lines that never ends", () =>
    expectRefusal(inReads(forever(sse(kept), "data: x\n".repeat(64))), "frameSize", {
      limits: { frameSize: 9999 },
    }));

  test("a prefix that claims 4 GB", () => {
    const frames = kept
      .map((event) => encodeEvent(event as any))
      .flatMap((bytes) => [0, 0, 0, bytes.length, ...bytes]);
    const body = forever(Uint8Array.from([...frames, 255, 255, 255, 255]), "x");
    return expectRefusal(inReads(body, protobuf.mediaType), "frameSize", { encoding: protobuf });
  });

  test.each([
    ["state", `{"type":"STATE_SNAPSHOT","snapshot":${nested(100_000)}}`],
    ["metadata", `{"type":"TEXT_MESSAGE_START","messageId":"m","metadata":{"a":${nested(100_000)}}}`],
    ["a patch", `{"type":"STATE_DELTA","delta":[{"op":"add","path":"/a","value":${nested(100_000)}}]}`],
  ])("%s nested 100,000 deep", (_place, json) =>
    expectRefusal(inReads([sse(kept), `data: ${json}\n\n`]), "depth"),
  );

  test("patches that deepen the state a little at a time", () => {
    const wrap = [
      { op: "add", path: "/b", value: {} },
      { op: "move", from: "/a", path: "/b/a" },
      { op: "move", from: "/b", path: "/a" },
    ];
    const events = many(600, () => ({ type: "STATE_DELTA", delta: wrap }));
    return expectRefusal(inBursts([...kept, ...events]), "depth", { state: { a: 1 } });
  });

  test.each([[[]], [["x".repeat(1000)]]])("patches that double the state", async (state) => {
    const events = many(64, () => ({ type: "STATE_DELTA", delta: [{ op: "copy", from: "", path: "/-" }] }));
    const thread = await expectRefusal(inBursts([...kept, ...events]), "stateSize", {
      state,
      limits: { stateSize: 2 ** 22 },
    });
    expect(thread.state.length).toBeGreaterThan(10);
  });

  test("many activities that each double within the limit", () => {
    const patch = many(10, (id) => ({ op: "copy", from: "", path: `/${id}` }));
    const events = many(100, (messageId) => [
      { type: "ACTIVITY_SNAPSHOT", messageId, activityType: "a", content: {} },
      { type: "ACTIVITY_DELTA", messageId, activityType: "a", patch },
    ]);
    return expectRefusal(inBursts([...kept, ...events.flat()]), "stateSize", {
      limits: { stateSize: 2 ** 20 },
    });
  });

  test.each([
    ["messages", (messageId: string) => ({ type: "TEXT_MESSAGE_START", messageId })],
    [
      "calls",
      (toolCallId: string) => ({
        type: "TOOL_CALL_START",
        toolCallId,
        toolCallName: "t",
        parentMessageId: "p",
      }),
    ],
    ["steps", (stepName: string) => ({ type: "STEP_STARTED", stepName })],
    ["subagents", (subagentRunId: string) => ({ type: "SUBAGENT_STARTED", subagentRunId, name: "s" })],
  ])("more open %s than any run has", (_kind, open) =>
    expectRefusal(inBursts([...kept, ...many(10_001, open as any)]), "open"),
  );

  test("an error body that never ends", async () => {
    const { thread } = scripted([inReads(forever("overloaded ", "x".repeat(99)), "text/plain", 503)]);
    const error = await rejection(thread.run());
    expect([error.status, error.body!.length]).toEqual([503, 65_536]);
  });

  test("a page that never ends", async () => {
    const { thread } = scripted([inReads(forever("<html>", "<p>\n"), "text/html")], {
      limits: { frameSize: 999 },
    });
    expect((await rejection(thread.run())).code).toBe("no-events");
  });
});

describe("is taken:", () => {
  test("an inline image of 8 MB", async () => {
    const content = [
      { type: "image", source: { type: "data", mimeType: "image/png", value: "A".repeat(8e6) } },
    ];
    const { thread } = scripted([
      inBursts(wholeRun({ type: "TOOL_CALL_RESULT", messageId: "o", toolCallId: "c", content })),
    ]);
    await thread.run();
    expect(contents(thread)).toEqual([content]);
  });

  test("data as deep as the limit, which can then be saved and sent", async () => {
    const metadata = { a: JSON.parse(nested(510)) };
    const [start, ...rest] = calls("c1", "tide");
    const { thread, inputs } = scripted([wholeRun({ ...start, metadata }, ...rest), wholeRun()]);
    await thread.run();
    await thread.run();
    expect(inputs[1].messages[0].toolCalls[0].metadata).toEqual(metadata);
    expect(Thread.restore(JSON.parse(JSON.stringify(thread))).messages).toEqual(thread.messages);
  });

  test("a snapshot of 50,000 messages whose results all come late", async () => {
    const messages = [
      ...many(25_000, (id) => ({
        id,
        role: "assistant",
        toolCalls: [{ id, type: "function", function: { name: "t", arguments: "" } }],
      })),
      ...many(25_000, (id) => ({ id: `r${id}`, role: "tool", toolCallId: id, content: "" })),
    ];
    const { thread } = scripted([inBursts(wholeRun({ type: "MESSAGES_SNAPSHOT", messages }))]);
    await thread.run();
    expect(thread.messages.map(({ id }) => id).join()).toBe(many(25_000, (id) => `${id},r${id}`).join());
  });

  test("100,000 unknown events, with the last diagnostic counting the rest", async () => {
    const { thread, diagnostics } = scripted([
      inBursts([...kept, ...many(100_000, (type) => ({ type })), RUN_FINISHED]),
    ]);
    expect((await thread.run({ runId: "r1" })).outcome.type).toBe("success");
    expect(diagnostics).toHaveLength(1000);
    expect(diagnostics.at(-1)).toMatchObject({
      code: "diagnostics-capped",
      message: expect.stringContaining("99001"),
    });
  });

  test.each(["__proto__", "constructor", "prototype"])("%s as an id, a key and a path", async (name) => {
    const data = JSON.parse(`{"${name}":{"polluted":1}}`);
    const [start, ...rest] = says(name, "a");
    const { thread, warnings, inputs } = scripted([
      wholeRun(
        { ...start, metadata: data, ...data },
        ...rest,
        ...calls(name, name, "{}", name),
        { type: name },
        { type: "STATE_DELTA", delta: [{ op: "add", path: `/${name}/polluted`, value: 1 }] },
        {
          type: "STATE_DELTA",
          delta: [
            { op: "add", path: `/${name}`, value: {} },
            { op: "add", path: `/${name}/polluted`, value: 1 },
          ],
        },
      ),
      wholeRun(),
    ]);
    await thread.run();
    await thread.run();
    expect(warnings()).toEqual(["unknown-property", "unknown-event", "patch-failed"]);
    for (const { state, messages } of [inputs[1], Thread.restore(JSON.parse(JSON.stringify(thread)))]) {
      expect(JSON.stringify([state, messages[0].metadata])).toBe(JSON.stringify([data, data]));
      expect([messages[0].id, messages[0].toolCalls[0].id]).toEqual([name, name]);
    }
    expect(["polluted" in {}, "polluted" in Object, "polluted" in thread.state]).toEqual([
      false,
      false,
      false,
    ]);
  });
});
