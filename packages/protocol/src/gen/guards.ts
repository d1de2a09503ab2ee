// Generated from proto/ by `npm run generate`. Do not edit.

import { isCount, isList, isObject, isPointer } from "../scalars.js";
import type * as types from "./types.js";

function hasDataSourceFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "value" ? typeof x === "string" && ++required :
      key === "mimeType" ? typeof x === "string" && ++required :
      key === "type"
    )) return false;
  }
  return required === 2;
}

function hasUrlSourceFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "value" ? typeof x === "string" && ++required :
      key === "mimeType" ? typeof x === "string" :
      key === "type"
    )) return false;
  }
  return required === 1;
}

function hasFileSourceFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "value" ? typeof x === "string" && ++required :
      key === "provider" ? typeof x === "string" :
      key === "mimeType" ? typeof x === "string" :
      key === "type"
    )) return false;
  }
  return required === 1;
}

function isPartSource(value: unknown): value is types.PartSource {
  if (isObject(value)) switch (value["type"]) {
    case "data": return hasDataSourceFields(value);
    case "url": return hasUrlSourceFields(value);
    case "file": return hasFileSourceFields(value);
  }
  return false;
}

function hasTextPartFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "text" ? typeof x === "string" && ++required :
      key === "id" ? typeof x === "string" :
      key === "metadata" ? x != null :
      key === "type"
    )) return false;
  }
  return required === 1;
}

function hasImagePartFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "source" ? isPartSource(x) && ++required :
      key === "metadata" ? x != null :
      key === "id" ? typeof x === "string" :
      key === "type"
    )) return false;
  }
  return required === 1;
}

function isContentPart(value: unknown): value is types.ContentPart {
  if (isObject(value)) switch (value["type"]) {
    case "text": return hasTextPartFields(value);
    case "image": return hasImagePartFields(value);
    case "audio": return hasImagePartFields(value);
    case "video": return hasImagePartFields(value);
    case "document": return hasImagePartFields(value);
  }
  return false;
}

function hasAddOperationFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "path" ? isPointer(x) && ++required :
      key === "value" ? x !== undefined && ++required :
      true
    )) return false;
  }
  return required === 2;
}

function hasRemoveOperationFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "path" ? isPointer(x) && ++required :
      true
    )) return false;
  }
  return required === 1;
}

function hasMoveOperationFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "path" ? isPointer(x) && ++required :
      key === "from" ? isPointer(x) && ++required :
      true
    )) return false;
  }
  return required === 2;
}

function isJsonPatchOperation(value: unknown): value is types.JsonPatchOperation {
  if (isObject(value)) switch (value["op"]) {
    case "add": return hasAddOperationFields(value);
    case "remove": return hasRemoveOperationFields(value);
    case "replace": return hasAddOperationFields(value);
    case "move": return hasMoveOperationFields(value);
    case "copy": return hasMoveOperationFields(value);
    case "test": return hasAddOperationFields(value);
  }
  return false;
}

function hasFunctionCallFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "name" ? typeof x === "string" && ++required :
      key === "arguments" ? typeof x === "string" && ++required :
      false
    )) return false;
  }
  return required === 2;
}

function isFunctionCall(value: unknown): value is types.FunctionCall {
  return isObject(value) && hasFunctionCallFields(value);
}

function hasToolCallFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "id" ? typeof x === "string" && ++required :
      key === "type" ? x === "function" && ++required :
      key === "function" ? isFunctionCall(x) && ++required :
      key === "metadata" ? isObject(x) :
      key === "encryptedValue" ? typeof x === "string" :
      false
    )) return false;
  }
  return required === 3;
}

function isToolCall(value: unknown): value is types.ToolCall {
  return isObject(value) && hasToolCallFields(value);
}

function hasDeveloperMessageFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "id" ? typeof x === "string" && ++required :
      key === "content" ? typeof x === "string" && ++required :
      key === "name" ? typeof x === "string" :
      key === "metadata" ? isObject(x) :
      key === "subagentRunId" ? typeof x === "string" :
      key === "encryptedValue" ? typeof x === "string" :
      key === "role"
    )) return false;
  }
  return required === 2;
}

function hasAssistantMessageFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "id" ? typeof x === "string" && ++required :
      key === "content" ? typeof x === "string" :
      key === "name" ? typeof x === "string" :
      key === "toolCalls" ? isList(x, isToolCall) :
      key === "metadata" ? isObject(x) :
      key === "subagentRunId" ? typeof x === "string" :
      key === "encryptedValue" ? typeof x === "string" :
      key === "role"
    )) return false;
  }
  return required === 1;
}

function hasUserMessageFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "id" ? typeof x === "string" && ++required :
      key === "content" ? (typeof x === "string" || isList(x, isContentPart)) && ++required :
      key === "name" ? typeof x === "string" :
      key === "metadata" ? isObject(x) :
      key === "subagentRunId" ? typeof x === "string" :
      key === "encryptedValue" ? typeof x === "string" :
      key === "role"
    )) return false;
  }
  return required === 2;
}

function hasToolMessageFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "id" ? typeof x === "string" && ++required :
      key === "content" ? (typeof x === "string" || isList(x, isContentPart)) && ++required :
      key === "toolCallId" ? typeof x === "string" && ++required :
      key === "error" ? typeof x === "string" :
      key === "metadata" ? isObject(x) :
      key === "subagentRunId" ? typeof x === "string" :
      key === "encryptedValue" ? typeof x === "string" :
      key === "role"
    )) return false;
  }
  return required === 3;
}

function hasActivityMessageFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "id" ? typeof x === "string" && ++required :
      key === "activityType" ? typeof x === "string" && ++required :
      key === "content" ? isObject(x) && ++required :
      key === "metadata" ? isObject(x) :
      key === "subagentRunId" ? typeof x === "string" :
      key === "role"
    )) return false;
  }
  return required === 3;
}

function hasReasoningMessageFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "id" ? typeof x === "string" && ++required :
      key === "content" ? typeof x === "string" && ++required :
      key === "metadata" ? isObject(x) :
      key === "subagentRunId" ? typeof x === "string" :
      key === "encryptedValue" ? typeof x === "string" :
      key === "role"
    )) return false;
  }
  return required === 2;
}

function isMessage(value: unknown): value is types.Message {
  if (isObject(value)) switch (value["role"]) {
    case "developer": return hasDeveloperMessageFields(value);
    case "system": return hasDeveloperMessageFields(value);
    case "assistant": return hasAssistantMessageFields(value);
    case "user": return hasUserMessageFields(value);
    case "tool": return hasToolMessageFields(value);
    case "activity": return hasActivityMessageFields(value);
    case "reasoning": return hasReasoningMessageFields(value);
  }
  return false;
}

function hasToolFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "name" ? typeof x === "string" && ++required :
      key === "description" ? typeof x === "string" && ++required :
      key === "parameters" ? x != null :
      key === "metadata" ? isObject(x) :
      false
    )) return false;
  }
  return required === 2;
}

function isTool(value: unknown): value is types.Tool {
  return isObject(value) && hasToolFields(value);
}

function hasContextFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "description" ? typeof x === "string" && ++required :
      key === "value" ? typeof x === "string" && ++required :
      false
    )) return false;
  }
  return required === 2;
}

function isContext(value: unknown): value is types.Context {
  return isObject(value) && hasContextFields(value);
}

function hasResumeEntryFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "interruptId" ? typeof x === "string" && ++required :
      key === "status" ? (x === "resolved" || x === "cancelled") && ++required :
      key === "payload" ? x != null :
      key === "metadata" ? isObject(x) :
      false
    )) return false;
  }
  return required === 2;
}

function isResumeEntry(value: unknown): value is types.ResumeEntry {
  return isObject(value) && hasResumeEntryFields(value);
}

function hasRunAgentInputFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "threadId" ? typeof x === "string" && ++required :
      key === "runId" ? typeof x === "string" && ++required :
      key === "messages" ? isList(x, isMessage) && ++required :
      key === "tools" ? isList(x, isTool) && ++required :
      key === "context" ? isList(x, isContext) && ++required :
      key === "parentRunId" ? typeof x === "string" :
      key === "state" ? x != null :
      key === "forwardedProps" ? x != null :
      key === "resume" ? isList(x, isResumeEntry) :
      key === "protocolVersion" ? typeof x === "string" :
      false
    )) return false;
  }
  return required === 5;
}

function isRunAgentInput(value: unknown): value is types.RunAgentInput {
  return isObject(value) && hasRunAgentInputFields(value);
}

function hasInterruptFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "id" ? typeof x === "string" && ++required :
      key === "reason" ? typeof x === "string" && ++required :
      key === "message" ? typeof x === "string" :
      key === "toolCallId" ? typeof x === "string" :
      key === "responseSchema" ? isObject(x) :
      key === "expiresAt" ? typeof x === "string" :
      key === "metadata" ? isObject(x) :
      key === "subagentRunId" ? typeof x === "string" :
      false
    )) return false;
  }
  return required === 2;
}

function isInterrupt(value: unknown): value is types.Interrupt {
  return isObject(value) && hasInterruptFields(value);
}

function hasRunFinishedSuccessOutcomeFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "pendingToolCallIds" ? isList(x, (x) => typeof x === "string") :
      key === "type"
    )) return false;
  }
  return required === 0;
}

function hasRunFinishedInterruptOutcomeFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "interrupts" ? isList(x, isInterrupt) && x.length >= 1 && ++required :
      key === "type"
    )) return false;
  }
  return required === 1;
}

function hasRunFinishedCancelledOutcomeFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "type"
    )) return false;
  }
  return required === 0;
}

function isRunFinishedOutcome(value: unknown): value is types.RunFinishedOutcome {
  if (isObject(value)) switch (value["type"]) {
    case "success": return hasRunFinishedSuccessOutcomeFields(value);
    case "interrupt": return hasRunFinishedInterruptOutcomeFields(value);
    case "cancelled": return hasRunFinishedCancelledOutcomeFields(value);
  }
  return false;
}

function hasTokenUsageFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "provider" ? typeof x === "string" :
      key === "model" ? typeof x === "string" :
      key === "inputTokens" ? isCount(x) :
      key === "outputTokens" ? isCount(x) :
      key === "totalTokens" ? isCount(x) :
      key === "reasoningTokens" ? isCount(x) :
      key === "cachedInputTokens" ? isCount(x) :
      key === "cacheWriteInputTokens" ? isCount(x) :
      false
    )) return false;
  }
  return required === 0;
}

function isTokenUsage(value: unknown): value is types.TokenUsage {
  return isObject(value) && hasTokenUsageFields(value);
}

function hasSubagentFinishedSuspendedOutcomeFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "interruptIds" ? isList(x, (x) => typeof x === "string") :
      key === "type"
    )) return false;
  }
  return required === 0;
}

function isSubagentFinishedOutcome(value: unknown): value is types.SubagentFinishedOutcome {
  if (isObject(value)) switch (value["type"]) {
    case "success": return hasRunFinishedCancelledOutcomeFields(value);
    case "suspended": return hasSubagentFinishedSuspendedOutcomeFields(value);
  }
  return false;
}

function isBaseEventField(key: string, x: unknown): boolean {
  return (
    key === "timestamp" ? Number.isSafeInteger(x) :
    key === "rawEvent" ? x != null :
    key === "metadata" ? isObject(x) :
    key === "type"
  );
}

function hasTextMessageStartEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "messageId" ? typeof x === "string" && ++required :
      key === "role" ? (x === "developer" || x === "system" || x === "assistant" || x === "user") :
      key === "name" ? typeof x === "string" :
      key === "subagentRunId" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 1;
}

function hasTextMessageContentEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "messageId" ? typeof x === "string" && ++required :
      key === "delta" ? typeof x === "string" && ++required :
      key === "subagentRunId" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 2;
}

function hasTextMessageEndEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "messageId" ? typeof x === "string" && ++required :
      key === "subagentRunId" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 1;
}

function hasToolCallStartEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "toolCallId" ? typeof x === "string" && ++required :
      key === "toolCallName" ? typeof x === "string" && ++required :
      key === "parentMessageId" ? typeof x === "string" :
      key === "subagentRunId" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 2;
}

function hasToolCallArgsEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "toolCallId" ? typeof x === "string" && ++required :
      key === "delta" ? typeof x === "string" && ++required :
      key === "subagentRunId" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 2;
}

function hasToolCallEndEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "toolCallId" ? typeof x === "string" && ++required :
      key === "subagentRunId" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 1;
}

function hasStateSnapshotEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "snapshot" ? x !== undefined && ++required :
      key === "subagentRunId" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 1;
}

function hasStateDeltaEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "delta" ? isList(x, isJsonPatchOperation) && ++required :
      key === "subagentRunId" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 1;
}

function hasMessagesSnapshotEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "messages" ? isList(x, isMessage) && ++required :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 1;
}

function hasRawEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "event" ? x !== undefined && ++required :
      key === "source" ? typeof x === "string" :
      key === "subagentRunId" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 1;
}

function hasCustomEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "name" ? typeof x === "string" && ++required :
      key === "value" ? x !== undefined && ++required :
      key === "subagentRunId" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 2;
}

function hasRunStartedEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "threadId" ? typeof x === "string" && ++required :
      key === "runId" ? typeof x === "string" && ++required :
      key === "parentRunId" ? typeof x === "string" :
      key === "input" ? isRunAgentInput(x) :
      key === "protocolVersion" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 2;
}

function hasRunFinishedEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "threadId" ? typeof x === "string" && ++required :
      key === "runId" ? typeof x === "string" && ++required :
      key === "result" ? x != null :
      key === "outcome" ? isRunFinishedOutcome(x) :
      key === "usage" ? isList(x, isTokenUsage) :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 2;
}

function hasRunErrorEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "message" ? typeof x === "string" && ++required :
      key === "code" ? typeof x === "string" :
      key === "usage" ? isList(x, isTokenUsage) :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 1;
}

function hasStepStartedEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "stepName" ? typeof x === "string" && ++required :
      key === "subagentRunId" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 1;
}

function hasTextMessageChunkEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "messageId" ? typeof x === "string" :
      key === "role" ? (x === "developer" || x === "system" || x === "assistant" || x === "user") :
      key === "delta" ? typeof x === "string" :
      key === "name" ? typeof x === "string" :
      key === "subagentRunId" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 0;
}

function hasToolCallChunkEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "toolCallId" ? typeof x === "string" :
      key === "toolCallName" ? typeof x === "string" :
      key === "parentMessageId" ? typeof x === "string" :
      key === "delta" ? typeof x === "string" :
      key === "subagentRunId" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 0;
}

function hasSubagentStartedEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "subagentRunId" ? typeof x === "string" && ++required :
      key === "name" ? typeof x === "string" && ++required :
      key === "description" ? typeof x === "string" :
      key === "parentSubagentRunId" ? typeof x === "string" :
      key === "parentToolCallId" ? typeof x === "string" :
      key === "parentMessageId" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 2;
}

function hasSubagentFinishedEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "subagentRunId" ? typeof x === "string" && ++required :
      key === "result" ? x != null :
      key === "outcome" ? isSubagentFinishedOutcome(x) :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 1;
}

function hasSubagentErrorEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "subagentRunId" ? typeof x === "string" && ++required :
      key === "message" ? typeof x === "string" && ++required :
      key === "code" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 2;
}

function hasToolCallResultEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "messageId" ? typeof x === "string" && ++required :
      key === "toolCallId" ? typeof x === "string" && ++required :
      key === "content" ? (typeof x === "string" || isList(x, isContentPart)) && ++required :
      key === "subagentRunId" ? typeof x === "string" :
      key === "role" ? x === "tool" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 3;
}

function hasActivitySnapshotEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "messageId" ? typeof x === "string" && ++required :
      key === "activityType" ? typeof x === "string" && ++required :
      key === "content" ? isObject(x) && ++required :
      key === "subagentRunId" ? typeof x === "string" :
      key === "replace" ? typeof x === "boolean" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 3;
}

function hasActivityDeltaEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "messageId" ? typeof x === "string" && ++required :
      key === "activityType" ? typeof x === "string" && ++required :
      key === "patch" ? isList(x, isJsonPatchOperation) && ++required :
      key === "subagentRunId" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 3;
}

function hasReasoningMessageStartEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "messageId" ? typeof x === "string" && ++required :
      key === "role" ? x === "reasoning" && ++required :
      key === "subagentRunId" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 2;
}

function hasReasoningMessageChunkEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "subagentRunId" ? typeof x === "string" :
      key === "messageId" ? typeof x === "string" :
      key === "delta" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 0;
}

function hasReasoningEncryptedValueEventFields(value: Record<string, unknown>): boolean {
  let required = 0;
  for (const key in value) {
    const x = value[key];
    if (!(
      key === "subtype" ? (x === "tool-call" || x === "message") && ++required :
      key === "entityId" ? typeof x === "string" && ++required :
      key === "encryptedValue" ? typeof x === "string" && ++required :
      key === "subagentRunId" ? typeof x === "string" :
      isBaseEventField(key, x)
    )) return false;
  }
  return required === 3;
}

function isEvent(value: unknown): value is types.Event {
  if (isObject(value)) switch (value["type"]) {
    case "TEXT_MESSAGE_START": return hasTextMessageStartEventFields(value);
    case "TEXT_MESSAGE_CONTENT": return hasTextMessageContentEventFields(value);
    case "TEXT_MESSAGE_END": return hasTextMessageEndEventFields(value);
    case "TOOL_CALL_START": return hasToolCallStartEventFields(value);
    case "TOOL_CALL_ARGS": return hasToolCallArgsEventFields(value);
    case "TOOL_CALL_END": return hasToolCallEndEventFields(value);
    case "STATE_SNAPSHOT": return hasStateSnapshotEventFields(value);
    case "STATE_DELTA": return hasStateDeltaEventFields(value);
    case "MESSAGES_SNAPSHOT": return hasMessagesSnapshotEventFields(value);
    case "RAW": return hasRawEventFields(value);
    case "CUSTOM": return hasCustomEventFields(value);
    case "RUN_STARTED": return hasRunStartedEventFields(value);
    case "RUN_FINISHED": return hasRunFinishedEventFields(value);
    case "RUN_ERROR": return hasRunErrorEventFields(value);
    case "STEP_STARTED": return hasStepStartedEventFields(value);
    case "STEP_FINISHED": return hasStepStartedEventFields(value);
    case "TEXT_MESSAGE_CHUNK": return hasTextMessageChunkEventFields(value);
    case "TOOL_CALL_CHUNK": return hasToolCallChunkEventFields(value);
    case "SUBAGENT_STARTED": return hasSubagentStartedEventFields(value);
    case "SUBAGENT_FINISHED": return hasSubagentFinishedEventFields(value);
    case "SUBAGENT_ERROR": return hasSubagentErrorEventFields(value);
    case "TOOL_CALL_RESULT": return hasToolCallResultEventFields(value);
    case "ACTIVITY_SNAPSHOT": return hasActivitySnapshotEventFields(value);
    case "ACTIVITY_DELTA": return hasActivityDeltaEventFields(value);
    case "REASONING_START": return hasTextMessageEndEventFields(value);
    case "REASONING_MESSAGE_START": return hasReasoningMessageStartEventFields(value);
    case "REASONING_MESSAGE_CONTENT": return hasTextMessageContentEventFields(value);
    case "REASONING_MESSAGE_END": return hasTextMessageEndEventFields(value);
    case "REASONING_MESSAGE_CHUNK": return hasReasoningMessageChunkEventFields(value);
    case "REASONING_END": return hasTextMessageEndEventFields(value);
    case "REASONING_ENCRYPTED_VALUE": return hasReasoningEncryptedValueEventFields(value);
  }
  return false;
}

// Each is true only if the schema accepts the value and there is nothing to strip, remove or fill in.

export {
  isEvent as isCleanEvent,
  isRunAgentInput as isCleanInput,
  isMessage as isCleanMessage,
};
