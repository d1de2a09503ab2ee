import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createHandler } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";
import { createDemoAgent } from "./agent.js";

/** Serves the demo agent on loopback. Port 0 takes a free one. */
export async function serveDemo(options: {
  port: number;
  pace?: number;
}): Promise<{ url: string; close(): Promise<void> }> {
  const server = createServer(toNodeListener(createHandler(createDemoAgent(options))));
  await once(server.listen(options.port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
