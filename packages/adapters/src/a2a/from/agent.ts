// An agent that passes each run on to an A2A agent.
import {
  CancelTaskRequest,
  GetTaskRequest,
  type SendMessageRequest,
  type StreamResponse,
  TaskState,
} from "@a2a-js/sdk";
import type { Client } from "@a2a-js/sdk/client";
import type { Agent, Outcome, Run } from "@runwire/server";
import { createDrop } from "../../diagnose.js";
import { plan } from "./request.js";
import { TaskReader } from "./task-reader.js";

/** Milliseconds for which a stopped run still waits for the A2A agent, to cancel its task. */
const CANCEL_TIME = 10_000;

const ENDED: readonly TaskState[] = [
  TaskState.TASK_STATE_COMPLETED,
  TaskState.TASK_STATE_FAILED,
  TaskState.TASK_STATE_CANCELED,
  TaskState.TASK_STATE_REJECTED,
];

/** Serves the A2A agent that `client` talks to. A thread is one of its contexts, and a turn is a task. */
export function fromA2A(client: Client): Agent {
  if (typeof client?.sendMessageStream !== "function") {
    throw new TypeError("fromA2A needs a Client, such as await new ClientFactory().createFromUrl(url).");
  }

  return async (run) => {
    const { taskToCancel, request } = plan(run, createDrop(run));
    if (taskToCancel) await cancel(client, taskToCancel, run);
    if (request) return follow(client, request, run);
    if (taskToCancel) return { type: "cancelled" };
    return { type: "error", code: "nothing-to-send", message: "The thread has no user message to send." };
  };
}

async function follow(client: Client, request: SendMessageRequest, run: Run): Promise<Outcome> {
  const { signal } = run;
  let taskId = request.message?.taskId;
  const resumed = taskId
    ? await client.getTask(GetTaskRequest.fromJSON({ id: taskId }), { signal })
    : undefined;
  if (resumed?.status && ENDED.includes(resumed.status.state)) {
    const message = "The task that asked has ended. Cancel its interrupt, and send a new message.";
    return { type: "error", code: "task-ended", message };
  }
  const reader = new TaskReader(run, resumed?.artifacts ?? []);

  // Closing the connection does not stop a task, and a task cannot be cancelled before its id has arrived.
  const connection = new AbortController();
  let deadline: ReturnType<typeof setTimeout> | undefined;
  function leave(): void {
    deadline = setTimeout(() => connection.abort(), taskId ? 0 : CANCEL_TIME);
  }
  signal.throwIfAborted();
  signal.addEventListener("abort", leave);

  let hasHeard = false;
  try {
    for await (const response of client.sendMessageStream(request, { signal: connection.signal })) {
      hasHeard = true;
      taskId ||= taskIdOf(response);
      signal.throwIfAborted();
      if (await reader.read(response)) break;
    }
    return await reader.end();
  } finally {
    signal.removeEventListener("abort", leave);
    clearTimeout(deadline);
    connection.abort();
    // Nobody will hear of this task again. But one whose answer never arrived stays open for another try.
    const isAbandoned = signal.aborted || (hasHeard && reader.isAtWork);
    if (taskId && isAbandoned) await cancel(client, taskId, run);
  }
}

function taskIdOf({ payload }: StreamResponse): string | undefined {
  return payload?.$case === "task" ? payload.value.id : payload?.value.taskId;
}

/** The task may have ended meanwhile, so a refusal does not fail the run. */
async function cancel(client: Client, id: string, run: Run): Promise<void> {
  try {
    await client.cancelTask(CancelTaskRequest.fromJSON({ id }), { signal: AbortSignal.timeout(CANCEL_TIME) });
  } catch (cause) {
    const message = "The A2A agent did not cancel its task.";
    run.diagnose?.({ level: "warning", code: "cancel-failed", message, cause });
  }
}
