// From a fixture to the bytes of its HTTP response.
import type { Event } from "@runwire/protocol";
import { decodeEvent, encodeEvent } from "@runwire/protocol/protobuf";
import { messageOf } from "./files.js";
import type { Encoding, Fixture } from "./fixture.js";
import { difference } from "./match.js";

/** One HTTP response. Every lane of an encoding gets the same. */
export interface Reply {
  status: number;
  /** Empty for none. */
  contentType: string;
  reads: Uint8Array[];
  end: "close" | "reset" | "stall";
}

type Plan = NonNullable<Fixture["response"]>;

const MEDIA_TYPES: Record<Encoding, string> = {
  sse: "text/event-stream",
  protobuf: "application/vnd.ag-ui.event+proto",
};

/** Throws if the event does not come back equal, since the fixture would then test another stream. */
function binaryFrame(event: unknown): Uint8Array {
  const bytes = encodeEvent(event as Event);
  const lost = difference(event, decodeEvent(bytes), "exact");
  if (lost) throw new Error(`${lost.path} does not come back equal`);
  const frame = Buffer.alloc(4 + bytes.length);
  frame.writeUInt32BE(bytes.length);
  frame.set(bytes, 4);
  return frame;
}

function bytesOf(read: NonNullable<Plan["reads"]>[number], encoding: Encoding): Uint8Array {
  if (typeof read === "string") return Buffer.from(read);
  if ("hex" in read) return Buffer.from(read.hex.replace(/\s/g, ""), "hex");
  if ("base64" in read) return Buffer.from(read.base64, "base64");
  return encoding === "sse"
    ? Buffer.from(`data: ${JSON.stringify(read.event)}\n\n`)
    : binaryFrame(read.event);
}

/** Cuts the body into reads: of `readSize` bytes, or as the fixture lists them, or else one for all of it. */
function cut(parts: Uint8Array[], { reads, readSize, dropLast = 0 }: Plan): Uint8Array[] {
  const whole = Buffer.concat(parts);
  const body = whole.subarray(0, Math.max(0, whole.length - dropLast));
  const pieces: Uint8Array[] = [];
  for (let start = 0, index = 0; start < body.length; index++) {
    const listedSize = reads ? parts[index]?.length : undefined;
    const size = readSize ?? listedSize ?? body.length;
    if (size > 0) pieces.push(Uint8Array.from(body.subarray(start, start + size)));
    start += size;
  }
  return pieces;
}

/** The encoding that a fixture is limited to, if any. */
export function encodingOf(fixture: Fixture): Encoding | undefined {
  return fixture.encoding ?? (fixture.response?.reads ? "sse" : undefined);
}

/** The response to the judged run, or to the earlier run with that index. */
export function replyOf(
  fixture: Fixture,
  encoding: Encoding,
  run?: number,
): Reply | { notCarried: string; gist?: string } {
  const only = encodingOf(fixture);
  if (only && only !== encoding) return { notCarried: `the fixture is for ${only} alone` };
  const earlier = run === undefined ? undefined : fixture.before?.[run];
  const { stream, response = {} }: Pick<Fixture, "stream" | "response"> = earlier ?? fixture;
  const parts: Uint8Array[] = [];
  for (const read of response.reads ?? stream.map((event) => ({ event }))) {
    try {
      parts.push(bytesOf(read, encoding));
    } catch (error) {
      const notCarried = `binary cannot carry event ${parts.length}: ${messageOf(error)}`;
      return { notCarried, gist: "binary cannot carry the stream" };
    }
  }
  const { status = 200, contentType = MEDIA_TYPES[encoding], end = "close" } = response;
  return { status, contentType, reads: cut(parts, response), end };
}

/** The response to each run in order, or why the encoding cannot carry the fixture. */
export function repliesOf(
  fixture: Fixture,
  encoding: Encoding,
): Reply[] | { notCarried: string; gist?: string } {
  const replies: Reply[] = [];
  // The index past the last earlier run gives the judged one.
  for (let run = 0; run <= (fixture.before?.length ?? 0); run++) {
    const reply = replyOf(fixture, encoding, run);
    if ("notCarried" in reply) return reply;
    replies.push(reply);
  }
  return replies;
}
