// Writes what an A2A agent produces: its text as messages, and its files and data as activities.
import type { Artifact, Part } from "@a2a-js/sdk";
import { randomId } from "@runwire/core";
import type { Run } from "@runwire/server";
import { showActivity } from "../../activities.js";
import { fileOf, textOf } from "../parts.js";

/** What the client has of one artifact. */
interface Shown {
  text: string;
  /** Its other parts, as JSON. */
  attachments: Set<string>;
  openMessageId?: string;
}

/** How much of an artifact has been shown: the length of its text, and the number of its other parts. */
export type Extent = [text: number, attachments: number];

export class ContentWriter {
  /** Goes on each text message. */
  metadata: Record<string, unknown> | undefined;
  hasSentMetadata = false;
  readonly #run: Run;
  readonly #artifacts = new Map<string, Shown>();

  constructor(run: Run) {
    this.#run = run;
  }

  get extents(): Record<string, Extent> {
    const extentOf = ({ text, attachments }: Shown): Extent => [text.length, attachments.size];
    return Object.fromEntries([...this.#artifacts].map(([id, shown]) => [id, extentOf(shown)]));
  }

  /** A resumed task states its artifacts again. Earlier runs have shown them to these extents, or else whole. */
  assumeShown(artifacts: readonly Artifact[], extents: Record<string, Extent> | undefined): void {
    const known = extents && new Map(Object.entries(extents));
    for (const { artifactId, parts } of artifacts) {
      const [length, count] = known ? (known.get(artifactId) ?? [0, 0]) : [Infinity, Infinity];
      const others = new Set(parts.filter(isAttachment).map((part) => JSON.stringify(part)));
      const attachments = new Set([...others].slice(0, count));
      this.#artifacts.set(artifactId, { text: joinChunks(parts).slice(0, length), attachments });
    }
  }

  async message(parts: readonly Part[]): Promise<void> {
    const text = textOf(parts);
    if (text !== "") await this.#run.text(text, { metadata: this.#takeMetadata() });
    await this.attachments(parts);
  }

  /** Shows the parts that are not text. */
  async attachments(parts: readonly Part[]): Promise<void> {
    for (const part of parts) {
      const file = fileOf(part);
      if (file) await showActivity(this.#run, "runwire.file", file);
      if (part.content?.$case === "data")
        await showActivity(this.#run, "runwire.data", { data: part.content.value });
    }
  }

  async artifact(
    { artifactId, parts }: Artifact,
    { append, lastChunk }: { append: boolean; lastChunk: boolean },
  ): Promise<void> {
    const shown = this.#artifacts.get(artifactId) ?? { text: "", attachments: new Set() };
    this.#artifacts.set(artifactId, shown);

    const text = joinChunks(parts);
    await this.#appendText(shown, append ? text : await this.#restate(shown, text));
    for (const part of parts.filter(isAttachment)) {
      const json = JSON.stringify(part);
      if (append || !shown.attachments.has(json)) await this.attachments([part]);
      shown.attachments.add(json);
    }
    if (lastChunk) await this.#close(shown);
  }

  /** Many agents never mark an artifact's last chunk. */
  async closeAll(): Promise<void> {
    for (const shown of this.#artifacts.values()) await this.#close(shown);
  }

  /** What is new in the artifact's whole text. A message can only grow, so a text that differs starts another. */
  async #restate(shown: Shown, text: string): Promise<string> {
    if (text.startsWith(shown.text)) return text.slice(shown.text.length);
    const message =
      "The agent replaced an artifact's text. The new text is a new message, and the old one stays.";
    this.#run.diagnose({ level: "warning", code: "not-translated", message });
    await this.#close(shown);
    shown.text = "";
    return text;
  }

  async #appendText(shown: Shown, delta: string): Promise<void> {
    if (delta === "") return;
    shown.text += delta;
    if (!shown.openMessageId) {
      const messageId = randomId();
      shown.openMessageId = messageId;
      await this.#run.emit({
        type: "TEXT_MESSAGE_START",
        messageId,
        role: "assistant",
        metadata: this.#takeMetadata(),
      });
    }
    await this.#run.emit({ type: "TEXT_MESSAGE_CONTENT", messageId: shown.openMessageId, delta });
  }

  #takeMetadata(): Record<string, unknown> | undefined {
    this.hasSentMetadata ||= this.metadata !== undefined;
    return this.metadata;
  }

  async #close(shown: Shown): Promise<void> {
    if (shown.openMessageId)
      await this.#run.emit({ type: "TEXT_MESSAGE_END", messageId: shown.openMessageId });
    shown.openMessageId = undefined;
  }
}

function isAttachment({ content }: Part): boolean {
  return content?.$case !== "text";
}

/** A stored artifact has a part for each chunk that was appended, so nothing goes between its texts. */
function joinChunks(parts: readonly Part[]): string {
  return parts.map((part) => textOf([part])).join("");
}
