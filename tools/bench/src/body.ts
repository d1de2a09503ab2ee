// Turns a workload's events into the response that a client is fed: in large reads, or one event to a read.

import { binaryFrame, PROTOBUF_MEDIA_TYPE, SSE_MEDIA_TYPE, sseFrame } from "@runwire/core";
import type { Event } from "@runwire/protocol";
import { encodeEvent } from "@runwire/protocol/protobuf";

export const PACES = ["burst", "live"] as const;
export type Pace = (typeof PACES)[number];
export type Encoding = "sse" | "protobuf";

/** A response body, and the offset at which each network read ends. */
export type Body = { contentType: string; bytes: Uint8Array; ends: number[]; events: number };

const BURST_READ = 16 * 1024;

function frame(event: Event, encoding: Encoding): Uint8Array {
  return encoding === "sse" ? Buffer.from(sseFrame(event)) : binaryFrame(encodeEvent(event));
}

export function bodyOf(events: Event[], encoding: Encoding, pace: Pace): Body {
  const ids = { threadId: "thread", runId: "run" };
  const run: Event[] = [{ type: "RUN_STARTED", ...ids }, ...events, { type: "RUN_FINISHED", ...ids }];
  const frames = run.map((event) => frame(event, encoding));
  const bytes = Buffer.concat(frames);
  const ends: number[] = [];
  let end = 0;
  while (end < bytes.length) {
    const size = pace === "live" ? (frames[ends.length] as Uint8Array).length : BURST_READ;
    end = Math.min(bytes.length, end + size);
    ends.push(end);
  }
  const contentType = encoding === "sse" ? SSE_MEDIA_TYPE : PROTOBUF_MEDIA_TYPE;
  return { contentType, bytes, ends, events: run.length };
}
