// Runs a task on an `HttpAgent`, for the two lanes whose clients have that class.
import { format } from "node:util";

/** What the API of @ag-ui/client lets an application see and set. */
export const info = {
  encoding: "sse",
  observes: [
    "outcome",
    "events",
    "messages",
    "state",
    "warnings",
    "runOutcome",
    "result",
    "pendingToolCallIds",
    "interruptIds",
    "request",
  ],
  supports: [
    "maxProtocolVersion",
    "headers",
    "messages",
    "state",
    "tools",
    "context",
    "forwardedProps",
    "resume",
    "before",
  ],
  inherits: ["typescript"],
  followsRunwire: true,
};

/** That API declares a peer's era by overriding a getter, which the constructor already reads. */
function pinned(HttpAgent, version) {
  if (version === undefined) return HttpAgent;
  return class extends HttpAgent {
    get maxProtocolVersion() {
      return version;
    }
  };
}

async function observe(agent, run) {
  const seen = { events: [], warnings: [], pendingToolCallIds: [] };
  const subscriber = {
    onEvent: ({ event }) => void seen.events.push(structuredClone(event)),
    onRunStartedEvent() {
      seen.runOutcome = undefined;
    },
    onRunFinishedEvent({ outcome, pendingToolCallIds = [] }) {
      Object.assign(seen, { runOutcome: outcome, pendingToolCallIds });
    },
    onRunErrorEvent() {
      seen.runOutcome = "error";
    },
  };
  // Warnings reach an application only through the console.
  const { warn } = console;
  console.warn = (...parts) => seen.warnings.push({ message: format(...parts) });
  try {
    const { result } = await agent.runAgent(run, subscriber);
    return { ...seen, outcome: "completed", result };
  } catch (error) {
    return {
      ...seen,
      outcome: "failed",
      runOutcome: undefined,
      error: { message: String(error?.message ?? error) },
    };
  } finally {
    console.warn = warn;
  }
}

/** A patch can make `@ag-ui/client` put a value inside itself, which JSON cannot say. */
function withoutCycles(value, ancestors = []) {
  if (typeof value !== "object" || value === null) return value;
  if (ancestors.includes(value)) return "(cycle)";
  const inner = (member) => withoutCycles(member, [...ancestors, value]);
  if (Array.isArray(value)) return value.map(inner);
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, inner(member)]));
}

/** Runs a task on any class with the API of `HttpAgent`. */
export async function runHttpAgent(HttpAgent, { url, threadId, messages, state, client, runs }) {
  let agent;
  try {
    const Agent = pinned(HttpAgent, client.maxProtocolVersion);
    agent = new Agent({
      url,
      threadId,
      headers: client.headers,
      initialMessages: messages,
      initialState: state,
    });
  } catch (error) {
    const nothing = { events: [], warnings: [], messages: [], pendingToolCallIds: [], interruptIds: [] };
    return { ...nothing, outcome: "failed", error: { message: String(error?.message ?? error) } };
  }
  let observation;
  for (const run of runs) observation = await observe(agent, run);
  return {
    ...observation,
    messages: withoutCycles(agent.messages),
    state: withoutCycles(agent.state),
    interruptIds: agent.pendingInterrupts.map(({ id }) => id),
  };
}
