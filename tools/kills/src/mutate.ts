// `npm run mutate`: changes the source in one small place at a time, and counts what assertions catch.
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { fixtureChecks, testChecks } from "./checks.js";
import { command, loadFixtures, print } from "./command.js";
import { type Mutant, mutantsOf } from "./mutants.js";
import { cover, type Fate, fateOf } from "./score.js";
import { shippedByClient } from "./shipped.js";
import { ROOT, readSource } from "./source.js";

/** The stages that an event or an input passes, and the shims. */
const SCOPE = [
  "packages/core/src/stream/",
  "packages/shims/src/",
  "packages/client/src/pipeline/",
  "packages/client/src/protobuf.ts",
  "packages/core/src/fold/",
  "packages/client/src/transport/",
];

/** Only an application's own code sets these going. They count in the total, but not towards the target. */
const APPLICATION_HOOKS = [
  "packages/client/src/pipeline/middleware.ts",
  "packages/client/src/transport/custom.ts",
];

const TARGET = 0.85;

function filesOf(path: string): string[] {
  if (!path.endsWith("/")) return [path];
  const names = readdirSync(join(ROOT, path), { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(".ts")).map((name) => path + name.replaceAll("\\", "/"));
}

interface Tried extends Mutant {
  file: string;
  fate: Fate;
}

function count(mutants: Tried[], ...fates: Fate[]): number {
  return mutants.filter(({ fate }) => fates.includes(fate)).length;
}

/** Rounded down, so that a figure never reads as a target that it misses. */
function share(part: number, whole: number): string {
  return `${part} of ${whole} (${(Math.floor((1000 * part) / whole) / 10).toFixed(1)}%)`;
}

function figures(mutants: Tried[]): string {
  const [alone, both] = [count(mutants, "fixture"), count(mutants, "fixture", "test")];
  return `${share(both, mutants.length)} caught by an assertion, ${share(alone, mutants.length)} by the corpus alone`;
}

function brief(code: string): string {
  const line = code.replace(/\s+/g, " ");
  return line.length > 70 ? `${line.slice(0, 70)}…` : line;
}

function describe({ file, fate, line, start, end, replacement }: Tried): string {
  const change = replacement === ";" ? "removed" : brief(replacement);
  return `  ${fate.padEnd(9)} ${file}:${line}  ${brief(readSource(file).slice(start, end))}  ->  ${change}`;
}

await command(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      help: { type: "boolean" },
      sample: { type: "string" },
      seed: { type: "string", default: "1" },
    },
  });
  if (values.help) {
    print([
      "Usage: npm run mutate -- [--sample PERCENT] [--seed N] [PATH...]",
      "Mutates the files whose path contains a PATH, and lists survivors.",
      "--sample tries about that share of the mutants, picked by the seed.",
    ]);
    return true;
  }
  const percent = Number(values.sample ?? 100);
  if (!(percent > 0 && percent <= 100)) throw new Error("--sample takes a percentage above 0.");
  const isPicked = (file: string, { start, replacement }: Mutant): boolean => {
    const digest = createHash("sha256").update(`${values.seed} ${file} ${start} ${replacement}`).digest();
    return digest.readUInt32BE() / 2 ** 32 < percent / 100;
  };
  const scope = SCOPE.flatMap(filesOf);
  const unknown = positionals.find((part) => !scope.some((file) => file.includes(part)));
  if (unknown !== undefined) throw new Error(`${unknown} matches no file of ${SCOPE.join(", ")}.`);
  const files = scope.filter(
    (file) => positionals.length === 0 || positionals.some((part) => file.includes(part)),
  );

  const { covered, red } = await cover(files, [...fixtureChecks(loadFixtures()), ...testChecks()]);
  print(red.map(({ name }) => `Left out, as it fails with no mutant: ${name}`));
  const all: Tried[] = [];
  for (const file of files) {
    const tried: Tried[] = [];
    for (const mutant of mutantsOf(readSource(file)).filter((each) => isPicked(file, each))) {
      tried.push({ ...mutant, file, fate: await fateOf(file, mutant, covered) });
    }
    const missed = tried.filter(({ fate }) => fate !== "fixture" && fate !== "test");
    if (tried.length > 0) print([`${file}: ${figures(tried)}`, ...missed.map(describe)]);
    all.push(...tried);
  }
  if (all.length === 0) throw new Error(`There is nothing to mutate in ${files.join(", ")}.`);
  print([
    "",
    `Total: ${figures(all)}.`,
    `${count(all, "broken")} only crashed, looped or hung, ${count(all, "survived")} survived, ${count(all, "unreached")} were not reached.`,
  ]);
  const isShipped = shippedByClient(files);
  const stages = all.filter(({ file, line }) => isShipped(file, line) && !APPLICATION_HOOKS.includes(file));
  if (stages.length > 0)
    print([
      `The client's stages and shims: ${figures(stages)}. The target for the first is ${TARGET * 100}%.`,
    ]);
  return count(stages, "fixture", "test") >= TARGET * stages.length;
});
