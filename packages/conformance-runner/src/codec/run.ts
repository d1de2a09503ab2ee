// Sends the vectors to a codec's lane, and judges what it writes back.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { z } from "zod";
import { Child, type LaneCommand } from "../child.js";
import { CorpusError, messageOf } from "../files.js";
import { parseJson } from "../json.js";
import { readEntries } from "../known-failing.js";
import { parseLine, setUpError } from "../stdio.js";
import { type CodecCause, causesOf, type Failure } from "./causes.js";
import { changesOf, type Vector } from "./vectors.js";

/** Which codec `runCodec` starts, and which vectors it sends. */
export interface CodecOptions {
  command: LaneCommand;
  vectors: readonly Vector[];
  /** The names of the vectors to run. Default: all. */
  names?: readonly string[];
  /** A file of `VECTOR # reason` lines. A listed vector must fail. */
  knownFailing?: string;
  /** Whether that file is first brought up to date with this run. */
  writesKnownFailing?: boolean;
  /** Milliseconds for each answer. The first may take three times as long. Default 10,000. */
  timeout?: number;
}

/** What `runCodec` found. */
export interface CodecReport {
  /** How many vectors were sent. */
  total: number;
  /** The names of the vectors that fail and are not listed. */
  failed: string[];
  /** Those that fail and are listed. */
  known: string[];
  /** Those that are listed, but pass. */
  mended: string[];
  /** Of the failures that are not listed, or of all if the list was written. */
  causes: CodecCause[];
}

// A serialiser may write the unused key as null.
const answerSchema = z.object({ id: z.number(), json: z.string().nullish(), error: z.string().nullish() });

function judgeOutput(vector: Vector, json: string): Failure | undefined {
  let output: unknown;
  try {
    output = parseJson(json);
  } catch (error) {
    return { vector, json, error: `What it wrote is not JSON. ${messageOf(error)}`, changes: [] };
  }
  const changes = changesOf(vector, output);
  return changes.length > 0 ? { vector, json, changes } : undefined;
}

async function failuresOf(
  vectors: readonly Vector[],
  command: LaneCommand,
  timeout: number,
): Promise<Failure[]> {
  const child = new Child(command);
  const failures: Failure[] = [];
  for (const [index, vector] of vectors.entries()) {
    const id = index + 1;
    try {
      child.send(JSON.stringify({ id, kind: vector.kind, json: JSON.stringify(vector.value) }));
      const answer = parseLine(await child.nextLine(id === 1 ? timeout * 3 : timeout), answerSchema);
      if (answer.id !== id) throw new Error(`answered task ${answer.id} instead of ${id}`);
      const { json, error } = answer;
      if (json == null && error == null) throw new Error('answered with neither "json" nor "error"');
      const failure =
        json && !error ? judgeOutput(vector, json) : { vector, error: error ?? "", changes: [] };
      if (failure) failures.push(failure);
    } catch (error) {
      throw setUpError(child, `was sent the vector ${vector.name}, and ${messageOf(error)}`);
    }
  }
  await child.close();
  return failures;
}

function select(vectors: readonly Vector[], names: readonly string[]): readonly Vector[] {
  const unknown = names.find((name) => !vectors.some((vector) => vector.name === name));
  if (unknown !== undefined) throw new Error(`There is no vector named "${unknown}".`);
  return names.length === 0 ? vectors : vectors.filter(({ name }) => names.includes(name));
}

/** The reason for each listed vector. */
function readList(file: string, vectors: readonly Vector[]): Map<string, string> {
  const listed = new Map<string, string>();
  for (const [line, { fixture: name, reason }] of readEntries(file)) {
    if (!vectors.some((vector) => vector.name === name)) {
      throw new CorpusError("invalid-list", file, `line ${line}`, `there is no vector named ${name}`);
    }
    listed.set(name, reason);
  }
  return listed;
}

function writeList(file: string, listed: Map<string, string>): void {
  const heading =
    "# Vectors that are known to fail. One that starts to pass must be taken off this list.\n\n";
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, heading + [...listed].map(([name, reason]) => `${name} # ${reason}\n`).join(""));
}

/** Judges an SDK's types. It throws if the lane hangs, exits or breaks its protocol. */
export async function runCodec(options: CodecOptions): Promise<CodecReport> {
  const { vectors, knownFailing: file, writesKnownFailing, timeout = 10_000 } = options;
  const chosen = select(vectors, options.names ?? []);
  const hasList = file !== undefined && (!writesKnownFailing || existsSync(file));
  const listed = hasList ? readList(file, vectors) : new Map<string, string>();
  const failures = await failuresOf(chosen, options.command, timeout);
  const failing = failures.map(({ vector }) => vector.name);
  const passing = chosen.map(({ name }) => name).filter((name) => !failing.includes(name));
  const causes = causesOf(
    writesKnownFailing ? failures : failures.filter(({ vector }) => !listed.has(vector.name)),
  );

  if (file !== undefined && writesKnownFailing) {
    for (const name of passing) listed.delete(name);
    for (const { title, vectors: names } of causes) {
      for (const name of names) listed.set(name, listed.get(name) ?? title);
    }
    writeList(file, listed);
  }
  return {
    total: chosen.length,
    failed: failing.filter((name) => !listed.has(name)),
    known: failing.filter((name) => listed.has(name)),
    mended: passing.filter((name) => listed.has(name)),
    causes,
  };
}
