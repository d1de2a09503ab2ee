// Frontend tools: how one is declared and advertised, and how a call to one becomes an answer.

import { isCleanEvent, quote } from "@runwire/core";
import type { Tool, ToolCall, ToolMessage } from "@runwire/protocol";
import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { messageOf, RunwireError, requireOption } from "../error.js";
import { clone, own } from "../own.js";

/** Every Standard Schema validates, and only some give a JSON Schema. */
type Standard = StandardSchemaV1.Props & Partial<Pick<StandardJSONSchemaV1.Props, "jsonSchema">>;

type ArgumentsOf<Schema> = Schema extends {
  readonly "~standard": { readonly types?: { readonly output: infer T } };
}
  ? T
  : unknown;

/** The second argument of a frontend tool's `execute`. */
export interface ToolContext {
  /** Aborts when the turn is stopped. */
  readonly signal: AbortSignal;
  readonly toolCallId: string;
}

/** A tool that the application offers to the agent. */
export interface FrontendTool<Schema = unknown> {
  name: string;
  description: string;
  /** Any Standard Schema, such as zod's or valibot's. Without `execute`, plain JSON Schema too. */
  parameters?: Schema;
  /** What the agent is told of `parameters`, for a schema that gives no JSON Schema itself. */
  jsonSchema?: object;
  /** Once a call has its result, the turn ends with no further run. After a failed call it goes on. */
  endsTurn?: boolean;
  metadata?: Record<string, unknown>;
  /** Returns a string, content parts or any JSON value. To refuse, throw. */
  execute?(args: ArgumentsOf<Schema>, context: ToolContext): unknown;
}

export type ToolList<Schemas extends readonly unknown[]> = {
  readonly [Index in keyof Schemas]: FrontendTool<Schemas[Index]>;
};

/** Types `execute` from `parameters`, for a tool that is written outside the call that uses it. */
export function defineTool<Schema>(tool: FrontendTool<Schema>): FrontendTool<Schema> {
  return tool;
}

export interface PreparedTool {
  /** What the agent is told. */
  readonly advertised: Tool;
  readonly standard: Standard | undefined;
  readonly execute: FrontendTool["execute"];
  readonly endsTurn: boolean;
}

/** What a call is answered with. */
export type Answer = Pick<ToolMessage, "content" | "error">;

/** By a schema's vendor: the call that makes its JSON Schema. */
const CONVERTERS: Record<string, string | undefined> = {
  zod: "zodToJsonSchema(schema) of zod-to-json-schema for zod 3, or else z.toJSONSchema(schema)",
  valibot: "toJsonSchema(schema) of @valibot/to-json-schema",
};

function jsonSchemaOf({ jsonSchema, vendor }: Standard, subject: string): unknown {
  const advice = `Set the tool's jsonSchema to ${CONVERTERS[vendor] ?? "one"}.`;
  requireOption(jsonSchema, `${subject} give no JSON Schema. ${advice}`);
  try {
    return jsonSchema.input({ target: "draft-2020-12" });
  } catch (cause) {
    throw new RunwireError("invalid-option", `${subject} give no JSON Schema: ${messageOf(cause)}`, {
      cause,
    });
  }
}

export function prepareTools(tools: readonly FrontendTool[], depth: number): PreparedTool[] {
  requireOption(Array.isArray(tools), "tools must be a list.");
  return tools.map((tool: FrontendTool) => {
    const { execute, jsonSchema, endsTurn = false, ...advertised } = { ...tool };
    const standard = (advertised.parameters as { "~standard"?: Standard } | undefined)?.["~standard"];
    const subject = `The parameters of tool ${quote(advertised.name)}`;
    // TOOL-14: nothing runs on arguments that could not be validated.
    requireOption(
      standard || !execute || !(advertised.parameters ?? jsonSchema),
      `${subject} cannot validate. Pass a Standard Schema (zod 3.24 or later), or z.fromJSONSchema(json).`,
    );
    if (jsonSchema) advertised.parameters = jsonSchema;
    else if (standard) advertised.parameters = jsonSchemaOf(standard, subject);
    return { advertised: own(advertised, depth), standard, execute: tool?.execute?.bind(tool), endsTurn };
  });
}

/** Many providers show the model only `content`, so the reason goes there too. */
export function failure(error: string): Answer {
  return { content: error, error };
}

function describeIssue({ path = [], message }: StandardSchemaV1.Issue): string {
  const keys = path.map((step) => String(typeof step === "object" ? step.key : step));
  return keys.length > 0 ? `${keys.join(".")}: ${message}` : message;
}

export function describeIssues(issues: readonly StandardSchemaV1.Issue[]): string {
  return issues.map(describeIssue).join("; ");
}

/** TOOL-5: text and parts go as they are, and other data as JSON text. */
export function answerWith(content: unknown): Answer {
  const result = { type: "TOOL_CALL_RESULT", messageId: "", toolCallId: "", content };
  if (isCleanEvent(result) && (content as string).length > 0) return { content: clone(content) } as Answer;
  return { content: content === "" ? "" : (JSON.stringify(content) ?? "") };
}

/** Validates a call's arguments and runs its tool. Whatever goes wrong becomes the answer. */
export async function executeCall(tool: PreparedTool, call: ToolCall, signal: AbortSignal): Promise<Answer> {
  let prefix = "Invalid arguments: ";
  try {
    const parsed = JSON.parse(call.function.arguments.trim() || "{}");
    const validated: StandardSchemaV1.Result<unknown> = tool.standard
      ? await tool.standard.validate(parsed)
      : { value: parsed };
    if (validated.issues) return failure(prefix + describeIssues(validated.issues));
    prefix = "";
    if (signal.aborted) throw signal.reason;
    return answerWith(await tool.execute?.(validated.value, { signal, toolCallId: call.id }));
  } catch (error) {
    return failure(prefix + messageOf(error) || "The tool failed.");
  }
}
