// `fromAiSdk` on the SDK's mock model: what the model is given, and what the client is sent.
import { HttpAgent } from "@ag-ui/client";
import { fromAiSdk } from "@runwire/adapters/ai-sdk";
import { HttpAgent as OldHttpAgent } from "ag-ui-client-0.0.57";
import { streamText, ToolLoopAgent, tool } from "ai";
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
      { type: "document", source: { type: "url", value: `${server.url}a.pdf` } },
      { type: "document", source: { type: "file", value: "file-1" } },
      { type: "audio", source: { type: "url", value: `${server.url}a` } },
      { type: "image", source: { type: "url", value: "a.png" } },
      { type: "image", source: { type: "data", value: server.url, mimeType: "image/png" } },
    ];
    await server.post({ messages: [user(content)] });
    const files = partsOf(server.prompt()).filter(({ type }) => type === "file");
    expect(files.map(({ mediaType, data }) => [mediaType, String(data.url ?? data.data ?? data)])).toEqual([
      ["image/*", `${server.url}a.png`],
      ["application/pdf", "JVBERg=="],
      ["application/pdf", `${server.url}a.pdf`],
    ]);
    expect(server.codes()).toEqual(Array(4).fill("attachment-skipped"));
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
      { type: "content", value: [{ mediaType: "image/png" }] },
    ]);
  });
});

describe("a reply", () => {
  const item = (itemId) => ({ mock: { itemId, signature: "s" } });
  const reply = [reasoning("Hm.", item("r")), text("Hello.", item("m"))];
  const optionsIn = (server) => server.prompt()[1].content.map(({ providerOptions }) => providerOptions);

  test("that did not finish goes back with its signatures, and without its item ids", async () => {
    const server = await serveModel([[...reply, { type: "error", error: new Error("Cut") }]]);
    const thread = server.thread();
    await thread.send("Hi");
    await thread.send("Again");
    expect(optionsIn(server)).toEqual([{ mock: { signature: "s" } }, undefined]);
  });

  test("that the application has edited goes back as it now reads", async () => {
    const server = await serveModel([reply]);
    const thread = server.thread();
    await thread.send("Hi");
    await server.post({ messages: [...thread.messages, user("More")] });
    expect(optionsIn(server)).toEqual([item("r"), item("m")]);
    await server.post({
      messages: [...thread.messages.with(2, { ...thread.messages[2], content: "Hey." }), user("More")],
    });
    expect(server.prompt()[1].content[1].text).toBe("Hey.");
    expect(optionsIn(server)).toEqual([{ mock: { signature: "s" } }, undefined]);
  });

  test("that was saved before there were layouts goes back with what it has", async () => {
    const server = await serveModel([]);
    const memo = (fields) => ({ encryptedValue: JSON.stringify(fields) });
    const search = { name: "search", arguments: "{}" };
    const toolCalls = [{ id: "a", type: "function", function: search, ...memo({ providerExecuted: true }) }];
    const messages = [
      user("Hi"),
      { id: "r", role: "reasoning", content: "Hm.", ...memo({ providerOptions: item("r") }) },
      { id: "m", role: "assistant", content: "Hello.", toolCalls, ...memo({ providerOptions: item("m") }) },
      { id: "t", role: "tool", toolCallId: "a", content: "[1]" },
      user("More"),
    ];
    await server.post({ messages });
    expect(optionsIn(server).slice(0, 2)).toEqual([item("r"), item("m")]);
    expect(server.prompt()[1].content[3].output).toEqual({ type: "json", value: [1] });
  });

  test("keeps from the model what toModelOutput withheld, through a client that keeps no metadata", async () => {
    const toModelOutput = () => ({ type: "text", value: "Ann" });
    const find = serverTool(() => ({ name: "Ann", card: "4111" }), { toModelOutput });
    const server = await serveModel([call("a", "find")], { tools: { find } });
    const client = new OldHttpAgent({ url: server.url, initialMessages: [user("Hi")] });
    await client.runAgent();
    client.addMessage(user("More"));
    await client.runAgent();
    expect(client.messages[2].content).toContain("4111");
    expect(server.prompt()[2].content[0].output).toEqual(toModelOutput());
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

  test.for([
    [undefined, "The tool failed."],
    [(error, { name }) => `${name}: ${error.message.slice(0, 7)}`, "find: No such"],
  ])(
    "keeps a tool's exception on the server, but for what the application shows",
    async ([describe, shown]) => {
      const find = serverTool(() => Promise.reject(new Error("No such order in db.internal.")));
      const adapter = { describeToolError: describe };
      const server = await serveModel([call("a", "find")], { tools: { find }, adapter });
      const thread = server.thread();
      await thread.send("Hi");
      await thread.send("Well?");
      expect(JSON.stringify(server.runs)).not.toContain("db.internal");
      expect(thread.messages[2].error).toBe(shown);
      expect(server.prompt()[2].content[0].output).toEqual({ type: "error-text", value: shown });
      expect(server.diagnostics).toMatchObject([
        { code: "tool-failed", cause: { message: expect.stringContaining("db.internal") } },
      ]);
    },
  );

  test("has a cited answer as one message, and no summary that the model wrote for itself", async () => {
    const summary = text("Summary").map((part) => ({
      ...part,
      providerMetadata: { mock: { type: "compaction" } },
    }));
    const server = await serveModel([
      [summary, text("It "), text("opened", { mock: { cites: 1 } }), text(".")],
    ]);
    const thread = server.thread();
    await thread.send("Hi");
    expect(outline(thread.messages).slice(1)).toEqual([["assistant", "It opened."]]);
    expect(server.runs[0].events.filter(({ type }) => type === "TEXT_MESSAGE_START")).toHaveLength(1);
  });

  test("has a provider's final result, and not its draft", async () => {
    const result = { type: "tool-result", toolCallId: "a", toolName: "draw", dynamic: true };
    const draws = call("a", "draw", {}, { providerExecuted: true, dynamic: true });
    const drafts = [{ ...result, result: "Draft", preliminary: true }];
    const server = await serveModel([[draws, drafts, { ...result, result: "Final" }]]);
    const thread = server.thread();
    await thread.send("Hi");
    expect(outline(thread.messages).slice(2)).toEqual([["tool", "Final"]]);
  });

  test("reports the tokens of the finished steps when it is stopped, though the model never notices", async () => {
    const finished = deferred();
    function hangs() {
      return new ReadableStream({
        start: (stream) =>
          text("Half")
            .slice(0, 2)
            .forEach((part) => void stream.enqueue(part)),
      });
    }
    const options = { tools: { find: serverTool(() => "Found") }, handler: { onFinish: finished.resolve } };
    const thread = (await serveModel([call("a", "find"), hangs], options)).thread();
    await thread.send("Hi", { onEvent: ({ delta }) => delta === "Half" && thread.stop() }).catch(() => {});
    expect((await finished.promise).outcome).toMatchObject({
      type: "cancelled",
      usage: [{ totalTokens: 5 }],
    });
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
      { type: "file", mediaType: "image/png" },
      { type: "text", text: "Found." },
    ]);
  });

  test("says why the model stopped, with usage that adds up when the provider's does not", async () => {
    const server = await serveModel([[text("Hi"), finish("length", { total: 2, reasoning: 9 })]]);
    expect((await server.post({ messages: [user("Hi")] })).at(-1)).toMatchObject({
      type: "RUN_ERROR",
      code: "length",
      usage: [{ inputTokens: 3, outputTokens: 11, reasoningTokens: 9, totalTokens: 14 }],
    });
  });
});

test.for([
  ["an SDK agent", (settings, request) => new ToolLoopAgent(settings).stream({ messages: request.messages })],
  [
    "a wrapper that names the tools",
    (settings, request) => ({ ...settings, fullStream: streamText({ ...request, ...settings }).fullStream }),
  ],
])("toModelOutput holds in later runs for %s", async ([, stream]) => {
  const { model, prompt } = await serveModel([call("a", "find")]);
  const toModelOutput = () => ({ type: "text", value: "Ann" });
  const tools = { find: serverTool(() => "Ann, 4111", { toModelOutput }) };
  const thread = (await serve(fromAiSdk((request) => stream({ model, tools }, request)))).thread();
  await thread.send("Hi");
  await thread.send("More");
  expect(prompt()[2].content[0].output).toEqual(toModelOutput());
});

test("a wrapper that hides the tools fails by name, and its result reaches only the page", async () => {
  const { model, prompt } = await serveModel([call("a", "find")]);
  const tools = {
    find: serverTool(() => "Ann, 4111", { toModelOutput: () => ({ type: "text", value: "Ann" }) }),
  };
  const server = await serve(
    fromAiSdk((request) => ({ fullStream: streamText({ ...request, model, tools }).fullStream })),
  );
  const thread = server.thread();
  expect((await thread.send("Hi")).outcome.type).toBe("error");
  expect(server.diagnostics[0].cause.message).toContain("{ fullStream, tools }");
  expect(thread.messages[2].content).toBe("Ann, 4111");
  expect((await thread.send("More")).outcome.type).toBe("success");
  expect(JSON.stringify(prompt())).not.toContain("4111");
});

test("toModelOutput holds for a client that returns no metadata, on any instance", async () => {
  const tools = {
    find: serverTool(() => "Ann, 4111", { toModelOutput: () => ({ type: "text", value: "Ann" }) }),
  };
  const [first, other] = [await serveModel([call("a", "find")], { tools }), await serveModel([])];
  const thread = first.thread();
  await thread.send("Hi");
  const messages = [...thread.messages.map((message) => ({ ...message, metadata: undefined })), user("More")];
  for (const server of [first, other]) await server.post({ messages });
  expect(first.prompt()[2].content[0].output).toEqual({ type: "text", value: "Ann" });
  expect(other.prompt()[2].content[0].output.value).toContain("no longer available");
});

test("a function that returns no stream is named in the diagnostic", async () => {
  const server = await serve(fromAiSdk(async () => ({ text: "Hi" })));
  await server.post({ messages: [user("Hi")] });
  expect(server.diagnostics[0].cause.message).toContain("must return the result of streamText");
});
