// Groups a run's failures by what the client does wrong, so that a report can open with the worst.
import type { Assertion, Fixture } from "@runwire/conformance-runner";
import { EventType } from "@runwire/protocol";
import { type Cell, groupBy, missesOf, type Summary } from "./summary.js";

/** Worst first. */
export const HARMS = {
  wrong: "Data lost or wrong",
  rejected: "A valid stream rejected",
  accepted: "An invalid stream accepted",
  unreported: "A warning missing, or one too many",
  stale: "Listed or pinned as failing, but passing",
  recommendation: "Recommendations not followed",
  choice: "Changed choices",
} as const;

export type Harm = keyof typeof HARMS;

export interface Cause {
  harm: Harm;
  title: string;
  /** The smallest fixture comes first. */
  cells: [Cell, ...Cell[]];
}

/** Within one harm, a lower `rank` is worse. */
type Symptom = Pick<Cause, "harm" | "title"> & { rank?: number };

const sizeOf = ({ stream, before, input, response }: Fixture): number =>
  JSON.stringify([stream, before, input, response]).length;

/** The members of one list that the other lacks, each counted as often as it occurs. */
function surplus(list: string[], other: string[]): string[] {
  const left = [...list];
  for (const member of other) if (left.includes(member)) left.splice(left.indexOf(member), 1);
  return left;
}

/** How two lists of event types differ in their members, or else that they differ in order. */
function eventsTitle(expected: string[], actual: string[]): string {
  const [missing] = surplus(expected, actual);
  const [extra] = surplus(actual, expected);
  if (missing !== undefined) return `An event ${missing} is missing`;
  if (extra === undefined) return "An event comes out of order";
  const isKnown = Object.values<string>(EventType).includes(extra);
  return isKnown ? `An event ${extra} is one too many` : "An event of an unknown type is delivered";
}

/** The words of the messages' text and of their calls' arguments. */
function wordsOf(messages: unknown): string[] {
  const texts: string[] = [];
  JSON.stringify(messages, (key, value) => {
    if (typeof value === "string" && ["content", "text", "arguments"].includes(key)) texts.push(value);
    return value;
  });
  return texts.join(" ").match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Whether some of what the agent said is nowhere in the thread, as against being in the wrong place. */
function losesText({ fixture, result }: Cell): boolean {
  const { expect } = (result.pair && fixture.pair) || fixture;
  const held = wordsOf((result.pair ?? result).observation?.messages).join(" ");
  return wordsOf(expect.messages ?? expect.messagesExact).some((word) => !held.includes(word));
}

/** Nearly every run has these, so a fault in them costs most. */
const EVERYDAY_AREAS = ["baseline", "text", "tool-calls"];

const wrong = (rank: number, title: string): Symptom => ({ harm: "wrong", rank, title });

/** The rules on unknown properties and members. A client that breaks one shows it in events and messages alike. */
const REMOVAL_RULES = ["PROC-3", "PROC-4"];
const NOT_REMOVED = wrong(5, "What the protocol does not declare is not removed as it should be");

/** Whether two texts agree in their ASCII, and the second has something else in the place of the rest. */
function isGarbled(expected: unknown, actual: unknown): boolean {
  if (typeof expected !== "string" || typeof actual !== "string") return false;
  const outline = (text: string): string => text.replace(/[\P{ASCII}?]+/gu, "?");
  return outline(expected) === outline(actual);
}

function messagesSymptom({ name, path = "", expected, actual }: Assertion, cell: Cell): Symptom {
  const { area = "other", rules = [] } = cell.fixture;
  if (isGarbled(expected, actual)) return wrong(0, "Text beyond ASCII is garbled");
  if (losesText(cell)) {
    const everyday = EVERYDAY_AREAS.indexOf(area);
    const title = path.endsWith("arguments") ? "A call's arguments are lost" : "Streamed text is lost";
    return wrong(everyday < 0 ? 0 : everyday - EVERYDAY_AREAS.length, `${title} (${area})`);
  }
  if (REMOVAL_RULES.includes(rules[0] ?? "")) return NOT_REMOVED;
  if (name === "messageCount") return wrong(2, `The number of messages is wrong (${area})`);
  const keys = path.split(".").filter((key) => !/^\d*$/.test(key));
  // Below these, the keys are the fixture's own data.
  const place = keys.join(".").replace(/\b(content|metadata)\..*/s, "$1");
  if (place === "") {
    const isShort = Array.isArray(expected) && Array.isArray(actual) && actual.length < expected.length;
    return wrong(
      2,
      `${isShort ? "A message is missing, or merged into another" : "The thread has a message too many"} (${area})`,
    );
  }
  if (/(^content|arguments)$/.test(place)) return wrong(1, `A message's ${place} is wrong (${area})`);
  return wrong(3, `A message's ${place} is ${actual === undefined ? "lost" : "wrong"}`);
}

/** Of the red assertions, the one that says most about what the application is left with. */
function dataSymptom(misses: Assertion[], cell: Cell): Symptom {
  const { area = "other", rules } = cell.fixture;
  const miss = (names: RegExp): Assertion | undefined => misses.find(({ name }) => names.test(name));
  const ofRule = rules?.[0] ?? area;
  if (miss(/^state/)) return wrong(1, `The state is wrong (${ofRule})`);
  const inMessages = miss(/^message/);
  if (inMessages) return messagesSymptom(inMessages, cell);
  if (miss(/^(request|noRequest)/)) return wrong(4, `The request is wrong (${ofRule})`);
  const types = miss(/^eventTypes$/);
  if (types)
    return wrong(5, eventsTitle(types.expected as string[], (types.actual as unknown[]).map(String)));
  if (miss(/^event/)) {
    const isOfRemoval = rules?.some((rule) => REMOVAL_RULES.includes(rule));
    return isOfRemoval ? NOT_REMOVED : wrong(5, `A delivered event is wrong (${ofRule})`);
  }
  const other = misses.find(({ name }) => !/warning|notice/i.test(name));
  if (other) return wrong(4, `${other.name} is wrong (${ofRule})`);
  return { harm: "unreported", title: `The warnings are not those that ${ofRule} asks for` };
}

/** A client's own error tells its faults apart best, once the ids and positions in it are left out. */
function gistOf(message = ""): string {
  const gist = message.replace(/\s+/g, " ").replace(/(["'`])[^"'`\s]*\d[^"'`\s]*\1|\b\w*\d\w*\b/g, "…");
  return gist.slice(0, 100).trim() || "no reason given";
}

function symptomOf(cell: Cell): Symptom {
  const { fixture, result } = cell;
  const { misses, said } = missesOf(result);
  const rule = fixture.rules?.[0] ?? fixture.area ?? "other";
  if (misses.length === 0) return { harm: "stale", title: result.reason ?? "" };
  if (fixture.kind === "choice") return { harm: "choice", title: `It differs from Runwire on ${rule}` };
  if (fixture.kind === "recommendation") return { harm: "recommendation", title: `It departs from ${rule}` };
  const outcome = misses.find(({ name }) => name === "outcome");
  if (outcome?.actual === "failed") return { harm: "rejected", title: `It rejects with: ${gistOf(said)}` };
  if (outcome) return { harm: "accepted", title: `It goes on after a breach of ${rule}` };
  // A lane that cannot say that it rejected shows it only by what it went on to hold.
  const isUnseen = result.assertions.some(
    ({ name, status }) => name === "outcome" && status === "not-judged",
  );
  if (isUnseen && fixture.expect.outcome === "failed") {
    return { harm: "accepted", title: `It goes on after a breach of ${rule}` };
  }
  return dataSymptom(misses, cell);
}

/** The results that a report explains. Lanes that are for information count only when no other ran. */
function shortfallsOf({ fixtures, lanes, recordedTo }: Summary): Cell[] {
  const statuses = ["failed", "departs", ...(recordedTo === undefined ? [] : ["known-failing"])];
  const counts = (column: number): boolean =>
    !lanes[column]?.informational || lanes.every(({ informational }) => informational);
  return fixtures.flatMap(({ fixture, results }) =>
    results.flatMap((result, column) =>
      statuses.includes(result.status) && counts(column) ? { fixture, result } : [],
    ),
  );
}

export function causesOf(summary: Summary): Cause[] {
  const found = shortfallsOf(summary).map((cell) => ({ cell, ...symptomOf(cell) }));
  const harms = Object.keys(HARMS);
  return [...groupBy(found, ({ harm, title }) => `${harm} ${title}`).values()]
    .map((same) => {
      const { harm, title, rank = 0 } = same[0] as Symptom;
      const cells = same.map(({ cell }) => cell).sort((a, b) => sizeOf(a.fixture) - sizeOf(b.fixture));
      return { harm, title, rank, cells: cells as Cause["cells"] };
    })
    .sort(
      (a, b) =>
        harms.indexOf(a.harm) - harms.indexOf(b.harm) || a.rank - b.rank || b.cells.length - a.cells.length,
    )
    .map(({ rank: _rank, ...cause }) => cause);
}

export function fixturesOf({ cells }: Cause): Fixture[] {
  return [...new Set(cells.map(({ fixture }) => fixture))];
}
