#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { printable } from "./terminal.js";

type Loader = () => Promise<{ register(program: Command): void }>;

const commands: ReadonlyMap<string, Loader> = new Map<string, Loader>([
  ["run", () => import("./commands/run.js")],
  ["demo", () => import("./commands/demo.js")],
  ["check", () => import("./commands/check.js")],
  ["record", () => import("./commands/record.js")],
  ["replay", () => import("./commands/replay.js")],
  ["conformance", () => import("./commands/conformance.js")],
]);

const { version } = createRequire(import.meta.url)("../package.json") as { version: string };
const program = new Command("runwire")
  .description("Talk to an AG-UI agent, check a producer, or judge a client.")
  .version(version)
  .addHelpText("after", "\nExit codes: 0 holds, 1 findings, 2 could not run.")
  .configureOutput({ outputError: (text, write) => write(printable(text)) })
  .exitOverride();

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  // Start-up pays only for the command that was asked for.
  const named = commands.get(process.argv[2] ?? "");
  for (const load of named ? [named] : commands.values()) (await load()).register(program);
  await program.parseAsync();
} catch (error) {
  const isCommander = error instanceof CommanderError;
  if (!isCommander)
    console.error(`runwire: ${printable(error instanceof Error ? error.message : String(error))}`);
  process.exitCode = isCommander && error.exitCode === 0 ? 0 : 2;
}
