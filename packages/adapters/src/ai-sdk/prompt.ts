// Spells a thread's history and context as the SDK's messages.
import { parseJson } from "@runwire/core";
import type { Context } from "@runwire/protocol";
import type { ModelMessage, ToolContent } from "ai";
import type { Drop } from "../diagnose.js";
import type { Attachments } from "./attachments.js";
import { toUserContent } from "./content.js";
import { type Call, type History, providerIdOf } from "./history.js";
import { callPart, type Piece, piecesOf, type ReplyPart, resultPart } from "./reply.js";

type Entry = History["entries"][number];
type CallPiece = Extract<Piece, { call: Call }>;

export function toPrompt(
  history: History,
  context: readonly Context[],
  attachments: Attachments,
  drop: Drop,
): ModelMessage[] {
  // The SDK acts only on answers in the last message, and puts the results after it. A result must follow its
  // call, so a reply with an answered call goes last, even if the user has written since.
  const { entries, calls } = history;
  const isAnswered = (entry: Entry): boolean =>
    entry.role === "reply" && entry.calls.some(({ approval, memo }) => approval && !memo.providerExecuted);
  const ordered = [...entries.filter((entry) => !isAnswered(entry)), ...entries.filter(isAnswered)];

  const earlierAnswers = answersToProvider(entries);
  const sentCallIds = new Set<string>();
  const messages = ordered.flatMap((entry): ModelMessage[] => {
    if (entry.role === "reply") {
      const answers = entry.messages.flatMap(({ id }) => earlierAnswers.get(id) ?? []);
      const pieces = piecesOf(entry, history);
      return [
        ...replyMessages(pieces, answers, sentCallIds, attachments, drop),
        ...entry.calls.flatMap(lapse),
      ];
    }
    if (entry.role !== "user") return [{ role: "system", content: entry.content }];
    const content = toUserContent(entry, attachments);
    if (content.length > 0) return [{ role: "user", content }];
    drop("an empty user message");
    return [];
  });

  const answers: ToolContent = [...calls.values()].flatMap(({ approval, memo: { providerExecuted } }) => {
    if (!approval) return [];
    const { approvalId, approved, reason } = approval;
    return { type: "tool-approval-response", approvalId, approved, reason, providerExecuted };
  });
  // The last message holds this run's checked answers, and never one that the history has. It may be empty.
  const last = messages.at(-1);
  const endsInAnswer = last?.role === "tool" && last.content.some(({ type }) => type !== "tool-result");
  if (answers.length > 0 || endsInAnswer) messages.push({ role: "tool", content: answers });

  if (context.length > 0) {
    // The context comes from the client, so it speaks as the user. Some providers need system messages first.
    const start = messages.findIndex(({ role }) => role !== "system");
    const facts = context.map(({ description, value }) => `${description}: ${value}`);
    const content = ["Context from the application:", ...facts].join("\n");
    messages.splice(start === -1 ? messages.length : start, 0, { role: "user", content });
  }
  return messages;
}

/** The answers that earlier runs gave to a provider's own requests, by a message of the reply that each followed. */
function answersToProvider(entries: readonly Entry[]): Map<string, ToolContent> {
  const answers = new Map<string, ToolContent>();
  for (const { calls, messages } of entries.filter((entry) => entry.role === "reply")) {
    for (const { memo, result, approval } of calls) {
      if (approval || !memo.providerExecuted || !result?.note?.approval) continue;
      const { approvalId, approved, reason, after = messages[0]?.id ?? "" } = result.note.approval;
      const answer = { type: "tool-approval-response", approvalId, approved, reason } as const;
      answers.set(after, [...(answers.get(after) ?? []), { ...answer, providerExecuted: true }]);
    }
  }
  return answers;
}

/**
 * An approval of a provider's call is not sent again after a run that broke, because the provider may have made
 * the call. It takes no result for such a call from us, so the model is told in words.
 */
function lapse({ function: { name }, memo, result }: Call): ModelMessage | [] {
  if (!memo.providerExecuted || !memo.needsApproval || !result?.error || result.note) return [];
  return { role: "user", content: `[About the call to ${name}: ${result.error}]` };
}

function replyMessages(
  pieces: readonly Piece[],
  answers: ToolContent,
  sentCallIds: Set<string>,
  attachments: Attachments,
  drop: Drop,
): ModelMessage[] {
  const content = pieces.flatMap((piece): ReplyPart | ReplyPart[] => {
    if ("part" in piece) return piece.part;
    if ("resultOf" in piece) {
      const { resultOf: call, providerOptions } = piece;
      return sentCallIds.has(providerIdOf(call)) ? resultPart(call, providerOptions, attachments) : [];
    }
    sentCallIds.add(providerIdOf(piece.call));
    return [callPart(piece.call, piece.providerOptions), ...approvalRequest(piece.call)];
  });
  // A reply that broke off while the model was reasoning is empty to a provider, which refuses it.
  if (content.every(({ type }) => type === "reasoning")) {
    drop("a reply with no text and no call");
    return [];
  }

  const own = pieces
    .filter((piece) => "call" in piece)
    .filter(({ call }) => !call.approval && !call.memo.providerExecuted)
    .sort(byArrival);
  // The SDK gives a call's provider options to the result that it gets within the same step.
  const results: ToolContent = own.map(({ call, isLate, providerOptions }) =>
    resultPart(call, isLate ? undefined : providerOptions, attachments),
  );
  results.splice(own.filter((piece) => rankOf(piece) < APPROVED).length, 0, ...answers);
  const reply: ModelMessage = { role: "assistant", content };
  return results.length > 0 ? [reply, { role: "tool", content: results }] : [reply];
}

/** The SDK runs the tool only if its schema makes the call's input of the arguments that the user saw. */
function approvalRequest(call: Call): ReplyPart[] {
  if (!call.approval) return [];
  const { approvalId, signature } = call.approval;
  const toolCallId = providerIdOf(call);
  const inputSchemaInput = parseJson(call.function.arguments) ?? {};
  return [{ type: "tool-approval-request", toolCallId, approvalId, signature, inputSchemaInput }];
}

/**
 * The order in which the SDK would have got the results: those of the step itself, the frontend's, those of
 * approved calls as they ended, and last the refusals. Within a rank, calls keep their order.
 */
function byArrival(first: CallPiece, second: CallPiece): number {
  const difference = rankOf(first) - rankOf(second);
  if (difference !== 0 || rankOf(first) !== APPROVED) return difference;
  return (first.call.result?.position ?? 0) - (second.call.result?.position ?? 0);
}

const [IN_STEP, FRONTEND, APPROVED, DECLINED] = [0, 1, 2, 3] as const;

function rankOf({ call: { memo, result }, isLate }: CallPiece): number {
  if (!isLate) return IN_STEP;
  if (!memo.needsApproval) return FRONTEND;
  const output = result?.note?.output;
  return typeof output === "object" && output.type === "execution-denied" ? DECLINED : APPROVED;
}
