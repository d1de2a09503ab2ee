// Makes a turn's request one that a model provider accepts. A provider refuses a whole history for one flaw,
// and goes on refusing it in every later turn. The thread's own history keeps what really arrived.
import type { Message, ToolCall, ToolMessage } from "@runwire/protocol";
import { quote, type Report } from "../stream/problem.js";
import { parseArguments } from "./pairs.js";
import { callsOf, isBarrier, regroupResults } from "./regroup.js";

/** An encrypted value is something: the agent is owed it back (REAS-3). */
function isEmpty(message: Message): boolean {
  if (message.role !== "assistant" || callsOf(message).length > 0 || message.encryptedValue) return false;
  const content = message.content ?? "";
  return typeof content === "string" && content.trim() === "";
}

/** Arguments that are no text at all are left for enforcement to refuse. */
function needsMending(call: ToolCall): boolean {
  const text = call?.function?.arguments;
  return typeof text === "string" && (text.trim() === "" || parseArguments(call) === undefined);
}

/** The results that answer no call of the message before them, or that a later result for their call replaces. */
function surplusResults(messages: readonly Message[]): Set<Message> {
  const surplus = new Set<Message>();
  // Results at the very end may be for calls that only the agent holds, when the application sends no history.
  let isAtEnd = true;
  let stretch: Message[] = [];
  for (const message of [...messages].reverse()) {
    if (message.role === "tool") stretch.push(message);
    if (!isBarrier(message)) continue;
    const called = callsOf(message).map((call) => call?.id);
    const room = new Map<string, number>();
    for (const id of called) room.set(id, (room.get(id) ?? 0) + 1);
    for (const result of stretch as ToolMessage[]) {
      const left = room.get(result.toolCallId) ?? (isAtEnd && called.length === 0 ? 1 : 0);
      room.set(result.toolCallId, left - 1);
      if (left <= 0) surplus.add(result);
    }
    stretch = [];
    isAtEnd = false;
  }
  if (!isAtEnd) for (const result of stretch) surplus.add(result);
  return surplus;
}

export function mendForProvider(history: readonly Message[], report: Report): Message[] {
  function note(subject: string, id: string, change: string): void {
    report.notice("request-mended", "TOOL-13", `${subject} ${quote(id)} ${change}.`);
  }
  function mendCall(call: ToolCall): ToolCall {
    if (!needsMending(call)) return call;
    note("Call", call.id, "is sent with {} for its arguments, which are not JSON");
    return { ...call, function: { ...call.function, arguments: "{}" } };
  }

  const mended: Message[] = [];
  for (const message of history) {
    if (isEmpty(message)) note("Message", message.id, "is empty, and is not sent");
    else if (!callsOf(message).some(needsMending)) mended.push(message);
    else mended.push({ ...message, toolCalls: callsOf(message).map(mendCall) } as Message);
  }
  const regrouped = regroupResults(mended);
  const surplus = surplusResults(regrouped);
  for (const { id } of surplus) note("Result", id, "has no call left to answer, and is not sent");
  return regrouped.filter((message) => !surplus.has(message));
}
