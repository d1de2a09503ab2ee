// Reads events that were saved as plain JSON, with no SSE framing around them.
import type { Body } from "../recording/body.js";
import { parseDocument, readLines } from "../recording/text.js";
import type { FrameSink } from "./frame.js";

/** An object with a line to itself, and another after it. */
export const JSON_LINES = /^\s*\{[^\r\n]*[^\s,[{][ \t]*[\r\n]\s*(\xef\xbb\xbf)?[{[]/;

/** Python writes these into JSON. They come from the event, so they are the producer's fault. */
const NOT_FINITE = /\b(NaN|Infinity)\b/g;

export async function readJsonLines(body: Body, sink: FrameSink, linesBefore: number): Promise<void> {
  for await (const lines of readLines(body))
    for (const { text, number } of lines) sink.frame({ text, line: linesBefore + number });
}

/**
 * The elements of a JSON array, or values that follow one another as `jq` prints them. Brackets are counted
 * here because `JSON.parse` tells nobody on which line an element began.
 */
export async function readJsonValues(body: Body, sink: FrameSink, linesBefore: number): Promise<void> {
  let value: { line: number; lastLine: number; text: string } | undefined;
  let inArray = false;
  let depth = 0;

  for await (const lines of readLines(body)) {
    for (const { text, number } of lines) {
      let from = 0;
      let inString = false;
      const take = (to: number): void => {
        if (!value) return;
        // Blank lines are put back, so that an error's line is the file's.
        value.text += "\n".repeat(number - value.lastLine) + text.slice(from, to);
        value.lastLine = number;
        if (depth > 0) return;
        // What the layout around the events gets wrong is the file's fault, not the producer's.
        parseDocument(value.text.replace(NOT_FINITE, "0"), value.line);
        sink.frame({ text: value.text, line: value.line });
        value = undefined;
      };

      for (let at = 0; at < text.length; at++) {
        const character = text.charAt(at);
        if (inString) {
          if (character === "\\") at++;
          else if (character === '"') inString = false;
          continue;
        }
        if (depth === 0 && (" \t,]".includes(character) || (character === "[" && !inArray))) {
          take(at);
          if (character === "[" || character === "]") inArray = character === "[";
          continue;
        }
        if (!value) {
          value = { line: linesBefore + number, lastLine: number, text: "" };
          from = at;
        }
        if (character === '"') inString = true;
        else if (character === "{" || character === "[") depth++;
        else if ((character === "}" || character === "]") && depth > 0 && --depth === 0) take(at + 1);
      }
      take(text.length);
    }
  }
  if (value) sink.frame({ text: value.text, line: value.line });
}
