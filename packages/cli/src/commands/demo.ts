// `runwire demo`: serves the demo agent.
import type { Command } from "commander";
import { serveDemo } from "../demo/index.js";
import { portOption } from "../numbers.js";

export function register(program: Command): void {
  program
    .command("demo")
    .description("serve the demo agent on loopback, for a client to talk to")
    .addOption(portOption())
    .action(async ({ port }: { port: number }) => {
      const { url } = await serveDemo({ port });
      console.log(`The demo agent is at ${url} (Ctrl-C stops it)`);
    });
}
