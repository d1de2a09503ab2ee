// An agent made from one call to the AI SDK.

import { isObject, quote } from "@runwire/core";
import type { Tool } from "@runwire/protocol";
import type { Agent, Run } from "@runwire/server";
import { jsonSchema, type ModelMessage, type TextStreamPart, type ToolSet } from "ai";
import { createDrop } from "../diagnose.js";
import { applyAnswers } from "./approvals.js";
import { Attachments } from "./attachments.js";
import { hasInvalidFrontendCall, readHistory } from "./history.js";
import { ModelOutputs } from "./model-outputs.js";
import { toPrompt } from "./prompt.js";
import { type Ending, type Part, Relay } from "./relay.js";
import { ResultWriter } from "./result-writer.js";
import { Stop } from "./stop.js";

/** Spread it into the options of `streamText`. */
export interface AiSdkRequest {
  /** The context, the history and the answers to approvals. */
  messages: ModelMessage[];
  /** The frontend's tools. They have no `execute`, so a call to one ends the run. */
  tools: ToolSet;
  /** Aborts with the run, but only once the calls that the user has approved have their results. */
  abortSignal: AbortSignal;
  /** Present with `trustSystemMessages`, so that the SDK does not warn of them. */
  allowSystemInMessages?: true;
}

/** What the adapter reads of the result of `streamText`, or of an SDK agent's `stream`. */
export interface AiSdkResult<Tools extends ToolSet> {
  readonly fullStream: AsyncIterable<TextStreamPart<Tools>>;
  /** For their `toModelOutput`. The SDK's own result has them, and a wrapper around its stream must name them. */
  readonly tools?: ToolSet;
}

/** The second argument of `fromAiSdk`. */
export interface AiSdkOptions {
  /** Gives the model the client's system and developer messages, with which any user can instruct it. */
  trustSystemMessages?: boolean;
  /** What the page is shown of a tool's exception, and the model in later runs. By default, only that it failed. */
  describeToolError?(error: unknown, call: { name: string; input: unknown }): string | undefined;
}

/**
 * Serves a model of the AI SDK. `stream` is called once in each run, and again only if the request failed over
 * an attachment before the model began to answer.
 */
export function fromAiSdk<Tools extends ToolSet>(
  stream: (request: AiSdkRequest, run: Run) => AiSdkResult<Tools> | PromiseLike<AiSdkResult<Tools>>,
  { trustSystemMessages = false, describeToolError }: AiSdkOptions = {},
): Agent {
  if (typeof stream !== "function") {
    throw new TypeError(
      "fromAiSdk needs a function, such as (request) => streamText({ ...request, model }).",
    );
  }

  const outputs = new ModelOutputs();

  return async (run) => {
    const drop = createDrop(run);
    const history = readHistory(run.input.messages, trustSystemMessages, drop);
    await outputs.restore(history);
    const results = new ResultWriter(run, history, outputs, describeToolError);
    const [unanswered] = await applyAnswers(history, run, results);
    if (unanswered) {
      // The call may be neither made nor abandoned without an answer (INT-6).
      const message = `Call ${quote(unanswered.id)} waits for approval. Answer its interrupt in resume.`;
      return { type: "error", code: "unanswered-interrupt", message };
    }
    const lastReply = history.entries.findLast((entry) => entry.role === "reply");
    const attachments = new Attachments(lastReply?.layout?.refused);
    const relay = new Relay(run, history, results, attachments, drop);

    async function attempt(messages: ModelMessage[], stop: Stop): Promise<Ending> {
      const request: AiSdkRequest = {
        messages,
        tools: toToolSet(run.input.tools),
        abortSignal: stop.signal,
        ...(trustSystemMessages && { allowSystemInMessages: true }),
      };
      const result = await stream(request, run);
      if (!result || !("fullStream" in result)) {
        throw new TypeError("The function given to fromAiSdk must return the result of streamText.");
      }
      // The SDK's result has its tools, though its type does not say so. The differential test holds it to that.
      results.tools = result.tools;

      for await (const part of withErrorAsPart(result.fullStream as AsyncIterable<Part>)) {
        if (stop.signal.aborted) return { type: "abort" };
        if (part.type === "finish" || part.type === "abort" || part.type === "error") return part;
        await relay.write(part);
        if (part.type === "start-step" || part.type === "finish-step") results.checkConversions();
        stop.check();
      }
      return { type: "error", error: new Error("The stream ended with no finish part.") };
    }

    for (;;) {
      const messages = toPrompt(history, run.input.context, attachments, drop);
      // This run only brings the client's own result for that call, after the model has had the last word.
      const isOver =
        messages.at(-1)?.role === "assistant" && hasInvalidFrontendCall(history, run.input.tools);
      if (isOver) return { type: "success" };

      const stop = new Stop(run.signal, history);
      try {
        // A model may be slow to notice a stop, and the handler does not wait long for the usage.
        const ending = await Promise.race([attempt(messages, stop), stop.stopped]);
        if (!ending || run.signal.aborted) break;
        if (ending.type !== "error") return await relay.end(ending);
        // The SDK goes on after an error part, and nobody would hear what it did.
        stop.abort();
        if (relay.hasStarted || !attachments.learnFrom(ending.error)) return await relay.end(ending);
      } catch (error) {
        stop.abort();
        if (run.signal.aborted) break;
        throw error;
      }
    }
    return { type: "cancelled", usage: relay.usage };
  };
}

/** A connection that breaks makes the SDK's stream throw, where any other failure is a part. */
async function* withErrorAsPart(parts: AsyncIterable<Part>): AsyncIterable<Part> {
  try {
    yield* parts;
  } catch (error) {
    yield { type: "error", error };
  }
}

function toToolSet(tools: readonly Tool[]): ToolSet {
  return Object.fromEntries(
    tools.map(({ name, description, parameters }) => {
      // Providers refuse a tool whose schema does not say that it is an object.
      const schema = { type: "object", properties: {}, ...(isObject(parameters) && parameters) } as const;
      return [name, { description, inputSchema: jsonSchema(schema) }];
    }),
  );
}
