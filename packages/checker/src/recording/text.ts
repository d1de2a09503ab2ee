import { CheckError } from "../error.js";
import { Body, type Read } from "./body.js";

/** Longer than any event that a client accepts, and short of the longest string that a JS engine holds. */
const MAX_TEXT = 256 * 2 ** 20;

/** A file as UTF-8 with no byte order mark. Windows PowerShell saves redirected output as UTF-16. */
export async function asUtf8(file: Body): Promise<Body> {
  const head = await file.peek((start) => start.length >= 8);
  if (/^(\xff\xfe\0\0|\0\0\xfe\xff)/.test(head))
    throw new CheckError("unreadable", "The file is in UTF-32. Save it as UTF-8.");
  // With no mark, UTF-16 shows in the zero bytes of its first characters.
  if (/^(\xff\xfe|([\t-~]\0){4})/.test(head)) return new Body(recode(file, "utf-16le"));
  if (/^(\xfe\xff|(\0[\t-~]){4})/.test(head)) return new Body(recode(file, "utf-16be"));
  file.skip(/^(\xef\xbb\xbf)*/.exec(head)?.[0].length ?? 0);
  return file;
}

async function* recode(file: Body, encoding: string): AsyncGenerator<Read, undefined> {
  const decoder = new TextDecoder(encoding);
  try {
    for await (const { bytes } of file) yield { bytes: Buffer.from(decoder.decode(bytes, { stream: true })) };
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

/** `undefined` if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Parses a file's text, or says on which line it goes wrong. */
export function parseDocument(text: string, firstLine = 1): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    // The engine gives a position, or else the ten characters on each side of the fault.
    const around = /, \.\.\."(.*)"(\.\.\.)? is not valid/s.exec(message)?.[1];
    const position = around
      ? text.indexOf(around) + 10
      : Number(/position (\d+)/.exec(message)?.[1] ?? (/end of JSON/.test(message) ? text.length : 0));
    const line = firstLine + countLines(text.slice(0, position));
    // The engine's message can quote the text around the fault, and in a HAR file that can be a cookie.
    const reason = message.replace(/, (\.\.\.)?".*| in JSON at position.*/s, "");
    throw new CheckError("unreadable", `The JSON is not valid at line ${line}: ${reason}.`);
  }
}
