// Writes what an A2A agent produces: its text as messages, and its files and data as activities.
import type { Artifact, Part } from "@a2a-js/sdk";
import { randomId } from "@runwire/protocol/stream";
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

export class ContentWriter {
  /** Goes on each text message. */
  metadata: Record<string, unknown> | undefined;
  readonly #run: Run;
  readonly #artifacts = new Map<string, Shown>();

  /** `earlier` are the artifacts that earlier runs have shown, which a resumed task states again. */
  constructor(run: Run, earlier: readonly Artifact[]) {
    this.#run = run;
    for (const { artifactId, parts } of earlier) {
      const attachments = new Set(parts.map((part) => JSON.stringify(part)));
      this.#artifacts.set(artifactId, { text: joinChunks(parts), attachments });
    }
  }

  async message(parts: readonly Part[]): Promise<void> {
    const text = textOf(parts);
    if (text !== "") await this.#run.text(text, { metadata: this.metadata });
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
    for (const part of parts.filter(({ content }) => content?.$case !== "text")) {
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
    this.#run.diagnose?.({ level: "warning", code: "not-translated", message });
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
        metadata: this.metadata,
      });
    }
    await this.#run.emit({ type: "TEXT_MESSAGE_CONTENT", messageId: shown.openMessageId, delta });
  }

  async #close(shown: Shown): Promise<void> {
    if (shown.openMessageId)
      await this.#run.emit({ type: "TEXT_MESSAGE_END", messageId: shown.openMessageId });
    shown.openMessageId = undefined;
  }
}

/** A stored artifact has a part for each chunk that was appended, so nothing goes between its texts. */
function joinChunks(parts: readonly Part[]): string {
  return parts.map((part) => textOf([part])).join("");
}
