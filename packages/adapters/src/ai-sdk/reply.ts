// Spells one reply of the model as the SDK had it: by its layout, or failing that from its messages alone.
import { isObject, parseJson } from "@runwire/core";
import type { AssistantContent, ProviderMetadata, ToolCallPart, ToolResultPart } from "ai";
import type { Attachments } from "./attachments.js";
import { toOutput } from "./content.js";
import { type Call, type History, providerIdOf, type Reply, type Result } from "./history.js";
import type { Layout } from "./memo.js";

export type ReplyPart = Exclude<AssistantContent, string>[number];

/** Providers refuse a call with no result, which a client holds after a run that was stopped. */
const NO_RESULT: Result = {
  id: "",
  content: "",
  error: "The call was interrupted, and whether it took effect is unknown.",
  note: undefined,
  position: Infinity,
};

/** A step of a layout or of a message, with the call or the result that is still to be spelled. */
export type Piece =
  | { part: ReplyPart }
  | { call: Call; isLate: boolean; providerOptions: ProviderMetadata | undefined }
  | { resultOf: Call; providerOptions?: ProviderMetadata };

export function piecesOf(reply: Reply, history: History): Piece[] {
  return (reply.layout && fill(reply.layout, reply, history)) ?? guess(reply);
}

/** Undefined if the messages are no longer the ones that the layout describes. */
function fill({ messageIds, slots }: Layout, reply: Reply, history: History): Piece[] | undefined {
  const messages = messageIds.map((id) => reply.messages.find((message) => message.id === id));
  const unread = messages.map((message) => message?.content ?? "");
  const pieces: Piece[] = [];

  for (const slot of slots) {
    if (slot.type === "whole") {
      pieces.push({ part: slot.part as ReplyPart });
    } else if (slot.type === "call") {
      const call = reply.calls.find(({ id }) => id === slot.id);
      if (!call) return undefined;
      pieces.push({ call, isLate: slot.isLate === true, providerOptions: call.memo.providerOptions });
    } else if (slot.type === "result") {
      const call = history.calls.get(slot.id);
      if (!call?.result) return undefined;
      pieces.push({ resultOf: call, providerOptions: slot.providerOptions });
    } else {
      const [message, rest] = [messages[slot.message], unread[slot.message]];
      if (!message || rest === undefined) return undefined;
      const length = slot.type === "text" ? slot.length : rest.length;
      if (rest.length < length) return undefined;
      const { providerOptions } = slot.type === "text" ? slot : message.memo;
      const type = slot.type === "text" ? "text" : "reasoning";
      pieces.push({ part: { type, text: rest.slice(0, length), providerOptions } });
      unread[slot.message] = rest.slice(length);
    }
  }
  const isPlaced = (call: Call): boolean => pieces.some((piece) => "call" in piece && piece.call === call);
  const hasEveryCall = reply.calls.every(
    (call) => isPlaced(call) || (call.memo.providerExecuted && !call.approval),
  );
  return hasEveryCall && unread.every((rest) => rest === "") ? pieces : undefined;
}

/**
 * For a reply that did not finish, was edited, or was not written by this adapter. A provider may never have
 * stored such a reply's items, or hold them in another form. So they go back by value, and the provider's own
 * calls, which it takes only by reference or in pairs, do not go back.
 */
function guess({ messages, calls }: Reply): Piece[] {
  const memos = [...messages, ...calls].map(({ memo }) => memo);
  const hasBareText = messages.some(
    ({ role, content, memo }) => role === "assistant" && content && !memo.providerOptions,
  );
  const isUnfinished = memos.some(
    ({ needsLayout, providerOptions }) => needsLayout || (hasBareText && itemIdOf(providerOptions)),
  );
  const optionsOf = ({ memo }: Pick<Call, "memo">): ProviderMetadata | undefined =>
    isUnfinished ? withoutItemIds(memo.providerOptions) : memo.providerOptions;

  const pieces = messages.flatMap((message): Piece | [] => {
    const providerOptions = optionsOf(message);
    const text = message.content ?? "";
    if (message.role === "assistant") return text ? { part: { type: "text", text, providerOptions } } : [];
    return text || providerOptions ? { part: { type: "reasoning", text, providerOptions } } : [];
  });
  for (const call of calls) {
    const piece = { call, isLate: false, providerOptions: optionsOf(call) };
    if (!call.memo.providerExecuted || call.approval) pieces.push(piece);
    else if (!isUnfinished && call.result && call.result.error === undefined) {
      const result = { ...call.result, note: { output: "json" } } as const;
      pieces.push(piece, { resultOf: { ...call, result } });
    }
  }
  return pieces;
}

/** The id under which a provider has stored a part, by the SDK's convention. */
export function itemIdOf(options: ProviderMetadata | undefined): unknown {
  return Object.values(options ?? {}).find(({ itemId }) => itemId)?.itemId;
}

function withoutItemIds(options: ProviderMetadata | undefined): ProviderMetadata | undefined {
  if (!options) return undefined;
  return Object.fromEntries(Object.entries(options).map(([name, { itemId: _, ...rest }]) => [name, rest]));
}

/** Providers refuse arguments that are no object, such as those that a model left unfinished. */
function argumentsOf(call: Call): unknown {
  const parsed = parseJson(call.function.arguments);
  return isObject(parsed) ? parsed : {};
}

export function callPart(call: Call, providerOptions: ProviderMetadata | undefined): ToolCallPart {
  const { toolName = call.function.name, signedInput, providerExecuted } = call.memo;
  const input = signedInput === undefined ? argumentsOf(call) : signedInput;
  const toolCallId = providerIdOf(call);
  return { type: "tool-call", toolCallId, toolName, input, providerOptions, providerExecuted };
}

export function resultPart(
  call: Call,
  providerOptions: ProviderMetadata | undefined,
  attachments: Attachments,
): ToolResultPart {
  const { toolName = call.function.name } = call.memo;
  const output = toOutput(call.result ?? NO_RESULT, attachments);
  return { type: "tool-result", toolCallId: providerIdOf(call), toolName, output, providerOptions };
}
