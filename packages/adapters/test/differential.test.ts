// Generated conversations go to real provider packages twice: with the SDK keeping the history, and through our
// server and client. The requests must be equal, but for the differences that docs/applications/adapters.md lists.
import { fromAiSdk } from "@runwire/adapters/ai-sdk";
import { Thread } from "@runwire/client";
import { createHandler, memoryStore } from "@runwire/server";
import { jsonSchema, MissingToolResultsError, stepCountIs, streamText, tool } from "ai";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { isSeven } from "./mock-model.js";
import { providers, scriptedApi } from "./providers.js";

globalThis.AI_SDK_LOG_WARNINGS = false;

const SECRET = "The password is hunter2.";
const HALF = "Text half";
const parameters = { type: "object", properties: {} } as const;
const locate = { name: "locate", description: "Where the user is" };

const inputSchema = z.object({ n: z.number(), unit: z.string().default("EUR") });
const serverTools = {
  words: tool({ inputSchema, execute: () => '{"looks":"like JSON"}' }),
  record: tool({ inputSchema, execute: ({ n }) => ({ n, list: [1, null], absent: undefined }) }),
  nothing: tool({ inputSchema, execute() {} }),
  guarded: tool({
    inputSchema,
    execute: () => ({ name: "Ann", card: "4111" }),
    toModelOutput: ({ output }) => ({ type: "text", value: output.name }),
  }),
  screenshot: tool({
    inputSchema,
    execute: () => "iVBORw0KGgo=",
    toModelOutput: ({ output }) => ({
      type: "content",
      value: isSeven
        ? [
            {
              type: "file",
              mediaType: "image/png",
              data: { type: "data", data: Buffer.from(output, "base64") },
            },
            {
              type: "file",
              mediaType: "image/png",
              data: { type: "url", url: new URL(`data:image/png;base64,${output}`) },
            },
          ]
        : [{ type: "image-data", data: output, mediaType: "image/png" }],
    }),
  }),
  progress: tool({
    inputSchema,
    async *execute() {
      yield* [{ done: false }, { done: true }];
    },
  }),
  throws: tool({ inputSchema, execute: () => Promise.reject(new Error(SECRET)) }),
  pay: tool({ inputSchema, needsApproval: true, execute: (input) => ({ paid: input }) }),
  allowed: tool({ inputSchema, execute: () => "Done." }),
  forbidden: tool({ inputSchema, execute: () => "Done." }),
};
const policy = isSeven && {
  toolApproval: { allowed: "approved", forbidden: { type: "denied", reason: "Not on Sundays." } },
};

const KINDS = [
  "text",
  "thinking",
  "sealed",
  "cited",
  "summary",
  "search",
  "failedSearch",
  "picture",
  "hosted",
];
const CALLS = [...Object.keys(serverTools), "pay", "pay", "locate", "locate", "unknown", "invalid", "broken"];
const response = fc.record({
  kinds: fc.array(fc.oneof(fc.constantFrom(...KINDS), fc.constantFrom(...CALLS)), {
    minLength: 1,
    maxLength: 4,
  }),
  defersSearch: fc.boolean(),
  reachesLimit: fc.boolean(),
  isStopped: fc.integer({ min: 0, max: 6 }).map((n) => n === 6),
});
const conversation = fc.record({
  script: fc.array(response, { minLength: 3, maxLength: 6 }),
  approvals: fc.array(fc.boolean(), { minLength: 3, maxLength: 3 }),
  reloads: fc.boolean(),
});

function toBlock(kind: string, id: string, index: number) {
  if (KINDS.includes(kind)) return { kind, id };
  if (kind === "invalid") return { kind: "call", id, name: "record", args: '{"n":"one"}' };
  if (kind === "broken") return { kind: "call", id, name: "locate", args: '{"n":' };
  return { kind: "call", id, name: kind, args: kind === "locate" ? "{}" : `{"n":${index}}` };
}

function toResponses(script, name: string) {
  let deferred: string | undefined;
  return script.map(({ kinds, defersSearch, reachesLimit, isStopped }, n) => {
    // A provider's own request for approval does not outlive a run that breaks, which is a listed difference.
    const mayBreak =
      !name.startsWith("openai") || !script.slice(0, n).some((one) => one.kinds.includes("hosted"));
    if (isStopped && mayBreak && !deferred) return { blocks: [{ kind: "text", id: "half" }], hangs: true };
    const blocks = kinds.map((kind, index) => toBlock(kind, `${n}x${index}`, index));
    // A response that is only reasoning is left out on purpose.
    if (kinds.every((kind) => ["thinking", "sealed"].includes(kind)))
      blocks.push({ kind: "text", id: `${n}` });
    if (deferred) blocks.unshift({ kind: "caughtUp", id: deferred });
    const defers = name === "anthropic" && defersSearch && kinds.includes("locate");
    deferred = defers ? `${n}d` : undefined;
    if (deferred) blocks.unshift({ kind: "deferred", id: deferred });
    const isWordsOnly = kinds.every((kind) => ["text", "thinking", "cited"].includes(kind));
    return { blocks, isCut: reachesLimit && mayBreak && isWordsOnly };
  });
}

function callModel({ model, tools, providerOptions }, request) {
  return streamText({
    ...request,
    ...policy,
    model,
    providerOptions,
    tools: { ...request.tools, ...serverTools, ...tools },
    stopWhen: stepCountIs(20),
    onError() {},
  });
}

const decide = (approvals, count) => ({
  approved: approvals[count % approvals.length],
  reason: `Reason ${count}`,
});

/** What an application does that keeps the SDK's own messages. */
async function playAlone(api, responseCount: number, approvals) {
  const messages: any[] = [];
  const tools = { locate: { description: locate.description, inputSchema: jsonSchema(parameters) } };
  let answerCount = 0;
  let isUsersTurn = true;
  while (!isUsersTurn || api.requests.length <= responseCount) {
    if (isUsersTurn) messages.push({ role: "user", content: "Go on" });
    const abort = new AbortController();
    let lastPrompt: any[] = [];
    function prepareStep(step) {
      lastPrompt = step.messages;
    }
    const result = callModel(api, { messages: [...messages], tools, abortSignal: abort.signal, prepareStep });
    const [results, answers]: any[][] = [[], []];
    for await (const part of result.fullStream) {
      if (part.type === "error" && !MissingToolResultsError.isInstance(part.error)) throw part.error;
      if (part.type === "text-delta" && part.text === HALF) abort.abort();
      if (part.type === "tool-call" && part.toolName === "locate" && !part.invalid) {
        const { toolCallId, toolName } = part;
        results.push({ type: "tool-result", toolCallId, toolName, output: { type: "text", value: "Oslo" } });
      }
      if (part.type === "tool-approval-request" && !part.isAutomatic) {
        const { approvalId, toolCall } = part;
        const answer = { approvalId, providerExecuted: toolCall.providerExecuted };
        answers.push({ type: "tool-approval-response", ...answer, ...decide(approvals, answerCount++) });
      }
    }
    if (abort.signal.aborted) {
      // The SDK keeps nothing of a response that was stopped. We keep its text, with no item id.
      messages.splice(0, Infinity, ...lastPrompt, { role: "assistant", content: HALF });
    } else {
      messages.push(...(isSeven ? await result.responseMessages : (await result.response).messages));
    }
    isUsersTurn = results.length + answers.length === 0;
    if (!isUsersTurn) messages.push({ role: "tool", content: [...results, ...answers] });
  }
}

async function playThroughRunwire(api, responseCount: number, { approvals, reloads }, durable: boolean) {
  const codes = new Set<string>();
  const handler = createHandler(
    fromAiSdk((request) => callModel(api, request)),
    {
      ...(durable && { store: memoryStore() }),
      owner: () => "me",
      onDiagnostic: ({ code }) => codes.add(code),
    },
  );
  const options = {
    url: "http://127.0.0.1/agent",
    fetch: (url, init) => handler(new Request(url, init)),
    tools: [{ ...locate, execute: () => "Oslo" }],
    durable,
    onDiagnostic() {},
  };
  let thread = new Thread(options);
  let answerCount = 0;
  const onEvent = ({ delta }) => delta === HALF && thread.stop();
  for (;;) {
    const resume = thread.getSnapshot().interrupts.map(({ id }) => ({
      interruptId: id,
      status: "resolved" as const,
      payload: decide(approvals, answerCount++),
    }));
    if (resume.length === 0 && api.requests.length > responseCount) break;
    const turn = resume.length > 0 ? thread.continue({ resume, onEvent }) : thread.send("Go on", { onEvent });
    const ending = await turn.then(
      ({ outcome }) => outcome.code ?? outcome.type,
      ({ code }) => code,
    );
    expect(["success", "interrupt", "cancelled", "aborted", "length"]).toContain(ending);
    if (reloads && !durable) thread = Thread.restore(JSON.parse(JSON.stringify(thread)), options);
    if (reloads && durable) thread = new Thread({ ...options, id: thread.id });
    if (durable && (reloads || ending === "aborted")) await thread.connect();
  }
  expect(JSON.stringify(thread.messages)).not.toContain("hunter2");
  expect([...codes].filter((code) => code !== "tool-failed")).toEqual([]);
}

/** A tool's exception is the one listed difference that shows here, beside the ids that the SDK draws at random. */
function comparable(requests): any[] {
  const text = JSON.stringify(requests).replaceAll(`Error: ${SECRET}`, SECRET);
  const drawn = new Map<string, string>();
  return JSON.parse(
    text
      .replaceAll(SECRET, "The tool failed.")
      .replace(/(?<="(?:id|call_id)":")[A-Za-z0-9]{16}(?=")/g, (id) => {
        if (!drawn.has(id)) drawn.set(id, `drawn-${drawn.size}`);
        return drawn.get(id);
      }),
  );
}

const numRuns = Number(process.env.CONVERSATIONS ?? 6);

test.for(Object.keys(providers))("%s gets the requests that the SDK alone would make", async (name) => {
  let longest = 0;
  async function compare({ script, ...user }) {
    const responses = toResponses(script, name);
    const alone = scriptedApi(providers[name], responses);
    await playAlone(alone, responses.length, user.approvals);
    for (const durable of [false, true]) {
      const api = scriptedApi(providers[name], responses);
      await playThroughRunwire(api, responses.length, user, durable);
      const [ours, theirs] = [comparable(api.requests), comparable(alone.requests)];
      for (const [index, request] of theirs.entries()) expect(ours[index]).toEqual(request);
      expect(ours.length).toBe(theirs.length);
    }
    longest = Math.max(longest, alone.requests.length);
  }
  await fc.assert(fc.asyncProperty(conversation, compare), { seed: name.length, numRuns });
  expect(longest).toBeGreaterThan(4);
});
