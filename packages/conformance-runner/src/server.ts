// Serves a fixture's replies, over loopback HTTP or with no socket, and keeps the request that it got.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import type { Encoding, Fixture } from "./fixture.js";
import { parseJson } from "./json.js";
import { runsOf } from "./lane.js";
import { isRecord } from "./match.js";
import { type Reply, repliesOf } from "./reply.js";

/** A request for the judged run. Header names are in lower case; a body that is not JSON stays text. */
export interface SeenRequest {
  headers: Record<string, unknown>;
  body: unknown;
}

/** One lane's visit to one fixture. */
interface Exchange {
  requests: SeenRequest[];
  answer(headers: SeenRequest["headers"], body: string): Reply;
}

/** An earlier run is known by its id, not its place, because a client may refuse to send one. */
function exchangeOf(fixture: Fixture, replies: Reply[]): Exchange {
  const earlier: (string | null)[] = runsOf(fixture)
    .slice(0, -1)
    .map((run) => run.runId);
  const requests: SeenRequest[] = [];
  return {
    requests,
    answer(headers: SeenRequest["headers"], source: string): Reply {
      let body: unknown = source;
      try {
        body = parseJson(source);
      } catch {
        // It is kept as text, and fails whatever is asserted of it.
      }
      const index = earlier.findIndex((id) => id !== null && isRecord(body) && body.runId === id);
      if (index < 0) {
        requests.push({ headers, body });
        return replies.at(-1) as Reply;
      }
      // An earlier run is answered once, so that a later run with the same id gets its own reply.
      earlier[index] = null;
      return replies[index] as Reply;
    },
  };
}

const NOT_A_POST = "A run is a POST.";

/** TCP keeps no boundaries: a pause is the only way to let a client read one piece before the next comes. */
const READ_PAUSE_MS = 2;
/** A failing body discards what its reader has not taken yet. */
const RESET_PAUSE_MS = 100;

async function send(reply: Reply, response: ServerResponse): Promise<void> {
  response.writeHead(reply.status, reply.contentType ? { "content-type": reply.contentType } : {});
  if (reply.end !== "close") response.flushHeaders();
  for (const [index, read] of reply.reads.entries()) {
    if (index > 0) await pause(READ_PAUSE_MS);
    if (response.destroyed) return;
    response.write(read);
  }
  if (reply.end === "close") response.end();
  if (reply.end === "reset") {
    await pause(RESET_PAUSE_MS);
    response.destroy();
  }
}

interface Visit {
  url: string;
  requests: SeenRequest[];
  release(): void;
}

export interface FixtureServer {
  /** Serves the replies at a URL of their own until `release`. */
  serve(fixture: Fixture, replies: Reply[]): Visit;
  close(): Promise<void>;
}

export async function startServer(): Promise<FixtureServer> {
  const exchanges = new Map<string, Exchange>();
  const handle = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const exchange = exchanges.get(request.url?.split(/[/?]/)[1] ?? "");
    const body = await text(request);
    if (!exchange) response.writeHead(404).end("No fixture is being served at this path.");
    else if (request.method !== "POST") response.writeHead(405, { allow: "POST" }).end(NOT_A_POST);
    else await send(exchange.answer(request.headers, body), response);
  };
  const server = createServer({ noDelay: true }, (request, response) => {
    handle(request, response).catch(() => response.destroy());
  });
  // Closing an idle connection would race with a lane that reuses it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    serve(fixture: Fixture, replies: Reply[]): Visit {
      const id = randomUUID();
      const exchange = exchangeOf(fixture, replies);
      exchanges.set(id, exchange);
      return {
        url: `http://127.0.0.1:${port}/${id}`,
        requests: exchange.requests,
        release: () => exchanges.delete(id),
      };
    },
    async close(): Promise<void> {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

function bodyOf({ reads, end }: Reply, signal: AbortSignal | null | undefined): ReadableStream<Uint8Array> {
  const left = [...reads];
  return new ReadableStream(
    {
      start: (controller) => signal?.addEventListener("abort", () => controller.error(signal.reason)),
      pull(controller: ReadableStreamDefaultController<Uint8Array>): void {
        const read = left.shift();
        if (read) controller.enqueue(read);
        else if (end === "close") controller.close();
        else if (end === "reset") controller.error(new TypeError("terminated"));
      },
    },
    // With no queue, a reset cannot discard a read that the client has not taken yet.
    { highWaterMark: 0 },
  );
}

/** The same replies with no socket, and so with exact read boundaries and no pauses. */
export function inProcess(
  fixture: Fixture,
  encoding: Encoding,
): { fetch: typeof fetch; requests: SeenRequest[] } {
  const replies = repliesOf(fixture, encoding);
  if ("notCarried" in replies) throw new Error(`${fixture.name}: ${replies.notCarried}`);
  const { requests, answer } = exchangeOf(fixture, replies);
  return {
    requests,
    async fetch(_url: unknown, init: RequestInit = {}): Promise<Response> {
      init.signal?.throwIfAborted();
      if (init.method !== "POST") return new Response(NOT_A_POST, { status: 405 });
      const source = typeof init.body === "string" ? init.body : await new Response(init.body).text();
      const reply = answer(Object.fromEntries(new Headers(init.headers)), source);
      // `Response` throws if one of these statuses is given a body.
      const body = [204, 205, 304].includes(reply.status) ? null : bodyOf(reply, init.signal);
      const headers: Record<string, string> = reply.contentType ? { "content-type": reply.contentType } : {};
      return new Response(body, { status: reply.status, headers });
    },
  };
}
