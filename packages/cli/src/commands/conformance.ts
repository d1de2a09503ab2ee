// `runwire conformance`: replays a corpus to clients, and judges them.
import { relative, resolve } from "node:path";
import {
  type Corpus,
  followsRunwire,
  gate,
  type Kind,
  kinds,
  type LaneInfo,
  loadCorpus,
  loadKnownFailing,
  recordKnownFailing,
  runCorpus,
} from "@runwire/conformance-runner";
import { type Command, Option } from "commander";
import { jsonReport, junitReport } from "../conformance/formats.js";
import { commandLine, findHome, gapNotesOf, type Home, laneScripts } from "../conformance/home.js";
import { htmlReport } from "../conformance/html.js";
import {
  exitOnSignals,
  LANE_TIMEOUT,
  type LaneOptions,
  withLaneOptions,
} from "../conformance/lane-options.js";
import { type ChosenLane, closeLanes, openLanes } from "../conformance/lanes.js";
import { progressOn } from "../conformance/progress.js";
import { type Summary, verdictOf } from "../conformance/summary.js";
import { table } from "../conformance/table.js";
import { saveReport } from "../reports/save.js";

interface Options extends LaneOptions {
  corpus?: string;
  gate?: boolean;
  kind?: Kind;
  knownFailing?: string;
  writeKnownFailing?: string;
  format: keyof typeof FORMATS;
  report?: string;
}

const FORMATS = { table, json: jsonReport, junit: junitReport };

/** A name can be that of a fixture, of an area or of a file. The corpus keeps its order. */
function select(corpus: Corpus, names: string[]): Corpus {
  if (names.length === 0) return corpus;
  const chosen = names.flatMap((name) => {
    const found = corpus.entries.filter(
      ({ file, fixture }) =>
        fixture.name === name || fixture.area === name || resolve(file) === resolve(name),
    );
    if (found.length > 0) return found;
    const near = corpus.entries.map(({ fixture }) => fixture.name).filter((other) => other.includes(name));
    const hint = near.length > 0 ? ` Did you mean ${near.slice(0, 3).join(" or ")}?` : "";
    throw new Error(`${corpus.dir} has no fixture or area named "${name}".${hint}`);
  });
  return { ...corpus, entries: corpus.entries.filter((entry) => chosen.includes(entry)) };
}

function ofKind(corpus: Corpus, kind: Options["kind"]): Corpus {
  if (kind === undefined) return corpus;
  const entries = corpus.entries.filter(({ fixture }) => fixture.kind === kind);
  if (entries.length === 0) throw new Error(`None of the chosen fixtures has "kind": "${kind}".`);
  return { ...corpus, entries };
}

/** Choices are judged only where someone asked for them: by kind or by name, or by writing a corpus of their own. */
function heldTo(lane: LaneInfo, { kind, corpus }: Options, namesChoice: boolean): readonly Kind[] {
  if (kind !== undefined) return [kind];
  if (followsRunwire(lane)) return kinds;
  return namesChoice || corpus !== undefined ? ["requirement", "choice"] : ["requirement"];
}

/** The command for one fixture repeats each option that could change its result. */
function rerunner(options: Options, lanes: ChosenLane[], home: Home | undefined): Summary["rerun"] {
  return (fixture, names) =>
    commandLine(home, [
      "conformance",
      ...(options.corpus ? ["--corpus", options.corpus] : []),
      ...(options.kind === "recommendation" ? ["--kind", options.kind] : []),
      ...(options.laneTimeout === LANE_TIMEOUT ? [] : ["--lane-timeout", String(options.laneTimeout)]),
      ...(options.knownFailing ? ["--known-failing", options.knownFailing] : []),
      ...lanes.flatMap(({ lane, args }) => (names.includes(lane.info.name) ? args : [])),
      ...(fixture.startsWith("-") ? ["--", fixture] : [fixture]),
    ]);
}

/** The page that the corpus's gaps are held to, or undefined if they are held to none. */
function gapNotesFor({ dir }: Corpus, isOurs: boolean, isCheckout: boolean): string | undefined {
  if (!isOurs) return gapNotesOf(dir);
  // In a checkout, a page of notes that has gone missing is a page with no notes.
  return isCheckout ? (gapNotesOf(dir) ?? "") : undefined;
}

async function judgeClients(names: string[], options: Options): Promise<Summary> {
  const home = findHome();
  const isOurs = options.corpus === undefined;
  const folder = options.corpus ?? (home && relative(".", home.dir));
  if (folder === undefined)
    throw new Error("This copy of runwire came without its corpus. Name one with --corpus.");
  const whole = loadCorpus(folder);
  const corpus = ofKind(select(whole, names), options.kind);
  const knownFailing =
    options.knownFailing === undefined ? [] : loadKnownFailing(options.knownFailing, whole);
  const isGated = isOurs || options.gate;
  // The gate reads the whole corpus, but only the problems of the chosen fixtures count.
  const isChosen = (file: string): boolean =>
    corpus === whole || corpus.entries.some((entry) => entry.file === file);
  const gapNotes = gapNotesFor(whole, isOurs, !!home?.isCheckout);
  const problems = isGated ? gate(whole, { gapNotes }).filter(({ file }) => isChosen(file)) : undefined;
  const lanes = await openLanes({
    names: options.lane ?? [],
    commands: options.laneCommand ?? [],
    scripts: laneScripts(home),
    scriptsByDefault: isOurs,
    timeout: options.laneTimeout * 1000,
  });
  // A program that asked for JSON or JUnit may be reading stderr too.
  const onProgress =
    process.stderr.isTTY || options.format === "table" ? progressOn(process.stderr) : undefined;
  const namesChoice = corpus.entries.some(
    ({ fixture }) => fixture.kind === "choice" && names.length > 0 && !names.includes(fixture.area ?? ""),
  );
  const isHeldToChoices = lanes.some(({ lane }) =>
    heldTo(lane.info, options, namesChoice).includes("choice"),
  );
  const report = await runCorpus({
    corpus: {
      ...corpus,
      entries: corpus.entries.filter(({ fixture }) => isHeldToChoices || fixture.kind !== "choice"),
    },
    lanes: lanes.map(({ lane }) => lane),
    knownFailing,
    heldTo: (lane) => heldTo(lane, options, namesChoice),
    onProgress,
  }).finally(() => closeLanes(lanes));
  const recordedTo = options.writeKnownFailing;
  return {
    ...report,
    fixtures:
      recordedTo === undefined ? report.fixtures : recordKnownFailing(recordedTo, whole, report.fixtures),
    recordedTo,
    corpus: isOurs && !home?.isCheckout ? "the built-in corpus" : whole.dir,
    problems,
    isWhole: corpus === whole,
    hasChoices: isHeldToChoices,
    rerun: rerunner(options, lanes, home),
  };
}

export function register(program: Command): void {
  withLaneOptions(program.command("conformance"))
    .description("replay a corpus of streams to clients, and judge them")
    .argument("[name...]", "fixtures or areas to run (default: all)")
    .option("--corpus <dir>", "a folder of fixtures, instead of the built-in corpus")
    .option("--gate", "hold that folder to the checks of the built-in corpus too")
    .addOption(new Option("--kind <kind>", "run only this kind, and hold every lane to it").choices(kinds))
    .option("--known-failing <file>", 'lines of "FIXTURE [LANE...] # reason"; a listed fixture must fail')
    .addOption(
      new Option(
        "--write-known-failing <file>",
        "write today's failures as such a list, or update it",
      ).conflicts("knownFailing"),
    )
    .addOption(
      new Option("--format <format>", "what to print").choices(Object.keys(FORMATS)).default("table"),
    )
    .option("--report <file>", "also write one self-contained HTML page")
    .action(async (names: string[], options: Options) => {
      exitOnSignals();
      const summary = await judgeClients(names, options);
      process.exitCode = verdictOf(summary).exitCode;
      process.stdout.write(FORMATS[options.format](summary));
      if (options.report !== undefined) await saveReport(options.report, htmlReport(summary));
    });
}
