// Reading the files that users give the runner, and the one error for a file that cannot be used.
import { readFileSync } from "node:fs";
import { getBOMEncoding } from "whatwg-encoding";
import type { z } from "zod";
import { parseJson } from "./json.js";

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

/** A text file as editors save it: UTF-8, or what its byte order mark says, with any line ends. */
export function readText(file: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new CorpusError("unreadable", file, "", `cannot be read (${messageOf(error)})`);
  }
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true })
      .decode(bytes)
      .replace(/\r\n?/g, "\n");
  } catch {
    throw new CorpusError("unreadable", file, "", "is neither UTF-8 nor UTF-16; save it as UTF-8");
  }
}

export function readJson(file: string): unknown {
  const text = readText(file);
  try {
    return parseJson(text);
  } catch (error) {
    throw new CorpusError("invalid-json", file, "", text.trim() ? messageOf(error) : "the file is empty");
  }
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
