// Reads the client's source and edits it in memory, so that a kill never touches the working tree.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "@babel/parser";
import type { File } from "@babel/types";
import {
  applyEdit,
  type Edit,
  linesOf,
  StaleEdit,
} from "../../../packages/conformance-runner/src/kills/edits.js";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

/** Texts that stand in for files, by path from the root. Nothing is ever written to disk. */
export type Overlay = ReadonlyMap<string, string>;

export { StaleEdit };

const texts = new Map<string, string>();

/** With LF line ends and no BOM, so that an edit fits however the file was checked out. */
export function readSource(file: string): string {
  let text = texts.get(file);
  if (text === undefined) {
    text = readFileSync(join(ROOT, file), "utf8").replace(/^\uFEFF|\r(?=\n)/g, "");
    texts.set(file, text);
  }
  return text;
}

export function parseSource(text: string): File {
  return parse(text, { sourceType: "module", plugins: ["typescript"], attachComment: false });
}

/** Inserts each text at its offset. Texts at one offset keep their order. */
export function insert(text: string, insertions: [offset: number, text: string][]): string {
  let result = "";
  let done = 0;
  for (const [offset, addition] of insertions.toSorted((a, b) => a[0] - b[0])) {
    result += text.slice(done, offset) + addition;
    done = offset;
  }
  return result + text.slice(done);
}

/** The folders of the code that a client runs. */
const CLIENT_SOURCES = ["client", "core", "protocol", "shims"].map((name) => `packages/${name}/src`);

/** Where a quote has gone, if another file holds it, as after a function was moved. */
function newHome({ file, find }: Edit): string {
  const homes = CLIENT_SOURCES.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
      .filter((other) => other.endsWith(".ts") && other !== file)
      .flatMap((other) => linesOf(find, readSource(other)).map((line) => `${other}:${line}`)),
  );
  return homes.length === 1 ? ` (the quote is at ${homes[0]})` : "";
}

/** Applies the edits in order, on top of `base`. Each text to find must occur exactly once. */
export function applyEdits(edits: readonly Edit[], base: Overlay = new Map()): Overlay {
  const overlay = new Map(base);
  for (const edit of edits) {
    const { file } = edit;
    let text: string;
    try {
      text = overlay.get(file) ?? readSource(file);
    } catch {
      throw new StaleEdit(`${file} cannot be read${newHome(edit)}`);
    }
    try {
      overlay.set(file, applyEdit(edit, text));
    } catch (error) {
      throw text.includes(edit.find) ? error : new StaleEdit((error as StaleEdit).message + newHome(edit));
    }
  }
  return overlay;
}
