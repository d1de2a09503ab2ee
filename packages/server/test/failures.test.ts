import { createHandler } from "@runwire/server";
import { afterEach, expect, test, vi } from "vitest";
import { eventsIn, input, play, request, settle, success } from "./support.js";

afterEach(() => vi.restoreAllMocks());

const down = new Error("The model is down.");

function* broken() {
  yield "Half";
  throw down;
}

test.each(["text", "reasoning"])(
  "%s that breaks off with nobody awaiting it fails the run",
  async (method) => {
    const { last, diagnostics } = await play(async (run) => {
      run[method](broken());
      await settle();
      return success;
    });
    expect(last).toMatchObject({ type: "RUN_ERROR", code: "agent-failed" });
    expect(diagnostics).toMatchObject([{ cause: down }]);
  },
);

test("a text that is refused just before the outcome fails the run", async () => {
  const { last } = await play((run) => {
    run.text("x".repeat(11 * 2 ** 20));
    return success;
  });
  expect(last).toMatchObject({ type: "RUN_ERROR", code: "limit" });
});

test("an agent that catches the failure, even late, chooses the outcome", async () => {
  const { last } = await play(async (run) => {
    const text = run.text(broken());
    await settle();
    try {
      await text;
    } catch (error) {
      return { ...success, result: error === down };
    }
  });
  expect(last).toMatchObject({ type: "RUN_FINISHED", result: true });
});

test("an error outcome aborts the signal, and still reaches the client", async () => {
  let signal: any;
  const { last } = await play((run) => {
    signal = run.signal;
    return { type: "error", message: "No quota." };
  });
  expect(last).toEqual({ type: "RUN_ERROR", message: "No quota." });
  expect(signal.aborted).toBe(true);
});

test("an onDiagnostic that rejects is reported, and the run goes on", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const handler = createHandler(() => success, { onDiagnostic: () => Promise.reject(down) });
  const events = await eventsIn(await handler(request({ ...input, extra: 1 })));
  await settle();
  expect(events.at(-1).type).toBe("RUN_FINISHED");
  expect(warn.mock.calls).toEqual([["runwire: onDiagnostic threw.", down]]);
});

test("a client's control characters do not reach the log", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  await createHandler(() => success)(request({ ...input, "key\x9b2J\x7f\x1b": 1 }));
  expect(warn.mock.calls.join()).toMatch(/^\P{Cc}*key\P{Cc}*$/u);
});
