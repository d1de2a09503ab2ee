// A PostgreSQL server of the caller's own, on a free loopback port.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { chown, mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onLoopback } from "./http.js";

export interface PostgresServer {
  url: string;
  /** The server's own process, and then its children. */
  processIds(): number[];
  /** Ends the server as a crash would. */
  crash(): Promise<void>;
  /** Starts it again, on the same port. */
  restart(): Promise<void>;
  signal(name: "SIGSTOP" | "SIGCONT"): void;
  close(): Promise<void>;
}

/** Debian keeps the server's programs off the PATH. */
function program(name: string): string {
  const versions = "/usr/lib/postgresql";
  const latest = existsSync(versions) && Math.max(...readdirSync(versions).map(Number));
  return latest ? `${versions}/${latest}/bin/${name}` : name;
}

/** PostgreSQL refuses to run as root. */
function user(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** Without `isPersistent`, a restart loses everything. */
export async function startPostgres({ isPersistent = true } = {}): Promise<PostgresServer> {
  const free = await onLoopback(createServer());
  await free.close();
  const { port } = new URL(free.url);
  const cwd = await mkdtemp(join(tmpdir(), "runwire-postgres-"));
  const ids = user();
  if (ids) await chown(cwd, ids.uid, ids.gid);
  const data = join(cwd, "data");
  let child: ChildProcess;

  async function restart(): Promise<void> {
    if (!isPersistent) await rm(data, { recursive: true, force: true });
    const settings = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"];
    if (!existsSync(data)) execFileSync(program("initdb"), [data, ...settings], { ...ids, cwd });
    const args = ["-D", data, "-h", "127.0.0.1", "-p", port, "-k", ""];
    child = spawn(program("postgres"), args, { ...ids, cwd, stdio: ["ignore", "inherit", "pipe"] });
    return new Promise((resolve, reject) => {
      let log = "";
      child.on("error", reject);
      child.on("exit", () => reject(new Error(`PostgreSQL did not start.\n${log}`)));
      child.stderr?.on("data", (chunk) => {
        log = log.slice(-4000) + chunk;
        if (log.includes("ready to accept connections")) resolve();
      });
    });
  }

  function processIds(): number[] {
    const children = execFileSync("pgrep", ["-P", String(child.pid)], { encoding: "utf8" });
    return [child.pid as number, ...children.trim().split("\n").map(Number)];
  }

  function signal(name: "SIGSTOP" | "SIGCONT"): void {
    child.kill(name);
    for (const id of processIds()) process.kill(id, name);
  }

  async function crash(): Promise<void> {
    if (child.exitCode !== null || child.signalCode !== null) return;
    // An immediate shutdown writes nothing more, and the next start recovers from the log.
    child.kill("SIGQUIT");
    child.kill("SIGCONT");
    await once(child, "exit");
  }

  await restart();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    processIds,
    crash,
    restart,
    signal,
    async close(): Promise<void> {
      await crash();
      await rm(cwd, { recursive: true });
    },
  };
}
