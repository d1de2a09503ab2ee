// What a messages snapshot makes of the history that is held.
import type { Message, MessagesSnapshotEvent } from "@runwire/protocol";
import { isObject } from "../stream/json.js";
import { WHOLE_KEY } from "../stream/revision.js";
import { append, callsOf, regroupResults } from "./regroup.js";
import { share } from "./share.js";

/** SNAP-4: the activity types that a snapshot speaks for. Null is all, and undefined leaves it to SNAP-2. */
export function authoritativeActivityTypes({
  metadata,
}: MessagesSnapshotEvent): readonly string[] | null | undefined {
  const scope = metadata?.["@ag-ui/client"];
  if (scope === undefined) return undefined;
  const types = isObject(scope) ? scope.authoritativeActivityTypes : [];
  if (types === undefined || types === null) return types;
  return Array.isArray(types) && types.every((type) => typeof type === "string") ? types : [];
}

/** SNAP-2: which of the held messages that a snapshot does not list stay all the same. */
export function sparedBy(event: MessagesSnapshotEvent): (message: Message) => boolean {
  if (event.metadata?.[WHOLE_KEY] === true) return () => false;
  const roles = new Set(event.messages.map((message) => message.role));
  const types = authoritativeActivityTypes(event);
  const replacedTypes = new Set(types);
  return (message) => {
    if (message.role === "reasoning") return !roles.has("reasoning");
    if (message.role !== "activity" || types === null) return false;
    return types ? !replacedTypes.has(message.activityType) : !roles.has("activity");
  };
}

/** The history after a messages snapshot (SNAP-1 to SNAP-6). */
export function mergeSnapshot(held: readonly Message[], event: MessagesSnapshotEvent): Message[] {
  const copies = new Map(event.messages.map((message) => [message.id, message]));
  const isSpared = sparedBy(event);

  // New messages go last, unless calls share an id: then only the order says which result is whose.
  const heldIds = new Set(held.map((message) => message.id));
  const keepsOrder = reusesCallId(event.messages);
  const ahead = new Map<string, Message[]>();
  const added: Message[] = [];
  for (const message of event.messages) {
    if (!heldIds.has(message.id)) added.push(message);
    else if (keepsOrder) for (const earlier of added.splice(0)) append(ahead, message.id, earlier);
  }

  const merged: Message[] = [];
  for (const message of held) {
    const copy = copies.get(message.id);
    for (const earlier of ahead.get(message.id)?.splice(0) ?? []) merged.push(earlier);
    if (copy) merged.push(share(message, copy));
    else if (isSpared(message)) merged.push(message);
  }
  return regroupResults(merged.concat(added));
}

function reusesCallId(messages: readonly Message[]): boolean {
  const ids = messages.flatMap((message) => [...new Set(callsOf(message).map(({ id }) => id))]);
  return new Set(ids).size < ids.length;
}
