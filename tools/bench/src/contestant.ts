// The clients that are measured. Each gets a process, so that none warms or litters the engine for another.
import { fork } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Encoding } from "./body.js";
import { bundle } from "./bundle.js";
import type { Request } from "./worker.js";

type Entry = { label: string; module: string; encoding: Encoding; alias?: Record<string, string> };

const entries = {
  floor: { label: "Floor", module: "floor", encoding: "sse" },
  runwire: { label: "Runwire", module: "runwire", encoding: "sse" },
  "runwire-protobuf": { label: "Runwire, protobuf", module: "runwire", encoding: "protobuf" },
  compat: {
    label: "Runwire compat",
    module: "http-agent",
    encoding: "sse",
    alias: { "@ag-ui/client": "@runwire/compat" },
  },
  reference: { label: "Reference", module: "http-agent", encoding: "sse" },
  "reference-protobuf": { label: "Reference, protobuf", module: "http-agent", encoding: "protobuf" },
  tanstack: { label: "TanStack", module: "tanstack", encoding: "sse" },
} satisfies Record<string, Entry>;

export type ClientName = keyof typeof entries;
export const clients: Record<ClientName, Entry> = entries;

/** A client in its own process. */
export type Contestant = { name: ClientName; ask(request: Request): Promise<number>; close(): void };

const folder = fileURLToPath(new URL("../dist/", import.meta.url));

export async function startContestant(name: ClientName, profile: boolean): Promise<Contestant> {
  const { module, alias = {} } = clients[name];
  const main = `import { open } from "./clients/${module}.js"; import { serve } from "./worker.js"; serve(open);`;
  const file = `${folder}${name}.js`;
  mkdirSync(folder, { recursive: true });
  // Bundled as an application would be. A loader's transform adds helpers to the code being timed.
  writeFileSync(file, await bundle(main, { platform: "node", alias }));

  const profiling = ["--cpu-prof", `--cpu-prof-dir=${folder}`, `--cpu-prof-name=${name}.cpuprofile`];
  const child = fork(file, {
    execArgv: ["--expose-gc", ...(profile ? profiling : [])],
    serialization: "advanced",
  });
  const ask = (request: Request): Promise<number> =>
    new Promise((resolve, reject) => {
      const fail = (reason: string): void => reject(new Error(`${name}: ${reason}`));
      const onExit = (): void => fail("its process ended");
      child.once("exit", onExit).once("message", (reply: { value: number } | { error: string }) => {
        child.off("exit", onExit);
        if ("error" in reply) fail(reply.error);
        else resolve(reply.value);
      });
      child.send(request, (error) => error && fail(error.message));
    });
  return { name, ask, close: () => child.connected && child.disconnect() };
}
