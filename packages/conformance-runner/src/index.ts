// The public API: load a corpus, replay it to lanes, prove its kills, and explore beyond it.
export type { CodecCause } from "./codec/causes.js";
export { type CodecOptions, type CodecReport, runCodec } from "./codec/run.js";
export { loadVectors, type Vector } from "./codec/vectors.js";
export { type Corpus, loadCorpus } from "./corpus.js";
export { type Exploration, type ExploreOptions, explore, type Finding } from "./explore/explore.js";
export { CorpusError } from "./files.js";
export {
  type AssertionName,
  type Encoding,
  type Fixture,
  type Kind,
  kinds,
  noKillReason,
} from "./fixture.js";
export { type GateProblem, gate } from "./gate.js";
export { type Assertion, judge } from "./judge.js";
export type { KillResult } from "./kills/proof.js";
export { type KillOptions, runKills } from "./kills/run.js";
export { loadKnownFailing, recordKnownFailing } from "./known-failing.js";
export { followsRunwire, type Lane, type LaneInfo, type Observation, type Task, taskOf } from "./lane.js";
export { replyOf } from "./reply.js";
export { type FixtureReport, type Report, runCorpus } from "./run.js";
export { inProcess } from "./server.js";
export { stdioLane } from "./stdio.js";
export type { Result, Status } from "./verdict.js";
