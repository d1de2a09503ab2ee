// Two server processes on one database, all of them the test's own.
import { fork } from "node:child_process";
import { once } from "node:events";
import { startPostgres } from "@runwire/testkit/postgres";
import { startRedis } from "@runwire/testkit/redis";
import { expect, onTestFinished } from "vitest";
import { caller, until } from "../durable/support.js";

export async function startCluster(kind: string, options = {}) {
  const database = await (kind === "Redis" ? startRedis : startPostgres)(options);
  onTestFinished(database.close);
  const told: { what: string; threadId: string }[] = [];

  async function startInstance() {
    const child = fork(new URL("./instance.ts", import.meta.url), [database.url], {
      execArgv: ["--conditions=runwire-source", "--import", "tsx"],
    });
    const kill = async () => void (child.kill("SIGKILL") && (await once(child, "exit")));
    onTestFinished(kill);
    const [{ url }] = await once(child, "message");
    child.on("message", (message: any) => told.push(message));
    return {
      ...caller(fetch, url),
      url,
      kill,
      terminate: () => child.kill("SIGTERM") && once(child, "exit"),
      release: () => child.send("release"),
    };
  }

  /** How often each thing has happened on a thread, once `finish` has happened as often as is expected. */
  async function expectCounts(threadId: string, expected: { start: number; pay?: number; finish: number }) {
    const count = (what) => told.filter((item) => item.what === what && item.threadId === threadId).length;
    await until(() => expect(count("finish")).toBeGreaterThanOrEqual(expected.finish));
    await until(() => expect(count("start")).toBeGreaterThanOrEqual(expected.start));
    expect({ start: count("start"), pay: count("pay"), finish: count("finish") }).toEqual({
      pay: 0,
      ...expected,
    });
  }

  const [a, b] = await Promise.all([startInstance(), startInstance()]);
  return { database, a, b, told, expectCounts };
}
