// Serves a recording as an agent.
import { setTimeout as sleep } from "node:timers/promises";
import { isObject, type JsonObject, PROTOBUF_MEDIA_TYPE, parseJson, SSE_MEDIA_TYPE } from "@runwire/core";
import { CheckError } from "./error.js";
import { sseFrame } from "./frames/frame.js";
import { type Read, toBytes } from "./recording/body.js";
import type { Recorded } from "./recording/load.js";

/** How `createReplay` sends a recording. */
export interface ReplayOptions {
  /** Milliseconds between events. By default the recorded timing, or 30 where there is none. */
  readonly pace?: number;
  /** Send the recorded status, content type and bytes, and change no id. */
  readonly exact?: boolean;
}

const DEFAULT_PACE = 30;
const ID_KEYS: readonly string[] = [
  "messageId",
  "toolCallId",
  "parentMessageId",
  "parentToolCallId",
  "entityId",
];

function objects(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

/** Messages and their calls: all that has an `id`. */
function itemsOf(messages: unknown): JsonObject[] {
  return objects(messages).flatMap((message) => [message, ...objects(message.toolCalls)]);
}

/**
 * The frames as an answer to this request: with its thread and run, and with new ids for the messages and
 * calls that it already holds from an earlier replay. Streaming those again would append to them.
 */
function adapt({ frames, input: recorded }: Recorded, input: JsonObject): Read[] {
  const events = frames.map(({ text }) => parseJson(text));
  const started = objects(events).findLast(({ type }) => type === "RUN_STARTED");
  const history = new Set(itemsOf(isObject(recorded) && recorded.messages).map(({ id }) => id));
  const held = new Set(itemsOf(input.messages).map(({ id }) => id));
  const streamed = objects(events)
    .flatMap((event) => [
      event.messageId,
      event.parentMessageId,
      event.type === "TOOL_CALL_RESULT" ? undefined : event.toolCallId,
    ])
    .filter((id) => typeof id === "string" && !history.has(id));
  // The nth replay into one thread gives its ids the suffix -n. The request shows which have been used.
  let round = 1;
  const suffix = (): string => (round === 1 ? "" : `-${round}`);
  while (streamed.some((id) => held.has(`${id}${suffix()}`))) round++;
  const own = new Set(streamed);
  const fresh = (id: unknown): unknown => (own.has(id) ? `${id}${suffix()}` : id);

  return frames.map(({ text, at }, index) => {
    const event = events[index];
    if (!isObject(event)) return { at, bytes: toBytes(sseFrame(text)) };
    const before = JSON.stringify(event);
    if (event.type === "RUN_STARTED" || event.type === "RUN_FINISHED") {
      // Only the last run takes the request's id. Its RUN_STARTED keeps the old one until it is written, below,
      // because the events after it are compared with that.
      const isRequested = event.runId === started?.runId || event === started;
      for (const target of objects([event, event.input])) {
        if (typeof target.threadId === "string") target.threadId = input.threadId;
        if (typeof target.runId === "string" && isRequested && target !== started) target.runId = input.runId;
      }
    }
    const outcome = isObject(event.outcome) ? event.outcome : {};
    const items = itemsOf(event.messages);
    for (const item of items) if ("id" in item) item.id = fresh(item.id);
    for (const target of [event, ...items, ...objects(outcome.interrupts)])
      for (const key of ID_KEYS) if (key in target) target[key] = fresh(target[key]);
    if (Array.isArray(outcome.pendingToolCallIds))
      outcome.pendingToolCallIds = outcome.pendingToolCallIds.map(fresh);
    const after = JSON.stringify(
      event === started && typeof event.runId === "string" ? { ...event, runId: input.runId } : event,
    );
    // An event that needed no change goes out as it was written, so that a fault in its text is kept.
    return { at, bytes: toBytes(sseFrame(after === before && !text.includes("\n") ? text : after)) };
  });
}

function waitBefore(read: Read, previous: Read | undefined, pace: number | undefined): number {
  if (pace === undefined && read.at !== undefined) return read.at - (previous?.at ?? 0);
  return previous ? (pace ?? DEFAULT_PACE) : 0;
}

function paced(
  reads: readonly Read[],
  { ending }: Recorded,
  pace: number | undefined,
): ReadableStream<Uint8Array> {
  const cancelled = new AbortController();
  let index = 0;
  return new ReadableStream(
    {
      async pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
        const read = reads[index];
        if (!read) {
          // A response that was never closed stays open here too. A break waits for the last bytes to leave.
          if (ending === "reset")
            await sleep(DEFAULT_PACE).then(() =>
              controller.error(new Error("The recorded connection broke here.")),
            );
          else if (ending !== "timeout") controller.close();
          return;
        }
        const wait = waitBefore(read, reads[index - 1], pace);
        index++;
        if (wait > 0) await sleep(wait, undefined, { signal: cancelled.signal });
        controller.enqueue(read.bytes);
      },
      cancel: () => cancelled.abort(),
    },
    { highWaterMark: 0 },
  );
}

/** An agent, as a web handler, that answers each request with the next exchange of a recording, faults included. */
export function createReplay(
  exchanges: readonly Recorded[],
  { pace, exact = false }: ReplayOptions = {},
): (request: Request) => Promise<Response> {
  if (exchanges.length === 0) throw new CheckError("invalid-option", "There is no exchange to replay.");
  let turn = 0;
  return async (request) => {
    if (request.method !== "POST")
      return new Response("POST a RunAgentInput here.\n", { status: 405, headers: { allow: "POST" } });
    const input = parseJson(await request.text());
    if (
      !isObject(input) ||
      typeof input.threadId !== "string" ||
      typeof input.runId !== "string" ||
      !Array.isArray(input.messages)
    )
      return new Response("The body must be a RunAgentInput: JSON with threadId, runId and messages.\n", {
        status: 400,
      });

    const recorded = exchanges[turn++ % exchanges.length] as Recorded;
    const { format, response, frames } = recorded;
    const isRefusal = !format || (response?.status ?? 200) >= 300;
    // A file of JSON was never a response's body.
    const hasBytes = response || format === "sse" || format === "protobuf";
    const isVerbatim = isRefusal || (exact && hasBytes);
    let reads: readonly Read[];
    if (isVerbatim) reads = recorded.reads;
    else if (exact) reads = frames.map(({ text, at }) => ({ at, bytes: toBytes(sseFrame(text)) }));
    else reads = adapt(recorded, input);
    const usualType = isVerbatim && format === "protobuf" ? PROTOBUF_MEDIA_TYPE : SSE_MEDIA_TYPE;
    const { status, contentType } = (isVerbatim && response) || { status: 200, contentType: usualType };
    // `Response` throws if it is given a body with one of these.
    const body = [204, 205, 304].includes(status) ? null : paced(reads, recorded, pace);
    return new Response(body, {
      status,
      headers: { ...(contentType && { "content-type": contentType }), "cache-control": "no-cache" },
    });
  };
}
