// Between the retired THINKING_* events and the REASONING_* events that replaced them, in both directions.
// The retired events have no id, so at most one span and one message are open.
import { type Emit, type ExpandedEvent, isObject, quote, type Report, randomId } from "@runwire/core";
import type { Trace } from "./trace.js";

const SUCCESSORS = new Map<unknown, ExpandedEvent["type"]>([
  ["THINKING_START", "REASONING_START"],
  ["THINKING_END", "REASONING_END"],
  ["THINKING_TEXT_MESSAGE_START", "REASONING_MESSAGE_START"],
  ["THINKING_TEXT_MESSAGE_CONTENT", "REASONING_MESSAGE_CONTENT"],
  ["THINKING_TEXT_MESSAGE_END", "REASONING_MESSAGE_END"],
]);

/** Turns the five `THINKING_*` events into their `REASONING_*` successors (VER-11). */
export function translateThinking(emit: Emit<unknown>, report: Report): Emit<unknown> {
  const ids: { span?: string; message?: string } = {};

  function translate(event: Record<string, unknown>, type: string): unknown {
    report.warning("retired-event", "VER-11", `${event.type} is retired. Send ${type} instead.`);

    const kind = type.startsWith("REASONING_MESSAGE") ? "message" : "span";
    if (type.endsWith("START")) ids[kind] = randomId();
    // A follower with no opener gets an id that is not open, and verification rejects it.
    const next: Record<string, unknown> = { ...event, type, messageId: ids[kind] ?? randomId() };

    if (type === "REASONING_MESSAGE_START") next.role = "reasoning";
    if (type === "REASONING_START") {
      if (next.title != null) report.warning("retired-event", "VER-11", "Dropped the title.", "/title");
      delete next.title;
    }
    return next;
  }

  return (event) => {
    if (!isObject(event)) return emit(event);
    const successor = SUCCESSORS.get(event.type);
    emit(successor ? translate(event, successor) : event);
  };
}

/**
 * Turns reasoning into `THINKING_*` events. An old client wants each message inside a span, so one span
 * lasts while any reasoning is open. Where two messages interleave, each change of speaker starts a new one.
 */
export function reasoningToThinking(emit: Emit<ExpandedEvent>, trace: Trace): Emit<ExpandedEvent> {
  /** How many spans and messages the agent has open. */
  let open = 0;
  /** The id of the message whose text the client is being sent. */
  let speaking: string | undefined;

  function send(type: string, fields?: object): void {
    emit({ type, ...fields } as ExpandedEvent);
  }

  /** Ends the message that the client is being sent and starts this one, unless they are the same. */
  function speak(messageId: string | undefined): void {
    if (messageId === speaking) return;
    if (speaking !== undefined) send("THINKING_TEXT_MESSAGE_END");
    if (messageId !== undefined) send("THINKING_TEXT_MESSAGE_START");
    speaking = messageId;
  }

  function enter(): void {
    if (open === 0) send("THINKING_START");
    open++;
  }

  function leave(): void {
    open--;
    if (open === 0) send("THINKING_END");
  }

  return (event) => {
    switch (event.type) {
      case "REASONING_START":
        return enter();
      case "REASONING_MESSAGE_START":
        trace.lose(`the id and metadata of reasoning message ${quote(event.messageId)}`);
        return enter();
      case "REASONING_MESSAGE_CONTENT":
        speak(event.messageId);
        return send("THINKING_TEXT_MESSAGE_CONTENT", { delta: event.delta });
      case "REASONING_MESSAGE_END":
        if (speaking === event.messageId) speak(undefined);
        return leave();
      case "REASONING_END":
        return leave();
      case "REASONING_ENCRYPTED_VALUE":
        return trace.lose(event.type);
      case "RUN_ERROR":
        // An error ends what is open without closing it, and a replay may go on to another run.
        open = 0;
        speaking = undefined;
        return emit(event);
      default:
        return emit(event);
    }
  };
}
