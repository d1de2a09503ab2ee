// Our binary codec: each vector goes to bytes and back.
import { decodeEvent, encodeEvent } from "@runwire/protocol/protobuf";
import { serveCodec } from "./stdio.js";

const event = (value) => decodeEvent(encodeEvent(value));

await serveCodec({
  event,
  // Binary carries an input only as the echo in RUN_STARTED.
  input: (input) => event({ type: "RUN_STARTED", threadId: "t1", runId: "r1", input }).input,
});
