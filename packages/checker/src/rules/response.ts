// The rules of the HTTP response around the events.

import { acceptsProtobuf, PROTOBUF_MEDIA_TYPE, quote, SSE_MEDIA_TYPE } from "@runwire/core";
import type { Breach } from "@runwire/core/producer";
import { CheckError } from "../error.js";
import type { Format } from "../frames/frame.js";
import type { Exchange } from "../recording/exchange.js";

type Response = NonNullable<Exchange["response"]>;

function startOf(head: string): string {
  return quote(Buffer.from(head, "latin1").toString().replace(/\s+/g, " ").trim(), 200);
}

/** A refusal is the producer's right, so it is no finding. It only leaves nothing to check. */
export function refusal({ status, location }: Response, head: string): CheckError {
  const reason = head.trim() === "" ? "" : `: ${startOf(head)}`;
  let advice = "There is no stream.";
  if (status === 401 || status === 403) advice = "Give it credentials in a header.";
  if (status < 400) {
    const target = location ? ` to ${quote(location, 200)}` : "";
    advice = `It redirects${target}, and redirects are not followed.`;
  }
  return new CheckError("http-status", `The server answered with status ${status}${reason}. ${advice}`);
}

/** The status, the content type, and whether the body is what the type says. `head` is the body's start. */
export function judgeResponse(
  response: Response,
  accept: string | undefined,
  format: Format | undefined,
  head: string,
): Breach[] {
  const { status, contentType } = response;
  const declared = contentType === undefined ? "no Content-Type" : `Content-Type ${quote(contentType)}`;
  const mediaType = contentType?.split(";")[0]?.trim().toLowerCase();
  const breach = (rule: string, cause: string, message: string, fix: string): Breach => ({
    rule,
    cause,
    message,
    fix,
  });

  if (format === undefined) {
    const body = head.trim() === "" ? "The body is empty." : `The body begins with ${startOf(head)}.`;
    const fix =
      "Answer with an event stream, or refuse with an error status. See that the URL is the agent's own.";
    return [
      breach(
        "SSE-2",
        "no stream",
        `The response has status ${status} and ${declared}, but no events. ${body}`,
        fix,
      ),
    ];
  }

  const found: Breach[] = [];
  if (status >= 300) {
    const fix = "Refuse with an error status and no stream, or answer 200 and send RUN_ERROR.";
    found.push(
      breach(
        "SSE-5",
        "status",
        `The response has status ${status} and an event stream, which clients do not read.`,
        fix,
      ),
    );
  } else if (status !== 200) {
    found.push(breach("SSE-2", "status", `The response has status ${status}.`, "Answer with status 200."));
  }

  if (format === "protobuf") {
    if (accept !== undefined && !acceptsProtobuf(accept)) {
      const message = `The response is protobuf, which the request's Accept (${quote(accept)}) does not admit.`;
      found.push(
        breach("PB-3", "unasked", message, "Send SSE unless Accept admits protobuf with a weight above 0."),
      );
    } else if (contentType !== PROTOBUF_MEDIA_TYPE) {
      const fix = `Send exactly "${PROTOBUF_MEDIA_TYPE}", with no parameters. Clients read anything else as SSE.`;
      found.push(breach("PB-3", "type", `The body is protobuf, but the response has ${declared}.`, fix));
    }
  } else if (format !== "sse") {
    const fix = `Write each event as "data: ", its JSON and two line feeds, under the type "${SSE_MEDIA_TYPE}".`;
    found.push(
      breach("SSE-2", "type", `The events come as plain JSON with ${declared}, and not as SSE frames.`, fix),
    );
  } else if (mediaType !== SSE_MEDIA_TYPE) {
    const rule = mediaType === PROTOBUF_MEDIA_TYPE ? "PB-3" : "SSE-2";
    found.push(
      breach(
        rule,
        "type",
        `The body is SSE, but the response has ${declared}.`,
        `Send the type "${SSE_MEDIA_TYPE}".`,
      ),
    );
  }
  return found;
}
