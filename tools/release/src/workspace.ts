// The workspace's published packages as the release tools see them, and how those tools run programs.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = resolve(fileURLToPath(import.meta.url), "../../../..");
export const tsc = join(root, "node_modules/typescript/bin/tsc");

export interface Manifest {
  name: string;
  version: string;
  exports: Record<string, string | { "runwire-source": string; types: string }>;
  files?: string[];
  bin?: Record<string, string>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  packageManager?: string;
  publishConfig?: object;
}

export interface Package {
  /** The name less its scope. */
  folder: string;
  dir: string;
  manifest: Manifest;
  entries: Entry[];
}

/** A module that a package exports. Both paths start at the package. */
export interface Entry {
  /** Its key in `exports`, such as `./protobuf`. */
  subpath: string;
  specifier: string;
  source: string;
  types: string;
}

export function readManifest(dir: string): Manifest {
  return JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function writeJson(file: string, value: unknown): void {
  writeFileSync(file, jsonText(value));
}

/** The packages that are published. */
export function readPackages(workspace = root): Package[] {
  const folders = readdirSync(join(workspace, "packages"), { withFileTypes: true });
  return folders
    .filter((entry) => entry.isDirectory())
    .map(({ name: folder }) => {
      const dir = join(workspace, "packages", folder);
      const manifest = readManifest(dir);
      const entries = Object.entries(manifest.exports).flatMap(([subpath, target]) =>
        typeof target === "string"
          ? []
          : {
              subpath,
              specifier: manifest.name + subpath.slice(1),
              source: target["runwire-source"],
              types: target.types,
            },
      );
      return { folder, dir, manifest, entries };
    });
}

/** The packages that `runwire` holds. The guard is left out, because it brings a compiler of tens of megabytes. */
export function readBundled(): Package[] {
  return readPackages().filter(({ folder }) => folder !== "guard");
}

/** Runs a program to its end and returns its stdout. Throws with all that it printed if it fails. */
export function run(command: string, args: string[], cwd = root): string {
  // On Windows npm and npx are batch files.
  const shell = process.platform === "win32" && /^np[mx]$/.test(command);
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    shell,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  if (status === 0) return stdout;
  throw new Error(`${[command, ...args].join(" ")} failed:\n${error?.message ?? stdout + stderr}`);
}

export function node(args: string[], cwd = root): string {
  return run(process.execPath, args, cwd);
}

/** The arguments with which `npx` runs the workspace's own pnpm. */
export function pnpm(...args: string[]): string[] {
  return ["-y", "--prefer-offline", String(readManifest(root).packageManager), ...args];
}
