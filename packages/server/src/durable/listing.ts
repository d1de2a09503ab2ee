// A thread's line in the list of its owner.
import { textOf } from "./messages.js";
import type { Listed, Listing } from "./store.js";
import type { StoredThread } from "./thread.js";

/** One thread in an owner's list. */
export interface ThreadSummary {
  id: string;
  /** The one that was put, or else the start of the user's first message. */
  title: string;
  /** When the last run began or the thread was last put, in ISO 8601. */
  updatedAt: string;
}

/** The start of a text, in whole characters. */
const TITLE = /^.{0,100}/su;

/** Microseconds. Within a process it rises with every call, so the list has the order in which things happened. */
let lastMoment = 0;

export function listingOf(
  { key, threadId }: { key: string; threadId: string },
  thread: StoredThread,
): Listing {
  lastMoment = Math.max(lastMoment + 1, Date.now() * 1000);
  const first = thread.messages.find(({ role }) => role === "user");
  const start = first ? textOf(first).trimStart().slice(0, 1000).replace(/\s+/g, " ") : "";
  return {
    rank: `${String(lastMoment).padStart(17, "0")}.${key}`,
    text: JSON.stringify({ id: threadId, title: TITLE.exec(start)?.[0].trimEnd() }),
  };
}

export function summaryOf({ rank, text, title }: Listed): ThreadSummary {
  return {
    ...JSON.parse(text),
    ...(title !== undefined && { title: JSON.parse(title) }),
    updatedAt: new Date(Number.parseInt(rank, 10) / 1000).toISOString(),
  };
}
