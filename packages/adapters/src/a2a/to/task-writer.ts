// Publishes one run's events as updates of a task.
import { Artifact, Message, type Part, Role, Task, TaskState } from "@a2a-js/sdk";
import { AgentEvent, type ExecutionEventBus } from "@a2a-js/sdk/server";
import type { ActivitySnapshotEvent, Event } from "@runwire/protocol";
import { isObject, randomId } from "@runwire/protocol/stream";
import type { Activities } from "../../activities.js";
import type { Drop } from "../../diagnose.js";
import { dataPart, filePart, textPart } from "../parts.js";

export class TaskWriter {
  readonly #bus: ExecutionEventBus;
  readonly #ids: { taskId: string; contextId: string };
  /** The ids of the assistant's messages that are streaming. */
  readonly #open = new Set<string>();
  /** The ids of those that have an artifact. A message that is reopened appends to its own. */
  readonly #published = new Set<string>();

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

  artifact(artifactId: string, part: Part, { append = false, lastChunk = true } = {}): void {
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
        if ((event.role ?? "assistant") === "assistant") this.#open.add(event.messageId);
        else drop("text messages that are not the assistant's");
        break;
      case "TEXT_MESSAGE_CONTENT":
        this.#appendText(event.messageId, event.delta, false);
        break;
      case "TEXT_MESSAGE_END":
        // Which delta was the last is known only now, and a chunk needs a part.
        if (this.#published.has(event.messageId)) this.#appendText(event.messageId, "", true);
        this.#open.delete(event.messageId);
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

  #appendText(messageId: string, text: string, lastChunk: boolean): void {
    if (!this.#open.has(messageId)) return;
    this.artifact(messageId, textPart(text), { append: this.#published.has(messageId), lastChunk });
    this.#published.add(messageId);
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
