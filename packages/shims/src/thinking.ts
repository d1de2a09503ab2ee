import { type Emit, isObject, type Report, randomId } from "@runwire/protocol/stream";

const THINKING = /^THINKING_(TEXT_MESSAGE_(?:START|CONTENT|END)|START|END)$/;

/** Turns the five `THINKING_*` events into their `REASONING_*` successors (VER-11). */
export function translateThinking(emit: Emit<unknown>, report: Report): Emit<unknown> {
  // The retired events have no id, so at most one span and one message are open.
  const ids: { span?: string; message?: string } = {};

  function translate(event: Record<string, unknown>, retired: string): unknown {
    if (!THINKING.test(retired)) return event;
    const type = retired.replace(/THINKING(_TEXT)?/, "REASONING");
    report.warning("retired-event", "VER-11", `${retired} is retired. Send ${type} instead.`);

    const kind = type.includes("MESSAGE") ? "message" : "span";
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
    if (isObject(event) && typeof event.type === "string" && event.type.startsWith("THINKING_")) {
      emit(translate(event, event.type));
    } else emit(event);
  };
}
