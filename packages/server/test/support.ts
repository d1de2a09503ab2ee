import { createServer } from "node:http";
import { createHandler } from "@runwire/server";
import { onLoopback } from "@runwire/testkit/http";
import { onTestFinished } from "vitest";

export const SSE = "text/event-stream";
export const BINARY = "application/vnd.ag-ui.event+proto";
export const success = { type: "success" } as const;
export const input = { threadId: "t", runId: "r", messages: [] };

export function post(body: any = input, headers = {}, init = {}) {
  return {
    method: "POST",
    headers: { "content-type": "application/json", accept: SSE, ...headers },
    body: body.constructor === Object ? JSON.stringify(body) : body,
    duplex: "half",
    ...init,
  };
}

export const request = (...args: Parameters<typeof post>) => new Request("http://localhost/", post(...args));

export async function eventsIn(response: Response) {
  const lines = (await response.text()).split("\n").filter((line) => line.startsWith("data: "));
  return lines.map((line) => JSON.parse(line.slice(6)));
}

/** One run of `agent` over SSE, in this process. */
export async function play(agent, fields = {}, options = {}) {
  const diagnostics: any[] = [];
  const handler = createHandler(agent, {
    ...options,
    onDiagnostic: (diagnostic) => diagnostics.push(diagnostic),
  });
  const events = await eventsIn(await handler(request({ ...input, ...fields })));
  return { events, types: events.map(({ type }) => type), last: events.at(-1), diagnostics };
}

export async function listen(listener) {
  const { url, close } = await onLoopback(createServer(listener));
  onTestFinished(close);
  return url;
}

export function deferred<T = any>() {
  let resolve!: (value?: T) => void;
  const promise = new Promise<T | undefined>((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

/** Lets everything that is not waiting for I/O or a timer run. */
export const settle = () => new Promise((done) => setImmediate(done));
