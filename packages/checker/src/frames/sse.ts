// Cuts an SSE body into frames, and judges the framing itself (SSE-2).

import { createSseReader, MAX_FRAME_SIZE, parseJson, type Report } from "@runwire/core";
import type { Breach } from "@runwire/core/producer";
import { asBuffer } from "../recording/body.js";
import type { Exchange } from "../recording/exchange.js";
import { countLines } from "../recording/text.js";
import type { FrameSink } from "./frame.js";
import { createLineMender } from "./sse-mend.js";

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

/** What a reader passes over without a word. Each match begins with the line end before the line at fault. */
const SKIPPED = /\n(?:\{ ?"|(?:\xef\xbb\xbf|[ \t]{1,8})data:|\r?\ndata: ?\r?\n(?=\r?\n))/g;
/** Covers the longest match of `SKIPPED` that a read can cut. */
const OVERLAP = 16;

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
  );

  const mender = createLineMender((bytes) => reader.push(bytes));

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
  // The end of the read before, so that a fault is seen across two reads. At first it is two line ends of our
  // own, which make the body's first line look like any other.
  let tail = "\n\n";
  let lineOfTail = linesBefore - 1;
  for await (const { bytes } of body) {
    const read = asBuffer(bytes).toString("latin1");
    const text = tail + read;
    const lineAt = (at: number): number => lineOfTail + countLines(text.slice(0, at));
    if (!told.has(CR) && text.includes("\r"))
      once(CR, "has CRLF or CR line ends", lineAt(text.indexOf("\r")));
    try {
      if (!told.has(NOT_UTF8)) utf8.decode(bytes, { stream: true });
    } catch {
      once(NOT_UTF8, "is not valid UTF-8");
    }

    let counted = 0;
    let line = lineOfTail;
    for (const { 0: found, index } of text.matchAll(SKIPPED)) {
      const isEmpty = found.endsWith("\n");
      let end = index + found.length;
      // An empty frame is whole only with the blank line after it, which the pattern looks at and does not take.
      if (isEmpty) end += text[end] === "\r" ? 2 : 1;
      // What lies wholly in the overlap was reported with the read before.
      if (end <= tail.length) continue;
      const start = index + found.search(/[{d]/);
      line += countLines(text.slice(counted, start));
      counted = start;
      if (!found.includes("\xef")) sink.framing(isEmpty ? EMPTY : NO_PREFIX, line);
      // One mark may open the stream, and joining two files leaves one in the middle.
      else if (exact && line > linesBefore + 1) sink.framing(MARK, line);
    }

    let cut = Math.max(0, text.length - OVERLAP);
    // A CRLF that is cut in two would count as two lines.
    if (text[cut - 1] === "\r") cut--;
    lineOfTail = lineAt(cut);
    tail = text.slice(cut);
    mender.push(read);
  }
  mender.end();
  isAtEnd = true;
  reader.end();
}
