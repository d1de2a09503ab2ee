// Judges how a producer treats its input, by sending requests that each differ from a good one in one way.

import { type JsonObject, PROTOBUF_MEDIA_TYPE, quote, randomId, SSE_MEDIA_TYPE } from "@runwire/core";
import type { Event } from "@runwire/protocol";
import { CheckError } from "../error.js";
import type { Finding } from "../findings.js";
import type { Format } from "../frames/frame.js";
import { detectFormat } from "../frames/read.js";
import { Session } from "../session.js";
import type { Endpoint } from "./request.js";

/** What came of one request. */
interface Answer {
  readonly status: number;
  readonly format: Format | undefined;
  /** The refusal or the RUN_ERROR, in words. */
  readonly failure: string | undefined;
  readonly version: string | undefined;
  readonly findings: readonly Finding[];
}

interface Probe {
  /** Completes "the request with …". */
  readonly name: string;
  readonly rule: string;
  readonly fix: string;
  /** Absent: the input is sent as it is. */
  change?(input: JsonObject): JsonObject | string;
  readonly accept?: string;
  /** `refusal`: an error status. `run`: what the plain input got. `protobuf`: that encoding. */
  readonly expects: "refusal" | "run" | "protobuf";
}

const NEWER = "1.999";
const REFUSE = "Validate the input before the stream begins, and answer 400 or 422 with the reason.";

function withFilePart(input: JsonObject): JsonObject {
  const source = { type: "file", value: "runwire-probe", provider: "runwire-probe" };
  const content = [
    { type: "text", text: "Hello" },
    { type: "document", source },
  ];
  const messages = input.messages as JsonObject[];
  // The agent may answer only the text that it was given.
  const last = messages.at(-1);
  if (last?.role !== "user")
    return { ...input, messages: [...messages, { id: randomId(), role: "user", content }] };
  const parts = Array.isArray(last.content) ? last.content : [{ type: "text", text: last.content }];
  return { ...input, messages: [...messages.slice(0, -1), { ...last, content: [...parts, content[1]] }] };
}

function isEmptyOptional(key: string, value: unknown): boolean {
  return ["tools", "context", "state"].includes(key) && ["[]", "{}"].includes(JSON.stringify(value));
}

const PROBES: readonly Probe[] = [
  {
    name: "a body that is not JSON",
    rule: "IN-3",
    expects: "refusal",
    fix: REFUSE,
    change: () => '{"threadId":',
  },
  {
    name: "messages that are not a list",
    rule: "IN-3",
    expects: "refusal",
    fix: REFUSE,
    change: (input) => ({ ...input, messages: 7 }),
  },
  {
    name: "an unknown field",
    rule: "IN-3",
    expects: "run",
    fix: "Ignore keys that you do not know: a later version of the protocol adds some.",
    change: (input) => ({ ...input, runwireProbe: true }),
  },
  {
    name: "no tools, context or state",
    rule: "IN-4",
    expects: "run",
    fix: "Read a missing tools or context as [], and a missing state as {}.",
    // Only what is empty anyway is left out, so that the request means what it did.
    change: (input) =>
      Object.fromEntries(Object.entries(input).filter(([key, value]) => !isEmptyOptional(key, value))),
  },
  {
    name: `protocolVersion ${NEWER}`,
    rule: "VER-2",
    expects: "run",
    fix: "Carry on after a later minor version. Only another major may be refused.",
    change: (input) => ({ ...input, protocolVersion: NEWER }),
  },
  {
    name: "a file handle of an unknown provider",
    rule: "IN-7",
    expects: "run",
    fix: "Skip a part that you cannot use, and run.",
    change: withFilePart,
  },
  {
    name: "a resume entry for no interrupt",
    rule: "INT-5",
    expects: "run",
    fix: "Skip the entry with a warning, and run.",
    change: (input) => ({ ...input, resume: [{ interruptId: "runwire-probe", status: "cancelled" }] }),
  },
  {
    name: "an Accept that adds protobuf",
    rule: "PB-3",
    expects: "run",
    fix: "Answer with SSE if you do not serve protobuf.",
    accept: `${SSE_MEDIA_TYPE}, ${PROTOBUF_MEDIA_TYPE}`,
  },
];

/** Only for a producer that has shown that it serves protobuf. */
const PROTOBUF_PROBES: readonly Probe[] = [
  {
    name: "Accept: */*",
    rule: "PB-2",
    expects: "protobuf",
    fix: "Choose protobuf whenever Accept admits it, by a wildcard too.",
    accept: "*/*",
  },
  {
    name: "an Accept that gives protobuf q=0",
    rule: "PB-3",
    expects: "run",
    fix: "Answer with SSE.",
    accept: `${SSE_MEDIA_TYPE}, ${PROTOBUF_MEDIA_TYPE};q=0`,
  },
];

/** Our own server departs from this SHOULD, for the reason given, so it is a note and no finding. */
const WILDCARD_NOTE =
  "A request with Accept: */* did not get protobuf, as PB-2 suggests. That is not held against the producer: fetch and curl send */* unasked, and cannot read protobuf.";

/** Statuses that speak of the caller or of a gateway, and not of the input. */
const BESIDE_THE_POINT: readonly number[] = [401, 403, 407, 408, 409, 429, 502, 503, 504];

/** Ends the reading of a probe's stream, which a faulty producer may never close. */
class Enough extends Error {}

async function ask(
  endpoint: Endpoint,
  { name, change, expects, accept = SSE_MEDIA_TYPE }: Probe,
): Promise<Answer> {
  // A thread of its own, so that no probe meets another's history or answers a real interrupt.
  const input = { ...endpoint.input, threadId: randomId(), runId: randomId(), resume: undefined };
  const exchange = await endpoint.send(name, change?.(input) ?? input, accept);
  const session = new Session();
  const status = exchange.response?.status ?? 0;
  let failure: string | undefined;
  let version: string | undefined;
  const onEvent = (event: Event): void => {
    if (event.type === "RUN_STARTED") version = event.protocolVersion;
    if (event.type === "RUN_ERROR") failure = `The run failed: ${quote(event.message, 200)}.`;
    if (event.type === "RUN_ERROR" || event.type === "RUN_FINISHED") throw new Enough();
  };
  let format: Format | undefined;
  try {
    format = await detectFormat(exchange);
    if (expects === "refusal") throw new Enough();
    await session.judge({ ...exchange, input: undefined }, { onEvent });
    if (exchange.body.ending === "timeout") throw new CheckError("timeout", "Time ran out.");
    // A frame that does not decode is a finding of its own, and can have been the end.
    if (!session.findings.list().some(({ rule }) => rule === "PB-4"))
      failure = "The response ended before the run did.";
  } catch (error) {
    if (error instanceof CheckError && error.code === "http-status") failure = error.message;
    else if (!(error instanceof Enough)) throw error;
  } finally {
    await exchange.body.cancel();
  }
  return { status, format, failure, version, findings: session.findings.list() };
}

/** What is wrong with an answer, if anything. */
function fault(
  { expects }: Probe,
  { status, format, failure }: Answer,
  plainRan: boolean,
): string | undefined {
  if (expects === "refusal") {
    if (status >= 400) return format && `It got status ${status}, but with an event stream.`;
    return `It got status ${status}${format ? " and an event stream" : ""}, where an error status is due.`;
  }
  return status >= 300 || plainRan ? failure : undefined;
}

/**
 * Sends the input again, each time with one thing changed. `plainRan`: the unchanged input got as far as
 * RUN_FINISHED, so a run that fails now can be put down to the change.
 */
export async function probe(endpoint: Endpoint, session: Session, plainRan: boolean): Promise<void> {
  const { findings, streams } = session;
  const queue = [...PROBES];
  for (const item of queue) {
    const { name, rule, fix, expects } = item;
    const skip = (why: string): void =>
      findings.note("not-judged", `The probe with ${name} (${rule}) was not judged. ${why}`);
    let answer: Answer;
    try {
      answer = await ask(endpoint, item);
    } catch (error) {
      if (!(error instanceof CheckError)) throw error;
      skip(error.message);
      continue;
    }
    const { status, format } = answer;
    const place = {
      stream: streams.push({ name: `probe with ${name}`, ...(format && { format }), status }) - 1,
    };
    if (BESIDE_THE_POINT.includes(status) || (status >= 300 && status < 400)) {
      skip(`It got status ${status}.`);
      continue;
    }

    if (expects === "protobuf") {
      if (format === "protobuf") findings.judged.add(rule);
      else findings.note("not-judged", WILDCARD_NOTE);
      continue;
    }

    const wrong = fault(item, answer, plainRan);
    if (wrong || !answer.failure || expects === "refusal") findings.judged.add(rule);
    if (wrong) {
      const message = `A request with ${name} must ${expects === "refusal" ? "be refused" : "be served"}. ${wrong}`;
      findings.add({ rule, cause: expects, message, fix }, place);
    }
    if (answer.version === NEWER) {
      const message = `RUN_STARTED repeats the request's protocolVersion, ${NEWER}.`;
      findings.add(
        {
          rule: "VER-1",
          cause: "echo",
          message,
          fix: "Send the producer's own version, whatever the request has.",
        },
        place,
      );
    }
    // Faults of the events themselves have been found in the plain run.
    for (const found of answer.findings)
      if (
        item.accept &&
        found.rule.startsWith("PB-") &&
        !findings.list().some((known) => known.rule === found.rule)
      )
        findings.add({ ...found, cause: found.fix }, place, found.excerpt);
    // The last of the plain probes is the one that offers protobuf.
    if (item === PROBES.at(-1) && format === "protobuf") {
      findings.judged.add("PB-4");
      queue.push(...PROTOBUF_PROBES);
    }
  }
}
