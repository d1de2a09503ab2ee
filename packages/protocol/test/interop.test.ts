import { EventSchema as TheirEventSchema } from "@ag-ui/core/schemas";
import { decode, encode } from "@ag-ui/proto";
import { fromBinary, toBinary } from "@bufbuild/protobuf";
import fc from "fast-check";
import { expect, test } from "vitest";
import { eventsOf, valuesOf } from "../../../tools/testkit/src/events.js";
import { eventShape } from "../src/gen/shapes.js";
import { EventType } from "../src/index.js";
import { EventSchema as Envelope } from "../src/pb/gen/ag_ui/events_pb.js";
import { decodeEvent, encodeEvent } from "../src/protobuf.js";
import type { Union } from "../src/shape.js";
import { sharedWith } from "./reference.js";

const released = sharedWith(eventShape, TheirEventSchema) as Union;
const hex = (bytes: Uint8Array) => Buffer.from(bytes).toString("hex");

test("@ag-ui/core 1.0.5 has 31 events, and so do we", () => {
  expect(Object.keys(released.variants)).toHaveLength(31);
});

test.each(Object.entries(released.variants))("%s crosses to and from @ag-ui/proto 1.0.5", (type, fields) => {
  const events = valuesOf({ tag: "type", variants: { [type]: fields } }, { binary: true });
  fc.assert(
    fc.property(events, (event: any) => {
      const ours = encodeEvent(event);
      const theirs = encode(event);
      expect(decode(ours)).toEqual(event);
      expect(decodeEvent(theirs)).toEqual(event);
      expect(hex(ours)).toBe(hex(theirs));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.each(Object.values(EventType))("%s comes back from our own codec, __proto__ keys too", (type) => {
  fc.assert(
    fc.property(eventsOf(type, { binary: true, protoKeys: true }), (event) => {
      expect(decodeEvent(encodeEvent(event))).toEqual(event);
    }),
    { seed: 2, numRuns: 30 },
  );
});

test.each(Object.values(EventType))("%s is the message that protoc-gen-es makes of the proto", (type) => {
  // Stock protobuf-es eats a leading U+FEFF.
  const events = eventsOf(type, { binary: true }).filter(
    (event) => !JSON.stringify(event).includes('"\ufeff'),
  );
  fc.assert(
    fc.property(events, (event) => {
      const message = fromBinary(Envelope, encodeEvent(event), { readUnknownFields: false });
      expect(decodeEvent(toBinary(Envelope, message))).toEqual(event);
    }),
    { seed: 3, numRuns: 15 },
  );
});
