// Translates the SDK's stream part by part, and decides how the run ends.
import type { TokenUsage } from "@runwire/protocol";
import type { Outcome, Run } from "@runwire/server";
import {
  type GeneratedFile,
  MissingToolResultsError,
  type ProviderMetadata,
  type TextStreamPart,
  type ToolSet,
  type TypedToolCall,
  type UserModelMessage,
} from "ai";
import { showActivity } from "../activities.js";
import type { Drop } from "../diagnose.js";
import type { Attachments } from "./attachments.js";
import { CallWriter } from "./call-writer.js";
import { CUT_SHORT, toFailure } from "./failure.js";
import type { Approval, Call, History } from "./history.js";
import { MessageWriter } from "./message-writer.js";
import type { ResultWriter } from "./result-writer.js";
import { addUsage } from "./usage.js";

/** The parts that `ai` 7 adds. */
type NewerPart =
  | ({ type: "tool-approval-response"; toolCall: TypedToolCall<ToolSet> } & Approval)
  | { type: "reasoning-file"; file: GeneratedFile; providerMetadata?: ProviderMetadata }
  | { type: "custom"; kind: string; providerMetadata?: ProviderMetadata }
  | { type: "steering-message"; message: UserModelMessage }
  | { type: "ping" };

export type Part = TextStreamPart<ToolSet> | NewerPart;
export type Ending = Extract<Part, { type: "finish" | "abort" | "error" }>;
type ResultPart = Extract<Part, { type: "tool-result" | "tool-error" }>;
type Finish = Pick<Extract<Part, { type: "finish" }>, "finishReason" | "rawFinishReason">;

export class Relay {
  readonly #run: Run;
  readonly #history: History;
  readonly #attachments: Attachments;
  readonly #drop: Drop;
  readonly #messages: MessageWriter;
  readonly #calls: CallWriter;
  readonly #results: ResultWriter;
  readonly #usage = new Map<string, TokenUsage>();
  #stepCount = 0;
  #openStep: string | undefined;
  #lastFinish: Finish | undefined;
  /** A provider's result waits for the next part, because `ai` 6 does not mark its drafts as preliminary. */
  #heldResult: ResultPart | undefined;

  constructor(run: Run, history: History, results: ResultWriter, attachments: Attachments, drop: Drop) {
    this.#run = run;
    this.#history = history;
    this.#results = results;
    this.#attachments = attachments;
    this.#drop = drop;
    this.#messages = new MessageWriter(run);
    this.#calls = new CallWriter(run, this.#messages, history);
  }

  /** Whether a provider has taken a request of this run. */
  get hasStarted(): boolean {
    return this.#stepCount > 0;
  }

  /** That of the steps that have finished. */
  get usage(): TokenUsage[] | undefined {
    return this.#usage.size > 0 ? [...this.#usage.values()] : undefined;
  }

  async write(part: Exclude<Part, Ending>): Promise<unknown> {
    if (this.#heldResult && part.type !== "raw" && part.type !== "ping") await this.#releaseResult(part);
    switch (part.type) {
      case "text-start":
      case "text-delta":
        return this.#messages.text(part);
      case "text-end":
        return this.#messages.endText(part);
      case "reasoning-start":
      case "reasoning-delta":
        return this.#messages.reasoning(part);
      case "reasoning-end":
        return this.#messages.endReasoning(part);
      case "tool-input-start":
        return this.#calls.start(part.id, part.toolName, part.inputEncoding !== "text");
      case "tool-input-delta":
        return this.#calls.append(part.id, part.delta);
      case "tool-call":
        return this.#calls.end(part);
      case "tool-approval-request":
        return this.#calls.holdForApproval(part);
      case "tool-approval-response":
        return this.#applyPolicy(part.toolCall.toolCallId, part);
      case "tool-output-denied":
        return this.#applyPolicy(part.toolCallId, { approved: false });
      case "tool-result":
      case "tool-error":
        if (part.type === "tool-result" && part.preliminary) return;
        if (!part.providerExecuted) return this.#writeResult(this.#callOf(part.toolCallId), part);
        this.#heldResult = part;
        return;
      case "source": {
        const url = part.sourceType === "url" ? part.url : undefined;
        return showActivity(this.#run, "runwire.source", { title: part.title, url });
      }
      case "file":
      case "reasoning-file":
        return this.#showFile(part);
      case "custom": {
        const { type, kind, providerMetadata: providerOptions } = part;
        return this.#messages.place({ type: "whole", part: { type, kind, providerOptions } });
      }
      case "steering-message":
        return this.#showSteering(part.message);
      case "raw":
        return this.#run.emit({ type: "RAW", source: "ai-sdk", event: part.rawValue ?? null });
      case "start-step":
        return this.#startStep();
      case "finish-step":
        addUsage(this.#usage, part.response.modelId, part.usage);
        return this.#finishStep(part);
      // The handler has started the run, and a call ends with `tool-call`, once the SDK has parsed it.
      case "start":
      case "tool-input-end":
      case "ping":
        return;
      default:
        return this.#drop(`a part of the unknown type ${(part satisfies never as Part).type}`);
    }
  }

  async end(part: Ending): Promise<Outcome> {
    // What is held at any other ending may be a draft.
    if (part.type === "finish") await this.#releaseResult(part);
    return { ...(await this.#outcomeOf(part)), usage: this.usage };
  }

  async #outcomeOf(part: Ending): Promise<Outcome> {
    if (part.type === "error") {
      // While a provider's result is deferred, `ai` 6 starts another step though only the client can go on.
      const isPremature = MissingToolResultsError.isInstance(part.error) && this.#calls.waitsForClient;
      return isPremature && this.#lastFinish ? this.#finish(this.#lastFinish) : this.#fail(part.error);
    }
    if (part.type === "finish") return this.#finish(part);
    // Closing half a call would invite the client to run it (TOOL-1), and only an error can leave it open.
    if (this.#calls.hasOpenCall) return this.#fail(new Error("The response was aborted within a tool call."));
    await this.#endStep();
    return { type: "cancelled" };
  }

  async #finish(finish: Finish): Promise<Outcome> {
    const metadata = { "runwire.finishReason": finish.finishReason };
    const cutShort = CUT_SHORT[finish.finishReason];
    if (cutShort) return { type: "error", ...cutShort, metadata };
    if (this.#calls.hasOpenCall) return this.#fail(new Error("The response ended within a tool call."));
    if (!isWhole(finish)) return this.#fail(new Error("The response did not finish."));

    await this.#endStep();
    for (const call of this.#calls.unanswered)
      if (call.memo.providerExecuted) await this.#results.handOver(call);
    const interrupts = await this.#calls.raiseInterrupts();
    return interrupts.length > 0
      ? { type: "interrupt", interrupts, metadata }
      : { type: "success", metadata };
  }

  #fail(cause: unknown): Outcome {
    const failure = toFailure(cause);
    this.#run.diagnose({ level: "warning", ...failure, cause });
    return { type: "error", ...failure };
  }

  async #startStep(): Promise<void> {
    await this.#endStep();
    if (!this.hasStarted) await this.#attachments.report(this.#run);
    this.#stepCount++;
    this.#openStep = `step-${this.#stepCount}`;
    this.#messages.beginResponse();
    await this.#run.emit({ type: "STEP_STARTED", stepName: this.#openStep });
  }

  async #finishStep(finish: Finish): Promise<void> {
    this.#lastFinish = finish;
    await this.#messages.endAll();
    if (isWhole(finish)) {
      for (const call of this.#history.calls.values()) {
        if (call.approval?.approved && call.memo.providerExecuted) await this.#results.handOver(call);
      }
      this.#calls.markLateCalls();
      await this.#messages.sendLayout(this.#attachments.refused);
    }
    await this.#endStep();
  }

  async #endStep(): Promise<void> {
    await this.#messages.endAll();
    if (this.#openStep) await this.#run.emit({ type: "STEP_FINISHED", stepName: this.#openStep });
    this.#openStep = undefined;
  }

  /** The SDK has decided by itself. It also repeats the user's refusals, which have their results. */
  async #applyPolicy(id: string, answer: Partial<Approval>): Promise<void> {
    const call = this.#callOf(id);
    if (call.result) return;
    if (!answer.approved) await this.#results.decline(call, answer, "policy");
    else if (call.memo.providerExecuted) await this.#results.handOver(call, answer as Approval);
  }

  async #releaseResult(next: Part): Promise<void> {
    const held = this.#heldResult;
    this.#heldResult = undefined;
    const isReplaced = (next.type === "tool-result" || next.type === "tool-error") && next.toolCallId;
    if (!held || isReplaced === held.toolCallId) return;
    const first = this.#callOf(held.toolCallId);
    const call = first.result ? await this.#calls.echo(first) : first;
    this.#messages.separate();
    this.#messages.place({ type: "result", id: call.id, providerOptions: held.providerMetadata });
    await this.#writeResult(call, held);
  }

  #writeResult(call: Call, part: ResultPart): Promise<void> {
    return part.type === "tool-result"
      ? this.#results.succeed(call, part)
      : this.#results.fail(call, part, this.#calls.faultOf(call));
  }

  #callOf(id: string): Call {
    const call = this.#calls.find(id);
    if (!call) throw new Error("The AI SDK answered a call that neither it nor the history has.");
    return call;
  }

  #showFile(part: Extract<Part, { type: "file" | "reasoning-file" }>): Promise<void> {
    const { type, file, providerMetadata: providerOptions } = part;
    const { base64: data, mediaType } = file;
    this.#messages.place({ type: "whole", part: { type, data, mediaType, providerOptions } });
    return showActivity(this.#run, "runwire.file", {
      source: { type: "data", value: data, mimeType: mediaType },
    });
  }

  /** A message that the application has put before the model in the middle of the run. */
  async #showSteering({ content }: UserModelMessage): Promise<void> {
    const parts = typeof content === "string" ? [{ type: "text", text: content } as const] : content;
    const texts = parts.flatMap((part) => (part.type === "text" ? part.text : []));
    if (texts.length < parts.length) this.#drop("the files of a steering message");
    if (texts.length > 0) await this.#run.text(texts.join("\n"), { role: "user" });
  }
}

/** A response that stops with no word from the provider ends as `other` in `ai` 6, and as `interrupted` in 7. */
function isWhole({ finishReason, rawFinishReason }: Finish): boolean {
  const isCutOff = finishReason === "other" && rawFinishReason === undefined;
  return !isCutOff && !["error", "interrupted"].includes(finishReason);
}
