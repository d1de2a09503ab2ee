// Kills for any client: applies each to a copy of the client's source, builds it, and runs it as a lane.
import type { Corpus } from "../corpus.js";
import { CorpusError } from "../files.js";
import { type Fixture, noKillReason } from "../fixture.js";
import { followsRunwire, type Lane } from "../lane.js";
import { runCorpus } from "../run.js";
import { stdioLane } from "../stdio.js";
import type { Result } from "../verdict.js";
import { SourceCopy } from "./copy.js";
import { StaleEdit } from "./edits.js";
import { type Kill, type Kills, loadKills } from "./load.js";
import {
  type Claim,
  claimsOf,
  type KillResult,
  type Player,
  prove,
  proveWithoutKill,
  refuse,
  type Verdict,
} from "./proof.js";

/** Where `runKills` finds a client and its kills, and how it builds and starts that client. */
export interface KillOptions {
  corpus: Corpus;
  /** The folder of kill files. */
  kills: string;
  /** The folder to copy. Kill files give their paths from it, and both commands run in its copy. */
  source: string;
  /** A shell command that starts the lane. */
  laneCommand: string;
  /** A shell command that builds it, if it needs building. */
  build?: string;
  /** Runs only these kills, and the kills of these fixtures. */
  names?: readonly string[];
  /** Milliseconds for each answer of the lane. */
  timeout?: number;
  /** Called before each build, with the names of its kills. */
  onProgress?(done: number, total: number, kills: string[]): void;
}

/** Edits that are built together, and the fixtures that must then go red. */
interface Trial {
  kills: Kill[];
  /** None, if the corpus is to be searched for them. */
  targets: { fixture: Fixture; claim: Claim }[];
}

/** A kill names its fixtures, or a fixture names its kills. Names from another client's folder are passed over. */
function trialsOf(kills: Kills, fixtures: Fixture[]): Trial[] {
  const trials = new Map<string, Trial>();
  const add = (group: Kill[], fixture: Fixture, claim: Claim): void => {
    const key = JSON.stringify(group.map(({ name }) => name));
    const trial = trials.get(key) ?? { kills: group, targets: [] };
    trial.targets.push({ fixture, claim: { ...claim, blunt: group.find(({ blunt }) => blunt)?.blunt } });
    trials.set(key, trial);
  };
  for (const kill of kills.values()) {
    for (const name of new Set(kill.fixtures)) {
      const fixture = fixtures.find((candidate) => candidate.name === name);
      if (!fixture) throw faultIn(kill, `the corpus has no fixture named "${name}"`);
      add([kill], fixture, {});
    }
  }
  for (const fixture of fixtures) {
    for (const claim of claimsOf(fixture)) {
      const group = claim.kills.flatMap((name) => kills.get(name) ?? []);
      const isOurs = group.length === claim.kills.length && group.every((kill) => !kill.fixtures);
      if (isOurs) add(group, fixture, claim);
    }
  }
  const used = new Set([...trials.values()].flatMap((trial) => trial.kills));
  const idle = [...kills.values()].filter((kill) => !used.has(kill));
  return [...trials.values(), ...idle.map((kill) => ({ kills: [kill], targets: [] }))];
}

function faultIn({ definedIn, name }: Kill, reason: string): CorpusError {
  return new CorpusError("invalid-list", definedIn, `kills.${name}`, reason);
}

function select(trials: Trial[], names: readonly string[]): Trial[] {
  const narrow = (trial: Trial, wanted: readonly string[]): Trial[] => {
    if (trial.kills.some(({ name }) => wanted.includes(name))) return [trial];
    const targets = trial.targets.filter(({ fixture }) => wanted.includes(fixture.name));
    return targets.length > 0 ? [{ ...trial, targets }] : [];
  };
  const unknown = names.find((name) => trials.every((trial) => narrow(trial, [name]).length === 0));
  if (unknown !== undefined) throw new Error(`No kill, and no fixture with a kill, is named "${unknown}".`);
  return names.length === 0 ? trials : trials.flatMap((trial) => narrow(trial, names));
}

/** The fixtures that the edit turns red, smallest first. A choice counts only for a lane that is held to them. */
async function catchersOf(fixtures: Fixture[], unedited: Lane, edited: Lane): Promise<Fixture[]> {
  const entries = fixtures
    .filter(({ kind }) => kind !== "choice" || followsRunwire(unedited.info))
    .map((fixture) => ({ file: "", fixture: { ...fixture, pair: undefined } }));
  const report = await runCorpus({ corpus: { dir: "", entries }, lanes: [edited] });
  const catchers: Fixture[] = [];
  for (const { fixture, results } of report.fixtures) {
    if (results[0]?.status !== "failed") continue;
    const { status } = await resultOf(unedited, fixture);
    if (status === "passed" || status === "partial") catchers.push(fixture);
  }
  const sizeOf = ({ stream, response, before }: Fixture): number =>
    JSON.stringify([stream, response, before]).length;
  return catchers.sort((a, b) => sizeOf(a) - sizeOf(b));
}

/** What stands for the fixture in the result of a kill that no fixture was found for. */
function noFixture({ name }: Kill): Fixture {
  return { name: `(none for ${name})`, stream: [], expect: { outcome: "completed" } };
}

/** The fixture alone: whether the lane consumes its pair says nothing about a kill. */
async function resultOf(lane: Lane, fixture: Fixture): Promise<Result> {
  const entries = [{ file: "", fixture: { ...fixture, pair: undefined } }];
  const report = await runCorpus({ corpus: { dir: "", entries }, lanes: [lane] });
  return report.fixtures[0]?.results[0] as Result;
}

function playerOf(lane: Lane): Player {
  return async (fixture) => {
    const { status, reason = "", observation = {}, assertions } = await resultOf(lane, fixture);
    return status === "error" ? { crash: reason } : { observation, assertions };
  };
}

/** Gives each result as it comes. Throws if the kills cannot be read, or the unedited client cannot be run. */
export async function* runKills(options: KillOptions): AsyncGenerator<KillResult> {
  const { corpus, source, laneCommand, build, names = [], timeout } = options;
  const fixtures = corpus.entries.map(({ fixture }) => fixture);
  const kills = loadKills(options.kills);
  if (kills.size === 0) throw new CorpusError("invalid-list", options.kills, "", "holds no kill");
  const trials = select(trialsOf(kills, fixtures), names);

  const open = (copy: SourceCopy): Promise<Lane> => stdioLane(laneCommand, { timeout, cwd: copy.dir });

  async function* runTrial(
    { kills: edits, targets }: Trial,
    copy: SourceCopy,
    control: Lane,
  ): AsyncGenerator<KillResult> {
    const refusal = prepare(copy, edits, build);
    const lane = refusal ? undefined : await open(copy);
    try {
      if (targets.length === 0) {
        const kill = edits[0] as Kill;
        const catchers = lane ? await catchersOf(fixtures, control, lane) : [];
        const [fixture] = catchers;
        const verdict =
          fixture && lane
            ? await proveOnLanes(fixture, { blunt: kill.blunt }, control, lane)
            : (refusal ?? refuse("stayed-green", "no fixture that this lane is held to goes red"));
        const caughtBy = catchers.map(({ name }) => name);
        yield { fixture: fixture ?? noFixture(kill), kills: [kill.name], caughtBy, ...verdict };
      }
      for (const { fixture, claim } of targets) {
        const verdict = refusal ?? (await proveOnLanes(fixture, claim, control, lane as Lane));
        yield { fixture, kills: edits.map(({ name }) => name), ...verdict };
      }
    } finally {
      await lane?.close();
    }
  }

  // Two copies, so that the unedited client can be asked at any time, and no build touches its files.
  const [unedited, edited] = [new SourceCopy(source), new SourceCopy(source)];
  let control: Lane | undefined;
  try {
    const failure = build === undefined ? undefined : unedited.build(build);
    if (failure !== undefined) throw new Error(`The build fails with no edit:\n${failure}`);
    control = await open(unedited);
    const { status, reason } = await resultOf(
      control,
      (trials[0]?.targets[0]?.fixture ?? fixtures[0]) as Fixture,
    );
    if (status === "error") throw new Error(reason);

    for (const [done, trial] of trials.entries()) {
      options.onProgress?.(
        done,
        trials.length,
        trial.kills.map(({ name }) => name),
      );
      yield* runTrial(trial, edited, control);
    }
    for (const fixture of names.length === 0 ? fixtures.filter(noKillReason) : []) {
      const isJudged = (await resultOf(control, fixture)).status !== "not-judged";
      if (isJudged) yield { fixture, kills: [], ...(await proveWithoutKill(fixture, playerOf(control))) };
    }
  } finally {
    await control?.close();
    unedited.remove();
    edited.remove();
  }
}

/** Edits and builds the copy. Gives the refusal of the kill if either cannot be done. */
function prepare(copy: SourceCopy, edits: Kill[], build: string | undefined): Verdict | undefined {
  try {
    copy.edit(edits);
  } catch (error) {
    if (error instanceof StaleEdit) return refuse("stale-edit", error.message);
    throw error;
  }
  const failure = build === undefined ? undefined : copy.build(build);
  return failure === undefined
    ? undefined
    : refuse("broken-build", `the edit only breaks the build: ${failure}`);
}

async function proveOnLanes(fixture: Fixture, claim: Claim, unedited: Lane, edited: Lane): Promise<Verdict> {
  const { status, reason } = await resultOf(unedited, fixture);
  if (status === "not-judged")
    return refuse("not-judged", `the fixture is not judged on this lane: ${reason}`);
  return prove(fixture, claim, playerOf(unedited), playerOf(edited));
}
