import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createReplay, readRecording } from "@runwire/checker";
import { toNodeListener } from "@runwire/server/node";
import { type Command, InvalidArgumentError } from "commander";
import { withCors } from "../check/cors.js";
import { nameOf, withContent } from "../check/target.js";
import { printableLine } from "../terminal.js";

interface Flags {
  port: number;
  pace?: number;
  exact?: true;
  origin?: string;
}

function wholeNumber(max: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) > max)
      throw new InvalidArgumentError(`Give a whole number from 0 to ${max}.`);
    return Number(text);
  };
}

function origin(text: string): string {
  const parsed = URL.canParse(text) ? new URL(text).origin : "null";
  if (parsed === "null") throw new InvalidArgumentError("Write it as https://example.com.");
  return parsed;
}

export function register(program: Command): void {
  program
    .command("replay")
    .description("serve a recording or a fixture as an agent")
    .argument("<file>", 'a recording, a fixture, or "-" for standard input')
    .option("--port <port>", "the port on 127.0.0.1; 0 picks a free one", wholeNumber(65_535), 8000)
    .option(
      "--pace <ms>",
      "milliseconds between events (default: as recorded, or else 30)",
      wholeNumber(3_600_000),
    )
    .option("--exact", "send the recorded bytes, and do not adapt ids to the request")
    .option("--origin <origin>", "let pages from this origin call it, besides those on localhost", origin)
    .action(replay);
}

async function replay(file: string, { port, pace, exact, origin: allowed }: Flags): Promise<void> {
  const handler = createReplay(await withContent(file, readRecording), { pace, exact });
  const server = createServer(toNodeListener(withCors(handler, allowed))).listen(port, "127.0.0.1");
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE"
      ? new Error(`Port ${port} is in use. Choose another with --port.`)
      : error;
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  console.log(printableLine(`Replaying ${nameOf(file)} at ${url} (Ctrl-C stops it)`));
}
