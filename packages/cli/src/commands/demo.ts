import { type Command, InvalidArgumentError } from "commander";
import { serveDemo } from "../demo/index.js";

export function register(program: Command): void {
  program
    .command("demo")
    .description("serve the demo agent on loopback, for a client to talk to")
    .option("--port <port>", "the port; 0 takes a free one", parsePort, 8000)
    .action(async ({ port }: { port: number }) => {
      const { url } = await serveDemo({ port });
      console.log(`The demo agent is at ${url} (Ctrl-C stops it)`);
    });
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("A port is 0 to 65535.");
  return Number(text);
}
