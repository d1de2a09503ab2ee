// A user's program. It serves an agent and streams from it, in both encodings.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Thread } from "@runwire/client";
import { protobuf } from "@runwire/client/protobuf";
import { EventType, type Message } from "@runwire/protocol";
import { createHandler } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";

async function* words(): AsyncIterable<string> {
  yield* ["Hello, ", "world"];
}

const handler = createHandler(async (run) => {
  await run.text(words());
  return { type: "success" };
});
const server = createServer(toNodeListener(handler));
await once(server.listen(0, "127.0.0.1"), "listening");
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

for (const encoding of [undefined, protobuf]) {
  const thread = new Thread({ url, encoding });
  const deltas: string[] = [];
  const { outcome } = await thread.send("Hi", {
    onEvent(event) {
      if (event.type === EventType.TEXT_MESSAGE_CONTENT) deltas.push(event.delta);
    },
  });
  const answer: Message | undefined = thread.messages.at(-1);
  assert.deepEqual(deltas, ["Hello, ", "world"]);
  assert.equal(answer?.content, "Hello, world");
  // @ts-expect-error: this would compile if the types had become `any`.
  assert.ok(outcome.type !== "no such outcome");
  assert.equal(outcome.type, "success");
}
server.close().closeAllConnections();
