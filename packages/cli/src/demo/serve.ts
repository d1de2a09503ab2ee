// The demo agent over HTTP.
import { createHandler, memoryStore } from "@runwire/server";
import { type Served, serveOnLoopback } from "../loopback.js";
import { createDemoAgent } from "./agent.js";

/** Serves the demo agent on loopback, with durable runs. Port 0 takes a free one. */
export function serveDemo(options: { port: number; pace?: number }): Promise<Served> {
  // Only this computer can reach the port, so all threads have one owner.
  const handler = createHandler(createDemoAgent(options), { store: memoryStore(), owner: () => "demo" });
  return serveOnLoopback(handler, options.port);
}
