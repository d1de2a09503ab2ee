// What the server's benchmarks share: a server process to measure, the text that it must send, and a verdict.
import { fork } from "node:child_process";
import { once } from "node:events";
import type { Job, Sample } from "./server-process.js";

export interface Instance {
  url: string;
  /** Also lets the runs that are held go on. */
  sample(): Promise<Sample>;
  /** Resolves to its last sample, and then the process ends. */
  drain(): Promise<Sample>;
  close(): void;
}

/** With the URL of a database, its runs are durable. */
export async function startInstance(storeUrl?: string): Promise<Instance> {
  const child = fork(new URL("./server-process.ts", import.meta.url), storeUrl ? [storeUrl] : [], {
    execArgv: [...process.execArgv, "--expose-gc"],
  });
  const [{ port }] = (await once(child, "message")) as [Sample];
  async function ask(order: string): Promise<Sample> {
    const reply = once(child, "message");
    child.send(order);
    return (await reply)[0];
  }
  const close = (): void => void child.kill();
  return {
    url: `http://127.0.0.1:${port}/`,
    sample: () => ask("sample"),
    drain: () => ask("drain").finally(close),
    close,
  };
}

export function wholeText(threadId: string, { deltas, size }: Job): string {
  return Array.from({ length: deltas }, (_, index) => `${threadId}:${index} `.padEnd(size)).join("");
}

export function judge(holds: boolean, line: string): void {
  console.log(`${holds ? "ok  " : "MISS"}  ${line}`);
  if (!holds) process.exitCode = 1;
}
