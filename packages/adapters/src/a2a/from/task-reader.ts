// Follows one task through the agent's stream, and says how the run ends.
import { type StreamResponse, type Task, TaskState, type TaskStatus } from "@a2a-js/sdk";
import { randomId } from "@runwire/core";
import type { Outcome, Run } from "@runwire/server";
import { showActivity } from "../../activities.js";
import { textOf } from "../parts.js";
import { ContentWriter } from "./content-writer.js";
import { CONTEXT_KEY, type Contexts, recordedContext } from "./context.js";
import { interruptIdOf, type TaskIds } from "./request.js";

const AT_WORK: readonly TaskState[] = [
  TaskState.TASK_STATE_UNSPECIFIED,
  TaskState.TASK_STATE_SUBMITTED,
  TaskState.TASK_STATE_WORKING,
  TaskState.UNRECOGNIZED,
];

export function isAsking({ status }: Task): boolean {
  const state = status?.state;
  return state === TaskState.TASK_STATE_INPUT_REQUIRED || state === TaskState.TASK_STATE_AUTH_REQUIRED;
}

export class TaskReader {
  readonly content: ContentWriter;
  readonly #run: Run;
  readonly #contexts: Contexts;
  readonly #statusMessageId = randomId();
  #ids: TaskIds = { taskId: "", contextId: "" };
  #status: Omit<TaskStatus, "timestamp"> = { state: TaskState.TASK_STATE_UNSPECIFIED, message: undefined };

  constructor(run: Run, contexts: Contexts) {
    this.#run = run;
    this.#contexts = contexts;
    this.content = new ContentWriter(run);
  }

  /** Empty until the agent has named a task. */
  get taskId(): string {
    return this.#ids.taskId;
  }

  get isAtWork(): boolean {
    return AT_WORK.includes(this.#status.state);
  }

  /** Resolves to whether the run is over. */
  async read({ payload }: StreamResponse): Promise<boolean> {
    this.identify({ payload });
    switch (payload?.$case) {
      case "message":
        await this.content.message(payload.value.parts);
        // A message is the whole answer only where there is no task.
        if (this.#status.state !== TaskState.TASK_STATE_UNSPECIFIED) return false;
        this.#status = { state: TaskState.TASK_STATE_COMPLETED, message: undefined };
        return true;
      case "task":
        for (const artifact of payload.value.artifacts) {
          await this.content.artifact(artifact, { append: false, lastChunk: false });
        }
        await this.#setStatus(payload.value.status);
        // A resumed task is first stated as it stood, with the question that has just been answered.
        return false;
      case "artifactUpdate":
        if (payload.value.artifact) await this.content.artifact(payload.value.artifact, payload.value);
        return false;
      case "statusUpdate":
        await this.#setStatus(payload.value.status);
        // The stream of a task that waits for authentication stays open.
        return !this.isAtWork;
      case undefined:
        return false;
    }
  }

  /** For when the last status heard may be the question that has just been answered. */
  doubtStatus(): void {
    this.#status = { state: TaskState.TASK_STATE_UNSPECIFIED, message: undefined };
  }

  /** For a task that is no longer at work. */
  async end(): Promise<Outcome> {
    const outcome = await this.#outcome();
    const { metadata, hasSentMetadata } = this.content;
    // Of what a client returns, only an empty reasoning message has nothing to show.
    if (metadata && !hasSentMetadata && this.#ids.contextId !== recordedContext(this.#run)) {
      await this.#run.reasoning("", { metadata });
    }
    return outcome;
  }

  identify({ payload }: StreamResponse): void {
    if (!payload) return;
    const { contextId } = payload.value;
    this.#ids.taskId ||= payload.$case === "task" ? payload.value.id : payload.value.taskId;
    if (!contextId || contextId === this.#ids.contextId) return;
    this.#ids.contextId = contextId;
    this.content.metadata = { [CONTEXT_KEY]: contextId };
    this.#contexts.remember(this.#run, contextId);
  }

  async #outcome(): Promise<Outcome> {
    const { state, message } = this.#status;
    const parts = message?.parts ?? [];
    const text = textOf(parts) || undefined;
    await this.content.closeAll();
    if (state === TaskState.TASK_STATE_COMPLETED || state === TaskState.TASK_STATE_CANCELED) {
      await this.content.message(parts);
      return { type: state === TaskState.TASK_STATE_COMPLETED ? "success" : "cancelled" };
    }

    // In the other states the text is the reason or the question, and so part of the outcome.
    await this.content.attachments(parts);
    if (state === TaskState.TASK_STATE_FAILED) {
      return { type: "error", code: "task-failed", message: text ?? "The task failed." };
    }
    if (state === TaskState.TASK_STATE_REJECTED) {
      return { type: "error", code: "task-rejected", message: text ?? "The agent rejected the task." };
    }
    const id = interruptIdOf(this.#ids, this.content.extents, this.#run.input);
    const reason = state === TaskState.TASK_STATE_AUTH_REQUIRED ? "auth-required" : "input-required";
    return { type: "interrupt", interrupts: [{ id, reason, message: text }] };
  }

  async #setStatus(status: TaskStatus | undefined): Promise<void> {
    if (!status) return;
    // A task that is taken up again states its last message once more.
    const isRestated = status.message && status.message.messageId === this.#status.message?.messageId;
    this.#status = status;
    if (!this.isAtWork || !status.message) return;
    const text = textOf(status.message.parts);
    if (text !== "") await showActivity(this.#run, "runwire.status", { text }, this.#statusMessageId);
    if (!isRestated) await this.content.attachments(status.message.parts);
  }
}
