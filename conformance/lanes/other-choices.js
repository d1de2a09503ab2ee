// A client that is right and unlike ours: our own, with the other choice made wherever the protocol leaves one.
// It must fail no requirement. If it does, that fixture asks for more than the protocol.
import { randomUUID } from "node:crypto";
import { Thread } from "@runwire/client";
import { serveLane } from "./stdio.js";

/** It spells both media types another way, and accepts a second one (SSE-1). */
function send(url, init) {
  const headers = new Headers(init.headers);
  headers.set("content-type", "Application/JSON; charset=utf-8");
  headers.set("accept", "application/json;q=0.1, text/event-stream");
  return fetch(url, { ...init, headers });
}

/** Its types fill in the defaults that ours leave implicit. */
function withDefaults(event) {
  if (event.type === "TEXT_MESSAGE_START") return { role: "assistant", ...event };
  if (event.type === "RUN_FINISHED") return { outcome: { type: "success" }, ...event };
  return event;
}

/** It invents an id for a message that holds a call with no parent (TOOL-4), and writes empty values out. */
function reshaped(message, events) {
  if (message.role !== "assistant") return message;
  const isInvented =
    message.content === undefined &&
    events.some(
      ({ type, toolCallId, parentMessageId }) =>
        type === "TOOL_CALL_START" && toolCallId === message.id && !parentMessageId,
    );
  return { content: "", toolCalls: [], ...message, id: isInvented ? randomUUID() : message.id };
}

/** A cut stream raises no error (RUN-10), and has no outcome either. */
function endingOf({ code, message }) {
  return ["truncated", "no-events"].includes(code)
    ? { outcome: "completed" }
    : { outcome: "failed", error: { message } };
}

async function run({ url, threadId, messages, state, runs }) {
  let seen;
  let stop;
  const thread = new Thread({
    url,
    id: threadId,
    messages,
    state,
    fetch: send,
    // It stops at a patch that does not apply (STATE-4), and gives no warning that is only advised.
    onDiagnostic({ code, message }) {
      if (code === "patch-failed") stop ??= { outcome: "failed", error: { message } };
    },
    middleware: [
      {
        event(event, emit) {
          if (!stop) emit(event);
        },
      },
    ],
    onEvent: (event) => seen.events.push(withDefaults(event)),
  });
  for (const options of runs) {
    seen = { events: [], warnings: [] };
    stop = undefined;
    const ending = await thread
      .run(options)
      .then(({ outcome }) => ({ outcome: "completed", runOutcome: outcome.type }), endingOf);
    // It warns of something harmless, which only PASS-1 forbids.
    if (seen.events.some(({ type }) => type === "STEP_STARTED"))
      seen.warnings.push({ message: "Steps are not shown." });
    Object.assign(seen, stop ?? ending);
  }
  // Its state is null until it is given one.
  const hasState =
    state !== undefined || seen.events.some(({ type }) => type.startsWith("STATE_")) || runs.length > 1;
  return {
    ...seen,
    messages: thread.messages.map((message) => reshaped(message, seen.events)),
    state: hasState ? thread.state : null,
  };
}

await serveLane(
  {
    name: "other-choices",
    client: "@runwire/client, making every other choice",
    encoding: "sse",
    observes: ["outcome", "events", "messages", "state", "warnings", "runOutcome", "request"],
    supports: ["messages", "state", "before", "resume", "tools", "context", "forwardedProps", "parentRunId"],
  },
  run,
);
