/** Prints a conversation, as a transcript for people or as JSON Lines. */
import { styleText } from "node:util";
import type { Event, Message } from "@runwire/protocol";
import { printable, printableLine } from "../terminal.js";
import type { Terminal } from "./keyboard.js";

/** Every string that is given to a printer may be the agent's, and is made printable there. */
export interface Printer {
  event(event: Event): void;
  /** One labelled line of the transcript. */
  note(label: string, text: string): void;
  /** One labelled line on standard error. */
  problem(label: "warning" | "error", text: string): void;
}

type Style = Parameters<typeof styleText>[0];

const COLOURS: Readonly<Record<string, Style>> = {
  error: "red",
  warning: "yellow",
  asks: "yellow",
  success: "green",
};

/** Data is cut to this many characters. `--json` has it whole. */
const MAX_DATA = 400;

function writeLine(stream: Terminal["stdout"], label: string, text: string): void {
  // Given the stream, `styleText` leaves the colour out for a pipe, a dumb terminal and NO_COLOR.
  const head = styleText(COLOURS[label] ?? "cyan", `[${label}]`, { stream });
  stream.write(text === "" ? `${head}\n` : `${head} ${printableLine(text)}\n`);
}

function brief(data: unknown): string {
  const text = typeof data === "string" ? data : JSON.stringify(data);
  return text.length > MAX_DATA ? `${text.slice(0, MAX_DATA)}…` : text;
}

/** Standard output holds the events and nothing else. */
export function createJsonPrinter({ stdout, stderr }: Terminal): Printer {
  const note = (label: string, text: string): void => writeLine(stderr, label, text);
  return {
    event: (event) => void stdout.write(`${printable(JSON.stringify(event))}\n`),
    note,
    problem: note,
  };
}

export function createTextPrinter({ stdout, stderr }: Terminal): Printer {
  /** The messages that have been shown, so that a snapshot adds only what is new. */
  const shown = new Set<string>();
  const calls = new Map<string, string>();
  /** The calls whose results have been shown. */
  const answered = new Set<string>();
  /** By message: a delta's last character, if the next may complete a surrogate pair or a CRLF. */
  const tails = new Map<string, string>();
  let openLine: string | undefined;
  /** Whether this run has streamed text, to which a snapshot can give a new id. */
  let hasSpoken = false;

  function endLine(): void {
    if (openLine !== undefined) stdout.write("\n");
    openLine = undefined;
  }

  function note(label: string, text: string): void {
    endLine();
    writeLine(stdout, label, text);
  }

  function stream(id: string, delta: string, isReasoning: boolean, isLast: boolean): void {
    const joined = (tails.get(id) ?? "") + delta;
    const cut = !isLast && /[\r\ud800-\udbff]/.test(joined.slice(-1)) ? joined.length - 1 : joined.length;
    const text = printable(joined.slice(0, cut).replaceAll("\r\n", "\n"));
    tails.set(id, joined.slice(cut));
    if (text !== "") {
      if (openLine !== id) endLine();
      const label = isReasoning && !shown.has(id) ? "[thinking] " : "";
      stdout.write(isReasoning ? styleText("dim", label + text, { stream: stdout }) : text);
      openLine = text.endsWith("\n") ? undefined : id;
      shown.add(id);
    }
    if (isLast && openLine === id) endLine();
  }

  /** Some producers send their answer only in a snapshot. What comes before the last question is history. */
  function catchUp(messages: readonly Message[]): void {
    for (const message of messages.slice(messages.findLastIndex(({ role }) => role === "user") + 1)) {
      if (message.role === "tool" && !answered.has(message.toolCallId)) showResult(message);
      if (message.role !== "assistant") continue;
      if (!shown.has(message.id) && !hasSpoken) stream(message.id, message.content ?? "", false, true);
      for (const { id, function: call } of message.toolCalls ?? []) {
        if (calls.has(id)) continue;
        calls.set(id, `${call.name} ${call.arguments}`);
        showCall(id);
      }
    }
  }

  function showCall(id: string): void {
    note("call", brief(calls.get(id)?.trimEnd()));
  }

  function showResult({ toolCallId, content }: { toolCallId: string; content: unknown }): void {
    answered.add(toolCallId);
    note("result", brief(content));
  }

  function event(event: Event): void {
    switch (event.type) {
      case "RUN_STARTED":
        hasSpoken = false;
        break;
      case "TEXT_MESSAGE_CONTENT":
        hasSpoken = true;
        return stream(event.messageId, event.delta, false, false);
      case "REASONING_MESSAGE_CONTENT":
        return stream(event.messageId, event.delta, true, false);
      case "TEXT_MESSAGE_END":
      case "REASONING_MESSAGE_END":
        return stream(event.messageId, "", event.type === "REASONING_MESSAGE_END", true);
      case "MESSAGES_SNAPSHOT":
        return catchUp(event.messages);
      case "TOOL_CALL_START":
        calls.set(event.toolCallId, `${event.toolCallName} `);
        break;
      case "TOOL_CALL_ARGS":
        calls.set(event.toolCallId, calls.get(event.toolCallId) + event.delta);
        break;
      case "TOOL_CALL_END":
        return showCall(event.toolCallId);
      case "TOOL_CALL_RESULT":
        return showResult(event);
      case "STATE_SNAPSHOT":
        return note("state", brief(JSON.stringify(event.snapshot)));
      case "STATE_DELTA":
        for (const change of event.delta) {
          const operand =
            "value" in change ? JSON.stringify(change.value) : "from" in change && `from ${change.from}`;
          note("state", brief([change.op, change.path, operand].filter(Boolean).join(" ")));
        }
        break;
      case "ACTIVITY_SNAPSHOT":
        return note("activity", `${event.activityType} ${brief(event.content)}`);
      case "STEP_STARTED":
        return note("step", event.stepName);
      case "SUBAGENT_STARTED":
        return note("subagent", event.name);
      case "SUBAGENT_ERROR":
        return note("subagent", `failed: ${event.message}`);
    }
  }

  return {
    event,
    note,
    problem(label: string, text: string): void {
      endLine();
      writeLine(stderr, label, text);
    },
  };
}
