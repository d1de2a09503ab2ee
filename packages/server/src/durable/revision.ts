// A revision says which version of a thread our client has: a mark of the owner, the version's number and its writer.
import { type ExpandedEvent, isObject, REVISION_KEY, type Standing } from "@runwire/core";
import { isTerminal } from "../ending.js";
import { Refusal } from "../refusal.js";
import type { Version } from "./head.js";
import type { Scope } from "./scope.js";
import type { StoredThread } from "./thread.js";

/** The ends that one instance tells its client while it cannot reach the thread. They are not stored. */
const UNSTORED_ENDS: readonly unknown[] = ["store-unavailable", "store-lost"];

function markOf({ key }: Scope): string {
  return key.slice(0, 16);
}

export function revisionOf(scope: Scope, { head, latest }: StoredThread): string {
  return [markOf(scope), head.number, latest?.writer ?? ""].join(".");
}

export function stamped(event: ExpandedEvent, revision: string): ExpandedEvent {
  return { ...event, metadata: { ...event.metadata, [REVISION_KEY]: revision } };
}

/** Makes the function that tells our client the thread's revision with the end of its latest run. */
export function createStamper(
  scope: Scope,
  thread: StoredThread,
  standing: Standing | undefined,
): (event: ExpandedEvent) => ExpandedEvent {
  const revision = revisionOf(scope, thread);
  return (event) => {
    if (!standing || !isTerminal(event)) return event;
    return event.type === "RUN_ERROR" && UNSTORED_ENDS.includes(event.code)
      ? event
      : stamped(event, revision);
  };
}

/** Takes the member that our client adds out of a request's body. */
export function takeStanding(json: unknown): Standing | undefined {
  if (!isObject(json) || json.runwire === undefined) return undefined;
  const standing = json.runwire;
  delete json.runwire;
  const isText = (value: unknown): boolean => typeof value === "string";
  const isList = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
  if (isObject(standing)) {
    const { revision = "", after = "", runIds = [], keys = [] } = standing;
    if (isText(revision) && isText(after) && isList(runIds) && isList(keys)) return standing;
  }
  throw new Refusal(400, "invalid-input", "runwire is not as @runwire/client writes it.", "/runwire");
}

export function unknownThread(): Refusal {
  return new Refusal(409, "thread-unknown", "The server does not have this thread. Send all of it.");
}

export function deleted(): Refusal {
  return new Refusal(410, "thread-deleted", "The thread has been deleted.");
}

/** Throws a `Refusal` if the client's copy is of another owner's thread, or of one that has been deleted. */
export function requireOwnCopy(scope: Scope, thread: StoredThread, standing: Standing | undefined): void {
  if (standing?.revision === undefined) return;
  const [mark, number] = standing.revision.split(".");
  if (mark !== markOf(scope)) {
    throw new Refusal(403, "other-owner", "The client's copy of the thread belongs to another user.");
  }
  const { deletedIn } = thread.head;
  if (deletedIn !== undefined && (Number(number) < deletedIn || !thread.exists)) throw deleted();
}

/**
 * The number of a revision, and the versions since, unless they are more than are remembered. Throws a
 * `Refusal` if the store has lost that version.
 */
export function locate(
  { head, exists }: StoredThread,
  revision: string,
): { number: number; since?: Version[] } {
  const [, digits, writer] = revision.split(".");
  const number = Number(digits);
  const index = head.versions.length - 1 - (head.number - number);
  const isKnown = Number.isInteger(number) && (index < 0 || head.versions[index]?.writer === writer);
  if (!exists || !isKnown) throw unknownThread();
  return { number, since: index >= -1 ? head.versions.slice(index + 1) : undefined };
}
