import { type Disagreement, disagreements, type Witness } from "./agreement.js";
import type { Corpus, CorpusEntry } from "./corpus.js";
import { overridesFor } from "./expectation.js";
import { messageOf } from "./files.js";
import type { Fixture } from "./fixture.js";
import { type Assertion, judge } from "./judge.js";
import type { KnownFailing } from "./known-failing.js";
import { type Lane, type LaneInfo, type Observation, taskOf } from "./lane.js";
import { repliesOf } from "./reply.js";
import { outOfScope } from "./scope.js";
import { type FixtureServer, type SeenRequest, startServer } from "./server.js";

/**
 * `partial`: what the lane observes holds, and the rest was not judged. `gap`: it breaks a rule in the way
 * that the fixture admits. `error`: a set-up error, which says nothing about the client.
 */
export type Status = "passed" | "partial" | "gap" | "known-failing" | "failed" | "error" | "not-judged";

export interface Result {
  lane: string;
  status: Status;
  reason?: string;
  /** The heading of the admitted gap that the fixture pins on this lane. */
  gap?: string;
  assertions: Assertion[];
  observation?: Observation;
}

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

type Verdict = Omit<Result, "lane">;

const isFailed = ({ status }: Assertion): boolean => status === "failed";

function verdictOf(
  fixture: Fixture,
  lane: LaneInfo,
  observation: Observation,
  requests: SeenRequest[],
): Verdict {
  const assertions = judge(fixture, lane, observation, requests);
  const overrides = overridesFor(fixture, lane);
  const gap = overrides.findLast((override) => override.gap)?.gap;
  const reason = overrides.at(-1)?.intentional;
  const judged = { assertions, observation, gap };
  if (gap && !judge({ ...fixture, expectOverrides: {} }, lane, observation, requests).some(isFailed)) {
    return {
      ...judged,
      status: "failed",
      reason: `The lane meets the fixture: remove the pin and the note "${gap}".`,
    };
  }
  if (assertions.some(isFailed)) return { ...judged, status: "failed" };
  if (gap) return { ...judged, status: "gap", reason };
  const unjudged = assertions.find(({ status }) => status === "not-judged");
  if (!unjudged) return { ...judged, status: "passed", reason };
  const isShown = assertions.some(({ name, status }) => status === "passed" && name !== "outcome");
  return { ...judged, status: isShown ? "partial" : "not-judged", reason: isShown ? reason : unjudged.note };
}

async function attempt(fixture: Fixture, lane: Lane, server: FixtureServer): Promise<Verdict> {
  const skip = (reason: string): Verdict => ({ status: "not-judged", reason, assertions: [] });
  const replies = repliesOf(fixture, lane.info.encoding);
  if ("notCarried" in replies) return skip(replies.notCarried);
  const beyond = outOfScope(fixture, lane.info);
  if (beyond) return skip(beyond);
  const { url, requests, release } = server.serve(fixture, replies);
  try {
    const observation = await lane.run(taskOf(fixture, url));
    if (observation.declined) return skip(`the lane declined: ${observation.declined}`);
    return verdictOf(fixture, lane.info, observation, requests);
  } catch (error) {
    return { status: "error", reason: messageOf(error), assertions: [] };
  } finally {
    release();
  }
}

/** The list is strict: an entry that has started to pass is a failure, so that it cannot outlive its cause. */
function withListing(verdict: Verdict, lane: string, listings: KnownFailing[]): Verdict {
  const listed = listings.find(({ lanes }) => lanes.length === 0 || lanes.includes(lane));
  if (!listed && listings.length > 0 && verdict.status === "failed") {
    const others = listings.flatMap(({ lanes }) => lanes).join(", ");
    return { reason: `It is listed as known to fail, but only on these lanes: ${others}.`, ...verdict };
  }
  if (!listed || verdict.status === "error" || verdict.status === "not-judged") return verdict;
  return verdict.status === "failed"
    ? { ...verdict, status: "known-failing", reason: listed.reason }
    : {
        ...verdict,
        status: "failed",
        reason: "It is listed as known to fail, but passes: remove it from the list.",
      };
}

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
      results.push({ lane: name, ...withListing(await attempt(fixture, lane, server), name, listings) });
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
