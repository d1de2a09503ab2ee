import { refuse, WriterError } from "./error.js";

/** In the output of `JSON.stringify`: an escaped backslash, or a lone surrogate. */
const ESCAPES = /\\\\|\\ud[89a-f]../g;

/**
 * A private copy as JSON would carry it, so that both encodings say the same: no `undefined`, a `Date` as
 * text, and a lone surrogate as the U+FFFD that binary would make of it.
 */
export function toJson(value: unknown): unknown {
  let text: string | undefined;
  try {
    text = JSON.stringify(value);
  } catch (cause) {
    // The engine's message quotes the data, and this one may reach the client.
    const error = "The value cannot be written as JSON. Look for a cycle, a bigint or very deep nesting.";
    throw Object.assign(new WriterError("invalid-event", "PROC-10", error), { cause });
  }
  if (text === undefined) refuse("invalid-event", "PROC-10", `A value of type ${typeof value} is not JSON.`);
  if (text.includes("\\ud")) text = text.replace(ESCAPES, (match) => (match === "\\\\" ? match : "\ufffd"));
  return JSON.parse(text);
}
