// Writes the results of calls: what the page is shown, and a note of what the model was told.

import { quote, randomId } from "@runwire/core";
import type { ToolCallResultEvent } from "@runwire/protocol";
import type { Run } from "@runwire/server";
import { APPROVAL_KEY } from "@runwire/server/internal";
import {
  InvalidToolInputError,
  type JSONValue,
  NoSuchToolError,
  type ToolSet,
  type TypedToolError,
  type TypedToolResult,
} from "ai";
import { type Approval, addResult, type Call, type History } from "./history.js";
import { NOTE_KEY, type Note, sendMemo, toJsonText } from "./memo.js";
import { toStoredOutput } from "./output.js";

/** What the page is shown of a tool's exception, and the model in later runs. Undefined shows nothing of it. */
export type DescribeToolError = (
  error: unknown,
  call: { name: string; input: unknown },
) => string | undefined;

interface Written {
  content: string;
  isError?: boolean;
  note?: Note;
  metadata?: Record<string, unknown>;
}

const DECLINED = {
  user: "The user declined this call, so it was not made.",
  policy: "The server's policy denied this call, so it was not made.",
};

export class ResultWriter {
  /** Those of the current call to the SDK, if its result shows them. */
  tools: ToolSet | undefined;
  readonly #run: Run;
  readonly #history: History;
  readonly #describeError: DescribeToolError | undefined;

  constructor(run: Run, history: History, describeError: DescribeToolError | undefined) {
    this.#run = run;
    this.#history = history;
    this.#describeError = describeError;
  }

  /** The SDK tells what `toModelOutput` gave only at its end, which a stopped run never sees. So it is asked here. */
  async succeed(
    call: Call,
    { toolCallId, toolName, input, output }: TypedToolResult<ToolSet>,
  ): Promise<void> {
    if (!this.tools && !call.memo.providerExecuted) {
      const message =
        "The adapter cannot see the tools, so later runs ignore any toModelOutput. Return the result of streamText itself, or { fullStream, tools }.";
      this.#run.diagnose?.({ level: "warning", code: "tools-unknown", message });
    }
    const converted = await this.tools?.[toolName]?.toModelOutput?.({ toolCallId, input, output });
    const isText = typeof output === "string";
    const plain = isText ? undefined : "json";
    const noted = converted ? toStoredOutput(converted) : plain;
    await this.#write(call, {
      content: isText ? output : toJsonText(output),
      note: noted && { output: noted },
    });
  }

  /** `fault` is why the SDK refused the call itself, if it did. */
  async fail(call: Call, part: TypedToolError<ToolSet>, fault: unknown): Promise<void> {
    const { toolName: name, input, error } = part;
    if (part.providerExecuted) {
      const note = { output: { type: "error-json", value: (error ?? null) as JSONValue } } as const;
      const content = typeof error === "string" ? error : toJsonText(error);
      return this.#write(call, { content, isError: true, note });
    }

    // Only the model's own mistake is known to quote nothing of the server's.
    const isMistake = InvalidToolInputError.isInstance(fault) || NoSuchToolError.isInstance(fault);
    if (!isMistake) {
      const message = `The tool ${quote(name)} failed.`;
      this.#run.diagnose?.({ level: "warning", code: "tool-failed", message, cause: fault ?? error });
    }
    const content = isMistake
      ? String(error)
      : (this.#describeError?.(error, { name, input }) ?? "The tool failed.");
    if (!this.#run.input.tools.some((tool) => tool.name === call.function.name)) {
      return this.#write(call, { content, isError: true });
    }
    // The SDK has answered an invalid call to a frontend tool, but on the wire only the client may (TOOL-9).
    await this.#noteOnCall(call, { output: { type: "error-text", value: content } });
  }

  decline(call: Call, answer: Partial<Approval>, by: keyof typeof DECLINED): Promise<void> {
    const { approvalId, reason, after } = answer;
    const isProviders = call.memo.providerExecuted && approvalId !== undefined;
    return this.#write(call, {
      content: reason ? `${DECLINED[by]} The reason: ${reason}` : DECLINED[by],
      isError: true,
      metadata: { [APPROVAL_KEY]: "declined" },
      note: {
        output: { type: "execution-denied", reason },
        approval: isProviders ? { approvalId, approved: false, reason, after } : undefined,
      },
    });
  }

  /**
   * Closes a call that the provider has yet to run, or runs under another id. A client would otherwise take it
   * for its own. The model never reads this: a provider's results reach it only through a layout.
   */
  handOver(call: Call, answer = call.approval): Promise<void> {
    const approval = answer && {
      approvalId: answer.approvalId,
      approved: true,
      reason: answer.reason,
      after: answer.after,
    };
    return this.#write(call, {
      content: "The model's provider runs this call.",
      note: approval && { approval },
    });
  }

  /** Writes a result that the server has worded. */
  async repeat(call: Call, result: ToolCallResultEvent): Promise<void> {
    const { messageId: id, content } = result;
    addResult(this.#history, call, { id, content, error: String(content) });
    await this.#run.emit(result);
  }

  async #write(call: Call, { content, isError, note, metadata: other }: Written): Promise<void> {
    // A client from before 1.0 keeps no metadata.
    if (note && this.#run.input.protocolVersion === undefined) await this.#noteOnCall(call, note);
    const metadata = note ? { ...other, [NOTE_KEY]: JSON.parse(toJsonText(note)) } : other;
    const [id, error] = [randomId(), isError ? content : undefined];
    addResult(this.#history, call, { id, content, error, metadata });
    call.approval = undefined;
    await this.#run.toolResult(call.id, content, { messageId: id, error, metadata });
  }

  async #noteOnCall(call: Call, note: Note): Promise<void> {
    call.memo.note = note;
    // A client may answer an interrupt without sending its call, and then nothing can take the memo.
    if (!call.isUnsent) await sendMemo(this.#run, "tool-call", call.id, call.memo);
  }
}
