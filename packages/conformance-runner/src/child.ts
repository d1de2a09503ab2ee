// The process of a lane that speaks on stdio.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";

/** A shell command, or a program and its arguments. */
export type LaneCommand = string | readonly [string, ...string[]];

const MAX_LINE = 64 * 1024 * 1024;
const STDERR_TAIL = 1000;
const EXIT_GRACE_MS = 1000;
const HAS_GROUPS = process.platform !== "win32";

/** The lane did not answer in time. */
export class Silence extends Error {}

/** A lane's process, as a source of lines. It leads a process group, so that stopping it stops its children. */
export class Child {
  private readonly process: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<void>;
  private output = "";
  private errors = "";
  private ending: string | undefined;
  private wake: () => void = () => {};

  constructor(command: LaneCommand, cwd?: string) {
    const [program, ...args] = typeof command === "string" ? [command] : command;
    this.process = spawn(program, args, { shell: typeof command === "string", detached: HAS_GROUPS, cwd });
    process.on("exit", this.kill);
    // A lane that has gone is reported by its exit, not by the broken pipe.
    this.process.stdin.on("error", () => {});
    this.process.stdout.setEncoding("utf8").on("data", (text: string) => {
      if (this.output.length <= MAX_LINE) this.output += text;
      if (text.includes("\n") || this.output.length > MAX_LINE) this.wake();
    });
    this.process.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.errors = (this.errors + text).slice(-STDERR_TAIL);
    });
    this.closed = new Promise((resolve) => {
      const end = (how: string): void => {
        this.ending ??= how;
        this.wake();
        resolve();
      };
      this.process.on("error", (error) => end(`could not be started (${error.message})`));
      this.process.on("close", (code, signal) =>
        end(signal ? `was ended by ${signal}` : `exited with code ${code}`),
      );
    });
  }

  /** The end of what it wrote to stderr since the last line that it was sent. */
  get stderr(): string {
    return this.errors.trim();
  }

  send(line: string): void {
    this.errors = "";
    this.process.stdin.write(`${line}\n`);
  }

  /** The next line that is not blank. Output is kept until it is asked for, so none can be missed. */
  async nextLine(timeout: number): Promise<string> {
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      this.wake();
    }, timeout);
    try {
      for (;;) {
        // This takes a byte order mark too.
        this.output = this.output.trimStart();
        let end = this.output.indexOf("\n");
        // The last line of a process that has ended needs no line break.
        if (end < 0 && this.ending) end = this.output.length;
        if (end > 0) {
          const line = this.output.slice(0, end);
          this.output = this.output.slice(end);
          return line;
        }
        if (this.ending) throw new Error(this.ending);
        if (this.output.length > MAX_LINE) throw new Error(`printed a line of over ${MAX_LINE} characters`);
        if (isLate) throw new Silence(`printed no whole line for ${timeout / 1000} s (is stdout flushed?)`);
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
      }
    } finally {
      clearTimeout(timer);
    }
  }

  /** Ends its input, and gives it a moment to leave by itself. */
  async close(): Promise<void> {
    this.process.stdin.end();
    const timer = setTimeout(this.kill, EXIT_GRACE_MS);
    await this.closed;
    clearTimeout(timer);
    this.kill();
  }

  readonly kill = (): void => {
    // Only once, because the system may give the same id to another process.
    if (!process.listeners("exit").includes(this.kill)) return;
    process.off("exit", this.kill);
    const { pid, stdin, stdout, stderr } = this.process;
    try {
      // A negative id names the whole group.
      if (pid !== undefined) process.kill(HAS_GROUPS ? -pid : pid, "SIGKILL");
    } catch {
      // It has gone already.
    }
    for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
  };
}
