import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

const COPIED = [
  "proto",
  "buf.yaml",
  "buf.gen.yaml",
  "package.json",
  "tsconfig.base.json",
  "packages/protocol/package.json",
  "packages/protocol/src",
  "packages/core/src",
  "packages/shims/src",
];
const LINKED = ["node_modules", "tools", "packages/protocol/node_modules", "packages/shims/node_modules"];

/** As much of the repository as `buf generate` needs, in a temporary folder. */
export function copyRepository() {
  const folder = mkdtempSync(join(tmpdir(), "runwire-codegen-"));
  for (const path of COPIED) cpSync(join(root, path), join(folder, path), { recursive: true });
  for (const path of LINKED) symlinkSync(join(root, path), join(folder, path), "junction");
  // The copied stages must read the copy's generated tables.
  const scope = join(folder, "packages/core/node_modules/@runwire");
  mkdirSync(scope, { recursive: true });
  symlinkSync(join(folder, "packages/protocol"), join(scope, "protocol"), "junction");

  /** Runs a script of the repository, and gives its output if it fails. */
  const node = (script: string, ...args: string[]) => {
    const run = spawnSync(process.execPath, [join(root, script), ...args], { cwd: folder, encoding: "utf8" });
    return run.status === 0 ? undefined : `${run.stdout}${run.stderr}`;
  };

  return {
    folder,
    node,
    buf: (...args: string[]) => node("tools/codegen/node_modules/@bufbuild/buf/bin/buf", ...args),
    /** Adds text at the end of the block that `opening` starts, or at the end of the file. */
    append(text: string, opening?: string, file = "events.proto") {
      const path = join(folder, "proto/ag_ui", file);
      const source = readFileSync(path, "utf8");
      if (opening && !source.includes(opening)) throw new Error(`The proto has no "${opening}".`);
      const at = opening ? source.indexOf("}\n", source.indexOf(opening)) : source.length;
      writeFileSync(path, `${source.slice(0, at)}${text}\n${source.slice(at)}`);
    },
    replace(pattern: RegExp, text: string) {
      const path = join(folder, "proto/ag_ui/events.proto");
      writeFileSync(path, readFileSync(path, "utf8").replace(pattern, text));
    },
    remove: () => rmSync(folder, { recursive: true }),
  };
}
