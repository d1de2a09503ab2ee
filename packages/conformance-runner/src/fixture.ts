// The format of a fixture file.
import { z } from "zod";

export const encodings = ["sse", "protobuf"] as const;

/** How events are written in the body of a response. */
export type Encoding = (typeof encodings)[number];

/** A version of the protocol. */
export const versionSchema = z.string().regex(/^\d+\.\d+$/, 'expected MAJOR.MINOR, such as "1.1"');

/** In the order in which they matter to someone who writes a client. */
export const kinds = ["requirement", "recommendation", "choice"] as const;

/** Whether the protocol demands a fixture's result, advises it, or leaves it open. */
export type Kind = (typeof kinds)[number];

// No schema here has a default or a transform: a file that passes is used as it was parsed, so that
// malformed events and `__proto__` keys reach the client exactly as written.
const text = z.string();
const texts = z.array(text);
const json = z.unknown();
const list = z.array(json);
const record = z.record(text, json);
const count = z.int().min(0);

const detailSchema = z.strictObject({
  code: text.min(1),
  rule: text.optional(),
  path: text.optional(),
  eventIndex: count.optional(),
  mentions: texts.optional().describe("Facts that its message must carry."),
  omits: texts.optional().describe("What its message must not claim."),
});

const expectationSchema = z.strictObject({
  outcome: z
    .enum(["completed", "failed"])
    .describe(
      "completed: the client consumed the stream, even one with a RUN_ERROR. failed: it rejected it.",
    ),
  errorCode: text.optional().describe("The code of the rejection."),
  errorRule: text.optional().describe("The rule that the rejection names."),
  errorEventIndex: count.optional().describe("The index of the event that the rejection names."),
  errorPath: text.optional().describe("The JSON Pointer that the rejection names."),
  errorMentions: texts.optional().describe("Facts that the rejection must carry: an id, a key, a limit."),
  errorOmits: texts.optional().describe("What the rejection must not claim."),
  errorStatus: count.optional().describe("The HTTP status that the rejection carries."),
  errorBody: text.optional().describe("The body of a refusal that the rejection carries, exactly."),
  errorContains: text.optional().describe('The wording of @ag-ui/client. On any other lane: "it rejects".'),
  runError: z
    .union([z.boolean(), text])
    .optional()
    .describe("Whether a RUN_ERROR was delivered, or text in its message."),
  runOutcome: z
    .enum(["success", "interrupt", "cancelled", "error"])
    .optional()
    .describe("How the last run ended."),
  noRunOutcome: z.boolean().optional().describe("The last run is given no outcome."),
  result: json.optional().describe("The result that the call returns, exactly."),
  pendingToolCallIds: texts.optional().describe("The calls that wait for a result, exactly and in order."),
  interruptIds: texts.optional().describe("The open interrupts, exactly and in order."),
  eventTypes: texts.optional().describe("The types that reached the application, exactly and in order."),
  eventTypesAbsent: texts.optional().describe("Types that must not reach the application."),
  eventPaths: record
    .optional()
    .describe('"<index>.<dotted path>" in the delivered events, and its exact value.'),
  eventAbsentPaths: texts
    .optional()
    .describe('"<index>.<dotted path>" that must not exist in the delivered events.'),
  warningCodes: texts
    .optional()
    .describe('The exact set of warning codes. On a lane without codes: "it warns".'),
  warnings: texts.optional().describe('The wording of @ag-ui/client. On any other lane: "it warns".'),
  warningCount: count.optional().describe("The number of warnings, on a lane with codes."),
  warningPaths: texts.optional().describe("The exact set of JSON Pointers that warnings name."),
  warningDetails: z.array(detailSchema).optional().describe("Every warning in order, on the keys named."),
  noWarnings: z.boolean().optional().describe("There is no warning."),
  noticeCodes: texts.optional().describe("The exact set of notice codes."),
  noticeDetails: z.array(detailSchema).optional().describe("Every notice in order, on the keys named."),
  noNotices: z.boolean().optional().describe("There is no notice."),
  messageCount: count.optional().describe("The number of messages in the final thread."),
  messages: list
    .optional()
    .describe("The final messages as a subset: objects on the keys named, arrays at full length."),
  messagesExact: list.optional().describe("The final messages, exactly."),
  messageAbsentPaths: texts
    .optional()
    .describe('"<index>.<dotted path>" that must not exist in the final messages.'),
  state: json.optional().describe("The final state, as a subset."),
  stateExact: json.optional().describe("The final state, exactly."),
  stateAbsentPaths: texts.optional().describe("Dotted paths that must not exist in the final state."),
  finalSnapshot: record
    .optional()
    .describe("Dotted paths in the snapshot after the run, and their exact values."),
  runningSnapshot: record
    .optional()
    .describe("The same in the last snapshot that a subscriber got during the run."),
  keptPaths: texts
    .optional()
    .describe("Dotted paths in the final snapshot that hold the very objects of before the run."),
  noFaults: z
    .boolean()
    .optional()
    .describe("Snapshots are frozen, and they and the events are plain JSON. Judged even if left out."),
  request: record.optional().describe("The input that the client sent, as a subset."),
  requestPaths: record.optional().describe("Dotted paths in that input, and their exact values."),
  requestAbsentPaths: texts.optional().describe("Dotted paths that must not exist in that input."),
  requestHeaders: z.record(text, text).optional().describe("Request headers and their exact values."),
  requestMediaTypes: z
    .record(text, text)
    .optional()
    .describe(
      "Request headers, and a media type that each names in any spelling, with no wildcard beside it.",
    ),
  noRequest: z.boolean().optional().describe("The client sent nothing."),
});

const assertionSchema = expectationSchema.keyof();

const overrideSchema = expectationSchema.partial().extend({
  intentional: text.optional().describe("Why this lane differs."),
  gap: text.optional().describe("The lane breaks a rule: the heading of its note in docs/sdks/gaps.md."),
  unset: z.array(assertionSchema).optional().describe("Keys of `expect` that do not apply to this lane."),
});

const permittedSchema = expectationSchema.partial().extend({
  because: text.min(1).describe("The choice that the protocol leaves to a client."),
  unset: z.array(assertionSchema).optional().describe("Keys of `expect` that do not apply then."),
});

const runSchema = z.strictObject({
  runId: text.optional().describe('Default "r1"; for earlier runs "r0", "r0-2" and so on.'),
  parentRunId: text.optional(),
  tools: list.optional(),
  context: list.optional(),
  forwardedProps: json.optional(),
  resume: list.optional(),
  connect: z.literal(true).optional().describe("The run follows a server that replays the thread."),
  restore: z.literal(true).optional().describe("The thread is saved as JSON and restored before the run."),
  answers: record
    .optional()
    .describe(
      "By name, what the run's `tools` return. The client runs them after the run, and makes no further one.",
    ),
});

const readSchema = z.union([
  text.describe("UTF-8 text."),
  z.strictObject({ hex: text.regex(/^\s*(?:[0-9a-fA-F]{2}\s*)*$/, "expected pairs of hex digits") }),
  z.strictObject({ base64: z.base64() }),
  z.strictObject({ event: json.describe("One whole frame, in the fixture's encoding.") }),
]);

const responseSchema = z.strictObject({
  status: z.int().min(200).max(599).optional().describe("Default 200."),
  contentType: text
    .regex(/^[\x20-\x7e]*$/, "expected printable ASCII")
    .optional()
    .describe('Default: that of the encoding. "" sends none.'),
  reads: z
    .array(readSchema)
    .optional()
    .describe("The body, one network read each. It is sent instead of `stream`."),
  readSize: z.int().min(1).optional().describe("Cuts the body into reads of this many bytes."),
  dropLast: z.int().min(1).optional().describe("Leaves this many bytes off the end of the body."),
  end: z
    .enum(["close", "reset", "stall"])
    .optional()
    .describe("After the body: a clean close (default), a broken connection, or silence."),
});

const namedKillSchema = z.strictObject({
  kills: z.array(text.min(1)).min(1).describe("Names from the kills folder. They are applied together."),
  red: z.array(assertionSchema).min(1).describe("Exactly the assertions that the edits turn red."),
  encoding: z
    .enum(encodings)
    .optional()
    .describe("Where the kill is replayed. Default: the fixture's, else sse."),
  failsWith: text
    .min(1)
    .optional()
    .describe("The other code that the run fails with, where it cannot complete."),
});

const proofSchema = namedKillSchema.extend({
  further: z
    .array(namedKillSchema)
    .optional()
    .describe("More kills, each run alone, for assertions that the first leaves green."),
});

/** What can be run: the public AG-UI format, whose prose keys are optional, and our keys. */
export const fixtureSchema = z.strictObject({
  $schema: text.optional(),
  name: text.min(1).describe("The file's name, without .json."),
  area: text.min(1).optional().describe("The row of the report."),
  description: text.optional().describe("What the fixture shows."),
  kind: z
    .enum(kinds)
    .optional()
    .describe("Red means that a client breaks a MUST, departs from a SHOULD, or differs from Runwire."),
  rules: texts.optional().describe("Ids of the rules that the fixture holds, the main one first."),
  since: versionSchema
    .optional()
    .describe("The first version that it applies to. A lane that speaks an older one is not judged."),
  specPage: text.optional().describe("Follows from `rules` when left out."),
  kill: text
    .optional()
    .describe(
      'The one change to the client that must turn this red, or "none: <reason>" if the subject is not our code.',
    ),
  proof: proofSchema.optional().describe("The kill, as the names of edits that are run."),
  encoding: z
    .enum(encodings)
    .optional()
    .describe("Judged on this encoding alone. With `response.reads`, default sse."),
  client: z
    .strictObject({
      maxProtocolVersion: text.optional().describe("The peer's era."),
      lenient: z.boolean().optional(),
      limits: z.record(text, z.number()).optional(),
      headers: z.record(text, text).optional(),
    })
    .optional(),
  input: runSchema
    .extend({
      threadId: text.optional().describe('Default "t1".'),
      messages: list.optional(),
      state: json.optional(),
    })
    .optional()
    .describe("What the thread starts from, and the options of the judged run."),
  before: z
    .array(z.strictObject({ input: runSchema.optional(), stream: list }))
    .optional()
    .describe("Earlier runs on the same thread. They are not judged, and may fail."),
  stream: list.describe("The events, sent as they are."),
  response: responseSchema.optional(),
  expect: expectationSchema,
  permitted: z
    .array(permittedSchema)
    .optional()
    .describe("Other outcomes that the protocol allows, each as keys that replace those of `expect`."),
  expectRunwire: expectationSchema
    .partial()
    .optional()
    .describe("What Runwire does beyond `expect`. Only a lane that follows Runwire is held to it."),
  pair: z
    .strictObject({
      mend: z.array(record).min(1).describe("A JSON Patch on this fixture that takes its one defect away."),
      expect: expectationSchema,
    })
    .optional()
    .describe("For a fatal fixture: its twin without the defect, which a lane that rejects must consume."),
  expectOverrides: z
    .record(text, overrideSchema)
    .optional()
    .describe("By lane: keys that replace those of `expect`."),
});

/** What the corpus gate asks for, and what editors are given. */
export const gatedSchema = fixtureSchema.required({
  area: true,
  description: true,
  kind: true,
  rules: true,
  kill: true,
});

/** A stream, and what a client must make of it. `fixture.schema.json` describes every key. */
export type Fixture = z.infer<typeof fixtureSchema>;
export type Expectation = z.infer<typeof expectationSchema>;
export type Detail = z.infer<typeof detailSchema>;
export type Override = z.infer<typeof overrideSchema>;

/** A key of a fixture's `expect`. */
export type AssertionName = keyof Expectation;

export const assertionNames: readonly AssertionName[] = assertionSchema.options;

/** The reason why a fixture has no kill, if its `kill` says that its subject is not our code. */
export function noKillReason(fixture: Fixture): string | undefined {
  return /^none:(.*)$/s.exec(fixture.kill ?? "")?.[1]?.trim();
}

/** The JSON Schema of a fixture, for editors. */
export function fixtureJsonSchema(): object {
  return { title: "Runwire conformance fixture", ...z.toJSONSchema(gatedSchema) };
}

/** Whether a reason is empty or only puts the work off, where it should say why it cannot be done. */
export function isDeferral(reason: string): boolean {
  return /^[\W\d_]*$|^\W*(later|soon|todo|to do|tbd|wip|fixme|n\/a|none|not yet|skip(ped)?|\w)\W*$|\b(todo|tbd|fixme)\b/i.test(
    reason,
  );
}
