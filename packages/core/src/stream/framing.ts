// What a producer needs to put events on the wire.
import type { Event } from "@runwire/protocol";
import { PROTOBUF_MEDIA_TYPE } from "./constants.js";

/** An event as one SSE frame (SSE-2). JSON text has no raw line end, so one `data:` line holds it. */
export function sseFrame(event: Event): string {
  return `data: ${JSON.stringify(event)}\n\n`;
}

/** An encoded event after its length, as four big-endian bytes (PB-4). */
export function binaryFrame(body: Uint8Array): Uint8Array<ArrayBuffer> {
  const frame = new Uint8Array(4 + body.length);
  new DataView(frame.buffer).setUint32(0, body.length);
  frame.set(body, 4);
  return frame;
}

/** True if the most specific range that covers binary has a weight above 0. SSE's weight plays no part (PB-2). */
export function acceptsProtobuf(accept: string | null | undefined): boolean {
  const ranges = (accept ?? "")
    .toLowerCase()
    // A quoted parameter may hold commas and semicolons.
    .replace(/"[^"]*"/g, "")
    .split(",")
    .map((range) => range.split(";").map((part) => part.trim()));

  for (const mediaType of [PROTOBUF_MEDIA_TYPE, "application/*", "*/*"]) {
    const range = ranges.find(([name]) => name === mediaType);
    if (!range) continue;
    const weight = range.find((parameter) => parameter.startsWith("q="));
    return weight === undefined || Number(weight.slice("q=".length)) > 0;
  }
  return false;
}
