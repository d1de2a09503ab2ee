import { HttpAgent } from "@runwire/compat";
import { createHandler, memoryStore } from "@runwire/server";
import { expect, onTestFinished, test, vi } from "vitest";

/** The first run never ends by itself. */
function serve(options = {}) {
  const runs: any[] = [];
  const handler = createHandler(
    async (run) => {
      await run.text(`Answer ${runs.push(run)}`);
      return runs.length === 1 ? new Promise(() => {}) : { type: "success" };
    },
    { store: memoryStore(), owner: (request) => request.headers.get("x-user"), onDiagnostic() {} },
  );
  onTestFinished(() => handler.drain({ timeout: 0 }));
  const paths: string[] = [];
  function fetch(url, init) {
    paths.push(url.replace("http://localhost", ""));
    return handler(new Request(url, init));
  }
  const agent = new HttpAgent({
    url: "http://localhost/agent?v=1",
    headers: { "x-user": "ann" },
    fetch,
    ...options,
  });
  return { agent, runs, paths };
}

async function askAndAbort(agent) {
  agent.addMessage({ id: "u1", role: "user", content: "One" });
  const first = agent.runAgent();
  await vi.waitFor(() => expect(agent.messages[1]?.content).toBe("Answer 1"), { timeout: 60_000 });
  agent.abortRun();
  await first;
  agent.addMessage({ id: "u2", role: "user", content: "Two" });
}

test("abortRun stops a durable run, in a clone too, and the next run waits until the thread is free", async () => {
  const { agent: original, runs, paths } = serve({ durable: true });
  const agent = original.clone();
  agent.abortRun();
  await askAndAbort(agent);
  await agent.runAgent();
  expect([runs[0].signal.aborted, agent.messages.at(-1)?.content]).toEqual([true, "Answer 2"]);
  expect(paths).toEqual(["/agent?v=1", "/agent/stop?v=1", "/agent?v=1"]);
});

test("without durable, abortRun only leaves the run", async () => {
  const { agent, runs } = serve();
  await askAndAbort(agent);
  await expect(agent.runAgent()).rejects.toThrow(/thread-busy/);
  expect(runs[0].signal.aborted).toBe(false);
});

test("a stop that is refused is reported", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const { agent } = serve({ durable: true });
  agent.subscribe({ onRunStartedEvent: () => void Object.assign(agent, { headers: {} }) });
  await askAndAbort(agent);
  await expect(agent.runAgent()).rejects.toThrow(/401/);
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/could not be stopped/), expect.any(Error));
});
