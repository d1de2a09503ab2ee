import type { Message } from "@runwire/protocol";
import { quote } from "@runwire/protocol/stream";
import { FORGOT, Recent } from "./recent.js";
import type { Scene, Watcher } from "./watcher.js";

interface Identity {
  readonly role: string;
  readonly name?: string | undefined;
  readonly subagentRunId?: string | undefined;
  readonly toolCallId?: string | undefined;
}

interface Held extends Identity {
  /** A START opened it, so that another START is a reopening. */
  readonly streamed: boolean;
}

const TEXT_ROLES: readonly string[] = ["assistant", "user", "system", "developer"];

/** Which message each id stands for. */
export function watchMessages(scene: Scene): Watcher {
  const held = new Recent<Held>(() => scene.note(FORGOT));
  /** Messages and calls that were given an encrypted value. */
  const encrypted = new Recent<boolean>(() => scene.note(FORGOT));

  function hold(id: string, { role, name, subagentRunId, toolCallId }: Identity, streamed: boolean): void {
    held.set(id, { role, name, subagentRunId, toolCallId, streamed });
  }

  function reused(id: string, cause: string, message: string, path: string): void {
    scene.breach({
      rule: "PROC-13",
      cause,
      message: `The id ${quote(id)} ${message}.`,
      fix: "Give each message of a thread an id of its own.",
      path,
    });
  }

  function reopened(id: string, first: Held, again: Identity): void {
    scene.judged("TEXT-5");
    const key = (["role", "name", "subagentRunId"] as const).find((field) => first[field] !== again[field]);
    if (!key) return;
    const say = (value: string | undefined): string =>
      value === undefined ? `no ${key}` : `${key} ${quote(value)}`;
    scene.breach({
      rule: "TEXT-5",
      cause: key,
      message: `Message ${quote(id)} is started again with ${say(again[key])}, but it had ${say(first[key])}.`,
      fix: "Repeat the role, name and tag of the first START, or give a new message a new id.",
      path: `/${key}`,
    });
  }

  function open(id: string, now: Identity): void {
    if (scene.isDamaged("messageId")) return;
    if (!held.isEmpty) scene.judged("PROC-13");
    const first = held.get(id);
    const bothText = first && TEXT_ROLES.includes(first.role) && TEXT_ROLES.includes(now.role);
    if (!first) hold(id, now, true);
    else if (first.streamed && (bothText || (first.role === "reasoning" && now.role === "reasoning")))
      reopened(id, first, now);
    else if (first.role !== now.role && !scene.isDamaged("role"))
      reused(
        id,
        `${first.role} ${now.role}`,
        `belongs to a message with the role ${first.role}, and is used again for one with the role ${now.role}`,
        "/messageId",
      );
    else if (first.toolCallId !== now.toolCallId && !scene.isDamaged("toolCallId"))
      reused(
        id,
        "results",
        `is used for the results of two calls, ${quote(first.toolCallId)} and ${quote(now.toolCallId)}`,
        "/messageId",
      );
  }

  function keepsValue(
    kind: string,
    { id, encryptedValue }: { id: string; encryptedValue?: string },
    path: string,
  ): void {
    if (!encrypted.get(`${kind} ${id}`)) return;
    scene.judged("REAS-5");
    if (encryptedValue !== undefined) return;
    encrypted.set(`${kind} ${id}`, false);
    scene.breach({
      rule: "REAS-5",
      cause: "dropped",
      message: `The snapshot's copy of ${quote(id)} lacks the encryptedValue that was sent for it, so clients lose that value.`,
      fix: "Repeat encryptedValue in the snapshot.",
      path,
    });
  }

  function snapshot(messages: readonly Message[]): void {
    const seen = new Set<string>();
    if (messages.length > 1) scene.judged("PROC-13");
    for (const [index, message] of messages.entries()) {
      const path = `/messages/${index}`;
      if (seen.has(message.id))
        reused(message.id, "snapshot", "is on two messages of the snapshot", `${path}/id`);
      seen.add(message.id);
      hold(message.id, message, held.get(message.id)?.streamed ?? false);
      keepsValue("message", message, path);
      if (message.role !== "assistant") continue;
      for (const [at, call] of (message.toolCalls ?? []).entries())
        keepsValue("tool-call", call, `${path}/toolCalls/${at}`);
    }
  }

  const remember = (messages: readonly Message[] = []): void => {
    for (const message of messages) if (!held.get(message.id)) hold(message.id, message, false);
  };
  remember(scene.input?.messages);

  return {
    event(event): void {
      switch (event.type) {
        case "RUN_STARTED":
          remember(event.input?.messages);
          break;
        case "TEXT_MESSAGE_START":
          // Field by field: spreading an event costs more than all of these rules.
          open(event.messageId, {
            role: event.role ?? "assistant",
            name: event.name,
            subagentRunId: event.subagentRunId,
          });
          break;
        case "REASONING_MESSAGE_START":
          open(event.messageId, event);
          break;
        case "TOOL_CALL_RESULT":
          open(event.messageId, {
            role: "tool",
            toolCallId: event.toolCallId,
            subagentRunId: event.subagentRunId,
          });
          break;
        case "ACTIVITY_SNAPSHOT":
          open(event.messageId, { role: "activity" });
          break;
        case "REASONING_ENCRYPTED_VALUE":
          if (event.subtype === "tool-call" || held.get(event.entityId))
            encrypted.set(`${event.subtype} ${event.entityId}`, true);
          break;
        case "MESSAGES_SNAPSHOT":
          snapshot(event.messages);
          break;
      }
    },
  };
}
