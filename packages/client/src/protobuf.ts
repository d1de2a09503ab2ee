// The entry for binary events. It is apart so that those who read SSE do not ship the codec.

import {
  createBinaryReader,
  type FrameReader,
  overLimit,
  PROTOBUF_MEDIA_TYPE,
  type Report,
} from "@runwire/core";
import { CodecError, decodeEvent } from "@runwire/protocol/protobuf";
import type { Limits } from "./limits.js";
import { DROPPED, type Encoding } from "./transport/body.js";

function decoder(report: Report, limits: Limits): (frame: Uint8Array) => unknown {
  const options = {
    maxDepth: limits.depth,
    maxEntries: limits.entries,
    onDropped(path: string): void {
      report.warning(
        "unknown-value",
        "PROC-4",
        `Stripped an unknown part at ${path}. Upgrade the reader.`,
        path,
      );
    },
  };
  return (frame) => {
    try {
      return decodeEvent(frame, options);
    } catch (error) {
      if (!(error instanceof CodecError)) throw error;
      if (error.code === "unknown-event") report.warning("unknown-event", "PB-6", error.message);
      else if (error.limit) {
        const rule = error.limit === "depth" ? "PROC-14" : "PROC-15";
        report.fatal("limit", rule, overLimit("An event", error.limit, limits[error.limit]));
      } else report.fatal("invalid-frame", "PB-5", error.message);
      return DROPPED;
    }
  };
}

/** Pass as a thread's `encoding` to ask for binary events. A server may still answer with SSE. */
export const protobuf: Encoding = {
  mediaType: PROTOBUF_MEDIA_TYPE,
  createReader(emit, report, limits): FrameReader {
    const decode = decoder(report, limits);
    return createBinaryReader((frame) => emit(decode(frame)), report, limits.frameSize);
  },
};
