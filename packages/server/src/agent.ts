// What an agent is given, and what it gives back.
import type {
  Event,
  Interrupt,
  ReasoningMessageStartEvent,
  ResumeEntry,
  RunAgentInput,
  RunFinishedOutcome,
  TextMessageStartEvent,
  TokenUsage,
  ToolCallResultEvent,
  ToolCallStartEvent,
} from "@runwire/protocol";

/** Answers one request. It writes through `run`, and ends the run by returning how it ended. */
export type Agent = (run: Run) => Outcome | Promise<Outcome>;

/** How an agent ends its run. The `message` of an `error` is shown to the client as it is. */
export type Outcome = { usage?: TokenUsage[]; metadata?: Record<string, unknown> } & (
  | { type: "success"; result?: unknown }
  | Exclude<RunFinishedOutcome, { type: "success" }>
  | { type: "error"; message: string; code?: string }
);

/** A call as the user was asked about it. */
export interface AskedCall {
  readonly id: string;
  readonly name: string;
  /** JSON text. */
  readonly arguments: string;
}

/** An answer to an interrupt that this server raised. */
export interface Answer extends ResumeEntry {
  /** As the agent raised it. */
  readonly interrupt: Interrupt;
  /** Of an approval: the call that the interrupt named. No other run is given this answer. */
  readonly call?: AskedCall;
}

/** A whole text, or its pieces as a model yields them. */
export type TextSource = string | Iterable<string> | AsyncIterable<string>;

/** Every event but those that start and end the run, which the handler writes. */
export type WritableEvent = Exclude<Event, { type: "RUN_STARTED" | "RUN_FINISHED" | "RUN_ERROR" }>;

/** The fields of an event that a method leaves to its caller. */
type Fields<E extends Event, Given extends keyof E = never> = Partial<Omit<E, "type" | Given>>;

/**
 * One run's input and its writer. A call that would make the stream illegal throws a `WriterError` and
 * sends nothing illegal. Each promise resolves when the client is ready for more, and rejects once `signal`
 * has aborted, unless an approved call still lacks its result. A write after the run's end is dropped with a diagnostic. The methods work unbound.
 */
export interface Run {
  /** Validated, with unknown material removed. Absent `tools`, `context` and `state` are filled in. */
  readonly input: RunAgentInput;
  /** Those entries of `input.resume` that the handler has checked. Act on an approval only if it is here. */
  readonly answers: readonly Answer[];
  /** What the `owner` option gave, if there is one. */
  readonly owner: string | undefined;
  /** For its URL and headers. The body has been read. */
  readonly request: Request;
  /** Aborts when the run fails or is stopped, and without a store when the client leaves. Pass it to the model and to tools. */
  readonly signal: AbortSignal;

  /** Streams one text message, and resolves to its id. */
  text(content: TextSource, fields?: Fields<TextMessageStartEvent>): Promise<string>;
  /** Streams one reasoning message in a span of its own, and resolves to its id. */
  reasoning(content: TextSource, fields?: Fields<ReasoningMessageStartEvent, "role">): Promise<string>;
  /** Streams one tool call, whose arguments are JSON text, and resolves to its id. */
  toolCall(
    name: string,
    args: TextSource,
    fields?: Fields<ToolCallStartEvent, "toolCallName">,
  ): Promise<string>;
  /** Answers a call to one of the agent's own tools. `error` marks the result as a failure, and says why. */
  toolResult(
    toolCallId: string,
    content: ToolCallResultEvent["content"],
    fields?: Fields<ToolCallResultEvent, "toolCallId" | "content"> & { error?: string },
  ): Promise<void>;
  /** Sends the difference between the client's state and this one. */
  setState(state: unknown): Promise<void>;
  /** Sends any other event: steps, activities, subagents, or a provider's stream as chunks. */
  emit(event: WritableEvent): Promise<void>;
  /** Tells `onDiagnostic`, and not the client. */
  diagnose(diagnostic: Diagnostic): void;
}

/** Something that the server's operator should know. `cause` is what the agent threw. */
export interface Diagnostic {
  level: "warning" | "notice";
  code: string;
  message: string;
  rule?: string;
  path?: string;
  cause?: unknown;
  /** Those of the request, once its body has been read. */
  threadId?: string;
  runId?: string;
}
