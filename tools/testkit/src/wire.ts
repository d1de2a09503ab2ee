/** Events as an SSE body. */
export function sse(events: readonly unknown[]): string {
  return events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
}

export const RUN_STARTED = { type: "RUN_STARTED", threadId: "t1", runId: "r1" } as const;

export const RUN_FINISHED = { type: "RUN_FINISHED", threadId: "t1", runId: "r1" } as const;

/** The events between the two ends of a run. */
export function wholeRun(...events: readonly unknown[]): unknown[] {
  return [RUN_STARTED, ...events, RUN_FINISHED];
}

/** A whole text message. */
export function says(messageId: string, ...deltas: readonly string[]): object[] {
  return [
    { type: "TEXT_MESSAGE_START", messageId },
    ...deltas.map((delta) => ({ type: "TEXT_MESSAGE_CONTENT", messageId, delta })),
    { type: "TEXT_MESSAGE_END", messageId },
  ];
}

/** A whole tool call. */
export function calls(
  toolCallId: string,
  toolCallName: string,
  delta = "{}",
  parentMessageId?: string,
): object[] {
  return [
    { type: "TOOL_CALL_START", toolCallId, toolCallName, parentMessageId },
    { type: "TOOL_CALL_ARGS", toolCallId, delta },
    { type: "TOOL_CALL_END", toolCallId },
  ];
}

/** An in-process response whose body arrives in exactly these reads, which a socket cannot promise. */
export function inReads(
  reads: Iterable<string | Uint8Array>,
  contentType = "text/event-stream",
  status = 200,
): Response {
  const iterator = reads[Symbol.iterator]();
  function pull(controller: ReadableStreamDefaultController<Uint8Array>): void {
    const { done, value } = iterator.next();
    if (done) controller.close();
    else controller.enqueue(typeof value === "string" ? new TextEncoder().encode(value) : value);
  }
  const body = new ReadableStream({ pull, cancel: () => void iterator.return?.() }, { highWaterMark: 0 });
  return new Response(body, { status, headers: { "content-type": contentType } });
}
