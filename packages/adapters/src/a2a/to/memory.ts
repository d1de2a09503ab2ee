// An agent is given the whole conversation in each run, and an A2A client sends only its latest message.
import type { RequestContext } from "@a2a-js/sdk/server";
import type { Message } from "@runwire/protocol";
import type { ThreadStorage } from "../../storage.js";

export interface Conversation {
  messages: Message[];
  state?: unknown;
}

/** What is kept of one context. */
interface Kept extends Conversation {
  /** The messages of each task that waits for an answer. Other tasks must not see its open calls. */
  waiting: { taskId: string; messages: Message[] }[];
}

/** One task's view of its context. The key has the caller in it, because a client may name any context. */
export class TaskMemory {
  readonly #storage: ThreadStorage;
  readonly #key: string;
  readonly #taskId: string;
  /** The messages that other tasks had added when this one's run began. */
  #otherIds = new Set<string>();

  constructor(storage: ThreadStorage, { context, contextId, taskId }: RequestContext) {
    this.#storage = storage;
    this.#key = `runwire:a2a:${JSON.stringify([context.tenant ?? "", context.user?.userName ?? "", contextId])}`;
    this.#taskId = taskId;
  }

  /** `own` are this task's messages from before its question. */
  async recall(): Promise<Conversation & { own: Message[] | undefined }> {
    const { messages, state, waiting } = await this.#read();
    this.#otherIds = new Set(messages.map(({ id }) => id));
    return { messages, state, own: waiting.find(({ taskId }) => taskId === this.#taskId)?.messages };
  }

  /** Reads again before it writes, because another task of the context may have ended meanwhile. */
  async keep({ messages, state }: Conversation, as: "waiting" | "completed"): Promise<void> {
    const kept = await this.#read();
    kept.waiting = kept.waiting.filter(({ taskId }) => taskId !== this.#taskId);
    const own = messages.filter(({ id, role }) => role !== "activity" && !this.#otherIds.has(id));
    if (as === "waiting") kept.waiting.push({ taskId: this.#taskId, messages: own });
    else kept.messages.push(...own);
    await this.#storage.set(this.#key, JSON.stringify({ ...kept, state }));
  }

  async #read(): Promise<Kept> {
    const text = await this.#storage.get(this.#key);
    return text ? JSON.parse(text) : { messages: [], waiting: [] };
  }
}
