import { HttpAgent } from "@runwire/compat";
import { info, runHttpAgent } from "./http-agent.js";
import { serveLane } from "./stdio.js";

await serveLane({ ...info, name: "compat", client: "@runwire/compat" }, (task) =>
  runHttpAgent(HttpAgent, task),
);
