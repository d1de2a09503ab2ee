// The loop that the JavaScript codec lanes share.
import { createInterface } from "node:readline";

/** Speaks the protocol of docs/sdks/codec.md. `codecs.event` and `codecs.input` each read a value and write it again. */
export async function serveCodec(codecs) {
  for await (const line of createInterface({ input: process.stdin })) {
    const { id, kind, json } = JSON.parse(line);
    try {
      console.log(JSON.stringify({ id, json: JSON.stringify(codecs[kind](JSON.parse(json))) }));
    } catch (error) {
      console.log(JSON.stringify({ id, error: error.message }));
    }
  }
}
