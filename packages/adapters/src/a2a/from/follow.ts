// Stays with one task until it ends or asks, over as many connections as that takes.
import {
  CancelTaskRequest,
  GetTaskRequest,
  type SendMessageRequest,
  type StreamResponse,
  SubscribeToTaskRequest,
} from "@a2a-js/sdk";
import type { Client } from "@a2a-js/sdk/client";
import type { Outcome, Run } from "@runwire/server";
import type { TaskReader } from "./task-reader.js";

/** Milliseconds for which a stopped run still waits for the A2A agent, to cancel its task. */
const CANCEL_TIME = 10_000;

/** Milliseconds before each try to take a task up again. The last is repeated for as long as the agent answers. */
const PAUSES = [0, 250, 500, 1000, 2000, 4000, 5000, 5000];

/** With no request, the reader has already been given the task. Only a stop cancels it. */
export async function follow(
  client: Client,
  run: Run,
  reader: TaskReader,
  request?: SendMessageRequest,
): Promise<Outcome> {
  const { signal } = run;
  // Closing the connection does not stop a task, and a task cannot be cancelled before its id has arrived.
  const connection = new AbortController();
  let deadline: ReturnType<typeof setTimeout> | undefined;
  function leave(): void {
    deadline = setTimeout(() => connection.abort(), reader.taskId ? 0 : CANCEL_TIME);
  }
  signal.throwIfAborted();
  signal.addEventListener("abort", leave);

  try {
    if (request)
      await readFirst(client.sendMessageStream(request, { signal: connection.signal }), reader, signal);
    const cause = await takeUp(client, reader, connection.signal);
    signal.throwIfAborted();
    if (!reader.isAtWork) return await reader.end();
    const failure = { code: "task-unfinished", message: "The agent was lost before its task had ended." };
    run.diagnose({ level: "warning", ...failure, cause });
    return { type: "error", ...failure };
  } finally {
    signal.removeEventListener("abort", leave);
    clearTimeout(deadline);
    connection.abort();
    if (reader.taskId && signal.aborted) await cancel(client, reader.taskId, run);
  }
}

/** A failure before anything was heard is the run's: the agent may never have got the message. */
async function readFirst(
  responses: AsyncIterable<StreamResponse>,
  reader: TaskReader,
  signal: AbortSignal,
): Promise<void> {
  let hasHeard = false;
  for await (const heard of untilCut(responses)) {
    if ("cut" in heard) {
      if (!hasHeard) throw heard.cut;
      reader.doubtStatus();
      return;
    }
    hasHeard = true;
    reader.identify(heard);
    signal.throwIfAborted();
    if (await reader.read(heard)) return;
  }
}

/** Resolves when the task is no longer at work, or with the cause if the agent cannot be reached. */
async function takeUp(client: Client, reader: TaskReader, signal: AbortSignal): Promise<unknown> {
  let cause: unknown;
  let failures = 0;
  for (let tries = 0; reader.isAtWork && reader.taskId && failures < PAUSES.length; tries++) {
    await pause(PAUSES[Math.min(tries, PAUSES.length - 1)] ?? 0, signal);
    failures++;
    for await (const heard of untilCut(rejoin(client, reader.taskId, signal))) {
      if ("cut" in heard) {
        cause = heard.cut;
        break;
      }
      failures = 0;
      // A stream that brought news was a sound one, so the next is opened with no long pause.
      if (heard.payload?.$case !== "task") tries = 0;
      await reader.read(heard);
      if (!reader.isAtWork) break;
    }
  }
  return cause;
}

/** An agent refuses a subscription if it does not stream, or if the task has ended. */
async function* rejoin(client: Client, id: string, signal: AbortSignal): AsyncIterable<StreamResponse> {
  const subscription = client.resubscribeTask(SubscribeToTaskRequest.fromJSON({ id }), { signal });
  for await (const heard of untilCut(subscription)) if (!("cut" in heard)) yield heard;
  const task = await client.getTask(GetTaskRequest.fromJSON({ id }), { signal });
  yield { payload: { $case: "task", value: task } };
}

/** Keeps a failure of the connection apart from one of the code that reads it. */
async function* untilCut(
  responses: AsyncIterable<StreamResponse>,
): AsyncIterable<StreamResponse | { cut: unknown }> {
  try {
    yield* responses;
  } catch (cut) {
    yield { cut };
  }
}

async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  await new Promise<void>((resolve) => {
    const timer = setTimeout(done, milliseconds);
    signal.addEventListener("abort", done);
    function done(): void {
      clearTimeout(timer);
      signal.removeEventListener("abort", done);
      resolve();
    }
  });
  signal.throwIfAborted();
}

/** The task may have ended meanwhile, so a refusal does not fail the run. */
export async function cancel(client: Client, id: string, run: Run): Promise<void> {
  try {
    await client.cancelTask(CancelTaskRequest.fromJSON({ id }), { signal: AbortSignal.timeout(CANCEL_TIME) });
  } catch (cause) {
    const message = "The A2A agent did not cancel its task.";
    run.diagnose({ level: "warning", code: "cancel-failed", message, cause });
  }
}
