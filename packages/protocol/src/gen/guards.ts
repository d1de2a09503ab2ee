// Generated from proto/ by `npm run generate`. Do not edit.

import { isCount, isList, isObject, isPointer } from "../scalars.js";
import type * as types from "./types.js";

function isPartSource(value: unknown): value is types.PartSource {
  if (!isObject(value)) return false;
  let required = 0;
  switch (value["type"]) {
    case "data":
      for (const key in value) {
        const x = value[key];
        if (!(
          key === "value" ? typeof x === "string" && ++required :
          key === "mimeType" ? typeof x === "string" && ++required :
          key === "type"
        )) return false;
      }
      return required === 2;
    case "url":
      for (const key in value) {
        const x = value[key];
        if (!(
          key === "value" ? typeof x === "string" && ++required :
          key === "mimeType" ? typeof x === "string" :
          key === "type"
        )) return false;
      }
      return required === 1;
    case "file":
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
  return false;
}

function isContentPart(value: unknown): value is types.ContentPart {
  if (!isObject(value)) return false;
  let required = 0;
  switch (value["type"]) {
    case "text":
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
    case "image":
    case "audio":
    case "video":
    case "document":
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
  return false;
}

function isJsonPatchOperation(value: unknown): value is types.JsonPatchOperation {
  if (!isObject(value)) return false;
  let required = 0;
  switch (value["op"]) {
    case "add":
    case "replace":
    case "test":
      for (const key in value) {
        const x = value[key];
        if (!(
          key === "path" ? isPointer(x) && ++required :
          key === "value" ? x !== undefined && ++required :
          true
        )) return false;
      }
      return required === 2;
    case "remove":
      for (const key in value) {
        const x = value[key];
        if (!(
          key === "path" ? isPointer(x) && ++required :
          true
        )) return false;
      }
      return required === 1;
    case "move":
    case "copy":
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
  return false;
}

function isFunctionCall(value: unknown): value is types.FunctionCall {
  if (!isObject(value)) return false;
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

function isToolCall(value: unknown): value is types.ToolCall {
  if (!isObject(value)) return false;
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

function isMessage(value: unknown): value is types.Message {
  if (!isObject(value)) return false;
  let required = 0;
  switch (value["role"]) {
    case "developer":
    case "system":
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
    case "assistant":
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
    case "user":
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
    case "tool":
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
    case "activity":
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
    case "reasoning":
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
  return false;
}

function isTool(value: unknown): value is types.Tool {
  if (!isObject(value)) return false;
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

function isContext(value: unknown): value is types.Context {
  if (!isObject(value)) return false;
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

function isResumeEntry(value: unknown): value is types.ResumeEntry {
  if (!isObject(value)) return false;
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

function isRunAgentInput(value: unknown): value is types.RunAgentInput {
  if (!isObject(value)) return false;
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

function isInterrupt(value: unknown): value is types.Interrupt {
  if (!isObject(value)) return false;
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

function isRunFinishedOutcome(value: unknown): value is types.RunFinishedOutcome {
  if (!isObject(value)) return false;
  let required = 0;
  switch (value["type"]) {
    case "success":
      for (const key in value) {
        const x = value[key];
        if (!(
          key === "pendingToolCallIds" ? isList(x, (x) => typeof x === "string") :
          key === "type"
        )) return false;
      }
      return required === 0;
    case "interrupt":
      for (const key in value) {
        const x = value[key];
        if (!(
          key === "interrupts" ? isList(x, isInterrupt) && x.length >= 1 && ++required :
          key === "type"
        )) return false;
      }
      return required === 1;
    case "cancelled":
      for (const key in value) {
        const x = value[key];
        if (!(
          key === "type"
        )) return false;
      }
      return required === 0;
  }
  return false;
}

function isTokenUsage(value: unknown): value is types.TokenUsage {
  if (!isObject(value)) return false;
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

function isSubagentFinishedOutcome(value: unknown): value is types.SubagentFinishedOutcome {
  if (!isObject(value)) return false;
  let required = 0;
  switch (value["type"]) {
    case "success":
      for (const key in value) {
        const x = value[key];
        if (!(
          key === "type"
        )) return false;
      }
      return required === 0;
    case "suspended":
      for (const key in value) {
        const x = value[key];
        if (!(
          key === "interruptIds" ? isList(x, (x) => typeof x === "string") :
          key === "type"
        )) return false;
      }
      return required === 0;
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

function isEvent(value: unknown): value is types.Event {
  if (!isObject(value)) return false;
  let required = 0;
  switch (value["type"]) {
    case "TEXT_MESSAGE_START":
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
    case "TEXT_MESSAGE_CONTENT":
    case "REASONING_MESSAGE_CONTENT":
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
    case "TEXT_MESSAGE_END":
    case "REASONING_START":
    case "REASONING_MESSAGE_END":
    case "REASONING_END":
      for (const key in value) {
        const x = value[key];
        if (!(
          key === "messageId" ? typeof x === "string" && ++required :
          key === "subagentRunId" ? typeof x === "string" :
          isBaseEventField(key, x)
        )) return false;
      }
      return required === 1;
    case "TOOL_CALL_START":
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
    case "TOOL_CALL_ARGS":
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
    case "TOOL_CALL_END":
      for (const key in value) {
        const x = value[key];
        if (!(
          key === "toolCallId" ? typeof x === "string" && ++required :
          key === "subagentRunId" ? typeof x === "string" :
          isBaseEventField(key, x)
        )) return false;
      }
      return required === 1;
    case "STATE_SNAPSHOT":
      for (const key in value) {
        const x = value[key];
        if (!(
          key === "snapshot" ? x !== undefined && ++required :
          key === "subagentRunId" ? typeof x === "string" :
          isBaseEventField(key, x)
        )) return false;
      }
      return required === 1;
    case "STATE_DELTA":
      for (const key in value) {
        const x = value[key];
        if (!(
          key === "delta" ? isList(x, isJsonPatchOperation) && ++required :
          key === "subagentRunId" ? typeof x === "string" :
          isBaseEventField(key, x)
        )) return false;
      }
      return required === 1;
    case "MESSAGES_SNAPSHOT":
      for (const key in value) {
        const x = value[key];
        if (!(
          key === "messages" ? isList(x, isMessage) && ++required :
          isBaseEventField(key, x)
        )) return false;
      }
      return required === 1;
    case "RAW":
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
    case "CUSTOM":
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
    case "RUN_STARTED":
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
    case "RUN_FINISHED":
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
    case "RUN_ERROR":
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
    case "STEP_STARTED":
    case "STEP_FINISHED":
      for (const key in value) {
        const x = value[key];
        if (!(
          key === "stepName" ? typeof x === "string" && ++required :
          key === "subagentRunId" ? typeof x === "string" :
          isBaseEventField(key, x)
        )) return false;
      }
      return required === 1;
    case "TEXT_MESSAGE_CHUNK":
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
    case "TOOL_CALL_CHUNK":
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
    case "SUBAGENT_STARTED":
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
    case "SUBAGENT_FINISHED":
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
    case "SUBAGENT_ERROR":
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
    case "TOOL_CALL_RESULT":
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
    case "ACTIVITY_SNAPSHOT":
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
    case "ACTIVITY_DELTA":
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
    case "REASONING_MESSAGE_START":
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
    case "REASONING_MESSAGE_CHUNK":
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
    case "REASONING_ENCRYPTED_VALUE":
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
  return false;
}

// Each is true only if the schema accepts the value and there is nothing to strip, remove or fill in.

export {
  isEvent as isCleanEvent,
  isRunAgentInput as isCleanInput,
  isMessage as isCleanMessage,
};
