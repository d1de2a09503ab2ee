// Each id stands for one message, and a snapshot loses nothing that the client still needs.

import type { MessagesSnapshotEvent, ReasoningEncryptedValueEvent } from "@runwire/protocol";
import { callsOf } from "../fold/regroup.js";
import type { ExpandedEvent } from "../stream/expand.js";
import { quote } from "../stream/problem.js";
import { type Entry, type Held, type Identity, identityOf, spares } from "./held.js";
import type { Breach, Scene, Topic } from "./scene.js";

const TEXT_ROLES: readonly string[] = ["assistant", "user", "system", "developer"];

export function idReused(id: string, cause: string, how: string, path = "/messageId"): Breach {
  const fix = "Give each message of a thread an id of its own.";
  return { rule: "PROC-13", code: "id-reused", cause, message: `The id ${quote(id)} ${how}.`, fix, path };
}

/** The words for a START that changes what an earlier one said. */
export function startedAgain(key: string, now: string | undefined, first: string | undefined): string {
  const say = (value: string | undefined): string =>
    value === undefined ? `no ${key}` : `${key} ${quote(value)}`;
  return `is started again with ${say(now)}, but it had ${say(first)}.`;
}

function otherRole(id: string, first: string, now: string, path?: string): Breach {
  const how = `belongs to a message with the role ${first}, and is used again for one with the role ${now}`;
  return idReused(id, `${first} ${now}`, how, path);
}

function changedIdentity(id: string, first: Identity, now: Identity): Breach | undefined {
  const key = (["role", "name", "subagentRunId"] as const).find((field) => first[field] !== now[field]);
  if (!key) return undefined;
  const message = `Message ${quote(id)} ${startedAgain(key, now[key], first[key])}`;
  const fix = "Repeat the role, name and tag of the first START, or give a new message a new id.";
  return { rule: "TEXT-5", code: "id-reused", cause: key, message, fix, path: `/${key}` };
}

export function messageRules(scene: Scene, held: Held): Topic {
  /** Message ids are unique in a thread (PROC-13), and a reopening repeats the first START (TEXT-5). */
  function create(event: Extract<ExpandedEvent, { messageId: string }>): void {
    const id = event.messageId;
    if (scene.isDamaged("messageId")) return;
    if (held.messages.size > 0) scene.judged("PROC-13");
    const first = held.messages.get(id);
    if (!first) return;
    const now = identityOf(event);
    const isSameKind = first.role === now.role || [first, now].every(({ role }) => TEXT_ROLES.includes(role));
    const changed = changedIdentity(id, first, now);

    if (first.isStreamed && isSameKind) {
      scene.judged("TEXT-5");
      if (changed) scene.breach(changed);
    } else if (first.role !== now.role) {
      // An implied message has its id by the client's choice, which is no fault of the producer's.
      if (first.isImplied) scene.hazard(otherRole(id, first.role, now.role));
      else if (!scene.isDamaged("role")) scene.breach(otherRole(id, first.role, now.role));
    } else if (first.toolCallId !== now.toolCallId && !scene.isDamaged("toolCallId")) {
      const calls = `${quote(first.toolCallId)} and ${quote(now.toolCallId)}`;
      scene.breach(idReused(id, "results", `is used for the results of two calls, ${calls}`));
    }

    // An activity is meant to be sent again and again.
    if (now.role === "activity") return;
    if (first.isRestated || !held.has(first) || now.role === "tool")
      scene.hazard(idReused(id, "held", "is that of a message which the client has had whole"));
    else if (changed) scene.hazard(changed);
  }

  /** A snapshot's copy overwrites the encrypted value, so it must repeat it (REAS-5). */
  function keepsValue(
    entry: Entry | undefined,
    copy: { id: string; encryptedValue?: string },
    path: string,
  ): void {
    if (!entry?.isEncrypted) return;
    scene.judged("REAS-5");
    if (copy.encryptedValue !== undefined) return;
    const message = `The snapshot's copy of ${quote(copy.id)} lacks the encryptedValue that was sent for it, so clients lose that value.`;
    scene.breach({
      rule: "REAS-5",
      cause: "dropped",
      message,
      fix: "Repeat encryptedValue in the snapshot.",
      path,
    });
  }

  function snapshot(event: MessagesSnapshotEvent): void {
    const ids = new Set<string>();
    const callIds = new Set<string>();
    if (event.messages.length > 1) scene.judged("PROC-13");
    for (const [index, message] of event.messages.entries()) {
      const { id, role } = message;
      const path = `/messages/${index}`;
      const before = held.messages.get(id);
      if (ids.has(id))
        scene.breach(idReused(id, "snapshot", "is on two messages of the snapshot", `${path}/id`));
      else if (before && before.role !== role) scene.hazard(otherRole(id, before.role, role, `${path}/id`));
      ids.add(id);
      keepsValue(before, message, path);
      for (const [at, call] of callsOf(message).entries()) {
        callIds.add(call.id);
        keepsValue(held.calls.get(call.id), call, `${path}/toolCalls/${at}`);
      }
    }

    // Clients drop the rest of an open item that a snapshot has removed (TEXT-7).
    const removed =
      [...held.openMessages].find((id) => !ids.has(id) && !spares(event, held.messages.get(id)?.role)) ??
      [...held.openCalls].find((id) => !callIds.has(id));
    if (removed === undefined) return;
    const message = `The snapshot leaves out ${quote(removed)}, which is open.`;
    scene.hazard({
      rule: "TEXT-7",
      code: "left-open",
      cause: "removed",
      message,
      fix: "End it first, or list it.",
    });
  }

  /** Clients drop a value whose target they do not hold, or which is an activity (REAS-4). */
  function encryptedValue({ subtype, entityId }: ReasoningEncryptedValueEvent): void {
    const target = (subtype === "message" ? held.messages : held.calls).get(entityId);
    if (target ? held.has(target) && target.role !== "activity" : held.mayHaveMissed || !scene.input) return;
    const message = `The thread has no ${subtype} ${quote(entityId)} to take the encrypted value.`;
    scene.hazard({
      rule: "REAS-4",
      code: "missing-target",
      cause: "target",
      message,
      fix: "Send that first.",
    });
  }

  return {
    check: {
      TEXT_MESSAGE_START: create,
      REASONING_MESSAGE_START: create,
      TOOL_CALL_RESULT: create,
      ACTIVITY_SNAPSHOT: create,
      MESSAGES_SNAPSHOT: snapshot,
      REASONING_ENCRYPTED_VALUE: encryptedValue,
    },
  };
}
