// `runwire run`: talks to an agent from the terminal.
import type { Command } from "commander";
import { headerOption } from "../headers.js";
import { exitWithOutput } from "../output.js";
import { converse, type Settings } from "../run/conversation.js";
import { readTarget } from "../run/target.js";

export function register(program: Command): void {
  program
    .command("run")
    .description("talk to an agent")
    .argument("[url]", "the agent's URL; without one, the demo agent")
    .argument("[prompt]", "one message; without one, each line of standard input is a message")
    .addOption(headerOption())
    .option("--json", "print each event as one line of JSON")
    .option("--lenient", "carry on, with a warning, after the mistakes that released producers make")
    .action(async (first: string | undefined, second: string | undefined, flags: Settings) => {
      exitWithOutput();
      // npm passes Ctrl-C on, so it can arrive twice. The listener stays, and the second does no harm.
      const interrupts = new EventTarget();
      process.on("SIGINT", () => interrupts.dispatchEvent(new Event("interrupt")));
      const { stdin, stdout, stderr } = process;
      const terminal = { stdin, stdout, stderr, interrupts };
      process.exitCode = await converse({ ...flags, ...readTarget(first, second) }, terminal);
    });
}
