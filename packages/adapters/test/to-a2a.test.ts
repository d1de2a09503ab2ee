// A2A's own client talks to `toA2A` over HTTP.
import { StreamResponse, Task } from "@a2a-js/sdk";
import { InMemoryTaskStore } from "@a2a-js/sdk/server";
import { toA2A } from "@runwire/adapters/a2a";
import { tool } from "ai";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { memoryStorage } from "../src/storage.js";
import { send, serveA2A } from "./a2a-server.js";
import { call, finish, serveModel, text } from "./mock-model.js";
import { deferred, outline } from "./support.js";

const success = { type: "success" };

async function start(agent, { threads, ...server }: any = {}) {
  const diagnostics: any[] = [];
  const runs: any[] = [];
  const watched = (run) => {
    runs.push(run);
    return agent(run);
  };
  const client = await serveA2A(
    toA2A(watched, { threads, onDiagnostic: (one) => diagnostics.push(one) }),
    server,
  );
  const ask = async (...args): Promise<any> => Task.toJSON(await client.sendMessage(...args));
  return { client, ask, runs, diagnostics };
}

const textsOf = ({ artifacts }) => artifacts.map(({ parts }) => parts.map(({ text }) => text).join(""));

async function asksOnce(run) {
  if (!run.input.resume) {
    await run.text("One moment.");
    await run.setState({ asked: true });
    return { type: "interrupt", interrupts: [{ id: "city", reason: "input", message: "Which city?" }] };
  }
  await run.text(`Off to ${run.input.resume[0].payload}.`);
  return success;
}

test("text is an artifact, which grows while the agent works and is whole at its end", async () => {
  const [heard, heardAll] = [deferred(), deferred()];
  async function* pieces() {
    yield "Hel";
    await heard.promise;
    yield "lo";
    await heardAll.promise;
  }
  const { client, runs, diagnostics } = await start(async (run) => {
    await run.text(pieces());
    return success;
  });
  const seen: any[] = [];
  for await (const response of client.sendMessageStream(send("Hi", { contextId: "c" }, { plan: "pro" }))) {
    seen.push(StreamResponse.toJSON(response));
    if (response.payload.$case === "artifactUpdate") heard.resolve();
    if (response.payload.value.append) heardAll.resolve();
  }
  expect(seen).toMatchObject([
    { task: { contextId: "c", status: { state: "TASK_STATE_WORKING" } } },
    { artifactUpdate: { artifact: { parts: [{ text: "Hel" }] } } },
    { artifactUpdate: { artifact: { parts: [{ text: "lo" }] }, append: true } },
    { artifactUpdate: { artifact: { parts: [{ text: "Hello" }] }, lastChunk: true } },
    { statusUpdate: { status: { state: "TASK_STATE_COMPLETED" } } },
  ]);
  expect(runs[0].input).toMatchObject({
    threadId: "c",
    messages: [{ content: "Hi" }],
    forwardedProps: { plan: "pro" },
  });
  expect(diagnostics).toEqual([]);
});

test("a long answer takes few updates, and a caller that does not stream gets it as one part", async () => {
  const tasks = new InMemoryTaskStore();
  const save = vi.spyOn(tasks, "save");
  const { ask } = await start((run) => run.text(Array(2000).fill("word ")).then(() => success), { tasks });
  expect((await ask(send("Hi"))).artifacts).toMatchObject([{ parts: [{ text: "word ".repeat(2000) }] }]);
  expect(save.mock.calls.length).toBeLessThan(200);
});

test("an interrupt is a question, and its answer resumes that task with its history and state", async () => {
  const { ask, runs } = await start(asksOnce);
  const asked = await ask(send("Book"));
  expect(asked.status).toMatchObject({
    state: "TASK_STATE_INPUT_REQUIRED",
    message: { parts: [{ text: "Which city?" }] },
  });
  const done = await ask(send("Oslo", { taskId: asked.id }));
  expect(done).toMatchObject({ id: asked.id, status: { state: "TASK_STATE_COMPLETED" } });
  expect(textsOf(done)).toEqual(["One moment.", "Off to Oslo."]);
  expect(runs[1].input).toMatchObject({
    messages: [{ content: "Book" }, { content: "One moment." }],
    state: { asked: true },
    resume: [{ interruptId: "city", status: "resolved", payload: "Oslo" }],
  });
});

test("another server resumes the task, whole if it shares `threads` and with a diagnostic if not", async () => {
  const shared = { tasks: new InMemoryTaskStore(), threads: new Map() };
  for (const [threads, count] of [
    [shared.threads, 2],
    [new Map(), 1],
  ]) {
    const { id } = await (await start(asksOnce, shared)).ask(send("Book"));
    const other = await start(asksOnce, { ...shared, threads });
    expect(textsOf(await other.ask(send("Oslo", { taskId: id }))).at(-1)).toBe("Off to Oslo.");
    expect(other.runs[0].input.messages).toHaveLength(count);
    expect(other.diagnostics).toHaveLength(2 - count);
  }
});

test("a context's completed tasks are the history, for their own caller only", async () => {
  const { ask, runs } = await start(async (run) => {
    if (run.input.messages.at(-1).content === "Book") return asksOnce(run);
    await run.text("Noted.");
    return success;
  });
  const contextId = "c";
  for (const text of ["One", "Book", "Two"]) await ask(send(text, { contextId }));
  await ask(send("Three", { contextId }), { serviceParameters: { "x-user": "other" } });
  expect(outline(runs[2].input.messages).map(([, text]) => text)).toEqual(["One", "Noted.", "Two"]);
  expect(outline(runs[3].input.messages)).toEqual([["user", "Three"]]);
  expect(runs[3].request.headers.get("x-user")).toBe("other");
});

test("a model's two approvals are asked in turn, and a repeated answer approves nothing more", async () => {
  const pay = vi.fn(() => "Paid.");
  const tools = {
    pay: tool({ inputSchema: z.object({ n: z.number() }), needsApproval: true, execute: pay }),
  };
  const { agent } = await serveModel([[call("a", "pay", { n: 1 }), call("b", "pay", { n: 2 })]], { tools });
  const { ask } = await start(agent);
  const argumentsIn = ({ status }) => status.message.parts[1].data.toolCall.arguments;

  const first = await ask(send("Pay"));
  expect(argumentsIn(first)).toBe('{"n":1}');
  const yes = send([{ data: { approved: true } }], { taskId: first.id });
  expect(argumentsIn(await ask(yes))).toBe('{"n":2}');
  expect(argumentsIn(await ask(yes))).toBe('{"n":2}');
  const done = await ask(send([{ data: { approved: false } }], { taskId: first.id }));
  expect(textsOf(done)).toEqual(["Done."]);
  expect(pay.mock.calls.map(([input]) => input)).toEqual([{ n: 1 }]);
});

test("an answer that is cut by the token limit fails its task, and the next can go on from it", async () => {
  const { agent, prompt } = await serveModel([[text("Once upon"), finish("length")]]);
  const { ask } = await start(agent);
  const { contextId, status } = await ask(send("A story"));
  expect(status.state).toBe("TASK_STATE_FAILED");
  await ask(send("Go on", { contextId }));
  expect(prompt().map(({ content }) => content[0].text)).toEqual(["A story", "Once upon", "Go on"]);
});

test("a task works until its tool has returned, and a message meanwhile starts no second run", async () => {
  const returned = deferred();
  const { client, ask, runs, diagnostics } = await start(async (run) => {
    const id = await run.toolCall("find", "{}");
    await run.text("Looking.");
    await run.toolResult(id, await returned.promise);
    return success;
  });
  const { id } = await ask({
    ...send("Hi"),
    configuration: { returnImmediately: true, acceptedOutputModes: [] },
  });
  const current = async () => Task.toJSON(await client.getTask({ id }));
  await vi.waitFor(async () => expect(textsOf(await current())).toEqual(["Looking."]), 30_000);
  expect((await current()).status.state).toBe("TASK_STATE_WORKING");

  const second = ask(send("Hurry", { taskId: id }));
  await vi.waitFor(() => expect(diagnostics.at(-1).message).toContain("still working"), 30_000);
  returned.resolve("Found.");
  expect((await second).status.state).toBe("TASK_STATE_COMPLETED");
  expect(runs).toHaveLength(1);
  expect(diagnostics.map(({ message }) => message)).toEqual([
    expect.stringContaining("TOOL events"),
    expect.stringContaining("still working"),
  ]);
});

test("a cancel aborts the agent, even one that never returns", async () => {
  const { client, runs, diagnostics } = await start(async (run) => {
    await run.text("Half");
    await new Promise(() => {});
  });
  const seen: any[] = [];
  for await (const response of client.sendMessageStream(send("Hi"))) {
    seen.push(StreamResponse.toJSON(response));
    if (seen.length !== 2) continue;
    expect(runs[0].signal.aborted).toBe(false);
    await client.cancelTask({ id: seen[0].task.id });
  }
  const { contextId } = seen[0].task;
  expect(seen.at(-1).statusUpdate).toMatchObject({ contextId, status: { state: "TASK_STATE_CANCELED" } });
  expect(runs[0].signal.aborted).toBe(true);
  expect(diagnostics).toEqual([]);
});

test("a task that waits for an answer can be cancelled", async () => {
  const { client, ask } = await start(asksOnce);
  const { id } = await ask(send("Book"));
  expect(Task.toJSON(await client.cancelTask({ id })).status.state).toBe("TASK_STATE_CANCELED");
});

test.for([
  ["returns an error", () => ({ type: "error", message: "No seats." }), "No seats.", []],
  ["throws", () => Promise.reject(new Error("sk-private")), "The agent failed.", ["agent-failed"]],
  [
    "leaves a call without its result",
    (run) => run.toolCall("find", "{}").then(() => success),
    "The agent ended its run while a tool call had no result.",
    ["not-translated", "call-unanswered"],
  ],
])("an agent that %s fails the task", async ([, agent, text, codes]) => {
  const { ask, diagnostics } = await start(agent);
  const { status } = await ask(send("Hi"));
  expect(status).toMatchObject({ state: "TASK_STATE_FAILED", message: { parts: [{ text }] } });
  expect(diagnostics.map(({ code }) => code)).toEqual(codes);
});

test("a storage that fails tells the operator why, and not the client", async () => {
  const threads = { get: () => Promise.reject(new Error("sk-private")), set() {} };
  const { ask, diagnostics } = await start(() => success, { threads });
  expect((await ask(send("Hi"))).status.message.parts).toEqual([{ text: "The agent failed." }]);
  expect(diagnostics).toMatchObject([{ cause: { message: "sk-private" } }]);
});

test("the default storage forgets what was written longest ago, once it is full", () => {
  const storage = memoryStorage();
  const large = "x".repeat(30 * 2 ** 20);
  for (const key of ["a", "b", "a", "c"]) storage.set(key, large);
  expect(["a", "b", "c"].filter((key) => storage.get(key) !== undefined)).toEqual(["a", "c"]);
});

test("files and data go both ways", async () => {
  const { ask, runs } = await start(async (run) => {
    const content = { source: run.input.messages[0].content[1].source, filename: "b.png" };
    await run.emit({ type: "ACTIVITY_SNAPSHOT", messageId: "f", activityType: "runwire.file", content });
    return { type: "success", result: { total: 3 } };
  });
  const image = { raw: "AAEC", mediaType: "image/png", filename: "a.png" };
  const { artifacts } = await ask(send([{ text: "See" }, image, { url: "urn:a" }, { data: { n: 1 } }]));
  expect(runs[0].input.messages[0].content).toEqual([
    { type: "text", text: "See" },
    {
      type: "image",
      source: { type: "data", value: "AAEC", mimeType: "image/png" },
      metadata: { filename: "a.png" },
    },
    { type: "document", source: { type: "url", value: "urn:a" } },
    { type: "text", text: '{"n":1}' },
  ]);
  expect(artifacts).toMatchObject([
    { parts: [{ ...image, filename: "b.png" }] },
    { parts: [{ data: { total: 3 } }] },
  ]);
});
