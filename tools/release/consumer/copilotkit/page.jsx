// A user's page on CopilotKit, which names nothing of ours. It talks to the agent that serves it.
import { HttpAgent } from "@ag-ui/client";
import { AGUIError } from "@ag-ui/core";
import {
  CopilotChat,
  CopilotKitProvider,
  useAgent,
  useFrontendTool,
  useInterrupt,
} from "@copilotkit/react-core/v2";
import { createRoot } from "react-dom/client";

const agents = { default: new HttpAgent({ url: "/" }) };

function Chat() {
  const { agent } = useAgent();
  useFrontendTool({
    name: "get_local_time",
    description: "The user's clock",
    handler: async () => ({ now: "2031-03-04T09:00:00Z", timeZone: "UTC" }),
  });
  useInterrupt({
    render: ({ resolve }) => (
      <button type="button" onClick={() => resolve({ approved: true })}>
        Approve
      </button>
    ),
  });
  return (
    <>
      <output id="state">{JSON.stringify(agent.state)}</output>
      <CopilotChat />
    </>
  );
}

createRoot(document.getElementById("root")).render(
  <CopilotKitProvider agents__unsafe_dev_only={agents} enableInspector={false}>
    <Chat />
  </CopilotKitProvider>,
);

// The two packages are separate copies of compat here, and an error of one must be known to the other.
window.isCoreError = () =>
  new HttpAgent({ url: "/", fetch: async () => new Response("") })
    .runAgent()
    .catch((error) => error instanceof AGUIError);
