// Saves one response of a live agent as a Runwire recording.
import type { Note } from "../findings.js";
import { writeStored } from "../recording/stored.js";
import { MASKED } from "../secrets.js";
import { Endpoint, type RequestOptions } from "./request.js";

/** How `record` makes its request. */
export interface RecordOptions extends RequestOptions {
  /** Told when the recording is not the whole of a good response, or not to the byte. */
  onNote?(note: Note): void;
}

/**
 * Runs the agent at `url`, and yields a recording line by line as the response arrives: the input, the exact
 * bytes and their timing, and no credentials. A refusal is recorded like any other response.
 */
export async function* record(url: string | URL, options: RecordOptions = {}): AsyncGenerator<string> {
  const endpoint = new Endpoint(url, options);
  const exchange = await endpoint.send("response", endpoint.input);
  yield* writeStored(endpoint.shown, exchange);

  const status = exchange.response?.status ?? 0;
  if (status >= 300)
    options.onNote?.({ code: "unfinished", message: `The server answered with status ${status}.` });
  if (exchange.body.ending === "timeout")
    options.onNote?.({ code: "unfinished", message: "Time ran out before the response ended." });
  if (endpoint.secrets.found) options.onNote?.({ code: "masked", message: MASKED });
}
