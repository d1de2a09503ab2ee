// Spells a thread's history and context as the SDK's messages.
import type { Context } from "@runwire/protocol";
import { isObject, parseJson } from "@runwire/protocol/stream";
import type { AssistantContent, JSONValue, ModelMessage, ToolContent, ToolResultPart } from "ai";
import type { Drop } from "../diagnose.js";
import { toOutput, toUserContent } from "./content.js";
import { type Call, type History, providerIdOf, type Reply } from "./history.js";
import { readMemo } from "./memo.js";

type Entry = History["entries"][number];
type ReplyPart = Exclude<AssistantContent, string>[number];

/** Providers refuse a call with no result, which a client holds after a run that was stopped. */
const NO_RESULT = { content: "", error: "The call was interrupted, and whether it took effect is unknown." };

export function toPrompt(
  { entries, calls }: History,
  context: readonly Context[],
  drop: Drop,
): ModelMessage[] {
  // The SDK acts only on answers in the last message, and puts the results after it. A result must follow its
  // call, so a reply with an answered call goes last, even if the user has written since.
  const isAnswered = (entry: Entry): boolean =>
    entry.role === "reply" && entry.calls.some((call) => call.approval);
  const ordered = [...entries.filter((entry) => !isAnswered(entry)), ...entries.filter(isAnswered)];
  const messages = ordered.flatMap((entry) => toMessages(entry, drop));

  const answers: ToolContent = [...calls.values()].flatMap((call) => {
    if (!call.approval) return [];
    const { approvalId, approved } = call.approval;
    const { providerExecuted } = readMemo(call);
    return { type: "tool-approval-response", approvalId, approved, providerExecuted };
  });
  if (answers.length > 0) messages.push({ role: "tool", content: answers });

  if (context.length > 0) {
    // The context comes from the client, so it speaks as the user. Some providers need system messages first.
    const start = messages.findIndex(({ role }) => role !== "system");
    const facts = context.map(({ description, value }) => `${description}: ${value}`);
    const content = ["Context from the application:", ...facts].join("\n");
    messages.splice(start === -1 ? messages.length : start, 0, { role: "user", content });
  }
  return messages;
}

function toMessages(entry: Entry, drop: Drop): ModelMessage[] {
  if (entry.role === "reply") return replyMessages(entry, drop);
  if (entry.role !== "user") return [{ role: "system", content: entry.content }];
  const content = toUserContent(entry.content, drop);
  if (content.length > 0) return [{ role: "user", content }];
  drop("an empty user message");
  return [];
}

function replyMessages({ items, calls }: Reply, drop: Drop): ModelMessage[] {
  const content = items.flatMap((item): ReplyPart[] => {
    if (!("role" in item)) return callParts(item);
    const { providerOptions } = readMemo(item);
    if (item.role === "reasoning") return [{ type: "reasoning", text: item.content, providerOptions }];
    return item.content ? [{ type: "text", text: item.content, providerOptions }] : [];
  });
  // A reply that broke off while the model was reasoning is empty to a provider, which refuses it.
  if (content.every(({ type }) => type === "reasoning")) {
    drop("a reply with no text and no call");
    return [];
  }

  const results = calls
    .filter((call) => !call.approval && !readMemo(call).providerExecuted)
    .map((call) => resultPart(call, toOutput(call.result ?? NO_RESULT, drop)));
  const reply: ModelMessage = { role: "assistant", content };
  return results.length > 0 ? [reply, { role: "tool", content: results }] : [reply];
}

function callParts(call: Call): ReplyPart[] {
  const { approval, result } = call;
  const toolCallId = providerIdOf(call);
  const { providerOptions, providerExecuted, signedInput } = readMemo(call);
  // Providers refuse arguments that are no object, such as those that a model left unfinished.
  const parsed = parseJson(call.function.arguments);
  const written = isObject(parsed) ? parsed : {};
  const input = approval ? (signedInput ?? written) : written;
  const toolName = call.function.name;
  const part: ReplyPart = {
    type: "tool-call",
    toolCallId,
    toolName,
    input,
    providerOptions,
    providerExecuted,
  };

  if (approval) {
    // The SDK runs the tool only if its schema makes the signed input of the arguments that the user saw.
    const { approvalId, signature } = approval;
    return [
      part,
      { type: "tool-approval-request", toolCallId, approvalId, signature, inputSchemaInput: written },
    ];
  }
  if (!providerExecuted || typeof result?.content !== "string") return [part];
  const value = (parseJson(result.content) ?? result.content) as JSONValue;
  return [part, resultPart(call, { type: result.error === undefined ? "json" : "error-json", value })];
}

function resultPart(call: Call, output: ToolResultPart["output"]): ToolResultPart {
  return { type: "tool-result", toolCallId: providerIdOf(call), toolName: call.function.name, output };
}
