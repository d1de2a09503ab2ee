// Events that come in one read are applied with no snapshot taken between them, and must end as they would apart.
import { expect, test } from "vitest";
import { bodyOf, call, play, run, started, text, threadOn } from "./support.js";

const about = { messageId: "a1", activityType: "progress" };
const shows = (content: object) => ({ type: "ACTIVITY_SNAPSHOT", ...about, content });
const patches = (...patch: object[]) => ({ type: "ACTIVITY_DELTA", ...about, patch });
const add = (path: string, value: unknown) => ({ op: "add", path, value });
const inOneRead = (...events: object[]) => play([bodyOf(run(...events))]);

test("an activity's snapshot replaces what a patch of the same read made", async () => {
  const { after } = await inOneRead(shows({}), patches(add("/a", 1)), shows({ b: 2 }));
  expect(after.messages.map(({ content }) => content)).toEqual([{ b: 2 }]);
});

test("a patch that would leave an activity no object is skipped alone, between two of the same read", async () => {
  const ruin = patches(add("/b", 2), { op: "replace", path: "", value: 7 });
  const { after, warnings } = await inOneRead(shows({}), patches(add("/a", 1)), ruin, patches(add("/c", 3)));
  expect(after.messages.map(({ content }) => content)).toEqual([{ a: 1, c: 3 }]);
  expect(warnings).toEqual(["patch-failed"]);
});

test("a retry goes back to the text as it was at the last result, though the same read added to it", async () => {
  const [start, delta] = text("m1");
  const result = { type: "TOOL_CALL_RESULT", messageId: "o1", toolCallId: "c1", content: "found" };
  const { thread, play } = threadOn("sse");
  const cut = await play([bodyOf([started, start!, delta!, ...call("c1"), result, delta!])]);
  expect(cut.after.messages[0]?.content).toBe("HelloHello");
  expect((await play(run(), thread, "retry")).input.messages[0].content).toBe("Hello");
});
