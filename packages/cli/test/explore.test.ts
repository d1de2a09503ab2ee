import { readdirSync } from "node:fs";
import { join } from "node:path";
import { loadCorpus } from "@runwire/conformance-runner";
import { Command } from "commander";
import { expect, test, vi } from "vitest";
import { finished, folder, sound, started } from "../../conformance-runner/test/helpers.js";
import { register } from "../src/commands/explore.js";

/** A lane that keeps the latest snapshot. With an argument it loses those that have a tag, or crashes on one. */
const LANE = `
import { createInterface } from "node:readline";
const eventTypes = ["RUN_STARTED", "RUN_FINISHED", "RUN_ERROR", "STATE_SNAPSHOT"];
console.log(JSON.stringify({ protocol: 1, name: "mine", encoding: "sse", observes: ["outcome", "state"], eventTypes }));
for await (const line of createInterface({ input: process.stdin })) {
  const { id, url } = JSON.parse(line);
  const body = await (await fetch(url, { method: "POST", body: "{}" })).text();
  const events = body.split("\\n\\n").flatMap((frame) => (frame ? JSON.parse(frame.slice(6)) : []));
  const last = events.findLast((event) => event.type === "STATE_SNAPSHOT");
  if (process.argv[2] === "crashes" && last?.subagentRunId) {
    console.error("frame ".repeat(50) + "\\nNo such tag.");
    process.exit(1);
  }
  const state = process.argv[2] && last?.subagentRunId ? "lost\\u001b[2J\\ufeff" : last?.snapshot;
  console.log(JSON.stringify({ id, outcome: "completed", state }));
}`;

async function explore(flaw: string, args: string[] = []) {
  const dir = folder({ "lane.mjs": LANE, "streams/sample.json": sound() });
  const lane = `"${process.execPath}" "${join(dir, "lane.mjs")}"`;
  const program = new Command().exitOverride();
  register(program);
  const stdout = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const lanes = ["--lane-command", lane, "--lane-command", `${lane} ${flaw}`];
  const bounds = ["--seed", "1", "--streams", "60", "--corpus", dir];
  try {
    await program.parseAsync(["explore", ...lanes, ...bounds, ...args], { from: "user" });
    return { code: process.exitCode, out: stdout.mock.calls.map(([text]) => text).join("") };
  } finally {
    vi.restoreAllMocks();
    process.exitCode = undefined;
  }
}

test("two equal builds of one client hold, though they have one name", async () => {
  const { code, out } = await explore("", ["--format", "json"]);
  expect(JSON.parse(out)).toMatchObject({
    holds: true,
    lanes: [{ name: "mine" }, { name: "mine-2" }],
    compared: 59,
    disagreements: [],
  });
  expect(code).toBe(0);
});

test("a crash is shown with the last thing that the lane said", async () => {
  const { code, out } = await explore("crashes", ["--streams", "15", "--lane-timeout", "20"]);
  expect(out).toMatch(/^ +outcome +"completed" +"crashed"\n +error +The lane exited with code 1\.$/m);
  expect(out).toMatch(/^ +mine-2 \| No such tag\.$/m);
  expect(out).toMatch(/^Repeat this search: .* --lane-timeout 20 /m);
  expect(code).toBe(1);
});

test.each([
  [["--streams", "0"], "from 1 to"],
  [["--lane", "runwire", "--lane", "runwire"], "--lane runwire is given twice"],
  [["--out", import.meta.filename], "cannot be used as a folder"],
])("%j is refused", async (args, cause) => {
  await expect(explore("", args)).rejects.toThrow(cause);
});

test("a disagreement is printed side by side, as text, and drafted as a fixture that loads", async () => {
  const drafts = folder({});
  const { code, out } = await explore("flawed", ["--out", drafts]);
  expect(out).toMatch(/^ +STATE_SNAPSHOT \{.*"subagentRunId"/m);
  expect(out).toMatch(/^ +mine +mine-2\n +state +1 +"lost\\u001b\[2J\\ufeff"$/m);
  expect(out).toMatch(/^Repeat this search: .* --seed 1 --streams \d+$/m);
  expect(readdirSync(drafts)).toHaveLength(1);
  expect(loadCorpus(drafts).entries[0]?.fixture.expect).toEqual({ outcome: "completed", stateExact: 1 });
  expect(code).toBe(1);
});

test("a disagreement with the shape of a listed fixture is set aside", async () => {
  const snapshot = { type: "STATE_SNAPSHOT", snapshot: 1, subagentRunId: "s1" };
  const dir = folder({
    "streams/tagged.json": sound({ name: "tagged", stream: [started, snapshot, finished] }),
    "known.txt": "tagged # tags are lost",
  });
  const { code, out } = await explore("flawed", ["--corpus", dir, "--known-failing", join(dir, "known.txt")]);
  expect(out).toContain("Known to fail: tags are lost");
  expect(code).toBe(0);
});
