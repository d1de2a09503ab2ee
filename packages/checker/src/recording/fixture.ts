// Reads a conformance fixture as a recording. The runner has its own reader, and a test compares their bytes.

import { binaryFrame, isObject, PROTOBUF_MEDIA_TYPE, SSE_MEDIA_TYPE } from "@runwire/core";
import type { Event } from "@runwire/protocol";
import { encodeEvent } from "@runwire/protocol/protobuf";
import { CheckError } from "../error.js";
import { sseFrame } from "../frames/frame.js";
import { Body, type Ending, toBytes } from "./body.js";
import type { Exchange } from "./exchange.js";

function frameOf(event: unknown, binary: boolean): Uint8Array {
  return binary ? binaryFrame(encodeEvent(event as Event)) : toBytes(sseFrame(JSON.stringify(event)));
}

function bytesOf(read: unknown, binary: boolean): Uint8Array {
  if (typeof read === "string") return toBytes(read);
  if (isObject(read)) {
    if (typeof read.hex === "string") return Buffer.from(read.hex.replace(/\s/g, ""), "hex");
    if (typeof read.base64 === "string") return Buffer.from(read.base64, "base64");
    if ("event" in read) return frameOf(read.event, binary);
  }
  throw new CheckError(
    "unreadable",
    "The fixture's response.reads holds something other than text, hex, base64 or an event.",
  );
}

/** A fixture's words for how a response ends. Any other is a clean close. */
const ENDINGS: ReadonlyMap<unknown, Ending> = new Map([
  ["reset", "reset"],
  ["stall", "timeout"],
]);

/** The response that a conformance fixture describes. Where its reads are split makes no difference here. */
export function readFixture(fixture: Record<string, unknown>, stream: unknown[]): Exchange {
  const { reads, dropLast, end, status, contentType } = isObject(fixture.response) ? fixture.response : {};
  const binary = fixture.encoding === "protobuf";
  const parts = Array.isArray(reads) ? reads : stream.map((event) => ({ event }));
  const bytes = Buffer.concat(parts.map((read) => bytesOf(read, binary)));
  const kept = bytes.subarray(0, Math.max(0, bytes.length - (typeof dropLast === "number" ? dropLast : 0)));
  const usualType = binary ? PROTOBUF_MEDIA_TYPE : SSE_MEDIA_TYPE;
  return {
    name: "fixture",
    // After earlier runs, only a client knows the messages and the state that this one starts from.
    input: "before" in fixture ? undefined : (fixture.input ?? {}),
    response: {
      status: typeof status === "number" ? status : 200,
      contentType: typeof contentType === "string" ? contentType || undefined : usualType,
    },
    body: Body.endingIn(ENDINGS.get(end) ?? "closed", kept),
    exact: true,
  };
}
