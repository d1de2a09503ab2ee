// Writes a model's tool calls, and gathers the requests for approval.

import { isEqual, parseJson, randomId } from "@runwire/core";
import type { Interrupt } from "@runwire/protocol";
import type { Run } from "@runwire/server";
import type { ToolSet, TypedToolCall } from "ai";
import { type ApprovalRequest, toInterrupt } from "./approvals.js";
import { type Call, type History, providerIdOf } from "./history.js";
import { type LayoutSlot, sendMemo, toJsonText } from "./memo.js";
import type { MessageWriter } from "./message-writer.js";

interface OpenCall {
  call: Call;
  /** False if the provider streams bare text, which is sent as JSON once it is whole. */
  streamsJson: boolean;
}

/**
 * The methods take the provider's ids. Some providers use the same ones in every response, and @ag-ui/client
 * would merge those calls, so the client is given a new id for each that is taken.
 */
export class CallWriter {
  readonly #run: Run;
  readonly #messages: MessageWriter;
  readonly #history: History;
  readonly #open = new Map<string, OpenCall>();
  /** This run's calls, and the slot of each in its response. */
  readonly #made = new Map<Call, Extract<LayoutSlot, { type: "call" }>>();
  /** Why the SDK could not take a call. */
  readonly #faults = new Map<Call, unknown>();
  readonly #requests = new Map<Call, ApprovalRequest>();

  constructor(run: Run, messages: MessageWriter, history: History) {
    this.#run = run;
    this.#messages = messages;
    this.#history = history;
  }

  get hasOpenCall(): boolean {
    return this.#open.size > 0;
  }

  /** This run's calls that have no result and wait for no approval. */
  get unanswered(): Call[] {
    return [...this.#made.keys()].filter((call) => !call.result && !this.#requests.has(call));
  }

  /** Whether the conversation needs the client before the model can go on. */
  get waitsForClient(): boolean {
    return this.#requests.size > 0 || this.unanswered.some(({ memo }) => !memo.providerExecuted);
  }

  /** The call that a result is for. That of an approved call, or a deferred one, comes a run after the call. */
  find(id: string): Call | undefined {
    const hasId = (call: Call): boolean => providerIdOf(call) === id;
    const calls = [...this.#history.calls.values()].filter(hasId);
    return [...this.#made.keys()].findLast(hasId) ?? calls.find(({ approval }) => approval) ?? calls.at(-1);
  }

  faultOf(call: Call): unknown {
    return this.#faults.get(call);
  }

  async start(providerId: string, name: string, streamsJson: boolean): Promise<Call> {
    const id = providerId === "" || this.#history.calls.has(providerId) ? randomId() : providerId;
    const memo = { providerId: id === providerId ? undefined : providerId };
    const call: Call = { id, type: "function", function: { name, arguments: "" }, memo };
    this.#history.calls.set(id, call);
    this.#open.set(providerId, { call, streamsJson });
    const parentMessageId = await this.#messages.parentOfCall();
    await this.#run.emit({ type: "TOOL_CALL_START", toolCallId: id, toolCallName: name, parentMessageId });
    return call;
  }

  async append(providerId: string, delta: string): Promise<void> {
    const open = this.#open.get(providerId);
    if (open?.streamsJson && delta !== "") await this.#sendArguments(open.call, delta);
  }

  async end(part: TypedToolCall<ToolSet>): Promise<void> {
    const call = await this.#complete(part);
    if (part.invalid) this.#faults.set(call, part.error);
    const slot = { type: "call", id: call.id } as const;
    this.#made.set(call, slot);
    this.#messages.place(slot);
  }

  /** Shows a provider's call again, for a result that comes after the call has been given another. */
  echo(call: Call): Promise<Call> {
    const { name, arguments: args } = call.function;
    const part = { toolCallId: providerIdOf(call), toolName: name, input: parseJson(args) };
    return this.#complete({ ...part, type: "tool-call", providerExecuted: true });
  }

  holdForApproval(request: ApprovalRequest): void {
    const call = this.find(request.toolCall.toolCallId);
    if (!call) throw new Error("The AI SDK asked to approve a call that it has not sent.");
    if (!request.isAutomatic) this.#requests.set(call, request);
  }

  markLateCalls(): void {
    for (const [call, slot] of this.#made) if (!call.result && !call.memo.note) slot.isLate = true;
  }

  /** Calls are marked as waiting only now: had the run failed, nobody could answer a call that was marked. */
  async raiseInterrupts(): Promise<Interrupt[]> {
    for (const { id, memo } of this.#requests.keys()) {
      await sendMemo(this.#run, "tool-call", id, { ...memo, needsApproval: true });
    }
    if ([...this.#requests.values()].some(({ signature }) => signature)) {
      const message =
        "Remove experimental_toolApprovalSecret: the handler checks each approval itself. Approvals on several instances, or across a restart, need a store.";
      this.#run.diagnose({ level: "warning", code: "approval-secret", message });
    }
    return [...this.#requests].map(([{ id, memo }, request]) => toInterrupt(request, id, memo));
  }

  /** Some providers send a call only whole, so this may be the first that is heard of it. */
  async #complete(part: TypedToolCall<ToolSet>): Promise<Call> {
    const { toolCallId, toolName, providerMetadata, providerExecuted } = part;
    const call = this.#open.get(toolCallId)?.call ?? (await this.start(toolCallId, toolName, false));
    this.#open.delete(toolCallId);
    if (call.function.arguments === "") await this.#sendArguments(call, toJsonText(part.input ?? {}));

    const input = part.invalid && typeof part.input !== "object" ? {} : part.input;
    const written = parseJson(call.function.arguments);
    const isAsWritten = typeof input === "object" && !Array.isArray(input) && isEqual(input, written);
    call.memo = {
      ...call.memo,
      providerOptions: providerMetadata,
      providerExecuted: providerExecuted || undefined,
      toolName: toolName === call.function.name ? undefined : toolName,
      signedInput: isAsWritten ? undefined : input,
    };
    // The memo goes first, so that no cut leaves a whole call without it.
    await sendMemo(this.#run, "tool-call", call.id, call.memo);
    await this.#run.emit({ type: "TOOL_CALL_END", toolCallId: call.id });
    return call;
  }

  #sendArguments(call: Call, delta: string): Promise<void> {
    call.function.arguments += delta;
    return this.#run.emit({ type: "TOOL_CALL_ARGS", toolCallId: call.id, delta });
  }
}
