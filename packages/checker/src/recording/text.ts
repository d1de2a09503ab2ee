/** Turns the bytes of a user's file into text, lines and JSON, however an editor or a shell has saved it. */
import { parseJson } from "@runwire/core";
import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { getBOMEncoding } from "whatwg-encoding";
import { CheckError } from "../error.js";
import { Body, type Ending, type Read } from "./body.js";

/** Longer than any event that a client accepts, and short of the longest string that a JS engine holds. */
const MAX_TEXT = 256 * 2 ** 20;

/** A file as UTF-8 with no byte order mark. Windows PowerShell saves redirected output as UTF-16. */
export async function asUtf8(file: Body): Promise<Body> {
  const head = await file.peek((start) => start.length >= 8);
  const encoding = getBOMEncoding(Buffer.from(head, "latin1")) ?? "UTF-8";
  if (encoding !== "UTF-8") return new Body(recode(file, encoding));
  // A file that was saved twice can have two marks.
  file.skip(/^(\xef\xbb\xbf)*/.exec(head)?.[0].length ?? 0);
  return file;
}

async function* recode(file: Body, encoding: string): AsyncGenerator<Read, Ending | undefined> {
  const decoder = new TextDecoder(encoding);
  try {
    for await (const { bytes } of file) yield { bytes: Buffer.from(decoder.decode(bytes, { stream: true })) };
    return file.ending;
  } finally {
    await file.cancel();
  }
}

/** For formats that can only be parsed whole. */
export async function readText(body: Body): Promise<string> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const { bytes } of body) {
    size += bytes.length;
    if (size > MAX_TEXT)
      throw new CheckError(
        "unreadable",
        "A JSON document is read whole, and this one is over 256 MB. Write its events as JSON Lines.",
      );
    parts.push(bytes);
  }
  return Buffer.concat(parts).toString();
}

export interface Line {
  readonly text: string;
  /** Counts from 1. */
  readonly number: number;
  /** No line end follows it. */
  readonly open?: true;
}

/** The lines that are not blank, a read's worth at a time. They can end in LF, CRLF or CR. */
export async function* readLines(body: Body): AsyncGenerator<Line[]> {
  const decoder = new TextDecoder();
  let rest = "";
  let number = 0;
  let afterCr = false;
  for await (const { bytes } of body) {
    const decoded = decoder.decode(bytes, { stream: true });
    if (decoded === "") continue;
    const parts = decoded.slice(afterCr && decoded.startsWith("\n") ? 1 : 0).split(/\r\n?|\n/);
    afterCr = decoded.endsWith("\r");
    parts[0] = rest + parts[0];
    rest = parts.pop() ?? "";
    if (rest.length > MAX_TEXT)
      throw new CheckError("unreadable", `Line ${number + parts.length + 1} is over 256 MB long.`);
    // `trim` also takes the byte order mark that joining two files leaves in the middle.
    yield parts.map((part) => ({ text: part.trim(), number: ++number })).filter(({ text }) => text !== "");
  }
  const text = (rest + decoder.decode()).trim();
  if (text !== "") yield [{ text, number: number + 1, open: true }];
}

export function countLines(text: string): number {
  let count = text.includes("\r") ? (text.match(/\r(?!\n)/g)?.length ?? 0) : 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** The first token at which a text stops being JSON. */
export interface JsonFault {
  /** In words that quote nothing: the text around a fault in a HAR file can be a cookie. */
  readonly reason: string;
  readonly offset: number;
  /** The token reaches the end of the text, so all that is wrong may be that the rest is missing. */
  readonly isAtEnd: boolean;
}

/** For a text that `JSON.parse` has refused, whose own message differs from engine to engine. */
export function findJsonFault(text: string): JsonFault {
  let fault: JsonFault = { reason: "too deeply nested", offset: 0, isAtEnd: false };
  const onError = (code: ParseErrorCode, offset: number, length: number): never => {
    const reason = printParseErrorCode(code)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    fault = { reason, offset, isAtEnd: offset + length >= text.length };
    throw new SyntaxError(reason);
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Either our own throw, which spares the parser the rest, or the parser has run out of stack.
  }
  return fault;
}

/** Parses a file's text, or says on which line it goes wrong. */
export function parseDocument(text: string, firstLine = 1): unknown {
  const value = parseJson(text);
  if (value !== undefined) return value;
  const { reason, offset } = findJsonFault(text);
  const line = firstLine + countLines(text.slice(0, offset));
  throw new CheckError("unreadable", `The JSON is not valid at line ${line}: ${reason}.`);
}
