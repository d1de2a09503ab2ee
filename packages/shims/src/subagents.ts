// Makes a run with subagents read as one agent's. These rows run after verification: tags say which stream a
// chunk continues and which step an event closes, so removing them earlier would mix texts and fail legal runs.
import { type Emit, type ExpandedEvent, familyOf, quote } from "@runwire/core";
import { edit } from "./edit.js";
import type { Trace } from "./trace.js";

export function dropSubagentEvents(emit: Emit<ExpandedEvent>, trace: Trace): Emit<ExpandedEvent> {
  return (event) => {
    if (familyOf(event.type) === "subagent") trace.lose(event.type);
    else emit(event);
  };
}

/** Where an event can hold a tag, if not on itself. */
const TAGGED: Partial<Record<ExpandedEvent["type"], string>> = {
  MESSAGES_SNAPSHOT: "/messages/*",
  RUN_STARTED: "/input/messages/*",
  RUN_FINISHED: "/outcome/interrupts/*",
};

export function untagEvents(emit: Emit<ExpandedEvent>, trace: Trace): Emit<ExpandedEvent> {
  // Every delta of a subagent has a tag, so one notice stands for the stream.
  let noted = false;
  return (event) =>
    emit(
      edit(event, `${TAGGED[event.type] ?? ""}/subagentRunId`, (_, path) => {
        if (!noted) trace.note(path);
        noted = true;
      }),
    );
}

/**
 * Two subagents may each be in a step of one name (STEP-1). An older client knows a step by its name alone,
 * and would reject the second, so it is sent one step that lasts from the first start to the last finish.
 */
export function mergeSteps(emit: Emit<ExpandedEvent>, trace: Trace): Emit<ExpandedEvent> {
  const openByName = new Map<string, number>();
  return (event) => {
    if (familyOf(event.type) === "run") openByName.clear();
    if (event.type !== "STEP_STARTED" && event.type !== "STEP_FINISHED") return emit(event);
    const before = openByName.get(event.stepName) ?? 0;
    const after = event.type === "STEP_STARTED" ? before + 1 : before - 1;
    if (after > 0) openByName.set(event.stepName, after);
    else openByName.delete(event.stepName);

    if (before === 0 || after === 0) emit(event);
    else trace.lose(`${event.type} for a second step named ${quote(event.stepName)}`);
  };
}
