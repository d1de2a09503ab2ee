// Checks a live agent: one plain run, and then the probes.
import { familyOf } from "@runwire/core";
import { MASKED } from "../secrets.js";
import { type CheckOptions, type CheckResult, Session } from "../session.js";
import { probe } from "./probes.js";
import { Endpoint, type RequestOptions } from "./request.js";

/** How `checkUrl` makes its requests, and what it judges. */
export interface CheckUrlOptions extends RequestOptions, CheckOptions {
  /** Whether to test the input rules with up to ten more requests, most of which start a run. True by default. */
  readonly probes?: boolean;
}

/**
 * Runs the agent at `url` and checks its response. No other address is contacted, and no redirect followed.
 * Throws a `CheckError` if the agent cannot be reached or refuses the input.
 */
export async function checkUrl(url: string | URL, options: CheckUrlOptions = {}): Promise<CheckResult> {
  const endpoint = new Endpoint(url, options);
  const session = new Session();
  const exchange = await endpoint.send("response", endpoint.input);
  let last: string | undefined;
  try {
    await session.judge(exchange, {
      onEvent(event, place, at): void {
        if (familyOf(event.type) === "run") last = event.type;
        options.onEvent?.(event, place, at);
      },
    });
  } finally {
    await exchange.body.cancel();
  }

  // Where the plain input gets no stream, or none in time, a changed one shows nothing.
  const isOutOfTime = exchange.body.ending === "timeout" && last !== "RUN_FINISHED";
  const isServed = session.streams[0]?.format && (exchange.response?.status ?? 0) < 300 && !isOutOfTime;
  if (options.probes !== false && isServed) await probe(endpoint, session, last === "RUN_FINISHED");
  if (endpoint.secrets.found) session.findings.note("masked", MASKED);
  return session.result();
}
