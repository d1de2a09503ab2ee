// Writes a model's text and reasoning as messages, and records the layout of the response that they belong to.
import { randomId } from "@runwire/core";
import type { Run } from "@runwire/server";
import type { ProviderMetadata } from "ai";
import { type LayoutSlot, type Memo, sendMemo } from "./memo.js";
import { isSeven } from "./output.js";
import { itemIdOf } from "./reply.js";

/** The start of a part, a delta of it, or its end. */
interface Piece {
  id: string;
  text?: string;
  providerMetadata?: ProviderMetadata;
}

interface Part {
  type: "text" | "reasoning";
  text: string;
  /** Absent until the part has something to show, so that no message is empty. */
  messageId?: string;
  /** As in the SDK, the last that a part carries is the one that counts. */
  providerOptions?: ProviderMetadata;
}

/** The assistant message that the next text or call joins. */
interface Parent {
  id: string;
  hasCalls: boolean;
  itemId?: unknown;
}

/** A part's id is only a key while the part is open: many providers start again at 0 in each response. */
export class MessageWriter {
  readonly #run: Run;
  readonly #texts = new Map<string, Part>();
  readonly #reasonings = new Map<string, Part>();
  #parent: Parent | undefined;
  /** A message whose text part has ended. It stays open, because a cited answer has a part for each claim. */
  #idleId: string | undefined;
  /** The current response's parts in the SDK's order, and the memo of each of its messages. */
  #parts: (Part | LayoutSlot)[] = [];
  #memos = new Map<string, Memo>();

  constructor(run: Run) {
    this.#run = run;
  }

  /** The calls of one response share a message, which is how a provider takes them back. */
  async parentOfCall(): Promise<string> {
    await this.#closeIdle();
    this.#parent = { id: this.#parent?.id ?? this.#newMessageId(), hasCalls: true };
    return this.#parent.id;
  }

  /** What the model writes next starts a new message. */
  separate(): void {
    this.#parent = undefined;
  }

  /** Gives something other than text and reasoning its place in the response. */
  place(slot: LayoutSlot): void {
    this.#parts.push(slot);
  }

  async text(piece: Piece): Promise<void> {
    const part = this.#track(this.#texts, "text", piece);
    if (!piece.text || isSummary(part)) return;
    part.messageId ??= await this.#openText(part);
    await this.#run.emit({ type: "TEXT_MESSAGE_CONTENT", messageId: part.messageId, delta: piece.text });
  }

  async endText(piece: Piece): Promise<void> {
    const { messageId } = this.#track(this.#texts, "text", piece);
    this.#texts.delete(piece.id);
    if (!messageId) return;
    await this.#closeIdle();
    this.#idleId = messageId;
  }

  async reasoning(piece: Piece): Promise<void> {
    const part = this.#track(this.#reasonings, "reasoning", piece);
    // Redacted reasoning has no text, and must still return to the provider.
    if (!piece.text && !part.providerOptions) return;
    part.messageId ??= await this.#openReasoning();
    if (!piece.text) return;
    await this.#run.emit({ type: "REASONING_MESSAGE_CONTENT", messageId: part.messageId, delta: piece.text });
  }

  async endReasoning(piece: Piece): Promise<void> {
    await this.reasoning(piece);
    const { messageId, providerOptions } = this.#track(this.#reasonings, "reasoning", piece);
    this.#reasonings.delete(piece.id);
    if (messageId) await this.#closeReasoning(messageId, { providerOptions });
  }

  /** Ends the parts that the response left open. */
  async endAll(): Promise<void> {
    for (const id of this.#reasonings.keys()) await this.endReasoning({ id });
    for (const id of this.#texts.keys()) await this.endText({ id });
    await this.#closeIdle();
    this.separate();
  }

  beginResponse(): void {
    this.#parts = [];
    this.#memos = new Map();
  }

  /** Marks the response as finished. One that is a plain text and nothing else needs no layout. */
  async sendLayout(refused: string[] | undefined): Promise<void> {
    const messageIds = [...this.#memos.keys()];
    const slots = this.#parts.flatMap((part) => toSlot(part, messageIds));
    const [first] = slots;
    if (!first || (slots.length === 1 && first.type === "text" && !first.providerOptions && !refused)) return;

    const carrierId = messageIds.at(-1);
    if (carrierId) {
      const layout = { messageIds, slots, refused };
      return sendMemo(this.#run, "message", carrierId, { ...this.#memos.get(carrierId), layout });
    }
    // A response can be a picture alone, and clients do not send activities back.
    const messageId = await this.#openReasoning();
    await this.#closeReasoning(messageId, { layout: { messageIds: [messageId], slots, refused } });
  }

  #track(open: Map<string, Part>, type: Part["type"], { id, text = "", providerMetadata }: Piece): Part {
    let part = open.get(id);
    if (!part) {
      part = { type, text: "" };
      open.set(id, part);
      this.#parts.push(part);
    }
    part.text += text;
    part.providerOptions = providerMetadata ?? part.providerOptions;
    return part;
  }

  #newMessageId(): string {
    const id = randomId();
    this.#memos.set(id, {});
    return id;
  }

  /**
   * Text joins the text before it, unless the provider calls it another item. It always joins the message of a
   * call before it: in one of its own, it would come between that call and its result.
   */
  async #openText({ providerOptions }: Part): Promise<string> {
    const itemId = itemIdOf(providerOptions);
    const parent = this.#parent;
    const isStreaming = [...this.#texts.values()].some(({ messageId }) => messageId === parent?.id);
    const joins = parent && !isStreaming && (parent.hasCalls || parent.itemId === itemId);
    const messageId = joins ? parent.id : this.#newMessageId();
    if (!parent?.hasCalls) this.#parent = { id: messageId, hasCalls: false, itemId };

    if (this.#idleId === messageId) {
      this.#idleId = undefined;
    } else {
      await this.#closeIdle();
      await this.#run.emit({ type: "TEXT_MESSAGE_START", messageId, role: "assistant" });
    }
    return messageId;
  }

  async #closeIdle(): Promise<void> {
    const messageId = this.#idleId;
    this.#idleId = undefined;
    if (messageId) await this.#run.emit({ type: "TEXT_MESSAGE_END", messageId });
  }

  async #openReasoning(): Promise<string> {
    await this.#closeIdle();
    if (!this.#parent?.hasCalls) this.separate();
    const messageId = this.#newMessageId();
    await this.#run.emit({ type: "REASONING_START", messageId });
    await this.#run.emit({ type: "REASONING_MESSAGE_START", messageId, role: "reasoning" });
    return messageId;
  }

  async #closeReasoning(messageId: string, memo: Memo): Promise<void> {
    this.#memos.set(messageId, memo);
    await this.#run.emit({ type: "REASONING_MESSAGE_END", messageId });
    await sendMemo(this.#run, "message", messageId, memo);
    await this.#run.emit({ type: "REASONING_END", messageId });
  }
}

/** The model's own summary of a conversation that has grown too long. It is for the model alone. */
function isSummary({ providerOptions = {} }: Part): boolean {
  return Object.values(providerOptions).some(({ type }) => type === "compaction");
}

function toSlot(part: Part | LayoutSlot, messageIds: readonly string[]): LayoutSlot | [] {
  if (!("text" in part)) return part;
  const { type, text, messageId, providerOptions } = part;
  if (messageId) {
    const message = messageIds.indexOf(messageId);
    return type === "text" ? { type, message, length: text.length, providerOptions } : { type, message };
  }
  // Only `ai` 7 keeps an empty text for the sake of its metadata.
  const isKept = type === "reasoning" || text !== "" || (providerOptions && isSeven());
  return isKept ? { type: "whole", part: { type, text, providerOptions } } : [];
}
