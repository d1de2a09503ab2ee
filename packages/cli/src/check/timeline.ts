// Sorts a stream's events into rows, one for each message, call or other item, for the report's chart.
import type { CheckOptions, Occurrence } from "@runwire/checker";
import { type LifecycleRole, roleOf } from "@runwire/core";

type Seen = Parameters<NonNullable<CheckOptions["onEvent"]>>[0];

type Kind = "run" | "subagent" | "step" | "message" | "reasoning" | "call" | "activity" | "data";

/** A stretch of events, by index. With no `to`, nothing closed it. */
export interface Span {
  readonly from: number;
  to?: number;
  /** Where the end of its run or of the stream cut it off. */
  cutAt?: number;
}

export interface Row {
  readonly kind: Kind;
  readonly id: string;
  readonly label: string;
  readonly tag: string | undefined;
  /** The start of its text or arguments, or how it ended. */
  detail: string;
  readonly spans: Span[];
  /** Events inside a span, and those that stand alone. */
  readonly marks: { readonly index: number; readonly stands: boolean }[];
}

/** A page stays light, and the memory of a check bounded, however long the stream. */
const MAX_ROWS = 400;
const MAX_MARKS = 150;
const MAX_INDEXED = 50_000;
const DETAIL = 160;

interface Subject {
  readonly kind: Kind;
  readonly id: string;
  readonly label: string;
  readonly detail?: string;
}

function subjectOf(event: Seen): Subject {
  const detail = "delta" in event && typeof event.delta === "string" ? event.delta : undefined;
  switch (event.type) {
    case "RUN_STARTED":
      return { kind: "run", id: event.runId, label: `Run ${event.runId}` };
    case "RUN_FINISHED":
      return {
        kind: "run",
        id: event.runId,
        label: "Run",
        detail: `${event.outcome?.type ?? "success"} `,
      };
    case "RUN_ERROR":
      return { kind: "run", id: "", label: "Run", detail: `error: ${event.message} ` };
    case "SUBAGENT_STARTED":
      return {
        kind: "subagent",
        id: event.subagentRunId,
        label: `Subagent ${event.name}`,
        detail: event.subagentRunId,
      };
    case "SUBAGENT_FINISHED":
    case "SUBAGENT_ERROR":
      return { kind: "subagent", id: event.subagentRunId, label: `Subagent ${event.subagentRunId}` };
    case "STEP_STARTED":
    case "STEP_FINISHED":
      return { kind: "step", id: event.stepName, label: `Step ${event.stepName}` };
    case "TEXT_MESSAGE_START":
    case "TEXT_MESSAGE_CONTENT":
    case "TEXT_MESSAGE_END":
      return { kind: "message", id: event.messageId, label: `Message ${event.messageId}`, detail };
    case "REASONING_START":
    case "REASONING_END":
      return { kind: "reasoning", id: event.messageId, label: `Reasoning span ${event.messageId}` };
    case "REASONING_MESSAGE_START":
    case "REASONING_MESSAGE_CONTENT":
    case "REASONING_MESSAGE_END":
      return { kind: "reasoning", id: event.messageId, label: `Reasoning ${event.messageId}`, detail };
    case "TOOL_CALL_START":
      return { kind: "call", id: event.toolCallId, label: `Call ${event.toolCallName}` };
    case "TOOL_CALL_ARGS":
    case "TOOL_CALL_END":
      return { kind: "call", id: event.toolCallId, label: `Call ${event.toolCallId}`, detail };
    case "TOOL_CALL_RESULT":
      return { kind: "call", id: event.toolCallId, label: `Call ${event.toolCallId}` };
    case "ACTIVITY_SNAPSHOT":
    case "ACTIVITY_DELTA":
      return { kind: "activity", id: event.messageId, label: `Activity ${event.activityType}` };
    case "STATE_SNAPSHOT":
    case "STATE_DELTA":
      return { kind: "data", id: "state", label: "State" };
    case "CUSTOM":
      return { kind: "data", id: `custom ${event.name}`, label: `Custom ${event.name}` };
    default:
      return { kind: "data", id: event.type, label: event.type };
  }
}

/** Any event of an item that is not open begins a span, so that a missing START still leaves a bar. */
function extendSpans(spans: Span[], role: LifecycleRole, index: number): void {
  const last = spans.at(-1);
  if (last && last.to === undefined) {
    // What was still open when its run ended can be closed late.
    if (role === "closes") last.to = index;
    if (role === "closes" || last.cutAt === undefined) return;
  }
  if (spans.length < MAX_MARKS) spans.push(role === "closes" ? { from: index, to: index } : { from: index });
}

/** The rows of one stream's chart, gathered as its events pass. */
export class Timeline {
  readonly rows: Row[] = [];
  /** The first event that had no room for a row. */
  fullFrom: number | undefined;
  /** By event index: milliseconds since the request, or else since the first timestamp. */
  readonly times: (number | undefined)[] = [];
  readonly #byKey = new Map<string, Row>();
  readonly #byEvent: Row[] = [];
  #firstStamp: number | undefined;

  add(event: Seen, index: number, at: number | undefined): void {
    const { kind, id, label, detail = "" } = subjectOf(event);
    const role = roleOf(event.type);
    const tag = "subagentRunId" in event ? event.subagentRunId : undefined;
    if (event.type === "RUN_STARTED") this.#cutOff(index);
    // Steps of two agents can share a name, and a reasoning span can share its message's id.
    const key =
      kind === "run"
        ? kind
        : JSON.stringify([kind, id, kind === "step" && tag, kind === "reasoning" && label]);
    let row = event.type === "RUN_STARTED" ? undefined : this.#byKey.get(key);
    if (!row && this.rows.length < MAX_ROWS) {
      row = {
        kind,
        id,
        label: label.slice(0, DETAIL),
        tag: kind === "data" || kind === "subagent" ? undefined : tag,
        detail: "",
        spans: [],
        marks: [],
      };
      this.rows.push(row);
      this.#byKey.set(key, row);
    }
    if (!row) {
      this.fullFrom ??= index;
      return;
    }

    this.#firstStamp ??= event.timestamp;
    if (index < MAX_INDEXED) {
      this.#byEvent[index] = row;
      this.times[index] =
        at ?? (event.timestamp === undefined ? undefined : event.timestamp - (this.#firstStamp ?? 0));
    }
    row.detail += detail.slice(0, DETAIL - row.detail.length);
    const isMark = role === "stands" || role === "continues";
    if (isMark && row.marks.length < MAX_MARKS) row.marks.push({ index, stands: role === "stands" });
    if (role !== "stands") extendSpans(row.spans, role, index);
    if (kind === "run" && role === "closes") this.#cutOff(index);
  }

  /** The row that a finding is about: that of the item which it says was left open, or else that of its event. */
  rowOf({ eventIndex, itemId }: Occurrence): Row | undefined {
    const named = this.rows.find(
      ({ id, spans }) => id === itemId && spans.some(({ cutAt }) => cutAt === eventIndex),
    );
    return named ?? this.#byEvent[eventIndex ?? -1];
  }

  #cutOff(index: number): void {
    for (const { spans } of this.rows) {
      const last = spans.at(-1);
      if (last && last.to === undefined) last.cutAt ??= index;
    }
  }
}
