// Where two lanes part ways on one case, as far as both observe it.
import { followsRunwire, type LaneInfo, type Observable, type Observation } from "../lane.js";
import { difference, isRecord } from "../match.js";
import type { Case } from "./case.js";
import { forgaveNull, mayHaveStopped, withoutChoices } from "./permitted.js";

/** What one lane made of a case. */
export interface Answer {
  lane: LaneInfo;
  /** If the lane crashed or hung, there is only the `error`. */
  observation: Observation;
  hasCrashed: boolean;
  /** The body of the request for the last run. */
  request: unknown;
}

export interface Divergence {
  /** The first field, in the order of `ASPECTS`, on which the lanes differ. */
  field: string;
  /** The dotted path of the first difference, starting with `field`. */
  path: string;
  values: [unknown, unknown];
  /** How each lane ended, with its error's code if it gives one. */
  endings: [string, string];
  /** Every field on which they differ, the first included. */
  symptoms: string[];
}

/** A case, and how two lanes differ on it. */
export interface Witnessed {
  sent: Case;
  divergence: Divergence;
}

interface Aspect {
  field: string;
  needs: Observable[];
  /** A rejected run has no outcome, so lanes may say what they like of it. */
  needsCompletion?: true;
  of(observation: Observation, request: unknown): unknown;
}

function codesOf(diagnostics: Observation["warnings"] = []): string[] {
  return [...new Set(diagnostics.map(({ code }) => code ?? ""))].sort();
}

/** What the thread puts into its next request. Its other keys are the application's, or a matter of choice. */
function sentHistory(request: unknown): unknown {
  return isRecord(request) ? { messages: request.messages, state: request.state ?? {} } : undefined;
}

/** The most telling first. Wording is never compared, and neither is what depends on where the reads fell. */
// biome-ignore format: a table
const ASPECTS: Aspect[] = [
  { field: "outcome",            needs: ["outcome"],           of: (seen) => seen.outcome },
  { field: "errorCode",          needs: ["outcome", "codes"],  of: (seen) => seen.error?.code },
  { field: "messages",           needs: ["messages"],          of: (seen) => seen.messages },
  // A thread that was given no state has `{}` (IN-4).
  { field: "state",              needs: ["state"],             of: (seen) => (seen.state === undefined ? {} : seen.state) },
  { field: "events",             needs: ["events"],            of: (seen) => seen.events },
  { field: "runOutcome",         needs: ["runOutcome"],         needsCompletion: true, of: (seen) => seen.runOutcome },
  { field: "result",             needs: ["result"],             needsCompletion: true, of: (seen) => seen.result },
  { field: "pendingToolCallIds", needs: ["pendingToolCallIds"], needsCompletion: true, of: (seen) => seen.pendingToolCallIds },
  { field: "interruptIds",       needs: ["interruptIds"],      of: (seen) => seen.interruptIds },
  { field: "request",            needs: ["request"],           of: (_, request) => sentHistory(request) },
  // Some clients log the rejection itself as a warning.
  { field: "warns",              needs: ["warnings"],           needsCompletion: true, of: (seen) => Boolean(seen.warnings?.length) },
  { field: "warningCodes",       needs: ["warnings", "codes"], of: (seen) => codesOf(seen.warnings) },
  { field: "noticeCodes",        needs: ["notices", "codes"],  of: (seen) => codesOf(seen.notices) },
  { field: "finalSnapshot",      needs: ["finalSnapshot"],     of: (seen) => seen.finalSnapshot },
  { field: "faults",             needs: ["faults"],            of: (seen) => seen.faults?.[0] },
];

function sharedAspects(lanes: readonly LaneInfo[]): Aspect[] {
  return ASPECTS.filter(({ needs }) =>
    needs.every((need) => lanes.every(({ observes }) => observes.includes(need))),
  );
}

export function areComparable(first: LaneInfo, second: LaneInfo): boolean {
  return sharedAspects([first, second]).length > 0;
}

export const INVENTED = "(invented)";

/** The message ids that the client made up, as it must for `THINKING_*` events (VER-11). */
function inventedIds(
  { observation: { messages = [], events = [] }, request }: Answer,
  source: string,
): Set<unknown> {
  const sent = isRecord(request) && Array.isArray(request.messages) ? request.messages : [];
  const ids = [
    ...[...messages, ...sent].map((message) => isRecord(message) && message.id),
    ...events.map((event) => isRecord(event) && event.messageId),
  ];
  // An id such as `c1-2` is no invention: it is numbered from the call's (TOOL-4).
  const isGiven = (id: string): boolean =>
    [id, id.replace(/-\d+$/, "")].some((form) => source.includes(JSON.stringify(form)));
  return new Set(ids.filter((id) => typeof id === "string" && !isGiven(id)));
}

/** The answer with each invented id replaced by one word, since no two clients invent the same. */
export function withoutInventions(answer: Answer, sent: Case): Answer {
  const invented = inventedIds(answer, JSON.stringify(sent));
  if (invented.size === 0) return answer;
  return JSON.parse(JSON.stringify(answer), (_, value) => (invented.has(value) ? INVENTED : value));
}

function endingOf({ observation: { outcome, error }, hasCrashed, lane }: Answer): string {
  if (hasCrashed) return "crashed";
  const code = outcome === "failed" && lane.observes.includes("codes") ? error?.code : undefined;
  return code === undefined ? (outcome ?? "") : `${outcome}: ${code}`;
}

/** To warn where the other lane does not is another thing than to keep quiet where it warns. */
function symptomOf({ field, values }: Pick<Divergence, "field" | "values">): string {
  return field === "warns" ? `warns ${values}` : field;
}

/** Lanes that both follow Runwire must make the same choices too. Others need only agree on what the protocol fixes. */
export function compare(first: Answer, second: Answer, sent: Case): Divergence | undefined {
  const isStrict = followsRunwire(first.lane) && followsRunwire(second.lane);
  if (isStrict || first.hasCrashed || second.hasCrashed) return divergenceOf(first, second);
  if (mayHaveStopped(first.observation, second.observation, sent)) return undefined;
  if (forgaveNull(first.observation) || forgaveNull(second.observation)) return undefined;
  const plain = (answer: Answer): Answer => ({ ...answer, ...withoutChoices(answer, sent) });
  return divergenceOf(plain(first), plain(second));
}

function divergenceOf(first: Answer, second: Answer): Divergence | undefined {
  const endings: [string, string] = [endingOf(first), endingOf(second)];
  if (first.hasCrashed || second.hasCrashed) {
    // Two crashes agree, but neither is a thing to leave unreported.
    return { field: "outcome", path: "outcome", values: endings, endings, symptoms: ["outcome"] };
  }
  const isRejected = first.observation.outcome === "failed" || second.observation.outcome === "failed";
  const differences = sharedAspects([first.lane, second.lane]).flatMap(({ field, needsCompletion, of }) => {
    if (needsCompletion && isRejected) return [];
    const found = difference(
      of(first.observation, first.request),
      of(second.observation, second.request),
      "exact",
      field,
    );
    return found
      ? { field, path: found.path, values: [found.expected, found.actual] as [unknown, unknown] }
      : [];
  });
  const [foremost] = differences;
  if (!foremost) return undefined;
  // Where the lanes reject alike, which defect they rejected says nothing about why they differ.
  const isRejectedAlike =
    !["outcome", "errorCode"].includes(foremost.field) && first.observation.outcome === "failed";
  return {
    ...foremost,
    endings: isRejectedAlike ? ["failed", "failed"] : endings,
    symptoms: differences.map(symptomOf),
  };
}

export function bothReject({ endings }: Divergence): boolean {
  return endings.every((ending) => ending.startsWith("failed"));
}

/** For each of the two lanes, whether it crashed or hung. */
export function crashesOf({ endings }: Divergence): boolean[] {
  return endings.map((ending) => ending === "crashed");
}

/** Divergences of one kind are in the same field, after the same endings. */
export function kindOf(divergence: Divergence): string {
  return JSON.stringify([symptomOf(divergence), divergence.endings]);
}
