// Serves each hook's page, and the same answer in the protocol that each speaks.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { bundle } from "../bundle.js";

export interface Answer {
  readonly deltas: readonly string[];
  /** The milliseconds between deltas. With 0, they are written at once. */
  readonly gap: number;
}

export interface Site {
  readonly origin: string;
  answer: Answer;
  close(): void;
}

interface Wire {
  readonly start: object[];
  delta(text: string): object;
  readonly end: object[];
}

const UI_MESSAGE_STREAM: Wire = {
  start: [
    { type: "start", messageId: "answer" },
    { type: "text-start", id: "0" },
  ],
  delta: (delta) => ({ type: "text-delta", id: "0", delta }),
  end: [{ type: "text-end", id: "0" }, { type: "finish" }],
};

function agUi({ threadId, runId }: Record<string, unknown>): Wire {
  const messageId = "answer";
  return {
    start: [
      { type: "RUN_STARTED", threadId, runId },
      { type: "TEXT_MESSAGE_START", messageId, role: "assistant" },
    ],
    delta: (delta) => ({ type: "TEXT_MESSAGE_CONTENT", messageId, delta }),
    end: [
      { type: "TEXT_MESSAGE_END", messageId },
      { type: "RUN_FINISHED", threadId, runId },
    ],
  };
}

async function stream(response: ServerResponse, wire: Wire, { deltas, gap }: Answer): Promise<void> {
  const write = (event: object): boolean => response.write(`data: ${JSON.stringify(event)}\n\n`);
  response.writeHead(200, { "content-type": "text/event-stream" });
  wire.start.forEach(write);
  for (const delta of deltas) {
    if (gap > 0) await sleep(gap);
    write(wire.delta(delta));
  }
  wire.end.forEach(write);
  response.end();
}

/** `/NAME` is the page of `NAME.tsx`. */
export async function startSite(names: readonly string[]): Promise<Site> {
  const files = new Map<string, string | Uint8Array>();
  for (const name of names) {
    const script = await bundle(`import "./hooks/${name}.tsx";`, { minify: true, jsx: "automatic" });
    files.set(`/${name}.js`, script);
    files.set(
      `/${name}`,
      `<!doctype html><div id="root"></div><script type="module" src="/${name}.js"></script>`,
    );
  }
  const server = createServer(async (request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    if (request.method !== "POST") {
      const type = path.endsWith(".js") ? "text/javascript" : "text/html";
      return response.writeHead(200, { "content-type": type }).end(files.get(path));
    }
    const input = (await json(request)) as Record<string, unknown>;
    return stream(response, path === "/agent" ? agUi(input) : UI_MESSAGE_STREAM, site.answer);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site: Site = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    answer: { deltas: [], gap: 0 },
    close: () => void server.close(),
  };
  return site;
}
