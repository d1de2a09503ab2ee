import { readFileSync } from "node:fs";
import { calls, RUN_FINISHED, RUN_STARTED, says, wholeRun } from "@runwire/testkit/wire";
import { expect, test, vi } from "vitest";
import { Thread } from "../src/index.js";
import { contents, held, rejection, scripted, until } from "./support.js";

const answer = wholeRun(...says("m9", "Noon."));
const tool = (execute: () => unknown = () => "12") => ({
  name: "tide",
  description: "",
  execute: vi.fn(execute),
});

// Users hold saves like this one. It must open in every later release, so it is never edited.
const version1 = readFileSync(new URL("saves/version-1.json", import.meta.url), "utf8");

test("a version 1 save opens whole, and its turn goes on", async () => {
  const saved = JSON.parse(version1);
  const tide = tool();
  const { thread, inputs } = scripted([answer], { tools: [tide] }, version1);
  const { id, messages, state, interrupts, pendingToolCallIds } = saved;
  expect(thread.getSnapshot()).toMatchObject({
    id,
    messages,
    state,
    interrupts,
    pendingToolCallIds,
    status: "interrupted",
  });
  expect(thread.getServerSnapshot()).toBe(thread.getSnapshot());
  expect(JSON.parse(JSON.stringify(thread))).toEqual(saved);
  expect(tide.execute).not.toHaveBeenCalled();
  await thread.continue({ resume: [{ interruptId: "i1", status: "resolved" }] });
  expect(tide.execute).toHaveBeenCalledOnce();
  expect(inputs[0].messages.slice(-2)).toMatchObject([
    { toolCallId: "c2", content: "11:40" },
    { toolCallId: "c3", content: "12" },
  ]);
});

test("a save that lists its calls still knows its spent approval, and the result that the client filled in", async () => {
  const saved = readFileSync(new URL("saves/version-1-with-calls.json", import.meta.url), "utf8");
  const interrupts = [{ id: "i2", reason: "approval", toolCallId: "c2" }];
  const asks = [RUN_STARTED, { ...RUN_FINISHED, outcome: { type: "interrupt", interrupts } }];
  const { thread, inputs } = scripted([asks], {}, saved);
  expect(contents(thread)).toEqual(JSON.parse(saved).messages.map(({ content }) => content));
  expect(contents(thread).at(-1)).toBe("The call was stopped.");
  await thread.continue({ resume: [{ interruptId: "i1", status: "resolved" }] });
  expect(inputs[0].resume).toBeUndefined();
  expect(thread.messages.at(-1)?.id).toBe("m2");
});

test.each([null, [null], [{ by: "agent", settled: null }]].map((calls) => ({ calls })))(
  "a save whose list of calls is $calls is refused as damaged",
  ({ calls }) => {
    const saved = JSON.parse(
      readFileSync(new URL("saves/version-1-with-calls.json", import.meta.url), "utf8"),
    );
    expect(() => scripted([], {}, JSON.stringify({ ...saved, calls }))).toThrow("Its calls is invalid.");
  },
);

test("a save holds no credentials", async () => {
  const { thread } = scripted([[RUN_STARTED]], {
    url: "http://127.0.0.1/?key=secret",
    headers: { authorization: "secret" },
  });
  await rejection(thread.send("Hi", { forwardedProps: { token: "secret" } }));
  expect(JSON.stringify(thread)).toContain("Hi");
  expect(JSON.stringify(thread)).not.toContain("secret");
});

test("a save made mid-run restores as disconnected, and can be retried or reconnected", async () => {
  const { thread } = scripted([held(answer.slice(0, 3))]);
  const streaming = until(thread, ({ messages }) => messages.length > 1);
  const turn = rejection(thread.send("When?"));
  await streaming;
  const saved = JSON.stringify(thread);
  thread.stop();
  await turn;
  for (const resume of ["retry", "connect"] as const) {
    const restored = scripted([answer], {}, saved).thread;
    expect(restored.getSnapshot()).toMatchObject({ status: "disconnected", streamingMessageIds: [] });
    await restored[resume]();
    expect([contents(restored), restored.getSnapshot().status]).toEqual([["When?", "Noon."], "idle"]);
  }
});

test("a tool that had started before the save does not run again", async () => {
  const tide = tool(() => new Promise(() => {}));
  const { thread } = scripted([wholeRun(...calls("c1", "tide"))], { tools: [tide] });
  const executing = until(thread, ({ status }) => status === "executing");
  const turn = rejection(thread.send("When?"));
  await executing;
  const restored = scripted([answer], { tools: [tide] }, JSON.stringify(thread));
  await restored.thread.continue();
  expect(restored.inputs[0].messages.at(-1)).toMatchObject({ toolCallId: "c1", error: expect.any(String) });
  expect(tide.execute).toHaveBeenCalledOnce();
  thread.stop();
  await turn;
});

test("a null state and a retired part come back as they were", async () => {
  const messages: any = [
    { id: "u", role: "user", content: [{ type: "binary", mimeType: "image/png", data: "AA" }] },
  ];
  const { thread } = scripted([[RUN_STARTED, { type: "STATE_SNAPSHOT", snapshot: null }, RUN_FINISHED]], {
    messages,
  });
  await thread.run();
  expect(Thread.restore(JSON.parse(JSON.stringify(thread))).getSnapshot()).toMatchObject({
    messages,
    state: null,
  });
});

test("a newer save says to upgrade", () => {
  expect(() => Thread.restore({ ...JSON.parse(version1), version: 2 })).toThrow(
    expect.objectContaining({ code: "newer-save", message: expect.stringContaining("Upgrade") }),
  );
});

test.each([null, version1, [], {}])("what is no save is refused: %#", (given) => {
  expect(() => Thread.restore(given)).toThrow(expect.objectContaining({ code: "invalid-save" }));
});

test.each(Object.keys(JSON.parse(version1)))("a save with a damaged %s is refused", (key) => {
  const damage =
    key === "state" ? [undefined] : [null, -7, [7], [{ id: "x" }], ...(key === "retry" ? [] : [undefined])];
  for (const value of damage) {
    expect(() => Thread.restore({ ...JSON.parse(version1), [key]: value })).toThrow(
      expect.objectContaining({ code: "invalid-save" }),
    );
  }
});
