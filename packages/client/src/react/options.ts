// A thread takes its options once, while a component makes new ones at each render. This joins the two.
import type { ThreadOptions } from "../options.js";
import type { FrontendTool } from "../turn/tools.js";

export interface UseThreadOptions<State = unknown, Schemas extends readonly unknown[] = readonly unknown[]>
  extends ThreadOptions<State, Schemas> {
  /** Saves the thread under this key, and opens it again once the page has hydrated. An `id` is appended to it. */
  storageKey?: string;
  /** Gives the storage, which is `localStorage` by default. It is not called on a server. */
  storage?: () => Pick<Storage, "getItem" | "setItem">;
}

function evaluate<T>(option: T | (() => T | Promise<T>)): T | Promise<T> {
  return typeof option === "function" ? (option as () => T | Promise<T>)() : option;
}

export class LatestOptions {
  current: UseThreadOptions;

  constructor(first: UseThreadOptions) {
    this.current = first;
  }

  /** Options whose functions call those of the latest render, and so see its props and state. */
  forThread(): UseThreadOptions {
    const first = this.current;
    return {
      ...first,
      headers: () => evaluate(this.current.headers),
      context: () => evaluate(this.current.context ?? []),
      forwardedProps: () => evaluate(this.current.forwardedProps),
      onEvent: (event) => this.current.onEvent?.(event),
      // A thread with no listener prints its warnings.
      onDiagnostic: first.onDiagnostic && ((diagnostic) => this.current.onDiagnostic?.(diagnostic)),
      tools: first.tools?.map((tool) => this.#withLatestExecute(tool)),
    };
  }

  #withLatestExecute(tool: FrontendTool): FrontendTool {
    if (!tool.execute) return tool;
    const latest = (): FrontendTool => this.current.tools?.findLast(({ name }) => name === tool.name) ?? tool;
    return { ...tool, execute: (args, context) => latest().execute?.(args, context) };
  }
}
