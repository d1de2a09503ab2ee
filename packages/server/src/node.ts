import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { setImmediate } from "node:timers/promises";
import type { Handler } from "./handler.js";
import { Refusal } from "./refusal.js";

/** What Express and its body parsers add to a request. */
type NodeRequest = IncomingMessage & { body?: unknown; originalUrl?: string };

/**
 * Adapts a handler to `node:http` and to Express, with or without a body parser before it. What the handler
 * throws goes to Express's `next`; without one it is answered with a bare 500 and passed to `console.warn`.
 */
export function toNodeListener(
  handler: Handler,
): (request: IncomingMessage, response: ServerResponse, next?: (error: unknown) => void) => void {
  return (incoming, outgoing, next) => {
    const abort = new AbortController();
    const leave = (): void => {
      if (!outgoing.writableFinished) abort.abort();
    };
    // The client may have left while an earlier middleware was at work.
    if (outgoing.destroyed) leave();
    outgoing.once("close", leave);

    const serve = async (): Promise<void> => {
      const request = toRequest(incoming, abort.signal);
      const response = request instanceof Refusal ? request.toResponse() : await handler(request);
      // Closing on an unread body would reset the connection before the client had read a refusal.
      outgoing.once("finish", () => incoming.removeAllListeners("readable").resume());
      await send(response, outgoing, abort.signal);
    };
    serve().catch((error: unknown) => {
      if (abort.signal.aborted || outgoing.headersSent) outgoing.destroy();
      else if (next) next(error);
      else {
        console.warn(error);
        outgoing.writeHead(500).end();
      }
    });
  };
}

function toRequest(incoming: NodeRequest, signal: AbortSignal): Request | Refusal {
  try {
    const { method = "GET", url = "/", originalUrl = url, socket } = incoming;
    const headers = new Headers();
    for (const [name, value = []] of Object.entries(incoming.headers))
      for (const item of [value].flat()) headers.append(name, item);

    // A parser has also inflated the body, so these no longer describe it.
    const isParsed = incoming.readableEnded;
    if (isParsed) for (const name of ["content-length", "content-encoding"]) headers.delete(name);

    const hasBody = method !== "GET" && method !== "HEAD";
    const body = !hasBody ? null : isParsed ? serialize(incoming.body) : stream(incoming);
    const origin = `${"encrypted" in socket ? "https" : "http"}://${headers.get("host") ?? "localhost"}`;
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
  // Appending keeps what middleware has set, such as the `Vary: Origin` of CORS.
  for (const [name, value] of response.headers) {
    if (name === "vary" || name === "set-cookie") outgoing.appendHeader(name, value);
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
