// Turns a recording into a draft fixture, for `runwire record --fixture`.
import { isUtf8 } from "node:buffer";
import { checkRecording, type Finding, type Recorded, readRecording } from "@runwire/checker";
import { Thread } from "@runwire/client";
import { protobuf } from "@runwire/client/protobuf";
import { type Fixture, inProcess, type Observation, taskOf } from "@runwire/conformance-runner";
import { isObject } from "@runwire/core";
import { drive } from "../conformance/own-lanes.js";

/** What bears on how a client reads a stream. `forwardedProps` does not, and is where applications put secrets. */
const INPUT_KEYS: readonly string[] = ["threadId", "runId", "messages", "state", "tools"];

/** What `curl -v` prints among the frames, request headers included. */
const CURL_TRACE = /^[<>*] .*\r?\n/gm;

function eventsOf({ frames }: Recorded): unknown[] | undefined {
  try {
    return frames.map(({ text }) => JSON.parse(text));
  } catch {
    return undefined;
  }
}

function readsOf({ format, response, frames, reads }: Recorded): (string | { base64: string })[] {
  // A file of JSON was never a response's body, so its frames are given the framing that they lack.
  if (!response && format !== "sse" && format !== "protobuf")
    return frames.map(({ text }) => `data: ${text.replaceAll("\n", " ")}\n\n`);
  const bytes = Buffer.concat(reads.map((read) => read.bytes));
  if (format === "protobuf" || !isUtf8(bytes)) return [{ base64: bytes.toString("base64") }];
  return [response ? bytes.toString() : bytes.toString().replace(CURL_TRACE, "")];
}

/** Events where they tell the whole story, because those run on both encodings. Otherwise the bytes. */
function bodyOf(
  recorded: Recorded,
  findings: readonly Finding[],
): Pick<Fixture, "stream" | "response" | "encoding"> {
  const { format, response, ending } = recorded;
  const events = eventsOf(recorded);
  const end = ending === "reset" && { end: "reset" as const };
  // Binary can lose a frame, or part of one, on the way to JSON.
  const isInBytes = findings.some(({ rule }) => format === "protobuf" || /^(SSE|PB)-/.test(rule));
  if (events && format && !isInBytes) return { stream: events, ...(end && { response: end }) };

  const head = response && { status: response.status, contentType: response.contentType ?? "" };
  return {
    ...(format === "protobuf" && { encoding: "protobuf" }),
    stream: [],
    response: { ...head, reads: readsOf(recorded), ...end },
  };
}

function expectationOf({
  outcome = "failed",
  error,
  events = [],
  warnings = [],
  messages = [],
}: Observation): Fixture["expect"] {
  const warningCodes = [...new Set(warnings.flatMap(({ code }) => code ?? []))];
  return {
    outcome,
    ...(error && { errorCode: error.code }),
    eventTypes: events.map((event) => (event as { type: string }).type),
    ...(warningCodes.length > 0 ? { warningCodes } : { noWarnings: true }),
    messageCount: messages.length,
  };
}

/**
 * A fixture that replays a recording, and expects what our client makes of it today. It has no `kill`, so the
 * corpus gate refuses it until someone has thought about what it should hold. Of several exchanges, it takes
 * the one with the first finding.
 */
export async function draftFixture(recording: Uint8Array, name: string, given: unknown): Promise<Fixture> {
  const all = await readRecording(recording);
  // A refusal has nothing to check, and still makes a fixture.
  const hasStream = all.some(({ format, response }) => format || (response?.status ?? 0) < 300);
  const found = hasStream ? (await checkRecording(recording, { input: given })).findings : [];
  const stream = (found.find(({ level }) => level === "MUST") ?? found[0])?.stream ?? 0;
  const findings = found.filter((finding) => finding.stream === stream);
  const recorded = all[stream] as Recorded;

  const sent = given ?? recorded.input;
  const input = Object.fromEntries(
    Object.entries(isObject(sent) ? sent : {}).filter(([key]) => INPUT_KEYS.includes(key)),
  );
  const plain: Fixture = { name, input, ...bodyOf(recorded, findings), expect: { outcome: "completed" } };
  const encoding = plain.encoding ?? "sse";
  const seen = await drive(
    { Thread, protobuf },
    taskOf(plain, "http://127.0.0.1/"),
    encoding,
    inProcess(plain, encoding).fetch,
  );

  const cited = [seen.error ?? [], seen.warnings ?? []].flat().flatMap(({ rule }) => rule ?? []);
  const description = findings.map(({ message }) => message).join(" ");
  const { name: _, ...rest } = plain;
  return {
    name,
    description: description || "A recorded response.",
    rules: [...new Set(cited)],
    ...rest,
    expect: expectationOf(seen),
  };
}
