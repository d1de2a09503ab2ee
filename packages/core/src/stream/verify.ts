// Verification: whether each event may come when it does. Chunks have been expanded, so every item has a start
// and an end.
//
// The checker's `report` returns from a fatal problem. What follows such a report here is the most likely reading
// of the stream, so that one defect is found once.

import type { StepFinishedEvent, StepStartedEvent, SubagentStartedEvent } from "@runwire/protocol";
import { FAMILIES, type Family } from "@runwire/protocol/internal";
import type { ExpandedEvent } from "./expand.js";
import { Owners, type OwnerTable, type Tagged } from "./owners.js";
import { type Emit, quote, type Report, reportFatal, tolerate } from "./problem.js";
import { checkVersion } from "./version.js";

interface Verifier {
  push(event: ExpandedEvent): void;
  /** The stream is over. */
  end(): void;
  /** Whether the latest run has had its terminal event. */
  isEnded(): boolean;
  /** Frees the owner tables of a very long run. A wrong tag on an earlier id then passes. */
  forgetOwners(): void;
}

/** Everything of one kind that a run has opened and not yet closed. */
interface Opened {
  /** The rule that an event of this kind breaks by coming out of order. */
  readonly rule: string;
  readonly family: Family;
  /** The type of the event that opens one, and of the event that closes it. */
  readonly start: string;
  readonly end: string;
  /** The type of the event that adds to one, if any does. */
  readonly content: string | undefined;
  /** The field in which its events carry the id. */
  readonly idKey: string;
  /** By key: the id, and the tag that it was opened with. */
  readonly open: Map<string, readonly [id: string, tag: string | undefined]>;
}

/**
 * Where the stream stands. After a run, it is the type of the event that ended it.
 * `early`: with `lenient`, events have come and the first RUN_STARTED has not. They count as that run's.
 */
type StreamPhase = "new" | "early" | "running" | "RUN_FINISHED" | "RUN_ERROR";

/** A step is known by its tag and name together (STEP-1). */
export function stepKey({ subagentRunId, stepName }: StepStartedEvent | StepFinishedEvent): string {
  return JSON.stringify([subagentRunId, stepName]);
}

function opened(rule: string, family: keyof typeof FAMILIES): Opened {
  const { opens, closes, continues, idKey } = { continues: undefined, ...FAMILIES[family] };
  return { rule, family, start: opens, end: closes, content: continues, idKey, open: new Map() };
}

/**
 * The lifecycle state machine: which event may come when. It checks before it changes anything, so an event
 * that a throwing `report` refuses leaves it as it was.
 */
export function createVerifier(emit: Emit<ExpandedEvent>, report: Report, lenient?: boolean): Verifier {
  const texts = opened("TEXT-1", "text message");
  const calls = opened("TEXT-1", "tool call");
  const thoughts = opened("REAS-1", "reasoning message");
  const spans = opened("REAS-1", "reasoning span");
  const steps = opened("STEP-1", "step");
  const subagents = opened("SUB-5", "subagent");
  // The order in which a finishing run is searched. What cannot be mended is first, so that no end is made up
  // for a run that is rejected anyway. A reasoning message comes before the span that holds it.
  const kinds = [calls, subagents, texts, thoughts, spans, steps];
  /** Every subagent of this run, ended or not: its id may not be used again, and may be named as a parent. */
  const announced = new Set<string>();
  let owners = new Owners(report);
  let phase: StreamPhase = "new";

  /** `id` is what a message shows. `key` differs from it only for a step. */
  function requireClosed(kind: Opened, id: string, key: string = id): void {
    if (!kind.open.has(key)) return;
    const fault = `${kind.start} for ${quote(id)}, which is open.`;
    reportFatal(report, { code: "already-open", rule: kind.rule, fault, fix: `Send ${kind.end} first.` });
  }

  function requireOpen(kind: Opened, id: string, event: Tagged, key: string = id): void {
    if (kind.open.has(key)) return;
    const tagged = kind === steps ? ", with the same subagentRunId" : "";
    const fault = `${event.type} for ${quote(id)}, which is not open.`;
    // The item may never have begun, or may have ended already, and the advice must fit both.
    const notLate = event.type === kind.content ? `, and nothing after ${kind.end}` : "";
    const fix = `Send ${kind.start} first${tagged}${notLate}.`;
    reportFatal(report, { code: "not-open", rule: kind.rule, fault, fix });
    // The start is taken as lost, so that the rest of the item passes.
    kind.open.set(key, [id, event.subagentRunId]);
  }

  /** An item may be opened again after its end, but only by its owner (SUB-7). */
  function start(kind: Opened, table: OwnerTable, id: string, event: Tagged): void {
    requireClosed(kind, id);
    owners.check(table, id, event, "SUB-7");
    owners.enter(table, id, event.subagentRunId, false);
    kind.open.set(id, [id, event.subagentRunId]);
  }

  /** Every delta comes this way, so a valid one costs only lookups. */
  function extend(kind: Opened, table: OwnerTable, id: string, event: Tagged): void {
    requireOpen(kind, id, event);
    owners.check(table, id, event, kind === spans ? "SUB-11" : "SUB-7");
  }

  function finish(kind: Opened, table: OwnerTable, id: string, event: Tagged): void {
    extend(kind, table, id, event);
    kind.open.delete(id);
  }

  /** A subagent is announced once in a run, and after its parent (SUB-5). */
  function announce({ subagentRunId: id, parentSubagentRunId: parent }: SubagentStartedEvent): void {
    requireClosed(subagents, id);
    if (announced.has(id) && !subagents.open.has(id)) {
      const fault = `Subagent ${quote(id)} has ended in this run.`;
      reportFatal(report, { code: "subagent-reused", rule: "SUB-5", fault, fix: "Use a new id." });
    }
    if (parent !== undefined && !announced.has(parent)) {
      const fault = `Subagent ${quote(id)} has the unknown parent ${quote(parent)}.`;
      reportFatal(report, { code: "unknown-parent", rule: "SUB-5", fault, fix: "Announce that first." });
    }
    announced.add(id);
    subagents.open.set(id, [id, id]);
  }

  /**
   * A run may finish only when all that it opened is closed (RUN-2). With `lenient` the missing ends are made up,
   * but for two kinds: half a tool call must never run, and a subagent's outcome cannot be guessed.
   */
  function requireAllClosed(): void {
    for (const kind of kinds) {
      for (const [id, tag] of kind.open.values()) {
        const problem = {
          code: "left-open",
          rule: "RUN-2",
          fault: `RUN_FINISHED while ${quote(id)} is open.`,
          fix: `Send its ${kind.end} first.`,
          item: { family: kind.family, id },
        } as const;
        if (kind === calls || kind === subagents) reportFatal(report, problem);
        else {
          tolerate(report, lenient, problem);
          const closer = {
            type: kind.end,
            [kind.idKey]: id,
            ...(tag !== undefined && { subagentRunId: tag }),
          };
          emit(closer as ExpandedEvent);
        }
      }
    }
  }

  function forgetOwners(): void {
    owners = new Owners(report);
  }

  /** Ends the run. Nothing stays open, even after an error that cut items short. */
  function enter(next: StreamPhase): void {
    phase = next;
    for (const kind of kinds) kind.open.clear();
  }

  /**
   * Judges an event that comes outside a run, where only the start of a run or one error may come (RUN-1).
   * Returns false if the event is to be ignored.
   */
  function admit({ type }: ExpandedEvent): boolean {
    if (type === "RUN_STARTED" || (type === "RUN_ERROR" && phase !== "RUN_ERROR")) return true;
    const isBeforeStart = phase === "new" || phase === "early";
    const fault = isBeforeStart ? `${type} outside a run.` : `${type} after ${phase}.`;
    const problem = {
      code: "out-of-phase",
      rule: "RUN-1",
      fault,
      fix: "Only RUN_STARTED may come here.",
    } as const;
    // A run that never starts cannot finish, even with `lenient`.
    if (isBeforeStart && type !== "RUN_FINISHED") {
      // One report stands for all the early events.
      if (phase === "new") tolerate(report, lenient, problem);
      phase = lenient ? "early" : "running";
      return true;
    }
    // A RUN_FINISHED after RUN_ERROR is dropped, so that it cannot turn a failure into a success.
    const finishesFailed = phase === "RUN_ERROR" && type === "RUN_FINISHED";
    if (phase === "RUN_FINISHED" || finishesFailed) tolerate(report, lenient, problem);
    else reportFatal(report, problem);
    if (!finishesFailed) phase = "running";
    return !finishesFailed;
  }

  function verify(event: ExpandedEvent): void {
    switch (event.type) {
      case "TEXT_MESSAGE_CONTENT":
        return extend(texts, owners.messages, event.messageId, event);
      case "TOOL_CALL_ARGS":
        return extend(calls, owners.calls, event.toolCallId, event);
      case "REASONING_MESSAGE_CONTENT":
        return extend(thoughts, owners.reasoning, event.messageId, event);
      case "TEXT_MESSAGE_START":
        return start(texts, owners.messages, event.messageId, event);
      case "TEXT_MESSAGE_END":
        return finish(texts, owners.messages, event.messageId, event);
      case "TOOL_CALL_START":
        requireClosed(calls, event.toolCallId);
        owners.enterCall(event);
        calls.open.set(event.toolCallId, [event.toolCallId, event.subagentRunId]);
        return;
      case "TOOL_CALL_END":
        return finish(calls, owners.calls, event.toolCallId, event);
      case "TOOL_CALL_RESULT":
        // A result is a whole message, so it takes over the id from any earlier owner.
        return owners.enter(owners.messages, event.messageId, event.subagentRunId, true);
      case "REASONING_MESSAGE_START":
        return start(thoughts, owners.reasoning, event.messageId, event);
      case "REASONING_MESSAGE_END":
        return finish(thoughts, owners.reasoning, event.messageId, event);
      case "REASONING_START":
        return start(spans, owners.reasoning, event.messageId, event);
      case "REASONING_END":
        return finish(spans, owners.reasoning, event.messageId, event);
      case "REASONING_ENCRYPTED_VALUE": {
        // The subtype `message` covers both text and reasoning, whose owners are kept apart.
        const messages = owners.messages.has(event.entityId) ? owners.messages : owners.reasoning;
        return owners.check(
          event.subtype === "message" ? messages : owners.calls,
          event.entityId,
          event,
          "SUB-11",
        );
      }
      case "MESSAGES_SNAPSHOT":
        return owners.enterMessages(event.messages, true);
      case "ACTIVITY_SNAPSHOT":
        // With `replace: false` an activity that exists stays as it is, and so keeps its owner.
        return owners.enter(owners.activities, event.messageId, event.subagentRunId, event.replace !== false);
      case "ACTIVITY_DELTA":
        return owners.check(owners.activities, event.messageId, event, "SUB-7");
      case "STEP_STARTED":
        requireClosed(steps, event.stepName, stepKey(event));
        steps.open.set(stepKey(event), [event.stepName, event.subagentRunId]);
        return;
      case "STEP_FINISHED":
        requireOpen(steps, event.stepName, event, stepKey(event));
        steps.open.delete(stepKey(event));
        return;
      case "SUBAGENT_STARTED":
        return announce(event);
      case "SUBAGENT_FINISHED":
      case "SUBAGENT_ERROR":
        requireOpen(subagents, event.subagentRunId, event);
        subagents.open.delete(event.subagentRunId);
        return;
      case "RUN_STARTED":
        if (phase === "running")
          reportFatal(report, {
            code: "out-of-phase",
            rule: "RUN-1",
            fault: "RUN_STARTED inside a run.",
            fix: "End that run first.",
          });
        else if (phase !== "early") {
          // Owners and subagents are those of one run. Early events count as this run's, so theirs are kept.
          forgetOwners();
          announced.clear();
        }
        phase = "running";
        checkVersion(event.protocolVersion, report);
        // An echo of the input tells who owns the history, and overrules nothing that the stream has said.
        return owners.enterMessages(event.input?.messages ?? [], false);
      case "RUN_FINISHED":
        requireAllClosed();
        return enter(event.type);
      case "RUN_ERROR":
        return enter(event.type);
      default:
        // Legal anywhere in a run. A new event fails to compile here until someone says when it may come.
        event.type satisfies "STATE_SNAPSHOT" | "STATE_DELTA" | "RAW" | "CUSTOM";
    }
  }

  const isEnded = (): boolean => phase === "RUN_FINISHED" || phase === "RUN_ERROR";

  return {
    isEnded,
    forgetOwners,
    push(event: ExpandedEvent): void {
      if (phase !== "running" && !admit(event)) return;
      verify(event);
      emit(event);
    },
    end(): void {
      if (isEnded()) return;
      const message = "The stream ended with no RUN_FINISHED or RUN_ERROR. Check the producer and any proxy.";
      report.fatal("truncated", "RUN-10", message);
    },
  };
}
