// npm accepts a provenance statement only from the repository that the package.json names. The name is filled
// in at release, and not committed, so that a fork or a renamed repository publishes as itself.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Package, writeJson } from "./workspace.js";

/** Runs `publish` while each manifest names the repository and asks for provenance, and then puts them back. */
export function withProvenance<Result>(
  packages: Package[],
  repository: string,
  publish: () => Result,
): Result {
  const originals = new Map<string, string>();
  try {
    for (const { dir, folder, manifest } of packages) {
      const file = join(dir, "package.json");
      originals.set(file, readFileSync(file, "utf8"));
      writeJson(file, {
        ...manifest,
        repository: {
          type: "git",
          url: `git+https://github.com/${repository}.git`,
          directory: `packages/${folder}`,
        },
        publishConfig: { ...manifest.publishConfig, provenance: true },
      });
    }
    return publish();
  } finally {
    for (const [file, text] of originals) writeFileSync(file, text);
  }
}
