// Writes and reads the recordings that `runwire record` makes.
import { isUtf8 } from "node:buffer";
import { isObject, parseJson } from "@runwire/core";
import { CheckError } from "../error.js";
import { asBuffer, Body, type Ending, type Read } from "./body.js";
import type { Exchange } from "./exchange.js";
import { type Line, readLines } from "./text.js";

/** Raise this for any change that an older reader would misread. Added keys are not such a change. */
const VERSION = 1;

/**
 * Our own format, as JSON Lines: a head, a line per network read, and how the response ended. The bytes sit
 * inside JSON strings, so they stay exact when Git or an editor changes the file's line ends or encoding.
 */
export async function* writeStored(url: string, exchange: Exchange): AsyncGenerator<string> {
  const { input, accept, response, body } = exchange;
  const line = (value: object): string => `${JSON.stringify(value)}\n`;
  try {
    yield line({ runwireRecording: VERSION, url, accept, input, ...response });
    for await (const { at, bytes } of body) {
      const buffer = asBuffer(bytes);
      yield line(isUtf8(bytes) ? { at, text: buffer.toString() } : { at, base64: buffer.toString("base64") });
    }
    yield line({ end: body.ending });
  } finally {
    await body.cancel();
  }
}

function damaged({ number }: Line): CheckError {
  return new CheckError("unreadable", `Line ${number} of the recording is damaged. Record it again.`);
}

async function* eachLine(file: Body): AsyncGenerator<Line> {
  for await (const lines of readLines(file)) yield* lines;
}

async function* reads(lines: AsyncGenerator<Line>): AsyncGenerator<Read, Ending> {
  for await (const line of lines) {
    const entry = parseJson(line.text);
    if (entry === undefined && line.open) break;
    if (!isObject(entry)) throw damaged(line);
    const { at, text, base64, end } = entry;
    if (end === "closed" || end === "reset" || end === "timeout") {
      const more = await lines.next();
      if (more.done) return end;
      throw new CheckError(
        "unreadable",
        `The recording has ended before line ${more.value.number}. Keep one to a file.`,
      );
    }
    const when = typeof at === "number" && { at };
    if (typeof text === "string") yield { ...when, bytes: Buffer.from(text) };
    else if (typeof base64 === "string") yield { ...when, bytes: Buffer.from(base64, "base64") };
    else throw damaged(line);
  }
  // The recorder was stopped before it could write its last line.
  return "abandoned";
}

export async function readStored(file: Body): Promise<Exchange> {
  const lines = eachLine(file);
  const first = (await lines.next()).value as Line;
  const head = parseJson(first.text);
  if (!isObject(head)) throw damaged(first);
  const { runwireRecording: version, input, accept, status, contentType } = head;
  if (typeof version === "number" && version > VERSION)
    throw new CheckError(
      "newer-recording",
      `The recording has format version ${version}, and this release reads up to ${VERSION}. Upgrade Runwire.`,
    );
  if (version !== VERSION || typeof status !== "number") throw damaged(first);
  return {
    name: "response",
    input,
    accept: typeof accept === "string" ? accept : undefined,
    response: { status, contentType: typeof contentType === "string" ? contentType : undefined },
    body: new Body(reads(lines)),
    exact: true,
  };
}
