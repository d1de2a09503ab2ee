// Replays a corpus to lanes, and collects a result for each fixture on each.
import { type Disagreement, disagreements, type Witness } from "./agreement.js";
import type { Corpus, CorpusEntry } from "./corpus.js";
import { messageOf } from "./files.js";
import type { Fixture } from "./fixture.js";
import { type KnownFailing, withListing } from "./known-failing.js";
import { type Lane, type LaneInfo, taskOf } from "./lane.js";
import { pairOf } from "./pair.js";
import { repliesOf } from "./reply.js";
import { outOfScope } from "./scope.js";
import { type FixtureServer, startServer } from "./server.js";
import { type Result, type Verdict, verdictOf, withPair } from "./verdict.js";

export interface FixtureReport extends CorpusEntry {
  /** In the order of the report's lanes. */
  results: Result[];
  disagreements: Disagreement[];
}

export interface Report {
  lanes: LaneInfo[];
  fixtures: FixtureReport[];
}

export interface RunOptions {
  corpus: Corpus;
  lanes: readonly Lane[];
  knownFailing?: readonly KnownFailing[];
  onProgress?(done: number, total: number): void;
}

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

/** The lanes that must agree with each other. One that is red has been reported for its difference already. */
function witnessesOf(results: Result[], lanes: LaneInfo[]): Witness[] {
  return lanes.flatMap((lane, index) => {
    const { status, observation } = results[index] as Result;
    const isRed = status === "failed" || status === "known-failing";
    return observation && !isRed && !lane.informational ? { lane, observation } : [];
  });
}

/** Replays every fixture to every lane over loopback HTTP. Lanes run side by side; the caller closes them. */
export async function runCorpus({
  corpus,
  lanes,
  knownFailing = [],
  onProgress,
}: RunOptions): Promise<Report> {
  const server = await startServer();
  let done = 0;
  const runLane = async (lane: Lane): Promise<Result[]> => {
    const { name } = lane.info;
    const results: Result[] = [];
    for (const { fixture } of corpus.entries) {
      const listings = knownFailing.filter((entry) => entry.fixture === fixture.name);
      results.push(withListing({ lane: name, ...(await attemptWithPair(fixture, lane, server)) }, listings));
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
      return { ...entry, results, disagreements: disagreements(entry.fixture, witnessesOf(results, infos)) };
    }),
  };
}
