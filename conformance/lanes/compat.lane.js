// The lane of @runwire/compat, which is driven just as the client that it replaces is.
import { HttpAgent } from "@runwire/compat";
import { info, runHttpAgent } from "./http-agent.js";
import { serveLane } from "./stdio.js";

await serveLane({ ...info, name: "compat", client: "@runwire/compat" }, (task) =>
  runHttpAgent(HttpAgent, task),
);
