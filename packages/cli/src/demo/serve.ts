import { createHandler } from "@runwire/server";
import { type Served, serveOnLoopback } from "../loopback.js";
import { createDemoAgent } from "./agent.js";

/** Serves the demo agent on loopback. Port 0 takes a free one. */
export function serveDemo(options: { port: number; pace?: number }): Promise<Served> {
  return serveOnLoopback(createHandler(createDemoAgent(options)), options.port);
}
