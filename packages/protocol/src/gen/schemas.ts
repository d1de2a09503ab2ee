// Generated from proto/ by `npm run generate`. Do not edit.

import * as z from "zod/mini";
import { isObject, isPointer } from "../json.js";
import type * as types from "./types.js";

type Variant<T> = z.ZodMiniType<T> & z.core.$ZodTypeDiscriminable;

/** Changes the validator's own copy. */
function withoutNull<T extends Record<string, unknown>>(value: T, key: string): T {
  if (value[key] === null) delete value[key];
  return value;
}

const stringValue = z.string();
const booleanValue = z.boolean();
const numberValue = z.number();
const intValue = z.int();
const countValue = z.int().check(z.nonnegative());
const anyValue = z.custom<unknown>((x) => x !== undefined, "Expected a JSON value");
const someValue = z.custom<unknown>((x) => x != null, "Expected a JSON value other than null");
const objectValue = z.custom<Record<string, unknown>>(isObject, "Expected an object");
const pointerValue = z.string().check(z.refine(isPointer, "Expected a JSON Pointer"));

export const EventTypeSchema: z.ZodMiniType<types.EventType> = z.enum(["TEXT_MESSAGE_START","TEXT_MESSAGE_CONTENT","TEXT_MESSAGE_END","TOOL_CALL_START","TOOL_CALL_ARGS","TOOL_CALL_END","STATE_SNAPSHOT","STATE_DELTA","MESSAGES_SNAPSHOT","RAW","CUSTOM","RUN_STARTED","RUN_FINISHED","RUN_ERROR","STEP_STARTED","STEP_FINISHED","SUBAGENT_STARTED","SUBAGENT_FINISHED","SUBAGENT_ERROR","TEXT_MESSAGE_CHUNK","TOOL_CALL_CHUNK","TOOL_CALL_RESULT","ACTIVITY_SNAPSHOT","ACTIVITY_DELTA","REASONING_START","REASONING_MESSAGE_START","REASONING_MESSAGE_CONTENT","REASONING_MESSAGE_END","REASONING_MESSAGE_CHUNK","REASONING_END","REASONING_ENCRYPTED_VALUE"]);

/** Plain text. */
export const TextPartSchema: Variant<types.TextPart> = z.looseObject({
  type: z.literal("text"),
  text: stringValue,
  id: z.optional(stringValue),
  metadata: z.optional(someValue),
});

/** The bytes are inline. */
export const DataSourceSchema: Variant<types.DataSource> = z.looseObject({
  type: z.literal("data"),
  value: stringValue,
  mimeType: stringValue,
});

/** The bytes are at a URL. */
export const UrlSourceSchema: Variant<types.UrlSource> = z.looseObject({
  type: z.literal("url"),
  value: stringValue,
  mimeType: z.optional(stringValue),
});

/** A model provider holds the bytes. */
export const FileSourceSchema: Variant<types.FileSource> = z.looseObject({
  type: z.literal("file"),
  value: stringValue,
  provider: z.optional(stringValue),
  mimeType: z.optional(stringValue),
});

/** Where the bytes of a media part are. */
export const PartSourceSchema: z.ZodMiniType<types.PartSource> = z.discriminatedUnion("type", [
  DataSourceSchema,
  UrlSourceSchema,
  FileSourceSchema,
]);

/** A picture. */
export const ImagePartSchema: Variant<types.ImagePart> = z.looseObject({
  type: z.literal("image"),
  source: PartSourceSchema,
  metadata: z.optional(someValue),
  id: z.optional(stringValue),
});

/** A sound recording. */
export const AudioPartSchema: Variant<types.AudioPart> = z.looseObject({
  type: z.literal("audio"),
  source: PartSourceSchema,
  metadata: z.optional(someValue),
  id: z.optional(stringValue),
});

/** A video. */
export const VideoPartSchema: Variant<types.VideoPart> = z.looseObject({
  type: z.literal("video"),
  source: PartSourceSchema,
  metadata: z.optional(someValue),
  id: z.optional(stringValue),
});

/** Any other file, such as a PDF. */
export const DocumentPartSchema: Variant<types.DocumentPart> = z.looseObject({
  type: z.literal("document"),
  source: PartSourceSchema,
  metadata: z.optional(someValue),
  id: z.optional(stringValue),
});

/** One piece of a user message or a tool result. */
export const ContentPartSchema: z.ZodMiniType<types.ContentPart> = z.discriminatedUnion("type", [
  TextPartSchema,
  ImagePartSchema,
  AudioPartSchema,
  VideoPartSchema,
  DocumentPartSchema,
]);

/** What every event has. */
export const BaseEventSchema: z.ZodMiniType<types.BaseEvent> = z.looseObject({
  type: z.enum(["TEXT_MESSAGE_START","TEXT_MESSAGE_CONTENT","TEXT_MESSAGE_END","TOOL_CALL_START","TOOL_CALL_ARGS","TOOL_CALL_END","STATE_SNAPSHOT","STATE_DELTA","MESSAGES_SNAPSHOT","RAW","CUSTOM","RUN_STARTED","RUN_FINISHED","RUN_ERROR","STEP_STARTED","STEP_FINISHED","SUBAGENT_STARTED","SUBAGENT_FINISHED","SUBAGENT_ERROR","TEXT_MESSAGE_CHUNK","TOOL_CALL_CHUNK","TOOL_CALL_RESULT","ACTIVITY_SNAPSHOT","ACTIVITY_DELTA","REASONING_START","REASONING_MESSAGE_START","REASONING_MESSAGE_CONTENT","REASONING_MESSAGE_END","REASONING_MESSAGE_CHUNK","REASONING_END","REASONING_ENCRYPTED_VALUE"]),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
});

/** Opens a text message. */
export const TextMessageStartEventSchema: Variant<types.TextMessageStartEvent> = z.looseObject({
  type: z.literal("TEXT_MESSAGE_START"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  messageId: stringValue,
  role: z.optional(z.enum(["developer","system","assistant","user"])),
  name: z.optional(stringValue),
  subagentRunId: z.optional(stringValue),
});

/** Appends to an open text message. */
export const TextMessageContentEventSchema: Variant<types.TextMessageContentEvent> = z.looseObject({
  type: z.literal("TEXT_MESSAGE_CONTENT"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  messageId: stringValue,
  delta: stringValue,
  subagentRunId: z.optional(stringValue),
});

/** Closes a text message. */
export const TextMessageEndEventSchema: Variant<types.TextMessageEndEvent> = z.looseObject({
  type: z.literal("TEXT_MESSAGE_END"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  messageId: stringValue,
  subagentRunId: z.optional(stringValue),
});

/** Opens a tool call. */
export const ToolCallStartEventSchema: Variant<types.ToolCallStartEvent> = z.looseObject({
  type: z.literal("TOOL_CALL_START"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  toolCallId: stringValue,
  toolCallName: stringValue,
  parentMessageId: z.optional(stringValue),
  subagentRunId: z.optional(stringValue),
});

/** Appends to the arguments of an open call. */
export const ToolCallArgsEventSchema: Variant<types.ToolCallArgsEvent> = z.looseObject({
  type: z.literal("TOOL_CALL_ARGS"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  toolCallId: stringValue,
  delta: stringValue,
  subagentRunId: z.optional(stringValue),
});

/** Closes a tool call: its arguments are complete. */
export const ToolCallEndEventSchema: Variant<types.ToolCallEndEvent> = z.looseObject({
  type: z.literal("TOOL_CALL_END"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  toolCallId: stringValue,
  subagentRunId: z.optional(stringValue),
});

/** Replaces the state. */
export const StateSnapshotEventSchema: Variant<types.StateSnapshotEvent> = z.looseObject({
  type: z.literal("STATE_SNAPSHOT"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  snapshot: anyValue,
  subagentRunId: z.optional(stringValue),
});

/** Sets a member, or inserts an element. */
export const AddOperationSchema: Variant<types.AddOperation> = z.looseObject({
  op: z.literal("add"),
  path: pointerValue,
  value: anyValue,
});

/** Deletes the value at `path`. */
export const RemoveOperationSchema: Variant<types.RemoveOperation> = z.looseObject({
  op: z.literal("remove"),
  path: pointerValue,
});

/** Overwrites a value that exists. */
export const ReplaceOperationSchema: Variant<types.ReplaceOperation> = z.looseObject({
  op: z.literal("replace"),
  path: pointerValue,
  value: anyValue,
});

/** Removes the value at `from` and adds it at `path`. */
export const MoveOperationSchema: Variant<types.MoveOperation> = z.looseObject({
  op: z.literal("move"),
  path: pointerValue,
  from: pointerValue,
});

/** Adds the value at `from` at `path` too. */
export const CopyOperationSchema: Variant<types.CopyOperation> = z.looseObject({
  op: z.literal("copy"),
  path: pointerValue,
  from: pointerValue,
});

/** Fails the whole patch unless `path` holds `value`. */
export const TestOperationSchema: Variant<types.TestOperation> = z.looseObject({
  op: z.literal("test"),
  path: pointerValue,
  value: anyValue,
});

/** One step of a patch. RFC 6902 says to ignore undeclared members, so they are legal. */
export const JsonPatchOperationSchema: z.ZodMiniType<types.JsonPatchOperation> = z.discriminatedUnion("op", [
  AddOperationSchema,
  RemoveOperationSchema,
  ReplaceOperationSchema,
  MoveOperationSchema,
  CopyOperationSchema,
  TestOperationSchema,
]);

/** Patches the state, wholly or not at all. */
export const StateDeltaEventSchema: Variant<types.StateDeltaEvent> = z.looseObject({
  type: z.literal("STATE_DELTA"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  delta: z.array(JsonPatchOperationSchema),
  subagentRunId: z.optional(stringValue),
});

/** Instructions from the application's author. */
export const DeveloperMessageSchema: Variant<types.DeveloperMessage> = z.looseObject({
  role: z.literal("developer"),
  id: stringValue,
  content: stringValue,
  name: z.optional(stringValue),
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
  encryptedValue: z.optional(stringValue),
});

/** Instructions that frame the conversation. */
export const SystemMessageSchema: Variant<types.SystemMessage> = z.looseObject({
  role: z.literal("system"),
  id: stringValue,
  content: stringValue,
  name: z.optional(stringValue),
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
  encryptedValue: z.optional(stringValue),
});

/** The tool and its arguments. */
export const FunctionCallSchema: z.ZodMiniType<types.FunctionCall> = z.looseObject({
  name: stringValue,
  arguments: stringValue,
});

/** An agent's request to run a tool. */
export const ToolCallSchema: z.ZodMiniType<types.ToolCall> = z.looseObject({
  id: stringValue,
  type: z.literal("function"),
  function: FunctionCallSchema,
  metadata: z.optional(objectValue),
  encryptedValue: z.optional(stringValue),
});

/** What the agent said, and the tools it called. */
export const AssistantMessageSchema: Variant<types.AssistantMessage> = z.looseObject({
  role: z.literal("assistant"),
  id: stringValue,
  content: z.optional(stringValue),
  name: z.optional(stringValue),
  toolCalls: z.optional(z.array(ToolCallSchema)),
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
  encryptedValue: z.optional(stringValue),
});

/** What the user said. */
export const UserMessageSchema: Variant<types.UserMessage> = z.looseObject({
  role: z.literal("user"),
  id: stringValue,
  content: z.union([stringValue, z.array(ContentPartSchema)]),
  name: z.optional(stringValue),
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
  encryptedValue: z.optional(stringValue),
});

/** The result of one tool call. */
export const ToolMessageSchema: Variant<types.ToolMessage> = z.looseObject({
  role: z.literal("tool"),
  id: stringValue,
  content: z.union([stringValue, z.array(ContentPartSchema)]),
  toolCallId: stringValue,
  error: z.optional(stringValue),
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
  encryptedValue: z.optional(stringValue),
});

/** Structured progress to display. Never sent to the agent. */
export const ActivityMessageSchema: Variant<types.ActivityMessage> = z.looseObject({
  role: z.literal("activity"),
  id: stringValue,
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
  activityType: stringValue,
  content: objectValue,
});

/** The agent's visible reasoning. */
export const ReasoningMessageSchema: Variant<types.ReasoningMessage> = z.looseObject({
  role: z.literal("reasoning"),
  id: stringValue,
  content: stringValue,
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
  encryptedValue: z.optional(stringValue),
});

/** One entry of a thread's history. */
export const MessageSchema: z.ZodMiniType<types.Message> = z.discriminatedUnion("role", [
  DeveloperMessageSchema,
  SystemMessageSchema,
  AssistantMessageSchema,
  UserMessageSchema,
  ToolMessageSchema,
  ActivityMessageSchema,
  ReasoningMessageSchema,
]);

/** Restates the history. Messages that it leaves out are deleted; activity and reasoning stay if it has none. */
export const MessagesSnapshotEventSchema: Variant<types.MessagesSnapshotEvent> = z.looseObject({
  type: z.literal("MESSAGES_SNAPSHOT"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  messages: z.array(MessageSchema),
});

/** Passes on an event of another system. It changes nothing. */
export const RawEventSchema: Variant<types.RawEvent> = z.looseObject({
  type: z.literal("RAW"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  event: anyValue,
  source: z.optional(stringValue),
  subagentRunId: z.optional(stringValue),
});

/** An application's own event. A consumer ignores a name that it does not know. */
export const CustomEventSchema: Variant<types.CustomEvent> = z.looseObject({
  type: z.literal("CUSTOM"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  name: stringValue,
  value: anyValue,
  subagentRunId: z.optional(stringValue),
});

/** A tool that an agent can call. */
export const ToolSchema: z.ZodMiniType<types.Tool> = z.looseObject({
  name: stringValue,
  description: stringValue,
  parameters: z.optional(someValue),
  metadata: z.optional(objectValue),
});

/** A fact that the application wants the model to see. */
export const ContextSchema: z.ZodMiniType<types.Context> = z.looseObject({
  description: stringValue,
  value: stringValue,
});

/** The answer to one interrupt. */
export const ResumeEntrySchema: z.ZodMiniType<types.ResumeEntry> = z.looseObject({
  interruptId: stringValue,
  status: z.enum(["resolved","cancelled"]),
  payload: z.optional(someValue),
  metadata: z.optional(objectValue),
});

/** The request that opens a run. It is always sent as JSON; binary carries it only as RUN_STARTED's echo. */
export const RunAgentInputSchema: z.ZodMiniType<types.RunAgentInput> = z.looseObject({
  threadId: stringValue,
  runId: stringValue,
  parentRunId: z.optional(stringValue),
  state: z.nullish(someValue),
  messages: z.array(MessageSchema),
  tools: z._default(z.array(ToolSchema), () => []),
  context: z._default(z.array(ContextSchema), () => []),
  forwardedProps: z.optional(someValue),
  resume: z.optional(z.array(ResumeEntrySchema)),
  protocolVersion: z.optional(stringValue),
}).check(z.overwrite((value) => withoutNull(value, "state")));

/** Opens a run. */
export const RunStartedEventSchema: Variant<types.RunStartedEvent> = z.looseObject({
  type: z.literal("RUN_STARTED"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  threadId: stringValue,
  runId: stringValue,
  parentRunId: z.optional(stringValue),
  input: z.optional(RunAgentInputSchema),
  protocolVersion: z.optional(stringValue),
});

/** The agent did all that it could. */
export const RunFinishedSuccessOutcomeSchema: Variant<types.RunFinishedSuccessOutcome> = z.looseObject({
  type: z.literal("success"),
  pendingToolCallIds: z.optional(z.array(stringValue)),
});

/** A question that ends a run, and that the next run's input answers. */
export const InterruptSchema: z.ZodMiniType<types.Interrupt> = z.looseObject({
  id: stringValue,
  reason: stringValue,
  message: z.optional(stringValue),
  toolCallId: z.optional(stringValue),
  responseSchema: z.optional(objectValue),
  expiresAt: z.optional(stringValue),
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
});

/** The agent waits for answers. */
export const RunFinishedInterruptOutcomeSchema: Variant<types.RunFinishedInterruptOutcome> = z.looseObject({
  type: z.literal("interrupt"),
  interrupts: z.array(InterruptSchema).check(z.minLength(1)),
});

/** The run was stopped on purpose. */
export const RunFinishedCancelledOutcomeSchema: Variant<types.RunFinishedCancelledOutcome> = z.looseObject({
  type: z.literal("cancelled"),
});

/** How the run ended. Absent means success. */
export const RunFinishedOutcomeSchema: z.ZodMiniType<types.RunFinishedOutcome> = z.discriminatedUnion("type", [
  RunFinishedSuccessOutcomeSchema,
  RunFinishedInterruptOutcomeSchema,
  RunFinishedCancelledOutcomeSchema,
]);

/** What a run spent on one model. An absent count is unknown, not zero. */
export const TokenUsageSchema: z.ZodMiniType<types.TokenUsage> = z.looseObject({
  provider: z.optional(stringValue),
  model: z.optional(stringValue),
  inputTokens: z.optional(countValue),
  outputTokens: z.optional(countValue),
  totalTokens: z.optional(countValue),
  reasoningTokens: z.optional(countValue),
  cachedInputTokens: z.optional(countValue),
  cacheWriteInputTokens: z.optional(countValue),
});

/** Ends a run that did not fail. Nothing may be open. */
export const RunFinishedEventSchema: Variant<types.RunFinishedEvent> = z.looseObject({
  type: z.literal("RUN_FINISHED"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  threadId: stringValue,
  runId: stringValue,
  result: z.optional(someValue),
  outcome: z.optional(RunFinishedOutcomeSchema),
  usage: z.optional(z.array(TokenUsageSchema)),
});

/** Ends a run that failed, and everything open in it. */
export const RunErrorEventSchema: Variant<types.RunErrorEvent> = z.looseObject({
  type: z.literal("RUN_ERROR"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  code: z.optional(stringValue),
  message: stringValue,
  usage: z.optional(z.array(TokenUsageSchema)),
});

/** Opens a named stage of the work. Steps can overlap, and change neither messages nor state. */
export const StepStartedEventSchema: Variant<types.StepStartedEvent> = z.looseObject({
  type: z.literal("STEP_STARTED"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  stepName: stringValue,
  subagentRunId: z.optional(stringValue),
});

/** Closes the step with the same name and subagent. */
export const StepFinishedEventSchema: Variant<types.StepFinishedEvent> = z.looseObject({
  type: z.literal("STEP_FINISHED"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  stepName: stringValue,
  subagentRunId: z.optional(stringValue),
});

/** Short for a text message's start, content and end, which the consumer works out. */
export const TextMessageChunkEventSchema: Variant<types.TextMessageChunkEvent> = z.looseObject({
  type: z.literal("TEXT_MESSAGE_CHUNK"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  messageId: z.optional(stringValue),
  role: z.optional(z.enum(["developer","system","assistant","user"])),
  delta: z.optional(stringValue),
  name: z.optional(stringValue),
  subagentRunId: z.optional(stringValue),
});

/** Short for a tool call's start, arguments and end, which the consumer works out. */
export const ToolCallChunkEventSchema: Variant<types.ToolCallChunkEvent> = z.looseObject({
  type: z.literal("TOOL_CALL_CHUNK"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  toolCallId: z.optional(stringValue),
  toolCallName: z.optional(stringValue),
  parentMessageId: z.optional(stringValue),
  delta: z.optional(stringValue),
  subagentRunId: z.optional(stringValue),
});

/** Announces an invocation of a subagent. */
export const SubagentStartedEventSchema: Variant<types.SubagentStartedEvent> = z.looseObject({
  type: z.literal("SUBAGENT_STARTED"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  subagentRunId: stringValue,
  name: stringValue,
  description: z.optional(stringValue),
  parentSubagentRunId: z.optional(stringValue),
  parentToolCallId: z.optional(stringValue),
  parentMessageId: z.optional(stringValue),
});

/** The subagent is done. */
export const SubagentFinishedSuccessOutcomeSchema: Variant<types.SubagentFinishedSuccessOutcome> = z.looseObject({
  type: z.literal("success"),
});

/** A later run can continue it. */
export const SubagentFinishedSuspendedOutcomeSchema: Variant<types.SubagentFinishedSuspendedOutcome> = z.looseObject({
  type: z.literal("suspended"),
  interruptIds: z.optional(z.array(stringValue)),
});

/** How the invocation ended. Absent means success. */
export const SubagentFinishedOutcomeSchema: z.ZodMiniType<types.SubagentFinishedOutcome> = z.discriminatedUnion("type", [
  SubagentFinishedSuccessOutcomeSchema,
  SubagentFinishedSuspendedOutcomeSchema,
]);

/** Ends an invocation that did not fail. */
export const SubagentFinishedEventSchema: Variant<types.SubagentFinishedEvent> = z.looseObject({
  type: z.literal("SUBAGENT_FINISHED"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  subagentRunId: stringValue,
  result: z.optional(someValue),
  outcome: z.optional(SubagentFinishedOutcomeSchema),
});

/** Ends an invocation that failed. The run goes on. */
export const SubagentErrorEventSchema: Variant<types.SubagentErrorEvent> = z.looseObject({
  type: z.literal("SUBAGENT_ERROR"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  subagentRunId: stringValue,
  message: stringValue,
  code: z.optional(stringValue),
});

/** The result of a tool that the agent ran. It becomes a tool message. */
export const ToolCallResultEventSchema: Variant<types.ToolCallResultEvent> = z.looseObject({
  type: z.literal("TOOL_CALL_RESULT"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
  messageId: stringValue,
  toolCallId: stringValue,
  content: z.union([stringValue, z.array(ContentPartSchema)]),
  role: z.optional(z.literal("tool")),
});

/** Creates or replaces an activity message. */
export const ActivitySnapshotEventSchema: Variant<types.ActivitySnapshotEvent> = z.looseObject({
  type: z.literal("ACTIVITY_SNAPSHOT"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
  messageId: stringValue,
  activityType: stringValue,
  content: objectValue,
  replace: z.optional(booleanValue),
});

/** Patches the content of an activity message. */
export const ActivityDeltaEventSchema: Variant<types.ActivityDeltaEvent> = z.looseObject({
  type: z.literal("ACTIVITY_DELTA"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
  messageId: stringValue,
  activityType: stringValue,
  patch: z.array(JsonPatchOperationSchema),
});

/** Opens a span of reasoning, which can hold several reasoning messages. */
export const ReasoningStartEventSchema: Variant<types.ReasoningStartEvent> = z.looseObject({
  type: z.literal("REASONING_START"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
  messageId: stringValue,
});

/** Opens a reasoning message. */
export const ReasoningMessageStartEventSchema: Variant<types.ReasoningMessageStartEvent> = z.looseObject({
  type: z.literal("REASONING_MESSAGE_START"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
  messageId: stringValue,
  role: z.literal("reasoning"),
});

/** Appends to an open reasoning message. */
export const ReasoningMessageContentEventSchema: Variant<types.ReasoningMessageContentEvent> = z.looseObject({
  type: z.literal("REASONING_MESSAGE_CONTENT"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
  messageId: stringValue,
  delta: stringValue,
});

/** Closes a reasoning message. */
export const ReasoningMessageEndEventSchema: Variant<types.ReasoningMessageEndEvent> = z.looseObject({
  type: z.literal("REASONING_MESSAGE_END"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
  messageId: stringValue,
});

/** Short for a reasoning message's start, content and end, which the consumer works out. */
export const ReasoningMessageChunkEventSchema: Variant<types.ReasoningMessageChunkEvent> = z.looseObject({
  type: z.literal("REASONING_MESSAGE_CHUNK"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
  messageId: z.optional(stringValue),
  delta: z.optional(stringValue),
});

/** Closes a span of reasoning. */
export const ReasoningEndEventSchema: Variant<types.ReasoningEndEvent> = z.looseObject({
  type: z.literal("REASONING_END"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
  messageId: stringValue,
});

/** Attaches opaque reasoning to a message or a call, for the consumer to return in later inputs. */
export const ReasoningEncryptedValueEventSchema: Variant<types.ReasoningEncryptedValueEvent> = z.looseObject({
  type: z.literal("REASONING_ENCRYPTED_VALUE"),
  timestamp: z.optional(intValue),
  rawEvent: z.optional(someValue),
  metadata: z.optional(objectValue),
  subagentRunId: z.optional(stringValue),
  subtype: z.enum(["tool-call","message"]),
  entityId: stringValue,
  encryptedValue: stringValue,
});

/** Anything that an agent streams. */
export const EventSchema: z.ZodMiniType<types.Event> = z.discriminatedUnion("type", [
  TextMessageStartEventSchema,
  TextMessageContentEventSchema,
  TextMessageEndEventSchema,
  ToolCallStartEventSchema,
  ToolCallArgsEventSchema,
  ToolCallEndEventSchema,
  StateSnapshotEventSchema,
  StateDeltaEventSchema,
  MessagesSnapshotEventSchema,
  RawEventSchema,
  CustomEventSchema,
  RunStartedEventSchema,
  RunFinishedEventSchema,
  RunErrorEventSchema,
  StepStartedEventSchema,
  StepFinishedEventSchema,
  TextMessageChunkEventSchema,
  ToolCallChunkEventSchema,
  SubagentStartedEventSchema,
  SubagentFinishedEventSchema,
  SubagentErrorEventSchema,
  ToolCallResultEventSchema,
  ActivitySnapshotEventSchema,
  ActivityDeltaEventSchema,
  ReasoningStartEventSchema,
  ReasoningMessageStartEventSchema,
  ReasoningMessageContentEventSchema,
  ReasoningMessageEndEventSchema,
  ReasoningMessageChunkEventSchema,
  ReasoningEndEventSchema,
  ReasoningEncryptedValueEventSchema,
]);

/** Who the agent is. */
export const IdentityCapabilitiesSchema: z.ZodMiniType<types.IdentityCapabilities> = z.looseObject({
  name: z.optional(stringValue),
  type: z.optional(stringValue),
  description: z.optional(stringValue),
  version: z.optional(stringValue),
  provider: z.optional(stringValue),
  documentationUrl: z.optional(stringValue),
  metadata: z.optional(objectValue),
});

/** How the agent can be reached. */
export const TransportCapabilitiesSchema: z.ZodMiniType<types.TransportCapabilities> = z.looseObject({
  streaming: z.optional(booleanValue),
  websocket: z.optional(booleanValue),
  httpBinary: z.optional(booleanValue),
  pushNotifications: z.optional(booleanValue),
  resumable: z.optional(booleanValue),
});

/** How the agent uses tools. */
export const ToolsCapabilitiesSchema: z.ZodMiniType<types.ToolsCapabilities> = z.looseObject({
  supported: z.optional(booleanValue),
  parallelCalls: z.optional(booleanValue),
  clientProvided: z.optional(booleanValue),
  items: z.optional(z.array(ToolSchema)),
});

/** What the agent can produce. */
export const OutputCapabilitiesSchema: z.ZodMiniType<types.OutputCapabilities> = z.looseObject({
  structuredOutput: z.optional(booleanValue),
  supportedMimeTypes: z.optional(z.array(stringValue)),
});

/** How the agent shares and keeps state. */
export const StateCapabilitiesSchema: z.ZodMiniType<types.StateCapabilities> = z.looseObject({
  snapshots: z.optional(booleanValue),
  deltas: z.optional(booleanValue),
  memory: z.optional(booleanValue),
  persistentState: z.optional(booleanValue),
});

/** A subagent that the agent can invoke. */
export const SubagentInfoSchema: z.ZodMiniType<types.SubagentInfo> = z.looseObject({
  name: stringValue,
  description: z.optional(stringValue),
});

/** How the agent works with others. */
export const MultiAgentCapabilitiesSchema: z.ZodMiniType<types.MultiAgentCapabilities> = z.looseObject({
  supported: z.optional(booleanValue),
  delegation: z.optional(booleanValue),
  handoffs: z.optional(booleanValue),
  subagents: z.optional(z.array(SubagentInfoSchema)),
});

/** How the agent shows its reasoning. */
export const ReasoningCapabilitiesSchema: z.ZodMiniType<types.ReasoningCapabilities> = z.looseObject({
  supported: z.optional(booleanValue),
  streaming: z.optional(booleanValue),
  encrypted: z.optional(booleanValue),
});

/** The media that the agent reads. */
export const MultimodalInputCapabilitiesSchema: z.ZodMiniType<types.MultimodalInputCapabilities> = z.looseObject({
  image: z.optional(booleanValue),
  audio: z.optional(booleanValue),
  video: z.optional(booleanValue),
  pdf: z.optional(booleanValue),
  file: z.optional(booleanValue),
});

/** The media that the agent makes. */
export const MultimodalOutputCapabilitiesSchema: z.ZodMiniType<types.MultimodalOutputCapabilities> = z.looseObject({
  image: z.optional(booleanValue),
  audio: z.optional(booleanValue),
});

/** The media that the agent handles. */
export const MultimodalCapabilitiesSchema: z.ZodMiniType<types.MultimodalCapabilities> = z.looseObject({
  input: z.optional(MultimodalInputCapabilitiesSchema),
  output: z.optional(MultimodalOutputCapabilitiesSchema),
});

/** How the agent runs code, and for how long it works. */
export const ExecutionCapabilitiesSchema: z.ZodMiniType<types.ExecutionCapabilities> = z.looseObject({
  codeExecution: z.optional(booleanValue),
  sandboxed: z.optional(booleanValue),
  maxIterations: z.optional(countValue),
  maxExecutionTime: z.optional(countValue),
});

/** How a person can take part in a run. */
export const HumanInTheLoopCapabilitiesSchema: z.ZodMiniType<types.HumanInTheLoopCapabilities> = z.looseObject({
  supported: z.optional(booleanValue),
  approvals: z.optional(booleanValue),
  interventions: z.optional(booleanValue),
  feedback: z.optional(booleanValue),
  interrupts: z.optional(booleanValue),
  approveWithEdits: z.optional(booleanValue),
});

/** An agent's declaration. An absent field is unknown: only `false` means unsupported. */
export const AgentCapabilitiesSchema: z.ZodMiniType<types.AgentCapabilities> = z.looseObject({
  identity: z.optional(IdentityCapabilitiesSchema),
  transport: z.optional(TransportCapabilitiesSchema),
  tools: z.optional(ToolsCapabilitiesSchema),
  output: z.optional(OutputCapabilitiesSchema),
  state: z.optional(StateCapabilitiesSchema),
  multiAgent: z.optional(MultiAgentCapabilitiesSchema),
  reasoning: z.optional(ReasoningCapabilitiesSchema),
  multimodal: z.optional(MultimodalCapabilitiesSchema),
  execution: z.optional(ExecutionCapabilitiesSchema),
  humanInTheLoop: z.optional(HumanInTheLoopCapabilitiesSchema),
  custom: z.optional(objectValue),
});
