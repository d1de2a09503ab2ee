// Translates the SDK's stream part by part, and decides how the run ends.
import type { TokenUsage } from "@runwire/protocol";
import type { Outcome, Run } from "@runwire/server";
import { InvalidToolApprovalSignatureError, type TextStreamPart, type ToolSet } from "ai";
import { showActivity } from "../activities.js";
import type { Drop } from "../diagnose.js";
import { CallWriter } from "./call-writer.js";
import type { History } from "./history.js";
import { MessageWriter } from "./message-writer.js";
import { addUsage } from "./usage.js";

type Part = TextStreamPart<ToolSet>;
type Ending = Extract<Part, { type: "finish" | "abort" | "error" }>;

export async function relay(
  parts: AsyncIterable<Part>,
  run: Run,
  history: History,
  drop: Drop,
): Promise<Outcome> {
  const translator = new Translator(run, history, drop);
  for await (const part of parts) {
    if (part.type === "finish" || part.type === "abort" || part.type === "error") return translator.end(part);
    await translator.write(part);
  }
  return translator.end({ type: "error", error: new Error("The stream ended with no finish part.") });
}

class Translator {
  readonly #run: Run;
  readonly #drop: Drop;
  readonly #messages: MessageWriter;
  readonly #calls: CallWriter;
  readonly #usage = new Map<string, TokenUsage>();
  #stepCount = 0;
  #openStep: string | undefined;

  constructor(run: Run, history: History, drop: Drop) {
    this.#run = run;
    this.#drop = drop;
    this.#messages = new MessageWriter(run);
    this.#calls = new CallWriter(run, this.#messages, history);
  }

  async write(part: Exclude<Part, Ending>): Promise<unknown> {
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
      case "tool-result":
        return part.preliminary ? this.#drop("a tool's preliminary results") : this.#calls.result(part);
      case "tool-error":
        return this.#calls.fail(part);
      case "tool-output-denied":
        return this.#calls.deny(part.toolCallId);
      case "source": {
        const url = part.sourceType === "url" ? part.url : undefined;
        return showActivity(this.#run, "runwire.source", { title: part.title, url });
      }
      case "file": {
        const source = { type: "data", value: part.file.base64, mimeType: part.file.mediaType } as const;
        return showActivity(this.#run, "runwire.file", { source });
      }
      case "raw":
        return this.#run.emit({ type: "RAW", source: "ai-sdk", event: part.rawValue ?? null });
      case "start-step":
        this.#stepCount++;
        this.#openStep = `step-${this.#stepCount}`;
        return this.#run.emit({ type: "STEP_STARTED", stepName: this.#openStep });
      case "finish-step":
        addUsage(this.#usage, part.response.modelId, part.usage);
        return this.#endStep();
      // The handler has started the run, and a call ends with `tool-call`, once the SDK has parsed it.
      case "start":
      case "tool-input-end":
        return;
      default:
        return this.#drop(`a part of the unknown type ${(part satisfies never as Part).type}`);
    }
  }

  async end(part: Ending): Promise<Outcome> {
    const usage = this.#usage.size > 0 ? [...this.#usage.values()] : undefined;
    return { ...(await this.#outcomeOf(part)), usage };
  }

  async #outcomeOf(part: Ending): Promise<Outcome> {
    if (part.type === "error") return this.#fail(part.error);
    // Closing half a call would invite the client to run it (TOOL-1), and only an error can leave it open.
    if (this.#calls.hasOpenCall) return this.#fail(new Error("The response ended within a tool call."));
    if (part.type === "abort") {
      await this.#endStep();
      return { type: "cancelled" };
    }

    const { finishReason, rawFinishReason } = part;
    // This is how the SDK reports a response that stops with no word from the provider.
    const isCutOff = finishReason === "other" && rawFinishReason === undefined;
    if (finishReason === "error" || isCutOff) return this.#fail(new Error("The response did not finish."));

    const metadata = { "runwire.finishReason": finishReason };
    const interrupts = await this.#calls.raiseInterrupts();
    return interrupts.length > 0
      ? { type: "interrupt", interrupts, metadata }
      : { type: "success", metadata };
  }

  async #endStep(): Promise<void> {
    await this.#messages.endAll();
    if (this.#openStep) await this.#run.emit({ type: "STEP_FINISHED", stepName: this.#openStep });
    this.#openStep = undefined;
  }

  /** A provider's error can quote a key or a prompt, so only the operator reads it. */
  #fail(cause: unknown): Outcome {
    const failure = InvalidToolApprovalSignatureError.isInstance(cause)
      ? { code: "approval-refused", message: "This server did not ask for that approval." }
      : { code: "model-failed", message: "The model failed." };
    this.#run.diagnose?.({ level: "warning", ...failure, cause });
    return { type: "error", ...failure };
  }
}
