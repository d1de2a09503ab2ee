// Connects to a thread of the runtime at the given URL, and detaches once the live run's text has come.
import { CopilotKitCore } from "@copilotkit/core";

// CopilotKit asks the runtime for its agents only in a browser.
globalThis.window = {};
const core = new CopilotKitCore({ runtimeUrl: process.argv[2], runtimeTransport: "rest" });
const errors = [];
await new Promise((resolve) => {
  core.subscribe({
    onError: ({ error }) => void errors.push(error.message),
    onRuntimeConnectionStatusChanged: ({ status }) => void (status !== "connecting" && resolve()),
  });
});

const agent = core.getAgent("default");
let finalized = 0;
const isLive = new Promise((resolve) => {
  agent.subscribe({
    onMessagesChanged: ({ messages }) => void (messages.at(-1)?.content === "Still going" && resolve()),
    onRunFinalized: () => void finalized++,
  });
});

const connection = core.connectAgent({ agent });
await Promise.race([isLive, connection]);
const wasRunning = agent.isRunning;
await agent.detachActiveRun();
const { isRunning, messages, state } = agent;
await connection;
console.log(
  JSON.stringify({ errors, kind: agent.constructor.name, wasRunning, isRunning, finalized, messages, state }),
);
