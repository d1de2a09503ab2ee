// How a client's copy of a message is compared with the stored one.

import { isEqual } from "@runwire/core";
import { callsOf } from "@runwire/core/fold";
import type { Message } from "@runwire/protocol";
import { isCopyOf, placedCalls } from "../approvals/asking.js";
import { digest } from "./digest.js";

/** Whether the message is one with which a client asks for a run. */
export function isPrompt({ role }: Message): boolean {
  return role === "user" || role === "system" || role === "developer";
}

export function isFromClient(message: Message): boolean {
  return isPrompt(message) || message.role === "tool";
}

export function textOf({ content }: Message): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.map((part) => (part.type === "text" ? part.text : "")).join("");
}

/** A client sends no activity (IN-2), and may leave out an assistant message that has nothing in it. */
export function isNeverSent(message: Message): boolean {
  if (message.role !== "assistant") return message.role === "activity";
  return callsOf(message).length === 0 && textOf(message).trim() === "";
}

/** Whether every client that is up to date sends this message. Old ones are never sent reasoning. */
export function isAlwaysHeld(message: Message): boolean {
  return message.role !== "reasoning" && !isNeverSent(message);
}

/** On a stored thread, only the agent can write metadata whose key starts with `runwire.server.`, so it can trust that. */
export function withoutServerKeys(message: Message): Message {
  const given = Object.entries(message.metadata ?? {});
  const kept = given.filter(([key]) => !key.startsWith("runwire.server."));
  return kept.length === given.length ? message : { ...message, metadata: Object.fromEntries(kept) };
}

function mediaOf({ content }: Message): string[] {
  return Array.isArray(content) ? content.flatMap((part) => ("source" in part ? part.source.value : [])) : [];
}

/** Whether a copy says what the stored message does. An old client has been sent only the media that it can read. */
export function isSameCopy(stored: Message, copy: Message, isOldClient: boolean): boolean {
  if (stored.role !== copy.role || textOf(stored) !== textOf(copy)) return false;
  const [media, copied] = [mediaOf(stored), mediaOf(copy)];
  if (isOldClient ? copied.some((value) => !media.includes(value)) : !isEqual(media, copied)) return false;

  const copies = placedCalls([copy]);
  const calls = placedCalls([stored]);
  return (
    calls.length === copies.length && calls.every((call, index) => isCopyOf(call, copies[index] ?? call))
  );
}

/** What tells one wording of a user's message from another, without keeping it. */
export function wordingOf(message: Message): Promise<string> {
  return digest([message.id, textOf(message), mediaOf(message)]);
}
