// `fromAiSdk` on the SDK's mock model: what the model is given, and what the client is sent.
import { HttpAgent } from "@ag-ui/client";
import { fromAiSdk } from "@runwire/adapters/ai-sdk";
import { tool } from "ai";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { call, finish, reasoning, serveModel, text } from "./mock-model.js";
import { answer, deferred, outline, serve, user } from "./support.js";

const serverTool = (execute, fields = {}) => tool({ inputSchema: z.object({}), execute, ...fields });
const locate = { name: "locate", description: "Where", parameters: z.object({}), execute: () => "Oslo" };
const partsOf = (prompt) => prompt.flatMap(({ content }) => content);
const rolesOf = (prompt) => prompt.map(({ role }) => role);

test("a conversation whose part ids and call ids restart in every response", async () => {
  const signed = { mock: { signature: "s1" } };
  const onCall = { mock: { thoughtSignature: "s2" } };
  const pay = vi.fn(() => "Paid.");
  const server = await serveModel(
    [
      [reasoning("Hm.", signed), text("One."), call("0", "find", {}, { providerMetadata: onCall })],
      [text("Two."), call("0", "locate")],
      [reasoning("", { mock: { redacted: "r" } }), call("0", "pay")],
      text("Three."),
      [text("Fo").slice(0, 2), { type: "error", error: new Error("sk-private") }],
    ],
    { tools: { find: serverTool(() => ({ n: 1 })), pay: serverTool(pay, { needsApproval: true }) } },
  );
  const thread = server.thread({ tools: [locate] });
  const { outcome } = await thread.send("Go");
  await thread.continue(answer(outcome.interrupts[0], { approved: true }));

  expect(outline(thread.messages)).toEqual([
    ["user", "Go"],
    ["reasoning", "Hm."],
    ["assistant", "One.", "find{}"],
    ["tool", '{"n":1}'],
    ["assistant", "Two.", "locate{}"],
    ["tool", "Oslo"],
    ["reasoning"],
    ["assistant", "pay{}"],
    ["tool", "Paid."],
    ["assistant", "Three."],
  ]);
  const prompt = server.prompt();
  expect(prompt[1].content.map((part) => part.providerOptions)).toEqual([signed, undefined, onCall]);
  expect(prompt[5].content[0]).toEqual({
    type: "reasoning",
    text: "",
    providerOptions: { mock: { redacted: "r" } },
  });
  const results = partsOf(prompt).filter(({ type }) => type === "tool-result");
  expect(results.map(({ toolName }) => toolName)).toEqual(["find", "locate", "pay"]);
  expect(results.map(({ toolCallId }) => toolCallId)).toEqual(["0", "0", "0"]);
  const clientIds = thread.messages.flatMap(({ toolCallId }) => toolCallId ?? []);
  expect(new Set(clientIds).size).toBe(3);
  const steps = server.runs[0].events.flatMap(({ stepName }) => stepName ?? []);
  expect(steps).toEqual(["step-1", "step-1", "step-2", "step-2"]);

  expect((await thread.send("More")).outcome).toMatchObject({ type: "error", message: "The model failed." });
  expect(thread.messages.at(-1).content).toBe("Fo");
  expect(server.diagnostics).toMatchObject([{ code: "model-failed", cause: { message: "sk-private" } }]);
  expect(pay).toHaveBeenCalledOnce();
});

describe("the prompt", () => {
  const instructed = [
    { id: "s", role: "system", content: "Obey." },
    { id: "d", role: "developer", content: "Me." },
    user("Hi"),
  ];
  const context = [{ description: "Page", value: "/orders" }];

  test("has the context as the user's words, and no system message of the client's", async () => {
    const server = await serveModel([]);
    await server.post({ messages: instructed, context });
    expect(rolesOf(server.prompt())).toEqual(["user", "user"]);
    expect(server.prompt()[0].content[0].text).toContain("Page: /orders");
    expect(server.codes()).toEqual(["not-translated"]);
  });

  test("has the client's system messages if the server trusts them", async () => {
    const server = await serveModel([], { adapter: { trustSystemMessages: true } });
    await server.post({ messages: instructed, context });
    expect(rolesOf(server.prompt())).toEqual(["system", "system", "user", "user"]);
  });

  test("has the attachments that can be used, and a diagnostic for each other kind", async () => {
    const server = await serveModel([]);
    const content = [
      { type: "image", source: { type: "url", value: `${server.url}a.png` } },
      { type: "document", source: { type: "data", value: "JVBERg==", mimeType: "application/pdf" } },
      { type: "document", source: { type: "file", value: "file-1" } },
      { type: "audio", source: { type: "url", value: `${server.url}a` } },
      { type: "image", source: { type: "url", value: "a.png" } },
      { type: "image", source: { type: "data", value: server.url, mimeType: "image/png" } },
    ];
    await server.post({ messages: [user(content)] });
    expect(partsOf(server.prompt()).map(({ mediaType, data }) => [mediaType, String(data)])).toEqual([
      ["image/*", `${server.url}a.png`],
      ["application/pdf", "JVBERg=="],
    ]);
    expect(server.codes()).toEqual(Array(4).fill("not-translated"));
  });

  test("gives each call one result and arguments that parse, whatever the client holds", async () => {
    const server = await serveModel([]);
    const toolCalls = ["a", "b", "c"].map((id) => ({
      id,
      type: "function",
      function: { name: "find", arguments: '{"cut' },
      encryptedValue: '{"providerOptions":[1]}',
    }));
    const image = { type: "image", source: { type: "data", value: "AAAA", mimeType: "image/png" } };
    await server.post({
      messages: [
        user("Hi"),
        { id: "m", role: "assistant", toolCalls },
        user("Stop"),
        { id: "1", role: "tool", toolCallId: "b", content: "", error: "No." },
        { id: "2", role: "tool", toolCallId: "c", content: [image] },
        { id: "3", role: "tool", toolCallId: "stray", content: "?" },
      ],
    });
    const prompt = server.prompt();
    expect(rolesOf(prompt)).toEqual(["user", "assistant", "tool", "user"]);
    expect(prompt[1].content.map(({ input }) => input)).toEqual([{}, {}, {}]);
    expect(prompt[2].content.map(({ output }) => output)).toMatchObject([
      { type: "error-text" },
      { type: "error-text", value: "No." },
      { type: "content", value: [{ type: "image-data", data: "AAAA" }] },
    ]);
  });
});

describe("the stream", () => {
  test("reaches the client part by part, and stopping aborts the model", async () => {
    const aborted = deferred();
    const server = await serveModel([
      ({ abortSignal }) => {
        abortSignal.addEventListener("abort", aborted.resolve);
        const parts = call("a", "locate", '{"ha').slice(0, 2);
        return new ReadableStream({ start: (stream) => parts.forEach((part) => void stream.enqueue(part)) });
      },
    ]);
    const thread = server.thread();
    thread.setMessages([user("Hi")]);
    const onEvent = ({ type }) => type === "TOOL_CALL_ARGS" && thread.stop();
    await expect(thread.run({ onEvent })).rejects.toMatchObject({
      code: "aborted",
    });
    await aborted.promise;
    expect(server.diagnostics).toEqual([]);
  });

  test("ends as cancelled when the server's own signal aborts", async () => {
    const abort = new AbortController();
    const hangs = () =>
      new ReadableStream({
        start(stream) {
          for (const part of text("Half").slice(0, 2)) stream.enqueue(part);
          abort.signal.addEventListener("abort", () => stream.error(abort.signal.reason));
        },
      });
    const server = await serveModel([hangs], { abortSignal: abort.signal });
    const onEvent = ({ type }) => type === "TEXT_MESSAGE_CONTENT" && abort.abort();
    expect((await server.thread().send("Hi", { onEvent })).outcome.type).toBe("cancelled");
  });

  test("has a tool's error as a failed result, which the next run reads as one", async () => {
    const find = serverTool(() => Promise.reject(new Error("No such order.")));
    const server = await serveModel([call("a", "find")], { tools: { find } });
    const thread = server.thread();
    await thread.send("Hi");
    await thread.send("Well?");
    expect(server.prompt()[2].content[0].output).toEqual({ type: "error-text", value: "No such order." });
  });

  test("has only the last result of a tool that yields several", async () => {
    const find = serverTool(async function* () {
      yield* ["Working", "Found"];
    });
    const server = await serveModel([call("a", "find").slice(-1)], { tools: { find } });
    const thread = server.thread();
    await thread.send("Hi");
    expect(outline(thread.messages).slice(1, 3)).toEqual([
      ["assistant", "find{}"],
      ["tool", "Found"],
    ]);
  });

  test("leaves a frontend call whose arguments do not parse for the client to answer", async () => {
    const server = await serveModel([call("a", "locate", "{bad"), call("b", "locate")]);
    const thread = server.thread({ tools: [locate], onDiagnostic() {} });
    expect((await thread.send("Hi")).outcome.type).toBe("success");
    const results = thread.messages.filter(({ role }) => role === "tool");
    expect(results.map(({ error }) => error !== undefined)).toEqual([true, false]);
  });

  test("keeps text that follows a call in the call's message, for both clients", async () => {
    const reply = [call("a", "locate"), text("Wait."), call("b", "locate")];
    const server = await serveModel([reply, text("Done."), reply]);
    await server.thread({ tools: [locate] }).send("Hi");
    expect(rolesOf(server.prompt())).toEqual(["user", "assistant", "tool"]);

    const client = new HttpAgent({ url: server.url, initialMessages: [user("Hi")] });
    await client.runAgent({ tools: [{ name: "locate", description: "Where", parameters: {} }] });
    expect(outline(client.messages)[1]).toEqual(["assistant", "Wait.", "locate{}", "locate{}"]);
  });

  test("returns the provider's own call with its result, and shows sources and files", async () => {
    const server = await serveModel([
      [
        call("a", "search", {}, { providerExecuted: true, dynamic: true }),
        { type: "tool-result", toolCallId: "a", toolName: "search", result: [1], dynamic: true },
        { type: "source", sourceType: "url", id: "s", url: "urn:page", title: "Page" },
        { type: "file", mediaType: "image/png", data: "AAAA" },
        text("Found."),
      ],
    ]);
    const thread = server.thread();
    await thread.send("Hi");
    expect(thread.messages.filter(({ role }) => role === "activity").map(({ content }) => content)).toEqual([
      { title: "Page", url: "urn:page" },
      { source: { type: "data", value: "AAAA", mimeType: "image/png" } },
    ]);
    await thread.send("More");
    expect(server.prompt()[1].content).toMatchObject([
      { type: "tool-call", providerExecuted: true },
      { type: "tool-result", output: { type: "json", value: [1] } },
    ]);
  });

  test("says why the model stopped, with usage that adds up when the provider's does not", async () => {
    const server = await serveModel([[text("Hi"), finish("length", { total: 2, reasoning: 9 })]]);
    expect((await server.post({ messages: [user("Hi")] })).at(-1)).toMatchObject({
      metadata: { "runwire.finishReason": "length" },
      usage: [{ inputTokens: 3, outputTokens: 11, reasoningTokens: 9, totalTokens: 14 }],
    });
  });
});

test("a function that returns no stream is named in the diagnostic", async () => {
  const server = await serve(fromAiSdk(async () => ({ text: "Hi" })));
  await server.post({ messages: [user("Hi")] });
  expect(server.diagnostics[0].cause.message).toContain("must return the result of streamText");
});
