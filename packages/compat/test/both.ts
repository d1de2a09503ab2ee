import * as reference from "@ag-ui/client";
import { type Reply, serveReplies } from "@runwire/testkit/http";
import { from, isObservable, lastValueFrom, toArray } from "rxjs";
import { afterEach, beforeEach, expect, onTestFinished, vi } from "vitest";
import * as compat from "../src/index.js";

export { says as text, sse } from "@runwire/testkit/wire";
export { compat, reference };

// Each package states its own version. Once ours is past the published one's, that alone is no difference.
if (compat.PROTOCOL_VERSION !== (reference.PROTOCOL_VERSION as string)) {
  const published = [reference.PROTOCOL_VERSION, new reference.HttpAgent({ url: "" }).maxProtocolVersion];
  expect.addEqualityTesters([
    (ours, theirs) => (ours === compat.PROTOCOL_VERSION && published.includes(theirs) ? true : undefined),
  ]);
}

export const START = { type: "RUN_STARTED", threadId: "t", runId: "r" };
export const FINISH = { type: "RUN_FINISHED", threadId: "t", runId: "r" };

export const user = (id) => ({ id, role: "user", content: id });

export const call = (toolCallId, toolCallName, ...deltas) => [
  { type: "TOOL_CALL_START", toolCallId, toolCallName },
  ...deltas.map((delta) => ({ type: "TOOL_CALL_ARGS", toolCallId, delta })),
  { type: "TOOL_CALL_END", toolCallId },
];

export const collect = (observable) => lastValueFrom(observable.pipe(toArray())) as Promise<any[]>;

/** Lets callbacks that nobody awaits run. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

export function muteConsole() {
  beforeEach(() => {
    for (const level of ["warn", "error", "debug"] as const)
      vi.spyOn(console, level).mockImplementation(() => {});
  });
  afterEach(() => vi.restoreAllMocks());
}

/** An agent of the package `api`, whose run is a list of events, an Observable, or a function giving either. */
export function agentOf(api, source, config = {}) {
  class Agent extends api.AbstractAgent {
    run(input) {
      const events = typeof source === "function" ? source(input, this) : source;
      return isObservable(events) ? events : from(structuredClone(events));
    }
  }
  return new (Agent as any)({ threadId: "t", ...config });
}

/** A subscriber with every callback. Each logs its arguments, and what the agent holds at that moment. */
export function recorder(log, behaviour = {}, label = "") {
  const callback = (name) => (params) => {
    const { agent, error, partialToolCallArgs, ...rest } = params;
    const held = { messages: agent.messages, state: agent.state, isRunning: agent.isRunning };
    log.push(JSON.parse(JSON.stringify({ name: label + name, ...rest, error: error?.name, held })));
    return behaviour[name]?.(params);
  };
  return new Proxy({}, { get: (_, name) => (/^on[A-Z]/.test(String(name)) ? callback(name) : undefined) });
}

/** All that a program can see of one run. */
export async function observe(agent, behaviour = {}, parameters = {}, method = "runAgent") {
  const log: any[] = [];
  const ending = await agent[method]({ runId: "r", ...parameters }, recorder(log, behaviour)).then(
    (value) => ({ resolved: value }),
    (error) => ({ rejected: error?.name ?? error }),
  );
  await settle();
  const { messages, state, pendingInterrupts, isRunning } = agent;
  return { log, ...ending, messages, state, pendingInterrupts, isRunning };
}

/** Runs a program on both packages, requires one answer, and gives it. */
export async function same<T>(program: (api: any) => T): Promise<Awaited<T>> {
  const expected = await program(reference);
  const actual = await program(compat);
  expect(actual).toEqual(expected);
  return actual;
}

export const names = (log) => log.map((entry) => entry.name);

/** A scripted agent on loopback for the length of the test. */
export async function serve(reply: Reply) {
  const server = await serveReplies([reply]);
  onTestFinished(server.close);
  return server;
}
