import { type Emit, type ExpandedEvent, familyOf, type Report } from "@runwire/protocol/stream";
import { edit } from "./edit.js";
import { lose, note } from "./trace.js";

// Both run after verification: tags choose a chunk's lane and a step's key, so removing them any
// earlier would mix texts and fail legal runs.

export function dropSubagentEvents(emit: Emit<ExpandedEvent>, report: Report): Emit<ExpandedEvent> {
  return (event) => {
    if (familyOf(event.type) === "subagent") lose(report, event.type, "0.0.57");
    else emit(event);
  };
}

/** Where an event can hold a tag, if not on itself. */
const TAGGED: Partial<Record<ExpandedEvent["type"], string>> = {
  MESSAGES_SNAPSHOT: "/messages/*",
  RUN_STARTED: "/input/messages/*",
  RUN_FINISHED: "/outcome/interrupts/*",
};

export function untagEvents(emit: Emit<ExpandedEvent>, report: Report): Emit<ExpandedEvent> {
  // Every delta of a subagent has a tag, so one notice stands for the stream.
  let noted = false;
  return (event) =>
    emit(
      edit(event, `${TAGGED[event.type] ?? ""}/subagentRunId`, (_, path) => {
        if (!noted) note(report, path);
        noted = true;
      }),
    );
}
