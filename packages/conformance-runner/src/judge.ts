// Holds what a lane observed against a fixture's expectation, one assertion at a time.
import { expectationsFor, overridesFor, saysNothing, withOverride } from "./expectation.js";
import {
  type AssertionName,
  assertionNames,
  type Detail,
  type Expectation,
  type Fixture,
  type Override,
} from "./fixture.js";
import { followsRunwire, type LaneInfo, type Observable, type Observation } from "./lane.js";
import { type Difference, difference, isRecord, lookUp } from "./match.js";
import type { SeenRequest } from "./server.js";

/** One key of `expect`, judged. A failure holds the first difference, at `path` within that key. */
export interface Assertion {
  name: AssertionName;
  status: "passed" | "failed" | "not-judged";
  /** Only the weaker claim in `note` could be judged on this lane. */
  relaxed?: true;
  note?: string;
  path?: string;
  expected?: unknown;
  actual?: unknown;
}

interface Seen extends Observation {
  request: SeenRequest | undefined;
  /**
   * A client that lost the parent too has not shown that it removes the child. The public format, which has
   * no `kind`, asks only that the path does not exist.
   */
  needsParents: boolean;
}
/** How a claim fails, or undefined if it holds. Every comparison below returns one, so truthy means red. */
type Miss = Difference | undefined;

interface Check<T> {
  needs: Observable[];
  miss(expected: T, seen: Seen): Miss;
  /** What is left of the claim on a lane that lacks `needs`. */
  relaxed?: keyof typeof RELAXED;
}

function unless(holds: boolean, expected: unknown, actual: unknown, path = ""): Miss {
  return holds ? undefined : { path, expected, actual };
}

const exactly = (expected: unknown, actual: unknown): Miss => difference(expected, actual, "exact");
const subset = (expected: unknown, actual: unknown): Miss => difference(expected, actual, "subset");

/** A list of names is easier to read whole than at its first difference. */
const sameList = (expected: unknown, actual: unknown): Miss =>
  unless(exactly(expected, actual) === undefined, expected, actual);

function sameSet(expected: string[], actual: (string | undefined)[] = []): Miss {
  const sorted = (list: (string | undefined)[]): unknown[] =>
    [...new Set(list)].filter((x) => x !== undefined).sort();
  return sameList(sorted(expected), sorted(actual));
}

/** Each expected part occurs in at least one of the texts. */
function eachIn(expected: string[], texts: (string | undefined)[]): Miss {
  const holds = expected.every((part) => texts.some((text) => text?.includes(part)));
  return unless(holds, expected, texts);
}

function noneIn(claims: string[], message = ""): Miss {
  return unless(
    !claims.some((claim) => message.includes(claim)),
    `none of ${JSON.stringify(claims)}`,
    message,
  );
}

/** The diagnostics match one for one and in order: first by their fields, then by what their messages say. */
function details(expected: Detail[], actual: Seen["warnings"] = []): Miss {
  const fields = expected.map(({ mentions: _mentions, omits: _omits, ...rest }) => rest);
  const inFields = subset(fields, actual);
  if (inFields) return inFields;
  for (const [index, { mentions = [], omits = [] }] of expected.entries()) {
    const message = actual[index]?.message;
    const inMessage = eachIn(mentions, [message]) ?? noneIn(omits, message);
    if (inMessage) return { ...inMessage, path: `${index}.message` };
  }
  return undefined;
}

/** A lane names the outermost objects that it kept, and all that they hold was kept with them. */
function kept(paths: string[], { keptPaths = [], finalSnapshot }: Seen): Miss {
  const isKept = (path: string): boolean =>
    lookUp(finalSnapshot, path).value !== undefined &&
    keptPaths.some((outer) => `${path}.`.startsWith(`${outer}.`));
  return unless(paths.every(isKept), paths, keptPaths);
}

function atPaths(expected: Record<string, unknown>, root: unknown): Miss {
  return Object.entries(expected)
    .map(([path, value]) => difference(value, lookUp(root, path).value, "exact", path))
    .find(Boolean);
}

function absent(paths: string[], root: unknown, { needsParents }: Seen): Miss {
  return paths
    .map((path) => {
      const { value, hasParent } = lookUp(root, path);
      if (value !== undefined) return { path, expected: undefined, actual: value };
      return unless(hasParent || !needsParents, "a parent without this key", undefined, path);
    })
    .find(Boolean);
}

const fieldOf = (value: unknown, key: string): unknown => (isRecord(value) ? value[key] : undefined);
const typesOf = ({ events = [] }: Seen): unknown[] => events.map((event) => fieldOf(event, "type"));
const textsOf = (list: Seen["warnings"] = []): string[] => list.map(({ message }) => message);

function runError(expected: boolean | string, { events = [] }: Seen): Miss {
  const messages = events
    .filter((event) => fieldOf(event, "type") === "RUN_ERROR")
    .map((event) => String(fieldOf(event, "message")));
  return typeof expected === "string" ? eachIn([expected], messages) : exactly(expected, messages.length > 0);
}

function headers(expected: Record<string, string>, { request }: Seen): Miss {
  const lowered = Object.entries(expected).map(([name, value]) => [name.toLowerCase(), value]);
  return subset(Object.fromEntries(lowered), request?.headers);
}

/** A media type ignores case and can have parameters, and `Accept` can list others beside it. */
function mediaTypes(expected: Record<string, string>, { request }: Seen): Miss {
  return Object.entries(expected)
    .map(([name, type]) => {
      const header = String(request?.headers[name.toLowerCase()] ?? "");
      const named = header.split(",").map((range) => range.replace(/;.*/s, "").trim().toLowerCase());
      return unless(named.includes(type) && !named.some((other) => other.endsWith("/*")), type, header, name);
    })
    .find(Boolean);
}

/** Typed clients write an empty value where ours leaves a key out, and the protocol makes nothing of that. */
export function withoutEmptyKeys(message: unknown): unknown {
  if (!isRecord(message)) return message;
  const isEmpty = ([key, value]: [string, unknown]): boolean =>
    (key === "toolCalls" && !exactly([], value)) ||
    (key === "metadata" && !exactly({}, value)) ||
    (key === "content" && value === "" && Array.isArray(message.toolCalls) && message.toolCalls.length > 0);
  const kept = Object.fromEntries(Object.entries(message).filter((entry) => !isEmpty(entry)));
  return Array.isArray(kept.toolCalls) ? { ...kept, toolCalls: kept.toolCalls.map(withoutEmptyKeys) } : kept;
}

/** What can still be asked of a client that has other codes and words than ours. */
const RELAXED = {
  "it rejects": { needs: "outcome", miss: (seen: Seen): Miss => exactly("failed", seen.outcome) },
  "it warns": {
    needs: "warnings",
    miss: (seen: Seen): Miss => unless(!!seen.warnings?.length, "a warning", []),
  },
} as const;

// biome-ignore format: a table
const CHECKS: { [Name in AssertionName]: Check<Exclude<Expectation[Name], undefined>> } = {
  outcome:            { needs: ["outcome"], miss: (want, seen) => exactly(want, seen.outcome) },
  errorCode:          { needs: ["outcome", "codes"], relaxed: "it rejects", miss: (want, seen) => exactly(want, seen.error?.code) },
  errorRule:          { needs: ["outcome", "codes"], miss: (want, seen) => exactly(want, seen.error?.rule) },
  errorEventIndex:    { needs: ["outcome", "codes"], miss: (want, seen) => exactly(want, seen.error?.eventIndex) },
  errorPath:          { needs: ["outcome", "codes"], miss: (want, seen) => exactly(want, seen.error?.path) },
  errorMentions:      { needs: ["outcome", "codes"], miss: (want, seen) => eachIn(want, [seen.error?.message]) },
  errorOmits:         { needs: ["outcome", "codes"], miss: (want, seen) => noneIn(want, seen.error?.message) },
  errorStatus:        { needs: ["outcome", "codes"], miss: (want, seen) => exactly(want, seen.error?.status) },
  errorBody:          { needs: ["outcome", "codes"], miss: (want, seen) => exactly(want, seen.error?.body) },
  errorContains:      { needs: ["outcome", "referenceWording"], relaxed: "it rejects", miss: (want, seen) => eachIn([want], [seen.error?.message]) },
  runError:           { needs: ["events"], miss: runError },
  runOutcome:         { needs: ["runOutcome"], miss: (want, seen) => exactly(want, seen.runOutcome) },
  noRunOutcome:       { needs: ["runOutcome"], miss: (_, seen) => exactly(undefined, seen.runOutcome) },
  result:             { needs: ["result"], miss: (want, seen) => exactly(want, seen.result) },
  pendingToolCallIds: { needs: ["pendingToolCallIds"], miss: (want, seen) => sameList(want, seen.pendingToolCallIds) },
  interruptIds:       { needs: ["interruptIds"], miss: (want, seen) => sameList(want, seen.interruptIds) },
  eventTypes:         { needs: ["events"], miss: (want, seen) => sameList(want, typesOf(seen)) },
  eventTypesAbsent:   { needs: ["events"], miss: (want, seen) => sameList([], want.filter((type) => typesOf(seen).includes(type))) },
  eventPaths:         { needs: ["events"], miss: (want, seen) => atPaths(want, seen.events) },
  eventAbsentPaths:   { needs: ["events"], miss: (want, seen) => absent(want, seen.events, seen) },
  warningCodes:       { needs: ["warnings", "codes"], relaxed: "it warns", miss: (want, seen) => sameSet(want, seen.warnings?.map(({ code }) => code)) },
  warnings:           { needs: ["warnings", "referenceWording"], relaxed: "it warns", miss: (want, seen) => eachIn(want, textsOf(seen.warnings)) },
  warningCount:       { needs: ["warnings", "codes"], miss: (want, seen) => exactly(want, seen.warnings?.length) },
  warningPaths:       { needs: ["warnings", "codes"], miss: (want, seen) => sameSet(want, seen.warnings?.map(({ path }) => path)) },
  warningDetails:     { needs: ["warnings", "codes"], miss: (want, seen) => details(want, seen.warnings) },
  noWarnings:         { needs: ["warnings"], miss: (_, seen) => sameList([], textsOf(seen.warnings)) },
  noticeCodes:        { needs: ["notices", "codes"], miss: (want, seen) => sameSet(want, seen.notices?.map(({ code }) => code)) },
  noticeDetails:      { needs: ["notices", "codes"], miss: (want, seen) => details(want, seen.notices) },
  noNotices:          { needs: ["notices"], miss: (_, seen) => sameList([], textsOf(seen.notices)) },
  messageCount:       { needs: ["messages"], miss: (want, seen) => exactly(want, seen.messages?.length) },
  messages:           { needs: ["messages"], miss: (want, seen) => subset(want, seen.messages) },
  messagesExact:      { needs: ["messages"], miss: (want, seen) => exactly(want, seen.messages) },
  messageAbsentPaths: { needs: ["messages"], miss: (want, seen) => absent(want, seen.messages, seen) },
  state:              { needs: ["state"], miss: (want, seen) => subset(want, seen.state) },
  stateExact:         { needs: ["state"], miss: (want, seen) => exactly(want, seen.state) },
  stateAbsentPaths:   { needs: ["state"], miss: (want, seen) => absent(want, seen.state, seen) },
  finalSnapshot:      { needs: ["finalSnapshot"], miss: (want, seen) => atPaths(want, seen.finalSnapshot) },
  runningSnapshot:    { needs: ["runningSnapshot"], miss: (want, seen) => atPaths(want, seen.runningSnapshot) },
  keptPaths:          { needs: ["keptPaths", "finalSnapshot"], miss: kept },
  noFaults:           { needs: ["faults"], miss: (_, seen) => sameList([], seen.faults) },
  request:            { needs: ["request"], miss: (want, seen) => subset(want, seen.request?.body) },
  requestPaths:       { needs: ["request"], miss: (want, seen) => atPaths(want, seen.request?.body) },
  requestAbsentPaths: { needs: ["request"], miss: (want, seen) => absent(want, seen.request?.body, seen) },
  requestHeaders:     { needs: ["request"], miss: headers },
  requestMediaTypes:  { needs: ["request"], miss: mediaTypes },
  noRequest:          { needs: ["request"], miss: (_, seen) => exactly(undefined, seen.request?.body) },
};

function assert(name: AssertionName, expected: unknown, lane: LaneInfo, seen: Seen): Assertion {
  const check = CHECKS[name] as Check<unknown>;
  const verdict = (miss: Miss): Assertion => ({ name, status: miss ? "failed" : "passed", ...miss });
  const lacking = check.needs.find((need) => !lane.observes.includes(need));
  if (!lacking) return verdict(check.miss(expected, seen));
  // `warningCodes: []` does not say that the client warns.
  const expectsNone = Array.isArray(expected) && expected.length === 0;
  const weaker = check.relaxed && !expectsNone && RELAXED[check.relaxed];
  if (weaker && lane.observes.includes(weaker.needs)) {
    return { ...verdict(weaker.miss(seen)), relaxed: true, note: `relaxed to "${check.relaxed}"` };
  }
  return { name, status: "not-judged", note: `the lane does not observe ${lacking}` };
}

function assertAll(expectation: Expectation, lane: LaneInfo, seen: Seen): Assertion[] {
  // A fault counts on every fixture. Its absence is listed only where it is asked for, as it shows so little.
  const keys = { ...expectation, ...(seen.faults?.length && { noFaults: true }) };
  return (Object.entries(keys) as [AssertionName, unknown][])
    .filter(([name, expected]) => !saysNothing(name, expected))
    .map(([name, expected]) =>
      assertionNames.includes(name)
        ? assert(name, expected, lane, seen)
        : { name, status: "not-judged", note: "the runner does not know this key" },
    );
}

export const isFailed = ({ status }: Assertion): boolean => status === "failed";

/** The outcome that the lane meets, or else the first that ends as it did, since that is the one it missed. */
function closest(outcomes: Assertion[][]): Assertion[] {
  const endsAlike = (assertions: Assertion[]): boolean =>
    !assertions.some((assertion) => assertion.name === "outcome" && isFailed(assertion));
  return (
    outcomes.find((assertions) => !assertions.some(isFailed)) ?? outcomes.find(endsAlike) ?? outcomes[0] ?? []
  );
}

/** Holds what a lane saw, and the request that it sent, against each key that the fixture expects of it. */
export function judge(
  fixture: Fixture,
  lane: LaneInfo,
  observation: Observation,
  requests: readonly SeenRequest[],
): Assertion[] {
  const isOurs = followsRunwire(lane);
  const seen = { ...observation, request: requests[0], needsParents: fixture.kind !== undefined };
  if (!isOurs && fixture.kind !== undefined && fixture.kind !== "choice") {
    seen.messages = seen.messages?.map(withoutEmptyKeys);
  }
  const outcomes = expectationsFor(fixture, lane);
  const judgeUnder = (overrides: Override[]): Assertion[] =>
    closest(outcomes.map((outcome) => assertAll(overrides.reduce(withOverride, outcome), lane, seen)));

  const overrides = overridesFor(fixture, lane);
  const own = overridesFor(fixture, { name: lane.name });
  if (isOurs || overrides.length === own.length) return judgeUnder(overrides);
  // Someone else's lane may be better than the one that it inherits from, in all or in part.
  const alone = judgeUnder(own);
  if (!alone.some(isFailed)) return alone;
  const isRedAlone = ({ name }: Assertion): boolean =>
    alone.some((other) => other.name === name && isFailed(other));
  const inherited = judgeUnder(overrides);
  // With another ending than the override's, the override describes nothing that the lane did.
  if (inherited.some((assertion) => assertion.name === "outcome" && isFailed(assertion))) return alone;
  return inherited.filter((assertion) => !isFailed(assertion) || isRedAlone(assertion));
}
