// What a save says about calls beyond the messages: only what the history cannot show.
import { expect, test } from "vitest";
import { asking, call, calls, finished, history, result, started, tool } from "./conversation.js";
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

test("a save that is made mid-run still says who answered a call that a snapshot has just removed", async () => {
  const { thread, play } = threadOn("sse");
  await play(run(...call("c1", { parent: "m1" }), result("o1", "c1")));
  let saved: any;
  thread.subscribe(() => {
    if (thread.messages.length === 0) saved ??= saveOf(thread);
  });
  await play(run(history()));
  expect(saved?.calls).toEqual([{ messageId: "m1", toolCallId: "c1", by: "agent" }]);
});

test("a save does not say who answered a call that arrived with its result, in either order", async () => {
  const { thread, play } = threadOn("sse");
  await play(run(history(calls("m1", "c1"), tool("o1", "c1")), result("o2", "c2"), ...call("c2")));
  expect(thread.messages).toHaveLength(4);
  expect(saveOf(thread).calls).toBeUndefined();
});

test("a save names the interrupted run only until a later run has finished", async () => {
  const { thread, play } = threadOn("sse");
  await play([started, asking("i1")]);
  expect(saveOf(thread).interruptedRunId).toBe("r1");
  await play([started, finished], thread, "run", { resume: [{ interruptId: "i1", status: "resolved" }] });
  expect(saveOf(thread).interruptedRunId).toBeUndefined();
});
