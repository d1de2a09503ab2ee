// Does what a page tells its reader to do: saves each listing, runs each command, and compares what it prints.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { blocksOf } from "./markdown.js";
import { fileNameOf } from "./samples.js";

const env = {
  ...process.env,
  NO_COLOR: "1",
  // A reader's terminal is not CI, and their git knows who they are.
  CI: undefined,
  GITHUB_ACTIONS: undefined,
  GIT_AUTHOR_NAME: "Reader",
  GIT_COMMITTER_NAME: "Reader",
  EMAIL: "reader@example.com",
};

export class Walkthrough {
  #folder: string;
  readonly #replacements: [written: RegExp, actual: string][];
  /** How to stop each command that was left running. */
  readonly #running = new Map<string, () => Promise<unknown>>();

  private constructor(folder: string, replacements: [RegExp, string][]) {
    this.#folder = folder;
    this.#replacements = replacements;
  }

  static async create(folder: string, clone: string): Promise<Walkthrough> {
    mkdirSync(folder);
    const [agentPort, pagePort] = await Promise.all([freePort(), freePort()]);
    return new Walkthrough(folder, [
      [/\b8000\b/g, agentPort],
      [/\b5173\b/g, pagePort],
      [/\/path\/to\/runwire/g, clone],
    ]);
  }

  /** Puts in free ports and the clone's path. Nothing else of a page is changed. */
  adapt(text: string): string {
    return this.#replacements.reduce((result, [written, actual]) => result.replace(written, actual), text);
  }

  /** A `text` block is part of what the command before it prints. A command that exits with 1 is marked `fails`. */
  async follow(page: string): Promise<void> {
    let printed = "";
    for (const block of blocksOf(page)) {
      const code = this.adapt(block.code);
      const name = fileNameOf(block);
      const place = `${page}:${block.line}`;
      if (name) {
        writeFileSync(join(this.#folder, name), code);
      } else if (block.mark === "background") {
        await this.start(code);
      } else if (block.language === "sh") {
        const ran = spawnSync("sh", ["-e", "-c", code], { cwd: this.#folder, env, encoding: "utf8" });
        printed = (ran.stdout + ran.stderr).trim();
        assert.equal(
          ran.status,
          block.mark === "fails" ? 1 : 0,
          `${place} exited with ${ran.status}:\n${printed}`,
        );
        this.#folder = join(this.#folder, /\bcd (\S+)/.exec(code)?.[1] ?? ".");
      } else if (block.language === "text") {
        assert.ok(printed.includes(code), `${place} is not in what the command printed:\n${printed}`);
      }
    }
  }

  /** Starts a server, or restarts it, and resolves when it prints that it is ready. */
  async start(command: string): Promise<void> {
    await this.#running.get(command)?.();
    // A process group of its own, so that the signal reaches what npx starts, as Ctrl-C does.
    const child = spawn("sh", ["-c", command], { cwd: this.#folder, env, detached: true });
    const closed = once(child, "close");
    this.#running.set(command, () => {
      process.kill(-(child.pid as number), "SIGINT");
      return closed;
    });
    let printed = "";
    await new Promise<void>((resolve, reject) => {
      child.stderr.on("data", (chunk) => (printed += chunk));
      child.stdout.on("data", (chunk) => {
        printed += chunk;
        if (/\bready\b/.test(printed)) resolve();
      });
      closed.then(() => {
        this.#running.delete(command);
        reject(new Error(`${command} ended:\n${printed}`));
      }, reject);
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#running.values()].map((stop) => stop()));
  }
}

async function freePort(): Promise<string> {
  const server = createServer().listen(0, "localhost");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return String(port);
}
