import { withoutCredentials } from "../secrets.js";
import type { Body } from "./body.js";
import type { Exchange } from "./exchange.js";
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
  return { name: "response", response, body, exact: false, linesBefore };
}
