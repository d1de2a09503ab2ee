import type { RunAgentInput } from "@runwire/protocol";
import type { Outcome } from "@runwire/protocol/fold";
import { type ExpandedEvent, overLimit, PROTOCOL_VERSION, quote, randomId } from "@runwire/protocol/stream";
import { Diagnostics } from "./diagnostics.js";
import { requireOption } from "./error.js";
import { createInbound } from "./inbound.js";
import { requireAnswers } from "./interrupts.js";
import type { ConnectOptions } from "./options.js";
import { prepareInput } from "./outbound.js";
import { own } from "./own.js";
import type { Task } from "./scheduler.js";
import type { Session } from "./session.js";
import { type PreparedTool, prepareTools } from "./tools.js";
import { overTransport } from "./transport/custom.js";
import type { Delivery } from "./transport/delivery.js";
import { overHttp } from "./transport/http.js";

const IDLE_TICKS = 32;

/** Timers take a longer delay for none. */
const MAX_DELAY = 2 ** 31 - 1;

export interface RunResult {
  /** How the agent ended the last run. */
  readonly outcome: Outcome;
  /** The `result` of the stream's last successful run. */
  readonly result: unknown;
}

/** A run's options, checked and copied. */
export interface Request extends Readonly<Omit<ConnectOptions, "tools" | "signal">> {
  readonly tools: readonly PreparedTool[];
}

/** `defaults` holds what the options leave out. */
export function toRequest(options: ConnectOptions, depth: number, defaults: Request): Request {
  const { runId, parentRunId, context, forwardedProps, resume, url, onEvent = defaults.onEvent } = options;
  requireOption(Array.isArray(resume ?? []), "resume must be a list.");
  return {
    ...defaults,
    ...own({ parentRunId, context, forwardedProps, resume: resume ?? undefined }, depth),
    runId,
    url,
    onEvent,
    tools: options.tools ? prepareTools(options.tools, depth) : defaults.tools,
  };
}

function draftInput({ config, store }: Session, request: Request): RunAgentInput {
  const { runId = randomId(), parentRunId, context = [], forwardedProps = {}, resume } = request;
  return {
    threadId: config.id,
    runId,
    protocolVersion: PROTOCOL_VERSION,
    ...(parentRunId !== undefined && { parentRunId }),
    ...(store.state !== null && { state: store.state }),
    messages: store.messages,
    tools: request.tools.map((tool) => tool.advertised),
    context,
    forwardedProps,
    ...(resume && { resume }),
  } as RunAgentInput;
}

/** Two things that the specification forbids and agents take: they are sent, and leave a notice. */
function noteLooseEnds({ store, report }: Session, { resume = [] }: Request): void {
  const interruptIds = new Set(store.interrupts.map((interrupt) => interrupt.id));
  for (const interruptId of resume.map((entry) => entry?.interruptId)) {
    if (!interruptIds.has(interruptId)) {
      report.notice(
        "unknown-interrupt",
        "INT-2",
        `resume names ${quote(interruptId)}, which is not pending.`,
      );
    }
  }
  if (interruptIds.size > 0) return;
  for (const id of store.history.unanswered()) {
    report.notice("unanswered-call", "TOOL-13", `Call ${quote(id)} is sent with no result.`);
  }
}

/** Sends the thread to its agent and applies the answer. A replay asks for no answers (INT-7). */
export async function run(
  session: Session,
  request: Request,
  task: Task,
  isReplay = false,
): Promise<RunResult> {
  const { config, store } = session;
  const { limits, transport } = config;
  const url = request.url?.toString() ?? config.url;
  requireOption(url || transport, "The thread needs a url or a transport.");
  if (!isReplay) requireAnswers(store.interrupts, request.resume);

  const report = new Diagnostics(config.onDiagnostic, limits.diagnostics);
  session.report = report;
  if (!isReplay) {
    session.checkpoint = {
      messages: store.messages,
      state: store.state,
      interrupts: store.interrupts,
      request,
    };
    noteLooseEnds(session, request);
  }
  const input = prepareInput(draftInput(session, request), report, config);
  task.check();
  const pending = store.pendingToolCallIds;
  store.begin(report, isReplay);
  session.activity = "running";
  session.error = undefined;

  function apply(event: ExpandedEvent): void {
    const { type } = event;
    task.check();
    store.apply(event);
    if (type !== "RAW" && type !== "CUSTOM") session.touch();
    if (type === "RUN_ERROR") report.noteAgentError(event.message);
    if (
      type === "RUN_STARTED" &&
      !isReplay &&
      (event.threadId !== input.threadId || event.runId !== input.runId)
    ) {
      report.notice(
        "foreign-id",
        "RUN-3",
        `Run ${quote(event.runId)} of ${quote(event.threadId)} is not the one requested.`,
      );
    }
    if (request.onEvent) report.tell(request.onEvent, event);
  }

  // The silence is counted in ticks, so a read costs no new timer and no look at the clock.
  let silentTicks = 0;
  const timer = setInterval(
    () => {
      if (++silentTicks <= IDLE_TICKS) return;
      const message = overLimit("The agent's silence", "idleTimeout", limits.idleTimeout, "Send heartbeats");
      task.fail(report.error("idle-timeout", "RUN-10", message));
    },
    Math.min(limits.idleTimeout / IDLE_TICKS, MAX_DELAY),
  );
  const stopTimer = (): void => clearInterval(timer);
  task.signal.addEventListener("abort", stopTimer);
  const delivery: Delivery = {
    inbound: createInbound(apply, report, config),
    report,
    signal: task.signal,
    beforeRead: task.check,
    afterRead(): void {
      silentTicks = 0;
      session.notify();
    },
  };
  session.publish();
  try {
    await (url
      ? overHttp(url, input, config, delivery)
      : transport && overTransport(transport, input, limits.depth, delivery));
  } finally {
    stopTimer();
    task.signal.removeEventListener("abort", stopTimer);
  }
  task.check();
  // A replay that only restates the messages leaves their calls as pending as they were.
  if (isReplay && store.pendingToolCallIds.length === 0) store.setPending(pending);
  const outcome = store.outcome as Outcome;
  if (outcome.type !== "error") session.checkpoint = undefined;
  report.close();
  return { outcome, result: store.result };
}
