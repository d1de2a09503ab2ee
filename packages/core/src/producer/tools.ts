// Where a call goes, who answers it, and what the run says of those that nobody did.
import type { Interrupt, RunFinishedEvent, ToolCallResultEvent, ToolCallStartEvent } from "@runwire/protocol";
import { quote } from "../stream/problem.js";
import type { Held } from "./held.js";
import { idReused, startedAgain } from "./messages.js";
import type { Scene, Topic } from "./scene.js";

const MAX_LISTED = 8;

function list(ids: readonly string[]): string {
  const shown = ids.slice(0, MAX_LISTED).map((id) => quote(id));
  return `[${shown.join(", ")}${ids.length > MAX_LISTED ? ", …" : ""}]`;
}

export function toolRules(scene: Scene, held: Held): Topic {
  /** A call or a result of this run may have been missed, so the list of pending calls proves nothing. */
  let isUnsure = false;
  let lostBeforeRun = 0;

  const isOffered = (name: string | undefined): boolean =>
    !!scene.input?.tools.some((tool) => tool.name === name);
  const isFrontend = (id: string): boolean => isOffered(held.startOf(id)?.toolCallName);

  /** The first field in which a START differs from the one that this run sent for its unanswered call. */
  function changedKey(
    event: ToolCallStartEvent,
  ): "toolCallName" | "parentMessageId" | "subagentRunId" | undefined {
    const first = held.startOf(event.toolCallId);
    if (!first || held.calls.get(event.toolCallId)?.isAnswered) return undefined;
    if (first.toolCallName !== event.toolCallName) return "toolCallName";
    if (first.parentMessageId !== event.parentMessageId) return "parentMessageId";
    // A different tag is fatal in the verifier, and a call with a parent inherits its owner.
    const losesOwner = event.subagentRunId === undefined && event.parentMessageId === undefined;
    return losesOwner && first.subagentRunId !== undefined ? "subagentRunId" : undefined;
  }

  /** A reopening repeats the first START (TOOL-3). An id is free again once its call has a result. */
  function checkReuse(event: ToolCallStartEvent): void {
    const { toolCallId: id, toolCallName } = event;
    const call = held.calls.get(id);
    const first = held.startOf(id);
    if (first) scene.judged("TOOL-3");
    if (call?.isAnswered) {
      const message = `Call ${quote(id)} has the id of a call that was answered already. @ag-ui/client merges the two, and loses the first one's arguments. Give each call an id of its own.`;
      scene.note(message, "call id used twice");
    }
    if (!call || call.isAnswered) return;

    const reuse = { rule: "TOOL-3", code: "id-reused" };
    const key = changedKey(event);
    if (key) {
      const message = `Call ${quote(id)} ${startedAgain(key, event[key], first?.[key])}`;
      const fix = "Repeat the name, parent and tag of the first START, or give a new call a new id.";
      scene.breach({ ...reuse, cause: key, message, fix, path: `/${key}` });
    } else if (first || !held.has(call) || call.name !== toolCallName) {
      // TOOL-2 allows a reopening, but @ag-ui/client 1.0.5 then overwrites the arguments.
      const message = `Call ${quote(id)} is started again before it has a result, and clients differ on its arguments.`;
      scene.hazard({ ...reuse, cause: "reopened", message, fix: "Use a new id." });
    }
  }

  /** A call goes into an assistant message. With no parent, the client makes one that has the call's id (TOOL-4). */
  function checkParent({ toolCallId, parentMessageId }: ToolCallStartEvent): void {
    const id = parentMessageId || toolCallId;
    const parent = held.messages.get(id);
    if (!parent) return;
    if (!parentMessageId || !held.has(parent)) {
      scene.hazard(
        idReused(id, "parent", "is taken, and the client would make a message with it", "/toolCallId"),
      );
    } else if (parent.role !== "assistant") {
      const message = `The parent ${quote(id)} is no assistant message.`;
      const fix = "Name an assistant message, or leave parentMessageId out.";
      scene.hazard({ rule: "TOOL-4", code: "parent-not-assistant", cause: "parent", message, fix });
    }
  }

  function start(event: ToolCallStartEvent): void {
    if (scene.isDamaged("toolCallId")) return;
    if (isOffered(event.toolCallName)) scene.judged("TOOL-9");
    checkReuse(event);
    checkParent(event);
  }

  /** A result follows a whole call that has none (TOOL-5), and never one of the client's own tools (TOOL-9). */
  function result({ toolCallId: id }: ToolCallResultEvent): void {
    const call = held.calls.get(id);
    const hazard = (code: string, fault: string, fix: string): void =>
      scene.hazard({ rule: "TOOL-5", code, cause: code, message: `Call ${quote(id)} ${fault}.`, fix });
    if (!call && held.mayHaveMissed) return;
    if (!call && !scene.input) {
      const message = `Call ${quote(id)} gets a result, but the stream does not have the call. Give the input, which may hold it.`;
      scene.note(message, "result with no call");
    } else if (!call && scene.input?.resume?.length) {
      // A client may answer an interrupt without sending the history that holds its call.
      const message = `Call ${quote(id)} gets a result in a resumed run, but is in neither the request nor the stream.`;
      scene.note(message, "resumed result with no call");
    } else if (!held.has(call)) {
      hazard(
        "missing-target",
        "gets a result, but is in neither the request nor the stream",
        "Send the call first.",
      );
    } else if (held.openCalls.has(id)) hazard("left-open", "is still open", "End it before its result.");
    else if (call?.isAnswered)
      hazard("id-reused", "already has its result", "Send one result for each call.");

    if (!isFrontend(id)) return;
    scene.breachIfRequested({
      rule: "TOOL-9",
      code: "frontend-call",
      cause: "result",
      message: `The producer answers call ${quote(id)}, although ${quote(call?.name)} is one of the request's tools.`,
      fix: "Send no result for a frontend tool. Finish the run: the client runs the tool, and answers in its next request.",
      path: "/toolCallId",
    });
  }

  /** A frontend call is no reason for an interrupt (TOOL-9), but an approval for another call is one of its own. */
  function interrupted(interrupts: readonly Interrupt[], frontendCall: string): void {
    if (interrupts.every(({ toolCallId }) => toolCallId !== undefined && !isFrontend(toolCallId))) return;
    scene.breachIfRequested({
      rule: "TOOL-9",
      code: "frontend-call",
      cause: "interrupt",
      message: `The run ends as an interrupt after the frontend call ${quote(frontendCall)}.`,
      fix: 'Finish with the outcome "success", and list the call in pendingToolCallIds.',
      path: "/outcome",
    });
  }

  /** The list is exactly the run's unanswered calls, in order (TOOL-11). It may add some that only a snapshot had. */
  function checkList(listed: readonly string[], pending: readonly string[]): void {
    scene.judged("TOOL-11");
    const streamed = listed.filter((id) => {
      const call = held.calls.get(id);
      return held.startOf(id) || !call?.isFromSnapshot || call.isAnswered;
    });
    if (streamed.length === pending.length && streamed.every((id, index) => id === pending[index])) return;
    scene.breach({
      rule: "TOOL-11",
      cause: "list",
      message: `pendingToolCallIds is ${list(listed)}, but the run's calls without a result are ${list(pending)}.`,
      fix: "List exactly the calls of this run that have no result, in the order in which they started.",
      path: "/outcome/pendingToolCallIds",
    });
  }

  function finished({ outcome }: RunFinishedEvent): void {
    const isKnown = !isUnsure && scene.lost === lostBeforeRun && !held.calls.hasForgotten;
    if (!isKnown) return;
    const pending = [...held.pendingCalls];
    const frontendCall = pending.find(isFrontend);
    if (outcome && outcome.type !== "success") {
      if (outcome.type === "interrupt" && frontendCall !== undefined)
        interrupted(outcome.interrupts, frontendCall);
      return;
    }
    if (frontendCall !== undefined) scene.judged("TOOL-10");
    if (outcome?.pendingToolCallIds) checkList(outcome.pendingToolCallIds, pending);
    else if (frontendCall !== undefined)
      scene.breachIfRequested({
        rule: "TOOL-10",
        cause: "unlisted",
        message: `The run leaves the frontend call ${quote(frontendCall)} to the client, and has no pendingToolCallIds.`,
        fix: `Finish with outcome: { "type": "success", "pendingToolCallIds": ${list(pending)} }.`,
        path: "/outcome",
      });
  }

  function doubtIf(condition: boolean): void {
    isUnsure ||= condition;
  }

  return {
    check: { TOOL_CALL_START: start, TOOL_CALL_RESULT: result, RUN_FINISHED: finished },
    record: {
      RUN_STARTED(): void {
        isUnsure = false;
        lostBeforeRun = scene.lost;
      },
      // A START that changes its call is most likely a new call, whose result is then not the first one's.
      TOOL_CALL_START: (event) => doubtIf(scene.isDamaged("toolCallId") || changedKey(event) !== undefined),
      TOOL_CALL_END: ({ toolCallId }) => doubtIf(!held.startOf(toolCallId)),
      TOOL_CALL_RESULT: () => doubtIf(scene.isDamaged("toolCallId") || scene.isDamaged("messageId")),
      MESSAGES_SNAPSHOT: () => doubtIf(scene.isDamaged("messages")),
    },
  };
}
