// `handler.threads`: lists, reads, writes and deletes stored threads.

import { quote, randomId } from "@runwire/core";
import type { Interrupt, Message } from "@runwire/protocol";
import { isSameCall, openCalls } from "../approvals/asking.js";
import { createDiagnose } from "../diagnose.js";
import type { Settings } from "../options.js";
import { Refusal } from "../refusal.js";
import { toInput } from "../request.js";
import { toJson } from "../writer/json.js";
import { digest } from "./digest.js";
import { isFinishing, untilFinished } from "./finish.js";
import { listingOf, summaryOf, type ThreadSummary } from "./listing.js";
import { type Loaded, load } from "./load.js";
import { isSameCopy, wordingOf } from "./messages.js";
import { deleted } from "./revision.js";
import { requireBounded, type Scope, scopeOf, write } from "./scope.js";
import { busy } from "./start.js";
import { stopRun } from "./stop.js";
import type { Store } from "./store.js";
import { StoredThread } from "./thread.js";

/** One page of an owner's threads, as `handler.threads.list` returns it. */
export interface ThreadPage {
  threads: ThreadSummary[];
  /** Pass it to `list` for the next page. The last page has none. */
  cursor?: string;
}

/** A stored thread, as `handler.threads.get` returns it. */
export interface ThreadContents {
  messages: Message[];
  state: unknown;
  /** Those that wait for an answer. */
  interrupts: Interrupt[];
}

/** The stored threads. `owner` is what the handler's `owner` option gives for that user. */
export interface Threads {
  /** Newest first. `limit` is 50 by default, and at most 1,000. */
  list(owner: string, page?: { limit?: number; cursor?: string }): Promise<ThreadPage>;
  get(owner: string, id: string): Promise<ThreadContents | undefined>;
  /**
   * Creates a thread, or replaces the parts that it is given. While a run is live only the title can change,
   * and anything else rejects with an error whose `code` is `thread-busy`.
   */
  put(
    owner: string,
    id: string,
    parts: { messages?: readonly Message[]; state?: unknown; title?: string },
  ): Promise<void>;
  /**
   * Stops the thread's live run, and removes all of its content. No client can bring it back, and neither can an
   * `onFinish` that is pending: until that has settled, `put` rejects with an error whose `code` is `thread-deleted`.
   */
  delete(owner: string, id: string): Promise<void>;
}

const MAX_PAGE = 1000;
const MAX_TITLE = 1000;

/** How long `delete` waits for a pending `onFinish`, in milliseconds. That may itself be the caller. */
const FINISH_TIME = 5000;

const CURSOR = /^\d+\.[\da-f]+$/;

export function createThreads(settings: Settings): Threads {
  function storeFor(owner: unknown): Store {
    if (!settings.store) throw new TypeError("handler.threads needs the handler's store option.");
    if (typeof owner !== "string" || owner === "")
      throw new TypeError("owner must be the user's id, a string.");
    return settings.store;
  }

  function open(owner: string, threadId: string): Promise<Scope> {
    const store = storeFor(owner);
    if (typeof threadId !== "string") throw invalid("threadId must be a string.", "/threadId");
    requireBounded({ threadId });
    const diagnose = createDiagnose(new Request("runwire:threads"), { threadId }, settings.onDiagnostic);
    return scopeOf({ store, settings, owner, threadId, diagnose });
  }

  return {
    async list(owner, { limit = 50, cursor } = {}): Promise<ThreadPage> {
      const store = storeFor(owner);
      if (!Number.isInteger(limit) || limit < 1 || limit > MAX_PAGE) {
        throw invalid(`limit must be a whole number from 1 to ${MAX_PAGE}.`, "/limit");
      }
      if (cursor !== undefined && !(typeof cursor === "string" && CURSOR.test(cursor))) {
        throw invalid(`${quote(cursor)} is not a cursor that an earlier page gave.`, "/cursor");
      }
      const listed = await store.list(await digest([owner]), limit + 1, cursor);
      const threads = listed.slice(0, limit).map(summaryOf);
      return listed.length > limit ? { threads, cursor: listed[limit - 1]?.rank } : { threads };
    },

    async get(owner, id): Promise<ThreadContents | undefined> {
      const { thread } = await load(await open(owner, id));
      if (!thread.exists) return undefined;
      const interrupts = thread.isRunning() ? [] : thread.head.open.map(({ interrupt }) => interrupt);
      return structuredClone({ messages: [...thread.messages], state: thread.state, interrupts });
    },

    async put(owner, id, { messages, state, title }): Promise<void> {
      const scope = await open(owner, id);
      if (title !== undefined && (typeof title !== "string" || title.length > MAX_TITLE)) {
        throw invalid(`title must be a string of at most ${MAX_TITLE} characters.`, "/title");
      }
      const json = toJson({ threadId: "", runId: "", messages: messages ?? [], state });
      const { input, diagnostics } = toInput(json, settings.limits);
      for (const diagnostic of diagnostics) scope.diagnose(diagnostic);
      await putContents(scope, messages && input.messages, state === null ? null : input.state);
      if (title !== undefined) await scope.store.setTitle(scope.key, JSON.stringify(title));
    },

    async delete(owner, id): Promise<void> {
      await erase(await open(owner, id));
    },
  };
}

function invalid(message: string, path: string): Refusal {
  return new Refusal(400, "invalid-input", message, path);
}

async function putContents(
  scope: Scope,
  messages: readonly Message[] | undefined,
  state: unknown,
): Promise<void> {
  for (;;) {
    const loaded = await load(scope);
    const { thread } = loaded;
    if (messages === undefined && state === undefined) {
      // A title that arrives late, as from `onFinish`, must not bring a deleted thread back.
      if (thread.latest) return;
    } else if (thread.isRunning()) throw busy();
    // Nor must the content that an `onFinish` was given before the thread was deleted.
    if (!thread.exists && (await isFinishing(scope, thread.head.versions))) throw deleted();

    const kept = messages ?? thread.messages;
    const calls = openCalls(kept);
    const stillOpen = thread.head.open.filter(
      ({ call }) => !call || calls.some((open) => isSameCall(open, call)),
    );
    const copies = new Map(kept.map((message) => [message.id, message]));
    const reworded = thread.messages.filter((stored) => {
      const copy = stored.role === "user" && copies.get(stored.id);
      return copy && !isSameCopy(stored, copy, false);
    });
    thread.apply({
      type: "begin",
      writer: randomId(),
      kept,
      added: [],
      openIds: kept.length > 0 ? stillOpen.map(({ interrupt }) => interrupt.id) : [],
      taken: [],
      tools: [],
      formerWordings: await Promise.all(reworded.map(wordingOf)),
    });
    if (state !== undefined) thread.apply({ type: "STATE_SNAPSHOT", snapshot: state });
    if (await replace(scope, loaded, thread)) return;
  }
}

/** What stays of a deleted thread is what it takes to refuse the tabs that still hold it, and its runs. */
async function erase(scope: Scope): Promise<void> {
  for (;;) {
    const loaded = await load(scope);
    const { head, latest } = loaded.thread;
    if (loaded.thread.isRunning()) {
      await stopRun(scope, latest?.runId as string, new AbortController().signal);
      continue;
    }
    const remains = new StoredThread();
    const versions = [
      ...head.versions.map(({ writer, runId }) => ({ writer, runId })),
      { writer: randomId() },
    ];
    Object.assign(remains.head, {
      number: head.number + 1,
      deletedIn: head.number + 1,
      versions: versions.slice(-100),
    });
    if (await replace(scope, loaded, remains)) return untilFinished(scope, versions, FINISH_TIME);
  }
}

/** Writes `thread` in place of all that was stored. False if another request has changed it meanwhile. */
async function replace(scope: Scope, { reading }: Loaded, thread: StoredThread): Promise<boolean> {
  const checkpoint = thread.checkpoint();
  const { threadSize } = scope.settings.limits;
  if (thread.exists && checkpoint.length > threadSize) {
    throw new Refusal(413, "limit", `The thread exceeds limits.threadSize (${threadSize}).`);
  }
  const result = await write(scope, {
    after: reading.position,
    writer: randomId(),
    entry: { position: Math.max(reading.position + 1, Date.now() * 1000), text: "[]" },
    checkpoint,
    isErasing: true,
    listing: thread.exists ? listingOf(scope, thread) : null,
    lease: 0,
  });
  return result === "written";
}
