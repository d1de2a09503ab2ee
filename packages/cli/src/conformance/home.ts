// Finds the corpus and the lane scripts that came with this program.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { CSHARP } from "./csharp-lane.js";
import { shellWord } from "./summary.js";

/** The `conformance/` folder that came with this program. */
export interface Home {
  dir: string;
  /** Only a checkout has the scripts of other clients' lanes, and the docs. */
  isCheckout: boolean;
}

/** Looks upwards from this file, but never out of an installed package into the user's own project. */
export function findHome(from = dirname(fileURLToPath(import.meta.url))): Home | undefined {
  let packed: Home | undefined;
  for (let at = from; basename(at) !== "node_modules" && at !== dirname(at); at = dirname(at)) {
    const dir = join(at, "conformance");
    if (existsSync(join(dir, "lanes", "stdio.js")) && existsSync(join(dir, "node_modules")))
      return { dir, isCheckout: true };
    // A checkout's own CLI can hold a packed copy of the corpus, so the search goes on for the original.
    if (existsSync(join(dir, "streams"))) packed ??= { dir, isCheckout: false };
  }
  return packed;
}

/** The words that start this program from the user's folder. */
function programOf(home: Home | undefined, folder: string): string[] {
  if (!home?.isCheckout) {
    return existsSync(join(folder, "node_modules", ".bin", "runwire")) ? ["npx", "runwire"] : ["runwire"];
  }
  const root = dirname(home.dir);
  return ["npm", ...(relative(root, folder) === "" ? [] : ["--prefix", root]), "start", "--"];
}

/** How a user runs `runwire` with these arguments. */
export function commandLine(home: Home | undefined, args: string[], folder = process.cwd()): string {
  return [...programOf(home, folder), ...args].map(shellWord).join(" ");
}

/** Each `lanes/NAME.lane.js`, and the start script of the C# lane, by name. */
export function laneScripts(home: Home | undefined): Map<string, string> {
  if (!home?.isCheckout) return new Map();
  const dir = join(home.dir, "lanes");
  const files = readdirSync(dir).filter((file) => file.endsWith(".lane.js"));
  const scripts = new Map(files.sort().map((file) => [basename(file, ".lane.js"), join(dir, file)]));
  return scripts.set(CSHARP, join(dir, CSHARP, "run"));
}

/** The notes on admitted gaps that belong to the fixtures in `streams`, if there is such a page. */
export function gapNotesOf(streams: string): string | undefined {
  const file = join(streams, "..", "..", "docs", "sdks", "gaps.md");
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}
