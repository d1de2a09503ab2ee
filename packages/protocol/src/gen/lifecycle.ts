// Generated from proto/ by `npm run generate`. Do not edit.

/** The kind of item that an event speaks of. */
export type Family =
  | "run"
  | "step"
  | "subagent"
  | "text message"
  | "tool call"
  | "reasoning span"
  | "reasoning message"
  | "state"
  | "activity";

/** What an event does to its item. One that `stands` needs no open item, and leaves none open. */
export type LifecycleRole = "opens" | "continues" | "closes" | "chunk" | "stands";

/** By event type. An event of no family is not listed. */
export const LIFECYCLES: Readonly<Record<string, readonly [Family, LifecycleRole]>> = {
  RUN_STARTED: ["run", "opens"],
  RUN_FINISHED: ["run", "closes"],
  RUN_ERROR: ["run", "closes"],
  STEP_STARTED: ["step", "opens"],
  STEP_FINISHED: ["step", "closes"],
  SUBAGENT_STARTED: ["subagent", "opens"],
  SUBAGENT_FINISHED: ["subagent", "closes"],
  SUBAGENT_ERROR: ["subagent", "closes"],
  TEXT_MESSAGE_START: ["text message", "opens"],
  TEXT_MESSAGE_CONTENT: ["text message", "continues"],
  TEXT_MESSAGE_END: ["text message", "closes"],
  TEXT_MESSAGE_CHUNK: ["text message", "chunk"],
  TOOL_CALL_START: ["tool call", "opens"],
  TOOL_CALL_ARGS: ["tool call", "continues"],
  TOOL_CALL_END: ["tool call", "closes"],
  TOOL_CALL_CHUNK: ["tool call", "chunk"],
  TOOL_CALL_RESULT: ["tool call", "stands"],
  REASONING_START: ["reasoning span", "opens"],
  REASONING_END: ["reasoning span", "closes"],
  REASONING_MESSAGE_START: ["reasoning message", "opens"],
  REASONING_MESSAGE_CONTENT: ["reasoning message", "continues"],
  REASONING_MESSAGE_END: ["reasoning message", "closes"],
  REASONING_MESSAGE_CHUNK: ["reasoning message", "chunk"],
  STATE_SNAPSHOT: ["state", "stands"],
  STATE_DELTA: ["state", "stands"],
  ACTIVITY_SNAPSHOT: ["activity", "stands"],
  ACTIVITY_DELTA: ["activity", "stands"],
};

/** The families whose items open and close: the key that names an item, and the ordinary event of each role. */
export const FAMILIES = {
  run: {
    idKey: "runId",
    opens: "RUN_STARTED",
    closes: "RUN_FINISHED",
  },
  step: {
    idKey: "stepName",
    opens: "STEP_STARTED",
    closes: "STEP_FINISHED",
  },
  subagent: {
    idKey: "subagentRunId",
    opens: "SUBAGENT_STARTED",
    closes: "SUBAGENT_FINISHED",
  },
  "text message": {
    idKey: "messageId",
    opens: "TEXT_MESSAGE_START",
    continues: "TEXT_MESSAGE_CONTENT",
    closes: "TEXT_MESSAGE_END",
  },
  "tool call": {
    idKey: "toolCallId",
    opens: "TOOL_CALL_START",
    continues: "TOOL_CALL_ARGS",
    closes: "TOOL_CALL_END",
  },
  "reasoning span": {
    idKey: "messageId",
    opens: "REASONING_START",
    closes: "REASONING_END",
  },
  "reasoning message": {
    idKey: "messageId",
    opens: "REASONING_MESSAGE_START",
    continues: "REASONING_MESSAGE_CONTENT",
    closes: "REASONING_MESSAGE_END",
  },
} as const;

/** The outcomes with which a run can finish. */
export const RUN_OUTCOMES = ["success", "interrupt", "cancelled"] as const;
