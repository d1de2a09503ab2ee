import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { command, loadFixtures, print } from "./command.js";
import { casesOf } from "./replay.js";
import { cover, type Fate, type FileScore, score } from "./score.js";
import { ROOT, readSource } from "./source.js";

/** The stages that an event or an input passes, and the shims. */
const SCOPE = [
  "packages/protocol/src/stream/",
  "packages/shims/src/",
  "packages/client/src/inbound.ts",
  "packages/client/src/outbound.ts",
  "packages/client/src/middleware.ts",
  "packages/client/src/protobuf.ts",
  "packages/protocol/src/fold/",
  "packages/client/src/transport/",
];

/**
 * Files in those folders that are neither a stage nor a shim, or that only an application's own code sets
 * going. They are mutated too and count in the total, but not towards the target.
 */
const BEYOND_FIXTURES = [
  "packages/protocol/src/stream/framing.ts",
  "packages/client/src/middleware.ts",
  "packages/client/src/transport/custom.ts",
];

const TARGET = 0.9;

function filesOf(path: string): string[] {
  if (!path.endsWith("/")) return [path];
  const names = readdirSync(join(ROOT, path), { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(".ts")).map((name) => path + name.replaceAll("\\", "/"));
}

function isKilled({ fate }: { fate: Fate }): boolean {
  return fate === "red" || fate === "broken";
}

function figure(mutants: FileScore["mutants"]): string {
  const killed = mutants.filter(isKilled).length;
  return `${killed} of ${mutants.length} killed (${(Math.floor((1000 * killed) / mutants.length) / 10).toFixed(1)}%)`;
}

function brief(code: string): string {
  const line = code.replace(/\s+/g, " ");
  return line.length > 70 ? `${line.slice(0, 70)}…` : line;
}

function describe({ file, mutants }: FileScore): string[] {
  const survivors = mutants.filter((mutant) => !isKilled(mutant));
  return [
    `${file}: ${figure(mutants)}`,
    ...survivors.map(({ fate, line, start, end, replacement }) => {
      const change = replacement === ";" ? "removed" : brief(replacement);
      return `  ${fate.padEnd(9)} ${file}:${line}  ${brief(readSource(file).slice(start, end))}  ->  ${change}`;
    }),
  ];
}

await command(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { help: { type: "boolean" } },
  });
  if (values.help) {
    print([
      "Usage: npm run mutate -- [PATH...]",
      "Mutates the files whose path contains a PATH, and lists survivors.",
    ]);
    return true;
  }
  const scope = SCOPE.flatMap(filesOf);
  const unknown = positionals.find((part) => !scope.some((file) => file.includes(part)));
  if (unknown !== undefined) throw new Error(`${unknown} matches no file of ${SCOPE.join(", ")}.`);
  const files = scope.filter(
    (file) => positionals.length === 0 || positionals.some((part) => file.includes(part)),
  );

  const all: FileScore["mutants"] = [];
  const stages: FileScore["mutants"] = [];
  const { covered, red } = await cover(files, casesOf(loadFixtures()));
  print(
    red.map(({ fixture, encoding }) => `Left out, as it fails with no mutant: ${fixture.name} (${encoding})`),
  );
  for (const file of files) {
    const result = await score(file, covered);
    if (result.mutants.length > 0) print(describe(result));
    all.push(...result.mutants);
    if (!BEYOND_FIXTURES.includes(file)) stages.push(...result.mutants);
  }
  if (all.length === 0) throw new Error(`There is nothing to mutate in ${files.join(", ")}.`);
  const count = (fate: Fate): number => all.filter((mutant) => mutant.fate === fate).length;
  print([
    "",
    `Total: ${figure(all)}.`,
    `${count("red")} turned an assertion red, ${count("broken")} crashed, looped or hung, ${count("survived")} survived, ${count("unreached")} were not reached.`,
  ]);
  if (stages.length > 0) print([`Stages and shims: ${figure(stages)}. The target is ${TARGET * 100}%.`]);
  return stages.filter(isKilled).length >= TARGET * stages.length;
});
