// The gate, or corpus check: what a fixture must have, beyond loading, for its verdict to be worth trusting.
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { EventType } from "@runwire/protocol";
import { rules } from "@runwire/protocol/rules";
import { type Corpus, type CorpusEntry, namesIn } from "./corpus.js";
import { permittedOutcomes, saysNothing, withOverride } from "./expectation.js";
import { schemaProblems } from "./files.js";
import {
  assertionNames,
  type Expectation,
  type Fixture,
  gatedSchema,
  isDeferral,
  noKillReason,
} from "./fixture.js";
import { judge } from "./judge.js";
import { claimsOf } from "./kills/proof.js";
import { type LaneInfo, observedFields } from "./lane.js";
import { isRecord } from "./match.js";
import { encodingOf, repliesOf, replyOf } from "./reply.js";
import { emptyAnswers } from "./verdict.js";

/** One reason why a corpus cannot be trusted, with the file and the key at fault. */
export interface GateProblem {
  file: string;
  key: string;
  message: string;
}

export interface GateOptions {
  /** The Markdown page in which each `## ` heading is an admitted gap. Without it, notes are not checked. */
  gapNotes?: string;
}

/** Each check below yields what it finds: the dotted path in the fixture, and what is wrong there. */
type Problems = Generator<[key: string, message: string]>;

const isBlank = (text: string | undefined): boolean => text?.trim() === "";

function* emptySubsets(value: unknown, key: string): Problems {
  if (typeof value !== "object" || value === null) return;
  if (isRecord(value) && Object.keys(value).length === 0) {
    yield [key, "an empty subset matches any object; use messagesExact, stateExact or requestPaths"];
  }
  for (const [name, child] of Object.entries(value)) yield* emptySubsets(child, `${key}.${name}`);
}

/** The keys of `expect` that list warnings or notices. */
const DIAGNOSTIC_LISTS = /^(warnings|(warning|notice)(Codes|Paths|Details))$/;
/** The keys that hold a text or a path, or a list of them. */
const TEXTS_AND_PATHS = /^(error(Code|Contains|Mentions|Omits)|runError|warnings|keptPaths)$|Absent/;

/** Single assertions that no client can fail. */
function* emptyAssertions(expectation: Partial<Expectation>, at: string): Problems {
  for (const name of assertionNames) {
    const value = expectation[name];
    const key = `${at}.${name}`;
    if (DIAGNOSTIC_LISTS.test(name) && (value as string[] | undefined)?.length === 0) {
      yield [key, "asserts nothing; quiet is noWarnings: true or noNotices: true"];
    } else if (saysNothing(name, value)) yield [key, "asserts nothing"];
    else if (name === "messages" || name === "state" || name === "request") yield* emptySubsets(value, key);
    else if (TEXTS_AND_PATHS.test(name) && [value].flat().includes("")) {
      yield [key, "empty text asserts nothing"];
    }
  }
  for (const name of ["warningDetails", "noticeDetails"] as const) {
    for (const [index, detail] of expectation[name]?.entries() ?? []) {
      for (const key of ["mentions", "omits"] as const) {
        if (detail[key]?.length === 0 || detail[key]?.includes(""))
          yield [`${at}.${name}.${index}.${key}`, "asserts nothing"];
      }
    }
  }
}

/** An expectation that is too weak as a whole: a guess at the outcome would meet it. */
function* weakness(expectation: Expectation, at: string): Problems {
  const effective = assertionNames.filter(
    // Every fixture is held to `noFaults`, so to name it adds nothing.
    (name) => name !== "noFaults" && expectation[name] !== undefined && !saysNothing(name, expectation[name]),
  );
  if (expectation.outcome === "failed" && !expectation.errorCode && !expectation.errorContains) {
    yield [`${at}.errorCode`, "a failure must say which failure"];
  } else if (expectation.outcome === "completed" && effective.includes("errorOmits")) {
    yield [`${at}.errorOmits`, "asserts nothing of a run that completes"];
  } else if (effective.length < 2) yield [at, "has no effective assertion beyond outcome"];
}

function* expectations(fixture: Fixture): Problems {
  const { expect, expectRunwire = {}, expectOverrides = {} } = fixture;
  yield* emptyAssertions(expect, "expect");
  yield* emptyAssertions(expectRunwire, "expectRunwire");
  for (const [index, outcome] of permittedOutcomes(fixture).slice(1).entries()) {
    yield* emptyAssertions(outcome, `permitted.${index}`);
    if (Object.keys(outcome).length < 2) yield [`permitted.${index}`, "has no assertion beyond outcome"];
  }
  yield* weakness(expect, "expect");
  if (expect.errorContains) yield ["expect.errorContains", "is one client's wording; use errorCode"];
  if (expect.warnings?.length) yield ["expect.warnings", "is one client's wording; use warningCodes"];
  for (const [lane, override] of Object.entries(expectOverrides)) {
    const at = `expectOverrides.${lane}`;
    if (!override.intentional?.trim()) yield [`${at}.intentional`, "an override needs a reason"];
    if (isBlank(override.gap)) yield [`${at}.gap`, "is empty"];
    yield* emptyAssertions(override, at);
    yield* weakness(withOverride({ ...expect, ...expectRunwire }, override), at);
  }
}

/** A lane on which every assertion is judged. */
const ALL_SEEING: LaneInfo = {
  name: "all-seeing",
  encoding: "sse",
  observes: [...observedFields, "request", "codes"],
};

/** No kill shows that such a fixture can fail, so its expectation at least has to rule something out. */
function* noKill(fixture: Fixture, reason: string): Problems {
  if (isDeferral(reason)) {
    yield ["kill", 'give the reason after "none:": whose code the subject is, if not the client\'s'];
  }
  const isMetUnread = emptyAnswers(fixture).some((answer) =>
    judge(fixture, ALL_SEEING, answer, []).every(({ status }) => status !== "failed"),
  );
  if (isMetUnread) yield ["kill", "there is none, and a client that reads nothing meets the fixture"];
}

/** A fixture has one kill or a reason for none, and the kill turns red only what the fixture expects. */
function* kill(fixture: Fixture): Problems {
  const expect = { ...fixture.expect, ...fixture.expectRunwire };
  const reason = noKillReason(fixture);
  if (reason !== undefined) yield* noKill(fixture, reason);
  if (reason !== undefined && fixture.proof) yield ["proof", "the kill says that there is none"];
  if (reason === undefined && fixture.kill?.trim() && !fixture.proof) {
    yield ["proof", 'missing: name the kill here, or say "none: <reason>" in kill'];
  }
  for (const name of claimsOf(fixture).flatMap((claim) => claim.red ?? [])) {
    // Every fixture is held to `noFaults`. Were it written out, other lanes could only pass in part.
    if (name !== "noFaults" && expect[name] === undefined)
      yield ["proof.red", `${name} is not a key of expect`];
  }
}

/** No client could deliver a type that is neither sent nor in the proto, so its absence shows nothing. */
function* absentTypes(fixture: Fixture): Problems {
  const overrides = Object.entries(fixture.expectOverrides ?? {});
  const places = [
    ["expect", fixture.expect] as const,
    ...overrides.map(([lane, override]) => [`expectOverrides.${lane}`, override] as const),
  ];
  for (const [at, { eventTypesAbsent = [] }] of places) {
    for (const type of eventTypesAbsent) {
      if (type === "" || Object.hasOwn(EventType, type) || isSent(type, fixture)) continue;
      yield [
        `${at}.eventTypesAbsent`,
        `${type} is neither in the stream nor in the proto, so it asserts nothing`,
      ];
    }
  }
}

function isSent(type: string, fixture: Fixture): boolean {
  const events = [fixture, ...(fixture.before ?? [])].flatMap(({ stream }) => stream);
  if (events.some((event) => isRecord(event) && event.type === type)) return true;
  const reply = fixture.response?.reads && replyOf(fixture, encodingOf(fixture) ?? "sse");
  return !!reply && "reads" in reply && Buffer.concat(reply.reads).includes(JSON.stringify(type));
}

function* answers({ before = [], input }: Fixture): Problems {
  const runs = [
    ...before.map((run, index) => [`before.${index}.input`, run.input] as const),
    ["input", input] as const,
  ];
  for (const [at, run] of runs) {
    if (!run?.answers) continue;
    const key = `${at}.answers`;
    const names = Object.keys(run.answers);
    if (names.length === 0) yield [key, "is empty"];
    if (run.connect) yield [key, "a run with connect runs no tool"];
    for (const name of names) {
      if (!run.tools?.some((tool) => isRecord(tool) && tool.name === name))
        yield [key, `${name} is none of the run's tools`];
    }
  }
}

function* fixtureProblems({ file, fixture }: CorpusEntry): Problems {
  for (const { key, message } of schemaProblems(gatedSchema, fixture)) yield [key, message];
  if (basename(file) !== `${fixture.name}.json`) yield ["name", "must be the file's name, without .json"];
  for (const key of ["area", "description", "kill"] as const)
    if (isBlank(fixture[key])) yield [key, "is empty"];
  if (fixture.rules?.length === 0) yield ["rules", "is empty"];
  for (const id of fixture.rules ?? []) {
    if (!rules.some((rule) => rule.id === id)) yield ["rules", `${id} is not a rule`];
  }
  const pages = rules.filter((rule) => fixture.rules?.includes(rule.id)).map((rule) => rule.specPage);
  if (fixture.specPage !== undefined && !pages.some((page) => page === fixture.specPage)) {
    yield ["specPage", "is the page of none of the fixture's rules; leave it out"];
  }
  const replies = encodingOf(fixture) === "protobuf" && repliesOf(fixture, "protobuf");
  if (replies && "notCarried" in replies) yield ["encoding", `no lane would judge it: ${replies.notCarried}`];
  yield* answers(fixture);
  yield* kill(fixture);
  yield* expectations(fixture);
  yield* absentTypes(fixture);
}

/** The manifest lists every fixture, so that one cannot be deleted or skipped unnoticed. */
function manifestProblems({ dir, entries }: Corpus): GateProblem[] {
  const beside = join(dir, "..", "MANIFEST.txt");
  const inside = join(dir, "MANIFEST.txt");
  const file = basename(dir) === "streams" && !existsSync(inside) ? beside : inside;
  if (!existsSync(file)) return [{ file, key: "", message: "missing: list each fixture's name on a line" }];
  const listed = namesIn(file);
  const present = entries.map((entry) => basename(entry.file, ".json"));
  const each = (names: string[], message: string): GateProblem[] =>
    names.map((key) => ({ file, key, message }));
  return [
    ...each(
      present.filter((name) => !listed.includes(name)),
      "has a file but is not listed",
    ),
    ...each(
      listed.filter((name) => !present.includes(name)),
      "is listed but has no file",
    ),
    ...each(
      listed.filter((name, index) => listed.indexOf(name) < index),
      "is listed twice",
    ),
  ];
}

/** Every gap that an override admits has a note, and every note has such an override. */
function gapProblems({ entries }: Corpus, notes: string): GateProblem[] {
  const headings = [...notes.matchAll(/^## +(.*\S)/gm)].map((match) => match[1] as string);
  const pins = entries.flatMap(({ file, fixture }) =>
    Object.entries(fixture.expectOverrides ?? {}).flatMap(([lane, { gap }]) =>
      gap ? { file, lane, gap } : [],
    ),
  );
  return [
    ...pins
      .filter(({ gap }) => !headings.includes(gap))
      .map(({ file, lane, gap }) => ({
        file,
        key: `expectOverrides.${lane}.gap`,
        message: `docs/sdks/gaps.md has no heading "## ${gap}"`,
      })),
    ...headings
      .filter((heading) => !pins.some(({ gap }) => gap === heading))
      .map((key) => ({ file: "docs/sdks/gaps.md", key, message: "no fixture pins this gap" })),
  ];
}

/** Everything that keeps a corpus from being trusted. An empty list lets it through. */
export function gate(corpus: Corpus, { gapNotes }: GateOptions = {}): GateProblem[] {
  return [
    ...corpus.entries.flatMap((entry) =>
      [...fixtureProblems(entry)].map(([key, message]) => ({ file: entry.file, key, message })),
    ),
    ...manifestProblems(corpus),
    ...(gapNotes === undefined ? [] : gapProblems(corpus, gapNotes)),
  ];
}
