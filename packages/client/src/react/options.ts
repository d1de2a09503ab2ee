// A thread takes its options once, while a component makes new ones at each render. This joins the two.
import type { ExpandedEvent } from "@runwire/core";
import { type Session, sessions } from "../life/session.js";
import { configure, type ThreadOptions } from "../options.js";
import { Thread } from "../thread.js";
import type { PreparedTool } from "../turn/tools.js";

export interface StorageOptions {
  /** Saves the thread under this key, and opens it again once the page has hydrated. An `id` is appended to it. */
  storageKey?: string;
  /** Gives the storage, which is `localStorage` by default. It is not called on a server. */
  storage?: () => Pick<Storage, "getItem" | "setItem"> & Partial<Pick<Storage, "removeItem">>;
}

/** The options of `useThread`: a thread's own, and where to save it. */
export interface UseThreadOptions<State = unknown, Schemas extends readonly unknown[] = readonly unknown[]>
  extends ThreadOptions<State, Schemas>,
    StorageOptions {}

export function sessionOf(thread: Thread): Session {
  return sessions.get(thread) as Session;
}

/** The options that say which thread is meant. */
export function identityOf({ id, url, storageKey, durable = false }: UseThreadOptions): string {
  return JSON.stringify([id, url, storageKey, durable]);
}

/** All that a render shows of who the user is. Cookies and what a function would give are out of its sight. */
export function credentialsOf({ headers = {} }: Pick<ThreadOptions, "headers">): string {
  if (typeof headers === "function") return "";
  return JSON.stringify(Symbol.iterator in headers ? [...headers] : headers);
}

function evaluate<T>(option: T | (() => T | Promise<T>)): T | Promise<T> {
  return typeof option === "function" ? (option as () => T | Promise<T>)() : option;
}

/**
 * A request is validated and written once its context is known, which costs as much as the history holds. In a task
 * of its own, that work does not lengthen the click that renders the user's message.
 */
function endTask(): Promise<void> | undefined {
  return (globalThis as { scheduler?: { yield?(): Promise<void> } }).scheduler?.yield?.();
}

/** Sees the traffic of every thread that is made from the options. */
export interface Observer {
  onResponse(response: Response): void;
  onEvent(event: ExpandedEvent): void;
}

export class LatestOptions {
  current: UseThreadOptions;
  readonly #observer: Observer;
  /** The `authorization` header that the options last gave for a request. */
  #authorization: string | null = null;

  constructor(first: UseThreadOptions, observer: Observer) {
    this.current = first;
    this.#observer = observer;
  }

  create(id: string | undefined = this.current.id): Thread {
    return new Thread({ ...this.#forThread(), id });
  }

  restore(saved: unknown): Thread {
    const thread = Thread.restore(saved, this.#forThread());
    sessionOf(thread).initialState = this.create(thread.id).state;
    return thread;
  }

  /** Whether other options are this user's, as far as headers tell. A function may add others that always differ. */
  isSameUser(other: UseThreadOptions): boolean | Promise<boolean> {
    if (credentialsOf(other) !== credentialsOf(this.current)) return false;
    return typeof other.headers !== "function" || this.#hasSameAuthorization(other).catch(() => false);
  }

  async #hasSameAuthorization({ headers }: UseThreadOptions): Promise<boolean> {
    const sent = this.#authorization;
    return new Headers(await evaluate(headers)).get("authorization") === sent;
  }

  /** Gives a thread the latest options, in the middle of a turn too. */
  applyTo(thread: Thread): void {
    const { config } = sessionOf(thread);
    const { tools, limits, ...others } = configure({ ...this.#forThread(), id: config.id });
    Object.assign(config, others);
    // These two are changed in place, because the turn and the fold hold them as well.
    Object.assign(config.limits, limits);
    (config.tools as PreparedTool[]).splice(0, config.tools.length, ...tools);
  }

  /** What a run would hold on to, or what would cost a copy at each render, is looked up when it is used. */
  #forThread(): ThreadOptions {
    return {
      ...this.current,
      fetch: async (url, init) => {
        const { fetch = globalThis.fetch } = this.current;
        const response = await fetch(url, init);
        if (!init.signal?.aborted) this.#observer.onResponse(response);
        return response;
      },
      headers: async () => {
        const headers = new Headers(await evaluate(this.current.headers));
        this.#authorization = headers.get("authorization");
        return headers;
      },
      context: async () => {
        const context = await evaluate(this.current.context ?? []);
        await endTask();
        return context;
      },
      forwardedProps: () => evaluate(this.current.forwardedProps),
      onEvent: (event) => {
        this.#observer.onEvent(event);
        this.current.onEvent?.(event);
      },
      // A thread with no listener prints its warnings.
      onDiagnostic: this.current.onDiagnostic && ((diagnostic) => this.current.onDiagnostic?.(diagnostic)),
    };
  }
}
