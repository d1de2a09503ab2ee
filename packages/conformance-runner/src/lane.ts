// What a lane says of itself, what it is asked, and what it answers.
import { z } from "zod";
import { encodings, type Fixture, versionSchema } from "./fixture.js";

/** The fields of an observation that a lane can promise. */
export const observedFields = [
  "outcome",
  "events",
  "messages",
  "state",
  "warnings",
  "notices",
  "runOutcome",
  "result",
  "pendingToolCallIds",
  "interruptIds",
  "finalSnapshot",
  "runningSnapshot",
  "keptPaths",
  "faults",
] as const;

const observableSchema = z.enum([...observedFields, "request", "codes", "referenceWording"]);

export const laneInfoSchema = z.object({
  name: z.string().regex(/^[\w@][\w@./-]{0,39}$/, "expected a short name without spaces"),
  /** The client and its version, for reports. */
  client: z.string().optional(),
  encoding: z.enum(encodings),
  /** The version of the protocol that the client speaks. Default: 1.0. */
  protocolVersion: versionSchema.optional(),
  /** `request`: the client itself builds it. `codes`: ours. `referenceWording`: that of @ag-ui/client. */
  observes: z.array(observableSchema),
  /** The keys of a fixture's `client` and `input`, and `before`, that the lane can act on. */
  supports: z.array(z.string()).optional(),
  /** The event types that the client implements, if not all. A stream that holds another is not judged. */
  eventTypes: z.array(z.string()).optional(),
  /** Lanes whose overrides apply to this one too, ahead of its own. */
  inherits: z.array(z.string()).optional(),
  /** The client makes Runwire's choices, and is held to them. One that gives our `codes` does so too. */
  followsRunwire: z.boolean().optional(),
  /** Reported, but never a reason for the run to fail. */
  informational: z.boolean().optional(),
});

const diagnosticSchema = z.object({
  message: z.string(),
  code: z.string().optional(),
  rule: z.string().optional(),
  path: z.string().optional(),
  eventIndex: z.number().optional(),
});

export const observationSchema = z.object({
  /** The lane did not try this fixture, and why. */
  declined: z.string().min(1).optional(),
  outcome: z.enum(["completed", "failed"]).optional(),
  error: diagnosticSchema.extend({ status: z.number().optional(), body: z.string().optional() }).optional(),
  events: z.array(z.unknown()).optional(),
  messages: z.array(z.unknown()).optional(),
  state: z.unknown().optional(),
  warnings: z.array(diagnosticSchema).optional(),
  notices: z.array(diagnosticSchema).optional(),
  runOutcome: z.string().optional(),
  result: z.unknown().optional(),
  pendingToolCallIds: z.array(z.string()).optional(),
  interruptIds: z.array(z.string()).optional(),
  finalSnapshot: z.unknown().optional(),
  runningSnapshot: z.unknown().optional(),
  keptPaths: z.array(z.string()).optional(),
  faults: z.array(z.string()).optional(),
});

export type Observable = z.infer<typeof observableSchema>;

/** What a lane says about itself in its first line: its name, its encoding, and what it can observe. */
export type LaneInfo = z.infer<typeof laneInfoSchema>;

/** A lane's answer to a task: what its client made of the stream. */
export type Observation = z.infer<typeof observationSchema>;

/** Whether a lane is held to Runwire's own choices as well as to the protocol. */
export function followsRunwire(lane: LaneInfo): boolean {
  return lane.followsRunwire ?? lane.observes.includes("codes");
}

export interface TaskRun {
  runId: string;
  parentRunId?: string;
  tools?: unknown[];
  context?: unknown[];
  forwardedProps?: unknown;
  resume?: unknown[];
  connect?: true;
  restore?: true;
  answers?: Record<string, unknown>;
}

/** What a lane is told. It holds neither the stream nor the expectations. */
export interface Task {
  fixture: string;
  url: string;
  threadId: string;
  messages?: unknown[];
  state?: unknown;
  client: NonNullable<Fixture["client"]>;
  /** Made in order on one thread. Only the last is observed. */
  runs: TaskRun[];
}

/** A client under test. */
export interface Lane {
  readonly info: LaneInfo;
  /** Called for one task at a time. A rejection is a set-up error, not the client's verdict. */
  run(task: Task): Promise<Observation>;
  close(): Promise<void>;
}

export function runsOf({ before = [], input = {} }: Fixture): TaskRun[] {
  const { threadId: _id, messages: _messages, state: _state, ...judged } = input;
  return [
    ...before.map((run, index) => ({ runId: index === 0 ? "r0" : `r0-${index + 1}`, ...run.input })),
    { runId: "r1", ...judged },
  ];
}

/** A copy, so that a lane in this process cannot change the fixture under the others. */
export function taskOf(fixture: Fixture, url: string): Task {
  const { threadId = "t1", messages, state } = fixture.input ?? {};
  const client = fixture.client ?? {};
  return structuredClone({
    fixture: fixture.name,
    url,
    threadId,
    messages,
    state,
    client,
    runs: runsOf(fixture),
  });
}
