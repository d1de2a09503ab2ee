// Runs buf, the compiler that the guard reads a proto with.
import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, posix, sep } from "node:path";
import { createFileRegistry, type FileRegistry, fromBinary } from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import type { Finding, Place } from "./finding.js";
import { asWritten, type Entries, localName, ownerOf, show } from "./ledger.js";
import type { Project } from "./project.js";

/** buf's exit code when it has something to say about a file. */
const ANNOTATED = 100;

type Annotation = Place & { type: string; message: string };

export type Compiled = {
  registry: FileRegistry;
  /** The paths of the guarded files, by the names that they are imported by. What they import is not guarded. */
  paths: Map<string, string>;
};

/** The package's own command starts a second Node to start the binary, which takes as long as buf does. */
function findBuf(): [command: string, ...args: string[]] {
  const launcher = createRequire(import.meta.url).resolve("@bufbuild/buf/bin/buf");
  try {
    return [createRequire(launcher).resolve(`@bufbuild/buf-${process.platform}-${process.arch}/bin/buf`)];
  } catch {
    return [process.execPath, launcher];
  }
}

export function withSlashes(path: string): string {
  return path.replaceAll(sep, "/");
}

/** The nearest folder above the proto's, up to the root, that has a buf.yaml. */
function workspaceAbove({ root, proto }: Project): string | undefined {
  let folder = proto;
  while (folder !== ".") {
    folder = posix.dirname(folder);
    if (existsSync(join(root, folder, "buf.yaml"))) return folder;
  }
  return undefined;
}

function inputOf(folder: string, { root }: Project): string[] {
  // Installed packages can hold protos of their own.
  const installed = posix.join(folder, "node_modules");
  const exclusions = existsSync(join(root, installed)) ? [`--exclude-path=${installed}`] : [];
  // Left to guess, buf takes some folders' names for a git repository, an image or a module of its registry.
  return [`./${folder}#format=dir`, ...exclusions];
}

function buf(project: Project, args: string[]): { output: Buffer; annotations: Annotation[] } {
  const { root, proto } = project;
  // buf lives for a tenth of a second, so collecting its garbage is wasted time.
  const options = { cwd: root, env: { ...process.env, GOGC: "off" }, maxBuffer: Number.POSITIVE_INFINITY };
  const [command, ...launcher] = findBuf();
  const runOn = (...input: string[]): SpawnSyncReturns<Buffer> =>
    spawnSync(command, [...launcher, ...args, ...input, "--error-format=json"], options);
  let ran = runOn(...inputOf(proto, project));
  // A folder inside a module is built as a part of that module, and only buf can tell that it is inside one.
  const workspace = ran.stderr?.includes("is contained by module") ? workspaceAbove(project) : undefined;
  if (workspace !== undefined) ran = runOn(...inputOf(workspace, project), `--path=${proto}`);
  if (ran.status === 0) return { output: ran.stdout, annotations: [] };
  const lines = `${ran.stdout}${ran.stderr}`.split("\n").filter((line) => line.startsWith("{"));
  if (ran.status !== ANNOTATED || lines.length === 0) {
    throw new Error(`buf ${args[0]} could not run: ${ran.error?.message ?? ran.stderr.toString().trim()}`);
  }
  const annotations = lines.map((text): Annotation => {
    const { path = proto, start_line: line = 1, type, message } = JSON.parse(text);
    return { file: withSlashes(path), line, type, message };
  });
  return { output: ran.stdout, annotations };
}

/** An integer literal of a proto, which may be hexadecimal or octal, as the ledger writes it. */
function decimal(literal: string): string {
  const digits = literal.replace("-", "").replace(/^0(?=\d)/, "0o");
  return `${literal.startsWith("-") ? -Number(digits) : Number(digits)}`;
}

/**
 * A number used twice, or a reserved one, stops the compiler, and then there are no descriptors. The text
 * is read only to say what the ledger has for that line: the compiler has already decided.
 */
function explain(root: string, { file, line, message }: Annotation, released: Entries): Finding {
  const problem = `The proto does not compile: ${message}.`;
  if (!/more than once|reserved/.test(message)) {
    const instead = /^imported file|does not exist/.test(message)
      ? "Imports start at the folder that --proto names, or at the modules of a buf.yaml that lists it."
      : "Fix that first.";
    return { file, line, problem, instead };
  }

  const source = readFileSync(join(root, file), "utf8").split("\n");
  const start = source.slice(0, line).findLastIndex((text) => /^\s*(?:message|enum)\s/.test(text));
  const owner = source[start]?.trim().split(/[\s{]+/)[1];
  const siblings = [...released.values()].filter((entry) => `.${ownerOf(entry)}`.endsWith(`.${owner}`));
  const declared = source.slice(0, line).map((text, index) => {
    const [declaration = "", name, literal = ""] = /^[^/]*?(\w+)\s*=\s*(-?\d\w*)/.exec(text) ?? [];
    return {
      line: index + 1,
      declaration: declaration.trim(),
      number: decimal(literal),
      before: siblings.find((entry) => localName(entry) === name),
    };
  });
  // The compiler blames the second use of a number, though it may be the first that is new.
  const uses = declared.slice(start + 1).filter(({ number }) => number === declared.at(-1)?.number);
  const edited = uses.findLast(({ before, number }) => before?.traits.number !== number);
  const related = siblings.filter(
    (entry) => entry === edited?.before || entry.traits.number === edited?.number,
  );
  const had = related.length > 0 ? ` The ledger has: ${asWritten(related.map(show).join("; "))}.` : "";
  return {
    file,
    line: edited?.line ?? line,
    problem: edited?.declaration ? `${problem} This line says ${edited.declaration}.${had}` : problem,
    instead:
      "Leave released numbers and names as they were, and append what is new with the next number that is neither used nor reserved.",
  };
}

export function compile(project: Project, released: Entries = new Map()): Compiled | Finding[] {
  const { output, annotations } = buf(project, ["build", "--as-file-descriptor-set", "--output=-"]);
  if (annotations.length > 0)
    return annotations.map((annotation) => explain(project.root, annotation, released));
  const listed = buf(project, ["ls-files", "--format=json"]).output.toString().trim().split("\n");
  const files = listed.map((line): { import_path: string; path: string } => JSON.parse(line));
  return {
    registry: createFileRegistry(fromBinary(FileDescriptorSetSchema, output)),
    paths: new Map(files.map((file) => [file.import_path, withSlashes(file.path)])),
  };
}

/** What the project's own buf.yaml refuses. The guard does not ask this of a proto: it is style. */
export function lint(project: Project): Finding[] {
  return buf(project, ["lint"]).annotations.map(({ file, line, type, message }) => ({
    file,
    line,
    problem: `buf lint: ${message}`,
    instead: `Keep to buf's rule ${type} now, while the line is still a draft.`,
  }));
}
