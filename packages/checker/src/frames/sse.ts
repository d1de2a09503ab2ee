// Cuts an SSE body into frames, and judges the framing itself (SSE-2).

import { createSseReader, MAX_FRAME_SIZE, parseJson, type Report } from "@runwire/core";
import type { Breach } from "@runwire/core/producer";
import { asBuffer } from "../recording/body.js";
import type { Exchange } from "../recording/exchange.js";
import { countLines } from "../recording/text.js";
import type { FrameSink } from "./frame.js";

function framing(cause: string, message: string, fix: string): Breach {
  return { rule: "SSE-2", cause, message, fix };
}

const CR = framing(
  "line ends",
  "Lines end in CRLF or CR. Some clients split frames on two line feeds only, and fail.",
  'End lines with LF. In sse-starlette, pass sep="\\n".',
);
const NOT_UTF8 = framing("encoding", "The body is not valid UTF-8.", "Encode the stream as UTF-8.");
const UNENDED = framing(
  "last frame",
  "The last frame has no blank line after it. A reader that follows the SSE standard discards it.",
  "Write two line feeds after every event, the last one too.",
);
const EMPTY = framing(
  "empty data",
  "A frame has empty data, which some clients reject.",
  'Keep a connection alive with a comment, such as ": ping".',
);
const NO_PREFIX = framing(
  "no prefix",
  'A line of JSON does not begin with "data:", so clients skip it.',
  'Write "data: " at the start of every line of an event.',
);
const MARK = framing(
  "mark",
  'A byte order mark comes before "data:" inside the stream, so clients skip the line.',
  "Write UTF-8 with no mark. In .NET, use new UTF8Encoding(false).",
);
const TOO_LARGE = framing(
  "frame size",
  "A frame is over 10 MiB, which clients refuse. It was not checked.",
  "End each event with a blank line, and send large content in several deltas or by URL.",
);

/** The start of a line that holds an event, and that a reader skips. The first group is a byte order mark. */
const SKIPPED = /^(?:(?:(\ufeff)|[ \t]{1,8})data:|(?=\{ ?"))/;

/** Reads as the client does, and looks beside that for what the client lets pass. */
export async function readSse({ body, exact, linesBefore = 0 }: Exchange, sink: FrameSink): Promise<void> {
  let isAtEnd = false;
  const refuse = (): void => sink.frame({ failure: TOO_LARGE });
  const report: Report = { fatal: refuse, warning: () => {}, notice: () => {} };
  const reader = createSseReader(
    (text, line) => {
      if (isAtEnd && exact && body.ending === "closed" && parseJson(text) !== undefined)
        sink.framing(UNENDED, linesBefore + line);
      sink.frame({ text, line: linesBefore + line });
    },
    report,
    MAX_FRAME_SIZE,
    (text, line) => judgeLine(text, linesBefore + line),
  );

  /** The last line that was not blank, and the last that was all of a frame so far and had no data. */
  let lastFilled: number | undefined;
  let lastEmpty: number | undefined;
  /** Makes a skipped event readable, so that its loss draws no finding of its own. */
  function judgeLine(text: string, line: number): string {
    if (text === "") {
      if (lastEmpty === line - 1 && !isAtEnd) sink.framing(EMPTY, lastEmpty);
      return text;
    }
    if (/^data: ?$/.test(text) && lastFilled !== line - 1) lastEmpty = line;
    lastFilled = line;

    const skipped = SKIPPED.exec(text);
    if (!skipped) return text;
    if (!skipped[1]) sink.framing(NO_PREFIX, line);
    // Joining two files leaves a mark in the middle.
    else if (exact) sink.framing(MARK, line);
    return skipped[0] || /^\{ ?"type"/.test(text) ? `data:${text.slice(skipped[0].length)}` : text;
  }

  const told = new Set<Breach>();
  const once = (breach: Breach, what: string, line?: number): void => {
    told.add(breach);
    if (exact) sink.framing(breach, line);
    else
      sink.findings.note(
        "not-judged",
        `The file ${what}, which saving it can cause. Check the URL to be sure.`,
      );
  };

  const utf8 = new TextDecoder("utf-8", { fatal: true });
  let line = linesBefore + 1;
  for await (const { bytes } of body) {
    if (!told.has(CR)) {
      const [beforeCr = "", afterCr] = asBuffer(bytes).toString("latin1").split("\r", 2);
      line += countLines(beforeCr);
      if (afterCr !== undefined) once(CR, "has CRLF or CR line ends", line);
    }
    try {
      if (!told.has(NOT_UTF8)) utf8.decode(bytes, { stream: true });
    } catch {
      once(NOT_UTF8, "is not valid UTF-8");
    }
    reader.push(bytes);
  }
  isAtEnd = true;
  reader.end();
}
