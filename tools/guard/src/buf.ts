import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createFileRegistry, type FileRegistry, fromBinary } from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import type { Finding, Place } from "./finding.js";
import { localName, ownerOf, type Released, show } from "./ledger.js";

/** buf's exit code when it has something to say about a file. */
const ANNOTATED = 100;

type Annotation = Place & { type: string; message: string };

/** The package's own command starts a second Node to start the binary, which takes as long as buf does. */
function findBuf(): [command: string, ...args: string[]] {
  const launcher = createRequire(import.meta.url).resolve("@bufbuild/buf/bin/buf");
  try {
    return [createRequire(launcher).resolve(`@bufbuild/buf-${process.platform}-${process.arch}/bin/buf`)];
  } catch {
    return [process.execPath, launcher];
  }
}

function buf(root: string, args: string[]): { output: Buffer; annotations: Annotation[] } {
  // buf lives for a tenth of a second, so collecting its garbage is wasted time.
  const options = { cwd: root, env: { ...process.env, GOGC: "off" }, maxBuffer: Number.POSITIVE_INFINITY };
  const [command, ...launcher] = findBuf();
  const ran = spawnSync(command, [...launcher, ...args, "--error-format=json"], options);
  if (ran.status === 0) return { output: ran.stdout, annotations: [] };
  const lines = `${ran.stdout}${ran.stderr}`.split("\n").filter((line) => line.startsWith("{"));
  if (ran.status !== ANNOTATED || lines.length === 0) {
    throw new Error(`buf ${args[0]} could not run: ${ran.error?.message ?? ran.stderr}`);
  }
  const annotations = lines.map((text): Annotation => {
    const { path = "buf.yaml", start_line: line = 1, type, message } = JSON.parse(text);
    return { file: path.replaceAll("\\", "/"), line, type, message };
  });
  return { output: ran.stdout, annotations };
}

/**
 * A number used twice, or a reserved one, stops the compiler, and then there are no descriptors. The text
 * is read only to say what the ledger has for that line: the compiler has already decided.
 */
function explain(root: string, { file, line, message }: Annotation, released: Released): Finding {
  const problem = `The proto does not compile: ${message}.`;
  if (!/more than once|reserved/.test(message)) return { file, line, problem, instead: "Fix that first." };

  const source = readFileSync(join(root, file), "utf8").split("\n");
  const start = source.slice(0, line).findLastIndex((text) => /^\s*(?:message|enum)\s/.test(text));
  const owner = source[start]?.trim().split(/[\s{]+/)[1];
  const siblings = [...released.entries.values()].filter((entry) => ownerOf(entry).endsWith(`.${owner}`));
  const declared = source.slice(0, line).map((text, index) => {
    const [declaration = "", name, number = ""] = /^[^/]*?(\w+)\s*=\s*(\d+)/.exec(text) ?? [];
    return {
      line: index + 1,
      declaration: declaration.trim(),
      number,
      before: siblings.find((entry) => localName(entry) === name),
    };
  });
  // The compiler blames the second use of a number, though it may be the first that is new.
  const uses = declared.slice(start + 1).filter(({ number }) => number === declared.at(-1)?.number);
  const edited = uses.findLast(({ before, number }) => before?.traits.number !== number);
  const related = siblings.filter(
    (entry) => entry === edited?.before || entry.traits.number === edited?.number,
  );
  const had = related.length > 0 ? ` The ledger has: ${related.map(show).join("; ")}.` : "";
  return {
    file,
    line: edited?.line ?? line,
    problem: edited?.declaration ? `${problem} This line says ${edited.declaration}.${had}` : problem,
    instead:
      "Leave released numbers and names as they were, and append what is new with the next number that is neither used nor reserved.",
  };
}

export function compile(root: string, released: Released): FileRegistry | Finding[] {
  const { output, annotations } = buf(root, ["build", "--as-file-descriptor-set", "--output=-"]);
  if (annotations.length > 0) return annotations.map((annotation) => explain(root, annotation, released));
  return createFileRegistry(fromBinary(FileDescriptorSetSchema, output));
}

export function lint(root: string): Finding[] {
  return buf(root, ["lint"]).annotations.map(({ file, line, type, message }) => ({
    file,
    line,
    problem: `buf lint: ${message}`,
    instead: `Keep to buf's rule ${type} now, while the line is still a draft.`,
  }));
}
