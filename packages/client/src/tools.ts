import type { Tool, ToolCall, ToolMessage } from "@runwire/protocol";
import { isCleanEvent, quote } from "@runwire/protocol/stream";
import { messageOf, RunwireError, requireOption } from "./error.js";
import { clone, own } from "./own.js";

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[];
}

type Validated = { readonly value?: unknown; readonly issues?: readonly Issue[] };

/** The parts of Standard Schema and Standard JSON Schema that a tool needs. */
interface Standard {
  validate(value: unknown): Validated | Promise<Validated>;
  readonly jsonSchema?: { input(options: { target: string }): unknown };
}

type ArgumentsOf<Schema> = Schema extends {
  readonly "~standard": { readonly types?: { readonly output: infer T } };
}
  ? T
  : unknown;

export interface ToolContext {
  /** Aborts when the turn is stopped. */
  readonly signal: AbortSignal;
  readonly toolCallId: string;
}

/** A tool that the application offers to the agent. */
export interface FrontendTool<Schema = unknown> {
  name: string;
  description: string;
  /** A zod schema, or any Standard Schema that gives a JSON Schema. Without `execute`, plain JSON Schema too. */
  parameters?: Schema;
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
}

/** What a call is answered with. */
export type Answer = Pick<ToolMessage, "content" | "error">;

export function prepareTools(tools: readonly FrontendTool[], depth: number): PreparedTool[] {
  requireOption(Array.isArray(tools), "tools must be a list.");
  return tools.map((tool: FrontendTool) => {
    const { execute, ...advertised } = { ...tool };
    const standard = (advertised.parameters as { "~standard"?: Standard } | undefined)?.["~standard"];
    const subject = `The parameters of tool ${quote(advertised.name)}`;
    // TOOL-14: nothing runs on arguments that could not be validated.
    requireOption(
      standard || !execute || !advertised.parameters,
      `${subject} cannot validate. Use z.fromJSONSchema().`,
    );
    if (standard) {
      requireOption(
        standard.jsonSchema,
        `${subject} give no JSON Schema. With zod/mini, use z.toJSONSchema().`,
      );
      try {
        advertised.parameters = standard.jsonSchema.input({ target: "draft-2020-12" });
      } catch (cause) {
        throw new RunwireError("invalid-option", `${subject} give no JSON Schema: ${messageOf(cause)}`, {
          cause,
        });
      }
    }
    return { advertised: own(advertised, depth), standard, execute: tool?.execute?.bind(tool) };
  });
}

/** Many providers show the model only `content`, so the reason goes there too. */
export function failure(error: string): Answer {
  return { content: error, error };
}

function describeIssue({ path = [], message }: Issue): string {
  const keys = path.map((step) => String(typeof step === "object" ? step.key : step));
  return keys.length > 0 ? `${keys.join(".")}: ${message}` : message;
}

/** Validates a call's arguments and runs its tool. Whatever goes wrong becomes the answer. */
export async function executeCall(tool: PreparedTool, call: ToolCall, signal: AbortSignal): Promise<Answer> {
  let context = "Invalid arguments: ";
  try {
    const parsed = JSON.parse(call.function.arguments.trim() || "{}");
    const { value, issues }: Validated = tool.standard
      ? await tool.standard.validate(parsed)
      : { value: parsed };
    if (issues) return failure(context + issues.map(describeIssue).join("; "));
    context = "";
    if (signal.aborted) throw signal.reason;
    const content = await tool.execute?.(value, { signal, toolCallId: call.id });
    const result = { type: "TOOL_CALL_RESULT", messageId: "", toolCallId: "", content };
    // TOOL-5: text and parts go as they are, and other data as JSON text.
    if (isCleanEvent(result) && (content as string).length > 0) return { content: clone(content) } as Answer;
    return { content: content === "" ? "" : (JSON.stringify(content) ?? "") };
  } catch (error) {
    return failure(context + messageOf(error) || "The tool failed.");
  }
}
