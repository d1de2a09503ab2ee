// Serves the demo and the replay. Neither checks credentials, so neither listens beyond this machine.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Handler } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";

export interface Served {
  url: string;
  close(): Promise<void>;
}

/** Serves a handler on 127.0.0.1. Port 0 takes a free one. */
export async function serveOnLoopback(handler: Handler, port: number): Promise<Served> {
  const server = createServer(toNodeListener(handler)).listen(port, "127.0.0.1");
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE"
      ? new Error(`Port ${port} is in use. Choose another with --port.`)
      : error;
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
