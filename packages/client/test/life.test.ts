// A thread across runs: the ways on, and what a reload shows.
import { calls, RUN_STARTED, says, wholeRun } from "@runwire/testkit/wire";
import { describe, expect, test, vi } from "vitest";
import { answer, approval, asksApproval, cutText, interrupted, reloaded, result } from "./refund.js";
import { contents, held, rejection, scripted, until } from "./support.js";

describe("there is a way on", () => {
  test.each<[string, (thread) => void]>([
    ["removing the call", (thread) => thread.setMessages((messages) => messages.slice(0, 1))],
    ["clearing the thread", (thread) => thread.setMessages([])],
    ["dismissInterrupts", (thread) => thread.dismissInterrupts()],
  ])("from an interrupt by %s", async (_, leave) => {
    const { thread } = scripted([asksApproval, answer]);
    await thread.send("Refund");
    expect((await rejection(thread.send("Hello"))).code).toBe("unanswered-interrupt");
    leave(thread);
    expect(thread.getSnapshot().status).toBe("idle");
    expect((await thread.send("Hello")).stop).toBe("done");
  });

  test("from a message that was refused for its size", async () => {
    const { thread } = scripted([new Response("Too large", { status: 413 }), answer]);
    expect((await rejection(thread.send("A photo"))).unsent?.content).toBe("A photo");
    expect(reloaded(thread, []).thread.getSnapshot().error?.unsent?.content).toBe("A photo");
    await thread.send("Words");
    expect(contents(thread)).toEqual(["Words", "Done."]);
  });

  test("from a tool's result that was refused for its size", async () => {
    const book = "A long book. ".repeat(10);
    const tools = [{ name: "read", description: "", execute: vi.fn(() => book) }];
    const { thread, inputs } = scripted(
      [wholeRun(...calls("c1", "read")), new Response("", { status: 413 }), answer],
      { tools },
    );
    expect((await rejection(thread.send("Read"))).unsent?.content).toBe(book);
    await thread.continue();
    expect(inputs[2].messages.at(-1).error).toMatch("too large");
    expect(tools[0]!.execute).toHaveBeenCalledOnce();
  });

  test("from a history that is too large, for which no small message is blamed", async () => {
    const messages = [
      { id: "u0", role: "user" as const, content: "x".repeat(5000) },
      { id: "a0", role: "assistant" as const, content: "Fine." },
    ];
    const tools = [{ name: "charge", description: "", execute: () => "ok" }];
    const replies = [wholeRun(...calls("c1", "charge")), new Response("", { status: 413 }), answer];
    const { thread } = scripted(replies, { messages, tools });
    expect((await rejection(thread.send("Charge"))).unsent).toBeUndefined();
    thread.setMessages((held) => held.slice(2));
    await thread.continue();
    expect(contents(thread)).toEqual(["Charge", undefined, "ok", "Done."]);
  });

  test.each([
    ["2030-01-01T11:59:00", true],
    ["2030-01-01T12:01:00", false],
    ["2030-01-01T13:01:00+02:00", true],
    ["1", false],
    ["1 January 2001", false],
    ["2001-02-30T00:00:00Z", false],
  ])("at noon UTC in Tokyo, has %s expired: %s", async (expiresAt, isExpired) => {
    vi.stubEnv("TZ", "Asia/Tokyo");
    const now = vi.spyOn(Date, "now").mockReturnValue(Date.UTC(2030, 0, 1, 12));
    const { thread } = scripted([[RUN_STARTED, interrupted({ id: "i1", reason: "r", expiresAt })], answer]);
    await thread.send("Refund");
    const ended = await thread.continue(approval).then(
      ({ stop }) => stop,
      ({ code }) => code,
    );
    now.mockRestore();
    vi.unstubAllEnvs();
    expect(ended).toBe(isExpired ? "expired-interrupt" : "done");
  });
});

test.each<[string, any, string]>([
  ["failed", [RUN_STARTED, ...cutText, { type: "RUN_ERROR", message: "Down" }], "failed"],
  ["was rejected", [RUN_STARTED, ...cutText, RUN_STARTED], "failed"],
  ["was stopped", held([RUN_STARTED, ...cutText]), "idle"],
])("a reload shows that the last run %s", async (_, run, status) => {
  const first = scripted([run]).thread;
  if (status === "idle") until(first, ({ messages }) => messages.length > 1).then(first.stop);
  await first.send("Refund", { runId: "mine" }).catch(() => {});
  const { outcome, error } = first.getSnapshot();
  const { thread } = reloaded(first, [answer]);
  const snapshot = thread.getSnapshot();
  expect(outcome ?? error).toBeDefined();
  expect([snapshot.status, snapshot.runId, snapshot.outcome, snapshot.error?.code]).toEqual([
    status,
    "mine",
    outcome,
    error?.code,
  ]);
  await thread.retry();
  expect(contents(thread)).toEqual(["Refund", "Done."]);
});

test("a save of the first release, made after an approval's result, does not approve again", async () => {
  const toolCalls = [{ id: "c1", type: "function", function: { name: "refund", arguments: "{}" } }];
  const start = {
    messages: [{ id: "m1", role: "assistant", toolCalls }],
    state: {},
    interrupts: [{ id: "i1", reason: "r", toolCallId: "c1" }],
  };
  const messages = [...start.messages, { id: "o1", role: "tool", toolCallId: "c1", content: "Paid." }];
  const saved = { format: "runwire-thread", version: 1, id: "t1", ...start, messages, retry: start };
  const { thread, inputs } = reloaded({ ...saved, pendingToolCallIds: [], answers: [], disconnected: true }, [
    answer,
  ]);
  await thread.retry(approval);
  expect([inputs[0].resume, inputs[0].messages]).toEqual([undefined, messages]);
});

test("continue keeps the turn's options", async () => {
  const { thread, inputs } = scripted([asksApproval, answer]);
  const options = { context: [{ description: "page", value: "home" }], forwardedProps: { a: 1 } };
  const onEvent = vi.fn();
  await thread.send("Refund", { ...options, onEvent });
  onEvent.mockClear();
  const { runId } = await thread.continue(approval);
  expect(inputs[1]).toMatchObject({ ...options, runId });
  expect(onEvent).toHaveBeenCalledTimes(answer.length);
});

test.each<[string, unknown[]]>([
  ["answered-by-agent", [...calls("c1", "tide"), result("c1", "Later")]],
  [
    "role-mismatch",
    [
      { type: "REASONING_MESSAGE_START", messageId: "m1", role: "reasoning" },
      { type: "REASONING_MESSAGE_END", messageId: "m1" },
      ...says("m1", "Noon."),
    ],
  ],
  ["call-restated", [...calls("c1", "other", "{}", "m1"), ...calls("c1", "other", "{}", "m2")]],
  ["call-restated", [...calls("c1", "other", "{}", "m1"), ...calls("c1", "other", "{}", "m1")]],
])("the warning %s (%#)", async (code, events) => {
  const { thread, warnings } = scripted([wholeRun(...events)], {
    tools: [{ name: "tide", description: "" }],
  });
  await thread.run();
  expect(warnings()).toEqual([code]);
});
