// Turns the bytes of a response into frames, and says what is wrong with one that has none.
import {
  createSseReader,
  type Emit,
  type FrameReader,
  PROTOBUF_MEDIA_TYPE,
  quote,
  SSE_MEDIA_TYPE,
} from "@runwire/core";
import type { Diagnostics } from "../diagnostics.js";
import type { Limits } from "../limits.js";
import type { Inbound } from "../pipeline/inbound.js";
import { createFrameParser } from "./parse.js";

/** A binary encoding of events. Pass `protobuf` from `@runwire/client/protobuf`. */
export interface Encoding {
  readonly mediaType: string;
  /** Not for applications. */
  readonly createReader: (emit: Emit<unknown>, report: never, limits: Limits) => FrameReader;
}

/** What a reader emits for a frame that it has dropped, so that the frame is still counted. */
export const DROPPED: undefined = undefined;

const EXCERPT = 200;

/** Decodes a 2xx response body into `inbound`. The content type alone selects the parser (PB-3). */
export function createBodyReader(
  contentType: string | null,
  inbound: Inbound,
  report: Diagnostics,
  { limits, encoding }: { readonly limits: Limits; readonly encoding?: Encoding },
  mayBeEmpty = false,
): FrameReader {
  const isBinary = encoding?.mediaType === contentType;
  const parseFrame = createFrameParser();
  let frames = 0;
  let isLast = false;
  let bytesWithoutEvent = 0;
  let start = "";
  report.eventIndex = 0;

  function deliver(value: unknown): void {
    if (value !== DROPPED) inbound.push(value);
    report.eventIndex = ++frames;
  }

  function parse(data: string): unknown {
    try {
      return parseFrame(data);
    } catch {
      if (data.trim() === "[DONE]" && inbound.isEnded()) {
        report.notice("done-ignored", "SSE-8", "Ignored [DONE]. The terminal event is enough.");
        return DROPPED;
      }
      // Frames that lack their blank lines run together into a last one.
      if (isLast && !data.includes("}\n{"))
        report.fatal(
          "truncated",
          "SSE-9",
          "The stream ended inside a frame. Check the producer and any proxy.",
        );
      report.fatal(
        "invalid-frame",
        "SSE-8",
        `${quote(data)} is not JSON. Send one event, then a blank line.`,
      );
    }
  }

  function refuse(): never {
    const advice =
      contentType === PROTOBUF_MEDIA_TYPE && !encoding ? "Set encoding: protobuf" : "Check the url";
    const body = start ? `starts ${quote(start, EXCERPT)}` : "is empty";
    const type = contentType ? quote(contentType) : "missing";
    const message = `The response has no events: its content type is ${type} and it ${body}. ${advice}.`;
    report.fatal("no-events", "RUN-10", message);
  }

  /** An event stream with nothing in it but comments and fields that carry no event. */
  function isEmptyStream(): boolean {
    const isStream = isBinary || contentType?.toLowerCase().startsWith(SSE_MEDIA_TYPE);
    return !!isStream && /^\s*($|:|retry:|id:|event:)/.test(start);
  }

  const reader = isBinary
    ? encoding.createReader(deliver, report as never, limits)
    : createSseReader((data) => deliver(parse(data)), report, limits.frameSize);

  return {
    push(bytes: Uint8Array): void {
      reader.push(bytes);
      if (frames > 0) return;
      if (bytesWithoutEvent < EXCERPT) start += new TextDecoder().decode(bytes.subarray(0, EXCERPT));
      bytesWithoutEvent += bytes.length;
      // A page that never ends. A character takes at most three bytes, so no legal frame is this long.
      if (bytesWithoutEvent > 3 * limits.frameSize) refuse();
    },
    end(): void {
      isLast = true;
      reader.end();
      if (frames > 0) inbound.end();
      else if (!mayBeEmpty || !isEmptyStream()) refuse();
    },
  };
}
