/** What a command does when its standard output fails. */
import { printable } from "./terminal.js";

/**
 * A reader that has seen enough, such as `head`, closes the pipe. That is no failure, and the command goes on to
 * write its report and give its verdict. Any other error has lost output, so the exit code is 2.
 */
export function watchOutput(): void {
  let failure: Error | undefined;
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") failure ??= error;
  });
  // There is nowhere left to tell of this one.
  process.stderr.on("error", () => {});
  // At exit, because a write fails after it has returned, and a command can set its own code later still.
  process.on("exit", () => {
    if (!failure) return;
    console.error(`runwire: Standard output could not be written: ${printable(failure.message)}`);
    process.exitCode = 2;
  });
}

/** For a command that streams to standard output, and has nothing else to do once that is gone. */
export function exitWithOutput(): void {
  process.stdout.once("error", () => process.exit());
}
