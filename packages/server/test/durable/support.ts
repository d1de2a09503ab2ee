// An agent that a test steers write by write, and the clients that talk to it.
import { createHandler } from "@runwire/server";
import { createParser } from "eventsource-parser";
import { onTestFinished, vi } from "vitest";
import { deferred, post } from "../support.js";

export const question = { id: "u", role: "user", content: "Hello" };

/** Waits for something that another task or process brings about. The bound only ends a test that hangs. */
export const until = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 60_000, interval: 5 });

/** Reads a response as it comes. `ended` also resolves if the connection is cut. */
export function watch(response: Response) {
  const events: any[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(JSON.parse(data)) });
  const reader = (response.body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
  const ended = (async () => {
    for (let read = await reader.read(); !read.done; read = await reader.read()) parser.feed(read.value);
  })().then(
    () => events,
    () => events,
  );
  const text = () => textOf(events);
  return {
    events,
    ended,
    text,
    leave: () => reader.cancel(),
    sees: (expected: string) =>
      until(() => {
        if (text() !== expected) throw new Error(`The text is ${JSON.stringify(text())}.`);
      }),
  };
}

/** A response that breaks off after this many bytes, as a connection does. */
export function cutAfter(response: Response, bytes: number, onCut = () => {}): Response {
  const reader = response.body!.getReader();
  let room = bytes;
  async function pull(controller: ReadableStreamDefaultController) {
    if (room <= 0) {
      await reader.cancel();
      onCut();
      throw new TypeError("terminated");
    }
    const { done, value } = await reader.read();
    if (done) return controller.close();
    controller.enqueue(value.subarray(0, room));
    room -= value.length;
  }
  return new Response(new ReadableStream({ pull }, { highWaterMark: 0 }), response);
}

/** The assistant's text that a stream gives a client with nothing: its latest snapshot, and the deltas since. */
export function textOf(events: any[]) {
  let text = "";
  for (const event of events) {
    if (event.type === "TEXT_MESSAGE_CONTENT") text += event.delta;
    if (event.type !== "MESSAGES_SNAPSHOT") continue;
    text = event.messages.flatMap(({ role, content = "" }) => (role === "assistant" ? content : [])).join("");
  }
  return text;
}

/** The requests of one user to one server. `send` is a handler, or `fetch`. */
export function caller(send: (request: Request) => Promise<Response>, url: string, user = "ann") {
  const ask = (path: string, body: object, headers = {}) =>
    send(new Request(new URL(path, url), post(body, { "x-user": user, ...headers })));
  const input = { threadId: "t", messages: [question] };
  return {
    run: (runId: string, fields = {}, headers = {}) => ask("agent", { ...input, runId, ...fields }, headers),
    connect: (fields = {}) => ask("agent/connect", { ...input, messages: [], runId: "watch", ...fields }),
    stop: async (fields = {}) => (await ask("agent/stop", { threadId: "t", ...fields })).json(),
  };
}

/** Two handlers, as two instances on one store. Each run waits for the test to write to it and to end it. */
export function deploy(stores, options = {}) {
  const runs: any[] = [];
  const finished: any[] = [];
  const diagnostics: any[] = [];
  function agent(run) {
    const { promise, resolve } = deferred();
    runs.push({ ...run, end: (outcome = { type: "success" }) => resolve(outcome) });
    return promise;
  }
  const handlers = stores.map((store) =>
    createHandler(agent, {
      store,
      owner: (request) => request.headers.get("x-user"),
      onFinish: (run) => finished.push(run),
      onDiagnostic: (diagnostic) => diagnostics.push(diagnostic),
      ...options,
    }),
  );
  onTestFinished(() => {
    for (const run of runs) run.end({ type: "error", message: "The test is over." });
  });
  const as = (user: string, index = 0) => caller(handlers[index], "http://localhost/", user);
  const [a, b] = [as("ann", 0), as("ann", 1)];

  /** Starts a run on the first instance. */
  async function start(runId: string, fields = {}, headers = {}) {
    const response = await a.run(runId, fields, headers);
    const run = runs.find(
      ({ input }) => input.runId === runId && input.threadId === ((fields as any).threadId ?? "t"),
    );
    if (!run) throw new Error(`The run did not start: ${response.status} ${await response.text()}`);
    const client = watch(response);
    const end = async (outcome?) => {
      run.end(outcome);
      return (await client.ended).at(-1);
    };
    const say = (delta: string) =>
      run.emit({ type: "TEXT_MESSAGE_CHUNK", messageId: `${runId}-text`, delta });
    return { ...run, client, say, end };
  }
  return { a, b, as, start, handlers, runs, finished, diagnostics };
}

/** A refusal's status and code, or only the status of a stream, which is left. */
export async function verdictOf(response: Response) {
  if (!response.ok) return `${response.status} ${(await response.json()).code}`;
  await response.body?.cancel();
  return "200";
}

/** The same stores, with every write passed through `around(change, write)`. */
export function intercepted(stores, around) {
  return stores.map((store) => ({
    ...store,
    write: (key, change) => around(change, (changed = change) => store.write(key, changed)),
  }));
}
