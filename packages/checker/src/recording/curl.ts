/** Reads a capture that has the response's head before its body. */
import { isUtf8 } from "node:buffer";
import { quote } from "@runwire/core";
import { CheckError } from "../error.js";
import { detectFormat } from "../frames/read.js";
import { withoutCredentials } from "../secrets.js";
import type { Body } from "./body.js";
import type { Exchange } from "./exchange.js";
import { gunzipped } from "./gzip.js";
import { countLines } from "./text.js";

export const STATUS_LINE = /^\s*HTTP\/[\d.]+ (\d{3})/;

/** The status line and the headers. A paste can have lost the blank line after them, or gained some. */
const HEAD = /^\s*HTTP\/[^\r\n]*(?:[\r\n]+(?!data:|event:|id:|retry:)[\w.-]+:[^\r\n]*)*[\r\n]*/;

/** The output of `curl -i`. A proxy's answer, `100 Continue` and redirects print heads before the real one. */
export async function readCurl(body: Body): Promise<Exchange> {
  let text = await body.peek();
  let last = "";
  let linesBefore = 0;
  for (let head = HEAD.exec(text); head; head = HEAD.exec(text)) {
    last = head[0];
    linesBefore += countLines(last);
    text = text.slice(last.length);
    body.skip(last.length);
  }
  const header = (name: string): string | undefined =>
    new RegExp(`^${name}:(.*)`, "im").exec(last)?.[1]?.trim();
  const location = header("location");
  const response = {
    status: Number(STATUS_LINE.exec(last)?.[1]),
    contentType: header("content-type"),
    location: location && withoutCredentials(location),
  };
  const exchange = { name: "response", response, body: await gunzipped(body), exact: false, linesBefore };
  // The header stays in the capture when curl has unpacked the body, so only the content tells.
  const encoding = header("content-encoding") ?? "identity";
  if (encoding !== "identity" && !(await detectFormat(exchange)) && !(await isText(exchange.body))) {
    const message = `The body is still compressed (${quote(encoding)}). Record it again with curl --compressed.`;
    throw new CheckError("unreadable", message);
  }
  return exchange;
}

async function isText(body: Body): Promise<boolean> {
  return isUtf8(Buffer.from(await body.peek(), "latin1"));
}
