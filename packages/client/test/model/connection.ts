// One response on its way to the client, a frame in each read, with the pause and the fault that its plan names.
import type { Json } from "./marks.js";
import type { Network, Place } from "./plans.js";

interface Watcher {
  /** The client has read the whole of this event's frame. */
  arrived(event: Json): void;
  /** The body has ended with no error. */
  closed(): void;
  /** Resolves when a paused response may go on. */
  paused(): Promise<void>;
}

const encode = (text: string) => new TextEncoder().encode(text);

export function respond(events: Json[], { pause, fault }: Network, signal: AbortSignal, watcher: Watcher) {
  // The closing comment gives a pause or a fault a place after the terminal event.
  const frames = [...events.map((event) => `data: ${JSON.stringify(event)}\n\n`), ":\n\n"].map(encode);
  const offsetIn = (index: number, place?: Place) =>
    place && place.frame % frames.length === index ? place.byte % frames[index]!.length : undefined;

  const isGarbled = fault?.kind === "garbage";

  async function* reads() {
    for (const [index, frame] of frames.entries()) {
      let faultAt = offsetIn(index, fault?.at);
      // A frame counts once its JSON is whole, if the body ends there (SSE-9).
      const jsonEnd = frame.length - 2;
      if (isGarbled && faultAt) faultAt = Math.min(faultAt, jsonEnd - 1);
      const isWhole = faultAt === undefined || (fault?.kind === "cut" && faultAt >= jsonEnd);
      const pauseAt = offsetIn(index, pause);
      const sent = frame.subarray(0, faultAt);
      if (pauseAt !== undefined) {
        yield sent.subarray(0, pauseAt);
        await watcher.paused();
      }
      if (signal.aborted) return;
      if (isWhole && index < events.length) watcher.arrived(events[index]);
      yield sent.subarray(pauseAt);
      if (faultAt === undefined) continue;
      if (fault?.kind === "reset") throw new TypeError("The connection was reset.");
      if (isGarbled) yield encode("\u0000\n\ndata: }\n\n");
      break;
    }
    if (!signal.aborted && !isGarbled) watcher.closed();
  }

  const source = reads();
  const body = new ReadableStream<Uint8Array>(
    {
      start: (controller) => signal.addEventListener("abort", () => controller.error(signal.reason)),
      async pull(controller) {
        const { done, value } = await source.next();
        if (done) controller.close();
        else controller.enqueue(value);
      },
    },
    { highWaterMark: 0 },
  );
  return new Response(body, { headers: { "content-type": "text/event-stream" } });
}
