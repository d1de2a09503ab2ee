// A redis-server of the caller's own, on a free loopback port.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onLoopback } from "./http.js";

export interface RedisServer {
  url: string;
  /** Ends the process as a crash would. */
  crash(): Promise<void>;
  /** Starts it again, on the same port and files. */
  restart(): Promise<void>;
  signal(name: "SIGSTOP" | "SIGCONT"): void;
  close(): Promise<void>;
}

/**
 * With `isPersistent` it keeps an append-only file. Without, a restart loses everything. With `sentinelOf`, the URL
 * of a primary, it is a sentinel that knows that as `main`.
 */
export async function startRedis({ isPersistent = false, sentinelOf = "" } = {}): Promise<RedisServer> {
  const free = await onLoopback(createServer());
  await free.close();
  const { port } = new URL(free.url);
  const folder = await mkdtemp(join(tmpdir(), "runwire-redis-"));
  const settings = {
    bind: "127.0.0.1",
    port,
    dir: folder,
    save: "",
    appendonly: isPersistent ? "yes" : "no",
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
  if (sentinelOf) {
    const config = join(folder, "sentinel.conf");
    await writeFile(config, `sentinel monitor main 127.0.0.1 ${new URL(sentinelOf).port} 1\n`);
    args.unshift(config, "--sentinel");
  }
  let child: ChildProcess;

  function restart(): Promise<void> {
    child = spawn("redis-server", args, { stdio: ["ignore", "pipe", "inherit"] });
    return new Promise((resolve, reject) => {
      let log = "";
      child.on("error", (cause) => reject(new Error("This needs redis-server on the PATH.", { cause })));
      child.on("exit", () => reject(new Error(`redis-server did not start.\n${log}`)));
      child.stdout?.on("data", (chunk) => {
        log += chunk;
        if (log.includes(sentinelOf ? "+monitor" : "Ready to accept connections")) resolve();
      });
    });
  }

  async function crash(): Promise<void> {
    if (child.kill("SIGKILL")) await once(child, "exit");
  }

  await restart();
  return {
    url: `redis://127.0.0.1:${port}`,
    crash,
    restart,
    signal: (name) => void child.kill(name),
    async close(): Promise<void> {
      await crash();
      await rm(folder, { recursive: true });
    },
  };
}
