// What `useThreads` gives a component: the user's stored threads, page by page.
import { isObject } from "@runwire/core";
import { NONE } from "@runwire/core/fold";
import { RunwireError } from "../error.js";
import { onComingBack } from "../turn/page.js";
import type { StorageOptions } from "./options.js";
import { announce, ask, onAnnounced, type ServerOptions } from "./server.js";
import { keyOf, removeFrom } from "./shelf.js";

/** The options of `useThreads`. */
export interface UseThreadsOptions extends ServerOptions, StorageOptions {
  /** The URL that `useThread` is given. */
  url: string | URL;
  /** How many threads a page has. The server's default is 50. */
  limit?: number;
}

/** One of the user's threads, as `useThreads` lists it. */
export interface ThreadSummary {
  readonly id: string;
  readonly title: string;
  /** When its latest run began, in ISO 8601. */
  readonly updatedAt: string;
}

/**
 * What `useThreads` returns. Its actions keep their identity between renders, and a failure goes to `error`
 * and never rejects.
 */
export interface ThreadList {
  /** The newest first. */
  readonly threads: readonly ThreadSummary[];
  /** The first page has yet to arrive. */
  readonly isLoading: boolean;
  /** Why the last request failed. */
  readonly error: RunwireError | undefined;
  readonly hasMore: boolean;
  loadMore(): Promise<void>;
  /** Loads again as many pages as are shown. */
  refresh(): Promise<void>;
  /** Deletes a thread on the server, and says whether it has. */
  remove(id: string): Promise<boolean>;
}

interface Page {
  readonly threads: readonly ThreadSummary[];
  readonly cursor?: string;
}

async function listThreads(options: UseThreadsOptions, cursor: string | undefined): Promise<Page> {
  const response = await ask(options, "list-threads", { limit: options.limit, cursor });
  const page: unknown = await response.json().catch(() => undefined);
  if (isObject(page) && Array.isArray(page.threads)) return page as unknown as Page;
  const message = "The response is no list of threads. Check the url, and that its handler has a store.";
  throw new RunwireError("no-events", message);
}

export class ThreadListStore {
  options: UseThreadsOptions;
  readonly #listeners = new Set<() => void>();
  readonly #initial: ThreadList;
  #list: ThreadList;
  #cursor: string | undefined;
  #pageCount = 1;
  /** Requests are made one at a time, so that a slow list cannot bring back a thread that has been deleted. */
  #lastRequest: Promise<unknown> = Promise.resolve();
  /** A refresh that has yet to begin, which serves all who ask for one. */
  #nextRefresh: Promise<void> | undefined;
  #loadingMore: Promise<void> | undefined;

  constructor(options: UseThreadsOptions) {
    this.options = options;
    this.#list = this.#initial = Object.freeze({
      threads: NONE,
      isLoading: true,
      error: undefined,
      hasMore: false,
      loadMore: () => this.#loadMore(),
      refresh: () => this.#refresh(),
      remove: (id: string) => this.#request(() => this.#remove(id)),
    });
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly getSnapshot = (): ThreadList => this.#list;
  readonly getServerSnapshot = (): ThreadList => this.#initial;

  mount(): () => void {
    this.#refresh();
    const stopListening = onComingBack(() => this.#refresh());
    const stopHearing = onAnnounced(this.options, () => this.#refresh());
    return () => {
      stopListening();
      stopHearing();
    };
  }

  async #refresh(): Promise<void> {
    this.#nextRefresh ??= this.#request(async () => {
      this.#nextRefresh = undefined;
      let page = await listThreads(this.options, undefined);
      const threads = [...page.threads];
      for (let count = 1; count < this.#pageCount && page.cursor; count++) {
        page = await listThreads(this.options, page.cursor);
        threads.push(...page.threads);
      }
      this.#show(threads, page.cursor);
    }).then(() => {});
    return this.#nextRefresh;
  }

  async #loadMore(): Promise<void> {
    this.#loadingMore ??= this.#request(async () => {
      if (!this.#cursor) return;
      const page = await listThreads(this.options, this.#cursor);
      this.#pageCount++;
      this.#show([...this.#list.threads, ...page.threads], page.cursor);
    }).then(() => {
      this.#loadingMore = undefined;
    });
    return this.#loadingMore;
  }

  async #remove(id: string): Promise<void> {
    const { options } = this;
    const response = await ask(options, "delete-thread", { threadId: id });
    await response.body?.cancel();
    const others = this.#list.threads.filter((thread) => thread.id !== id);
    this.#show(others, this.#cursor);
    announce(options, { id, isDeleted: true });
    try {
      if (options.storageKey !== undefined) removeFrom(options, keyOf(options.storageKey, id));
    } catch {
      // Storage that is denied holds no copy.
    }
  }

  /** Says whether the work succeeded. */
  #request(work: () => Promise<void>): Promise<boolean> {
    const done = this.#lastRequest.then(work).then(
      () => true,
      (error: RunwireError) => {
        // The titles are not for a user who has logged out.
        const threads = error.status === 401 ? NONE : this.#list.threads;
        this.#update({ threads, error, isLoading: false });
        return false;
      },
    );
    this.#lastRequest = done;
    return done;
  }

  #show(threads: readonly ThreadSummary[], cursor: string | undefined): void {
    this.#cursor = cursor;
    this.#update({ threads, hasMore: Boolean(cursor), isLoading: false, error: undefined });
  }

  #update(change: Partial<ThreadList>): void {
    this.#list = Object.freeze({ ...this.#list, ...change });
    for (const listener of [...this.#listeners]) listener();
  }
}
