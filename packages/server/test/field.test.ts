// What real providers and clients do that a tidy example does not.
import { Thread } from "@runwire/client";
import { createHandler } from "@runwire/server";
import { expect, test } from "vitest";
import { eventsIn, input, play, request, success } from "./support.js";

const through = (handler) => ({
  url: "http://localhost/",
  fetch: (url, init) => handler(new Request(url, init)),
});
const outline = (messages) =>
  messages.map(
    (message) => message.toolCalls?.map((call) => call.function.arguments).join() ?? message.content,
  );

test.each([
  ["no parent", () => undefined],
  ["one parent for a run's calls", (runId) => runId],
  ["a parent each", () => crypto.randomUUID()],
])("a provider's call_0 is a new call each time, with %s", async (_, parent) => {
  let rolls = 0;
  const handler = createHandler(async (run) => {
    for (const args of ["{}"]) {
      await run.toolCall("roll", args, { toolCallId: "call_0", parentMessageId: parent(run.input.runId) });
      await run.toolResult("call_0", String(++rolls));
    }
    return success;
  });
  const thread = new Thread({ ...through(handler), onDiagnostic: expect.unreachable });
  await thread.send("a");
  await thread.send("b");
  expect(outline(thread.messages).join(" ")).toBe("a {} 1 b {} 2");

  const { events } = await play(async (run) => {
    for (const result of "123") {
      await run.toolCall("roll", "{}", { toolCallId: "call_0", parentMessageId: parent("r") });
      await run.toolResult("call_0", result);
    }
    return success;
  });
  const starts = events.filter(({ type }) => type === "TOOL_CALL_START");
  expect(new Set(starts.map(({ parentMessageId }) => parentMessageId)).size).toBe(3);
});

test("a waiting call may be restated by the next run, and keeps its parent", async () => {
  const call = { id: "c", type: "function", function: { name: "f", arguments: "{}" } };
  const { events } = await play(
    async (run) => {
      await run.toolResult(await run.toolCall("f", "{}", { toolCallId: "c", parentMessageId: "new" }), "1");
      return success;
    },
    { messages: [{ id: "a", role: "assistant", toolCalls: [call] }] },
  );
  expect(events[1]).toMatchObject({ type: "TOOL_CALL_START", parentMessageId: "a" });
  expect(events.at(-1).type).toBe("RUN_FINISHED");
});

test("a resumed call gets one result, though the client sent no history", async () => {
  const { types, last } = await play(
    async (run) => {
      await run.toolResult("c", "Paid.");
      await run.toolResult("c", "Paid again.");
      return success;
    },
    { resume: [{ interruptId: "i", status: "resolved" }] },
  );
  expect(types).toEqual(["RUN_STARTED", "TOOL_CALL_RESULT", "RUN_ERROR"]);
  expect(last.code).toBe("id-reused");
});

test("a failed result is marked, and is a failure again when a client sends it back", async () => {
  const { events } = await play(async (run) => {
    await run.toolResult(await run.toolCall("f", "{}"), "", {
      error: "No such city.",
      metadata: { "a.b": 1 },
    });
    return success;
  });
  const { metadata, toolCallId } = events.at(-2);
  expect(metadata).toEqual({ "a.b": 1, "runwire.error": "No such city." });
  const messages = [{ id: "m", role: "tool", toolCallId, content: "", metadata }];
  const { last } = await play((run) => ({ ...success, result: run.input.messages[0].error }), { messages });
  expect(last.result).toBe("No such city.");
});

const echo = (run) => ({ ...success, result: run.input });

test("null reads as absent in every optional field of an input", async () => {
  const messages = [{ id: "a", role: "assistant", content: null, toolCalls: null, name: null }];
  const nulls = {
    tools: null,
    context: null,
    forwardedProps: null,
    state: null,
    resume: null,
    parentRunId: null,
  };
  const { last, diagnostics } = await play(echo, { ...nulls, messages });
  expect(last.result).toEqual({
    ...input,
    messages: [{ id: "a", role: "assistant" }],
    tools: [],
    context: [],
    state: {},
  });
  expect(diagnostics).toEqual([]);
});

test("a binary attachment reaches the agent as a media part", async () => {
  const content = [{ type: "binary", mimeType: "image/png", data: "AAAA", url: null }];
  const { last } = await play(echo, { messages: [{ id: "u", role: "user", content }] });
  expect(last.result.messages[0].content).toEqual([
    { type: "image", source: { type: "data", value: "AAAA", mimeType: "image/png" } },
  ]);
});

test("limits can be raised and lowered", async () => {
  const sends = async (value, limits) => {
    const { last } = await play((run) => run.setState(value).then(() => success), {}, { limits });
    return last.code ?? "sent";
  };
  const deep = JSON.parse("[".repeat(600) + "]".repeat(600));
  expect(await sends("x".repeat(33 * 2 ** 20), { frameSize: 34 * 2 ** 20 })).toBe("sent");
  expect(await sends("x".repeat(100), { frameSize: 100 })).toBe("limit");
  expect(await sends(1, { frameSize: 1 })).toBe("limit");
  expect(await sends(deep, {})).toBe("limit");
  expect(await sends(deep, { depth: 700 })).toBe("sent");

  const raised = createHandler(() => success, { limits: { depth: 700 } });
  expect((await eventsIn(await raised(request({ ...input, state: deep })))).at(-1).type).toBe("RUN_FINISHED");
  expect(() => createHandler(() => success, { limits: { size: 1 } })).toThrow("limits.size is unknown");
});
