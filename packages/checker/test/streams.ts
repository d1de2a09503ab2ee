import { once } from "node:events";
import { createServer } from "node:http";
import { PROTOCOL_VERSION } from "@runwire/core";
import { encodeEvent } from "@runwire/protocol/protobuf";
import { onTestFinished } from "vitest";

export const SSE = "text/event-stream";
export const PROTO = "application/vnd.ag-ui.event+proto";

export const started = { type: "RUN_STARTED", threadId: "t", runId: "r", protocolVersion: PROTOCOL_VERSION };
export const finished = { type: "RUN_FINISHED", threadId: "t", runId: "r" };
export const failed = { type: "RUN_ERROR", message: "no model" };

export const run = (...events) => [started, ...events, finished];

export const text = (messageId, extra = {}, delta = "Grüße 👋") => [
  { type: "TEXT_MESSAGE_START", messageId, ...extra },
  { type: "TEXT_MESSAGE_CONTENT", messageId, delta },
  { type: "TEXT_MESSAGE_END", messageId },
];

export const call = (toolCallId, extra = {}) => [
  { type: "TOOL_CALL_START", toolCallId, toolCallName: "search", ...extra },
  { type: "TOOL_CALL_ARGS", toolCallId, delta: "{}" },
  { type: "TOOL_CALL_END", toolCallId },
];

export const result = (toolCallId, extra = {}) => ({
  type: "TOOL_CALL_RESULT",
  messageId: `of-${toolCallId}`,
  toolCallId,
  content: "ok",
  ...extra,
});

export const step = (stepName, ...events) => [
  { type: "STEP_STARTED", stepName },
  ...events,
  { type: "STEP_FINISHED", stepName },
];

export const subagent = (subagentRunId, ...events) => [
  { type: "SUBAGENT_STARTED", subagentRunId, name: "helper" },
  ...events,
  { type: "SUBAGENT_FINISHED", subagentRunId },
];

/** A string is sent as it is. */
export const sse = (events) =>
  events.map((event) => `data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`).join("");

export const binary = (events) =>
  Buffer.concat(
    events.flatMap((event) => {
      const bytes = event instanceof Uint8Array ? event : encodeEvent(event);
      const prefix = Buffer.alloc(4);
      prefix.writeUInt32BE(bytes.length);
      return [prefix, bytes];
    }),
  );

export const curl = (status, type, body) =>
  Buffer.concat([Buffer.from(`HTTP/1.1 ${status} X\r\nContent-Type: ${type}\r\n\r\n`), Buffer.from(body)]);

export const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

/** Serves on loopback until the test ends. `answer` also gets the request's body as text. */
export async function serve(answer) {
  const requests: any[] = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    requests.push({ url: request.url, headers: request.headers, body });
    answer(request, response, body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as any).port}/agent`, requests };
}

/** A correct producer, but for the faults that are switched on. */
export function producer(faults: any = {}) {
  return (request, response, body) => {
    const refuse = (status) => response.writeHead(status).end("refused");
    let input;
    try {
      input = JSON.parse(body);
    } catch {}
    if (!Array.isArray(input?.messages)) {
      if (!faults.streamsOnBadInput) return refuse(400);
      return response.writeHead(200, { "content-type": SSE }).end(sse([failed]));
    }
    const { accept } = request.headers;
    if (faults.refuses?.(input, accept)) return refuse(faults.status ?? 422);
    const ids = { threadId: input.threadId, runId: input.runId };
    const protocolVersion = faults.echoesVersion ? input.protocolVersion : PROTOCOL_VERSION;
    const events = [
      { ...started, ...ids, protocolVersion },
      ...text("m"),
      faults.fails?.(input) ? failed : { ...finished, ...ids },
    ];
    if (faults.protobuf?.(accept))
      return response.writeHead(200, { "content-type": faults.protobufType ?? PROTO }).end(binary(events));
    return response.writeHead(200, { "content-type": SSE }).end(sse(events));
  };
}
