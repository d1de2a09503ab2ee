// The programs run in plain Node on the built package, since how Node resolves and loads it is under test.
import { execFile } from "node:child_process";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { serveDemo } from "@runwire/cli/demo";
import { onLoopback } from "@runwire/testkit/http";
import { sse } from "@runwire/testkit/wire";
import { expect, onTestFinished, test } from "vitest";

async function run(program, ...args) {
  const path = fileURLToPath(new URL(`../programs/${program}`, import.meta.url));
  const env = { ...process.env, COPILOTKIT_TELEMETRY_DISABLED: "true", DO_NOT_TRACK: "1" };
  const { stdout } = await promisify(execFile)(process.execPath, [path, ...args], { env });
  return JSON.parse(stdout.trim().split("\n").at(-1)!);
}

test("CopilotKit holds a conversation with the demo agent, and loads no other client", async () => {
  const { url, close } = await serveDemo({ port: 0, pace: 0 });
  onTestFinished(close);
  const { messages, modules, ...seen } = await run("copilotkit-conversation.js", url);

  expect(seen).toMatchObject({
    errors: [],
    toolRuns: 1,
    interrupts: [{ reason: "approval" }],
    state: { events: [{ status: "booked" }] },
    extendsOurs: true,
  });
  expect(messages.find(({ role }) => role === "tool").content).toContain("2031-03-04");
  expect(JSON.stringify(seen.state)).toContain("2031-03-0");
  expect(messages.at(-1).content).toMatch(/^Booked/);

  const ours = new URL("../../../packages/compat/dist/index.js", import.meta.url).href;
  expect(modules).toContain(ours);
  expect(modules.some((module) => module.includes("/@copilotkit/core/"))).toBe(true);
  expect(modules.filter((module) => /\/@ag-ui\/(client|core|encoder|proto)\//.test(module))).toEqual([]);
});

test("CopilotKit's runtime agent connects to a live run and detaches", async () => {
  const replay = [
    { type: "RUN_STARTED", threadId: "t", runId: "earlier" },
    { type: "TEXT_MESSAGE_CHUNK", messageId: "first", delta: "Done" },
    { type: "STATE_SNAPSHOT", snapshot: { step: 1 } },
    { type: "RUN_FINISHED", threadId: "t", runId: "earlier", result: null },
    { type: "RUN_STARTED", threadId: "t", runId: "live" },
    { type: "TEXT_MESSAGE_CHUNK", messageId: "second", delta: "Still going" },
  ];
  const runtime = createServer(({ url }, response) => {
    if (url === "/info") {
      const info = { version: "1.85.0", agents: { default: { name: "default", description: "" } } };
      response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(info));
    } else if (url === "/agent/default/connect") {
      // Never ended: the program can exit only if detaching closes the connection.
      response.writeHead(200, { "content-type": "text/event-stream" });
      response.write(sse(replay));
    } else response.writeHead(404).end();
  });
  const { url, close } = await onLoopback(runtime);
  onTestFinished(close);

  expect(await run("copilotkit-connect.js", new URL(url).origin)).toMatchObject({
    errors: [],
    kind: "ProxiedCopilotRuntimeAgent",
    wasRunning: true,
    isRunning: false,
    finalized: 1,
    messages: [{ content: "Done" }, { content: "Still going" }],
    state: { step: 1 },
  });
});

test("the A2UI middleware, loaded as CommonJS, turns a tool call into a surface", async () => {
  const { extendsOurs, messages } = await run("a2ui.cjs");
  expect(extendsOurs).toBe(true);
  expect(messages.map(({ role }) => role).sort()).toEqual(["activity", "assistant", "tool"]);
  const { activityType, content } = messages.find(({ role }) => role === "activity");
  expect(activityType).toBe("a2ui-surface");
  expect(JSON.stringify(content)).toContain('"text":"Hello"');
});
