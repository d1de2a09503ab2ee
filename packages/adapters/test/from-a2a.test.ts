// `fromA2A` talks over HTTP to agents that are written on A2A's own server.

import { Message, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from "@a2a-js/sdk";
import { AgentEvent, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { HttpAgent } from "@ag-ui/client";
import { fromA2A } from "@runwire/adapters/a2a";
import { memoryStore } from "@runwire/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { serveA2A } from "./a2a-server.js";
import { answer, deferred, outline, serve, user } from "./support.js";

const says = (parts, fields = {}) => ({
  messageId: crypto.randomUUID(),
  role: "ROLE_AGENT",
  parts,
  ...fields,
});

function publisher(bus, ids) {
  return {
    status(name, text?) {
      const status = { state: `TASK_STATE_${name}`, message: text && says([{ text }]) };
      bus.publish(AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ ...ids, status })));
    },
    artifact(artifactId, part, flags = {}) {
      const update = { ...ids, artifact: { artifactId, parts: [part] }, ...flags };
      bus.publish(AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON(update)));
    },
  };
}

/** `work` publishes the task's updates. `admit` can hold the task itself back, and `direct` answers with no task. */
async function start(work, { admit, direct, handler, intercept = (client) => client, ...options }: any = {}) {
  const received: any[] = [];
  const cancelled = deferred();
  const executor = {
    async execute(request, bus) {
      const { taskId, contextId, task, userMessage } = request;
      received.push({ ...Message.toJSON(userMessage), metadata: request.request.metadata });
      if (direct) return bus.publish(AgentEvent.message(Message.fromJSON(direct)));
      await admit?.();
      const status = { state: "TASK_STATE_SUBMITTED" };
      bus.publish(AgentEvent.task(task ?? Task.fromJSON({ id: taskId, contextId, status })));
      await work(publisher(bus, { taskId, contextId }), task);
    },
    async cancelTask(taskId, bus) {
      publisher(bus, { taskId }).status("CANCELED");
      cancelled.resolve(taskId);
    },
  };
  const agent = fromA2A(intercept(await serveA2A(executor, options)));
  const started = deferred();
  const server = await serve((run) => {
    started.resolve(run);
    return agent(run);
  }, handler);
  return { ...server, received, cancelled: cancelled.promise, started: started.promise };
}

function booking({ status, artifact }, resumed) {
  if (!resumed) {
    artifact("a", { text: "One " });
    artifact("a", { text: "moment." }, { append: true });
    artifact("d", { data: { seats: 2 } });
    return status("INPUT_REQUIRED", "Which city?");
  }
  artifact("b", { text: "Booked." }, { lastChunk: true });
  status("COMPLETED");
}
const booked = [
  ["user", "Book"],
  ["assistant", "One moment."],
  ["activity", { data: { seats: 2 } }],
  ["assistant", "Booked."],
];
const forever = () => new Promise(() => {});

test.for([true, false])(
  "a question's answer resumes the task, and nothing shows twice (streaming: %s)",
  async (streaming) => {
    const server = await start(booking, { streaming });
    const thread = server.thread({ id: "t" });
    const { outcome } = await thread.send("Book");
    expect(outcome.interrupts).toMatchObject([{ reason: "input-required", message: "Which city?" }]);
    expect((await thread.continue(answer(outcome.interrupts[0], "Oslo"))).outcome.type).toBe("success");
    expect(outline(thread.messages)).toEqual(booked);

    await thread.send("Again");
    const [first, second, third] = server.received;
    expect(first.contextId).not.toBe("t");
    const { taskId, contextId } = first;
    expect(second).toMatchObject({ taskId, contextId, parts: [{ text: "Oslo" }] });
    expect(third).toMatchObject({ contextId, parts: [{ text: "Again" }] });
    expect(third.taskId).not.toBe(first.taskId);
    expect(server.diagnostics).toEqual([]);
  },
);

test("@ag-ui/client reads the same conversation, and answers with data", async () => {
  const server = await start(booking);
  const client = new HttpAgent({ url: server.url, initialMessages: [user("Book")] });
  await client.runAgent();
  await client.runAgent(answer(client.pendingInterrupts[0], { city: "Oslo" }));
  expect(outline(client.messages)).toEqual(booked);
  expect(server.received[1].parts).toMatchObject([{ data: { city: "Oslo" } }]);
});

test.for([undefined, "Something else"])(
  "abandoning a question cancels its task (new message: %s)",
  async (text) => {
    const server = await start(({ status }) => status("INPUT_REQUIRED", "Sure?"));
    const thread = server.thread();
    const [{ id }] = (await thread.send("Book")).outcome.interrupts;
    const resume = [{ interruptId: id, status: "cancelled" }];
    const { outcome } = await (text ? thread.send(text, { resume }) : thread.continue({ resume }));
    expect(await server.cancelled).toBe(server.received[0].taskId);
    expect(outcome.type).toBe(text ? "interrupt" : "cancelled");
    expect(server.received[1]?.parts[0].text).toBe(text);
  },
);

test("stopping the run cancels the task", async () => {
  const server = await start(({ artifact }) => forever(artifact("a", { text: "Half" })));
  const thread = server.thread();
  const onEvent = ({ type }) => type === "TEXT_MESSAGE_CONTENT" && thread.stop();
  await expect(thread.send("Hi", { onEvent })).rejects.toMatchObject({ code: "aborted" });
  expect(await server.cancelled).toBe(server.received[0].taskId);
});

test("a run that is stopped before the task has an id cancels it once it has", async () => {
  async function admit() {
    const { signal } = await server.started;
    thread.stop();
    await new Promise((resolve) => signal.addEventListener("abort", resolve));
  }
  const server = await start(forever, { admit });
  const thread = server.thread();
  await expect(thread.send("Hi")).rejects.toMatchObject({ code: "aborted" });
  expect(await server.cancelled).toBe(server.received[0].taskId);
});

test.for([
  ["FAILED", { type: "error", code: "task-failed", message: "Why." }],
  ["REJECTED", { type: "error", code: "task-rejected", message: "Why." }],
  ["CANCELED", { type: "cancelled" }],
  ["AUTH_REQUIRED", { type: "interrupt", interrupts: [{ reason: "auth-required", message: "Why." }] }],
])("a task that is left %s ends the run accordingly, and its text stays", async ([state, outcome]) => {
  const server = await start(({ status, artifact }) => {
    artifact("a", { text: "Half" });
    status(state, "Why.");
  });
  const thread = server.thread();
  expect((await thread.send("Hi")).outcome).toMatchObject(outcome);
  expect(thread.messages[1].content).toBe("Half");
});

test("an answer to a task that has since failed says so, and the thread can go on", async () => {
  const server = await start(({ status }, resumed) => status(resumed ? "FAILED" : "INPUT_REQUIRED", "Sure?"));
  const thread = server.thread();
  const [question] = (await thread.send("Book")).outcome.interrupts;
  expect((await thread.continue(answer(question, "Yes"))).outcome.code).toBe("task-failed");
  expect((await thread.retry()).outcome.code).toBe("task-failed");
  const resume = [{ interruptId: question.id, status: "cancelled" }];
  expect((await thread.send("Again", { resume })).outcome.type).toBe("interrupt");
});

/** The client, with each stream of a message cut after its first artifact. */
function cutting(client, how: "cleanly" | "with an error") {
  const sendMessageStream = client.sendMessageStream.bind(client);
  client.sendMessageStream = async function* (...args) {
    for await (const response of sendMessageStream(...args)) {
      yield response;
      if (response.payload.$case !== "artifactUpdate") continue;
      if (how === "cleanly") return;
      throw new TypeError("terminated");
    }
  };
  return client;
}

test.for(["cleanly", "with an error"] as const)("a stream that is cut %s is taken up again", async (how) => {
  const subscribed = deferred();
  async function work({ status, artifact }) {
    artifact("a", { text: "One " });
    await subscribed.promise;
    artifact("a", { text: "report." }, { append: true });
    status("COMPLETED");
  }
  function intercept(client) {
    const resubscribeTask = client.resubscribeTask.bind(client);
    client.resubscribeTask = async function* (...args) {
      // In the second case the task ends while nobody listens, and the agent refuses a subscription.
      if (how === "with an error") {
        subscribed.resolve();
        throw new Error("The task has ended.");
      }
      for await (const response of resubscribeTask(...args)) {
        subscribed.resolve();
        yield response;
      }
    };
    return cutting(client, how);
  }
  const server = await start(work, { intercept });
  const thread = server.thread();
  expect((await thread.send("Write")).outcome.type).toBe("success");
  expect(outline(thread.messages).slice(1)).toEqual([["assistant", "One report."]]);
});

test("an agent that stays out of reach fails the run, and keeps its task", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const task = Task.fromJSON({ id: "task", contextId: "c", status: { state: "TASK_STATE_WORKING" } });
  const client = {
    async *sendMessageStream() {
      yield { payload: { $case: "task", value: task } };
    },
    async *resubscribeTask() {},
    getTask: vi.fn(() => Promise.reject(new Error("Unreachable"))),
    cancelTask: vi.fn(),
  };
  const input = { threadId: "t", messages: [user("Hi")], tools: [], context: [], state: {} };
  const diagnose = vi.fn();
  const outcome = fromA2A(client)({ input, signal: new AbortController().signal, diagnose });
  await vi.runAllTimersAsync();
  expect(diagnose).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ code: "task-unfinished" }));
  expect(await outcome).toMatchObject({ type: "error", code: "task-unfinished" });
  expect([client.getTask.mock.calls.length, client.cancelTask.mock.calls.length]).toEqual([8, 0]);
});

test("a task that finished by itself after sign-in shows what it has made since, once", async () => {
  const tasks = new InMemoryTaskStore();
  const saved = vi.spyOn(tasks, "save");
  function work({ status, artifact }) {
    artifact("a", { text: "One moment." });
    status("AUTH_REQUIRED", "Sign in.");
  }
  const server = await start(work, { tasks });
  const thread = server.thread();
  const [question] = (await thread.send("Book")).outcome.interrupts;
  const [task, context] = saved.mock.lastCall;
  const artifacts = [...Task.toJSON(task).artifacts, { artifactId: "b", parts: [{ text: "Room 12." }] }];
  await tasks.save(
    Task.fromJSON({ ...Task.toJSON(task), artifacts, status: { state: "TASK_STATE_COMPLETED" } }),
    context,
  );
  expect((await thread.continue(answer(question, "Signed in"))).outcome.type).toBe("success");
  expect(thread.messages.map(({ content }) => content)).toEqual(["Book", "One moment.", "Room 12."]);
  expect(server.received).toHaveLength(1);
});

test("with a store, no client gets into another's context", async () => {
  const handler = { store: memoryStore(), owner: (request) => request.headers.get("x-user") };
  const server = await start(booking, { handler });
  const as = (name, options) => server.thread({ durable: true, headers: { "x-user": name }, ...options });
  const alice = as("alice", { id: "support" });
  const [question] = (await alice.send("Book")).outcome.interrupts;
  const { contextId, taskId } = server.received[0];
  const metadata = { "runwire.a2aContextId": contextId, "runwire.server.a2aContextId": contextId };
  const messages = [alice.messages[0], { id: "m", role: "assistant", content: "Hi", metadata }];

  await as("bob", { id: "support" }).send("Hi");
  await as("bob", { id: contextId, messages }).send("Hi");
  const body = {
    threadId: "own",
    runId: "r",
    messages: [{ ...user("Hi"), metadata }],
    ...answer(question, "Oslo"),
  };
  const headers = { "content-type": "application/json", "x-user": "bob" };
  await (await fetch(server.url, { method: "POST", headers, body: JSON.stringify(body) })).text();
  expect(server.received).toHaveLength(4);
  expect(server.received.filter((one) => one.contextId === contextId || one.taskId === taskId)).toHaveLength(
    1,
  );

  await alice.continue(answer(question, "Oslo"));
  await alice.send("Again");
  expect(server.received.at(-1)).toMatchObject({ contextId, parts: [{ text: "Again" }] });
});

test.for([false, true])(
  "a reply with no text still keeps its context, for any instance (store: %s)",
  async (durable) => {
    const handler = { ...(durable && { store: memoryStore() }), owner: () => "me" };
    function work({ status, artifact }) {
      artifact("d", { data: { seats: 2 } });
      status("COMPLETED");
    }
    const [first, second] = [await start(work, { handler }), await start(work, { handler })];
    const thread = first.thread({ durable });
    await thread.send("Hi");
    await second.thread({ durable, id: thread.id, messages: thread.messages }).send("More");
    expect(second.received[0].contextId).toBe(first.received[0].contextId);
  },
);

test("a thread that was saved when its id was its context goes on there, where there are no owners", async () => {
  const server = await start(booking);
  await server.post({
    messages: [user("Hi"), { id: "m", role: "assistant", content: "Hello." }, user("Book")],
  });
  expect(server.received[0].contextId).toBe("t");
});

test("behind owners, a thread with no context of its own tells the new one what was said, once", async () => {
  const server = await start(({ status }) => status("COMPLETED", "Noted."), {
    handler: { store: memoryStore(), owner: () => "me" },
  });
  const messages = [user("I am Ann"), { id: "m", role: "assistant", content: "Hello." }];
  const thread = server.thread({ durable: true, id: "support", messages });
  await thread.send("Who am I?");
  await thread.send("Thanks");
  const earlier = '[{"role":"user","text":"I am Ann"},{"role":"assistant","text":"Hello."}]';
  expect(server.received.map(({ parts }) => parts)).toEqual([
    [{ text: "Who am I?" }, { text: `The conversation before this message: ${earlier}` }],
    [{ text: "Thanks" }],
  ]);
  expect(server.received[0].contextId).not.toBe("support");
});

test("an error of the A2A server reaches the operator, and not the user", async () => {
  const server = await start(booking);
  const events = await server.post({ messages: [user("Hi")], ...answer({ id: "task=lost" }, "Oslo") });
  expect(events.at(-1)).toMatchObject({ type: "RUN_ERROR", message: "The agent failed." });
  expect(server.diagnostics[0].cause.message).toContain("lost");
});

test("a message with no task is the whole answer, and its context is used from then on", async () => {
  const server = await start(undefined, { direct: says([{ text: "Hello." }], { contextId: "theirs" }) });
  const thread = server.thread({ id: "t" });
  expect((await thread.send("Hi")).outcome.type).toBe("success");
  await thread.send("More");
  expect(thread.messages[1].content).toBe("Hello.");
  expect(server.received.map(({ contextId }) => contextId)).toEqual([
    expect.not.stringMatching(/^t$/),
    "theirs",
  ]);
});

test("files go both ways, progress is one activity, and each loss leaves a diagnostic", async () => {
  const image = { raw: "AAEC", mediaType: "image/png", filename: "a.png" };
  const source = { type: "data", value: "AAEC", mimeType: "image/png" };
  const server = await start(({ status, artifact }) => {
    for (const text of ["Reading", "Drawing"]) status("WORKING", text);
    for (const text of ["Dra", "Draft", "Final"]) artifact("a", { text });
    artifact("f", image);
    status("COMPLETED", "There.");
  });
  const thread = server.thread({ state: { n: 1 }, tools: [{ name: "locate", description: "Where" }] });
  const content = [
    { type: "image", source, metadata: { filename: "a.png" } },
    { type: "document", source: { type: "file", value: "file-1" } },
  ];
  await thread.send(content, {
    context: [{ description: "Page", value: "/" }],
    forwardedProps: { plan: "pro" },
  });

  expect(server.received).toMatchObject([{ parts: [image], metadata: { plan: "pro" } }]);
  expect(thread.messages.slice(1).map((message) => message.content)).toEqual([
    { text: "Drawing" },
    "Draft",
    "Final",
    { source, filename: "a.png" },
    "There.",
  ]);
  const losses = ["tools", "context", "state", "file handle", "replaced"];
  expect(server.diagnostics.map(({ message }) => message)).toEqual(
    losses.map((one) => expect.stringContaining(one)),
  );
});
