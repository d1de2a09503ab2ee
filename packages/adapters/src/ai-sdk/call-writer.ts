// Writes a model's tool calls and their results, and gathers the requests for approval.
import type { Interrupt } from "@runwire/protocol";
import { isEqual, parseJson, randomId } from "@runwire/protocol/stream";
import type { Run } from "@runwire/server";
import type { ToolApprovalRequestOutput, ToolSet, TypedToolCall, TypedToolError, TypedToolResult } from "ai";
import { DECLINED, toInterrupt } from "./approvals.js";
import { type History, providerIdOf } from "./history.js";
import { type Memo, sendMemo } from "./memo.js";
import type { MessageWriter } from "./message-writer.js";

interface WrittenCall {
  /** The id that the client knows. */
  toolCallId: string;
  /** The arguments that the client has been sent. */
  args: string;
  /** False if the provider streams bare text, which is sent as JSON once it is whole. */
  streamsJson: boolean;
  isOpen: boolean;
  /** An invalid call to a frontend tool. The SDK answers it, but on the wire only the client may (TOOL-9). */
  isLeftToClient?: boolean;
}

/**
 * The methods take the provider's ids. Some providers use the same ones in every response, and @ag-ui/client
 * would merge those calls, so the client is given a new id for each that is taken.
 */
export class CallWriter {
  readonly #run: Run;
  readonly #messages: MessageWriter;
  readonly #history: History;
  /** This run's latest call of each id. */
  readonly #calls = new Map<string, WrittenCall>();
  readonly #requests: { request: ToolApprovalRequestOutput<ToolSet>; call: WrittenCall }[] = [];

  constructor(run: Run, messages: MessageWriter, history: History) {
    this.#run = run;
    this.#messages = messages;
    this.#history = history;
  }

  get hasOpenCall(): boolean {
    return [...this.#calls.values()].some(({ isOpen }) => isOpen);
  }

  async start(id: string, toolCallName: string, streamsJson: boolean): Promise<WrittenCall> {
    const isTaken = id === "" || this.#calls.has(id) || this.#history.calls.has(id);
    const toolCallId = isTaken ? randomId() : id;
    const call = { toolCallId, args: "", streamsJson, isOpen: true };
    this.#calls.set(id, call);
    const parentMessageId = this.#messages.parentOfCall();
    await this.#run.emit({ type: "TOOL_CALL_START", toolCallId, toolCallName, parentMessageId });
    return call;
  }

  async append(id: string, delta: string): Promise<void> {
    const call = this.#calls.get(id);
    if (!call?.streamsJson || delta === "") return;
    call.args += delta;
    await this.#run.emit({ type: "TOOL_CALL_ARGS", toolCallId: call.toolCallId, delta });
  }

  /** Some providers send a call only whole, so this may be the first that is heard of it. */
  async end(part: TypedToolCall<ToolSet>): Promise<void> {
    const held = this.#calls.get(part.toolCallId);
    const call = held?.isOpen ? held : await this.start(part.toolCallId, part.toolName, false);
    const { toolCallId } = call;
    if (call.args === "") {
      call.args = JSON.stringify(part.input ?? {});
      await this.#run.emit({ type: "TOOL_CALL_ARGS", toolCallId, delta: call.args });
    }
    call.isOpen = false;
    call.isLeftToClient = part.invalid && this.#run.input.tools.some(({ name }) => name === part.toolName);
    await this.#run.emit({ type: "TOOL_CALL_END", toolCallId });
    await sendMemo(this.#run, "tool-call", toolCallId, memoOf(part, call));
  }

  holdForApproval(request: ToolApprovalRequestOutput<ToolSet>): void {
    const call = this.#calls.get(request.toolCall.toolCallId);
    if (!call) throw new Error("The AI SDK asked to approve a call that it has not sent.");
    this.#requests.push({ request, call });
  }

  /** Calls are marked as waiting only now: had the run failed, nobody could answer a call that was marked. */
  async raiseInterrupts(): Promise<Interrupt[]> {
    for (const { request, call } of this.#requests) {
      const { input } = request.toolCall;
      const signedInput = isEqual(input, parseJson(call.args)) ? undefined : input;
      const memo = { ...memoOf(request.toolCall, call), needsApproval: true, signedInput };
      await sendMemo(this.#run, "tool-call", call.toolCallId, memo);
    }
    return this.#requests.map(({ request, call }) => toInterrupt(request, call.toolCallId));
  }

  async result({ toolCallId: id, output, providerExecuted }: TypedToolResult<ToolSet>): Promise<void> {
    if (providerExecuted) this.#messages.separate();
    await this.#run.toolResult(this.#clientIdOf(id), toText(output));
  }

  async fail({ toolCallId: id, error, providerExecuted }: TypedToolError<ToolSet>): Promise<void> {
    if (this.#calls.get(id)?.isLeftToClient) return;
    if (providerExecuted) this.#messages.separate();
    // The model has read this text, and must read the same in the next run's history.
    const reason = error instanceof Error ? error.message : toText(error);
    await this.#run.toolResult(this.#clientIdOf(id), reason, { error: reason });
  }

  deny(id: string): Promise<void> {
    return this.#run.toolResult(this.#clientIdOf(id), DECLINED);
  }

  /** The result of an approved call comes a run after the call. */
  #clientIdOf(id: string): string {
    const written = this.#calls.get(id);
    if (written) return written.toolCallId;
    return [...this.#history.calls.values()].findLast((call) => providerIdOf(call) === id)?.id ?? id;
  }
}

function memoOf(part: TypedToolCall<ToolSet>, call: WrittenCall): Memo {
  return {
    providerId: part.toolCallId === call.toolCallId ? undefined : part.toolCallId,
    providerOptions: part.providerMetadata,
    providerExecuted: part.providerExecuted || undefined,
  };
}

function toText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value ?? null);
}
