// Writes the results of calls: what the page is shown, and a note of what the model was told.

import { APPROVAL_KEY, quote, randomId } from "@runwire/core";
import type { ToolCallResultEvent } from "@runwire/protocol";
import type { Run } from "@runwire/server";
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
import type { ModelOutputs } from "./model-outputs.js";
import { type Output, toStoredOutput, UNREADABLE } from "./output.js";

/** What the page is shown of a tool's exception, and the model in later runs. Undefined shows nothing of it. */
export type DescribeToolError = (
  error: unknown,
  call: { name: string; input: unknown },
) => string | undefined;

interface Written {
  id?: string;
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
  readonly #outputs: ModelOutputs;
  readonly #describeError: DescribeToolError | undefined;
  #fault: { cause: unknown } | undefined;

  constructor(
    run: Run,
    history: History,
    outputs: ModelOutputs,
    describeError: DescribeToolError | undefined,
  ) {
    this.#run = run;
    this.#history = history;
    this.#outputs = outputs;
    this.#describeError = describeError;
  }

  /** The SDK tells what `toModelOutput` gave only at its end, which a stopped run never sees. So it is asked here. */
  async succeed(call: Call, part: TypedToolResult<ToolSet>): Promise<void> {
    const { output } = part;
    const content = typeof output === "string" ? output : toJsonText(output);
    const converted = await this.#convert(part).catch((cause) => {
      this.#fault ??= { cause };
      return UNREADABLE;
    });
    if (!converted) {
      return this.#write(call, {
        content,
        note: typeof output === "string" ? undefined : { output: "json" },
      });
    }
    const note = { output: toStoredOutput(converted) };
    await this.#write(call, { id: this.#outputs.keep(note), content, note });
  }

  /** Throws if a result could not be converted for the model. It is asked between steps, when no tool is at work. */
  checkConversions(): void {
    if (this.#fault) throw this.#fault.cause;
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
      this.#run.diagnose({ level: "warning", code: "tool-failed", message, cause: fault ?? error });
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

  async #convert(part: TypedToolResult<ToolSet>): Promise<Output | undefined> {
    const { toolCallId, toolName, input, output, providerExecuted } = part;
    if (!this.tools && !providerExecuted) {
      throw new TypeError(
        `fromAiSdk cannot tell what the model may see of the result of ${quote(toolName)}. Return the result of streamText itself, or { fullStream, tools }.`,
      );
    }
    return this.tools?.[toolName]?.toModelOutput?.({ toolCallId, input, output });
  }

  async #write(call: Call, written: Written): Promise<void> {
    const { id = randomId(), content, isError, note, metadata: other } = written;
    // A client from before 1.0 keeps no metadata.
    if (note && this.#run.input.protocolVersion === undefined) await this.#noteOnCall(call, note);
    const metadata = note ? { ...other, [NOTE_KEY]: JSON.parse(toJsonText(note)) } : other;
    const error = isError ? content : undefined;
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
