import { scenarios } from "@runwire/testkit/streams";
import { inReads } from "@runwire/testkit/wire";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compat, muteConsole, names, observe, reference, sse, user } from "./both.js";

muteConsole();

/** Each run's callbacks, with their arguments. `partialToolCallArgs` is a listed difference, and is left out. */
function run(api, { messages, state, events }, behaviour) {
  const fetch = async () => inReads([sse(events)]);
  return observe(
    new api.HttpAgent({ url: "/", fetch, threadId: "t1", initialMessages: messages, initialState: state }),
    behaviour,
  );
}

/** The other listed difference: a call is pending only if the thread holds it, and no result for it. */
function dropLostCalls(entry) {
  const held = entry.messages.flatMap(({ toolCalls = [] }) => toolCalls.map(({ id }) => id));
  entry.pendingToolCallIds &&= entry.pendingToolCallIds.filter(
    (id) => held.includes(id) && !entry.messages.some(({ toolCallId }) => toolCallId === id),
  );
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
  const move = fc.constantFrom("pass", "pass", "pass", "wait", "stop", "state", "messages");
  const property = fc.asyncProperty(
    scenarios(),
    fc.array(move, { minLength: 7 }),
    async (scenario, moves) => {
      await compare(scenario, () => {
        let count = 0;
        const callback =
          (name) =>
          ({ messages, state }) => {
            const move = moves[count++ % moves.length];
            if (move === "wait") return Promise.resolve();
            if (move === "state") return { state: { ...state, count } };
            // From a typed callback, it is a listed difference.
            if (move === "messages" && name === "onEvent")
              return { messages: [...messages, user(`own ${count}`)] };
            return { stopPropagation: move === "stop" };
          };
        return new Proxy(
          {},
          { get: (_, name) => (String(name).endsWith("Event") ? callback(name) : undefined) },
        );
      });
    },
  );
  await fc.assert(property, { seed: 2, numRuns, endOnFailure: true });
});
