// Mounts a handler on the servers of Node.
//
// `srvx` and `@remix-run/node-fetch-server` do not replace this. Neither ships the CommonJS that Jest needs, and
// both fail our tests of a body that a parser has already read, and of refusing a body that is too large.
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Http2ServerRequest, Http2ServerResponse, ServerHttp2Stream } from "node:http2";
import { setImmediate } from "node:timers/promises";
import type { Handler } from "./handler.js";
import { Refusal } from "./refusal.js";

/** What Express and its body parsers add to a request. */
type NodeRequest = IncomingMessage & { body?: unknown; originalUrl?: string };

/** Fastify wraps Node's request and response, and keeps the parsed body on its wrapper. */
interface FastifyRequest {
  raw: IncomingMessage | Http2ServerRequest;
  body?: unknown;
}

interface FastifyReply {
  raw: ServerResponse | Http2ServerResponse;
  hijack(): unknown;
  getHeaders(): Record<string, number | string | string[] | undefined>;
}

/**
 * Adapts a handler to `node:http`, `node:http2`, Express and Fastify, with or without a body parser before it.
 * What the handler throws goes to Express's `next`; without one it is answered with a bare 500 and passed to
 * `console.warn`.
 */
export function toNodeListener(
  handler: Handler,
): (
  request: IncomingMessage | Http2ServerRequest | FastifyRequest,
  response: ServerResponse | Http2ServerResponse | FastifyReply,
  next?: (error: unknown) => void,
) => void {
  return (nodeRequest, nodeResponse, next) => {
    // The compatibility API of HTTP/2 has all that is used here, though its types differ.
    const incoming = ("raw" in nodeRequest ? nodeRequest.raw : nodeRequest) as NodeRequest;
    const outgoing = ("hijack" in nodeResponse ? takeOver(nodeResponse) : nodeResponse) as ServerResponse;
    const abort = new AbortController();
    const leave = (): void => {
      // HTTP/2 calls a stream finished even if the client cancelled it.
      if (!outgoing.writableFinished || !outgoing.writableEnded) abort.abort();
    };
    // The client may have left while an earlier middleware was at work.
    if (outgoing.destroyed || http2StreamOf(outgoing)?.closed) leave();
    outgoing.once("close", leave);

    const serve = async (): Promise<void> => {
      const request = toRequest(incoming, (nodeRequest as NodeRequest).body, abort.signal);
      const response = request instanceof Refusal ? request.toResponse() : await handler(request);
      // Closing on an unread body would reset the connection before the client had read a refusal.
      outgoing.once("finish", () => incoming.removeAllListeners("readable").resume());
      await send(response, outgoing, abort.signal);
    };
    serve().catch((error: unknown) => {
      if (abort.signal.aborted || outgoing.headersSent) outgoing.destroy();
      else if (typeof next === "function") next(error);
      else {
        console.warn(error);
        outgoing.writeHead(500).end();
      }
    });
  };
}

function http2StreamOf(outgoing: ServerResponse): ServerHttp2Stream | undefined {
  return (outgoing as unknown as Http2ServerResponse).stream;
}

/** Tells Fastify that the reply is ours to send, and keeps the headers that its plugins have set. */
function takeOver(reply: FastifyReply): FastifyReply["raw"] {
  reply.hijack();
  for (const [name, value] of Object.entries(reply.getHeaders())) {
    if (value !== undefined) reply.raw.setHeader(name, value);
  }
  return reply.raw;
}

const BODY_TAKEN =
  "The server read the body before the handler could. In Fastify, pass request and reply, not their raw members.";

/** `parsed` is what a body parser has made of the body, if one has run. */
function toRequest(incoming: NodeRequest, parsed: unknown, signal: AbortSignal): Request | Refusal {
  try {
    const { method = "GET", url = "/", originalUrl = url, socket } = incoming;
    const headers = new Headers();
    for (const [name, value = []] of Object.entries(incoming.headers)) {
      // HTTP/2 lists the method, path and host among the headers, under names that `Headers` refuses.
      if (name.startsWith(":")) continue;
      for (const item of [value].flat()) headers.append(name, item);
    }

    // A parser has also inflated the body, so these no longer describe it.
    const isParsed = incoming.readableEnded;
    if (isParsed) for (const name of ["content-length", "content-encoding"]) headers.delete(name);

    const hasBody = method !== "GET" && method !== "HEAD";
    if (hasBody && isParsed && parsed === undefined && incoming.readableDidRead) {
      return new Refusal(500, "body-taken", BODY_TAKEN);
    }
    let body: BodyInit | null = null;
    if (hasBody) body = isParsed ? serialize(parsed) : stream(incoming);
    const host = incoming.headers[":authority"] ?? headers.get("host") ?? "localhost";
    const origin = `${"encrypted" in socket ? "https" : "http"}://${host}`;
    const target = originalUrl.startsWith("/") ? origin + originalUrl : originalUrl;
    return new Request(target, { method, headers, body, signal, duplex: "half" } as RequestInit);
  } catch (error) {
    // Writing a parsed body out again is the only recursion above.
    return error instanceof RangeError
      ? new Refusal(400, "limit", "The body is nested too deeply.")
      : new Refusal(400, "invalid-request", "The request's method, URL or Host header is not valid.");
  }
}

function serialize(body: unknown): BodyInit {
  if (typeof body === "string" || body instanceof Uint8Array) return body as BodyInit;
  return JSON.stringify(body) ?? "";
}

/** Unlike `Readable.toWeb`, this reads only on demand, and leaves the socket open for a reply if cancelled. */
function stream(incoming: IncomingMessage): ReadableStream<Uint8Array> {
  const chunks = incoming.iterator({ destroyOnReturn: false });
  return new ReadableStream(
    {
      async pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
        const { done, value } = await chunks.next();
        if (done) controller.close();
        else controller.enqueue(value);
      },
    },
    { highWaterMark: 0 },
  );
}

async function send(response: Response, outgoing: ServerResponse, signal: AbortSignal): Promise<void> {
  outgoing.statusCode = response.status;
  const session = http2StreamOf(outgoing)?.session;
  for (const [name, value] of response.headers) {
    // Appending keeps what middleware has set, such as the `Vary: Origin` of CORS.
    if (name === "vary" || name === "set-cookie") outgoing.appendHeader(name, value);
    // HTTP/2 has no such header. It sends GOAWAY, and lets the open streams finish.
    else if (session && name === "connection" && value === "close") session.close();
    else outgoing.setHeader(name, value);
  }

  const reader = response.body?.getReader();
  if (reader) {
    const cancel = (): void => void reader.cancel().catch(() => {});
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    // A body that fails while the socket is full would otherwise hold the connection until it drained.
    reader.closed.catch(() => outgoing.destroy());
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      if (outgoing.write(read.value)) continue;
      await once(outgoing, "drain", { signal });
      // A fast socket drains within the same turn, and one long answer would then hold up every other.
      await setImmediate();
    }
  }
  outgoing.end();
}
