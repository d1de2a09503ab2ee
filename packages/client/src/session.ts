import type { Interrupt, Message, ToolMessage } from "@runwire/protocol";
import { Store } from "@runwire/protocol/fold";
import { Diagnostics } from "./diagnostics.js";
import type { RunwireError } from "./error.js";
import type { Config } from "./options.js";
import type { Request } from "./run.js";
import type { Snapshot, Status } from "./snapshot.js";

/** What a run started from. It is kept until the agent finishes the run, for `retry`. */
export interface Checkpoint {
  readonly messages: readonly Message[];
  state: unknown;
  readonly interrupts: readonly Interrupt[];
  /** Absent in a restored thread: options may hold credentials, and are not saved. */
  readonly request?: Request;
}

/** By thread, for the functions that are not methods so that only their users ship them. */
export const sessions: WeakMap<object, Session> = /* @__PURE__ */ new WeakMap();

/** The working data behind a thread, and its subscribers. */
export class Session {
  readonly config: Config;
  readonly store: Store;
  /** Replaced, never changed, so a listener may subscribe or leave while it is being told. */
  listeners: readonly (() => void)[] = [];
  /** The answers of calls that were handed to their tools, even if a snapshot has since taken them away. */
  readonly executions: Map<string, ToolMessage> = new Map();
  /** Those of the last turn, for `continue`. */
  tools: Config["tools"];
  report: Diagnostics;
  /** The statuses that do not follow from the rest. */
  activity: "running" | "executing" | "disconnected" | undefined;
  error: RunwireError | undefined;
  checkpoint: Checkpoint | undefined;
  #snapshot: Snapshot | undefined;
  #isNews = false;

  constructor(config: Config) {
    this.config = config;
    this.tools = config.tools;
    this.report = new Diagnostics(config.onDiagnostic, config.limits.diagnostics);
    this.store = new Store(this.report, config.limits);
  }

  get snapshot(): Snapshot {
    const { store } = this;
    const { progress } = store;
    this.#snapshot ??= Object.freeze({
      id: this.config.id,
      messages: store.messages,
      state: store.state,
      status: this.activity ?? this.#restingStatus(),
      outcome: store.outcome,
      error: this.error,
      interrupts: store.interrupts,
      pendingToolCallIds: store.pendingToolCallIds,
      streamingMessageIds: progress.messageIds.list,
      streamingToolCallIds: progress.callIds.list,
      steps: progress.steps.list,
      subagents: progress.subagents.list,
      usage: store.usage,
    });
    return this.#snapshot;
  }

  /** Something has changed. The next snapshot is built when someone asks for it. */
  touch(): void {
    this.#snapshot = undefined;
    this.#isNews = true;
  }

  /** Tells subscribers, if anything has changed since they were last told. */
  notify(): void {
    if (!this.#isNews) return;
    this.#isNews = false;
    for (const listener of this.listeners) this.report.tell<void>(listener, undefined);
  }

  publish(): void {
    this.touch();
    this.notify();
  }

  /** A run or turn is over, with the error that it rejects with, if any. */
  end(error: RunwireError | undefined): void {
    // RUN-10: a stream that was not accepted has no outcome.
    if (error && this.activity === "running") this.store.outcome = undefined;
    if (this.activity !== "disconnected") this.activity = undefined;
    this.error = error;
    this.store.progress.close();
    this.touch();
    this.report.close();
  }

  #restingStatus(): Status {
    const { error, store } = this;
    const isRefusedAnswer = error?.rule === "INT-3";
    if (error ? error.code !== "aborted" && !isRefusedAnswer : store.outcome?.type === "error")
      return "failed";
    return store.interrupts.length > 0 ? "interrupted" : "idle";
  }
}
