// The AI SDK and its real Anthropic provider, between real clients and a loopback API.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text as readText } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { HttpAgent } from "@ag-ui/client";
import { createAnthropic } from "@ai-sdk/anthropic";
import { fromAiSdk } from "@runwire/adapters/ai-sdk";
import { checkUrl } from "@runwire/checker";
import { Thread } from "@runwire/client";
import { stepCountIs, streamText, tool } from "ai";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { anthropicApi, says, thinks, uses } from "./anthropic-api.js";
import { answer, outline, serve, user } from "./support.js";

// The provider package warns of each reasoning that broke off before its signature.
globalThis.AI_SDK_LOG_WARNINGS = false;

async function start(replies) {
  const { baseURL, requests, faults } = await anthropicApi(replies);
  const refund = vi.fn(() => "Refunded.");
  const inputSchema = z.object({ orderId: z.string() });
  const agent = fromAiSdk((request) =>
    streamText({
      ...request,
      model: createAnthropic({ baseURL, apiKey: "none" })("claude-sonnet-4-5"),
      tools: {
        ...request.tools,
        findOrder: tool({ inputSchema, execute: () => ({ status: "lost" }) }),
        refund: tool({ inputSchema, needsApproval: true, execute: refund }),
      },
      stopWhen: stepCountIs(5),
      maxRetries: 0,
      onError() {},
    }),
  );
  return { ...(await serve(agent)), requests, faults, refund };
}

const conversation = [
  [thinks("Look it up."), uses("a", "findOrder", { orderId: "7" })],
  [says("Where ", "are you?"), uses("b", "locate", {})],
  [thinks("Refund it."), uses("c", "refund", { orderId: "7" })],
  [says("Done.")],
  { status: 401, message: "The key sk-private is wrong." },
];
const transcript = [
  ["user", "Order 7?"],
  ["reasoning", "Look it up."],
  ["assistant", 'findOrder{"orderId":"7"}'],
  ["tool", '{"status":"lost"}'],
  ["assistant", "Where are you?", "locate{}"],
  ["tool", "Oslo"],
  ["reasoning", "Refund it."],
  ["assistant", 'refund{"orderId":"7"}'],
  ["tool", "Refunded."],
  ["assistant", "Done."],
];
const locate = { name: "locate", description: "Where the user is" };
const thinkingIn = ({ messages }) =>
  messages.flatMap(({ content }) => content).flatMap(({ thinking }) => thinking ?? []);

test("Thread completes a conversation with reasoning, three kinds of tool and a failure", async () => {
  const server = await start(conversation);
  const thread = server.thread({ tools: [{ ...locate, execute: () => "Oslo" }] });

  const { outcome } = await thread.send("Order 7?");
  expect(outcome).toMatchObject({ type: "interrupt", interrupts: [{ toolCallId: "c" }] });
  expect(server.refund).not.toHaveBeenCalled();
  await thread.continue(answer(outcome.interrupts[0], { approved: true }));
  expect(outline(thread.messages)).toEqual(transcript);
  // The API has checked each signature, and the provider package leaves out reasoning that has none.
  expect(thinkingIn(server.requests[3])).toEqual(["Look it up.", "Refund it."]);
  expect(server.runs[0].events.at(-1).usage).toMatchObject([
    { model: "claude-sonnet-4-5", inputTokens: 28, cachedInputTokens: 8, outputTokens: 10, totalTokens: 38 },
  ]);
  expect(server.diagnostics).toEqual([]);

  expect((await thread.send("Thanks")).outcome).toMatchObject({ type: "error", code: "model-failed" });
  expect(JSON.stringify(server.runs)).not.toContain("sk-private");
  expect(server.diagnostics).toMatchObject([{ cause: { message: "The key sk-private is wrong." } }]);
  expect(server.refund).toHaveBeenCalledOnce();
  expect(server.runs).toHaveLength(4);
});

test("@ag-ui/client completes the same conversation", async () => {
  const server = await start(conversation);
  const client = new HttpAgent({ url: server.url, initialMessages: [user("Order 7?")] });
  const tools = [{ ...locate, parameters: {} }];

  await client.runAgent({ tools });
  client.addMessage({ id: "r", role: "tool", toolCallId: "b", content: "Oslo" });
  await client.runAgent({ tools });
  await client.runAgent({ tools, ...answer(client.pendingInterrupts[0], { approved: true }) });
  expect(outline(client.messages)).toEqual(transcript);
  expect(thinkingIn(server.requests[3])).toEqual(["Look it up.", "Refund it."]);

  const onRunErrorEvent = vi.fn();
  client.addMessage(user("Thanks"));
  await client.runAgent({ tools }, { onRunErrorEvent });
  expect(onRunErrorEvent.mock.calls[0][0].event.message).toBe("The model failed.");
});

test.for([
  [429, "Slow down", "rate-limited"],
  [529, "Busy", "model-overloaded"],
  [400, "prompt is too long: 250000 tokens > 200000 maximum", "prompt-too-long"],
  [400, "max_tokens is too large", "model-failed"],
])("the status %s with %j is told as %s", async ([status, message, code]) => {
  const server = await start([{ status, message }]);
  const { outcome } = await server.thread().send("Hi");
  expect(outcome).toMatchObject({ type: "error", code });
  expect(outcome.message).not.toContain(message);
  expect(server.diagnostics).toMatchObject([{ code, cause: { message } }]);
});

const halves = {
  text: says("Half"),
  reasoning: thinks("Half"),
  call: uses("a", "findOrder", { orderId: "7" }),
};
test.for(
  Object.keys(halves).flatMap((kind) => ["with an error", "silently"].map((breaks) => [kind, breaks])),
)(
  "a response that breaks off in its %s, %s, fails the run, and the thread goes on",
  async ([kind, breaks]) => {
    const server = await start([{ blocks: [halves[kind]], breaks }, [says("Whole.")]]);
    const thread = server.thread();
    const code = breaks === "silently" ? "model-failed" : "model-overloaded";
    expect((await thread.send("Hi")).outcome).toMatchObject({ type: "error", code });
    expect((await thread.send("Again")).outcome.type).toBe("success");
    expect(thread.messages.at(-1).content).toBe("Whole.");
  },
);

test("whatever the model writes and the user does, the API accepts each request and only approvals refund", async () => {
  const block = fc.constantFrom("thinks", "says", "findOrder", "locate", "refund", "unknown");
  const breaks = fc.constantFrom(undefined, undefined, undefined, "silently", "with an error");
  const reply = fc.record({ kinds: fc.array(block, { minLength: 1, maxLength: 4 }), breaks });
  const action = fc.record({ approves: fc.boolean(), how: fc.constantFrom("send", "go on", "reload") });
  let approvalCount = 0;

  async function play(script, actions) {
    const replies = script.map(({ kinds, breaks }, n) => ({
      breaks,
      blocks: kinds.map((kind, index) => {
        if (kind === "thinks") return thinks(`Thought ${n}.${index}`);
        return kind === "says" ? says("Text") : uses(`call${index}`, kind, { orderId: `${n}.${index}` });
      }),
    }));
    const server = await start([...replies, ...Array(20).fill([says("Done.")])]);
    const options = { url: server.url, tools: [{ ...locate, execute: () => "Oslo" }], onDiagnostic() {} };
    let thread = new Thread(options);
    await thread.send("Hi");

    const approved: string[] = [];
    for (const { approves, how } of actions) {
      if (how === "reload") thread = Thread.restore(JSON.parse(JSON.stringify(thread)), options);
      const { interrupts, status } = thread.getSnapshot();
      const resume = interrupts.flatMap((one) => answer(one, { approved: approves }).resume);
      const calls = thread.messages.flatMap(({ toolCalls = [] }) => toolCalls);
      for (const { toolCallId } of approves ? interrupts : []) {
        approved.push(JSON.parse(calls.find(({ id }) => id === toolCallId).function.arguments).orderId);
      }
      if (how !== "send" && resume.length > 0) await thread.continue({ resume });
      else if (how !== "send" && status === "failed") await thread.retry();
      else await thread.send("More", { resume });
    }

    expect(server.faults).toEqual([]);
    expect(server.refund.mock.calls.map(([{ orderId }]) => orderId).sort()).toEqual(approved.sort());
    expect(server.codes().filter((code) => !code.startsWith("model-") && code !== "not-translated")).toEqual(
      [],
    );
    approvalCount += approved.length;
  }

  const sizes = { minLength: 4, maxLength: 6 };
  await fc.assert(fc.asyncProperty(fc.array(reply, sizes), fc.array(action, sizes), play), {
    seed: 1,
    numRuns: 12,
  });
  expect(approvalCount).toBeGreaterThan(0);
});

test("the example server passes the checker, and refunds once it is approved", async () => {
  const replies = [[uses("a", "findOrder", { orderId: "7" })], [uses("b", "refund", { orderId: "7" })]];
  const { baseURL } = await anthropicApi([...replies, ...Array(50).fill([says("Done.")])]);
  const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
  const preloads = ["--import", "tsx", "--import", new URL("any-port.js", import.meta.url).href];
  const child = spawn(
    process.execPath,
    ["--conditions=runwire-source", ...preloads, path("../../../examples/assistant/src/server.ts")],
    {
      env: { ANTHROPIC_BASE_URL: baseURL, ANTHROPIC_API_KEY: "none" },
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    },
  );
  onTestFinished(() => void child.kill());
  const failed = readText(child.stderr).then((stderr) => Promise.reject(new Error(stderr)));
  const [port] = await Promise.race([once(child, "message"), failed]);
  const url = `http://127.0.0.1:${port}/`;

  const thread = new Thread({ url });
  const { outcome } = await thread.send("Order 7?");
  await thread.continue(answer(outcome.interrupts[0], { approved: true }));
  const results = thread.messages.filter(({ role }) => role === "tool").map(({ content }) => content);
  expect(results).toEqual(['{"orderId":"7","status":"lost"}', "Refunded 7."]);
  expect((await checkUrl(url)).findings).toEqual([]);
});
