// Runs in a web worker: one turn on each encoding, with every read cut into single bytes.
import { Thread } from "@runwire/client";
import { protobuf } from "@runwire/client/protobuf";

async function turn(encoding?: typeof protobuf) {
  let contentType: string | null = null;
  const thread = new Thread({
    url: "/agent",
    encoding,
    async fetch(url, init) {
      const response = await fetch(url, init);
      contentType = response.headers.get("content-type");
      const bytewise = new TransformStream<Uint8Array, Uint8Array>({
        transform(bytes, controller) {
          for (const byte of bytes) controller.enqueue(Uint8Array.of(byte));
        },
      });
      return new Response(response.body?.pipeThrough(bytewise), response);
    },
  });
  await thread.send("Book a tide walk 🌊");
  return { contentType, asks: thread.getSnapshot().interrupts[0]?.message };
}

Promise.all([turn(), turn(protobuf)]).then(postMessage, (error) => postMessage(String(error)));
