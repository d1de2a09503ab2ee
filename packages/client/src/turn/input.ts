// Builds what a run sends, from the thread and the run's options.

import { PROTOCOL_VERSION, quote } from "@runwire/core";
import { callAt } from "@runwire/core/fold";
import type { Message, ResumeEntry, RunAgentInput } from "@runwire/protocol";
import { callbackFailed } from "../error.js";
import type { Task } from "../life/scheduler.js";
import type { Session } from "../life/session.js";
import { own } from "../own.js";
import { prepareInput } from "../pipeline/outbound.js";
import { type Request, withAnswers } from "./request.js";

/** The request without the answers that the agent has acted on. Sending one again would repeat the action. */
export function withoutSpentAnswers({ fold, report }: Session, request: Request): Request {
  const spent = new Set<ResumeEntry>(request.resume?.filter((entry) => fold.spent.has(entry?.interruptId)));
  if (spent.size === 0) return request;
  for (const { interruptId } of spent) {
    const message = `The answer to ${quote(interruptId)} is not sent: its call has a result.`;
    report.notice("request-mended", "INT-2", message);
  }
  return withAnswers(request, (entry) => !spent.has(entry));
}

/** Two things that the specification forbids and agents take: they are sent, and leave a notice. */
export function noteLooseEnds({ fold, report }: Session, { resume = [] }: Request): void {
  const interruptIds = new Set(fold.interrupts.map((interrupt) => interrupt.id));
  for (const interruptId of resume.map((entry) => entry?.interruptId)) {
    if (interruptIds.has(interruptId)) continue;
    report.notice("unknown-interrupt", "INT-2", `resume names ${quote(interruptId)}, which is not pending.`);
  }
  if (interruptIds.size > 0) return;
  for (const slot of fold.history.calls) {
    if (slot.result) continue;
    report.notice("unanswered-call", "TOOL-13", `Call ${quote(callAt(slot).id)} is sent with no result.`);
  }
}

async function evaluate(name: string, give: () => unknown, depth: number): Promise<unknown> {
  try {
    return own(await give(), depth);
  } catch (cause) {
    throw callbackFailed(name, cause);
  }
}

/** It reads the thread before it awaits anything, so the input is the thread as it was at the call. */
export async function buildInput(
  session: Session,
  request: Request & { readonly runId: string },
  messages: readonly Message[],
  task: Task,
): Promise<RunAgentInput> {
  const { config, fold, report } = session;
  const { runId, resume } = request;
  // TanStack AI takes answers only from a run that names the interrupted one as its parent.
  const { parentRunId = config.lenient && resume?.length ? fold.interruptedRunId : undefined } = request;
  const draft: Record<string, unknown> = {
    threadId: config.id,
    runId,
    protocolVersion: PROTOCOL_VERSION,
    ...(parentRunId !== undefined && { parentRunId }),
    ...(fold.state !== null && { state: fold.state }),
    messages,
    tools: request.tools.map((tool) => tool.advertised),
    context: [],
    forwardedProps: {},
    ...(resume && { resume }),
  };
  for (const name of ["context", "forwardedProps"] as const) {
    let value = request[name] === undefined ? config[name] : request[name];
    if (typeof value === "function") {
      value = await evaluate(name, value as () => unknown, config.limits.depth);
      task.check();
    }
    if (value !== undefined) draft[name] = value;
  }
  return prepareInput(draft as unknown as RunAgentInput, report, config);
}
