// An agent made from one call to the AI SDK.
import type { Tool } from "@runwire/protocol";
import { isObject, quote } from "@runwire/protocol/stream";
import type { Agent, Run } from "@runwire/server";
import { jsonSchema, type ModelMessage, type TextStreamPart, type ToolSet } from "ai";
import { createDrop } from "../diagnose.js";
import { applyAnswers } from "./approvals.js";
import { readHistory } from "./history.js";
import { toPrompt } from "./prompt.js";
import { relay } from "./relay.js";

/** Spread it into the options of `streamText`. */
export interface AiSdkRequest {
  /** The context, the history and the answers to approvals. */
  messages: ModelMessage[];
  /** The frontend's tools. They have no `execute`, so a call to one ends the run. */
  tools: ToolSet;
  abortSignal: AbortSignal;
  /** Present with `trustSystemMessages`, so that the SDK does not warn of them. */
  allowSystemInMessages?: true;
}

/** What the adapter reads of the result of `streamText`, or of an SDK agent's `stream`. */
export interface AiSdkResult<Tools extends ToolSet> {
  readonly fullStream: AsyncIterable<TextStreamPart<Tools>>;
}

export interface AiSdkOptions {
  /** Gives the model the client's system and developer messages, with which any user can instruct it. */
  trustSystemMessages?: boolean;
}

/**
 * Serves a model of the AI SDK. `stream` is called once in each run. If a tool has `needsApproval`, set
 * `experimental_toolApprovalSecret`: without it, a client can invent an approved call.
 */
export function fromAiSdk<Tools extends ToolSet>(
  stream: (request: AiSdkRequest, run: Run) => AiSdkResult<Tools> | PromiseLike<AiSdkResult<Tools>>,
  { trustSystemMessages = false }: AiSdkOptions = {},
): Agent {
  if (typeof stream !== "function") {
    throw new TypeError(
      "fromAiSdk needs a function, such as (request) => streamText({ ...request, model }).",
    );
  }

  return async (run) => {
    const drop = createDrop(run);
    const history = readHistory(run.input.messages, trustSystemMessages, drop);
    const [unanswered] = await applyAnswers(history, run);
    if (unanswered) {
      // The call may be neither made nor abandoned without an answer (INT-6).
      const message = `Call ${quote(unanswered.id)} waits for approval. Answer its interrupt in resume.`;
      return { type: "error", code: "unanswered-interrupt", message };
    }

    const request: AiSdkRequest = {
      messages: toPrompt(history, run.input.context, drop),
      tools: toToolSet(run.input.tools),
      abortSignal: run.signal,
      ...(trustSystemMessages && { allowSystemInMessages: true }),
    };
    const result = await stream(request, run);
    if (!result || !("fullStream" in result)) {
      throw new TypeError("The function given to fromAiSdk must return the result of streamText.");
    }
    return relay(result.fullStream as AsyncIterable<TextStreamPart<ToolSet>>, run, history, drop);
  };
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
