// The checks that need no network: of a recording, and of event objects.
import { toAsked } from "./input.js";
import { Judge } from "./judge.js";
import { openRecording, type Source } from "./recording/open.js";
import { type CheckOptions, type CheckResult, Session } from "./session.js";

/** Checks a recording in any format that `runwire check` reads. Throws a `CheckError` if it is unreadable. */
export async function checkRecording(source: Source, options: CheckOptions = {}): Promise<CheckResult> {
  const session = new Session();
  await openRecording(source, session.findings, (exchange) => session.judge(exchange, options));
  return session.result();
}

/** Checks events that were never on a wire, as `JSON.stringify` would put them there. */
export async function checkEvents(
  events: Iterable<unknown> | AsyncIterable<unknown>,
  { input, onEvent }: CheckOptions = {},
): Promise<CheckResult> {
  const session = new Session();
  const asked = input === undefined ? undefined : toAsked(input);
  const judge = new Judge(session.findings, 0, asked, (event, place) => onEvent?.(event, place, undefined));
  for await (const event of events) judge.frame({ text: JSON.stringify(event) ?? "null" });
  judge.end("closed");
  session.streams.push({ name: "events", format: "json", events: judge.count });
  return session.result();
}
