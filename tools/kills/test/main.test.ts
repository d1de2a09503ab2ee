import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../src/source.js";
import { BOUNDARY, nullResult } from "./fixtures.js";

test("the command runs only the fixtures named, and exits 1 if one stays green", () => {
  const folder = mkdtempSync(join(tmpdir(), "kills-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // The older format of a kill, so that the command is also seen to run those.
  const mutation = { edits: [{ file: BOUNDARY, find: "warned.clear();", replace: "" }], red: ["outcome"] };
  for (const name of ["named", "other"]) {
    writeFileSync(join(folder, `${name}.json`), JSON.stringify({ ...nullResult, name, mutation }));
  }

  const args = ["--conditions=runwire-source", "--import", "tsx", "tools/kills/src/main.ts"];
  const { status, stdout } = spawnSync(process.execPath, [...args, "--corpus", folder, "named.json"], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect(stdout).toMatch(/^FAILED {2}named .*\n +kill: named#1\n +stayed-green.*\n\n0 killed, 1 failed/);
  expect(status).toBe(1);
});
