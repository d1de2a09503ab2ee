import { fileURLToPath } from "node:url";
import { createServer, defaultClientConditions, type ViteDevServer } from "vite";

/** Serves the page with Vite, which passes `/agent` on to the agent's server. */
export async function servePage(agentUrl: string): Promise<ViteDevServer> {
  const vite = await createServer({
    root: fileURLToPath(new URL("..", import.meta.url)),
    server: { proxy: { "/agent": agentUrl } },
    // In this repository the packages are read from their source, so that they need no build.
    resolve: { conditions: ["runwire-source", ...defaultClientConditions] },
  });
  return vite.listen();
}
