import type { Message, ToolCall, ToolMessage } from "@runwire/protocol";
import { callAt } from "@runwire/protocol/fold";
import { randomId } from "@runwire/protocol/stream";
import { requireAnswers } from "./interrupts.js";
import { type Request, type RunResult, run } from "./run.js";
import type { Task } from "./scheduler.js";
import type { Session } from "./session.js";
import { type Answer, executeCall, failure, type PreparedTool } from "./tools.js";

/**
 * Why a turn went no further.
 * - `done`: no call is pending. `max-rounds`: it made `limits.rounds` runs; `continue` goes on.
 * - `interrupt`, `cancelled`, `error`: the last run ended so.
 * - `awaiting-result`: the agent called a tool with no `execute`. `unknown-tool`: only ones not offered.
 */
export type Stop =
  "done" | "max-rounds" | "interrupt" | "cancelled" | "error" | "awaiting-result" | "unknown-tool";

export interface TurnResult extends RunResult {
  readonly stop: Stop;
}

/** The call that an id means now, and the tool that it is for. */
function lookUp({ store }: Session, request: Request, id: string): [call?: ToolCall, tool?: PreparedTool] {
  const slot = store.calls.find(id);
  const call = slot && callAt(slot);
  return [call, request.tools.findLast((tool) => tool.advertised.name === call?.function.name)];
}

/** Tells a call from a later one that reuses its id, but not from a replay that spaces its JSON otherwise. */
export function executionKey({ store }: Session, id: string): string {
  const slots = store.history.slots.get(id) ?? [];
  const slot = slots.at(-1);
  return JSON.stringify([id, slots.length, slot && callAt(slot).function]).replace(/ |\\n/g, "");
}

function answerTo(toolCallId: string, answer: Answer): ToolMessage {
  return { id: randomId(), role: "tool", toolCallId, ...answer };
}

/** Runs the pending calls side by side, and adds their results in call order. */
async function executePending(session: Session, request: Request, task: Task): Promise<void> {
  const { store, executions } = session;
  const started: [key: string, done: unknown][] = [];
  for (const id of new Set(store.pendingToolCallIds)) {
    const [call, tool] = lookUp(session, request, id);
    // A call that an interrupt asks about is the agent's to settle. Only it can read the answer's payload.
    if (!call || !tool?.execute || store.interrupts.some((interrupt) => interrupt.toolCallId === id))
      continue;
    task.check();
    session.activity = "executing";
    session.error = undefined;
    const key = executionKey(session, id);
    const record = (answer: Answer): unknown => executions.set(key, answerTo(id, answer));
    const isNew = !executions.has(key);
    if (isNew) record(failure("The call was stopped."));
    started.push([key, isNew && executeCall(tool, call, task.signal).then(record)]);
  }
  for (const [key, done] of started) {
    session.publish();
    await done;
    task.check();
    store.history.addResult(executions.get(key) as ToolMessage, true);
  }
  store.setPending(store.pendingToolCallIds);
}

/** Answers each call that has no result with an error, because model providers refuse such a history. */
function closeUnanswered(session: Session, request: Request, reason: string): void {
  const { store } = session;
  const cancelled = new Set(
    request.resume?.map((entry) => entry?.status === "cancelled" && entry.interruptId),
  );
  for (const id of store.history.unanswered()) {
    // While the agent is interrupted it may still answer its own calls, and those that it asked about.
    const isAgents =
      store.interrupts.length > 0 &&
      (!lookUp(session, request, id)[1] ||
        store.interrupts.some((interrupt) => interrupt.toolCallId === id && !cancelled.has(interrupt.id)));
    if (isAgents) continue;
    store.history.addResult(
      session.executions.get(executionKey(session, id)) ?? answerTo(id, failure(reason)),
      true,
    );
  }
  store.setPending(store.pendingToolCallIds);
  session.touch();
}

/** Why the turn ends after a successful run, or undefined if it goes on. */
function stopAfter(tools: readonly (PreparedTool | undefined)[]): Stop | undefined {
  if (tools.length === 0) return "done";
  if (tools.every((tool) => !tool)) return "unknown-tool";
  return tools.some((tool) => tool && !tool.execute) ? "awaiting-result" : undefined;
}

/** Runs until no frontend call is pending. With a new message, calls left from before are not run. */
export async function turn(
  session: Session,
  first: Request,
  task: Task,
  message?: Message,
): Promise<TurnResult> {
  const { store, config } = session;
  let request = first;
  requireAnswers(store.interrupts, request.resume);
  session.tools = request.tools;
  task.signal.addEventListener("abort", () => {
    if (task.signal.reason?.code === "aborted") closeUnanswered(session, request, "The call was stopped.");
  });
  if (!message && store.pendingToolCallIds.length > 0) await executePending(session, request, task);

  for (let round = 1; ; round++) {
    task.check();
    closeUnanswered(session, request, "The application did not run this call.");
    if (message && round === 1) store.history.add(message);
    const ended = await run(session, request, task);
    task.check();
    if (ended.outcome.type !== "success") return { ...ended, stop: ended.outcome.type };

    request = { ...request, runId: undefined, resume: undefined };
    const tools = store.pendingToolCallIds.map((id) => lookUp(session, request, id)[1]);
    await executePending(session, request, task);
    const stop = stopAfter(tools) ?? (round >= config.limits.rounds ? "max-rounds" : undefined);
    if (stop) return { ...ended, stop };
  }
}
