import type { RunOptions, RunwireError, Thread, ThreadOptions } from "@runwire/client";
import type { protobuf } from "@runwire/client/protobuf";
import type { Encoding, Lane, LaneInfo, Observation, Task } from "@runwire/conformance-runner";

/** The client is handed in, so that a kill can drive an edited build of it. */
export interface Client {
  Thread: typeof Thread;
  protobuf: typeof protobuf;
}

type Seen = Required<Pick<Observation, "events" | "warnings" | "notices">>;

export function ownLaneInfo(encoding: Encoding): LaneInfo {
  return {
    name: encoding === "sse" ? "runwire" : "runwire-protobuf",
    client: "@runwire/client",
    encoding,
    // biome-ignore format: a list of words
    observes: [
      "outcome", "events", "messages", "state", "warnings", "notices", "runOutcome", "result",
      "pendingToolCallIds", "interruptIds", "request", "codes",
    ],
    // biome-ignore format: a list of words
    supports: [
      "maxProtocolVersion", "lenient", "limits", "headers", "messages", "state", "parentRunId", "tools",
      "context", "forwardedProps", "resume", "before",
    ],
    inherits: encoding === "sse" ? ["typescript"] : ["typescript", "runwire"],
  };
}

/** By name, because an edited build has a class of its own. Anything else is a crash, and is thrown on. */
function rejection(error: unknown): Observation {
  if (!(error instanceof Error) || error.name !== "RunwireError") throw error;
  const { message, code, rule, path, eventIndex } = error as RunwireError;
  return { outcome: "failed", error: { message, code, rule, path, eventIndex } };
}

/** Runs a task on a new `Thread`, through its public API alone. */
export async function drive(
  client: Client,
  task: Task,
  encoding: Encoding,
  fetch?: typeof globalThis.fetch,
): Promise<Observation> {
  const { maxProtocolVersion, ...settings } = task.client;
  let seen: Seen = { events: [], warnings: [], notices: [] };
  let thread: Thread;
  try {
    // A fixture's input can be malformed on purpose, so it is not held to the types.
    thread = new client.Thread({
      ...(settings as object),
      url: task.url,
      fetch,
      encoding: encoding === "protobuf" ? client.protobuf : undefined,
      id: task.threadId,
      messages: task.messages as ThreadOptions["messages"],
      state: task.state,
      peerVersion: maxProtocolVersion,
      onDiagnostic: ({ level, ...diagnostic }) =>
        seen[level === "warning" ? "warnings" : "notices"].push(diagnostic),
    });
  } catch (error) {
    return { ...seen, messages: [], pendingToolCallIds: [], interruptIds: [], ...rejection(error) };
  }
  let ending: Observation = {};
  for (const run of task.runs) {
    seen = { events: [], warnings: [], notices: [] };
    ending = await thread
      .run({ ...(run as RunOptions), onEvent: (event) => void seen.events.push(event) })
      .then(
        ({ outcome, result }): Observation => ({ outcome: "completed", runOutcome: outcome.type, result }),
        rejection,
      );
  }
  const { messages, state, pendingToolCallIds, interrupts } = thread.getSnapshot();
  return {
    ...ending,
    ...seen,
    messages: [...messages],
    state,
    pendingToolCallIds: [...pendingToolCallIds],
    interruptIds: interrupts.map(({ id }) => id),
  };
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
