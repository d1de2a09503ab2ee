// An agent as the executor of an A2A server.
import { TaskState } from "@a2a-js/sdk";
import type { AgentExecutor, ExecutionEventBus, RequestContext } from "@a2a-js/sdk/server";
import { randomId } from "@runwire/core";
import type { Agent, Diagnostic } from "@runwire/server";
import { createDiagnose } from "@runwire/server/internal";
import { createDrop } from "../../diagnose.js";
import { memoryStorage, type ThreadStorage } from "../../storage.js";
import { Execution } from "./execution.js";
import { TaskWriter } from "./task-writer.js";

/** The second argument of `toA2A`. */
export interface ToA2AOptions {
  /** Keeps each context's conversation. By default the latest 64 Mi characters stay in this process's memory. */
  threads?: ThreadStorage;
  /** Told of what A2A cannot express, and of failed runs. Without it, each run's first of a code goes to `console.warn`. */
  onDiagnostic?(diagnostic: Diagnostic, request: RequestContext): void;
}

/** Serves an agent to A2A clients. A context is a thread, and a task is a turn with its questions. */
export function toA2A(
  agent: Agent,
  { threads = memoryStorage(), onDiagnostic }: ToA2AOptions = {},
): AgentExecutor {
  if (typeof agent !== "function") throw new TypeError("toA2A needs the agent, a function.");
  const running = new Map<string, { execution: Execution; ended: Promise<void> }>();
  // `cancelTask` is not told the context. A task's bus lives for as long as the task can be cancelled.
  const contextIds = new WeakMap<ExecutionEventBus, string>();

  return {
    async execute(request: RequestContext, bus: ExecutionEventBus): Promise<void> {
      const { taskId, contextId } = request;
      const runId = randomId();
      const diagnose = createDiagnose(request, { threadId: contextId, runId }, onDiagnostic);
      const busy = running.get(taskId);
      if (busy) {
        // An answer that is sent twice must not run an approved tool twice.
        createDrop({ diagnose })("a message to a task that was still working");
        return busy.ended;
      }

      contextIds.set(bus, contextId);
      const execution = new Execution(request, bus, threads, diagnose);
      const ended = execution.start(agent, runId).finally(() => running.delete(taskId));
      running.set(taskId, { execution, ended });
      return ended;
    },

    async cancelTask(taskId: string, bus: ExecutionEventBus): Promise<void> {
      running.get(taskId)?.execution.abort();
      new TaskWriter(bus, { taskId, contextId: contextIds.get(bus) ?? "" }).status(
        TaskState.TASK_STATE_CANCELED,
      );
    },
  };
}
