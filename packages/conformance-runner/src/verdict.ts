// From the assertions of one fixture on one lane to its status.
import { overridesFor } from "./expectation.js";
import type { Fixture } from "./fixture.js";
import { type Assertion, isFailed, judge } from "./judge.js";
import { followsRunwire, type LaneInfo, type Observation } from "./lane.js";
import type { SeenRequest } from "./server.js";

/**
 * `partial`: what the lane observes holds, and the rest was not judged. `gap`: it breaks a rule in the way
 * that the fixture admits. `departs`: it does not follow a recommendation, and was not asked to. `error`: a set-up error, which says nothing about the client.
 */
export type Status =
  "passed" | "partial" | "gap" | "departs" | "known-failing" | "failed" | "error" | "not-judged";

/** How one lane did on one fixture. */
export interface Result {
  lane: string;
  status: Status;
  reason?: string;
  /** Why a fixture was not run, without the particulars of `reason`, so that a summary can count by it. */
  gist?: string;
  /** The heading of the admitted gap that the fixture pins on this lane. */
  gap?: string;
  /** The lane passes, in whole or in part, only as an override describes it. `reason` says how it differs. */
  different?: true;
  assertions: Assertion[];
  observation?: Observation;
  /** What the lane made of the fixture's pair, which is the same stream less its defect. */
  pair?: { assertions: Assertion[]; observation?: Observation };
}

export type Verdict = Omit<Result, "lane">;

/** What a lane could answer without reading a byte: nothing at all, what the task gave it, or a bare warning. */
export function emptyAnswers({ input = {} }: Fixture): Observation[] {
  const nothing: Observation = {
    outcome: "completed",
    runOutcome: "success",
    events: [],
    messages: [],
    warnings: [],
    notices: [],
    pendingToolCallIds: [],
    interruptIds: [],
    keptPaths: [],
    faults: [],
  };
  const given = { ...nothing, messages: input.messages ?? [], state: input.state };
  const warned = { ...nothing, warnings: [{ message: "" }], notices: [{ message: "" }] };
  return [nothing, { ...nothing, state: {} }, { ...nothing, state: null }, given, warned];
}

/** Whether an assertion held that no empty answer meets. The outcome alone is a guess between two. */
function showsReading(fixture: Fixture, lane: LaneInfo, assertions: Assertion[]): boolean {
  const free = emptyAnswers(fixture)
    .flatMap((answer) => judge(fixture, lane, answer, []))
    .filter(({ status }) => status === "passed")
    .map(({ name }) => name);
  return assertions.some(
    ({ name, status }) => status === "passed" && name !== "outcome" && !free.includes(name),
  );
}

export function verdictOf(
  fixture: Fixture,
  lane: LaneInfo,
  observation: Observation,
  requests: readonly SeenRequest[],
): Verdict {
  const assertions = judge(fixture, lane, observation, requests);
  const meetsBare = !judge({ ...fixture, expectOverrides: {} }, lane, observation, requests).some(isFailed);
  // What someone else's lane inherits is an excuse, which it need not use.
  const overrides = overridesFor(fixture, meetsBare && !followsRunwire(lane) ? { name: lane.name } : lane);
  const gap = overrides.findLast((override) => override.gap)?.gap;
  const reason = overrides.at(-1)?.intentional;
  const judged = { assertions, observation, gap };
  // A gap is strict: once the lane meets the fixture without its override, the admission has to go.
  if (gap && meetsBare) {
    return {
      ...judged,
      status: "failed",
      reason: `The lane meets the fixture: remove the pin and the note "${gap}".`,
    };
  }
  if (assertions.some(isFailed)) return { ...judged, status: "failed" };
  if (gap) return { ...judged, status: "gap", reason };
  const unjudged = assertions.find(({ status }) => status === "not-judged");
  if (unjudged && !showsReading(fixture, lane, assertions)) {
    return { ...judged, status: "not-judged", reason: unjudged.note };
  }
  const status = unjudged ? "partial" : "passed";
  return overrides.length > 0 ? { ...judged, status, reason, different: true } : { ...judged, status };
}

/** A rejection stands only if the pair, which lacks the defect, was consumed rightly. */
export function withPair(rejection: Verdict, { status, reason, assertions, observation }: Verdict): Verdict {
  const { different: _different, ...unmarked } = rejection;
  const pair = { assertions, observation };
  if (status === "failed") {
    const why = "The lane rejects the stream, but does not rightly consume the same stream less its defect.";
    return { ...unmarked, pair, status, reason: why };
  }
  // With no observation the pair never ran: the lane declined it, lacks its events, or crashed.
  if (!observation) return { ...unmarked, pair, status, reason: `${reason} (in the fixture's pair)` };
  return { ...rejection, pair };
}
