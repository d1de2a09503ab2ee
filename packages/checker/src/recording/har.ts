/** Finds the agent's exchanges in a HAR file, which a browser's network panel exports. */
import { isObject, PROTOBUF_MEDIA_TYPE, parseJson, SSE_MEDIA_TYPE } from "@runwire/core";
import { CheckError } from "../error.js";
import type { Findings } from "../findings.js";
import { MASKED, Secrets } from "../secrets.js";
import { Body } from "./body.js";
import type { Exchange } from "./exchange.js";
import { recoverBody, type SavedBody } from "./har-body.js";

const RUN_EVENT = /RUN_?(STARTED|FINISHED|ERROR)/i;
/** Under another content type the text could be a script that names the events. */
const RUN_FRAME = /^data: ?\{ ?"type": ?"RUN_(STARTED|FINISHED|ERROR)"/m;

/** The value at a path, where any step can be missing or of another type. */
function dig(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((inner, key) => (isObject(inner) ? inner[key] : undefined), value);
}

function textAt(value: unknown, ...keys: string[]): string | undefined {
  const found = dig(value, ...keys);
  return typeof found === "string" ? found : undefined;
}

/** HAR lists headers and cookies as `{ name, value }`. */
function pairs(entry: unknown, side: string, list: string): [string, string][] {
  const found = dig(entry, side, list);
  if (!Array.isArray(found)) return [];
  return found.map((pair) => [textAt(pair, "name")?.toLowerCase() ?? "", textAt(pair, "value") ?? ""]);
}

function savedBody(entry: unknown): SavedBody {
  const content = dig(entry, "response", "content");
  const size = dig(content, "size");
  const messages = dig(entry, "_eventSourceMessages");
  return {
    text: textAt(content, "text") ?? "",
    isBase64: textAt(content, "encoding") === "base64",
    size: typeof size === "number" ? size : undefined,
    frames: Array.isArray(messages) ? messages.flatMap((message) => textAt(message, "data") ?? []) : [],
    error: textAt(entry, "response", "_error"),
  };
}

function readEntry(entry: unknown, name: string, findings: Findings): Exchange[] {
  const request = pairs(entry, "request", "headers");
  const response = pairs(entry, "response", "headers");
  const contentType =
    new Map(response).get("content-type") ?? textAt(entry, "response", "content", "mimeType");
  const sent = parseJson(textAt(entry, "request", "postData", "text") ?? "");
  const input =
    Array.isArray(dig(sent, "messages")) && textAt(sent, "runId") !== undefined ? sent : undefined;
  const { bytes, ending, loss } = recoverBody(savedBody(entry));

  // A page has other event streams too, such as its bundler's.
  const isAgent =
    input !== undefined ||
    contentType?.includes(PROTOBUF_MEDIA_TYPE) ||
    (contentType?.includes(SSE_MEDIA_TYPE) ? RUN_EVENT : RUN_FRAME).test(bytes.toString());
  if (!isAgent) return [];

  const status = Number(dig(entry, "response", "status") ?? 200);
  // Status 0 stands for a request that got no response.
  if (status === 0 || status >= 300) {
    const why = status === 0 ? "has no response body" : `was answered with status ${status}`;
    findings.note("not-judged", `The HAR file's ${name} ${why}, and was skipped.`);
    return [];
  }
  if (loss) findings.noteGap(`The HAR file's ${name} ${loss}.`);
  if (bytes.length === 0) return [];

  const cookies = [...pairs(entry, "request", "cookies"), ...pairs(entry, "response", "cookies")];
  const secrets = new Secrets(
    textAt(entry, "request", "url") ?? "",
    [...request, ...response, ...cookies],
    input,
  );
  const exchange = {
    name,
    input: secrets.maskJson(input),
    accept: new Map(request).get("accept"),
    response: { status, contentType: contentType && secrets.maskText(contentType) },
    body: Body.endingIn(ending, secrets.mask(bytes)),
    exact: true,
  };
  if (secrets.found) findings.note("masked", MASKED);
  return [exchange];
}

/** The agent's exchanges among everything that a browser fetched. */
export function readHar(har: unknown, findings: Findings): Exchange[] {
  const entries = dig(har, "log", "entries");
  if (!Array.isArray(entries)) throw new CheckError("unreadable", "The HAR file has no list in log.entries.");
  const exchanges = entries.flatMap((entry, index) => readEntry(entry, `entry ${index}`, findings));
  if (exchanges.length > 0) return exchanges;
  const skipped = findings.notes
    .flatMap(({ code, message }) => (code === "not-judged" ? message : []))
    .join(" ");
  throw new CheckError(
    "unreadable",
    skipped === ""
      ? `No entry of the HAR file is an AG-UI exchange (it has ${entries.length}). Open the network panel before the run starts.`
      : `${skipped} That leaves no stream. Export the file with content, once a run has ended, or use runwire record.`,
  );
}
