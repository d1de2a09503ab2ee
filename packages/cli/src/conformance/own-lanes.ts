// Our own client as two lanes, one for each encoding.

import type { RunOptions, RunResult, RunwireError, Snapshot, Thread, ThreadOptions } from "@runwire/client";
import type { protobuf } from "@runwire/client/protobuf";
import type { Encoding, Lane, LaneInfo, Observation, Task } from "@runwire/conformance-runner";
import { PROTOCOL_VERSION } from "@runwire/core";
import { Inspector, sharedPaths, viewOf } from "./snapshots.js";

/** The client is handed in, so that a kill can drive an edited build of it. */
export interface Client {
  Thread: typeof Thread;
  protobuf: typeof protobuf;
}

type Seen = Required<Pick<Observation, "warnings" | "notices">>;
type TaskRun = Task["runs"][number];

export function ownLaneInfo(encoding: Encoding): LaneInfo {
  return {
    name: encoding === "sse" ? "runwire" : "runwire-protobuf",
    client: "@runwire/client",
    encoding,
    protocolVersion: PROTOCOL_VERSION,
    // biome-ignore format: a list of words
    observes: [
      "outcome", "events", "messages", "state", "warnings", "notices", "runOutcome", "result",
      "pendingToolCallIds", "interruptIds", "finalSnapshot", "runningSnapshot", "keptPaths", "faults",
      "request", "codes",
    ],
    // biome-ignore format: a list of words
    supports: [
      "maxProtocolVersion", "lenient", "limits", "headers", "messages", "state", "parentRunId", "tools",
      "context", "forwardedProps", "resume", "before", "connect", "restore", "answers",
    ],
    // The names whose overrides apply to this lane too.
    inherits: encoding === "sse" ? ["typescript"] : ["typescript", "runwire"],
  };
}

/** By name, because an edited build has a class of its own. Anything else is a crash, and is thrown on. */
function rejection(error: unknown): Observation {
  if (!(error instanceof Error) || error.name !== "RunwireError") throw error;
  const { message, code, rule, path, eventIndex, status, body } = error as RunwireError;
  return { outcome: "failed", error: { message, code, rule, path, eventIndex, status, body } };
}

/** Starts a run by the method that the task asks for: a replay, a lone run, or a turn in which tools answer. */
function start(
  thread: Thread,
  { connect, answers, restore: _restore, ...given }: TaskRun,
  onEvent: RunOptions["onEvent"],
): Promise<RunResult> {
  // A fixture's input can be malformed on purpose, so it is not held to the types.
  const options = { ...(given as RunOptions), onEvent };
  if (connect) return thread.connect(options);
  if (!answers) return thread.run(options);
  const tools = options.tools?.map((tool) =>
    Object.hasOwn(answers, tool.name) ? { ...tool, execute: () => answers[tool.name] } : tool,
  );
  return thread.continue({ ...options, tools });
}

/** Makes one run, and reports what it left. Every event and snapshot on the way goes past the inspector. */
async function observe(thread: Thread, run: TaskRun, inspector: Inspector): Promise<Observation> {
  const before = thread.getSnapshot();
  const events: unknown[] = [];
  let running: Snapshot | undefined;
  const unsubscribe = thread.subscribe(() => {
    const snapshot = thread.getSnapshot();
    inspector.snapshot(snapshot, thread);
    if (snapshot.status === "running") running = snapshot;
  });
  const ending = await start(thread, run, (event) => {
    inspector.event(event);
    events.push(event);
  }).then(
    ({ outcome, result }): Observation => ({ outcome: "completed", runOutcome: outcome.type, result }),
    rejection,
  );
  unsubscribe();
  const after = thread.getSnapshot();
  inspector.snapshot(after, thread);
  return {
    ...ending,
    events,
    messages: [...after.messages],
    state: after.state,
    pendingToolCallIds: [...after.pendingToolCallIds],
    interruptIds: after.interrupts.map(({ id }) => id),
    finalSnapshot: viewOf(after),
    runningSnapshot: running && viewOf(running),
    keptPaths: sharedPaths(viewOf(before), viewOf(after)),
  };
}

/** Runs a task on a new `Thread`, through its public API alone. */
export async function drive(
  client: Client,
  task: Task,
  encoding: Encoding,
  fetch?: typeof globalThis.fetch,
): Promise<Observation> {
  const { maxProtocolVersion, limits, ...settings } = task.client;
  const inspector = new Inspector();
  let seen: Seen = { warnings: [], notices: [] };
  const options: ThreadOptions = {
    ...settings,
    url: task.url,
    fetch,
    encoding: encoding === "protobuf" ? client.protobuf : undefined,
    peerVersion: maxProtocolVersion,
    // A fixture has one response for each run, so a turn ends when its tools have answered.
    limits: { ...limits, rounds: 1 },
    onDiagnostic: ({ level, ...diagnostic }) =>
      seen[level === "warning" ? "warnings" : "notices"].push(diagnostic),
  };
  let last: Observation = {};
  try {
    const messages = task.messages as ThreadOptions["messages"];
    let thread = new client.Thread({ ...options, id: task.threadId, messages, state: task.state });
    for (const run of task.runs) {
      // Only the last run is judged. The earlier ones set the thread up.
      seen = { warnings: [], notices: [] };
      if (run.restore) thread = client.Thread.restore(JSON.parse(JSON.stringify(thread)), options);
      last = await observe(thread, run, inspector);
    }
  } catch (error) {
    // The thread refused its options or its save, so no run began.
    last = { events: [], messages: [], pendingToolCallIds: [], interruptIds: [], ...rejection(error) };
  }
  return { ...last, ...seen, faults: [...inspector.faults] };
}

/** `timeout` ends a run that a stalled response would otherwise hold open for ever. */
export function ownLane(client: Client, encoding: Encoding, timeout: number): Lane {
  return {
    info: ownLaneInfo(encoding),
    run: (task) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(
          () => reject(new Error(`The client did not end within ${timeout / 1000} s.`)),
          timeout,
        );
        drive(client, task, encoding)
          .then(resolve, reject)
          .finally(() => clearTimeout(timer));
      }),
    close: async () => {},
  };
}
