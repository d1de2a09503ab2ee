import { readFileSync } from "node:fs";
import type { z } from "zod";

export type CorpusErrorCode =
  "unreadable" | "invalid-json" | "invalid-fixture" | "invalid-list" | "no-fixtures";

/** A fixture, a corpus or a known-failing list cannot be used. */
export class CorpusError extends Error {
  override readonly name = "CorpusError";

  constructor(
    readonly code: CorpusErrorCode,
    readonly file: string,
    /** A dotted path in the file, a line, or "" for the whole file. */
    readonly key: string,
    reason: string,
  ) {
    super([file, key, reason].filter(Boolean).join(": "));
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Every file that we read starts with ASCII, so without a mark the zero byte tells UTF-16. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return "utf-8";
}

/** A text file as editors save it: UTF-8 or UTF-16, with or without a mark, with any line ends. */
export function readText(file: string): string {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new CorpusError("unreadable", file, "", `cannot be read (${messageOf(error)})`);
  }
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new CorpusError("unreadable", file, "", "is neither UTF-8 nor UTF-16; save it as UTF-8");
  }
}

/** Comparing and printing recurse, and this is well inside the stack. */
const MAX_DEPTH = 1000;

/** `JSON.parse` that gives the line of an error, and refuses what would be lost or overflow later. */
export function parseJson(text: string): unknown {
  const lineAt = (offset: number): number => text.slice(0, offset).split("\n").length;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // The engine gives either an offset or the text around the fault, line breaks and all.
    const reason = messageOf(error).replace(/\s+/g, " ");
    throw new SyntaxError(reason.replace(/position (\d+).*$/, (_, at) => `line ${lineAt(Number(at))}`));
  }
  const open: Set<string>[] = [];
  for (const { 0: token, 1: name, 2: colon, index } of text.matchAll(
    /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\]]/g,
  )) {
    if (name && colon) {
      if (open.at(-1)?.has(name))
        throw new SyntaxError(`The key ${name} is repeated at line ${lineAt(index)}`);
      open.at(-1)?.add(name);
    } else if (token === "}" || token === "]") open.pop();
    else if (!name && open.push(new Set()) > MAX_DEPTH) {
      throw new SyntaxError(`Nested more than ${MAX_DEPTH} levels deep at line ${lineAt(index)}`);
    }
  }
  return value;
}

export interface SchemaProblem {
  key: string;
  message: string;
  isUnknownKey: boolean;
}

/** Where a value departs from a schema, one entry a key. */
export function schemaProblems(schema: z.ZodType, value: unknown): SchemaProblem[] {
  const result = schema.safeParse(value, {
    error: (issue) => (issue.input === undefined ? "missing" : undefined),
  });
  return (result.error?.issues ?? []).flatMap((issue): SchemaProblem[] =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => ({
          key: [...issue.path, key].join("."),
          message: "unknown key",
          isUnknownKey: true,
        }))
      : [{ key: issue.path.join("."), message: issue.message, isUnknownKey: false }],
  );
}
