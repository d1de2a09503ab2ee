import type { Message } from "@runwire/protocol";
import { quote } from "@runwire/protocol/stream";
import { FORGOT, Recent } from "./recent.js";
import type { Scene, Watcher } from "./watcher.js";

/** Texts are compared by their length and their start, so that a long history costs little to keep. */
const START = 200;

interface Held {
  readonly start: string;
  readonly length: number;
  /** What has been streamed under the same id since its latest START. */
  again?: { start: string; length: number } | undefined;
}

/** Streaming under a held id appends, which is legal. Streaming the held text itself doubles it. */
export function watchRestated(scene: Scene): Watcher {
  const held = new Recent<Held>(() => scene.note(FORGOT));
  /** Held calls that have a result. A provider that numbers its calls anew each turn reuses their ids. */
  const answered = new Recent<true>(() => scene.note(FORGOT));

  function hold(key: string, text: unknown): void {
    // A slice would keep the whole text alive.
    if (typeof text === "string" && text !== "")
      held.set(
        key,
        { start: structuredClone(text.slice(0, START)), length: text.length },
        Math.min(text.length, START),
      );
  }

  function remember(messages: readonly Message[] = []): void {
    for (const message of messages) {
      if (message.role === "tool") answered.set(message.toolCallId, true);
      else hold(`message ${message.id}`, message.content);
      if (message.role !== "assistant") continue;
      for (const call of message.toolCalls ?? []) hold(`call ${call.id}`, call.function.arguments);
    }
    if (messages.length > 0) scene.judged("RUN-4");
  }

  function start(key: string): void {
    const entry = held.get(key);
    if (entry) entry.again = { start: "", length: 0 };
  }

  function add(key: string, delta: string): void {
    const again = held.get(key)?.again;
    if (!again) return;
    again.start += delta.slice(0, START - again.start.length);
    again.length += delta.length;
  }

  function end(kind: "message" | "call", id: string): void {
    const entry = held.get(`${kind} ${id}`);
    if (!entry) return;
    if (entry.again?.length === entry.length && entry.again.start === entry.start)
      scene.breach({
        rule: "RUN-4",
        cause: kind,
        message: `The ${kind} ${quote(id)} was streamed in full although the client holds it already. Streaming appends, so it is there twice.`,
        fix: "Stream only what is new. Restate history in a MESSAGES_SNAPSHOT.",
      });
    entry.again = undefined;
  }

  remember(scene.input?.messages);

  return {
    event(event): void {
      if (event.type === "RUN_STARTED") remember(event.input?.messages);
      else if (event.type === "MESSAGES_SNAPSHOT") remember(event.messages);
      if (held.isEmpty) return;
      switch (event.type) {
        case "TEXT_MESSAGE_START":
        case "REASONING_MESSAGE_START":
          start(`message ${event.messageId}`);
          break;
        case "TOOL_CALL_START":
          if (!answered.get(event.toolCallId)) start(`call ${event.toolCallId}`);
          break;
        case "TEXT_MESSAGE_CONTENT":
        case "REASONING_MESSAGE_CONTENT":
          add(`message ${event.messageId}`, event.delta);
          break;
        case "TOOL_CALL_ARGS":
          add(`call ${event.toolCallId}`, event.delta);
          break;
        case "TEXT_MESSAGE_END":
        case "REASONING_MESSAGE_END":
          end("message", event.messageId);
          break;
        case "TOOL_CALL_END":
          end("call", event.toolCallId);
          break;
      }
    },
  };
}
