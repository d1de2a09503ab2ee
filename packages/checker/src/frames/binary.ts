// Cuts a protobuf body into frames with the client's own reader, and gives each its offset.
import { createBinaryReader, MAX_FRAME_SIZE, type Report } from "@runwire/core";
import type { Body } from "../recording/body.js";
import type { FrameSink } from "./frame.js";

const PREFIX = 4;

export async function readBinary(body: Body, sink: FrameSink): Promise<void> {
  let offset = 0;
  const fatal: Report["fatal"] = (code, consumerRule) => {
    const isCut = code === "truncated";
    const message = isCut
      ? "The body ends inside a frame."
      : "A length prefix is over 10 MiB, which clients refuse. Nothing after it was checked.";
    const fix =
      "Write each event's length as four big-endian bytes, then the event. Keep a frame under 10 MiB.";
    sink.frame({ offset, isCut, failure: { rule: "PB-4", cause: "prefix", message, fix, consumerRule } });
  };
  const reader = createBinaryReader(
    (bytes) => {
      sink.frame({ bytes, offset });
      offset += PREFIX + bytes.length;
    },
    { fatal, warning: () => {}, notice: () => {} },
    MAX_FRAME_SIZE,
  );
  for await (const { bytes } of body) reader.push(bytes);
  reader.end();
}
