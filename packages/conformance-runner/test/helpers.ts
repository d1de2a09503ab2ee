import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import type { Lane, LaneInfo, Observation, Task } from "../src/index.js";

export const started = { type: "RUN_STARTED", threadId: "t1", runId: "r1" };
export const finished = { type: "RUN_FINISHED", threadId: "t1", runId: "r1" };

/** A fixture that the gate lets through. */
export function sound(changes = {}): any {
  return {
    name: "sample",
    area: "state",
    description: "A snapshot replaces the state.",
    kind: "requirement",
    rules: ["STATE-1"],
    kill: "Ignore snapshots.",
    proof: { kills: ["ignore-snapshots"], red: ["state"] },
    stream: [started, { type: "STATE_SNAPSHOT", snapshot: ["é"] }, finished],
    expect: { outcome: "completed", state: ["é"] },
    ...changes,
  };
}

/** A folder of these files, for the length of one test. */
export function folder(files: Record<string, unknown>) {
  const dir = mkdtempSync(join(tmpdir(), "runwire-corpus-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(join(dir, name), isRaw ? content : JSON.stringify(content));
  }
  return dir;
}

export function corpusOf(...fixtures: any[]) {
  return { dir: ".", entries: fixtures.map((fixture) => ({ file: `${fixture.name}.json`, fixture })) };
}

export function laneOf(
  info: Partial<LaneInfo>,
  run: (task: Task) => Observation | Promise<Observation>,
): Lane {
  return {
    info: { name: "a", encoding: "sse", observes: ["outcome", "messages", "state"], ...info },
    run: async (task) => run(task),
    close: async () => {},
  };
}
