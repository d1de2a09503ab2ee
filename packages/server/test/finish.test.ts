// `onFinish` and `owner` without a store.
import { createHandler } from "@runwire/server";
import { expect, test, vi } from "vitest";
import { deferred, input, play, post, request, settle, success } from "./support.js";

const question = { id: "u", role: "user", content: "Hello" };

test.each([
  ["returns", () => success, success],
  ["throws", () => Promise.reject(new Error("No model.")), { type: "error", code: "agent-failed" }],
])("onFinish gets the whole thread once when the agent %s", async (_, end, outcome) => {
  const onFinish = vi.fn();
  const agent = async (run) => {
    await run.text(["One", " two"]);
    await run.setState({ n: 2 });
    return end();
  };
  await play(agent, { messages: [question], state: { n: 1 } }, { onFinish, owner: () => "ann" });
  const messages = [question, { role: "assistant", content: "One two" }];
  expect(onFinish.mock.calls).toMatchObject([
    [{ threadId: "t", runId: "r", owner: "ann", outcome, messages, state: { n: 2 } }],
  ]);
});

test("a run whose client leaves finishes as cancelled, with its text so far", async () => {
  const onFinish = vi.fn();
  const [written, left] = [deferred(), deferred()];
  const agent = async (run) => {
    written.resolve(await run.emit({ type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: "Half" }));
    await left.promise;
    return success;
  };
  const response = await createHandler(agent, { onFinish })(request());
  await written.promise;
  left.resolve(await response.body?.cancel());
  await settle();
  expect(onFinish.mock.calls).toMatchObject([
    [{ outcome: { type: "cancelled" }, messages: [{ content: "Half" }] }],
  ]);
});

test("an onFinish that throws is a diagnostic, and the client's run is whole", async () => {
  const onFinish = () => Promise.reject(new Error("No database."));
  const { last, diagnostics } = await play(() => success, {}, { onFinish });
  await settle();
  expect(last.type).toBe("RUN_FINISHED");
  expect(diagnostics).toMatchObject([{ code: "on-finish-failed", threadId: "t", runId: "r" }]);
});

test("nothing is kept: a run that is posted twice runs twice, on any path", async () => {
  const agent = vi.fn(() => success);
  const handler = createHandler(agent);
  for (const path of ["", "connect", "stop"]) {
    await (await handler(new Request(`http://localhost/${path}`, post(input)))).text();
  }
  expect(agent).toHaveBeenCalledTimes(3);
});
