// The lane of the published @ag-ui/client.
import { HttpAgent } from "@ag-ui/client";
import { info, runHttpAgent } from "./http-agent.js";
import { serveLane } from "./stdio.js";

await serveLane(
  { ...info, name: "ag-ui", client: "@ag-ui/client 1.0.5", observes: [...info.observes, "referenceWording"] },
  (task) => runHttpAgent(HttpAgent, task),
);
