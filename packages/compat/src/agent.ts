// AbstractAgent, with the subscriber and middleware types. Each of the three names another, so they share a file.
// The work is done elsewhere, by code that knows only the few members of an agent that it needs.
import type { RunwireError } from "@runwire/client";
import { requireAnswers } from "@runwire/client/internal";
import { compareVersions, MAX_ENTRIES, PROTOCOL_VERSION, randomId } from "@runwire/core";
import {
  catchError,
  defer,
  EMPTY,
  from,
  lastValueFrom,
  map,
  type Observable,
  Subject,
  takeUntil,
  tap,
} from "rxjs";
import { watchAborts } from "./abort-watch.js";
import { type ApplyEventsOptions, applyEvents } from "./apply/apply-events.js";
import {
  type AgentDebugConfig,
  createDebugLogger,
  type DebugLogger,
  type DebugLoggerInput,
  type ResolvedAgentDebugConfig,
  resolveAgentDebugConfig,
  resolveDebugLogger,
} from "./debug.js";
import { shimsOf } from "./eras.js";
import { AGUIConnectNotImplementedError, isAbort, requireEntryLimit, toAgUiError } from "./errors.js";
import { copy } from "./helpers/copy.js";
import { convertToLegacyEvents } from "./legacy/convert.js";
import type { LegacyEvent } from "./legacy/events.js";
import { type EventWithState, withState } from "./middleware/with-state.js";
import { consultLifecycle, newsOf, publish, tellInBackground } from "./notify.js";
import { transformChunks } from "./operators.js";
import { judgedEvents, toInputMessages } from "./pipeline.js";
import { ResultKeeper } from "./result.js";
import type { AgentStateMutation, Callbacks } from "./subscriber.js";
import type { AgentConfig, RunAgentParameters, RunAgentResult } from "./types/agent.js";
import type {
  AgentCapabilities,
  BaseEvent,
  Interrupt,
  Message,
  RunAgentInput,
  State,
} from "./types/index.js";
import type { Any } from "./types/loose.js";

/** The release of @ag-ui/client whose API this is. */
const API_VERSION = "1.0.5";

/** The inputs of `runAgent`. Any other is a connection's, which need not answer interrupts (INT-7). */
const runInputs = /* @__PURE__ */ new WeakSet<RunAgentInput>();

export interface AgentSubscriberParams {
  messages: readonly Readonly<Message>[];
  state: Readonly<State>;
  agent: AbstractAgent;
  input: RunAgentInput;
}

export interface AgentSubscriber extends Callbacks<AgentSubscriberParams> {}

export type MiddlewareFunction = (input: RunAgentInput, next: AbstractAgent) => Observable<BaseEvent>;

/** Middleware sees events before enforcement. `next` has only `run`, `messages` and `state`. */
export abstract class Middleware {
  abstract run(input: RunAgentInput, next: AbstractAgent): Observable<BaseEvent>;

  /** The rest of the chain, with chunks expanded. */
  protected runNext(input: RunAgentInput, next: AbstractAgent): Observable<BaseEvent> {
    return next.run(input).pipe(transformChunks());
  }

  /** As `runNext`, with copies of the messages and state after each event. */
  protected runNextWithState(input: RunAgentInput, next: AbstractAgent): Observable<EventWithState> {
    return withState(this.runNext(input, next), input, next);
  }
}

export class FunctionMiddleware extends Middleware {
  constructor(private readonly fn: MiddlewareFunction) {
    super();
  }

  run(input: RunAgentInput, next: AbstractAgent): Observable<BaseEvent> {
    return this.fn(input, next);
  }
}

// No member is #private: `clone` runs no constructor, and CopilotKit writes the two `activeRun` fields.
export abstract class AbstractAgent {
  // Assigned and not defined, since a field would hide a subclass's accessor of the same name.
  declare agentId?: string;
  declare description: string;
  declare messages: Message[];
  declare state: State;
  declare isRunning: boolean;
  declare subscribers: AgentSubscriber[];
  /** Replaced at each `RUN_FINISHED`. */
  declare pendingInterrupts: Interrupt[];
  declare protected middlewares: Middleware[];
  private _threadId?: string;
  private _debug: ResolvedAgentDebugConfig;
  private _debugLogger?: DebugLogger;
  private _maxEnforcedEntries: number;
  private _isReadingVersion = false;
  /** Stands for the run that was started last, which alone may say that the agent has stopped running. */
  private _latestRun?: symbol;
  private activeRunDetach$?: Subject<void>;
  private activeRunCompletionPromise?: Promise<void>;

  constructor(config: AgentConfig = {}) {
    this.isRunning = false;
    this.subscribers = [];
    this.pendingInterrupts = [];
    this.middlewares = [];
    this.agentId = config.agentId;
    this.description = config.description ?? "";
    this.messages = copy(config.initialMessages ?? []);
    this.state = copy(config.initialState ?? {});
    this._threadId = config.threadId;
    this._debug = resolveAgentDebugConfig(config.debug);
    this._debugLogger = createDebugLogger(this._debug);
    this._maxEnforcedEntries = requireEntryLimit(config.maxEnforcedEntries ?? MAX_ENTRIES);
    // A declared version that is none should throw here, and not at the first run.
    shimsOf(this);
    watchAborts(this);
  }

  /** The agent's events for one input. */
  abstract run(input: RunAgentInput): Observable<BaseEvent>;

  getCapabilities?(): Promise<AgentCapabilities>;

  get threadId(): string {
    this._threadId ??= randomId();
    return this._threadId;
  }

  set threadId(threadId: string) {
    this._threadId = threadId;
  }

  get debug(): ResolvedAgentDebugConfig {
    return this._debug;
  }

  set debug(debug: AgentDebugConfig) {
    this._debug = resolveAgentDebugConfig(debug);
    this._debugLogger = createDebugLogger(this._debug);
  }

  get debugLogger(): DebugLogger | undefined {
    return this._debugLogger;
  }

  set debugLogger(logger: DebugLoggerInput) {
    this._debugLogger = resolveDebugLogger(logger);
  }

  get maxEnforcedEntries(): number {
    return this._maxEnforcedEntries;
  }

  set maxEnforcedEntries(limit: number) {
    this._maxEnforcedEntries = requireEntryLimit(limit);
  }

  /** Override it to declare an older peer, which turns era shims on. */
  get maxProtocolVersion(): string {
    return this.readVersion("maxVersion");
  }

  /** @deprecated Use `maxProtocolVersion`. */
  get maxVersion(): string {
    return this.readVersion("maxProtocolVersion");
  }

  /** Each name follows an override of the other. Coming round again means that there is none. */
  private readVersion(other: "maxVersion" | "maxProtocolVersion"): string {
    if (this._isReadingVersion) {
      // An agent that declares nothing is current. Once the protocol has moved on, 1.0.5 would turn shims on.
      return compareVersions(PROTOCOL_VERSION, API_VERSION) > 0 ? PROTOCOL_VERSION : API_VERSION;
    }
    this._isReadingVersion = true;
    try {
      return this[other];
    } finally {
      this._isReadingVersion = false;
    }
  }

  /** Takes effect from the next run. */
  subscribe(subscriber: AgentSubscriber): { unsubscribe: () => void } {
    this.subscribers.push(subscriber);
    return {
      unsubscribe: (): void => {
        this.subscribers = this.subscribers.filter((other) => other !== subscriber);
      },
    };
  }

  /** The first one added is outermost. */
  use(...middlewares: (Middleware | MiddlewareFunction)[]): this {
    this.middlewares.push(
      ...middlewares.map((each) => (typeof each === "function" ? new FunctionMiddleware(each) : each)),
    );
    return this;
  }

  /** Resolves when the agent ends the run, even with `RUN_ERROR`, and when it is aborted or detached. */
  runAgent(parameters?: RunAgentParameters, subscriber?: AgentSubscriber): Promise<RunAgentResult> {
    return this.followRun(false, parameters, subscriber);
  }

  /** As `runAgent`, on the events of `connect`, with no middleware. */
  connectAgent(parameters?: RunAgentParameters, subscriber?: AgentSubscriber): Promise<RunAgentResult> {
    return this.followRun(true, parameters, subscriber);
  }

  /** For subclasses to override. */
  abortRun(): void {}

  /** Stops listening to the run, which then resolves with what it has. */
  async detachActiveRun(): Promise<void> {
    const completion = this.activeRunCompletionPromise;
    const detach$ = this.activeRunDetach$;
    detach$?.next();
    detach$?.complete();
    await completion;
  }

  addMessage(message: Message): void {
    this.messages.push(message);
    tellInBackground(this, newsOf([message]));
  }

  addMessages(messages: Message[]): void {
    for (const message of [...messages]) this.messages.push(message);
    tellInBackground(this, newsOf(messages));
  }

  setMessages(messages: Message[]): void {
    this.messages = copy(messages);
    tellInBackground(this, [["onMessagesChanged"]]);
  }

  setState(state: State): void {
    this.state = copy(state);
    tellInBackground(this, [["onStateChanged"]]);
  }

  /** Runs no constructor, so a subclass copies its own fields. */
  clone(): Any {
    const clone = Object.assign(Object.create(Object.getPrototypeOf(this)), {
      agentId: this.agentId,
      description: this.description,
      threadId: this.threadId,
      messages: copy(this.messages),
      state: copy(this.state),
      pendingInterrupts: copy(this.pendingInterrupts),
      isRunning: this.isRunning,
      subscribers: [...this.subscribers],
      middlewares: [...this.middlewares],
      _debug: this._debug,
      _debugLogger: this._debugLogger,
      _maxEnforcedEntries: this._maxEnforcedEntries,
    });
    watchAborts(clone);
    return clone;
  }

  /** Runs the agent for CopilotKit's old runtime. No subscriber is called, and the agent keeps nothing. */
  legacy_to_be_removed_runAgentBridged(parameters?: RunAgentParameters): Observable<LegacyEvent> {
    this.agentId ??= randomId();
    const input = this.prepareRunAgentInput(parameters);
    return judgedEvents(this, input, {
      source: (given) => this.run(given),
      middlewares: this.middlewares,
      mayStop: watchAborts(this),
    }).pipe(convertToLegacyEvents(this.threadId, input.runId, this.agentId));
  }

  protected connect(_input: RunAgentInput): Observable<BaseEvent> {
    throw new AGUIConnectNotImplementedError();
  }

  protected prepareRunAgentInput(parameters?: RunAgentParameters): RunAgentInput {
    const { runId, tools, context, forwardedProps, resume } = parameters ?? {};
    return {
      threadId: this.threadId,
      runId: runId || randomId(),
      protocolVersion: PROTOCOL_VERSION,
      tools: copy(tools ?? []),
      context: copy(context ?? []),
      forwardedProps: copy(forwardedProps ?? {}),
      state: copy(this.state),
      messages: toInputMessages(this.messages),
      ...(resume && { resume: copy(resume) }),
    };
  }

  protected async onInitialize(input: RunAgentInput, subscribers: AgentSubscriber[]): Promise<void> {
    try {
      if (runInputs.has(input)) requireAnswers(this.pendingInterrupts, input.resume);
    } catch (error) {
      throw toAgUiError(error as RunwireError);
    }
    const { messages, state } = await consultLifecycle(this, input, subscribers, "onRunInitialized");
    if (messages) input.messages = toInputMessages(messages);
    publish(this, input, subscribers, { messages });
    if (state !== undefined) input.state = copy(state);
    publish(this, input, subscribers, { state });
  }

  protected apply(
    input: RunAgentInput,
    events$: Observable<BaseEvent>,
    subscribers: AgentSubscriber[],
    _options?: ApplyEventsOptions,
  ): Observable<AgentStateMutation> {
    return applyEvents(events$, { input, agent: this, subscribers }, this.debugLogger);
  }

  protected processApplyEvents(
    input: RunAgentInput,
    events$: Observable<AgentStateMutation>,
    subscribers: AgentSubscriber[],
  ): Observable<AgentStateMutation> {
    return events$.pipe(tap((mutation) => publish(this, input, subscribers, mutation)));
  }

  protected onError(
    input: RunAgentInput,
    error: Error,
    subscribers: AgentSubscriber[],
  ): Observable<AgentStateMutation> {
    return from(consultLifecycle(this, input, subscribers, "onRunFailed", { error })).pipe(
      map((mutation) => {
        publish(this, input, subscribers, mutation);
        if (!mutation.stopPropagation && !isAbort(error)) throw error;
        return {};
      }),
    );
  }

  protected async onFinalize(input: RunAgentInput, subscribers: AgentSubscriber[]): Promise<void> {
    publish(this, input, subscribers, await consultLifecycle(this, input, subscribers, "onRunFinalized"));
  }

  private async followRun(
    isConnection: boolean,
    parameters?: RunAgentParameters,
    subscriber: AgentSubscriber = {},
  ): Promise<RunAgentResult> {
    const wasAborted = watchAborts(this);
    const detach$ = new Subject<void>();
    let release: (() => void) | undefined;
    let finalize: (() => void) | undefined;
    const keeper = new ResultKeeper();
    const run = Symbol();
    const isReplaced = (): boolean => this._latestRun !== run;
    const stopRunning = (): void => {
      if (!isReplaced()) this.isRunning = false;
    };

    this._latestRun = run;
    this.isRunning = true;
    this.agentId ??= randomId();
    try {
      const input = this.prepareRunAgentInput(parameters);
      const heldIds = new Set(this.messages.map((message) => message.id));
      const subscribers: AgentSubscriber[] = [keeper, ...this.subscribers, subscriber ?? {}];
      if (!isConnection) runInputs.add(input);
      this.debugLogger?.lifecycle("LIFECYCLE", "Run started:", {
        agentId: this.agentId,
        threadId: this.threadId,
      });
      await this.onInitialize(input, subscribers);
      // Starting now, it would take over the means to abort and to detach from the run that has replaced it.
      if (isReplaced() && wasAborted()) return { result: undefined, newMessages: [] };

      this.activeRunDetach$ = detach$;
      this.activeRunCompletionPromise = new Promise((resolve) => {
        release = resolve;
      });
      const events$ = judgedEvents(this, input, {
        source: (given) => (isConnection ? defer(() => this.connect(given)) : this.run(given)),
        middlewares: isConnection ? [] : this.middlewares,
        // A thread with no history replays nothing.
        mayStop: (isEmpty) => wasAborted() || (isConnection && isEmpty),
      }).pipe(takeUntil(detach$));
      const changes$ = this.processApplyEvents(input, this.apply(input, events$, subscribers), subscribers);
      finalize = () => this.onFinalize(input, subscribers);
      const recover = (error: Error): Observable<AgentStateMutation> => {
        stopRunning();
        if (isConnection && error instanceof AGUIConnectNotImplementedError) return EMPTY;
        this.debugLogger?.lifecycle("LIFECYCLE", "Run errored:", {
          agentId: this.agentId,
          error: String(error),
        });
        return this.onError(input, error, subscribers);
      };
      await lastValueFrom(changes$.pipe(catchError(recover)), { defaultValue: undefined });
      const newMessages = copy(this.messages.filter((message) => !heldIds.has(message.id)));
      return { result: keeper.result, newMessages };
    } finally {
      stopRunning();
      // A later run may have taken these over.
      if (this.activeRunDetach$ === detach$) {
        this.activeRunDetach$ = undefined;
        this.activeRunCompletionPromise = undefined;
      }
      this.debugLogger?.lifecycle("LIFECYCLE", "Run finished:", {
        agentId: this.agentId,
        threadId: this.threadId,
      });
      // Not awaited, and not called at all if the run failed before it had a stream, as in @ag-ui/client.
      finalize?.();
      release?.();
    }
  }
}
