// Writes a model's text and reasoning as messages, and says which message its calls belong to.
import { randomId } from "@runwire/protocol/stream";
import type { Run } from "@runwire/server";
import type { ProviderMetadata } from "ai";
import { sendMemo } from "./memo.js";

/** The start of a part, a delta of it, or its end. */
interface Piece {
  id: string;
  text?: string;
  providerMetadata?: ProviderMetadata;
}

interface OpenPart {
  /** Absent until the part has something to show, so that no message is empty. */
  messageId?: string;
  /** As in the SDK, the last that a part carries is the one that counts. */
  providerOptions?: ProviderMetadata;
}

/** A part's id is only a key while the part is open: many providers start again at 0 in each response. */
export class MessageWriter {
  readonly #run: Run;
  readonly #texts = new Map<string, OpenPart>();
  readonly #reasonings = new Map<string, OpenPart>();
  /** The assistant message that the next call joins. */
  #parent: { id: string; hasCalls: boolean } | undefined;

  constructor(run: Run) {
    this.#run = run;
  }

  /** The calls of one response share a message, which is how a provider takes them back. */
  parentOfCall(): string {
    this.#parent = { id: this.#parent?.id ?? randomId(), hasCalls: true };
    return this.#parent.id;
  }

  /** What the model writes next starts a new message. */
  separate(): void {
    this.#parent = undefined;
  }

  async text(piece: Piece): Promise<void> {
    const part = track(this.#texts, piece);
    if (!piece.text) return;
    if (!part.messageId) {
      part.messageId = this.#idOfText();
      await this.#run.emit({ type: "TEXT_MESSAGE_START", messageId: part.messageId, role: "assistant" });
    }
    await this.#run.emit({ type: "TEXT_MESSAGE_CONTENT", messageId: part.messageId, delta: piece.text });
  }

  async endText(piece: Piece): Promise<void> {
    const { messageId, providerOptions } = track(this.#texts, piece);
    this.#texts.delete(piece.id);
    if (!messageId) return;
    await this.#run.emit({ type: "TEXT_MESSAGE_END", messageId });
    await sendMemo(this.#run, "message", messageId, { providerOptions });
  }

  async reasoning(piece: Piece): Promise<void> {
    const part = track(this.#reasonings, piece);
    // Redacted reasoning has no text, and must still return to the provider.
    if (!piece.text && !part.providerOptions) return;
    if (!part.messageId) {
      part.messageId = randomId();
      if (!this.#parent?.hasCalls) this.separate();
      await this.#run.emit({ type: "REASONING_START", messageId: part.messageId });
      await this.#run.emit({ type: "REASONING_MESSAGE_START", messageId: part.messageId, role: "reasoning" });
    }
    if (!piece.text) return;
    await this.#run.emit({ type: "REASONING_MESSAGE_CONTENT", messageId: part.messageId, delta: piece.text });
  }

  async endReasoning(piece: Piece): Promise<void> {
    await this.reasoning(piece);
    const { messageId, providerOptions } = track(this.#reasonings, piece);
    this.#reasonings.delete(piece.id);
    if (!messageId) return;
    await this.#run.emit({ type: "REASONING_MESSAGE_END", messageId });
    await sendMemo(this.#run, "message", messageId, { providerOptions });
    await this.#run.emit({ type: "REASONING_END", messageId });
  }

  /** Ends the parts that the response left open. */
  async endAll(): Promise<void> {
    for (const id of this.#reasonings.keys()) await this.endReasoning({ id });
    for (const id of this.#texts.keys()) await this.endText({ id });
    this.separate();
  }

  /** Text that follows a call joins the call's message. In one of its own, it would end the next prompt. */
  #idOfText(): string {
    const parent = this.#parent;
    if (!parent?.hasCalls) {
      this.#parent = { id: randomId(), hasCalls: false };
      return this.#parent.id;
    }
    const isStreaming = [...this.#texts.values()].some(({ messageId }) => messageId === parent.id);
    return isStreaming ? randomId() : parent.id;
  }
}

function track(parts: Map<string, OpenPart>, { id, providerMetadata }: Piece): OpenPart {
  const part = parts.get(id) ?? {};
  part.providerOptions = providerMetadata ?? part.providerOptions;
  parts.set(id, part);
  return part;
}
