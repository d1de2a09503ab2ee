// Generated from proto/ by `npm run generate`. Do not edit.

/** The `type` of an event. */
export const EventType = {
  TEXT_MESSAGE_START: "TEXT_MESSAGE_START",
  TEXT_MESSAGE_CONTENT: "TEXT_MESSAGE_CONTENT",
  TEXT_MESSAGE_END: "TEXT_MESSAGE_END",
  TOOL_CALL_START: "TOOL_CALL_START",
  TOOL_CALL_ARGS: "TOOL_CALL_ARGS",
  TOOL_CALL_END: "TOOL_CALL_END",
  STATE_SNAPSHOT: "STATE_SNAPSHOT",
  STATE_DELTA: "STATE_DELTA",
  MESSAGES_SNAPSHOT: "MESSAGES_SNAPSHOT",
  RAW: "RAW",
  CUSTOM: "CUSTOM",
  RUN_STARTED: "RUN_STARTED",
  RUN_FINISHED: "RUN_FINISHED",
  RUN_ERROR: "RUN_ERROR",
  STEP_STARTED: "STEP_STARTED",
  STEP_FINISHED: "STEP_FINISHED",
  SUBAGENT_STARTED: "SUBAGENT_STARTED",
  SUBAGENT_FINISHED: "SUBAGENT_FINISHED",
  SUBAGENT_ERROR: "SUBAGENT_ERROR",
  TEXT_MESSAGE_CHUNK: "TEXT_MESSAGE_CHUNK",
  TOOL_CALL_CHUNK: "TOOL_CALL_CHUNK",
  TOOL_CALL_RESULT: "TOOL_CALL_RESULT",
  ACTIVITY_SNAPSHOT: "ACTIVITY_SNAPSHOT",
  ACTIVITY_DELTA: "ACTIVITY_DELTA",
  REASONING_START: "REASONING_START",
  REASONING_MESSAGE_START: "REASONING_MESSAGE_START",
  REASONING_MESSAGE_CONTENT: "REASONING_MESSAGE_CONTENT",
  REASONING_MESSAGE_END: "REASONING_MESSAGE_END",
  REASONING_MESSAGE_CHUNK: "REASONING_MESSAGE_CHUNK",
  REASONING_END: "REASONING_END",
  REASONING_ENCRYPTED_VALUE: "REASONING_ENCRYPTED_VALUE",
} as const;

export type EventType = (typeof EventType)[keyof typeof EventType];

export declare namespace EventType {
  type TEXT_MESSAGE_START = "TEXT_MESSAGE_START";
  type TEXT_MESSAGE_CONTENT = "TEXT_MESSAGE_CONTENT";
  type TEXT_MESSAGE_END = "TEXT_MESSAGE_END";
  type TOOL_CALL_START = "TOOL_CALL_START";
  type TOOL_CALL_ARGS = "TOOL_CALL_ARGS";
  type TOOL_CALL_END = "TOOL_CALL_END";
  type STATE_SNAPSHOT = "STATE_SNAPSHOT";
  type STATE_DELTA = "STATE_DELTA";
  type MESSAGES_SNAPSHOT = "MESSAGES_SNAPSHOT";
  type RAW = "RAW";
  type CUSTOM = "CUSTOM";
  type RUN_STARTED = "RUN_STARTED";
  type RUN_FINISHED = "RUN_FINISHED";
  type RUN_ERROR = "RUN_ERROR";
  type STEP_STARTED = "STEP_STARTED";
  type STEP_FINISHED = "STEP_FINISHED";
  type SUBAGENT_STARTED = "SUBAGENT_STARTED";
  type SUBAGENT_FINISHED = "SUBAGENT_FINISHED";
  type SUBAGENT_ERROR = "SUBAGENT_ERROR";
  type TEXT_MESSAGE_CHUNK = "TEXT_MESSAGE_CHUNK";
  type TOOL_CALL_CHUNK = "TOOL_CALL_CHUNK";
  type TOOL_CALL_RESULT = "TOOL_CALL_RESULT";
  type ACTIVITY_SNAPSHOT = "ACTIVITY_SNAPSHOT";
  type ACTIVITY_DELTA = "ACTIVITY_DELTA";
  type REASONING_START = "REASONING_START";
  type REASONING_MESSAGE_START = "REASONING_MESSAGE_START";
  type REASONING_MESSAGE_CONTENT = "REASONING_MESSAGE_CONTENT";
  type REASONING_MESSAGE_END = "REASONING_MESSAGE_END";
  type REASONING_MESSAGE_CHUNK = "REASONING_MESSAGE_CHUNK";
  type REASONING_END = "REASONING_END";
  type REASONING_ENCRYPTED_VALUE = "REASONING_ENCRYPTED_VALUE";
}

/** Plain text. */
export interface TextPart {
  type: "text";
  text: string;
  id?: string;
  /** Free JSON. Unlike other metadata, it need not be an object. */
  metadata?: unknown;
}

/** The bytes are inline. */
export interface DataSource {
  type: "data";
  /** Base64 text, in binary too. Its syntax is not checked. */
  value: string;
  mimeType: string;
}

/** The bytes are at a URL. */
export interface UrlSource {
  type: "url";
  /** The URL. Its syntax is not checked. */
  value: string;
  mimeType?: string;
}

/** A model provider holds the bytes. */
export interface FileSource {
  type: "file";
  /** The provider's handle. Pass it on: do not fetch or parse it. */
  value: string;
  /** The vendor's lower-case id, as in token usage. */
  provider?: string;
  mimeType?: string;
}

/** Where the bytes of a media part are. */
export type PartSource =
  | DataSource
  | UrlSource
  | FileSource;

/** A picture. */
export interface ImagePart {
  type: "image";
  source: PartSource;
  /** Free JSON. Unlike other metadata, it need not be an object. */
  metadata?: unknown;
  id?: string;
}

/** A sound recording. */
export interface AudioPart {
  type: "audio";
  source: PartSource;
  /** Free JSON. Unlike other metadata, it need not be an object. */
  metadata?: unknown;
  id?: string;
}

/** A video. */
export interface VideoPart {
  type: "video";
  source: PartSource;
  /** Free JSON. Unlike other metadata, it need not be an object. */
  metadata?: unknown;
  id?: string;
}

/** Any other file, such as a PDF. */
export interface DocumentPart {
  type: "document";
  source: PartSource;
  /** Free JSON. Unlike other metadata, it need not be an object. */
  metadata?: unknown;
  id?: string;
}

/** One piece of a user message or a tool result. */
export type ContentPart =
  | TextPart
  | ImagePart
  | AudioPart
  | VideoPart
  | DocumentPart;

/** What every event has. */
export interface BaseEvent {
  /** In binary it must agree with the envelope's arm. */
  type: EventType;
  /** Milliseconds since the epoch, by convention. It does not order events. */
  timestamp?: number;
  /** The upstream event that this one was made from. */
  rawEvent?: unknown;
  /** Merged, key by key, into the message or call that the event builds. The key `ag-ui` is reserved. */
  metadata?: Record<string, unknown>;
}

/** Opens a text message. */
export interface TextMessageStartEvent extends BaseEvent {
  type: "TEXT_MESSAGE_START";
  messageId: string;
  /** Absent means `assistant`. */
  role?: "developer" | "system" | "assistant" | "user";
  /** The author's display name. */
  name?: string;
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
}

/** Appends to an open text message. */
export interface TextMessageContentEvent extends BaseEvent {
  type: "TEXT_MESSAGE_CONTENT";
  messageId: string;
  /** Must not split a surrogate pair, which binary cannot carry. */
  delta: string;
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
}

/** Closes a text message. */
export interface TextMessageEndEvent extends BaseEvent {
  type: "TEXT_MESSAGE_END";
  messageId: string;
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
}

/** Opens a tool call. */
export interface ToolCallStartEvent extends BaseEvent {
  type: "TOOL_CALL_START";
  toolCallId: string;
  toolCallName: string;
  /** The assistant message that holds the call. */
  parentMessageId?: string;
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
}

/** Appends to the arguments of an open call. */
export interface ToolCallArgsEvent extends BaseEvent {
  type: "TOOL_CALL_ARGS";
  toolCallId: string;
  /** A piece of JSON text. */
  delta: string;
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
}

/** Closes a tool call: its arguments are complete. */
export interface ToolCallEndEvent extends BaseEvent {
  type: "TOOL_CALL_END";
  toolCallId: string;
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
}

/** Replaces the state. */
export interface StateSnapshotEvent extends BaseEvent {
  type: "STATE_SNAPSHOT";
  /** Any JSON value, `null` included. */
  snapshot: unknown;
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
}

/** Sets a member, or inserts an element. */
export interface AddOperation {
  op: "add";
  /** The place that the operation acts on. */
  path: string;
  /** Any JSON value, `null` included. */
  value: unknown;
}

/** Deletes the value at `path`. */
export interface RemoveOperation {
  op: "remove";
  /** The place that the operation acts on. */
  path: string;
}

/** Overwrites a value that exists. */
export interface ReplaceOperation {
  op: "replace";
  /** The place that the operation acts on. */
  path: string;
  /** Any JSON value, `null` included. */
  value: unknown;
}

/** Removes the value at `from` and adds it at `path`. */
export interface MoveOperation {
  op: "move";
  /** The place that the operation acts on. */
  path: string;
  /** The place that the value comes from. */
  from: string;
}

/** Adds the value at `from` at `path` too. */
export interface CopyOperation {
  op: "copy";
  /** The place that the operation acts on. */
  path: string;
  /** The place that the value comes from. */
  from: string;
}

/** Fails the whole patch unless `path` holds `value`. */
export interface TestOperation {
  op: "test";
  /** The place that the operation acts on. */
  path: string;
  /** Any JSON value, `null` included. */
  value: unknown;
}

/** One step of a patch. RFC 6902 says to ignore undeclared members, so they are legal. */
export type JsonPatchOperation =
  | AddOperation
  | RemoveOperation
  | ReplaceOperation
  | MoveOperation
  | CopyOperation
  | TestOperation;

/** Patches the state, wholly or not at all. */
export interface StateDeltaEvent extends BaseEvent {
  type: "STATE_DELTA";
  delta: JsonPatchOperation[];
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
}

/** Instructions from the application's author. */
export interface DeveloperMessage {
  role: "developer";
  /** Unique within the thread. */
  id: string;
  /** The text. */
  content: string;
  /** The author's display name. */
  name?: string;
  metadata?: Record<string, unknown>;
  /** The subagent invocation that wrote the message. Absent for the top-level agent. */
  subagentRunId?: string;
  /** Opaque reasoning, to be returned unchanged to the agent that issued it. */
  encryptedValue?: string;
}

/** Instructions that frame the conversation. */
export interface SystemMessage {
  role: "system";
  /** Unique within the thread. */
  id: string;
  /** The text. */
  content: string;
  /** The author's display name. */
  name?: string;
  metadata?: Record<string, unknown>;
  /** The subagent invocation that wrote the message. Absent for the top-level agent. */
  subagentRunId?: string;
  /** Opaque reasoning, to be returned unchanged to the agent that issued it. */
  encryptedValue?: string;
}

/** The tool and its arguments. */
export interface FunctionCall {
  name: string;
  /** JSON text, which can be unfinished or malformed. */
  arguments: string;
}

/** An agent's request to run a tool. */
export interface ToolCall {
  id: string;
  type: "function";
  function: FunctionCall;
  metadata?: Record<string, unknown>;
  /** Opaque reasoning, to be returned unchanged to the agent that issued it. */
  encryptedValue?: string;
}

/** What the agent said, and the tools it called. */
export interface AssistantMessage {
  role: "assistant";
  /** Unique within the thread. */
  id: string;
  /** The text. */
  content?: string;
  /** The author's display name. */
  name?: string;
  toolCalls?: ToolCall[];
  metadata?: Record<string, unknown>;
  /** The subagent invocation that wrote the message. Absent for the top-level agent. */
  subagentRunId?: string;
  /** Opaque reasoning, to be returned unchanged to the agent that issued it. */
  encryptedValue?: string;
}

/** What the user said. */
export interface UserMessage {
  role: "user";
  /** Unique within the thread. */
  id: string;
  /** The text. Or a list of parts. */
  content: string | ContentPart[];
  /** The author's display name. */
  name?: string;
  metadata?: Record<string, unknown>;
  /** The subagent invocation that wrote the message. Absent for the top-level agent. */
  subagentRunId?: string;
  /** Opaque reasoning, to be returned unchanged to the agent that issued it. */
  encryptedValue?: string;
}

/** The result of one tool call. */
export interface ToolMessage {
  role: "tool";
  /** Unique within the thread. */
  id: string;
  /** The text. Or a list of parts. */
  content: string | ContentPart[];
  /** The call that this message answers. */
  toolCallId: string;
  /** Why the call failed, if it did. */
  error?: string;
  metadata?: Record<string, unknown>;
  /** The subagent invocation that wrote the message. Absent for the top-level agent. */
  subagentRunId?: string;
  /** Opaque reasoning, to be returned unchanged to the agent that issued it. */
  encryptedValue?: string;
}

/** Structured progress to display. Never sent to the agent. */
export interface ActivityMessage {
  role: "activity";
  /** Unique within the thread. */
  id: string;
  metadata?: Record<string, unknown>;
  /** The subagent invocation that wrote the message. Absent for the top-level agent. */
  subagentRunId?: string;
  /** Tells a renderer how to read `content`. Any string is legal. */
  activityType: string;
  /** The activity's data. */
  content: Record<string, unknown>;
}

/** The agent's visible reasoning. */
export interface ReasoningMessage {
  role: "reasoning";
  /** Unique within the thread. */
  id: string;
  /** The text. */
  content: string;
  metadata?: Record<string, unknown>;
  /** The subagent invocation that wrote the message. Absent for the top-level agent. */
  subagentRunId?: string;
  /** Opaque reasoning, to be returned unchanged to the agent that issued it. */
  encryptedValue?: string;
}

/** One entry of a thread's history. */
export type Message =
  | DeveloperMessage
  | SystemMessage
  | AssistantMessage
  | UserMessage
  | ToolMessage
  | ActivityMessage
  | ReasoningMessage;

/** Restates the history. Messages that it leaves out are deleted; activity and reasoning stay if it has none. */
export interface MessagesSnapshotEvent extends BaseEvent {
  type: "MESSAGES_SNAPSHOT";
  messages: Message[];
}

/** Passes on an event of another system. It changes nothing. */
export interface RawEvent extends BaseEvent {
  type: "RAW";
  /** Any JSON value, `null` included. */
  event: unknown;
  /** The system that it came from. */
  source?: string;
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
}

/** An application's own event. A consumer ignores a name that it does not know. */
export interface CustomEvent extends BaseEvent {
  type: "CUSTOM";
  /** Prefix it with a vendor's name: bare names are reserved. */
  name: string;
  /** Any JSON value, `null` included. */
  value: unknown;
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
}

/** A tool that an agent can call. */
export interface Tool {
  name: string;
  description: string;
  /** A JSON Schema for the arguments. */
  parameters?: unknown;
  metadata?: Record<string, unknown>;
}

/** A fact that the application wants the model to see. */
export interface Context {
  description: string;
  value: string;
}

/** The answer to one interrupt. */
export interface ResumeEntry {
  interruptId: string;
  /** Whether the question was answered or abandoned. */
  status: "resolved" | "cancelled";
  /** The answer. */
  payload?: unknown;
  metadata?: Record<string, unknown>;
}

/** The request that opens a run. It is always sent as JSON; binary carries it only as RUN_STARTED's echo. */
export interface RunAgentInput {
  threadId: string;
  runId: string;
  /** The separate run that spawned this one. */
  parentRunId?: string;
  /** The shared state. Absent means `{}`. */
  state?: unknown;
  /** The whole history, in order. */
  messages: Message[];
  /** The tools that the consumer runs itself. */
  tools: Tool[];
  context: Context[];
  /** Free JSON for the agent, which intermediaries relay unchanged. */
  forwardedProps?: unknown;
  /** One answer for each interrupt of the run before. */
  resume?: ResumeEntry[];
  /** The consumer's version, as `MAJOR.MINOR`. Absent before 1.0. */
  protocolVersion?: string;
}

/** Opens a run. */
export interface RunStartedEvent extends BaseEvent {
  type: "RUN_STARTED";
  threadId: string;
  runId: string;
  /** The separate run that spawned this one. */
  parentRunId?: string;
  /** An echo of the request. A consumer appends the messages that it does not hold. */
  input?: RunAgentInput;
  /** The version of this run's events, as `MAJOR.MINOR`. Absent before 1.0. */
  protocolVersion?: string;
}

/** The agent did all that it could. */
export interface RunFinishedSuccessOutcome {
  type: "success";
  /** This run's calls that have no result, in call order. */
  pendingToolCallIds?: string[];
}

/** A question that ends a run, and that the next run's input answers. */
export interface Interrupt {
  /** Unique within the run. */
  id: string;
  /** Why the agent stopped. Any string is legal. */
  reason: string;
  /** The question, for a person to read. */
  message?: string;
  /** The call that waits for approval. */
  toolCallId?: string;
  /** A JSON Schema for the answer's payload. */
  responseSchema?: Record<string, unknown>;
  /** ISO 8601 by convention. A date that cannot be read never expires. */
  expiresAt?: string;
  metadata?: Record<string, unknown>;
  /** The subagent invocation that asks. */
  subagentRunId?: string;
}

/** The agent waits for answers. */
export interface RunFinishedInterruptOutcome {
  type: "interrupt";
  interrupts: Interrupt[];
}

/** The run was stopped on purpose. */
export interface RunFinishedCancelledOutcome {
  type: "cancelled";
}

/** How the run ended. Absent means success. */
export type RunFinishedOutcome =
  | RunFinishedSuccessOutcome
  | RunFinishedInterruptOutcome
  | RunFinishedCancelledOutcome;

/** What a run spent on one model. An absent count is unknown, not zero. */
export interface TokenUsage {
  /** The vendor's lower-case id. */
  provider?: string;
  model?: string;
  /** Includes both cache counts. */
  inputTokens?: number;
  /** Includes the reasoning tokens. */
  outputTokens?: number;
  /** Input plus output. */
  totalTokens?: number;
  reasoningTokens?: number;
  /** Input that was read from a cache. */
  cachedInputTokens?: number;
  /** Input that was written to a cache. */
  cacheWriteInputTokens?: number;
}

/** Ends a run that did not fail. Nothing may be open. */
export interface RunFinishedEvent extends BaseEvent {
  type: "RUN_FINISHED";
  threadId: string;
  runId: string;
  result?: unknown;
  /** How the run ended. Absent means success. */
  outcome?: RunFinishedOutcome;
  /** One entry for each provider and model. */
  usage?: TokenUsage[];
}

/** Ends a run that failed, and everything open in it. */
export interface RunErrorEvent extends BaseEvent {
  type: "RUN_ERROR";
  /** For programs to match on. The vocabulary is the producer's. */
  code?: string;
  message: string;
  /** One entry for each provider and model. */
  usage?: TokenUsage[];
}

/** Opens a named stage of the work. Steps can overlap, and change neither messages nor state. */
export interface StepStartedEvent extends BaseEvent {
  type: "STEP_STARTED";
  stepName: string;
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
}

/** Closes the step with the same name and subagent. */
export interface StepFinishedEvent extends BaseEvent {
  type: "STEP_FINISHED";
  stepName: string;
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
}

/** Short for a text message's start, content and end, which the consumer works out. */
export interface TextMessageChunkEvent extends BaseEvent {
  type: "TEXT_MESSAGE_CHUNK";
  /** Required on the first chunk of a message. */
  messageId?: string;
  role?: "developer" | "system" | "assistant" | "user";
  delta?: string;
  name?: string;
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
}

/** Short for a tool call's start, arguments and end, which the consumer works out. */
export interface ToolCallChunkEvent extends BaseEvent {
  type: "TOOL_CALL_CHUNK";
  /** Required on the first chunk of a call. */
  toolCallId?: string;
  /** Required on the first chunk of a call. */
  toolCallName?: string;
  parentMessageId?: string;
  delta?: string;
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
}

/** Announces an invocation of a subagent. */
export interface SubagentStartedEvent extends BaseEvent {
  type: "SUBAGENT_STARTED";
  /** The tag that the invocation's events carry. */
  subagentRunId: string;
  name: string;
  description?: string;
  /** The invocation that started this one. */
  parentSubagentRunId?: string;
  parentToolCallId?: string;
  parentMessageId?: string;
}

/** The subagent is done. */
export interface SubagentFinishedSuccessOutcome {
  type: "success";
}

/** A later run can continue it. */
export interface SubagentFinishedSuspendedOutcome {
  type: "suspended";
  /** The interrupts that it waits on. */
  interruptIds?: string[];
}

/** How the invocation ended. Absent means success. */
export type SubagentFinishedOutcome =
  | SubagentFinishedSuccessOutcome
  | SubagentFinishedSuspendedOutcome;

/** Ends an invocation that did not fail. */
export interface SubagentFinishedEvent extends BaseEvent {
  type: "SUBAGENT_FINISHED";
  subagentRunId: string;
  result?: unknown;
  /** How the invocation ended. Absent means success. */
  outcome?: SubagentFinishedOutcome;
}

/** Ends an invocation that failed. The run goes on. */
export interface SubagentErrorEvent extends BaseEvent {
  type: "SUBAGENT_ERROR";
  subagentRunId: string;
  message: string;
  code?: string;
}

/** The result of a tool that the agent ran. It becomes a tool message. */
export interface ToolCallResultEvent extends BaseEvent {
  type: "TOOL_CALL_RESULT";
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
  /** The id of the tool message. */
  messageId: string;
  toolCallId: string;
  /** The text. Or a list of parts. */
  content: string | ContentPart[];
  role?: "tool";
}

/** Creates or replaces an activity message. */
export interface ActivitySnapshotEvent extends BaseEvent {
  type: "ACTIVITY_SNAPSHOT";
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
  messageId: string;
  activityType: string;
  content: Record<string, unknown>;
  /** With `false`, an activity that exists is left as it is. Absent means `true`. */
  replace?: boolean;
}

/** Patches the content of an activity message. */
export interface ActivityDeltaEvent extends BaseEvent {
  type: "ACTIVITY_DELTA";
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
  messageId: string;
  activityType: string;
  patch: JsonPatchOperation[];
}

/** Opens a span of reasoning, which can hold several reasoning messages. */
export interface ReasoningStartEvent extends BaseEvent {
  type: "REASONING_START";
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
  /** The span's id. It opens no message. */
  messageId: string;
}

/** Opens a reasoning message. */
export interface ReasoningMessageStartEvent extends BaseEvent {
  type: "REASONING_MESSAGE_START";
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
  messageId: string;
  role: "reasoning";
}

/** Appends to an open reasoning message. */
export interface ReasoningMessageContentEvent extends BaseEvent {
  type: "REASONING_MESSAGE_CONTENT";
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
  messageId: string;
  delta: string;
}

/** Closes a reasoning message. */
export interface ReasoningMessageEndEvent extends BaseEvent {
  type: "REASONING_MESSAGE_END";
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
  messageId: string;
}

/** Short for a reasoning message's start, content and end, which the consumer works out. */
export interface ReasoningMessageChunkEvent extends BaseEvent {
  type: "REASONING_MESSAGE_CHUNK";
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
  /** Required on the first chunk of a message. */
  messageId?: string;
  delta?: string;
}

/** Closes a span of reasoning. */
export interface ReasoningEndEvent extends BaseEvent {
  type: "REASONING_END";
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
  messageId: string;
}

/** Attaches opaque reasoning to a message or a call, for the consumer to return in later inputs. */
export interface ReasoningEncryptedValueEvent extends BaseEvent {
  type: "REASONING_ENCRYPTED_VALUE";
  /** The subagent invocation that sent this. Absent for the top-level agent. */
  subagentRunId?: string;
  /** What `entityId` names. */
  subtype: "tool-call" | "message";
  entityId: string;
  encryptedValue: string;
}

/** Anything that an agent streams. */
export type Event =
  | TextMessageStartEvent
  | TextMessageContentEvent
  | TextMessageEndEvent
  | ToolCallStartEvent
  | ToolCallArgsEvent
  | ToolCallEndEvent
  | StateSnapshotEvent
  | StateDeltaEvent
  | MessagesSnapshotEvent
  | RawEvent
  | CustomEvent
  | RunStartedEvent
  | RunFinishedEvent
  | RunErrorEvent
  | StepStartedEvent
  | StepFinishedEvent
  | TextMessageChunkEvent
  | ToolCallChunkEvent
  | SubagentStartedEvent
  | SubagentFinishedEvent
  | SubagentErrorEvent
  | ToolCallResultEvent
  | ActivitySnapshotEvent
  | ActivityDeltaEvent
  | ReasoningStartEvent
  | ReasoningMessageStartEvent
  | ReasoningMessageContentEvent
  | ReasoningMessageEndEvent
  | ReasoningMessageChunkEvent
  | ReasoningEndEvent
  | ReasoningEncryptedValueEvent;

/** Who the agent is. */
export interface IdentityCapabilities {
  name?: string;
  type?: string;
  description?: string;
  version?: string;
  provider?: string;
  documentationUrl?: string;
  metadata?: Record<string, unknown>;
}

/** How the agent can be reached. */
export interface TransportCapabilities {
  streaming?: boolean;
  websocket?: boolean;
  /** Protobuf over HTTP. */
  httpBinary?: boolean;
  pushNotifications?: boolean;
  resumable?: boolean;
}

/** How the agent uses tools. */
export interface ToolsCapabilities {
  supported?: boolean;
  parallelCalls?: boolean;
  /** It accepts the tools of a run's input. */
  clientProvided?: boolean;
  /** The agent's own tools. They never join a run's input. */
  items?: Tool[];
}

/** What the agent can produce. */
export interface OutputCapabilities {
  structuredOutput?: boolean;
  supportedMimeTypes?: string[];
}

/** How the agent shares and keeps state. */
export interface StateCapabilities {
  snapshots?: boolean;
  deltas?: boolean;
  memory?: boolean;
  persistentState?: boolean;
}

/** A subagent that the agent can invoke. */
export interface SubagentInfo {
  name: string;
  description?: string;
}

/** How the agent works with others. */
export interface MultiAgentCapabilities {
  supported?: boolean;
  delegation?: boolean;
  handoffs?: boolean;
  /** Definitions, not invocations. */
  subagents?: SubagentInfo[];
}

/** How the agent shows its reasoning. */
export interface ReasoningCapabilities {
  supported?: boolean;
  streaming?: boolean;
  encrypted?: boolean;
}

/** The media that the agent reads. */
export interface MultimodalInputCapabilities {
  image?: boolean;
  audio?: boolean;
  video?: boolean;
  pdf?: boolean;
  file?: boolean;
}

/** The media that the agent makes. */
export interface MultimodalOutputCapabilities {
  image?: boolean;
  audio?: boolean;
}

/** The media that the agent handles. */
export interface MultimodalCapabilities {
  input?: MultimodalInputCapabilities;
  output?: MultimodalOutputCapabilities;
}

/** How the agent runs code, and for how long it works. */
export interface ExecutionCapabilities {
  codeExecution?: boolean;
  sandboxed?: boolean;
  maxIterations?: number;
  /** In milliseconds. */
  maxExecutionTime?: number;
}

/** How a person can take part in a run. */
export interface HumanInTheLoopCapabilities {
  supported?: boolean;
  approvals?: boolean;
  interventions?: boolean;
  feedback?: boolean;
  interrupts?: boolean;
  approveWithEdits?: boolean;
}

/** An agent's declaration. An absent field is unknown: only `false` means unsupported. */
export interface AgentCapabilities {
  identity?: IdentityCapabilities;
  transport?: TransportCapabilities;
  tools?: ToolsCapabilities;
  output?: OutputCapabilities;
  state?: StateCapabilities;
  multiAgent?: MultiAgentCapabilities;
  reasoning?: ReasoningCapabilities;
  multimodal?: MultimodalCapabilities;
  execution?: ExecutionCapabilities;
  humanInTheLoop?: HumanInTheLoopCapabilities;
  /** Whatever the protocol has no field for. */
  custom?: Record<string, unknown>;
}
