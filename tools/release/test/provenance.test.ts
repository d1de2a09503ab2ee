import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { withProvenance } from "../src/provenance.js";
import { readManifest, readPackages } from "../src/workspace.js";

test("a manifest names its repository while it is published, and no longer, even if publishing fails", () => {
  const workspace = mkdtempSync(join(tmpdir(), "runwire-provenance-"));
  onTestFinished(() => rmSync(workspace, { recursive: true }));
  const dir = join(workspace, "packages/a");
  const committed = '{ "name": "@runwire/a", "exports": {}, "publishConfig": { "exports": {} } }\n';
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, "package.json"), committed);

  let published;
  const publish = () => {
    published = readManifest(dir);
    throw new Error("refused");
  };
  expect(() => withProvenance(readPackages(workspace), "owner/name", publish)).toThrow("refused");

  expect(published).toEqual({
    name: "@runwire/a",
    exports: {},
    repository: { type: "git", url: "git+https://github.com/owner/name.git", directory: "packages/a" },
    publishConfig: { exports: {}, provenance: true },
  });
  expect(readFileSync(join(dir, "package.json"), "utf8")).toBe(committed);
});
