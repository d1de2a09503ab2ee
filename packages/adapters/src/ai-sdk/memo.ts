// What the SDK needs back in a later run, and the protocol has no field for. It travels as the `encryptedValue`
// of a message or a call, which every client returns unchanged (REAS-3). The adapter does not encrypt it.
import { isObject, parseJson } from "@runwire/core";
import type { Run } from "@runwire/server";
import type { ProviderMetadata } from "ai";
import { fromStoredOutput, type Output } from "./output.js";

/** In a result's metadata, so that no cut can separate a result from its note. */
export const NOTE_KEY = "runwire.model";

/** What the model was told of a call, where that is not the text of its result. */
export interface Note {
  /** `json` stands for the result's own text, parsed. */
  output?: "json" | Output;
  /**
   * The answer to a provider's own request for approval, which that provider wants in every later prompt. The
   * model may have gone on before it was given, so `after` names a message of the reply that it followed.
   */
  approval?: { approvalId: string; approved: boolean; reason?: string; after?: string };
}

/** One part of a response. `message` is a position in the layout's `messageIds`. */
export type LayoutSlot =
  | { type: "text"; message: number; length: number; providerOptions?: ProviderMetadata }
  | { type: "reasoning"; message: number }
  /** A call is late if its response ended without its result. */
  | { type: "call"; id: string; isLate?: boolean }
  /** The result of a call that the provider ran, which is part of a response, though not always of the call's. */
  | { type: "result"; id: string; providerOptions?: ProviderMetadata }
  /** A part that no message holds, as the SDK takes it. */
  | { type: "whole"; part: { type: string; [field: string]: unknown } };

/** How the SDK spelled one finished response, in terms of the messages that it became. */
export interface Layout {
  messageIds: string[];
  slots: LayoutSlot[];
  /** The attachments that had to be left out before the provider took the request. */
  refused?: string[];
}

export interface Memo {
  /** On one of a response's messages, once that response has finished. */
  layout?: Layout;
  /** The memo was written during a response, so without a layout that response never finished. */
  needsLayout?: boolean;
  /** The provider's own data, such as the signature of its reasoning. */
  providerOptions?: ProviderMetadata;
  /** The provider's id for a call that the client knows by another. */
  providerId?: string;
  /** The provider runs this call itself, and takes its result back as part of the assistant's turn. */
  providerExecuted?: boolean;
  /** A call's name and input, where a repair or the tool's schema changed what the model wrote. */
  toolName?: string;
  signedInput?: unknown;
  needsApproval?: boolean;
  /** A call's note, if its result cannot carry one. */
  note?: Note;
}

export async function sendMemo(
  run: Run,
  subtype: "message" | "tool-call",
  entityId: string,
  memo: Memo,
): Promise<void> {
  if (Object.values(memo).every((value) => value === undefined)) return;
  const encryptedValue = toJsonText({ ...memo, needsLayout: true });
  await run.emit({ type: "REASONING_ENCRYPTED_VALUE", subtype, entityId, encryptedValue });
}

/** A database's 64-bit id must not cost a tool its result. */
export function toJsonText(value: unknown): string {
  return JSON.stringify(value, (_, item) => (typeof item === "bigint" ? String(item) : item)) ?? "null";
}

/** The value may be another producer's, or a client's invention, so whatever has the wrong shape is ignored. */
export function readMemo({ encryptedValue }: { encryptedValue?: string }): Memo {
  return encryptedValue === undefined ? {} : toMemo(parseJson(encryptedValue));
}

export function toMemo(memo: unknown): Memo {
  if (!isObject(memo)) return {};
  return {
    layout: isLayout(memo.layout) ? memo.layout : undefined,
    needsLayout: memo.needsLayout === true,
    providerOptions: isByProvider(memo.providerOptions) ? memo.providerOptions : undefined,
    providerId: typeof memo.providerId === "string" ? memo.providerId : undefined,
    providerExecuted: memo.providerExecuted === true || undefined,
    toolName: typeof memo.toolName === "string" ? memo.toolName : undefined,
    signedInput: memo.signedInput,
    needsApproval: memo.needsApproval === true,
    note: toNote(memo.note),
  };
}

export function toNote(note: unknown): Note | undefined {
  if (!isObject(note)) return undefined;
  const { output, approval } = note;
  const isApproval =
    isObject(approval) && typeof approval.approvalId === "string" && typeof approval.approved === "boolean";
  return {
    output: output === "json" || output === undefined ? output : fromStoredOutput(output),
    approval: isApproval ? (approval as Note["approval"]) : undefined,
  };
}

function isByProvider(options: unknown): options is ProviderMetadata {
  return isObject(options) && Object.values(options).every(isObject);
}

function isLayout(layout: unknown): layout is Layout {
  if (!isObject(layout)) return false;
  const { messageIds, slots, refused = [] } = layout;
  return Array.isArray(messageIds) && Array.isArray(refused) && Array.isArray(slots) && slots.every(isSlot);
}

/** Whether a slot's message or call exists is seen when the layout is filled. */
function isSlot(slot: unknown): boolean {
  if (!isObject(slot)) return false;
  if (slot.type !== "whole") return isByProvider(slot.providerOptions ?? {});
  const { part } = slot;
  if (!isObject(part) || !isByProvider(part.providerOptions ?? {})) return false;
  // No other type is let in, so that a client cannot write a call or an approval this way.
  if (part.type === "text" || part.type === "reasoning") return typeof part.text === "string";
  if (part.type === "custom") return typeof part.kind === "string";
  return (part.type === "file" || part.type === "reasoning-file") && isBase64(part.data);
}

/** The SDK would download any string that reads as a URL. */
export function isBase64(data: unknown): boolean {
  return typeof data === "string" && !/[^\w\s+/=-]/.test(data);
}
