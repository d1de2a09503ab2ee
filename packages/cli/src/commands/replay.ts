// `runwire replay`: serves a recording as an agent.
import { createReplay, readRecording } from "@runwire/checker";
import { type Command, InvalidArgumentError } from "commander";
import { withCors } from "../check/cors.js";
import { nameOf, withContent } from "../check/target.js";
import { serveOnLoopback } from "../loopback.js";
import { portOption, wholeNumber } from "../numbers.js";
import { printableLine } from "../terminal.js";

interface Flags {
  port: number;
  pace?: number;
  exact?: true;
  origin?: string;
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
    .addOption(portOption())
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
  const { url } = await serveOnLoopback(withCors(handler, allowed), port);
  console.log(printableLine(`Replaying ${nameOf(file)} at ${url} (Ctrl-C stops it)`));
}
