import type { RunFinishedEvent, ToolCallResultEvent, ToolCallStartEvent } from "@runwire/protocol";
import { quote } from "@runwire/protocol/stream";
import { FORGOT, Recent } from "./recent.js";
import type { Scene, Watcher } from "./watcher.js";

type Call = Pick<ToolCallStartEvent, "toolCallName" | "parentMessageId" | "subagentRunId">;

/** No model leaves this many calls unanswered. Past it, the list is not kept. */
const MAX_PENDING = 10_000;

function list(ids: readonly string[]): string {
  return `[${ids
    .slice(0, 8)
    .map((id) => quote(id))
    .join(", ")}${ids.length > 8 ? ", …" : ""}]`;
}

/** Who answers a call, and what the run says of those that nobody did. */
export function watchTools(scene: Scene): Watcher {
  const newTable = (): Recent<Call> => new Recent(() => scene.note(FORGOT));
  let calls = newTable();
  /** This run's calls with no result, in call order. */
  let pending = new Set<string>();
  /** The calls of the latest snapshot, which a producer can list without having streamed them. */
  let restated = new Set<string>();
  /** A call or a result may have been missed, so `pending` proves nothing. */
  let isUnsure = false;
  let lostBefore = 0;

  function isFrontend(id: string): boolean {
    const name = calls.get(id)?.toolCallName;
    return scene.input?.tools.some((tool) => tool.name === name) ?? false;
  }

  function start(event: ToolCallStartEvent): void {
    const { toolCallId: id, toolCallName, parentMessageId, subagentRunId } = event;
    const first = calls.get(id);
    if (!first) {
      calls.set(id, { toolCallName, parentMessageId, subagentRunId });
      if (pending.size < MAX_PENDING) pending.add(id);
      else isUnsure = true;
      if (isFrontend(id)) scene.judged("TOOL-9");
      return;
    }
    scene.judged("TOOL-3");
    // A different tag is fatal in the verifier, and a call with a parent inherits its owner.
    const canLoseOwner = subagentRunId === undefined && parentMessageId === undefined;
    const key = (["toolCallName", "parentMessageId", "subagentRunId"] as const).find(
      (field) => first[field] !== event[field] && (field !== "subagentRunId" || canLoseOwner),
    );
    if (!key) return;
    // Most likely a new call, whose result is then not the first one's.
    isUnsure = true;
    const say = (value: string | undefined): string =>
      value === undefined ? `no ${key}` : `${key} ${quote(value)}`;
    scene.breach({
      rule: "TOOL-3",
      cause: key,
      message: `Call ${quote(id)} is started again with ${say(event[key])}, but it had ${say(first[key])}.`,
      fix: "Repeat the name, parent and tag of the first START, or give a new call a new id.",
      path: `/${key}`,
    });
  }

  function result({ toolCallId: id }: ToolCallResultEvent): void {
    pending.delete(id);
    if (!isFrontend(id)) return;
    scene.breachIfRequested({
      rule: "TOOL-9",
      cause: "result",
      message: `The producer answers call ${quote(id)}, although ${quote(calls.get(id)?.toolCallName)} is one of the request's tools.`,
      fix: "Send no result for a frontend tool. Finish the run: the client runs the tool, and answers in its next request.",
      path: "/toolCallId",
    });
  }

  function finished({ outcome }: RunFinishedEvent): void {
    if (isUnsure || scene.lost !== lostBefore || outcome?.type === "cancelled") return;
    const unanswered = [...pending];
    const frontend = unanswered.filter(isFrontend);

    if (outcome?.type === "interrupt") {
      // An approval for another call is a reason of its own to stop.
      const isForOthers = outcome.interrupts.every(
        ({ toolCallId }) => toolCallId !== undefined && !isFrontend(toolCallId),
      );
      if (frontend.length > 0 && !isForOthers)
        scene.breachIfRequested({
          rule: "TOOL-9",
          cause: "interrupt",
          message: `The run ends as an interrupt after the frontend call ${quote(frontend[0])}.`,
          fix: 'Finish with the outcome "success", and list the call in pendingToolCallIds.',
          path: "/outcome",
        });
      return;
    }

    const listed = outcome?.pendingToolCallIds;
    if (frontend.length > 0) scene.judged("TOOL-10");
    if (listed) {
      scene.judged("TOOL-11");
      const streamed = listed.filter((id) => calls.get(id) || !restated.has(id));
      if (streamed.length !== unanswered.length || streamed.some((id, index) => id !== unanswered[index]))
        scene.breach({
          rule: "TOOL-11",
          cause: "list",
          message: `pendingToolCallIds is ${list(listed)}, but the run's calls without a result are ${list(unanswered)}.`,
          fix: "List exactly the calls of this run that have no result, in the order in which they started.",
          path: "/outcome/pendingToolCallIds",
        });
    } else if (frontend.length > 0) {
      scene.breachIfRequested({
        rule: "TOOL-10",
        cause: "unlisted",
        message: `The run leaves the frontend call ${quote(frontend[0])} to the client, and has no pendingToolCallIds.`,
        fix: `Finish with outcome: { "type": "success", "pendingToolCallIds": ${list(unanswered)} }.`,
        path: "/outcome",
      });
    }
  }

  return {
    event(event): void {
      switch (event.type) {
        case "RUN_STARTED":
          calls = newTable();
          pending = new Set();
          isUnsure = false;
          lostBefore = scene.lost;
          break;
        case "TOOL_CALL_START":
          if (scene.isDamaged("toolCallId")) isUnsure = true;
          else start(event);
          break;
        case "TOOL_CALL_END":
          // Its START is missing, which has been reported.
          if (!calls.get(event.toolCallId)) isUnsure = true;
          break;
        case "TOOL_CALL_RESULT":
          if (scene.isDamaged("toolCallId")) isUnsure = true;
          else result(event);
          break;
        case "MESSAGES_SNAPSHOT":
          isUnsure ||= scene.isDamaged("messages");
          restated = new Set();
          for (const message of event.messages) {
            if (message.role === "assistant") for (const { id } of message.toolCalls ?? []) restated.add(id);
            // Only a result after the latest call with that id is the answer to it.
            if (message.role === "tool") restated.delete(message.toolCallId);
          }
          for (const message of event.messages)
            if (message.role === "tool" && !restated.has(message.toolCallId))
              pending.delete(message.toolCallId);
          break;
        case "RUN_FINISHED":
          finished(event);
          break;
      }
    },
  };
}
