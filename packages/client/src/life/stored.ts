// How a durable thread stands to the one that its server stores, so that a request carries only what is new.

import {
  changesBetween,
  type ExpandedEvent,
  isEqual,
  memberOf,
  REVISION_KEY,
  type Standing,
  withChanges,
} from "@runwire/core";
import type { Message, RunAgentInput } from "@runwire/protocol";
import type { Contents } from "./checkpoint.js";

/** The server remembers no more runs than this. */
const MAX_RUN_IDS = 100;

/** What the server has not been sent. A save holds it. */
export interface Unsent extends Omit<Standing, "after"> {
  readonly messageIds?: readonly string[];
}

type Held = Pick<Contents, "messages" | "state">;

export function revisionIn({ metadata }: ExpandedEvent): string | undefined {
  const revision = metadata?.[REVISION_KEY];
  return typeof revision === "string" ? revision : undefined;
}

export class StoredCopy {
  /** As it was when `#rested` was. */
  #unsent: Unsent = {};
  /** The thread when its last stream ended. Undefined during a stream, whose changes are the server's own. */
  #rested: Held | undefined = { messages: [], state: undefined };
  #isSetByApplication = false;

  /** What is unsent if the thread now holds this. */
  unsentIn({ messages, state }: Held): Unsent {
    if (!this.#rested) return this.#unsent;
    const { revision, messageIds, keys = [] } = this.#unsent;
    const changedKeys = changesBetween(this.#rested.state, state).keys();

    const unsentIds = new Set(messageIds);
    const stored = this.#rested.messages.filter(({ id }) => !unsentIds.has(id));
    const storedIds = new Set(stored.map(({ id }) => id));
    const kept = messages.filter(({ id }) => storedIds.has(id));
    const last = kept.at(-1);
    // An edit is a rewind to just before its message, which is then new.
    const wasLast = stored[kept.length - 1];
    if (last?.role === "user" && last.id === wasLast?.id && !isEqual(last, wasLast)) {
      storedIds.delete(last.id);
      kept.pop();
    }
    const added = messages.filter(({ id }) => !storedIds.has(id));
    const isPrefix = kept.every((message, index) => isEqual(message, stored[index]));
    const isChanged = !isPrefix || added.some(({ role }) => role === "assistant");
    const changer = this.#isSetByApplication ? "application" : "client";
    return {
      ...this.#unsent,
      messageIds: added.map(({ id }) => id),
      isRewound: this.#unsent.isRewound || kept.length < stored.length || undefined,
      changedBy: this.#unsent.changedBy ?? (isChanged && revision !== undefined ? changer : undefined),
      keys: [...new Set([...keys, ...changedKeys])],
    };
  }

  /** The messages that a request carries: with a revision, only those that are new. */
  carried(held: Held): readonly Message[] {
    const { revision, messageIds = [] } = this.unsentIn(held);
    return revision === undefined ? held.messages : held.messages.filter(({ id }) => messageIds.includes(id));
  }

  /** The body of a run's request. `held` is the thread as the run began, which middleware may have made more of. */
  bodyOf(input: RunAgentInput, held: Held): RunAgentInput & { runwire: Standing } {
    const { messageIds, ...standing } = this.#unsent;
    const { state = held.state } = input;
    const keys = [...new Set([...this.keys, ...changesBetween(held.state, state).keys()])];
    if (standing.revision === undefined) return { ...input, runwire: { keys } };

    const unsentIds = new Set(messageIds);
    const storedIds = new Set(held.messages.flatMap(({ id }) => (unsentIds.has(id) ? [] : id)));
    const lastStored = input.messages.findLastIndex(({ id }) => storedIds.has(id));
    // A result stands beside its call. Any other message that is put among the stored ones cannot be added.
    const fits = ({ role }: Message, index: number): boolean =>
      role === "tool" || (index > lastStored && role !== "assistant");
    const misfits = input.messages.filter(
      (message, index) => !storedIds.has(message.id) && !fits(message, index),
    );
    // An application that has rewritten the history has not asked for any of the stored one to go.
    const isRewritten = standing.changedBy === "application" || misfits.some(({ id }) => unsentIds.has(id));
    const changed = new Map(keys.map((key) => [key, memberOf(input.state, key)]));
    return {
      ...input,
      messages: input.messages.filter((message, index) => !storedIds.has(message.id) && fits(message, index)),
      state: withChanges({}, changed),
      runwire: {
        ...standing,
        after: held.messages.findLast(({ id }) => storedIds.has(id))?.id,
        isRewound: (standing.isRewound && !isRewritten) || undefined,
        changedBy: standing.changedBy ?? (misfits.length > 0 ? "application" : undefined),
        keys,
      },
    };
  }

  get revision(): string | undefined {
    return this.#unsent.revision;
  }

  /** The keys of the state whose changes no run has been seen to deliver. */
  get keys(): readonly string[] {
    return this.#unsent.keys ?? [];
  }

  noteMessagesSet(): void {
    this.#isSetByApplication = true;
  }

  noteKeys(changed: Iterable<string>): void {
    this.#update({ keys: [...new Set([...this.keys, ...changed])] });
  }

  /** A stream begins: that of a run with this id, or with none a replay. */
  leave(held: Held, runId?: string): void {
    this.#unsent = this.unsentIn(held);
    this.#rested = undefined;
    this.#isSetByApplication = false;
    if (runId !== undefined)
      this.#update({ runIds: [...(this.#unsent.runIds ?? []), runId].slice(-MAX_RUN_IDS) });
  }

  /** The server has taken the last run's request. `keys` have been changed since it was made. */
  deliver(keys: readonly string[]): void {
    const { revision, runIds } = this.#unsent;
    this.#unsent = { revision, runIds, keys };
  }

  /** The thread is at this revision. `runId` is that of a run which goes on from it. */
  reach(revision: string, runId?: string): void {
    this.#update({ revision, runIds: runId === undefined ? undefined : [runId] });
  }

  /** A replay has told the whole stored thread. The thread holds that, and these messages besides. */
  adopt(revision: string | undefined, messageIds: readonly string[]): void {
    this.#unsent = { revision, messageIds, keys: this.keys };
  }

  /** The server does not have the thread, so all of it must be sent. */
  forget(): void {
    this.#update({ revision: undefined });
  }

  /** The stream is over, or a save has been opened. */
  rest(held: Held, unsent: Unsent = this.#unsent): void {
    this.#unsent = unsent;
    this.#rested = { messages: held.messages, state: held.state };
    this.#isSetByApplication = false;
  }

  #update(change: Unsent): void {
    this.#unsent = { ...this.#unsent, ...change };
  }
}
