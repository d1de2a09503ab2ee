// Parses a frame. Where it holds no single event, names the mistake and recovers what was meant.

import { eventShape, isObject, parseJson } from "@runwire/core";
import type { Breach } from "@runwire/core/producer";
import { CodecError, decodeEvent } from "@runwire/protocol/protobuf";
import type { Frame } from "../frames/frame.js";
import { findJsonFault } from "../recording/text.js";

/** What a frame holds, or was meant to hold. */
export interface Parsed {
  readonly values: readonly unknown[];
  readonly breach?: Breach;
  /** The value is a few fields picked out of broken text. */
  readonly isGuess?: boolean;
  /** It was meant to be an event, and nothing tells which. */
  readonly isLost?: boolean;
  /** The text is sound as far as it goes. */
  readonly isCut?: boolean;
}

function framing(cause: string, message: string, fix: string): Breach {
  return { rule: "SSE-2", cause, message, fix, consumerRule: "SSE-8" };
}

/** The type and the short strings of an event that is not JSON, so that what follows it still makes sense. */
function guess(text: string): object | undefined {
  const start = text.slice(0, 2000);
  const type = /\btype["']?\s*[:=]\s*[<"']?([\w.]+)/.exec(start)?.[1];
  const pairs = [...start.matchAll(/\b(\w+)["']?\s*[:=]\s*(["'])([^"'\\]*)\2/g)];
  // Reversed, so that the first of a repeated key wins over nested ones.
  return type
    ? { ...Object.fromEntries(pairs.reverse().map(([, key, , value]) => [key, value])), type }
    : undefined;
}

function whyNotJson(text: string): string {
  if (/^\{\s*'|^\w+=/.test(text))
    return "This is Python's repr. Use json.dumps, or model_dump_json(by_alias=True, exclude_none=True).";
  if (/[:,[]\s*-?(NaN|Infinity)\b/.test(text)) return "JSON has no NaN or Infinity. Send null or a string.";
  return "Write each event with a JSON serializer, on one line.";
}

const ESCAPED_END = /(?<=\})(?:\\r|\\n)+(?:data: ?|$)/;

function broken(text: string): Parsed {
  if (text === "[DONE]")
    return {
      values: [],
      breach: framing(
        "sentinel",
        "A frame holds [DONE], which is no event.",
        "Remove it. The stream ends when the response is closed.",
      ),
    };

  if (text.startsWith("data:")) {
    const inner = text.replace(/^(data:\s*)+/, "");
    const fix =
      "The event is framed twice. Give the SSE library plain JSON, or stream the encoder's output as it is.";
    return {
      ...parseText(inner),
      breach: framing("framed twice", 'A frame\'s data begins with a second "data:".', fix),
    };
  }

  const escaped = text.split(ESCAPED_END).filter((part) => part !== "");
  if (escaped[0] !== text && parseJson(escaped[0] ?? "") !== undefined) {
    const message = 'Events end in a backslash and an "n", where a line feed is due.';
    return {
      values: escaped.map((part) => parseJson(part) ?? guess(part)).filter((value) => value !== undefined),
      breach: framing("escaped", message, "The line feed is escaped twice. Take one backslash away."),
    };
  }

  const lines = text.split(/\n+|(?<=\})(?=\{"type")/).filter((line) => line !== "[DONE]");
  const values =
    lines.length > 1 && parseJson(lines[0] ?? "") !== undefined
      ? lines.map((line) => parseJson(line) ?? guess(line))
      : [];
  if (values.length > 0) {
    const breach = framing(
      "joined",
      "One frame holds several events.",
      "End every event with a blank line: two line feeds.",
    );
    return { values: values.filter((value) => value !== undefined), breach };
  }

  const { offset, isAtEnd } = findJsonFault(text);
  // Text after a whole value is at the end too, but nothing is missing there.
  const hasTrailer = parseJson(text.slice(0, offset)) !== undefined;
  // In `{"a":1,}` the last token is wrong, and no more text would mend it.
  const endsInWrongBracket = /^[}\]]$/.test(text.slice(offset));
  const isCut = isAtEnd && /^[{[]/.test(text) && !hasTrailer && !endsInWrongBracket;
  const where = isCut ? ": it stops in the middle" : `, from character ${offset + 1} on`;
  const breach = framing("not JSON", `A frame's data is not JSON${where}.`, whyNotJson(text));
  const value = guess(text);
  return {
    values: value ? [value] : [],
    breach,
    isCut,
    isGuess: true,
    isLost: !value && text.startsWith("{"),
  };
}

export function parseFrame(frame: Frame): Parsed {
  if ("text" in frame) return parseText(frame.text);
  if ("bytes" in frame) return parseBytes(frame.bytes);
  return { values: [], breach: frame.failure, isLost: true, isCut: frame.isCut };
}

function parseText(text: string): Parsed {
  const value = parseJson(text);
  if (value === undefined) return broken(text.trim());
  if (typeof value === "string" && value.startsWith("{") && parseJson(value) !== undefined) {
    const breach = framing(
      "encoded twice",
      "A frame holds a JSON string with the event inside it.",
      "Serialize the event once, not twice.",
    );
    return { values: [parseJson(value)], breach };
  }
  if (Array.isArray(value) && value.length > 0 && value.every((item) => typeof item?.type === "string"))
    return {
      values: value,
      breach: framing("list", "A frame holds a list of events.", "Send each event in a frame of its own."),
    };
  if (typeof value !== "object" || value === null || Array.isArray(value))
    return {
      values: [],
      breach: framing(
        "no object",
        "A frame holds JSON that is not an object.",
        "Send one event in each frame.",
      ),
    };
  return "type" in value ? { values: [value] } : unwrapped(value);
}

/** As in `{ "event": "…", "data": { "type": "…" } }`, which a framework makes of what a handler yields. */
function unwrapped(envelope: object): Parsed {
  for (const [key, member] of Object.entries(envelope)) {
    const event = typeof member === "string" ? parseJson(member) : member;
    if (!/^(data|event|payload)$/.test(key) || !isObject(event) || typeof event.type !== "string") continue;
    // RAW holds another's event under this key, and so has only lost its type.
    if (key === "event" && !Object.hasOwn(eventShape.variants, event.type)) continue;
    const message = `The event is wrapped in an object, under the key "${key}".`;
    return {
      values: [event],
      breach: framing("wrapped", message, "Send the event itself as the frame's data."),
    };
  }
  return { values: [envelope] };
}

function parseBytes(bytes: Uint8Array): Parsed {
  const unknown = (what: string, path?: string): Breach => ({
    rule: "PROC-10",
    cause: what,
    message: `A frame holds ${what} that AG-UI 1.0 does not define.`,
    fix: "Encode with the 1.0 schema.",
    path,
  });
  let breach: Breach | undefined;
  try {
    const onDropped = (path: string): void => {
      breach = unknown("a content part", path);
    };
    return { values: [decodeEvent(bytes, { onDropped })], breach };
  } catch (error) {
    if (!(error instanceof CodecError)) throw error;
    if (error.code === "unknown-event") return { values: [], breach: unknown("a kind of event") };
    const fix = "Put exactly one encoded Event after each length prefix.";
    return {
      values: [],
      isLost: true,
      breach: { rule: "PB-4", cause: "frame", message: error.message, fix, consumerRule: "PB-5" },
    };
  }
}
