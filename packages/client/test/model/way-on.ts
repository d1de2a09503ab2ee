// Guarantee 3. After each step a copy of the thread must reach a new turn, with an agent that has lost its interrupts.
import { PHOTO, Thread, URLS } from "./application.js";
import { type Breaches, checkProviderAccepts } from "./guarantees.js";
import type { Json } from "./marks.js";

/** Each refusal must hand back a photo, and not a message that was sent after one. */
async function sendUntilNoPhotoIsLeft(thread: InstanceType<typeof Thread<Json>>): Promise<unknown> {
  return thread.send("Are you there?").catch((error) => {
    if (!error.unsent?.content.includes(PHOTO)) throw error;
    return sendUntilNoPhotoIsLeft(thread);
  });
}

export async function checkWayOn(saved: string, breaches: Breaches) {
  const thread = Thread.restore<Json>(JSON.parse(saved), {
    url: URLS.run,
    onDiagnostic() {},
    async fetch(_url, init) {
      const input = JSON.parse(init.body as string);
      if ((init.body as string).includes(PHOTO)) return new Response("Too large.", { status: 413 });
      checkProviderAccepts(input, breaches);
      const frame = (type: string) =>
        `data: ${JSON.stringify({ type, threadId: "thread", runId: input.runId })}\n\n`;
      const headers = { "content-type": "text/event-stream" };
      return new Response(frame("RUN_STARTED") + frame("RUN_FINISHED"), { headers });
    },
  });
  try {
    if (thread.getSnapshot().interrupts.length > 0) thread.dismissInterrupts?.();
    await sendUntilNoPhotoIsLeft(thread);
  } catch (error: any) {
    breaches.add(`3. No new turn: ${error.code}`, { error: error.message, saved });
  }
}
