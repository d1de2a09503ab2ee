import type { Event } from "@runwire/protocol";
import { encodeEvent } from "@runwire/protocol/protobuf";

export const PACES = ["burst", "live"] as const;
export type Pace = (typeof PACES)[number];
export type Encoding = "sse" | "protobuf";

/** A response body, and the offset at which each network read ends. */
export type Body = { contentType: string; bytes: Uint8Array; ends: number[]; events: number };

const BURST_READ = 16 * 1024;

function frame(event: Event, encoding: Encoding): Buffer {
  if (encoding === "sse") return Buffer.from(`data: ${JSON.stringify(event)}\n\n`);
  const payload = encodeEvent(event);
  const prefix = Buffer.alloc(4);
  prefix.writeUInt32BE(payload.length);
  return Buffer.concat([prefix, payload]);
}

export function bodyOf(events: Event[], encoding: Encoding, pace: Pace): Body {
  const ids = { threadId: "thread", runId: "run" };
  const run: Event[] = [{ type: "RUN_STARTED", ...ids }, ...events, { type: "RUN_FINISHED", ...ids }];
  const frames = run.map((event) => frame(event, encoding));
  const bytes = Buffer.concat(frames);
  const ends: number[] = [];
  for (let end = 0; end < bytes.length; ends.push(end)) {
    end = Math.min(
      bytes.length,
      end + (pace === "live" ? (frames[ends.length] as Buffer).length : BURST_READ),
    );
  }
  const contentType = encoding === "sse" ? "text/event-stream" : "application/vnd.ag-ui.event+proto";
  return { contentType, bytes, ends, events: run.length };
}
