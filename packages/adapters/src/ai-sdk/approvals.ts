// The SDK's request for approval as an interrupt, and the interrupt's answer as the SDK's response.

import { isObject, quote, randomId } from "@runwire/core";
import type { Interrupt } from "@runwire/protocol";
import type { Answer, AskedCall, Run } from "@runwire/server";
import { lapsedResult } from "@runwire/server/internal";
import type { ToolApprovalRequestOutput, ToolSet } from "ai";
import { fromExact, toExact } from "./exact.js";
import { type Approval, addToReply, type Call, type History, providerIdOf, type Reply } from "./history.js";
import { type Memo, toMemo } from "./memo.js";
import type { ResultWriter } from "./result-writer.js";

/** `ai` 7 adds the fields of a policy. */
export type ApprovalRequest = ToolApprovalRequestOutput<ToolSet> & { isAutomatic?: boolean; reason?: string };

/** In an interrupt's metadata: what the SDK needs of its call, which the handler keeps from any client's change. */
const CALL_KEY = "runwire.call";

/** The id names the call, so that an answer which the handler no longer knows can still be told that it lapsed. */
export function toInterrupt(
  { approvalId, signature, toolCall, reason }: ApprovalRequest,
  toolCallId: string,
  { providerId, providerExecuted, toolName, signedInput }: Memo,
): Interrupt {
  const id = new URLSearchParams({ call: toolCallId, approval: approvalId, ...(signature && { signature }) });
  return {
    id: id.toString(),
    reason: "tool_call",
    toolCallId,
    message: reason ?? `Allow ${toolCall.title ?? toolCall.toolName}?`,
    responseSchema: {
      type: "object",
      properties: { approved: { type: "boolean" }, reason: { type: "string" } },
      required: ["approved"],
    },
    metadata: { [CALL_KEY]: { providerId, providerExecuted, toolName, input: toExact(signedInput) } },
  };
}

/** Acts on the answers in the run's input, and resolves to the calls that still wait for one. */
export async function applyAnswers(history: History, run: Run, results: ResultWriter): Promise<Call[]> {
  const answered = new Map<Call, Approval>();
  const after = history.entries.findLast((entry) => entry.role === "reply")?.messages[0]?.id;
  for (const answer of run.answers) {
    const approval = readAnswer(answer);
    const call = approval && answer.call && callAsAsked(history, answer.call, answer.interrupt);
    if (call && !call.result) answered.set(call, { ...approval, after });
    else skip(run, answer.interruptId);
  }

  for (const [call, approval] of answered) {
    if (approval.approved) call.approval = approval;
    else await results.decline(call, approval, "user");
  }
  handOverRefusals(history, answered);
  keepIdsApart(history);

  for (const { interruptId } of run.input.resume ?? []) {
    if (run.answers.some((answer) => answer.interruptId === interruptId)) continue;
    const call = history.calls.get(new URLSearchParams(interruptId).get("call") ?? "");
    if (call && isOpen(call)) await results.repeat(call, lapsedResult(call.id));
    else skip(run, interruptId);
  }
  return [...history.calls.values()].filter((call) => isOpen(call) && call.memo.needsApproval);
}

function isOpen(call: Call): boolean {
  return !call.result && !call.approval;
}

function skip(run: Run, interruptId: string): void {
  const message = `The answer to ${quote(interruptId)} was skipped: no call waits for it.`;
  run.diagnose({ level: "warning", code: "unknown-interrupt", rule: "INT-5", message });
}

/** Nothing but `{ approved: true }` approves. Undefined if the interrupt is not this adapter's. */
function readAnswer({ interruptId, status, payload }: Answer): Approval | undefined {
  const id = new URLSearchParams(interruptId);
  const approvalId = id.get("approval");
  if (!approvalId) return undefined;
  const given = status === "resolved" && isObject(payload) ? payload : {};
  const reason = typeof given.reason === "string" ? given.reason : undefined;
  return {
    approvalId,
    signature: id.get("signature") ?? undefined,
    approved: given.approved === true,
    reason,
  };
}

/** The history's call, with whatever decides its effect taken from the handler and not from the client. */
function callAsAsked(history: History, asked: AskedCall, { metadata }: Interrupt): Call | undefined {
  const { id, name, arguments: args } = asked;
  const toolCall = { id, type: "function", function: { name, arguments: args } } as const;
  const isUnsent = !history.calls.has(id);
  if (isUnsent) {
    const reply: Reply = { role: "reply", messages: [], calls: [] };
    history.entries.push(reply);
    addToReply(history, reply, { id: randomId(), role: "assistant", toolCalls: [toolCall], memo: {} });
  }
  const call = history.calls.get(id);
  if (!call) return undefined;
  // An interrupt that was stored without this key belongs to a thread of which the server has its own copy.
  const kept = metadata?.[CALL_KEY];
  const { providerId, providerExecuted, toolName } = toMemo(kept ?? call.memo);
  const signedInput = isObject(kept) ? fromExact(kept.input) : call.memo.signedInput;
  call.function = toolCall.function;
  call.isUnsent = isUnsent;
  call.memo = { ...call.memo, providerId, providerExecuted, toolName, signedInput };
  return call;
}

/** Beside an approved call the SDK is left to spell the refusals too, so that they come where it puts them. */
function handOverRefusals({ entries }: History, answered: ReadonlyMap<Call, Approval>): void {
  if (![...answered.values()].some(({ approved }) => approved)) return;
  const replies = entries.filter((entry) => entry.role === "reply");
  for (const reply of replies) {
    const endsPrompt = reply === entries.at(-1) || reply.calls.some(({ approval }) => approval);
    for (const call of reply.calls) {
      if (endsPrompt || call.memo.providerExecuted) call.approval ??= answered.get(call);
    }
  }
}

/** The SDK executes the last call that has the approved id, so no other call near the end may have it. */
function keepIdsApart({ entries }: History): void {
  const calls = entries.flatMap((entry) =>
    entry.role === "reply" && entry.calls.some(({ approval }) => approval) ? entry.calls : [],
  );
  const taken = new Set<string>();
  for (const call of [
    ...calls.filter(({ approval }) => approval),
    ...calls.filter(({ approval }) => !approval),
  ]) {
    if (taken.has(providerIdOf(call))) call.memo.providerId = randomId();
    taken.add(providerIdOf(call));
  }
}
