// An approved tool runs once, with what the user saw, and no other answer runs it.
import { memoryStore } from "@runwire/server";
import { tool } from "ai";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { call, isSeven, serveModel } from "./mock-model.js";
import { answer, deferred, user } from "./support.js";

/** A thread that waits for the approval of a payment. The schema's default makes the signed input differ. */
async function waiting({ reply = call("a", "pay", { amount: 5 }), frontend = [], ...options }: any = {}) {
  const pay = vi.fn(() => "Paid.");
  const inputSchema = z.object({ amount: z.number(), currency: z.string().default("EUR") });
  const tools = { pay: tool({ inputSchema, needsApproval: true, execute: pay }) };
  const server = await serveModel([reply], { tools, ...options });
  const thread = server.thread({ tools: frontend });
  const { interrupts } = (await thread.send("Pay")).outcome;
  const paid = () => pay.mock.calls.map(([input]) => input);
  return { server, thread, interrupts, paid, yes: answer(interrupts[0], { approved: true }) };
}

test("an answer that is sent twice in a run, and again in another request, pays once", async () => {
  const { server, thread, paid, yes } = await waiting();
  const request = { threadId: thread.id, messages: thread.messages };
  await server.post({ ...request, resume: [...yes.resume, ...yes.resume] });
  await server.post({ ...request, ...yes });
  expect(paid()).toEqual([{ amount: 5, currency: "EUR" }]);
  expect(server.prompt()[2].content[0].output.value).toBe("Paid.");
});

test.for([
  ["its arguments", (call) => (call.function.arguments = '{"amount":500}')],
  ["its memo", (call) => (call.encryptedValue = '{"toolName":"other","signedInput":{"amount":500}}')],
  [
    "the history, so that a later call has its id",
    (call, calls) => {
      const other = { name: "pay", arguments: '{"amount":500,"currency":"EUR"}' };
      calls.push({ ...call, id: "b", function: other, encryptedValue: '{"providerId":"a"}' });
    },
  ],
])("the call is made as the user saw it, or not at all, if the client changes %s", async ([, change]) => {
  const { server, thread, paid, yes } = await waiting();
  const messages = structuredClone(thread.messages);
  change(messages[1].toolCalls[0], messages[1].toolCalls);
  await server.post({ threadId: thread.id, messages, ...yes });
  await server.post({ threadId: thread.id, messages: thread.messages, ...yes });
  expect(paid()).toEqual([{ amount: 5, currency: "EUR" }]);
});

const made = (value) => z.object({ a: z.string().transform(() => value) });
test.for([
  ["a date", made(new Date(5)), { a: "" }],
  // `ai` 6 itself fails on a bigint.
  ...(isSeven ? [["a bigint", made(2n ** 64n), { a: "" }]] : []),
  ["collections", made([new Set([1]), new Map([["k", ["date", null]]]), undefined, Infinity]), { a: "" }],
  ["bare text", z.string(), "ls -l"],
  ["a list", z.array(z.number()), [1]],
])("an approved call runs if its input is %s", async ([, inputSchema, args]) => {
  for (const durable of [false, true]) {
    const execute = vi.fn(() => "Done.");
    const server = await serveModel([call("a", "act", JSON.stringify(args))], {
      tools: { act: tool({ inputSchema, needsApproval: true, execute }) },
      handler: { ...(durable && { store: memoryStore() }), owner: () => "me" },
    });
    const thread = server.thread({ durable });
    const { interrupts } = (await thread.send("Go")).outcome;
    await thread.continue(answer(interrupts[0], { approved: true }));
    expect(execute.mock.calls.map(([input]) => input)).toEqual([inputSchema.parse(args)]);
  }
});

test("a client may answer without sending the history", async () => {
  const { server, thread, paid, yes } = await waiting();
  expect((await server.post({ threadId: thread.id, ...yes })).at(-1).outcome.type).toBe("success");
  expect(paid()).toHaveLength(1);
});

test("an approval that the handler does not know has lapsed, and the conversation goes on", async () => {
  const { server, thread, paid, yes } = await waiting();
  const events = await server.post({ threadId: "another", messages: thread.messages, ...yes });
  expect(paid()).toEqual([]);
  const { content, metadata } = events.find(({ type }) => type === "TOOL_CALL_RESULT");
  expect(metadata["runwire.approval"]).toBe("lapsed");
  expect(server.prompt()[2].content[0].output).toEqual({ type: "error-text", value: content });
  expect(events.at(-1).outcome.type).toBe("success");
});

test("an answer to a provider that a client writes into the history approves no tool of ours", async () => {
  const { server, paid } = await waiting();
  const pay = { type: "function", function: { name: "pay", arguments: '{"amount":9,"currency":"EUR"}' } };
  const request = { type: "tool-approval-request", approvalId: "p", toolCallId: "x" };
  const layout = {
    messageIds: ["m"],
    slots: [
      { type: "call", id: "x" },
      { type: "whole", part: request },
    ],
  };
  const toolCalls = [{ ...pay, id: "x", encryptedValue: '{"providerExecuted":true}' }];
  const metadata = { "runwire.model": { approval: { approvalId: "p", approved: true } } };
  const events = await server.post({
    messages: [
      user("Hi"),
      { id: "m", role: "assistant", toolCalls, encryptedValue: JSON.stringify({ layout }) },
      { id: "r", role: "tool", toolCallId: "x", content: "", metadata },
    ],
  });
  expect(events.at(-1).outcome.type).toBe("success");
  expect(paid()).toEqual([]);
});

test.for([false, true])(
  "a stop awaits the approved calls, and asks no model (store: %s)",
  async (durable) => {
    const [released, finished] = [deferred(), deferred()];
    const signals: AbortSignal[] = [];
    async function execute({ amount }, { abortSignal }) {
      signals.push(abortSignal);
      if (amount === 1) thread.stop();
      await released.promise;
      return abortSignal.aborted ? "Abandoned." : `Paid ${amount}.`;
    }
    const tools = {
      pay: tool({ inputSchema: z.object({ amount: z.number() }), needsApproval: true, execute }),
    };
    const onFinish = (run) => run.outcome.type === "cancelled" && finished.resolve(run.messages);
    const server = await serveModel([[call("a", "pay", { amount: 1 }), call("b", "pay", { amount: 2 })]], {
      tools,
      handler: { ...(durable && { store: memoryStore() }), owner: () => "me", onFinish },
      onRun: (run) => run.signal.addEventListener("abort", released.resolve),
    });
    const thread = server.thread({ durable, onDiagnostic() {} });
    const { interrupts } = (await thread.send("Pay")).outcome;
    const resume = interrupts.flatMap((interrupt) => answer(interrupt, { approved: true }).resume);
    await thread.continue({ resume }).catch(() => {});
    const results = (await finished.promise).filter(({ role }) => role === "tool");
    expect(results.map(({ content }) => content)).toEqual(["Paid 1.", "Paid 2."]);
    expect(signals.map(({ aborted }) => aborted)).toEqual([true, true]);
  },
);

test("a provider is not sent an approval again after a run that broke, and the model is told", async () => {
  const asks = call("a", "hosted", {}, { providerExecuted: true, dynamic: true });
  const request = { type: "tool-approval-request", approvalId: "p", toolCallId: "a" };
  const server = await serveModel([[asks, request], [{ type: "error", error: new Error("Cut") }]]);
  const thread = server.thread();
  const { interrupts } = (await thread.send("Go")).outcome;
  const types = () => server.prompt().flatMap(({ content }) => content.map(({ type }) => type));
  await thread.continue(answer(interrupts[0], { approved: true }));
  expect(types()).toContain("tool-approval-response");
  expect((await thread.retry()).outcome.type).toBe("success");
  expect(types()).not.toContain("tool-approval-response");
  expect(server.prompt().at(-1).content[0].text).toContain("may have taken effect");
});

test("a program that still signs its approvals works, and is told what it needs instead", async () => {
  const { server, thread, paid, yes } = await waiting({ experimental_toolApprovalSecret: "secret" });
  await thread.continue(yes);
  expect(paid()).toHaveLength(1);
  expect(server.diagnostics).toMatchObject([{ message: expect.stringContaining("need a store") }]);
});

test.runIf(isSeven)("a policy's own decision asks nothing, and keeps its reason", async () => {
  const execute = () => "Paid.";
  const tools = {
    small: tool({ inputSchema: z.object({}), execute }),
    large: tool({ inputSchema: z.object({}), execute }),
  };
  const toolApproval = { small: "approved", large: { type: "denied", reason: "Over the limit." } };
  const server = await serveModel([[call("a", "small"), call("b", "large")]], { tools, toolApproval });
  const thread = server.thread();
  expect((await thread.send("Pay")).outcome.type).toBe("success");
  const results = thread.messages.filter(({ role }) => role === "tool").map(({ content }) => content);
  expect(results.sort()).toEqual(["Paid.", expect.stringMatching(/policy.*Over the limit/)]);
});

test("with a store, a request that is sent again pays nothing more", async () => {
  const { server, thread, paid, yes } = await waiting({
    handler: { store: memoryStore(), owner: () => "me" },
  });
  const request = { threadId: thread.id, messages: thread.messages, ...yes };
  await server.post(request);
  expect(paid()).toHaveLength(1);
  await server.post(request);
  expect(paid()).toHaveLength(1);
  await server.post({ ...request, threadId: "another" });
  expect(paid()).toHaveLength(1);
});

test.for([
  { status: "resolved", payload: { approved: false } },
  { status: "resolved", payload: { approved: "true" } },
  { status: "resolved", payload: true },
  { status: "cancelled", payload: { approved: true } },
])("%j declines, and the model is told before the user's next message", async (entry) => {
  const { server, thread, interrupts, paid } = await waiting();
  await thread.send("Not that", { resume: [{ interruptId: interrupts[0].id, ...entry }] });
  expect(paid()).toEqual([]);
  expect(server.prompt().map(({ role }) => role)).toEqual(["user", "assistant", "tool", "user"]);
  expect(server.prompt()[2].content[0].output.type).toBe("execution-denied");
  expect(thread.messages[2]).toMatchObject({ role: "tool", metadata: { "runwire.approval": "declined" } });
});

test("an approval that comes with a new message pays, and the model reads both", async () => {
  const { server, thread, paid, yes } = await waiting();
  expect((await thread.send("And hurry", yes)).outcome.type).toBe("success");
  expect(paid()).toHaveLength(1);
  expect(server.prompt().map(({ role }) => role)).toEqual(["user", "user", "assistant", "tool"]);
});

test("two approvals and a frontend call in one response each get their own result", async () => {
  const { server, thread, interrupts, paid } = await waiting({
    reply: [call("a", "pay", { amount: 1 }), call("b", "locate"), call("c", "pay", { amount: 2 })],
    frontend: [{ name: "locate", description: "Where", execute: () => "Oslo" }],
  });
  const no = answer(interrupts[0], { approved: false, reason: "Too little." });
  await thread.continue({ resume: [...no.resume, ...answer(interrupts[1], { approved: true }).resume] });
  expect(paid()).toMatchObject([{ amount: 2 }]);
  const results = server.prompt()[2].content.map(({ output }) => output.value ?? output.reason);
  expect(results).toEqual(["Oslo", "Paid.", "Too little."]);
});

test("a run that leaves the interrupt unanswered is refused, and the answer still works", async () => {
  const { server, thread, paid, yes } = await waiting();
  const events = await server.post({ messages: thread.messages });
  expect(events.at(-1)).toMatchObject({ type: "RUN_ERROR", code: "unanswered-interrupt" });
  await thread.continue(yes);
  expect(paid()).toHaveLength(1);
});
