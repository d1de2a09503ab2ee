// The callbacks that a subscriber can have, and what each is given and may return.
import type {
  ActivityMessage,
  AGUIEventOf,
  BaseEvent,
  Event,
  Interrupt,
  Message,
  RunAgentInput,
  State,
  ToolCall,
} from "./types/index.js";
import type { Any } from "./types/loose.js";

export interface AgentStateMutation {
  messages?: Message[];
  state?: State;
  /** Skips the later subscribers and the default update. */
  stopPropagation?: boolean;
}

/** What a typed callback gets besides the event. A buffer is the text before this event's delta. */
interface Extras {
  TEXT_MESSAGE_CONTENT: { textMessageBuffer: string };
  TEXT_MESSAGE_END: { textMessageBuffer: string };
  REASONING_MESSAGE_CONTENT: { reasoningMessageBuffer: string };
  REASONING_MESSAGE_END: { reasoningMessageBuffer: string };
  /** `partialToolCallArgs` is JSON text, whatever its type says: the buffer, with what is open closed. */
  TOOL_CALL_ARGS: { toolCallName: string; toolCallBuffer: string; partialToolCallArgs: Record<string, Any> };
  TOOL_CALL_END: { toolCallName: string; toolCallArgs: Record<string, Any> };
  ACTIVITY_SNAPSHOT: { activityMessage?: ActivityMessage; existingMessage?: Message };
  ACTIVITY_DELTA: { activityMessage?: ActivityMessage };
  RUN_FINISHED:
    | { outcome: "success"; result?: unknown; pendingToolCallIds: string[] }
    | { outcome: "interrupt"; interrupts: Interrupt[] }
    | { outcome: "cancelled" };
}

type MaybePromise<T> = T | Promise<T>;

type Pascal<T extends string> = T extends `${infer Word}_${infer Rest}`
  ? `${Capitalize<Lowercase<Word>>}${Pascal<Rest>}`
  : Capitalize<Lowercase<T>>;

/** Written as a method, whose parameter a subscriber may declare more narrowly. */
type Callback<Params, Result> = { call(params: Params): MaybePromise<Result> }["call"];
// biome-ignore lint/suspicious/noConfusingVoidType: a callback with no `return` has to fit
type Mutating<Params> = Callback<Params, AgentStateMutation | void>;
/** `input` is absent outside a run. */
type Watching<Params, Extra = unknown> = Callback<
  Extra & Omit<Params, "input"> & { input?: RunAgentInput },
  void
>;

/** `onTextMessageStartEvent` and so on: one for each type but the chunks, which are expanded before. */
type EventCallbacks<Params> = {
  [T in Exclude<Event["type"], `${string}_CHUNK`> as `on${Pascal<T>}Event`]?: Mutating<
    Params & { event: AGUIEventOf<T> } & (T extends keyof Extras ? Extras[T] : unknown)
  >;
};

/** Every callback is given `Params`. They name the agent's class, which this file cannot import. */
export interface Callbacks<Params> extends EventCallbacks<Params> {
  onRunInitialized?: Mutating<Params>;
  onRunFailed?: Mutating<Params & { error: Error }>;
  onRunFinalized?: Mutating<Params>;
  onEvent?: Mutating<Params & { event: BaseEvent }>;
  onMessagesChanged?: Watching<Params>;
  onStateChanged?: Watching<Params>;
  onNewMessage?: Watching<Params, { message: Message }>;
  onNewToolCall?: Watching<Params, { toolCall: ToolCall }>;
}

/** What the code that applies events and calls subscribers needs of an agent. */
export interface Holder {
  messages: Message[];
  state: State;
  pendingInterrupts: Interrupt[];
  readonly subscribers: readonly Subscriber[];
}

/** A subscriber as that code sees it. */
export type Subscriber = Callbacks<{
  messages: readonly Message[];
  state: State;
  agent: Holder;
  input: RunAgentInput;
}>;
