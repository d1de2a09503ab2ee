// Replays a corpus to lanes, and collects a result for each fixture on each.
import { type Disagreement, disagreements, type Witness } from "./agreement.js";
import type { Corpus, CorpusEntry } from "./corpus.js";
import { messageOf } from "./files.js";
import { type Fixture, type Kind, kinds } from "./fixture.js";
import { type KnownFailing, withListing } from "./known-failing.js";
import { followsRunwire, type Lane, type LaneInfo, taskOf } from "./lane.js";
import { pairOf } from "./pair.js";
import { repliesOf } from "./reply.js";
import { outOfScope } from "./scope.js";
import { type FixtureServer, startServer } from "./server.js";
import { type Result, type Verdict, verdictOf, withPair } from "./verdict.js";

/** One fixture, and how each lane did on it. */
export interface FixtureReport extends CorpusEntry {
  /** In the order of the report's lanes. */
  results: Result[];
  disagreements: Disagreement[];
}

/** What `runCorpus` found, for each fixture and each lane. */
export interface Report {
  lanes: LaneInfo[];
  fixtures: FixtureReport[];
}

export interface RunOptions {
  corpus: Corpus;
  lanes: readonly Lane[];
  knownFailing?: readonly KnownFailing[];
  /**
   * The kinds of fixture that can fail a lane. Default: all. A lane is not sent a choice to which it is not held,
   * and only `departs` from such a recommendation.
   */
  heldTo?(lane: LaneInfo): readonly Kind[];
  onProgress?(done: number, total: number): void;
}

type HeldTo = NonNullable<RunOptions["heldTo"]>;

async function attempt(fixture: Fixture, lane: Lane, server: FixtureServer): Promise<Verdict> {
  const skip = (reason: string, gist?: string): Verdict => ({
    status: "not-judged",
    reason,
    gist,
    assertions: [],
  });
  const replies = repliesOf(fixture, lane.info.encoding);
  if ("notCarried" in replies) return skip(replies.notCarried, replies.gist);
  const beyond = outOfScope(fixture, lane.info);
  if (beyond) return skip(beyond.reason, beyond.gist);
  const { url, requests, release } = server.serve(fixture, replies);
  try {
    const observation = await lane.run(taskOf(fixture, url));
    if (observation.declined) return skip(`the lane declined: ${observation.declined}`, "the lane declined");
    return verdictOf(fixture, lane.info, observation, requests);
  } catch (error) {
    return { status: "error", reason: messageOf(error), assertions: [] };
  } finally {
    release();
  }
}

async function attemptWithPair(fixture: Fixture, lane: Lane, server: FixtureServer): Promise<Verdict> {
  const verdict = await attempt(fixture, lane, server);
  const isPass = verdict.status === "passed" || verdict.status === "partial";
  const pair = isPass && verdict.observation?.outcome === "failed" && pairOf(fixture);
  return pair ? withPair(verdict, await attempt(pair, lane, server)) : verdict;
}

async function attemptAsHeld(
  fixture: Fixture,
  lane: Lane,
  server: FixtureServer,
  held: readonly Kind[],
): Promise<Verdict> {
  if (fixture.kind === "choice" && !held.includes("choice")) {
    return { status: "not-judged", reason: "the lane is not held to Runwire's choices", assertions: [] };
  }
  const verdict = await attemptWithPair(fixture, lane, server);
  const isAdvice = fixture.kind === "recommendation" && !held.includes("recommendation");
  return isAdvice && verdict.status === "failed" ? { ...verdict, status: "departs" } : verdict;
}

/**
 * The lanes that must agree with each other, which is to make the same choices. One that is red has been
 * reported for its difference already.
 */
function witnessesOf(
  { permitted }: Fixture,
  results: Result[],
  lanes: LaneInfo[],
  heldTo: HeldTo,
): Witness[] {
  return lanes.flatMap((lane, index) => {
    const { status, observation } = results[index] as Result;
    const isRed = status === "failed" || status === "known-failing" || status === "departs";
    const mustAgree = followsRunwire(lane) || (heldTo(lane).includes("choice") && !permitted);
    return observation && mustAgree && !isRed && !lane.informational ? { lane, observation } : [];
  });
}

/** Replays every fixture to every lane over loopback HTTP. Lanes run side by side; the caller closes them. */
export async function runCorpus({
  corpus,
  lanes,
  knownFailing = [],
  heldTo = () => kinds,
  onProgress,
}: RunOptions): Promise<Report> {
  const server = await startServer();
  let done = 0;
  const runLane = async (lane: Lane): Promise<Result[]> => {
    const { name } = lane.info;
    const results: Result[] = [];
    for (const { fixture } of corpus.entries) {
      const listings = knownFailing.filter((entry) => entry.fixture === fixture.name);
      const verdict = await attemptAsHeld(fixture, lane, server, heldTo(lane.info));
      results.push(withListing({ lane: name, ...verdict }, listings));
      onProgress?.(++done, corpus.entries.length * lanes.length);
    }
    return results;
  };
  const columns = await Promise.all(lanes.map(runLane)).finally(() => server.close());
  const infos = lanes.map((lane) => lane.info);
  return {
    lanes: infos,
    fixtures: corpus.entries.map((entry, row) => {
      const results = columns.map((column) => column[row] as Result);
      const witnesses = witnessesOf(entry.fixture, results, infos, heldTo);
      return { ...entry, results, disagreements: disagreements(entry.fixture, witnesses) };
    }),
  };
}
