#!/usr/bin/env node
/** The `runwire` command: finds the subcommand, and turns whatever it throws into one line and exit code 2. */
import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { withoutSecretsOf } from "./credentials.js";
import { watchOutput } from "./output.js";
import { printable } from "./terminal.js";

type Loader = () => Promise<{ register(program: Command): void }>;

const commands: ReadonlyMap<string, Loader> = new Map<string, Loader>([
  ["run", () => import("./commands/run.js")],
  ["demo", () => import("./commands/demo.js")],
  ["check", () => import("./commands/check.js")],
  ["record", () => import("./commands/record.js")],
  ["replay", () => import("./commands/replay.js")],
  ["conformance", () => import("./commands/conformance.js")],
  ["codec", () => import("./commands/codec.js")],
  ["kills", () => import("./commands/kills.js")],
  ["explore", () => import("./commands/explore.js")],
]);

/** An error's text as it may be shown. Commander's errors and ours both quote the arguments. */
function safe(text: string): string {
  return printable(withoutSecretsOf(process.argv.slice(2), text));
}

const { version } = createRequire(import.meta.url)("../package.json") as { version: string };
const program = new Command("runwire")
  .description("Talk to an AG-UI agent, check a producer, or judge a client or its types.")
  .version(version)
  .addHelpText("after", "\nExit codes: 0 holds, 1 findings, 2 could not run.")
  .configureOutput({ outputError: (text, write) => write(safe(text)) })
  .exitOverride();

watchOutput();

try {
  // Start-up pays only for the command that was asked for.
  const named = commands.get(process.argv[2] ?? "");
  for (const load of named ? [named] : commands.values()) (await load()).register(program);
  await program.parseAsync();
} catch (error) {
  const isCommander = error instanceof CommanderError;
  if (!isCommander) console.error(`runwire: ${safe(error instanceof Error ? error.message : String(error))}`);
  process.exitCode = isCommander && error.exitCode === 0 ? 0 : 2;
}
