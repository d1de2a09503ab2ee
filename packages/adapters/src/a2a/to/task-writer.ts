// Publishes one run's events as updates of a task.
import { Artifact, Message, type Part, Role, Task, TaskState } from "@a2a-js/sdk";
import { AgentEvent, type ExecutionEventBus } from "@a2a-js/sdk/server";
import { isObject, randomId } from "@runwire/core";
import type { ActivitySnapshotEvent, Event } from "@runwire/protocol";
import type { Activities } from "../../activities.js";
import type { Drop } from "../../diagnose.js";
import { dataPart, filePart, textPart } from "../parts.js";

/**
 * An A2A server copies the whole task at each update. So text waits before it is published, for at least this
 * many milliseconds and for this share of the time that the run has taken. The updates then grow as the task
 * does, and their cost stays linear.
 */
const MIN_DELAY = 50;
const DELAY_SHARE = 1 / 32;

/** An assistant message. One that is reopened goes on in its own artifact. */
interface Text {
  whole: string;
  publishedLength: number;
}

export class TaskWriter {
  readonly #bus: ExecutionEventBus;
  readonly #ids: { taskId: string; contextId: string };
  readonly #texts = new Map<string, Text>();
  /** Those that are streaming. */
  readonly #open = new Map<string, Text>();
  readonly #startedAt = performance.now();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(bus: ExecutionEventBus, ids: { taskId: string; contextId: string }) {
    this.#bus = bus;
    this.#ids = ids;
  }

  /** Every stream must begin with the task. The task store keeps the history and artifacts that it has. */
  begin(): void {
    const { taskId: id, contextId } = this.#ids;
    const status = { state: TaskState.TASK_STATE_WORKING, timestamp: new Date().toISOString() };
    this.#bus.publish(AgentEvent.task(Task.fromJSON({ id, contextId, status })));
  }

  status(state: TaskState, parts: Part[] = [], metadata?: Record<string, unknown>): void {
    if (state === TaskState.TASK_STATE_WORKING) this.#publishNewText();
    else this.endTexts();
    const envelope = Message.fromJSON({
      ...this.#ids,
      messageId: randomId(),
      role: Role.ROLE_AGENT,
      metadata,
    });
    const message = parts.length > 0 ? { ...envelope, parts } : undefined;
    const status = { state, message, timestamp: new Date().toISOString() };
    this.#bus.publish(AgentEvent.statusUpdate({ ...this.#ids, status, metadata: undefined }));
  }

  artifact(artifactId: string, part: Part): void {
    this.#publishNewText();
    this.#publish(artifactId, part, { append: false, lastChunk: true });
  }

  /** Publishes what has come of the messages that are still open, and leaves no timer behind. */
  endTexts(): void {
    for (const messageId of this.#open.keys()) this.#endText(messageId);
    clearTimeout(this.#timer);
  }

  #publish(
    artifactId: string,
    part: Part,
    { append, lastChunk }: { append: boolean; lastChunk: boolean },
  ): void {
    const artifact = { ...Artifact.fromJSON({ artifactId }), parts: [part] };
    this.#bus.publish(
      AgentEvent.artifactUpdate({ ...this.#ids, artifact, append, lastChunk, metadata: undefined }),
    );
  }

  write(event: Event, drop: Drop): void {
    if ("subagentRunId" in event) {
      drop("the events of subagents");
      return;
    }
    switch (event.type) {
      case "TEXT_MESSAGE_START":
        if ((event.role ?? "assistant") === "assistant") this.#startText(event.messageId);
        else drop("text messages that are not the assistant's");
        break;
      case "TEXT_MESSAGE_CONTENT":
        this.#appendText(event.messageId, event.delta);
        break;
      case "TEXT_MESSAGE_END":
        this.#endText(event.messageId);
        break;
      case "ACTIVITY_SNAPSHOT":
        this.#showActivity(event, drop);
        break;
      case "RUN_STARTED":
      case "RUN_FINISHED":
      case "RUN_ERROR":
        // The executor ends the task, once it has kept the conversation.
        break;
      default:
        drop(`the ${event.type.split("_")[0]} events, which A2A cannot express`);
    }
  }

  #startText(messageId: string): void {
    const text = this.#texts.get(messageId) ?? { whole: "", publishedLength: 0 };
    this.#texts.set(messageId, text);
    this.#open.set(messageId, text);
  }

  #appendText(messageId: string, delta: string): void {
    const text = this.#open.get(messageId);
    if (!text) return;
    text.whole += delta;
    const delay = Math.max(MIN_DELAY, (performance.now() - this.#startedAt) * DELAY_SHARE);
    this.#timer ??= setTimeout(() => this.#publishNewText(), delay);
  }

  #publishNewText(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const [messageId, text] of this.#open) {
      const { whole, publishedLength } = text;
      if (whole.length === publishedLength) continue;
      text.publishedLength = whole.length;
      const chunk = textPart(whole.slice(publishedLength));
      this.#publish(messageId, chunk, { append: publishedLength > 0, lastChunk: false });
    }
  }

  /** The whole text replaces its chunks, so that the stored task has it as one part. */
  #endText(messageId: string): void {
    const text = this.#open.get(messageId);
    this.#open.delete(messageId);
    if (!text?.whole) return;
    text.publishedLength = text.whole.length;
    this.#publish(messageId, textPart(text.whole), { append: false, lastChunk: true });
  }

  #showActivity({ messageId, activityType, content }: ActivitySnapshotEvent, drop: Drop): void {
    if (activityType === "runwire.file" && isObject(content.source)) {
      this.artifact(messageId, filePart(content as Activities["runwire.file"]));
    } else if (activityType === "runwire.data") {
      this.artifact(messageId, dataPart(content.data));
    } else if (activityType === "runwire.status") {
      this.status(TaskState.TASK_STATE_WORKING, [textPart(String(content.text))]);
    } else {
      drop(`the activities of type ${activityType}`);
    }
  }
}
