// Generated from proto/ by `npm run generate`. Do not edit.

import { field, type MessageMapping, message } from "../codec/mapping.js";

const EventType = {
  0: "TEXT_MESSAGE_START",
  1: "TEXT_MESSAGE_CONTENT",
  2: "TEXT_MESSAGE_END",
  3: "TOOL_CALL_START",
  4: "TOOL_CALL_ARGS",
  5: "TOOL_CALL_END",
  6: "STATE_SNAPSHOT",
  7: "STATE_DELTA",
  8: "MESSAGES_SNAPSHOT",
  9: "RAW",
  10: "CUSTOM",
  11: "RUN_STARTED",
  12: "RUN_FINISHED",
  13: "RUN_ERROR",
  14: "STEP_STARTED",
  15: "STEP_FINISHED",
  16: "SUBAGENT_STARTED",
  17: "SUBAGENT_FINISHED",
  18: "SUBAGENT_ERROR",
  19: "TEXT_MESSAGE_CHUNK",
  20: "TOOL_CALL_CHUNK",
  21: "TOOL_CALL_RESULT",
  22: "ACTIVITY_SNAPSHOT",
  23: "ACTIVITY_DELTA",
  24: "REASONING_START",
  25: "REASONING_MESSAGE_START",
  26: "REASONING_MESSAGE_CONTENT",
  27: "REASONING_MESSAGE_END",
  28: "REASONING_MESSAGE_CHUNK",
  29: "REASONING_END",
  30: "REASONING_ENCRYPTED_VALUE",
};

const BaseEvent = message("BaseEvent", [
  field(1, "type", "enum", { implicit: true, names: EventType }),
  field(2, "timestamp", "int64"),
  field(3, "rawEvent", "value"),
  field(4, "metadata", "struct"),
]);

const TextMessageStartEvent = message("TextMessageStartEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "messageId", "string", { implicit: true }),
  field(3, "role", "string"),
  field(4, "name", "string"),
  field(5, "subagentRunId", "string"),
]);

const TextMessageContentEvent = message("TextMessageContentEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "messageId", "string", { implicit: true }),
  field(3, "delta", "string", { implicit: true }),
  field(4, "subagentRunId", "string"),
]);

const TextMessageEndEvent = message("TextMessageEndEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "messageId", "string", { implicit: true }),
  field(3, "subagentRunId", "string"),
]);

const ToolCallStartEvent = message("ToolCallStartEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "toolCallId", "string", { implicit: true }),
  field(3, "toolCallName", "string", { implicit: true }),
  field(4, "parentMessageId", "string"),
  field(5, "subagentRunId", "string"),
]);

const ToolCallArgsEvent = message("ToolCallArgsEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "toolCallId", "string", { implicit: true }),
  field(3, "delta", "string", { implicit: true }),
  field(4, "subagentRunId", "string"),
]);

const ToolCallEndEvent = message("ToolCallEndEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "toolCallId", "string", { implicit: true }),
  field(3, "subagentRunId", "string"),
]);

const StateSnapshotEvent = message("StateSnapshotEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "snapshot", "value", { nullable: true }),
  field(3, "subagentRunId", "string"),
]);

const JsonPatchOperationType = {
  0: "add",
  1: "remove",
  2: "replace",
  3: "move",
  4: "copy",
  5: "test",
};

const JsonPatchOperation = message("JsonPatchOperation", [
  field(1, "op", "enum", { implicit: true, names: JsonPatchOperationType }),
  field(2, "path", "string", { implicit: true }),
  field(3, "from", "string"),
  field(4, "value", "value", { nullable: true }),
], { union: {"tag":"op","variants":["add","remove","replace","move","copy","test"]} });

const StateDeltaEvent = message("StateDeltaEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "delta", "message", { repeated: true, keepEmpty: true, required: true, message: JsonPatchOperation }),
  field(3, "subagentRunId", "string"),
]);

const ToolCall_Function = message("FunctionCall", [
  field(1, "name", "string", { implicit: true }),
  field(2, "arguments", "string", { implicit: true }),
]);

const ToolCall = message("ToolCall", [
  field(1, "id", "string", { implicit: true }),
  field(2, "type", "string", { implicit: true }),
  field(3, "function", "message", { message: ToolCall_Function }),
  field(4, "metadata", "struct"),
  field(5, "encryptedValue", "string"),
]);

const TextInputPart = message("TextPart", [
  field(1, "text", "string", { implicit: true }),
  field(2, "id", "string"),
  field(3, "metadata", "value"),
]);

const InputContentDataSource = message("DataSource", [
  field(1, "value", "string", { implicit: true }),
  field(2, "mimeType", "string", { implicit: true }),
]);

const InputContentUrlSource = message("UrlSource", [
  field(1, "value", "string", { implicit: true }),
  field(2, "mimeType", "string"),
]);

const InputContentFileSource = message("FileSource", [
  field(1, "value", "string", { implicit: true }),
  field(2, "provider", "string"),
  field(3, "mimeType", "string"),
]);

const InputContentSource = message("PartSource", [
  field(1, "data", "message", { message: InputContentDataSource }),
  field(2, "url", "message", { message: InputContentUrlSource }),
  field(3, "file", "message", { message: InputContentFileSource }),
], { oneofTag: "type" });

const ImageInputPart = message("ImagePart", [
  field(1, "source", "message", { message: InputContentSource }),
  field(2, "metadata", "value"),
  field(3, "id", "string"),
]);

const AudioInputPart = message("AudioPart", [
  field(1, "source", "message", { message: InputContentSource }),
  field(2, "metadata", "value"),
  field(3, "id", "string"),
]);

const VideoInputPart = message("VideoPart", [
  field(1, "source", "message", { message: InputContentSource }),
  field(2, "metadata", "value"),
  field(3, "id", "string"),
]);

const DocumentInputPart = message("DocumentPart", [
  field(1, "source", "message", { message: InputContentSource }),
  field(2, "metadata", "value"),
  field(3, "id", "string"),
]);

const InputContent = message("ContentPart", [
  field(1, "text", "message", { message: TextInputPart }),
  field(2, "image", "message", { message: ImageInputPart }),
  field(3, "audio", "message", { message: AudioInputPart }),
  field(4, "video", "message", { message: VideoInputPart }),
  field(5, "document", "message", { message: DocumentInputPart }),
], { oneofTag: "type" });

const Message = message("Message", [
  field(1, "id", "string", { implicit: true }),
  field(2, "role", "string", { implicit: true }),
  field(3, "content", "string", { carrier: ["developer","system","user","tool","reasoning","assistant"] }),
  field(4, "name", "string"),
  field(5, "toolCalls", "message", { repeated: true, message: ToolCall }),
  field(6, "toolCallId", "string"),
  field(7, "error", "string"),
  field(8, "content", "message", { repeated: true, keepEmpty: ["user","tool"], required: ["user","tool"], carrier: ["user","tool"], message: InputContent }),
  field(9, "metadata", "struct"),
  field(10, "subagentRunId", "string"),
  field(11, "encryptedValue", "string"),
  field(12, "activityType", "string"),
  field(13, "content", "struct", { carrier: ["activity"] }),
], { union: {"tag":"role","variants":["developer","system","assistant","user","tool","activity","reasoning"]} });

const MessagesSnapshotEvent = message("MessagesSnapshotEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "messages", "message", { repeated: true, keepEmpty: true, required: true, message: Message }),
]);

const RawEvent = message("RawEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "event", "value", { nullable: true }),
  field(3, "source", "string"),
  field(4, "subagentRunId", "string"),
]);

const CustomEvent = message("CustomEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "name", "string", { implicit: true }),
  field(3, "value", "value", { nullable: true }),
  field(4, "subagentRunId", "string"),
]);

const Tool = message("Tool", [
  field(1, "name", "string", { implicit: true }),
  field(2, "description", "string", { implicit: true }),
  field(3, "parameters", "value"),
  field(4, "metadata", "struct"),
]);

const Context = message("Context", [
  field(1, "description", "string", { implicit: true }),
  field(2, "value", "string", { implicit: true }),
]);

const ResumeEntry = message("ResumeEntry", [
  field(1, "interruptId", "string", { implicit: true }),
  field(2, "status", "string", { implicit: true }),
  field(3, "payload", "value"),
  field(4, "metadata", "struct"),
]);

const RunAgentInput = message("RunAgentInput", [
  field(1, "threadId", "string", { implicit: true }),
  field(2, "runId", "string", { implicit: true }),
  field(3, "parentRunId", "string"),
  field(4, "state", "value"),
  field(5, "messages", "message", { repeated: true, keepEmpty: true, required: true, message: Message }),
  field(6, "tools", "message", { repeated: true, keepEmpty: true, message: Tool }),
  field(7, "context", "message", { repeated: true, keepEmpty: true, message: Context }),
  field(8, "forwardedProps", "value"),
  field(9, "resume", "message", { repeated: true, keepEmpty: true, message: ResumeEntry }),
  field(10, "protocolVersion", "string"),
]);

const RunStartedEvent = message("RunStartedEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "threadId", "string", { implicit: true }),
  field(3, "runId", "string", { implicit: true }),
  field(4, "parentRunId", "string"),
  field(5, "input", "message", { message: RunAgentInput }),
  field(6, "protocolVersion", "string"),
]);

const Interrupt = message("Interrupt", [
  field(1, "id", "string", { implicit: true }),
  field(2, "reason", "string", { implicit: true }),
  field(3, "message", "string"),
  field(4, "toolCallId", "string"),
  field(5, "responseSchema", "value"),
  field(6, "expiresAt", "string"),
  field(7, "metadata", "value"),
  field(8, "subagentRunId", "string"),
]);

const Usage = message("TokenUsage", [
  field(1, "provider", "string"),
  field(2, "model", "string"),
  field(3, "inputTokens", "int64"),
  field(4, "outputTokens", "int64"),
  field(5, "totalTokens", "int64"),
  field(6, "reasoningTokens", "int64"),
  field(7, "cachedInputTokens", "int64"),
  field(8, "cacheWriteInputTokens", "int64"),
]);

const RunFinishedEvent = message("RunFinishedEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "threadId", "string", { implicit: true }),
  field(3, "runId", "string", { implicit: true }),
  field(4, "result", "value"),
  field(5, "outcome", "string", { implicit: true, groupTag: "type" }),
  field(6, "interrupts", "message", { repeated: true, keepEmpty: ["interrupt"], required: ["interrupt"], inGroup: 5, message: Interrupt }),
  field(7, "usage", "message", { repeated: true, message: Usage }),
  field(8, "pendingToolCallIds", "string", { repeated: true, inGroup: 5 }),
]);

const RunErrorEvent = message("RunErrorEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "code", "string"),
  field(3, "message", "string", { implicit: true }),
  field(4, "usage", "message", { repeated: true, message: Usage }),
]);

const StepStartedEvent = message("StepStartedEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "stepName", "string", { implicit: true }),
  field(3, "subagentRunId", "string"),
]);

const StepFinishedEvent = message("StepFinishedEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "stepName", "string", { implicit: true }),
  field(3, "subagentRunId", "string"),
]);

const TextMessageChunkEvent = message("TextMessageChunkEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "messageId", "string"),
  field(3, "role", "string"),
  field(4, "delta", "string"),
  field(5, "name", "string"),
  field(6, "subagentRunId", "string"),
]);

const ToolCallChunkEvent = message("ToolCallChunkEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "toolCallId", "string"),
  field(3, "toolCallName", "string"),
  field(4, "parentMessageId", "string"),
  field(5, "delta", "string"),
  field(6, "subagentRunId", "string"),
]);

const SubagentStartedEvent = message("SubagentStartedEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "subagentRunId", "string", { implicit: true }),
  field(3, "name", "string", { implicit: true }),
  field(4, "description", "string"),
  field(5, "parentSubagentRunId", "string"),
  field(6, "parentToolCallId", "string"),
  field(7, "parentMessageId", "string"),
]);

const SubagentFinishedEvent = message("SubagentFinishedEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "subagentRunId", "string", { implicit: true }),
  field(3, "result", "value"),
  field(4, "outcome", "string", { implicit: true, groupTag: "type" }),
  field(5, "interruptIds", "string", { repeated: true, inGroup: 4 }),
]);

const SubagentErrorEvent = message("SubagentErrorEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "subagentRunId", "string", { implicit: true }),
  field(3, "message", "string", { implicit: true }),
  field(4, "code", "string"),
]);

const ToolCallResultEvent = message("ToolCallResultEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "subagentRunId", "string"),
  field(3, "messageId", "string", { implicit: true }),
  field(4, "toolCallId", "string", { implicit: true }),
  field(5, "content", "string", { carrier: true }),
  field(6, "role", "string"),
  field(7, "content", "message", { repeated: true, keepEmpty: true, required: true, carrier: true, message: InputContent }),
]);

const ActivitySnapshotEvent = message("ActivitySnapshotEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "subagentRunId", "string"),
  field(3, "messageId", "string", { implicit: true }),
  field(4, "activityType", "string", { implicit: true }),
  field(5, "content", "struct"),
  field(6, "replace", "bool"),
]);

const ActivityDeltaEvent = message("ActivityDeltaEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "subagentRunId", "string"),
  field(3, "messageId", "string", { implicit: true }),
  field(4, "activityType", "string", { implicit: true }),
  field(5, "patch", "message", { repeated: true, keepEmpty: true, required: true, message: JsonPatchOperation }),
]);

const ReasoningStartEvent = message("ReasoningStartEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "subagentRunId", "string"),
  field(3, "messageId", "string", { implicit: true }),
]);

const ReasoningMessageStartEvent = message("ReasoningMessageStartEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "subagentRunId", "string"),
  field(3, "messageId", "string", { implicit: true }),
  field(4, "role", "string", { implicit: true }),
]);

const ReasoningMessageContentEvent = message("ReasoningMessageContentEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "subagentRunId", "string"),
  field(3, "messageId", "string", { implicit: true }),
  field(4, "delta", "string", { implicit: true }),
]);

const ReasoningMessageEndEvent = message("ReasoningMessageEndEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "subagentRunId", "string"),
  field(3, "messageId", "string", { implicit: true }),
]);

const ReasoningMessageChunkEvent = message("ReasoningMessageChunkEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "subagentRunId", "string"),
  field(3, "messageId", "string"),
  field(4, "delta", "string"),
]);

const ReasoningEndEvent = message("ReasoningEndEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "subagentRunId", "string"),
  field(3, "messageId", "string", { implicit: true }),
]);

const ReasoningEncryptedValueEvent = message("ReasoningEncryptedValueEvent", [
  field(1, "base_event", "flattened", { message: BaseEvent }),
  field(2, "subagentRunId", "string"),
  field(3, "subtype", "string", { implicit: true }),
  field(4, "entityId", "string", { implicit: true }),
  field(5, "encryptedValue", "string", { implicit: true }),
]);

const Event = message("Event", [
  field(1, "TEXT_MESSAGE_START", "message", { message: TextMessageStartEvent }),
  field(2, "TEXT_MESSAGE_CONTENT", "message", { message: TextMessageContentEvent }),
  field(3, "TEXT_MESSAGE_END", "message", { message: TextMessageEndEvent }),
  field(4, "TOOL_CALL_START", "message", { message: ToolCallStartEvent }),
  field(5, "TOOL_CALL_ARGS", "message", { message: ToolCallArgsEvent }),
  field(6, "TOOL_CALL_END", "message", { message: ToolCallEndEvent }),
  field(7, "STATE_SNAPSHOT", "message", { message: StateSnapshotEvent }),
  field(8, "STATE_DELTA", "message", { message: StateDeltaEvent }),
  field(9, "MESSAGES_SNAPSHOT", "message", { message: MessagesSnapshotEvent }),
  field(10, "RAW", "message", { message: RawEvent }),
  field(11, "CUSTOM", "message", { message: CustomEvent }),
  field(12, "RUN_STARTED", "message", { message: RunStartedEvent }),
  field(13, "RUN_FINISHED", "message", { message: RunFinishedEvent }),
  field(14, "RUN_ERROR", "message", { message: RunErrorEvent }),
  field(15, "STEP_STARTED", "message", { message: StepStartedEvent }),
  field(16, "STEP_FINISHED", "message", { message: StepFinishedEvent }),
  field(17, "TEXT_MESSAGE_CHUNK", "message", { message: TextMessageChunkEvent }),
  field(18, "TOOL_CALL_CHUNK", "message", { message: ToolCallChunkEvent }),
  field(19, "SUBAGENT_STARTED", "message", { message: SubagentStartedEvent }),
  field(20, "SUBAGENT_FINISHED", "message", { message: SubagentFinishedEvent }),
  field(21, "SUBAGENT_ERROR", "message", { message: SubagentErrorEvent }),
  field(22, "TOOL_CALL_RESULT", "message", { message: ToolCallResultEvent }),
  field(23, "ACTIVITY_SNAPSHOT", "message", { message: ActivitySnapshotEvent }),
  field(24, "ACTIVITY_DELTA", "message", { message: ActivityDeltaEvent }),
  field(25, "REASONING_START", "message", { message: ReasoningStartEvent }),
  field(26, "REASONING_MESSAGE_START", "message", { message: ReasoningMessageStartEvent }),
  field(27, "REASONING_MESSAGE_CONTENT", "message", { message: ReasoningMessageContentEvent }),
  field(28, "REASONING_MESSAGE_END", "message", { message: ReasoningMessageEndEvent }),
  field(29, "REASONING_MESSAGE_CHUNK", "message", { message: ReasoningMessageChunkEvent }),
  field(30, "REASONING_END", "message", { message: ReasoningEndEvent }),
  field(31, "REASONING_ENCRYPTED_VALUE", "message", { message: ReasoningEncryptedValueEvent }),
], { oneofTag: "type" });

export const envelope: MessageMapping = Event;
