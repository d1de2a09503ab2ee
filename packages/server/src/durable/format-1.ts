// Reads the head of a thread that was stored in format 1. Its messages and events are as they are now.
import type { Interrupt, Message } from "@runwire/protocol";
import { placedCalls } from "../approvals/asking.js";
import type { Terminal } from "../ending.js";
import { emptyHead, type Head } from "./head.js";

export interface FormatOneHead {
  readonly runId: string;
  readonly writer: string;
  /** The interrupts that the run answers. They stayed in `open` if it failed. */
  readonly answers: readonly string[];
  readonly open: readonly { id: string; toolCallId?: string; askedIn?: string }[];
  readonly closed: readonly string[];
  readonly end?: Terminal;
}

export function fromFormatOne(old: FormatOneHead, messages: readonly Message[]): Head {
  const { runId, writer, answers, open, closed, end } = old;
  const outcome = end?.type === "RUN_FINISHED" ? end.outcome : undefined;
  const raised = outcome?.type === "interrupt" ? outcome.interrupts : [];
  const calls = placedCalls(messages);
  const isTaken = ({ id }: { id: string }): boolean => !outcome && answers.includes(id);

  const stillOpen = open.filter((asked) => !isTaken(asked) || asked.toolCallId === undefined);
  // Which calls were approved was not kept. If any was, a rewind stops at the last result, which may be its.
  const lastResult = messages.findLast(({ role }) => role === "tool");
  const approvedIds = lastResult && closed.length + answers.length > 0 ? [lastResult.id] : [];
  return {
    ...emptyHead(),
    approvedIds,
    number: 1,
    versions: [{ writer, runId, end }],
    open: stillOpen.map(({ id, toolCallId, askedIn }) => {
      // Only the latest run's end has its interrupts in full.
      const sketch: Interrupt = { id, reason: toolCallId === undefined ? "input" : "approval", toolCallId };
      return {
        interrupt: raised.find((interrupt) => interrupt.id === id) ?? sketch,
        call: calls.findLast((call) => call.id === toolCallId),
        askedIn: 1,
        runId,
        askedAfter: askedIn,
        isRepeat: false,
      };
    }),
    askedIds: [...new Set([...closed, ...open.map(({ id }) => id)])],
    taken: open
      .filter(isTaken)
      .map(({ id, toolCallId }) => ({ interruptId: id, toolCallId, isGranted: true })),
    // The names of the frontend tools were not kept. Beside an interrupt, any other open call may be to one.
    tools: raised.length > 0 ? [...new Set(calls.map(({ name }) => name))] : [],
    pendingIds: (outcome?.type === "success" && outcome.pendingToolCallIds) || [],
  };
}
