// A conversation with the demo agent at the given URL: a frontend tool, an interrupt, and its answer.
import { loadedModules } from "./loaded.js";

const { buildResumeArray, HttpAgent } = await import("@ag-ui/client");
const { CopilotKitCore, ProxiedCopilotRuntimeAgent } = await import("@copilotkit/core");

const agent = new HttpAgent({ url: process.argv[2] });
const core = new CopilotKitCore({ agents__unsafe_dev_only: { default: agent } });
const errors = [];
let toolRuns = 0;
core.subscribe({ onError: ({ error }) => void errors.push(error.message) });
core.addTool({
  name: "get_local_time",
  description: "The user's clock",
  async handler() {
    toolRuns++;
    return { now: "2031-03-04T09:00:00Z", timeZone: "UTC" };
  },
});

agent.addMessage({ id: "question", role: "user", content: "Lunch with the team" });
await core.runAgent({ agent });
const interrupts = agent.pendingInterrupts;
const approvals = interrupts.map(({ id }) => [id, { status: "resolved", payload: { approved: true } }]);
await core.runAgent({ agent, resume: buildResumeArray(interrupts, Object.fromEntries(approvals)) });

const { messages, state } = agent;
const extendsOurs = ProxiedCopilotRuntimeAgent.prototype instanceof HttpAgent;
console.log(
  JSON.stringify({ errors, toolRuns, interrupts, messages, state, extendsOurs, modules: loadedModules() }),
);
