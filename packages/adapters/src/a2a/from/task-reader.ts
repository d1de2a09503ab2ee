// Follows one task through the agent's stream, and says how the run ends.
import { type Artifact, type StreamResponse, TaskState, type TaskStatus } from "@a2a-js/sdk";
import { randomId } from "@runwire/protocol/stream";
import type { Outcome, Run } from "@runwire/server";
import { showActivity } from "../../activities.js";
import { textOf } from "../parts.js";
import { ContentWriter } from "./content-writer.js";
import { CONTEXT_KEY, interruptIdOf } from "./request.js";

const AT_WORK: readonly TaskState[] = [
  TaskState.TASK_STATE_UNSPECIFIED,
  TaskState.TASK_STATE_SUBMITTED,
  TaskState.TASK_STATE_WORKING,
  TaskState.UNRECOGNIZED,
];

export class TaskReader {
  readonly #run: Run;
  readonly #content: ContentWriter;
  readonly #statusMessageId = randomId();
  #ids = { taskId: "", contextId: "" };
  #status: Omit<TaskStatus, "timestamp"> = { state: TaskState.TASK_STATE_UNSPECIFIED, message: undefined };

  constructor(run: Run, earlier: readonly Artifact[]) {
    this.#run = run;
    this.#content = new ContentWriter(run, earlier);
  }

  get isAtWork(): boolean {
    return AT_WORK.includes(this.#status.state);
  }

  /** Resolves to whether the run is over. */
  async read({ payload }: StreamResponse): Promise<boolean> {
    switch (payload?.$case) {
      case "message":
        this.#identify(payload.value.taskId, payload.value.contextId);
        await this.#content.message(payload.value.parts);
        // A message is the whole answer only where there is no task.
        if (this.#status.state !== TaskState.TASK_STATE_UNSPECIFIED) return false;
        this.#status = { state: TaskState.TASK_STATE_COMPLETED, message: undefined };
        return true;
      case "task":
        this.#identify(payload.value.id, payload.value.contextId);
        for (const artifact of payload.value.artifacts) {
          await this.#content.artifact(artifact, { append: false, lastChunk: false });
        }
        await this.#setStatus(payload.value.status);
        // A resumed task is first stated as it stood, with the question that has just been answered.
        return false;
      case "artifactUpdate":
        if (payload.value.artifact) await this.#content.artifact(payload.value.artifact, payload.value);
        return false;
      case "statusUpdate":
        this.#identify(payload.value.taskId, payload.value.contextId);
        await this.#setStatus(payload.value.status);
        // The stream of a task that waits for authentication stays open.
        return !this.isAtWork;
      case undefined:
        return false;
    }
  }

  async end(): Promise<Outcome> {
    const { state, message } = this.#status;
    const parts = message?.parts ?? [];
    const text = textOf(parts) || undefined;
    if (this.isAtWork) {
      return { type: "error", code: "task-unfinished", message: "The agent's stream ended before its task." };
    }

    await this.#content.closeAll();
    if (state === TaskState.TASK_STATE_COMPLETED || state === TaskState.TASK_STATE_CANCELED) {
      await this.#content.message(parts);
      return { type: state === TaskState.TASK_STATE_COMPLETED ? "success" : "cancelled" };
    }

    // In the other states the text is the reason or the question, and so part of the outcome.
    await this.#content.attachments(parts);
    if (state === TaskState.TASK_STATE_FAILED) {
      return { type: "error", code: "task-failed", message: text ?? "The task failed." };
    }
    if (state === TaskState.TASK_STATE_REJECTED) {
      return { type: "error", code: "task-rejected", message: text ?? "The agent rejected the task." };
    }
    const id = interruptIdOf(this.#ids.taskId, this.#ids.contextId, this.#run.input);
    const reason = state === TaskState.TASK_STATE_AUTH_REQUIRED ? "auth-required" : "input-required";
    return { type: "interrupt", interrupts: [{ id, reason, message: text }] };
  }

  #identify(taskId: string, contextId: string): void {
    this.#ids = { taskId: taskId || this.#ids.taskId, contextId: contextId || this.#ids.contextId };
    if (contextId && contextId !== this.#run.input.threadId)
      this.#content.metadata = { [CONTEXT_KEY]: contextId };
  }

  async #setStatus(status: TaskStatus | undefined): Promise<void> {
    if (!status) return;
    this.#status = status;
    if (!this.isAtWork || !status.message) return;
    const text = textOf(status.message.parts);
    if (text !== "") await showActivity(this.#run, "runwire.status", { text }, this.#statusMessageId);
    await this.#content.attachments(status.message.parts);
  }
}
