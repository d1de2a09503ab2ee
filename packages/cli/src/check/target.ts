// What `check`, `record` and `replay` share in reading their arguments: URLs, files and standard input.
import { createReadStream, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { CheckError, type CheckUrlOptions, parseInput } from "@runwire/checker";
import type { Command } from "commander";
import { withoutSecretsOf } from "../credentials.js";
import { headerOption } from "../headers.js";
import { seconds } from "../seconds.js";

export interface RequestFlags {
  header?: Record<string, string>;
  input?: string;
  timeout?: number;
}

/** The options that `check` and `record` share. */
export function withRequestOptions(command: Command): Command {
  return command
    .addOption(headerOption())
    .option("--input <file>", "the RunAgentInput to send, or the one that a recording answers")
    .option("--timeout <seconds>", "how long one request may take (default: 60)", seconds);
}

export async function requestOptions({ header, input, timeout }: RequestFlags): Promise<CheckUrlOptions> {
  return {
    headers: header,
    input:
      input === undefined ? undefined : await aboutFile(input, async () => parseInput(await readFile(input))),
    timeout: timeout && timeout * 1000,
  };
}

export function isUrl(target: string): boolean {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(target);
}

/** A target as reports name it. A URL loses its user-info and its query, which can hold credentials. */
export function nameOf(target: string): string {
  if (!isUrl(target)) return target === "-" ? "standard input" : target;
  if (!URL.canParse(target)) return withoutSecretsOf([target], target);
  const { origin, pathname } = new URL(target);
  return origin + pathname;
}

const FILE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file or folder.",
  EISDIR: "It is a folder.",
  EACCES: "Permission is denied.",
};

/** A host with a port, `localhost`, or a query. The error does not repeat it, because it can hold a credential. */
const URL_WITHOUT_SCHEME = /^([^/]*@)?(localhost|[\w.-]+:\d+)([/?]|$)|\?.*=/;

/** Puts the file's name on whatever goes wrong with it. */
export async function aboutFile<T>(path: string, use: () => Promise<T>): Promise<T> {
  try {
    return await use();
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (error instanceof CheckError && error.code === "invalid-input") throw error;
    if (code === "ENOENT" && URL_WITHOUT_SCHEME.test(path))
      throw new Error("There is no such file. If this is a URL, put http:// or https:// before it.");
    throw new Error(`${nameOf(path)}: ${FILE_ERRORS[code] ?? message}`);
  }
}

/** Hands `use` the content of a file, or of standard input for `-`. */
export function withContent<T>(
  target: string,
  use: (content: AsyncIterable<Uint8Array>) => Promise<T>,
): Promise<T> {
  return aboutFile(target, () => use(target === "-" ? process.stdin : createReadStream(target)));
}

/** A recording can be the only copy of a fault, so no output may replace it. */
export function refuseToReplace(output: string | undefined, ...inputs: (string | undefined)[]): void {
  const identity = (path: string | undefined): string | undefined => {
    const found =
      path === undefined || isUrl(path) ? undefined : statSync(path, { bigint: true, throwIfNoEntry: false });
    return found?.isFile() ? `${found.dev} ${found.ino}` : undefined;
  };
  const written = identity(output);
  if (written && inputs.some((path) => identity(path) === written))
    throw new Error(`${output} is being read, so it cannot be the output too.`);
}
