// What the user has written and the thread does not hold: messages that wait, and messages that came back.
import { isEqual, randomId } from "@runwire/core";
import { NONE } from "@runwire/core/fold";
import type { ContentPart } from "@runwire/protocol";
import { RunwireError } from "../error.js";

/** A message that the user sent during a turn, and that waits for that turn to end. */
export interface QueuedMessage {
  readonly id: string;
  readonly content: string | readonly ContentPart[];
}

/** A message that will not be sent, kept so that the page can hand it back to the user. */
export interface UnsentMessage extends QueuedMessage {
  /** Why it was not sent. */
  readonly error: RunwireError;
}

type Content = QueuedMessage["content"];

export class Outbox {
  queued: readonly QueuedMessage[] = NONE;
  unsent: readonly UnsentMessage[] = NONE;

  /** A message that had come back is now on its way again. */
  enqueue(content: Content): QueuedMessage {
    const message = Object.freeze({ id: randomId(), content });
    this.queued = [...this.queued, message];
    this.dismiss(this.unsent.find((unsent) => isEqual(unsent.content, content))?.id);
    return message;
  }

  dequeue(message: QueuedMessage): void {
    if (this.queued.includes(message)) this.queued = this.queued.filter((other) => other !== message);
  }

  handBack(content: Content, error: RunwireError): void {
    this.unsent = [...this.unsent, Object.freeze({ id: randomId(), content, error })];
  }

  dismiss(id: string | undefined): void {
    if (id !== undefined) this.unsent = this.unsent.filter((unsent) => unsent.id !== id);
  }

  /** What a page that is closing leaves for the next one. */
  toNote(): Content[] | undefined {
    const contents = [...this.unsent, ...this.queued].map(({ content }) => content);
    return contents.length > 0 ? contents : undefined;
  }

  takeNote(contents: readonly unknown[]): void {
    for (const content of contents) {
      if (typeof content !== "string" && !Array.isArray(content)) continue;
      this.handBack(content, new RunwireError("aborted", "The page was closed before this was sent."));
    }
  }
}
