// Tells a body's format, and picks its reader. The patterns here see one character for each byte.
import { eventShape, PROTOBUF_MEDIA_TYPE, quote } from "@runwire/core";
import { CheckError } from "../error.js";
import type { Exchange } from "../recording/exchange.js";
import { readBinary } from "./binary.js";
import type { Format, FrameSink } from "./frame.js";
import { JSON_LINES, readJsonLines, readJsonValues } from "./json.js";
import { readSse } from "./sse.js";

const DATA_LINE = /^(\xef\xbb\xbf)?data:/m;
/** Comments and the other SSE fields, with no data yet. */
const SSE_START = /^\s*(:|event:|id:|retry:)/;
/** An event's type in any spelling. An error can have a `type` too, and can quote a part that has one. */
const EVENT_TYPE = new RegExp(
  `"type"\\s*:\\s*"(Event\\w*\\.)?(${Object.keys(eventShape.variants).join("|").replaceAll("_", "[_.-]?")}|thinking_)`,
  "i",
);

/** Under an error status, JSON is the server's reason, whatever of the request it quotes. */
function holdsJsonEvents(head: string, response: Exchange["response"]): boolean {
  return /^\s*[[{]/.test(head) && (!response || (response.status < 300 && EVENT_TYPE.test(head)));
}

/** From the content, because a wrong `Content-Type` is one of the things to find. */
export async function detectFormat({ body, response }: Exchange): Promise<Format | undefined> {
  const head = await body.peek((start) => start.startsWith("\0") || DATA_LINE.test(start));
  // The first byte of any frame length that a client would accept.
  if (head.startsWith("\0")) return "protobuf";
  if (DATA_LINE.test(head)) return "sse";
  if (holdsJsonEvents(head, response)) return JSON_LINES.test(head) ? "json-lines" : "json";
  if (SSE_START.test(head)) return "sse";
  const isDeclared = response?.status === 200 && response.contentType === PROTOBUF_MEDIA_TYPE;
  return isDeclared && head !== "" ? "protobuf" : undefined;
}

export function readFrames(exchange: Exchange, format: Format, sink: FrameSink): Promise<void> {
  const { body, linesBefore = 0 } = exchange;
  switch (format) {
    case "sse":
      return readSse(exchange, sink);
    case "protobuf":
      return readBinary(body, sink);
    case "json-lines":
      return readJsonLines(body, sink, linesBefore);
    case "json":
      return readJsonValues(body, sink, linesBefore);
  }
}

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^\s*$/, "The recording is empty."],
  [/^\s*</, "The recording is HTML or XML, perhaps an error page."],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the signature of zip
  [/^PK\x03\x04/, "The recording is a zip archive. Unpack it."],
  [/^[ \t]+data:/m, 'The "data:" lines of the recording are indented. Remove the indentation.'],
  [/^\{"/m, "The recording has other text before its first line of JSON. Remove that text."],
];

/** Says why a file is in no format that we know. */
export function unreadable(head: string): CheckError {
  const start = quote(
    Buffer.from(head, "latin1")
      .toString()
      .trim()
      .split(/[\r\n]/, 1)[0],
    24,
  );
  const general = `The recording begins with ${start}, and is not SSE, curl -i output, JSON Lines, a JSON array, HAR or protobuf frames.`;
  return new CheckError("unreadable", CAUSES.find(([sign]) => sign.test(head))?.[1] ?? general);
}
