// `runwire explore`: finds streams on which clients disagree.
import { randomInt } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Exploration,
  explore,
  type Finding,
  loadCorpus,
  loadKnownFailing,
} from "@runwire/conformance-runner";
import { type Command, Option } from "commander";
import { commandLine, findHome, type Home, laneScripts } from "../conformance/home.js";
import {
  exitOnSignals,
  LANE_TIMEOUT,
  type LaneOptions,
  withLaneOptions,
} from "../conformance/lane-options.js";
import { closeLanes, openLanes } from "../conformance/lanes.js";
import { progressOn } from "../conformance/progress.js";
import { type Printed, printed } from "../explore/print.js";
import { wholeNumber } from "../numbers.js";
import { seconds } from "../seconds.js";
import { printable } from "../terminal.js";

interface Options extends LaneOptions {
  seed?: number;
  budget?: number;
  streams?: number;
  unspecified?: boolean;
  corpus?: string;
  knownFailing?: string;
  out?: string;
  format: "table" | "json";
}

/** A lone lane is compared with our client. With none, our client meets the best-known other that is at hand. */
function laneNames({ lane: names = [], laneCommand = [] }: Options, home: Home | undefined): string[] {
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated !== undefined)
    throw new Error(`--lane ${repeated} is given twice. Name another lane to compare it with.`);
  const partners = ["runwire", home?.isCheckout ? "ag-ui" : "runwire-protobuf"].filter(
    (name) => !names.includes(name),
  );
  return [...names, ...partners.slice(0, Math.max(0, 2 - names.length - laneCommand.length))];
}

function makeFolder(dir: string): void {
  try {
    mkdirSync(dir, { recursive: true });
  } catch (error) {
    throw new Error(`--out ${dir} cannot be used as a folder (${(error as Error).message}).`);
  }
}

/** A draft that is there already may have been worked on, so it is left alone. */
function writeDrafts(dir: string, findings: Finding[]): string[] {
  return findings.map(({ draft }) => {
    const file = join(dir, `${draft.name}.json`);
    if (!existsSync(file)) writeFileSync(file, `${JSON.stringify(draft, null, 2)}\n`);
    return file;
  });
}

/** A lane that is for information only never fails a run. */
function holds({ disagreements, lanes }: Exploration): boolean {
  const informational = lanes.filter((lane) => lane.informational).map(({ name }) => name);
  return disagreements.every((finding) => finding.lanes.some((name) => informational.includes(name)));
}

function json(exploration: Printed): string {
  const withoutDraft = ({ draft: _draft, ...finding }: Finding): object => finding;
  const report = {
    holds: holds(exploration),
    ...exploration,
    disagreements: exploration.disagreements.map(withoutDraft),
    explained: exploration.explained.map(withoutDraft),
  };
  return `${printable(JSON.stringify(report, null, 2))}\n`;
}

async function search(options: Options, signal: AbortSignal): Promise<Printed> {
  const { seed = randomInt(1_000_000), streams, budget, out } = options;
  const home = findHome();
  const folder = options.corpus ?? home?.dir;
  const corpus = folder === undefined ? undefined : loadCorpus(folder);
  const list = options.knownFailing;
  const knownFailing = list !== undefined && corpus ? loadKnownFailing(list, corpus) : [];
  // A folder that cannot be made should not cost a whole search.
  if (out !== undefined) makeFolder(out);
  const lanes = await openLanes({
    names: laneNames(options, home),
    commands: options.laneCommand ?? [],
    scripts: laneScripts(home),
    scriptsByDefault: false,
    numbersNamesakes: true,
    timeout: options.laneTimeout * 1000,
  });
  const progress =
    process.stderr.isTTY || options.format === "table" ? progressOn(process.stderr, "Exploring") : undefined;
  const exploration = await explore({
    lanes: lanes.map(({ lane }) => lane),
    seed,
    corpus,
    knownFailing,
    streams,
    unspecified: options.unspecified,
    budget: budget === undefined ? undefined : budget * 1000,
    signal,
    onProgress: ({ share, sent, found }) => progress?.(share, 1, `${sent} streams sent, ${found} found`),
  }).finally(() => closeLanes(lanes));
  progress?.(1, 1);
  if (exploration.compared === 0) throw new Error("No stream was run by two lanes, so nothing was compared.");
  const repeat = commandLine(home, [
    "explore",
    ...lanes.flatMap(({ args }) => args),
    ...(options.laneTimeout === LANE_TIMEOUT ? [] : ["--lane-timeout", String(options.laneTimeout)]),
    ...(options.corpus === undefined ? [] : ["--corpus", options.corpus]),
    ...(list === undefined ? [] : ["--known-failing", list]),
    ...(options.unspecified ? ["--unspecified"] : []),
    ...["--seed", String(seed), "--streams", String(exploration.sent)],
  ]);
  return {
    ...exploration,
    repeat,
    drafts: out === undefined ? [] : writeDrafts(out, exploration.disagreements),
  };
}

export function register(program: Command): void {
  withLaneOptions(program.command("explore"))
    .description("generate streams, and find those on which clients disagree")
    .option(
      "--seed <n>",
      "repeat the search that had this seed (default: a new one)",
      wholeNumber(Number.MAX_SAFE_INTEGER),
    )
    .option("--unspecified", "also generate the streams that no rule decides")
    .option(
      "--budget <seconds>",
      "how long to search (default: 30, or 8000 streams if that is sooner)",
      seconds,
    )
    .option(
      "--streams <n>",
      "how many streams to send, counting those sent while shrinking",
      wholeNumber(1_000_000_000, 1),
    )
    .option(
      "--corpus <dir>",
      "the fixtures whose overrides explain known disagreements (default: the built-in ones)",
    )
    .option("--known-failing <file>", "set aside what has the shape of a fixture on this list")
    .option("--out <dir>", "write a draft fixture for each disagreement")
    .addOption(new Option("--format <format>", "what to print").choices(["table", "json"]).default("table"))
    .action(async (options: Options) => {
      // The first Ctrl-C ends the search with what it has found, and the second ends the program.
      const stop = new AbortController();
      process.once("SIGINT", () => {
        stop.abort();
        exitOnSignals(["SIGINT"]);
      });
      exitOnSignals(["SIGHUP", "SIGTERM"]);
      const exploration = await search(options, stop.signal);
      process.exitCode = holds(exploration) ? 0 : 1;
      process.stdout.write(options.format === "json" ? json(exploration) : printed(exploration));
    });
}
