import { createRequire } from "node:module";
import { scenarios } from "@runwire/testkit/streams";
import fc from "fast-check";
import { from, of } from "rxjs";
import { expect, test } from "vitest";
import { agentOf, call, collect, compat, FINISH, muteConsole, START, same, text, user } from "./both.js";

muteConsole();

// As an ES module in Node, the published package fails to load its parser of partial JSON, and predicts nothing.
const reference = createRequire(import.meta.url)("@ag-ui/client");

const convert = (api, events) =>
  collect(
    from(structuredClone(events)).pipe(api.transformChunks(), api.convertToLegacyEvents("t", "r", "a")),
  );
const statesOf = (events) => events.flatMap(({ state }) => (state ? [JSON.parse(state)] : []));
const parsed = (events) =>
  events.map((event) => ({ ...event, state: event.state && JSON.parse(event.state) }));

async function sameConversion(events) {
  const converted = await convert(compat, events);
  expect(parsed(converted)).toEqual(parsed(await convert(reference, events)));
  return converted;
}

const snapshot = (state) => ({ type: "STATE_SNAPSHOT", snapshot: state });
const custom = (name, value) => ({ type: "CUSTOM", name, value });
const step = (type) => ({ type, stepName: "plan" });
const calling = (text) => ({
  id: "a",
  role: "assistant",
  toolCalls: [{ id: "c", type: "function", function: { name: "find", arguments: text } }],
});

test("generated streams convert as they do in the published package", async () => {
  // The tests below have the steps and histories, on which it differs in the ways listed.
  const isPlain = ({ type }) => !type.startsWith("STEP_") && type !== "MESSAGES_SNAPSHOT";
  const types = new Set();
  const property = fc.asyncProperty(scenarios(), async ({ state, events }) => {
    for (const { type } of await sameConversion([snapshot(state), ...events.filter(isPlain)]))
      types.add(type);
  });
  await fc.assert(property, { seed: 3, numRuns: 40, endOnFailure: true });
  expect(types.size).toBeGreaterThanOrEqual(9);
});

test("steps, an exit, a failed patch and an error", async () => {
  const converted = await sameConversion([
    snapshot({ a: 1, messages: [1] }),
    step("STEP_STARTED"),
    { type: "STATE_DELTA", delta: [{ op: "remove", path: "/no/such" }] },
    step("STEP_FINISHED"),
    custom("Exit", true),
    snapshot(null),
    { type: "RUN_ERROR", message: "No", code: "no" },
  ]);
  expect(converted.at(-2)).toMatchObject({ nodeName: "plan", running: false, state: '{"a":1}' });
});

test("a history takes the legacy shape when the run finishes", async () => {
  const parts = ["a", "", "b"].map((text) => ({ type: "text", text }));
  const messages = [
    user("u"),
    { ...user("parts"), content: parts },
    { ...user("empty"), content: "" },
    { id: "d", role: "developer", content: "d" },
    { ...calling('{"q":1}'), content: "Looking" },
    { id: "t", role: "tool", toolCallId: "c", content: parts },
    { id: "stray", role: "tool", toolCallId: "z", content: "z" },
  ];
  const converted = await sameConversion([
    snapshot({ a: 1 }),
    { type: "MESSAGES_SNAPSHOT", messages },
    FINISH,
  ]);
  expect(
    statesOf(converted)
      .at(-1)
      .messages.map(({ id }) => id),
  ).toEqual(["u", "parts", "a", "c", "t", "stray"]);
});

test("a history whose arguments are not JSON ends with an error that names the call", async () => {
  const events = [{ type: "MESSAGES_SNAPSHOT", messages: [calling("{")] }, FINISH];
  for (const api of [reference, compat]) {
    const last = (await convert(api, events)).at(-1);
    expect(last).toEqual({ type: "RunError", message: expect.stringContaining("find") });
  }
});

test("a prediction shows arguments in the state while they stream, until the step ends", async () => {
  const converted = await sameConversion([
    custom("PredictState", [
      { tool: "write", tool_argument: "text", state_key: "draft" },
      { tool: "plan", state_key: "plan" },
    ]),
    ...call("1", "write", '{"te', 'xt":"He', 'llo"}'),
    ...call("2", "plan", '{"days":[1]', "}"),
    ...call("3", "other", "{}"),
    step("STEP_FINISHED"),
    ...call("4", "write", '{"text":"Late"}'),
  ]);
  expect(statesOf(converted).map(({ draft }) => draft)).toEqual(["He", "Hello", "Hello", "Hello", "Hello"]);
});

test("a call keeps its arguments across a step, where the published package drops them", async () => {
  const events = call("c", "find", "{}").toSpliced(1, 0, step("STEP_STARTED") as any);
  const argsOf = async (api) => (await convert(api, events)).flatMap(({ args }) => args ?? []);
  expect([await argsOf(reference), await argsOf(compat)]).toEqual([[], ["{}"]]);
});

test("the bridged run goes through middleware, and leaves the agent and its subscribers alone", async () => {
  const seen = await same(async (api) => {
    const agent = agentOf(api, [], { agentId: "planner" });
    agent.use(() => of(START, ...text("m", "Hi"), snapshot({ a: 1 }), FINISH));
    const heard: string[] = [];
    agent.subscribe({ onEvent: ({ event }) => heard.push(event.type) });
    const events = await collect(agent.legacy_to_be_removed_runAgentBridged({ runId: "r" }));
    return { events, heard, messages: agent.messages };
  });
  expect(seen.events.at(-1)).toMatchObject({
    agentName: "planner",
    threadId: "t",
    runId: "r",
    active: false,
  });
});
