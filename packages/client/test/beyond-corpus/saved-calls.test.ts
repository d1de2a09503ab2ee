// What a save says about calls beyond the messages: only what the history cannot show.
import { expect, test } from "vitest";
import { asking, call, calls, finished, history, started } from "./conversation.js";
import { run, threadOn } from "./support.js";

const saveOf = (thread: unknown) => JSON.parse(JSON.stringify(thread));

/** A thread whose tool has answered the call c1 of the message m1. */
async function afterTool() {
  const tools = [{ name: "lookup", description: "Finds a book", execute: () => "a secret" }];
  const scene = threadOn("sse", { tools, limits: { rounds: 1 } });
  await scene.play(run(...call("c1", { parent: "m1" })), scene.thread, "continue");
  return scene;
}

test("a save lists an answer apart only while the history lacks it", async () => {
  const { thread, play } = await afterTool();
  const held = thread.messages;
  expect(saveOf(thread).answers).toEqual([]);
  await play(run(history(calls("m1", "c1"))));
  expect(saveOf(thread).answers).toEqual([held[1]]);
  await play(run(history(...held)));
  expect(saveOf(thread).answers).toEqual([]);
});

test("a save holds nothing of calls that have left the history", async () => {
  const { thread } = await afterTool();
  expect(JSON.stringify(thread)).toMatch(/"c1".*secret/);
  thread.setMessages([]);
  expect(JSON.stringify(thread)).not.toMatch(/"c1"|secret/);
});

test("a save names the interrupted run only until a later run has finished", async () => {
  const { thread, play } = threadOn("sse");
  await play([started, asking("i1")]);
  expect(saveOf(thread).interruptedRunId).toBe("r1");
  await play([started, finished], thread, "run", { resume: [{ interruptId: "i1", status: "resolved" }] });
  expect(saveOf(thread).interruptedRunId).toBeUndefined();
});
