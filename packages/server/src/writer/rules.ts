// The producer rules as the writer takes them: whatever the checker would report is refused instead.

import { type Breach, createProducerRules, type Held, type ProducerRules } from "@runwire/core/producer";
import type { RunAgentInput, ToolCallStartEvent } from "@runwire/protocol";
import type { Limits } from "../options.js";
import { refuse } from "./error.js";
import { toJson } from "./json.js";

/**
 * What the writer sends although the checker reports it. PASS-3 and META-4 are advice on names that only the
 * agent can choose. RUN-4 is reached only by a resumed agent that streams its waiting call again, as real ones
 * do, and clients then replace the arguments.
 */
const TOLERATED: readonly string[] = ["PASS-3", "META-4", "RUN-4"];

function nothing(): void {}

function refuseBreach({ code = "invalid-event", rule, consumerRule, message, fix, path }: Breach): void {
  if (TOLERATED.includes(rule)) return;
  // A `WriterError` for a patch cites the same rule as a client's warning would.
  const isPatch = code === "patch-failed" || code === "limit";
  refuse(code, (isPatch && consumerRule) || rule, `${message} ${fix}`, path);
}

export function createWriterRules(input: RunAgentInput, limits: Limits): ProducerRules {
  // As RUN_STARTED will have them, where a lone surrogate has been replaced.
  const ids = toJson({ threadId: input.threadId, runId: input.runId }) as object;
  return createProducerRules({
    // The agent is free to change its input in place, and these lists are read again later.
    input: { ...input, ...ids, messages: [...input.messages], tools: [...input.tools] },
    limits,
    // The writer sees every event whole, and forgets nothing.
    size: 0,
    lost: 0,
    table: () => new Map(),
    isDamaged: () => false,
    judged: nothing,
    note: nothing,
    breach: refuseBreach,
    breachIfRequested: refuseBreach,
    hazard: refuseBreach,
    suspect(breach: Breach): () => void {
      refuseBreach(breach);
      return nothing;
    },
  });
}

/**
 * The START as it must be sent. Some models give the first call of every response one id, and a client tells
 * a new call from a repeat by its parent: so a new call gets a parent of its own, and a repeat keeps the
 * one that it had (TOOL-3).
 */
export function placeCall(event: ToolCallStartEvent, held: Held): ToolCallStartEvent {
  const { toolCallId, parentMessageId } = event;
  const call = held.calls.get(toolCallId);
  if (!call) return event;
  if (!call.isAnswered) return { ...event, parentMessageId: call.parentId };
  const hasOwnParent = parentMessageId && !held.messages.get(parentMessageId)?.callIds?.includes(toolCallId);
  if (hasOwnParent) return event;
  let use = 2;
  while (held.messages.get(`${toolCallId}-${use}`)) use++;
  return { ...event, parentMessageId: `${toolCallId}-${use}` };
}
