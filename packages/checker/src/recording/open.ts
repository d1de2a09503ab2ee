// Tells what kind of file a recording is. Only its content decides, because standard input has no name.
import { isObject, parseJson } from "@runwire/core";
import { CheckError } from "../error.js";
import type { Findings } from "../findings.js";
import { JSON_LINES } from "../frames/json.js";
import { Body, type Read, toBytes } from "./body.js";
import { readCurl, STATUS_LINE } from "./curl.js";
import type { Exchange } from "./exchange.js";
import { readFixture } from "./fixture.js";
import { gunzipped } from "./gzip.js";
import { readHar } from "./har.js";
import { readStored } from "./stored.js";
import { asUtf8, parseDocument, readText } from "./text.js";

/** A recording's content, whole or in pieces: a Node.js or web stream will do. */
export type Source = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

async function* readsOf(source: Source): AsyncGenerator<Read, undefined> {
  const parts = typeof source === "string" || source instanceof Uint8Array ? [source] : source;
  for await (const part of parts) yield { bytes: toBytes(part) };
}

/** Keys, in any position, of a HAR file, a fixture, and the files that get taken for a recording. */
const DOCUMENT_KEY = /"(log|stream|expect|description|input|name|events|messages)"\s*:/;

const CURL_METER = /^ *% Total +% Received/m;
/** The head of a Runwire recording, on one line as we write it, and as a formatter leaves it. */
const STORED_HEAD = /^\s*\{[^\r\n]*"runwireRecording"\s*:/;
const REFORMATTED_HEAD = /^\s*\[?\s*\{\s*"runwireRecording"/;
/** An event can hold any of the other patterns' keys in its data, so this overrules them. */
const EVENT_FIRST = /^\s*\{\s*"type"\s*:/;

/** Tells a recording's format from its content, and hands each exchange in it to `use`. */
export async function openRecording(
  source: Source,
  findings: Findings,
  use: (exchange: Exchange) => Promise<void>,
): Promise<void> {
  const file = new Body(readsOf(source));
  try {
    for (const exchange of await exchangesOf(await asUtf8(await gunzipped(file)), findings))
      await use(exchange);
  } finally {
    await file.cancel();
  }
}

async function exchangesOf(file: Body, findings: Findings): Promise<Exchange[]> {
  const head = await file.peek();
  const bare = (body: Body): Exchange[] => [{ name: "stream", body, exact: false }];
  if (CURL_METER.test(head))
    throw new CheckError(
      "unreadable",
      "curl's progress meter is mixed into the recording, and can break any line. Record it again with curl -s.",
    );
  if (STATUS_LINE.test(head)) return [await readCurl(file)];
  if (STORED_HEAD.test(head) && !EVENT_FIRST.test(head)) return [await readStored(file)];
  if (REFORMATTED_HEAD.test(head))
    throw new CheckError(
      "unreadable",
      "This Runwire recording has been reformatted. It must have one JSON object on each line.",
    );
  const isEvents = JSON_LINES.test(head) || EVENT_FIRST.test(head);
  if (!/^\s*\{/.test(head) || isEvents || !DOCUMENT_KEY.test(head)) return bare(file);

  const text = await readText(file);
  // Bad JSON is the file's fault in a HAR file or a fixture. In anything else it can be a producer's event.
  const isDocument = /^\s*\{\s*"(log|\$schema)"\s*:/.test(head) || /"(stream|entries)"\s*:\s*\[/.test(text);
  const document = isDocument ? parseDocument(text) : parseJson(text);
  if (!isObject(document) || "type" in document) return bare(Body.of(text));
  if ("log" in document) return readHar(document, findings);
  if (Array.isArray(document.stream)) return [readFixture(document, document.stream)];
  throw new CheckError(
    "unreadable",
    'The file is one JSON object, but no event (it has no "type"), HAR file (no "log") or fixture (no "stream" list).',
  );
}
