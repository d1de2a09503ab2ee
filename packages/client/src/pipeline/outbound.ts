// The way out: the stages that an input passes, in their order.

import { enforceInput, type Report } from "@runwire/core";
import { regroupResults } from "@runwire/core/fold";
import type { Message, RunAgentInput } from "@runwire/protocol";
import { upgradeInput } from "@runwire/shims";
import { ENVELOPE_DEPTH } from "../limits.js";
import type { StageOptions } from "./inbound.js";
import { type Middleware, throughInputHooks } from "./middleware.js";

/** The history as an agent takes it: without activities (IN-2), and each result beside its call (IN-10). */
export function outgoingMessages(messages: readonly Message[]): Message[] {
  return regroupResults(messages.filter((message) => message?.role !== "activity"));
}

/** The whole way of an input. */
export function prepareInput(
  draft: RunAgentInput,
  report: Report,
  options: StageOptions & { readonly middleware: readonly Middleware[] },
): RunAgentInput {
  let input = throughInputHooks(upgradeInput(draft, report), options.middleware);
  if (Array.isArray(input?.messages)) input = { ...input, messages: outgoingMessages(input.messages) };
  return enforceAndDowngrade(input, report, options);
}

/** The last stages of an input. Nothing validates after the era rows, which may make shapes that 1.0 forbids. */
export function enforceAndDowngrade(
  input: RunAgentInput,
  report: Report,
  { limits, shims }: StageOptions,
): RunAgentInput {
  const options = { dropNulls: true, maxDepth: limits.depth + ENVELOPE_DEPTH, maxEntries: limits.entries };
  input = enforceInput(input, report, options) as RunAgentInput;
  return shims.reduce(
    (given, shim) => (shim.place === "request" ? shim.translate(given, report) : given),
    input,
  );
}

/** Throws what `refuse` makes if the messages could not be sent. What would only be stripped passes. */
export function requireSendable(messages: unknown, depth: number, refuse: (message: string) => Error): void {
  const ignore = (): void => {};
  const report: Report = {
    warning: ignore,
    notice: ignore,
    fatal(_code, _rule, message): never {
      throw refuse(message);
    },
  };
  // An input that lacks one of the lists would take the slow path of enforcement, which fills it in.
  const input = upgradeInput(
    { threadId: "", runId: "", tools: [], context: [], messages } as RunAgentInput,
    report,
  );
  enforceInput(input, report, { dropNulls: true, maxDepth: depth + ENVELOPE_DEPTH, maxEntries: Infinity });
}
