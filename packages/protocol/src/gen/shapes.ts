// Generated from proto/ by `npm run generate`. Do not edit.

import type { Fields, Union } from "../shape.js";

// Most fields are strings, and a name minifies where a literal does not.
const string = "string";

const baseEvent = {
  "timestamp?": "int",
  "rawEvent?": "some",
  "metadata?": "object",
} as const;

const PartSource: Union = {
  tag: "type",
  variants: {
    data: {
      fields: {
        value: string,
        mimeType: string,
      },
    },
    url: {
      fields: {
        value: string,
        "mimeType?": string,
      },
    },
    file: {
      fields: {
        value: string,
        "provider?": string,
        "mimeType?": string,
      },
    },
  },
};

const ContentPart: Union = {
  tag: "type",
  variants: {
    text: {
      fields: {
        text: string,
        "id?": string,
        "metadata?": "some",
      },
    },
    image: {
      fields: {
        source: PartSource,
        "metadata?": "some",
        "id?": string,
      },
    },
    audio: {
      fields: {
        source: PartSource,
        "metadata?": "some",
        "id?": string,
      },
    },
    video: {
      fields: {
        source: PartSource,
        "metadata?": "some",
        "id?": string,
      },
    },
    document: {
      fields: {
        source: PartSource,
        "metadata?": "some",
        "id?": string,
      },
    },
  },
};

const JsonPatchOperation: Union = {
  tag: "op",
  variants: {
    add: {
      fields: {
        path: "pointer",
        value: "any",
      },
      open: true,
    },
    remove: {
      fields: {
        path: "pointer",
      },
      open: true,
    },
    replace: {
      fields: {
        path: "pointer",
        value: "any",
      },
      open: true,
    },
    move: {
      fields: {
        path: "pointer",
        from: "pointer",
      },
      open: true,
    },
    copy: {
      fields: {
        path: "pointer",
        from: "pointer",
      },
      open: true,
    },
    test: {
      fields: {
        path: "pointer",
        value: "any",
      },
      open: true,
    },
  },
};

const FunctionCall: Fields = {
  fields: {
    name: string,
    arguments: string,
  },
};

const ToolCall: Fields = {
  fields: {
    id: string,
    type: { constant: "function" },
    function: FunctionCall,
    "metadata?": "object",
    "encryptedValue?": string,
  },
};

const Message: Union = {
  tag: "role",
  variants: {
    developer: {
      fields: {
        id: string,
        content: string,
        "name?": string,
        "metadata?": "object",
        "subagentRunId?": string,
        "encryptedValue?": string,
      },
    },
    system: {
      fields: {
        id: string,
        content: string,
        "name?": string,
        "metadata?": "object",
        "subagentRunId?": string,
        "encryptedValue?": string,
      },
    },
    assistant: {
      fields: {
        id: string,
        "content?": string,
        "name?": string,
        "toolCalls?": { list: ToolCall },
        "metadata?": "object",
        "subagentRunId?": string,
        "encryptedValue?": string,
      },
    },
    user: {
      fields: {
        id: string,
        content: { list: ContentPart, orString: true },
        "name?": string,
        "metadata?": "object",
        "subagentRunId?": string,
        "encryptedValue?": string,
      },
    },
    tool: {
      fields: {
        id: string,
        content: { list: ContentPart, orString: true },
        toolCallId: string,
        "error?": string,
        "metadata?": "object",
        "subagentRunId?": string,
        "encryptedValue?": string,
      },
    },
    activity: {
      fields: {
        id: string,
        "metadata?": "object",
        "subagentRunId?": string,
        activityType: string,
        content: "object",
      },
    },
    reasoning: {
      fields: {
        id: string,
        content: string,
        "metadata?": "object",
        "subagentRunId?": string,
        "encryptedValue?": string,
      },
    },
  },
};

const Tool: Fields = {
  fields: {
    name: string,
    description: string,
    "parameters?": "some",
    "metadata?": "object",
  },
};

const Context: Fields = {
  fields: {
    description: string,
    value: string,
  },
};

const ResumeEntry: Fields = {
  fields: {
    interruptId: string,
    status: { oneOf: ["resolved","cancelled"] },
    "payload?": "some",
    "metadata?": "object",
  },
};

const RunAgentInput: Fields = {
  fields: {
    threadId: string,
    runId: string,
    "parentRunId?": string,
    "state?": "some",
    messages: { list: Message },
    "tools?": { list: Tool },
    "context?": { list: Context },
    "forwardedProps?": "some",
    "resume?": { list: ResumeEntry },
    "protocolVersion?": string,
  },
  emptyIfAbsent: ["tools","context"],
  absentIfNull: ["state"],
};

const Interrupt: Fields = {
  fields: {
    id: string,
    reason: string,
    "message?": string,
    "toolCallId?": string,
    "responseSchema?": "object",
    "expiresAt?": string,
    "metadata?": "object",
    "subagentRunId?": string,
  },
};

const RunFinishedOutcome: Union = {
  tag: "type",
  variants: {
    success: {
      fields: {
        "pendingToolCallIds?": { list: string },
      },
    },
    interrupt: {
      fields: {
        interrupts: { list: Interrupt, min: 1 },
      },
    },
    cancelled: {
      fields: {},
    },
  },
};

const TokenUsage: Fields = {
  fields: {
    "provider?": string,
    "model?": string,
    "inputTokens?": "count",
    "outputTokens?": "count",
    "totalTokens?": "count",
    "reasoningTokens?": "count",
    "cachedInputTokens?": "count",
    "cacheWriteInputTokens?": "count",
  },
};

const SubagentFinishedOutcome: Union = {
  tag: "type",
  variants: {
    success: {
      fields: {},
    },
    suspended: {
      fields: {
        "interruptIds?": { list: string },
      },
    },
  },
};

const Event: Union = {
  tag: "type",
  variants: {
    TEXT_MESSAGE_START: {
      fields: {
        ...baseEvent,
        messageId: string,
        "role?": { oneOf: ["developer","system","assistant","user"] },
        "name?": string,
        "subagentRunId?": string,
      },
    },
    TEXT_MESSAGE_CONTENT: {
      fields: {
        ...baseEvent,
        messageId: string,
        delta: string,
        "subagentRunId?": string,
      },
    },
    TEXT_MESSAGE_END: {
      fields: {
        ...baseEvent,
        messageId: string,
        "subagentRunId?": string,
      },
    },
    TOOL_CALL_START: {
      fields: {
        ...baseEvent,
        toolCallId: string,
        toolCallName: string,
        "parentMessageId?": string,
        "subagentRunId?": string,
      },
    },
    TOOL_CALL_ARGS: {
      fields: {
        ...baseEvent,
        toolCallId: string,
        delta: string,
        "subagentRunId?": string,
      },
    },
    TOOL_CALL_END: {
      fields: {
        ...baseEvent,
        toolCallId: string,
        "subagentRunId?": string,
      },
    },
    STATE_SNAPSHOT: {
      fields: {
        ...baseEvent,
        snapshot: "any",
        "subagentRunId?": string,
      },
    },
    STATE_DELTA: {
      fields: {
        ...baseEvent,
        delta: { list: JsonPatchOperation },
        "subagentRunId?": string,
      },
    },
    MESSAGES_SNAPSHOT: {
      fields: {
        ...baseEvent,
        messages: { list: Message },
      },
    },
    RAW: {
      fields: {
        ...baseEvent,
        event: "any",
        "source?": string,
        "subagentRunId?": string,
      },
    },
    CUSTOM: {
      fields: {
        ...baseEvent,
        name: string,
        value: "any",
        "subagentRunId?": string,
      },
    },
    RUN_STARTED: {
      fields: {
        ...baseEvent,
        threadId: string,
        runId: string,
        "parentRunId?": string,
        "input?": RunAgentInput,
        "protocolVersion?": string,
      },
    },
    RUN_FINISHED: {
      fields: {
        ...baseEvent,
        threadId: string,
        runId: string,
        "result?": "some",
        "outcome?": RunFinishedOutcome,
        "usage?": { list: TokenUsage },
      },
    },
    RUN_ERROR: {
      fields: {
        ...baseEvent,
        "code?": string,
        message: string,
        "usage?": { list: TokenUsage },
      },
    },
    STEP_STARTED: {
      fields: {
        ...baseEvent,
        stepName: string,
        "subagentRunId?": string,
      },
    },
    STEP_FINISHED: {
      fields: {
        ...baseEvent,
        stepName: string,
        "subagentRunId?": string,
      },
    },
    TEXT_MESSAGE_CHUNK: {
      fields: {
        ...baseEvent,
        "messageId?": string,
        "role?": { oneOf: ["developer","system","assistant","user"] },
        "delta?": string,
        "name?": string,
        "subagentRunId?": string,
      },
    },
    TOOL_CALL_CHUNK: {
      fields: {
        ...baseEvent,
        "toolCallId?": string,
        "toolCallName?": string,
        "parentMessageId?": string,
        "delta?": string,
        "subagentRunId?": string,
      },
    },
    SUBAGENT_STARTED: {
      fields: {
        ...baseEvent,
        subagentRunId: string,
        name: string,
        "description?": string,
        "parentSubagentRunId?": string,
        "parentToolCallId?": string,
        "parentMessageId?": string,
      },
    },
    SUBAGENT_FINISHED: {
      fields: {
        ...baseEvent,
        subagentRunId: string,
        "result?": "some",
        "outcome?": SubagentFinishedOutcome,
      },
    },
    SUBAGENT_ERROR: {
      fields: {
        ...baseEvent,
        subagentRunId: string,
        message: string,
        "code?": string,
      },
    },
    TOOL_CALL_RESULT: {
      fields: {
        ...baseEvent,
        "subagentRunId?": string,
        messageId: string,
        toolCallId: string,
        content: { list: ContentPart, orString: true },
        "role?": { constant: "tool" },
      },
    },
    ACTIVITY_SNAPSHOT: {
      fields: {
        ...baseEvent,
        "subagentRunId?": string,
        messageId: string,
        activityType: string,
        content: "object",
        "replace?": "boolean",
      },
    },
    ACTIVITY_DELTA: {
      fields: {
        ...baseEvent,
        "subagentRunId?": string,
        messageId: string,
        activityType: string,
        patch: { list: JsonPatchOperation },
      },
    },
    REASONING_START: {
      fields: {
        ...baseEvent,
        "subagentRunId?": string,
        messageId: string,
      },
    },
    REASONING_MESSAGE_START: {
      fields: {
        ...baseEvent,
        "subagentRunId?": string,
        messageId: string,
        role: { constant: "reasoning" },
      },
    },
    REASONING_MESSAGE_CONTENT: {
      fields: {
        ...baseEvent,
        "subagentRunId?": string,
        messageId: string,
        delta: string,
      },
    },
    REASONING_MESSAGE_END: {
      fields: {
        ...baseEvent,
        "subagentRunId?": string,
        messageId: string,
      },
    },
    REASONING_MESSAGE_CHUNK: {
      fields: {
        ...baseEvent,
        "subagentRunId?": string,
        "messageId?": string,
        "delta?": string,
      },
    },
    REASONING_END: {
      fields: {
        ...baseEvent,
        "subagentRunId?": string,
        messageId: string,
      },
    },
    REASONING_ENCRYPTED_VALUE: {
      fields: {
        ...baseEvent,
        "subagentRunId?": string,
        subtype: { oneOf: ["tool-call","message"] },
        entityId: string,
        encryptedValue: string,
      },
    },
  },
};

export const eventShape: Union = Event;
export const inputShape: Fields = RunAgentInput;
export const messageShape: Union = Message;
