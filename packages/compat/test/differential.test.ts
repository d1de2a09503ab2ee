import { scenarios } from "@runwire/testkit/streams";
import { inReads } from "@runwire/testkit/wire";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compat, muteConsole, names, observe, reference, sse } from "./both.js";

muteConsole();

/** Each run's callbacks, with their arguments. `partialToolCallArgs` is a listed difference, and is left out. */
function run(api, { messages, state, events }, behaviour) {
  const fetch = async () => inReads([sse(events)]);
  return observe(
    new api.HttpAgent({ url: "/", fetch, threadId: "t1", initialMessages: messages, initialState: state }),
    behaviour,
  );
}

/** The other listed difference: a call that the thread does not hold is not pending. */
function dropLostCalls(entry) {
  const held = entry.messages.flatMap(({ toolCalls = [] }) => toolCalls.map(({ id }) => id));
  entry.pendingToolCallIds &&= entry.pendingToolCallIds.filter((id) => held.includes(id));
}

async function compare(scenario, behaviourOf) {
  const expected = await run(reference, scenario, behaviourOf());
  const actual = await run(compat, scenario, behaviourOf());
  expected.log.forEach(dropLostCalls);
  expect(names(actual.log)).toEqual(names(expected.log));
  expect(actual).toEqual(expected);
  expect(actual.resolved).toBeDefined();
  return names(actual.log);
}

const numRuns = 40;

test("generated streams draw the same callbacks, with the same arguments", async () => {
  const called = new Set();
  const property = fc.asyncProperty(scenarios(), async (scenario) => {
    for (const name of await compare(scenario, () => ({}))) called.add(name);
  });
  await fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  // 28 typed callbacks and 8 others, less onSubagentErrorEvent and onRunFailed, which these streams never draw.
  expect(called.size).toBeGreaterThanOrEqual(34);
});

test("and so they do when a subscriber waits, mutates and stops propagation", async () => {
  const moves = fc.array(fc.constantFrom("pass", "pass", "pass", "wait", "stop", "state", "messages"), {
    minLength: 7,
  });
  const property = fc.asyncProperty(scenarios(), moves, async (scenario, moves) => {
    await compare(scenario, () => {
      let count = 0;
      return {
        onEvent({ messages, state }) {
          const move = moves[count++ % moves.length];
          if (move === "wait") return Promise.resolve();
          if (move === "state") return { state: { ...state, count } };
          if (move === "messages")
            return { messages: [...messages, { id: `own ${count}`, role: "user", content: "" }] };
          return { stopPropagation: move === "stop" };
        },
      };
    });
  });
  await fc.assert(property, { seed: 2, numRuns, endOnFailure: true });
});
