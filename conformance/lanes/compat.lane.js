// The lane of @runwire/compat, which is driven just as the client that it replaces is.
import { HttpAgent, PROTOCOL_VERSION } from "@runwire/compat";
import { info, runHttpAgent } from "./http-agent.js";
import { serveLane } from "./stdio.js";

await serveLane(
  { ...info, name: "compat", client: "@runwire/compat", protocolVersion: PROTOCOL_VERSION },
  (task) => runHttpAgent(HttpAgent, task),
);
