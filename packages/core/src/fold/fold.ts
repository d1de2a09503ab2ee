// The fold itself: one switch that says what each event changes.
import type {
  Interrupt,
  Message,
  MessagesSnapshotEvent,
  RunErrorEvent,
  RunFinishedEvent,
  RunFinishedOutcome,
  RunStartedEvent,
  TokenUsage,
  ToolMessage,
} from "@runwire/protocol";
import type { ExpandedEvent } from "../stream/expand.js";
import { freeze } from "../stream/json.js";
import { PatchTarget } from "../stream/patch.js";
import type { Report } from "../stream/problem.js";
import { CallWriter } from "./calls.js";
import { type CallSlot, History } from "./history.js";
import type { FoldLimits } from "./limits.js";
import { mergeSnapshot } from "./merge.js";
import { MessageWriter } from "./messages.js";
import { isAnswer, keyOf, latestPairs, pairsOf } from "./pairs.js";
import { NONE, Progress } from "./progress.js";
import { share } from "./share.js";

/** How the agent ended a run. `error` is its own `RUN_ERROR`. */
export type RunOutcome = RunFinishedOutcome | { type: "error"; message: string; code?: string };

interface StreamOptions {
  /** Told when the agent has answered these calls, by an event or in a snapshot. */
  onResults?(results: readonly ToolMessage[]): void;
}

/** What a thread holds, and how verified events change it. Whatever it is given, it freezes and keeps. */
export class Fold {
  readonly history: History = new History();
  readonly progress: Progress = new Progress();
  calls!: CallWriter;
  /** How the stream's latest run ended, once it has. */
  outcome: RunOutcome | undefined;
  /** Of the stream's last successful run (RUN-13). */
  result: unknown;
  /** Those that are still open. */
  interrupts: readonly Interrupt[] = NONE;
  /** The run that raised them. */
  interruptedRunId: string | undefined;
  /** The interrupts whose calls the agent has answered. Their answers must never be sent again. */
  readonly spent: Set<string> = new Set();
  pendingToolCallIds: readonly string[] = NONE;
  usage: readonly TokenUsage[] = NONE;
  /** Goes up with each stream, and each event that can do more to the messages than add text to an open one. */
  edition = 0;
  readonly #limits: FoldLimits;
  #report!: Report;
  #options: StreamOptions = {};
  #messages!: MessageWriter;
  #state = new PatchTarget({});
  #earlierResult: unknown;
  /** The keys of the calls that were held at one of this run's snapshots, and whether each had an answer. */
  readonly #seen = new Map<string, boolean>();
  /** The keys of the calls that this run has made known by a snapshot alone. */
  readonly #arrivals = new Set<string>();

  constructor(report: Report, limits: FoldLimits) {
    this.#limits = limits;
    this.begin(report);
  }

  get messages(): readonly Message[] {
    return this.history.messages;
  }

  get state(): unknown {
    return this.#state.value;
  }

  /** Replaces the history. A call that goes takes its interrupts with it. */
  setMessages(messages: readonly Message[]): void {
    const { history } = this;
    const before = this.messages;
    history.reset(messages);
    if (this.interrupts.length > 0) {
      const meant = latestPairs(before);
      const remaining = new Set(pairsOf(messages).flatMap((pair) => [pair.call, keyOf(pair)]));
      this.#keepInterrupts(({ toolCallId }) => {
        const asked = meant.get(toolCallId);
        return !asked || remaining.has(asked.call) || remaining.has(keyOf(asked));
      });
    }
    this.setPending(this.pendingToolCallIds.filter((id) => history.slots.has(id)));
  }

  setState(state: unknown): void {
    this.#state = new PatchTarget(state);
  }

  /** Those of `ids` that the history has no result for. */
  setPending(ids: readonly string[]): void {
    const pending = ids.filter((id) => !this.calls.find(id)?.result);
    this.pendingToolCallIds = share(this.pendingToolCallIds, pending);
  }

  /** The call that an interrupt, or the application, means by an id. */
  latestCall(id: string | undefined): CallSlot | undefined {
    return id === undefined ? undefined : this.history.slots.get(id)?.at(-1);
  }

  /** A stream begins. */
  begin(report: Report, options: StreamOptions = {}): void {
    this.#report = report;
    this.#options = options;
    this.end();
    this.outcome = this.result = this.#earlierResult = undefined;
  }

  /** The stream is over, however it ended. Nothing is open. */
  end(): void {
    const { history } = this;
    this.edition++;
    this.progress.close();
    this.#seen.clear();
    this.#arrivals.clear();
    this.#messages = new MessageWriter(history, this.#report, this.#limits);
    this.calls = new CallWriter(history, this.#report);
  }

  apply(event: ExpandedEvent): void {
    switch (event.type) {
      case "TEXT_MESSAGE_CONTENT":
      case "REASONING_MESSAGE_CONTENT":
        return this.#messages.append(event);
      case "TOOL_CALL_ARGS":
        return this.calls.append(event);
      case "STATE_DELTA":
        this.#state.patch(event.delta, this.#report, this.#limits.depth, this.#limits.stateSize);
        return;
      case "ACTIVITY_DELTA":
        return this.#messages.patchActivity(event);
    }
    this.edition++;
    switch (event.type) {
      case "TEXT_MESSAGE_START":
      case "REASONING_MESSAGE_START":
        this.#track(event);
        return this.#messages.start(event);
      case "TEXT_MESSAGE_END":
      case "REASONING_MESSAGE_END":
        this.#track(event);
        return this.#messages.end(event);
      case "TOOL_CALL_START":
        this.#track(event);
        return this.calls.start(event);
      case "TOOL_CALL_END":
        this.#track(event);
        return this.calls.end(event);
      case "TOOL_CALL_RESULT":
        return this.#settle([this.calls.result(event)]);
      case "REASONING_ENCRYPTED_VALUE":
        return this.#messages.encrypt(event, this.calls.find(event.entityId));
      case "STATE_SNAPSHOT":
        return this.setState(share(this.state, event.snapshot));
      case "MESSAGES_SNAPSHOT":
        return this.#takeSnapshot(event);
      case "ACTIVITY_SNAPSHOT":
        return this.#messages.setActivity(event);
      case "STEP_STARTED":
      case "STEP_FINISHED":
      case "SUBAGENT_STARTED":
      case "SUBAGENT_FINISHED":
      case "SUBAGENT_ERROR":
        return this.#track(event);
      case "RUN_STARTED":
        return this.#startRun(event);
      case "RUN_FINISHED":
        return this.#finishRun(event);
      case "RUN_ERROR":
        return this.#failRun(event);
      default:
        // These store nothing. A new event fails to compile here until someone says what it changes.
        event.type satisfies "REASONING_START" | "REASONING_END" | "RAW" | "CUSTOM";
    }
  }

  #track(event: ExpandedEvent): void {
    this.progress.track(event, this.#report, this.#limits.open);
  }

  #startRun({ input }: RunStartedEvent): void {
    // With no run before it, whatever the stream has already started is this run's.
    if (this.outcome) this.calls.nextRun(this.outcome.type === "interrupt", this.pendingToolCallIds);
    this.outcome = undefined;
    this.#earlierResult = this.result;
    this.usage = this.pendingToolCallIds = NONE;
    this.#seen.clear();
    this.#arrivals.clear();
    this.progress.forgetEnded();
    // RUN-13: a message of the echoed input is added unless it is held.
    for (const message of input?.messages ?? [])
      if (!this.history.entries.has(message.id)) this.history.add(message);
  }

  #takeSnapshot(event: MessagesSnapshotEvent): void {
    const held = this.messages;
    for (const pair of pairsOf(held)) {
      const key = keyOf(pair);
      this.#seen.set(key, this.#seen.get(key) || isAnswer(pair.result));
    }
    this.history.reset(mergeSnapshot(held, event));

    const lastTurn = this.messages.findLast(({ role }) => role === "user");
    const results: ToolMessage[] = [];
    for (const pair of pairsOf(this.messages)) {
      const key = keyOf(pair);
      const hadAnswer = this.#seen.get(key);
      if (hadAnswer === undefined) this.#arrivals.add(key);
      // The results of turns that the thread never saw are no progress of this run.
      const wasWaiting = hadAnswer === undefined ? pair.turn === lastTurn : !hadAnswer;
      if (pair.result && wasWaiting) results.push(pair.result);
    }
    this.#settle(results);
  }

  /** An interrupt whose call the agent has answered is no longer open, and needs no answer (INT-2). */
  #settle(given: readonly ToolMessage[]): void {
    const results = given.filter(isAnswer);
    if (results.length === 0) return;
    this.#keepInterrupts(({ id, toolCallId }) => {
      // The result of an earlier call says nothing of the call that its id now means.
      const asked = this.latestCall(toolCallId);
      const isAnswered =
        (!asked || !!asked.result) && results.some((result) => result.toolCallId === toolCallId);
      if (isAnswered) this.spent.add(id);
      return !isAnswered;
    });
    this.#options.onResults?.(results);
  }

  #keepInterrupts(isOpen: (interrupt: Interrupt) => boolean): void {
    if (this.interrupts.length > 0) this.interrupts = share(this.interrupts, this.interrupts.filter(isOpen));
  }

  #finishRun({ outcome = { type: "success" }, result, usage, runId }: RunFinishedEvent): void {
    this.#endRun(outcome, usage);
    this.interrupts = outcome.type === "interrupt" ? outcome.interrupts : NONE;
    this.interruptedRunId = outcome.type === "interrupt" ? runId : undefined;
    this.dropPlaceholders();
    if (outcome.type === "success") this.result = result;
    // TOOL-12. Nobody is waiting for the calls of a run that ended in any other way.
    if (outcome.type !== "success" && outcome.type !== "interrupt") return;
    const declared = outcome.type === "success" ? outcome.pendingToolCallIds : undefined;
    this.setPending(declared && declared.length > 0 ? declared : this.#unanswered());
  }

  /** A call that the agent asks about is open after all, even if the client had given up on it. */
  dropPlaceholders(): void {
    const placeholders = new Set<Message>();
    for (const { toolCallId } of this.interrupts) {
      const slot = toolCallId === undefined ? undefined : this.calls.find(toolCallId);
      if (slot?.result && !isAnswer(slot.result.message)) placeholders.add(slot.result.message);
    }
    if (placeholders.size === 0) return;
    const messages = this.messages.filter((message) => !placeholders.has(message));
    this.history.reset(messages);
  }

  /** CALL-4: the calls that the run started, and those after the last user message that it only listed. */
  #unanswered(): string[] {
    const started = [...this.calls.started.keys()].filter((id) => this.calls.find(id));
    if (this.#arrivals.size === 0) return started;
    const lastTurn = this.messages.findLast(({ role }) => role === "user");
    const listed = pairsOf(this.messages).filter(
      (pair) => !pair.result && pair.turn === lastTurn && this.#arrivals.has(keyOf(pair)),
    );
    return [...new Set([...started, ...listed.map(({ call }) => call.id)])];
  }

  /** After `RUN_FINISHED`, it turns that run into a failed one (RUN-1). */
  #failRun({ message, code, usage }: RunErrorEvent): void {
    // A call that the error has cut short is not over, and the next run may restate it (CALL-2).
    for (const id of this.progress.callIds.list) this.calls.started.delete(id);
    this.#endRun({ type: "error", message, ...(code !== undefined && { code }) }, usage);
    this.result = this.#earlierResult;
    this.pendingToolCallIds = NONE;
  }

  #endRun(outcome: RunOutcome, usage: TokenUsage[] | undefined): void {
    this.outcome = freeze(outcome);
    this.usage = freeze(usage) ?? this.usage;
    this.progress.close();
    this.calls.endRun();
  }
}
