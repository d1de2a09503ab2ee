// What a fixture expects of one lane, once its overrides are applied.
import type { AssertionName, Expectation, Fixture, Override } from "./fixture.js";
import { followsRunwire, type LaneInfo } from "./lane.js";
import { isRecord } from "./match.js";

/** The keys that make sense with one outcome alone. */
const OF_OUTCOME: Record<Expectation["outcome"], AssertionName[]> = {
  failed: [
    "errorCode",
    "errorRule",
    "errorEventIndex",
    "errorPath",
    "errorMentions",
    "errorOmits",
    "errorStatus",
    "errorBody",
    "errorContains",
  ],
  completed: ["runOutcome", "result", "pendingToolCallIds", "interruptIds"],
};

const OPPOSITES: [AssertionName, AssertionName[]][] = [
  ["noWarnings", ["warnings", "warningCodes", "warningCount", "warningPaths", "warningDetails"]],
  ["noNotices", ["noticeCodes", "noticeDetails"]],
];

/** The overrides that apply to a lane, in order. */
export function overridesFor(fixture: Fixture, lane: Pick<LaneInfo, "name" | "inherits">): Override[] {
  const byLane = new Map(Object.entries(fixture.expectOverrides ?? {}));
  return [...(lane.inherits ?? []), lane.name].flatMap((name) => byLane.get(name) ?? []);
}

/** An override replaces keys, and takes away those that it contradicts. */
export function withOverride(base: Expectation, override: Override): Expectation {
  const { intentional: _reason, gap: _gap, unset = [], ...keys } = override;
  const says = (name: AssertionName): boolean => keys[name] !== undefined && !saysNothing(name, keys[name]);
  const dropped = new Set<string>(unset.filter((name) => name !== "outcome"));
  const drop = (names: AssertionName[]): void => {
    for (const name of names) dropped.add(name);
  };
  if (keys.outcome && keys.outcome !== base.outcome) drop(OF_OUTCOME[base.outcome]);
  for (const [none, some] of OPPOSITES) {
    if (says(none)) drop(some);
    if (some.some(says)) drop([none]);
  }
  const kept = Object.entries(base).filter(([name]) => !dropped.has(name));
  return { ...Object.fromEntries(kept), ...keys } as Expectation;
}

/** Each outcome that the protocol allows, starting with `expect`. */
export function permittedOutcomes({ expect, permitted = [] }: Fixture): Expectation[] {
  return [expect, ...permitted.map(({ because: _because, ...keys }) => withOverride(expect, keys))];
}

/** The expectations of which a lane has to meet one, before any override. */
export function expectationsFor(fixture: Fixture, lane: LaneInfo): Expectation[] {
  return followsRunwire(lane)
    ? [{ ...fixture.expect, ...fixture.expectRunwire }]
    : permittedOutcomes(fixture);
}

/** Every client meets it. The public format switches a key off this way, as in `warnings: []`. */
export function saysNothing(name: AssertionName, value: unknown): boolean {
  switch (name) {
    case "noWarnings":
    case "noNotices":
    case "noRunOutcome":
    case "noRequest":
    case "noFaults":
      return value === false;
    case "errorContains":
      return value === "";
    case "errorMentions":
    case "errorOmits":
    case "keptPaths":
    case "warnings":
    case "eventTypesAbsent":
    case "eventAbsentPaths":
    case "messageAbsentPaths":
    case "stateAbsentPaths":
    case "requestAbsentPaths":
      return Array.isArray(value) && value.length === 0;
    case "eventPaths":
    case "finalSnapshot":
    case "runningSnapshot":
    case "request":
    case "requestPaths":
    case "requestHeaders":
    case "requestMediaTypes":
      return isRecord(value) && Object.keys(value).length === 0;
    default:
      return false;
  }
}
