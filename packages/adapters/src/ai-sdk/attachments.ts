// Keeps a file that the model cannot take out of the prompt, where it would fail every run of the thread (IN-7).
import type { Run } from "@runwire/server";
import { UnsupportedFunctionalityError } from "ai";
import { showActivity } from "../activities.js";
import { describeFailure, mayBeAboutFile } from "./failure.js";

/** A file in a user message or in a tool's result. */
export interface Attachment {
  messageId: string;
  /** Its position in the message's content. */
  index: number;
  filename?: string;
  mediaType?: string;
  url?: string;
}

/** How many of the latest files are each suspected alone, when the provider does not say which one it refused. */
const MAX_SUSPECTS = 8;

function keyOf({ messageId, index }: Attachment): string {
  return `${messageId}/${index}`;
}

function hasUrl({ url }: Attachment): boolean {
  return url !== undefined;
}

/**
 * Only a failed request shows that a file is bad. So the request is made again without the file that the error
 * names, or else without one guess after another. A refused request is not billed.
 */
export class Attachments {
  /** What the latest prompt has, and what it lacks, with the reason. */
  #sent: Attachment[] = [];
  #skipped: [Attachment, string][] = [];
  readonly #named = new Map<string, string>();
  #guess: string[] = [];
  #guesses: string[][] | undefined;
  readonly #refusedBefore: readonly string[];
  #cause: unknown;

  constructor(refusedBefore: readonly string[] = []) {
    this.#refusedBefore = refusedBefore;
  }

  /** The guess that worked, which the next run tries first. */
  get refused(): string[] | undefined {
    return this.#guess.length > 0 ? this.#guess : undefined;
  }

  /** Undefined if the file may go into the prompt, and otherwise the text that the model gets in its place. */
  withhold(attachment: Attachment, fault?: string): { type: "text"; text: string } | undefined {
    const key = keyOf(attachment);
    const guessed = this.#guess.includes(key) ? "The provider refused a request that had it." : undefined;
    const reason = fault ?? this.#named.get(key) ?? guessed;
    if (reason === undefined) {
      this.#sent.push(attachment);
      return undefined;
    }
    this.#skipped.push([attachment, reason]);
    return { type: "text", text: `[An attachment is missing here. ${reason}]` };
  }

  /** Whether a prompt with other files is worth a try after this error. */
  learnFrom(error: unknown): boolean {
    if (!mayBeAboutFile(error, this.#sent.some(hasUrl)) || !(this.#blameNamed(error) || this.#guessAgain()))
      return false;
    this.#cause = error;
    this.#sent = [];
    this.#skipped = [];
    return true;
  }

  /** Tells the page and the operator what the model did not get. A later run replaces the same activities. */
  async report(run: Run): Promise<void> {
    for (const [attachment, reason] of this.#skipped) {
      const { messageId, index, filename } = attachment;
      const message = `The model did not get an attachment. ${reason}`;
      run.diagnose({ level: "warning", code: "attachment-skipped", message, cause: this.#cause });
      const content = { messageId, index, filename, reason };
      await showActivity(run, "runwire.skipped-attachment", content, `skipped/${keyOf(attachment)}`);
    }
  }

  #blameNamed(error: unknown): boolean {
    const { text } = describeFailure(error);
    // A provider's own error may list the types that it does take.
    const isOfType = UnsupportedFunctionalityError.isInstance(error);
    const words = new Set(text.split(/[\s"']+/).map((word) => word.replace(/[.,:]$/, "")));
    const before = this.#named.size;
    for (const attachment of this.#sent) {
      const { url, mediaType } = attachment;
      if (url && words.has(url)) this.#named.set(keyOf(attachment), "Its URL could not be read.");
      else if (isOfType && mediaType && words.has(mediaType)) {
        this.#named.set(keyOf(attachment), "The model does not take its type.");
      }
    }
    return this.#named.size > before;
  }

  #guessAgain(): boolean {
    this.#guesses ??= guessesFor(this.#sent, this.#refusedBefore);
    const guess = this.#guesses.shift();
    this.#guess = guess ?? [];
    return guess !== undefined;
  }
}

/** From the smallest loss to the largest. Old URLs come early, because they tend to expire together. */
function guessesFor(sent: readonly Attachment[], refusedBefore: readonly string[]): string[][] {
  const known = sent.filter((attachment) => refusedBefore.includes(keyOf(attachment)));
  const older = sent.filter(({ messageId }) => messageId !== sent.at(-1)?.messageId);
  const suspects = sent.slice(-MAX_SUSPECTS).map((attachment) => [attachment]);
  const groups = [[], ...suspects.reverse(), older.filter(hasUrl), sent.filter(hasUrl), older, sent];
  const guesses = groups.map((group) => sent.filter((one) => known.includes(one) || group.includes(one)));
  const keys = guesses.filter((guess) => guess.length > 0).map((guess) => guess.map(keyOf));
  return [...new Map(keys.map((guess) => [guess.join(), guess])).values()];
}
