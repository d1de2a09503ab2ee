// Streaming under a held id appends, which is legal. Streaming the held text itself doubles it (RUN-4).

import type { Message } from "@runwire/protocol";
import { callsOf } from "../fold/regroup.js";
import { quote } from "../stream/problem.js";
import type { Held } from "./held.js";
import type { Scene, Topic } from "./scene.js";

/** Texts are compared by their length and their start, so that a long history costs little to keep. */
const START = 200;

interface Text {
  start: string;
  length: number;
}

type Kind = "message" | "call";

export function restatementRules(scene: Scene, held: Held): Topic {
  const texts = { message: scene.table<Text>(), call: scene.table<Text>() };
  /** What has been streamed since a START under the id of one of those. */
  const again = { message: new Map<string, Text>(), call: new Map<string, Text>() };

  function hold(kind: Kind, id: string, text: unknown): void {
    again[kind].delete(id);
    if (typeof text !== "string" || text === "") return;
    // A slice would keep the whole text alive.
    const start = text.length > START ? structuredClone(text.slice(0, START)) : text;
    texts[kind].set(id, { start, length: text.length }, start.length);
  }

  function remember(messages: readonly Message[] = []): void {
    for (const message of messages) {
      if (message.role !== "tool") hold("message", message.id, message.content);
      for (const call of callsOf(message)) hold("call", call.id, call.function.arguments);
    }
    if (messages.length > 0) scene.judged("RUN-4");
  }

  function start(kind: Kind, id: string): void {
    // A provider that numbers its calls anew each turn reuses the ids of answered ones.
    const isNewCall = kind === "call" && held.calls.get(id)?.isAnswered;
    if (texts[kind].get(id) && !isNewCall) again[kind].set(id, { start: "", length: 0 });
    else again[kind].delete(id);
  }

  function add(kind: Kind, id: string, delta: string): void {
    const streamed = again[kind].get(id);
    if (!streamed) return;
    streamed.start += delta.slice(0, START - streamed.start.length);
    streamed.length += delta.length;
  }

  function compare(kind: Kind, id: string): void {
    const streamed = again[kind].get(id);
    const text = streamed && texts[kind].get(id);
    if (!text || text.length !== streamed.length || text.start !== streamed.start) return;
    scene.breach({
      rule: "RUN-4",
      cause: kind,
      message: `The ${kind} ${quote(id)} was streamed in full although the client holds it already. Streaming appends, so it is there twice.`,
      fix: "Stream only what is new. Restate history in a MESSAGES_SNAPSHOT.",
    });
  }

  remember(scene.input?.messages);

  return {
    check: {
      TEXT_MESSAGE_END: ({ messageId }) => compare("message", messageId),
      REASONING_MESSAGE_END: ({ messageId }) => compare("message", messageId),
      TOOL_CALL_END: ({ toolCallId }) => compare("call", toolCallId),
    },
    record: {
      RUN_STARTED: ({ input }) => remember(input?.messages),
      MESSAGES_SNAPSHOT: ({ messages }) => remember(messages),
      TEXT_MESSAGE_START: ({ messageId }) => start("message", messageId),
      REASONING_MESSAGE_START: ({ messageId }) => start("message", messageId),
      TOOL_CALL_START: ({ toolCallId }) => start("call", toolCallId),
      TEXT_MESSAGE_CONTENT: ({ messageId, delta }) => add("message", messageId, delta),
      REASONING_MESSAGE_CONTENT: ({ messageId, delta }) => add("message", messageId, delta),
      TOOL_CALL_ARGS: ({ toolCallId, delta }) => add("call", toolCallId, delta),
    },
  };
}
