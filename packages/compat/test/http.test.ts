import { EventEncoder } from "@ag-ui/encoder";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  collect,
  compat,
  FINISH,
  muteConsole,
  names,
  observe,
  START,
  same,
  serve,
  settle,
  sse,
  text,
  user,
} from "./both.js";

muteConsole();

const SSE = "text/event-stream";
const BINARY = compat.AGUI_MEDIA_TYPE;
const events = [START, ...text("m", "é", "😀"), FINISH];
const binary = (list) => Buffer.concat(list.map((event) => new EventEncoder().encodeProtobuf(event)));

test.each([
  ["SSE", SSE, sse(events)],
  ["protobuf", BINARY, binary(events)],
])("posts the validated input and reads %s", async (_, contentType, body) => {
  const { url, exchanges } = await serve({ contentType, chunks: [body] });
  const seen = await same(async (api) => {
    const initialMessages = [{ ...user("u"), own: 1, name: null }];
    const agent = new api.HttpAgent({
      url,
      threadId: "t",
      headers: { Authorization: "Bearer x" },
      initialMessages,
    });
    const seen = await observe(agent);
    const { input, headers } = exchanges.at(-1)!;
    return { ...seen, input, headers };
  });
  expect(seen.input.messages).toEqual([user("u")]);
  expect(seen.messages[1].content).toBe("é😀");
});

test("a malformed input fails the run with nothing sent", async () => {
  const { url, exchanges } = await serve({ chunks: [sse(events)] });
  const { rejected } = await same((api) =>
    observe(new api.HttpAgent({ url, threadId: "t", initialMessages: [{ id: 1 }] })),
  );
  expect([rejected, exchanges.length]).toEqual(["ZodError", 0]);
});

test.each([
  ["application/json", '{"error":"no key"}', { error: "no key" }],
  ["text/plain", "no key", "no key"],
])("a refusal in %s has its status and payload", async (type, body, payload) => {
  const { url } = await serve({ status: 401, contentType: type, chunks: [body] });
  const error = await same(async (api) => {
    const { name, status, payload, message } = await new api.HttpAgent({ url })
      .runAgent()
      .catch((error) => error);
    return { name, status, payload, message };
  });
  expect(error).toEqual({ name: "Error", status: 401, payload, message: `HTTP 401: ${body}` });
});

test.each([
  ["text that is not JSON", (response) => response.end("data: {no\n\n"), "SyntaxError"],
  ["a reset", (response) => response.destroy(), "TypeError"],
])("%s keeps the error's name", async (_, spoil, name) => {
  const { url, exchanges } = await serve({ chunks: [sse([START])], holds: true });
  const onRunStartedEvent = () => void spoil(exchanges.at(-1)!.response);
  const { rejected } = await same((api) =>
    observe(new api.HttpAgent({ url, threadId: "t" }), { onRunStartedEvent }),
  );
  expect(rejected).toBe(name);
});

test.each([
  ["SSE", SSE, sse([START]), "onRunErrorEvent"],
  ["protobuf", BINARY, binary([START]), "onRunFailed"],
])("an abort while reading %s resolves", async (_, contentType, body, callback) => {
  const { url } = await serve({ contentType, chunks: [body], holds: true });
  const { log, resolved } = await same((api) =>
    observe(new api.HttpAgent({ url, threadId: "t" }), {
      onRunStartedEvent: ({ agent }) => agent.abortRun(),
    }),
  );
  expect(names(log)).toContain(callback);
  expect(resolved).toBeDefined();
});

test("the caller's controller can abort before the headers", async () => {
  const { url } = await serve({ chunks: [sse(events)] });
  const { log, resolved } = await same((api) => {
    const abortController = new AbortController();
    const onRunInitialized = () => abortController.abort();
    return observe(new api.HttpAgent({ url, threadId: "t" }), { onRunInitialized }, { abortController });
  });
  expect(log.at(-2)).toMatchObject({ name: "onRunFailed", error: "AbortError" });
  expect(resolved).toBeDefined();
});

test("an abort after the agent's own RUN_ERROR adds no second one", async () => {
  const { url } = await serve({ chunks: [sse([START, { type: "RUN_ERROR", message: "no" }])], holds: true });
  const { log, resolved } = await observe(new compat.HttpAgent({ url }), {
    onRunErrorEvent: ({ agent }) => agent.abortRun(),
  });
  expect(names(log).filter((name) => name === "onRunErrorEvent")).toHaveLength(1);
  expect(resolved).toBeDefined();
});

test("an abort after RUN_FINISHED keeps the result", async () => {
  const { url } = await serve({ chunks: [sse([START, { ...FINISH, result: 7 }])], holds: true });
  const onRunFinishedEvent = ({ agent }) => agent.abortRun();
  const { result } = await same((api) => new api.HttpAgent({ url }).runAgent({}, { onRunFinishedEvent }));
  expect(result).toBe(7);
});

test("a rejected stream closes the connection", async () => {
  const { url, exchanges } = await serve({ chunks: [sse([START, START])], holds: true });
  const { rejected } = await observe(new compat.HttpAgent({ url }));
  expect(rejected).toBe("Error");
  await exchanges[0].closed;
});

test("a detach leaves the response to be read, and no more of it is applied", async () => {
  const outcome = await same(async (api) => {
    let isCancelled = false;
    let send;
    const body = new ReadableStream({
      start(controller) {
        send = (list) => controller.enqueue(new TextEncoder().encode(sse(list)));
      },
      cancel() {
        isCancelled = true;
      },
    });
    const agent = new api.HttpAgent({ url: "/", fetch: async () => new Response(body) });
    send([START]);
    await agent.runAgent({}, { onRunStartedEvent: () => void agent.detachActiveRun() });
    send(text("m", "late"));
    await settle();
    return { isCancelled, messages: agent.messages };
  });
  expect(outcome).toEqual({ isCancelled: false, messages: [] });
});

test("fetch is called as the agent's method, unless it is the platform's, which refuses that", async () => {
  async function fetch(this: unknown) {
    return new Response(sse([START, { ...FINISH, result: this === undefined ? "function" : "method" }]));
  }
  const run = (api) => new api.HttpAgent({ url: "/", fetch }).runAgent();
  expect((await same(run)).result).toBe("method");
  vi.stubGlobal("fetch", fetch);
  onTestFinished(() => void vi.unstubAllGlobals());
  expect((await run(compat)).result).toBe("function");
});

test("run() sends at once, and requestInit and fetch can be replaced", async () => {
  const facts = await same(async (api) => {
    const sent: unknown[] = [];
    class Agent extends api.HttpAgent {
      requestInit(input) {
        return { ...super.requestInit(input), credentials: "include" };
      }
    }
    const fetch = async (url, { credentials }) => {
      sent.push([url, credentials]);
      return new Response(sse(events));
    };
    const events$ = new (Agent as any)({ url: "/agent", fetch })
      .clone()
      .run({ threadId: "t", runId: "r", messages: [] });
    return { sent: [...sent], events: await collect(events$) };
  });
  expect(facts).toEqual({ sent: [["/agent", "include"]], events });
});

test("a clone has a controller of its own, aborted if the original was", async () => {
  const facts = await same((api) => {
    const agent = new api.HttpAgent({ url: "/" });
    const early = agent.clone();
    agent.abortRun();
    return [early, agent.clone()].map((clone) => clone.abortController.signal.aborted);
  });
  expect(facts).toEqual([false, true]);
});

test.each([
  ["transformHttpEventStream", SSE, sse([{ type: "FUTURE" }, { type: "RAW", rawEvent: null }]), 2],
  ["transformHttpEventStream", SSE, ": nothing to replay\n\n", 0],
  ["parseSSEStream", "text/plain", sse(events), events.length],
  ["parseProtoStream", "text/plain", binary(events), events.length],
])("%s decodes and does not judge", async (name, contentType, body, count) => {
  const respond = async () => new Response(body, { headers: { "content-type": contentType } });
  expect(await same((api) => collect(api[name](api.runHttpRequest(respond))))).toHaveLength(count);
});

test("a 0.0.45 peer gets its binary part, although the input is validated", async () => {
  const { url, exchanges } = await serve({ chunks: [sse(events)] });
  class Old extends compat.HttpAgent {
    get maxProtocolVersion() {
      return "0.0.45";
    }
  }
  const content = [{ type: "binary", mimeType: "image/png", data: "AA==", filename: "a.png" }] as any;
  await new Old({ url, initialMessages: [{ id: "u", role: "user", content }] }).runAgent();
  expect(exchanges[0].input.messages[0].content).toEqual(content);
});
