// The SDK's request for approval as an interrupt, and the interrupt's answer as the SDK's response.
import type { Interrupt, ResumeEntry } from "@runwire/protocol";
import { isObject, quote } from "@runwire/protocol/stream";
import type { Run } from "@runwire/server";
import type { ToolApprovalRequestOutput, ToolSet } from "ai";
import type { Call, History } from "./history.js";
import { readMemo } from "./memo.js";

export const DECLINED = "The user declined this call, so it was not made.";

/** A client returns nothing of an interrupt but its id, so the id carries all that the SDK will verify. */
export function toInterrupt(
  { approvalId, signature, toolCall }: ToolApprovalRequestOutput<ToolSet>,
  toolCallId: string,
): Interrupt {
  const { toolName, title } = toolCall;
  const id = new URLSearchParams({ call: toolCallId, approval: approvalId, ...(signature && { signature }) });
  return {
    id: id.toString(),
    reason: "approval",
    toolCallId,
    message: `Allow ${title ?? toolName}?`,
    responseSchema: {
      type: "object",
      properties: { approved: { type: "boolean" }, reason: { type: "string" } },
      required: ["approved"],
    },
  };
}

/** Records each answer of the run's input on its call, and resolves to the calls that still wait for one. */
export async function applyAnswers({ calls }: History, run: Run): Promise<Call[]> {
  for (const entry of run.input.resume ?? []) {
    const id = new URLSearchParams(entry.interruptId);
    const approvalId = id.get("approval");
    const call = calls.get(id.get("call") ?? "");
    // A call that has its result has run, and must not run again for an answer that is sent twice.
    if (!approvalId || !call || !isOpen(call)) {
      const message = `The answer to ${quote(entry.interruptId)} was skipped: no call waits for it.`;
      run.diagnose?.({ level: "warning", code: "unknown-interrupt", rule: "INT-5", message });
      continue;
    }

    const { approved, reason } = readAnswer(entry);
    if (approved || readMemo(call).providerExecuted) {
      call.approval = { approvalId, signature: id.get("signature") ?? undefined, approved };
    } else {
      // The SDK acts only on answers that end the prompt, and a refusal often comes with a new message.
      call.result = { content: reason ? `${DECLINED} The reason: ${reason}` : DECLINED };
      await run.toolResult(call.id, call.result.content);
    }
  }
  return [...calls.values()].filter((call) => isOpen(call) && readMemo(call).needsApproval);
}

function isOpen(call: Call): boolean {
  return !call.result && !call.approval;
}

/** Nothing but `{ approved: true }` approves. */
function readAnswer({ status, payload }: ResumeEntry): { approved: boolean; reason?: string } {
  if (status === "cancelled" || !isObject(payload)) return { approved: false };
  const reason = typeof payload.reason === "string" ? payload.reason : undefined;
  return { approved: payload.approved === true, reason };
}
