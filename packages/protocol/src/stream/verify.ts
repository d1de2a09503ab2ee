// Verification: whether each event may come when it does.
import { FAMILIES, type Family } from "../gen/lifecycle.js";
import type { StepFinishedEvent, StepStartedEvent, SubagentStartedEvent } from "../gen/types.js";
import type { ExpandedEvent } from "./expand.js";
import { roleOf } from "./lifecycle.js";
import { Owners, type OwnerTable, type Tagged } from "./owners.js";
import { type Emit, quote, type Report, reportFatal, tolerate } from "./problem.js";
import { checkVersion } from "./version.js";

export interface Verifier {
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
  readonly rule: string;
  readonly family: Family;
  /** The type of the event that opens one, and of the event that closes it. */
  readonly start: string;
  readonly end: string;
  readonly idKey: string;
  /** By key: the id, and the tag that it was opened with. */
  readonly open: Map<string, readonly [id: string, tag: string | undefined]>;
}

/** `early`: with `lenient`, events have come and the first RUN_STARTED has not. They count as that run's. */
type Phase = "new" | "early" | "running" | "RUN_FINISHED" | "RUN_ERROR";

/** A step is known by its tag and name together (STEP-1). */
export function stepKey({ subagentRunId, stepName }: StepStartedEvent | StepFinishedEvent): string {
  return JSON.stringify([subagentRunId, stepName]);
}

function opened(rule: string, family: keyof typeof FAMILIES): Opened {
  const { opens, closes, idKey } = FAMILIES[family];
  return { rule, family, start: opens, end: closes, idKey, open: new Map() };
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
  const kinds = [calls, subagents, texts, thoughts, spans, steps];
  const announced = new Set<string>();
  let owners = new Owners(report);
  let phase: Phase = "new";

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
    const notLate = roleOf(event.type) === "continues" ? `, and nothing after ${kind.end}` : "";
    const fix = `Send ${kind.start} first${tagged}${notLate}.`;
    reportFatal(report, { code: "not-open", rule: kind.rule, fault, fix });
    kind.open.set(key, [id, event.subagentRunId]);
  }

  function start(kind: Opened, table: OwnerTable, id: string, event: Tagged): void {
    requireClosed(kind, id);
    owners.check(table, id, event, "SUB-7");
    owners.enter(table, id, event.subagentRunId, false);
    kind.open.set(id, [id, event.subagentRunId]);
  }

  function extend(kind: Opened, table: OwnerTable, id: string, event: Tagged): void {
    requireOpen(kind, id, event);
    owners.check(table, id, event, kind === spans ? "SUB-11" : "SUB-7");
  }

  function finish(kind: Opened, table: OwnerTable, id: string, event: Tagged): void {
    extend(kind, table, id, event);
    kind.open.delete(id);
  }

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

  /** RUN-2. Half a tool call must never run, and a subagent's outcome cannot be guessed. */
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

  function enter(next: Phase): void {
    phase = next;
    for (const kind of kinds) kind.open.clear();
  }

  /** RUN-1, outside a run. False if the event is to be ignored. */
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
      if (phase === "new") tolerate(report, lenient, problem);
      phase = lenient ? "early" : "running";
      return true;
    }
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
          forgetOwners();
          announced.clear();
        }
        phase = "running";
        checkVersion(event.protocolVersion, report);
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
