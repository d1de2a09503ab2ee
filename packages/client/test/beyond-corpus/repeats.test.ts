// A delta that repeats the one before skips the stages. It must get the verdict that they would have given it.
import { expect, test } from "vitest";
import { finished, play, started, text } from "./support.js";

const [start, plain, end] = text("m1") as [object, object, object];
const delta = { ...plain, timestamp: 1 };
const { messageId: _, ...unnamed } = delta as any;

test.each([
  ["other text and a later time", [{ ...delta, delta: "", timestamp: 2 }]],
  ["text that is no string", [{ ...delta, delta: 1 }]],
  ["a time that is no integer", [{ ...delta, timestamp: "now" }]],
  ["another id", [{ ...delta, messageId: "m2" }]],
  ["another type", [{ ...delta, type: "REASONING_MESSAGE_CONTENT" }]],
  ["a key less", [unnamed]],
  ["an unknown key, twice", [1, 2].map(() => ({ ...delta, mood: "calm" }))],
  ["the message's end before it", [end, delta]],
])("a second delta with %s fares as it does through every stage", async (_, later) => {
  const events = [started, start, delta, ...later, end, finished];
  async function verdict(options: object) {
    const { error, events: seen, diagnostics, after } = await play(events, options);
    return [error?.message, seen, diagnostics, after.messages];
  }
  expect(await verdict({})).toEqual(await verdict({ middleware: [{}] }));
});
