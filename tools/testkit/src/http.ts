// A loopback server that answers as a test tells it to, and keeps the requests.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import type { RunAgentInput } from "@runwire/protocol";

export interface Reply {
  status?: number;
  contentType?: string;
  chunks: readonly (string | Uint8Array)[];
  /** Keeps the connection open after the last chunk. */
  holds?: boolean;
}

export interface Exchange {
  input: RunAgentInput;
  headers: IncomingHttpHeaders;
  response: ServerResponse;
  /** Settles when the response has ended or the client has gone. */
  closed: Promise<unknown>;
}

export interface Listening {
  url: string;
  /** Also cuts the connections that are still open. */
  close(): Promise<void>;
}

export interface ScriptedServer extends Listening {
  exchanges: Exchange[];
}

/** Starts a server on a free loopback port. */
export async function onLoopback(server: Server): Promise<Listening> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close(): Promise<void> {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

/** An agent on loopback that gives these replies in turn, and the last one from then on. */
export async function serveReplies(replies: readonly Reply[]): Promise<ScriptedServer> {
  const exchanges: Exchange[] = [];
  const server = createServer(async (request, response) => {
    const closed = once(response, "close");
    const input = (await json(request).catch(() => response.destroy())) as RunAgentInput;
    if (response.destroyed) return;
    const reply = replies[Math.min(exchanges.length, replies.length - 1)] as Reply;
    exchanges.push({ input, headers: request.headers, response, closed });
    response.writeHead(reply.status ?? 200, { "content-type": reply.contentType ?? "text/event-stream" });
    for (const chunk of reply.chunks) {
      response.write(chunk);
      await setImmediate();
    }
    if (!reply.holds) response.end();
  });
  return { ...(await onLoopback(server)), exchanges };
}
