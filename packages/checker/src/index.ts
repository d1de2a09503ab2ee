// The public entry: check a producer, record its response, or replay one.
export { checkEvents, checkRecording } from "./check.js";
export { CheckError } from "./error.js";
export type { Finding, Note, Occurrence, Place } from "./findings.js";
export { parseInput } from "./input.js";
export { type CheckUrlOptions, checkUrl } from "./live/check-url.js";
export { type RecordOptions, record } from "./live/record.js";
export { type Recorded, readRecording } from "./recording/load.js";
export { createReplay, type ReplayOptions } from "./replay.js";
export type { CheckOptions, CheckResult } from "./session.js";
