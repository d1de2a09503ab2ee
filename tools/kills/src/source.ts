import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "@babel/parser";
import type { File } from "@babel/types";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

/** Texts that stand in for files, by path from the root. Nothing is ever written to disk. */
export type Overlay = ReadonlyMap<string, string>;

export interface Edit {
  file: string;
  find: string;
  replace: string;
}

/** An edit that no longer fits the source. */
export class StaleEdit extends Error {}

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

function linesOf(find: string, text: string): number[] {
  const lines: number[] = [];
  for (let at = text.indexOf(find); at >= 0; at = text.indexOf(find, at + 1)) {
    lines.push(text.slice(0, at).split("\n").length);
  }
  return lines;
}

/** Applies the edits in order, on top of `base`. Each text to find must occur exactly once. */
export function applyEdits(edits: readonly Edit[], base: Overlay = new Map()): Overlay {
  const overlay = new Map(base);
  for (const { file, find, replace } of edits) {
    let text: string;
    try {
      text = overlay.get(file) ?? readSource(file);
    } catch {
      throw new StaleEdit(`${file} cannot be read`);
    }
    const lines = linesOf(find, text);
    if (lines.length === 0) throw new StaleEdit(`${file} does not contain ${JSON.stringify(find)}`);
    if (lines.length > 1) {
      throw new StaleEdit(
        `${file} contains ${JSON.stringify(find)} more than once, on lines ${lines.join(", ")}`,
      );
    }
    // A function, because `$&` and its kin are special in a replacement string.
    overlay.set(
      file,
      text.replace(find, () => replace),
    );
  }
  return overlay;
}
