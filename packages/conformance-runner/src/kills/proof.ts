// Decides whether a kill proves that a fixture can fail. It does not know how the client is run: in this
// process with the edit in memory, or as a lane built from an edited copy.
import { type AssertionName, type Encoding, type Fixture, isDeferral } from "../fixture.js";
import type { Assertion } from "../judge.js";
import type { Observation } from "../lane.js";
import { difference } from "../match.js";
import { QUOTES, renamed } from "./rename.js";

/** What a client did. A crash is anything but a verdict: a foreign exception, an endless loop, a hang. */
export type Replay =
  { crash: string } | { crash?: undefined; observation: Observation; assertions: Assertion[] };

/** One build of a client. */
export type Player = (fixture: Fixture) => Promise<Replay>;

interface KillProblem {
  /** One of the codes in docs/sdks/kills.md. */
  code: string;
  message: string;
}

/** Whether one fixture noticed the mistakes that were made for it. */
export interface KillResult {
  fixture: Fixture;
  /** The names of the kills that were applied. Empty for "none:". */
  kills: string[];
  /** For a kill that names no fixture: those that it turns red, of which `fixture` is the smallest. */
  caughtBy?: string[];
  /** As judged with the edits in place, or without them if the fixture is `already-red`. */
  assertions: Assertion[];
  problems: KillProblem[];
}

export type Verdict = Pick<KillResult, "assertions" | "problems">;

/** What a kill says of itself. */
export interface Claim {
  /** Without it, any red assertion will do. */
  red?: readonly AssertionName[];
  failsWith?: string;
  blunt?: string;
  /** A further kill of a fatal fixture is about what the rejection says, so the run may still fail. */
  isFurther?: boolean;
}

/** Each set of named kills that a fixture says must turn it red. */
export function claimsOf({ proof }: Fixture): (Claim & { kills: string[]; encoding?: Encoding })[] {
  if (!proof) return [];
  return [proof, ...(proof.further ?? []).map((claim) => ({ ...claim, isFurther: true }))];
}

const RUN_STARTED = { type: "RUN_STARTED", threadId: "t1", runId: "r1", protocolVersion: "1.0" };
const RUN_FINISHED = { type: "RUN_FINISHED", threadId: "t1", runId: "r1" };
const PLAIN_STREAM = [
  RUN_STARTED,
  { type: "TEXT_MESSAGE_START", messageId: "m1", role: "assistant" },
  { type: "TEXT_MESSAGE_CONTENT", messageId: "m1", delta: "Hello" },
  { type: "TEXT_MESSAGE_END", messageId: "m1" },
  RUN_FINISHED,
];

const PLAIN_MESSAGES = [{ id: "m1", role: "assistant", content: "Hello" }];

const PLAIN_RUN: Fixture = {
  name: "plain-run",
  stream: PLAIN_STREAM,
  expect: {
    outcome: "completed",
    eventTypes: PLAIN_STREAM.map(({ type }) => type),
    eventPaths: { "2.messageId": "m1", "2.delta": "Hello" },
    messages: PLAIN_MESSAGES,
    messagesExact: PLAIN_MESSAGES,
    stateExact: {},
    pendingToolCallIds: [],
    interruptIds: [],
    noWarnings: true,
    noNotices: true,
  },
};

/** The least that any client must do. An edit that harms one of these turns nearly every fixture red. */
const PLAIN_RUNS: Fixture[] = [
  PLAIN_RUN,
  // Or an edit could spare the plain run by its id, and harm every other.
  renamed(PLAIN_RUN, "longer") as Fixture,
  // Apart, because how a client reads an absent outcome is a fair subject for a kill.
  {
    name: "plain-success",
    stream: [RUN_STARTED, { ...RUN_FINISHED, outcome: { type: "success" } }],
    expect: { outcome: "completed", runOutcome: "success" },
  },
];

export function named(assertions: Assertion[], status: Assertion["status"]): AssertionName[] {
  return assertions.filter((assertion) => assertion.status === status).map((assertion) => assertion.name);
}

export function refuse(code: string, message: string, assertions: Assertion[] = []): Verdict {
  return { assertions, problems: [{ code, message }] };
}

/** The refusal of a fixture that is not green on the client as it stands. */
function alreadyRed(before: Replay): Verdict | undefined {
  if (before.crash !== undefined)
    return refuse("already-red", `with no edit, the client crashes: ${before.crash}`);
  if (named(before.assertions, "failed").length === 0) return undefined;
  return refuse("already-red", "the fixture is red with no edit", before.assertions);
}

function* checkRed(red: AssertionName[], { red: declared }: Claim): Generator<KillProblem> {
  if (!declared || red.toSorted().join() === [...new Set(declared)].sort().join()) return;
  const message = `"red" declares ${JSON.stringify(declared)}, but these went red: ${JSON.stringify(red)}`;
  yield { code: "other-assertions", message };
}

/** With its check removed, a stream that has just one defect completes. */
function* checkEnding(before: Observation, after: Observation, claim: Claim): Generator<KillProblem> {
  const { failsWith, isFurther } = claim;
  const [was, is] = [before.error?.code, after.error?.code];
  const ending = after.outcome === "failed" ? `fails with ${is} (${after.error?.message})` : "completes";
  if (failsWith !== undefined && failsWith !== is) {
    yield { code: "wrong-fails-with", message: `"failsWith" says ${failsWith}, but the run ${ending}` };
    return;
  }
  if (isFurther || was === undefined || is === undefined) return;
  if (is === was) {
    const remedy = "The kill has to remove the check that rejects the stream";
    yield { code: "still-fails", message: `the run still ${ending}. ${remedy}` };
  } else if (failsWith === undefined) {
    const remedy = `Remove the stream's second defect, or if it cannot complete, add "failsWith": "${is}"`;
    yield { code: "still-fails", message: `the run still ${ending}. ${remedy}` };
  }
}

/** What the edit breaks in a plain run. What the client gets wrong there anyway is not the edit's doing. */
async function harmTo(plain: Fixture, unedited: Player, edited: Player): Promise<string | undefined> {
  const [before, after] = [await unedited(plain), await edited(plain)];
  if (before.crash !== undefined) return undefined;
  if (after.crash !== undefined) return `fails with ${after.crash}`;
  const { outcome, error } = after.observation;
  const held = named(before.assertions, "passed");
  const broken = named(after.assertions, "failed").filter((name) => held.includes(name));
  if (broken.length === 0) return undefined;
  if (outcome === "failed") return `fails with ${error?.code ?? "a rejection"} (${error?.message})`;
  return `goes wrong in ${broken.join(", ")}`;
}

async function checkBluntness(unedited: Player, edited: Player, { blunt }: Claim): Promise<KillProblem[]> {
  let harm: string | undefined;
  for (const plain of PLAIN_RUNS) harm ??= await harmTo(plain, unedited, edited);
  if (harm && isDeferral(blunt ?? "")) {
    const message = `a plain conformant run now ${harm}. Narrow the edit, or say in "blunt" why it has to be`;
    return [{ code: "blunt", message }];
  }
  if (harm || !blunt) return [];
  return [{ code: "not-blunt", message: 'a plain conformant run is unharmed: remove "blunt"' }];
}

/** Whether the edit still shows when the fixture has other ids and texts. */
async function outlivesRenaming(
  fixture: Fixture,
  red: AssertionName[],
  unedited: Player,
  edited: Player,
): Promise<boolean> {
  // A renamed fixture does not say what a message must quote.
  const canGoRed = red.some((name) => !QUOTES.test(name) && !name.endsWith("Details"));
  let differs = true;
  for (const renaming of ["longer", "same-length"] as const) {
    const twin = renamed(fixture, renaming);
    if (!twin) continue;
    const [before, after] = [await unedited(twin), await edited(twin)];
    if (before.crash !== undefined || after.crash !== undefined) continue;
    if (canGoRed && !alreadyRed(before)) return named(after.assertions, "failed").length > 0;
    // Where the renamed fixture cannot judge, the edit must at least make a difference.
    differs = difference(before.observation, after.observation, "exact") !== undefined;
  }
  return differs;
}

/** Proves that a fixture is green on `unedited`, and on `edited` is red as claimed and for a fair reason. */
export async function prove(
  fixture: Fixture,
  claim: Claim,
  unedited: Player,
  edited: Player,
): Promise<Verdict> {
  const before = await unedited(fixture);
  const refusal = alreadyRed(before);
  if (refusal || before.crash !== undefined) return refusal as Verdict;

  const after = await edited(fixture);
  if (after.crash !== undefined) return refuse("crash", `the edit only crashes the client: ${after.crash}`);
  const { assertions } = after;
  const red = named(assertions, "failed");
  if (red.length === 0) return refuse("stayed-green", "the fixture stays green", assertions);

  const problems = [
    ...checkRed(red, claim),
    ...checkEnding(before.observation, after.observation, claim),
    ...(await checkBluntness(unedited, edited, claim)),
  ];
  if (!(await outlivesRenaming(fixture, red, unedited, edited))) {
    const message = "with other ids and texts the fixture stays green, so the edit is aimed at its words";
    problems.push({ code: "tailored", message });
  }
  return { assertions, problems };
}

/** A fixture with no kill is still shown able to fail: it has to go red when nothing at all happens. */
export async function proveWithoutKill(fixture: Fixture, unedited: Player): Promise<Verdict> {
  const refusal = alreadyRed(await unedited(fixture));
  if (refusal) return refusal;
  const { name, kind, expect, expectOverrides } = fixture;
  const idle = await unedited({ name, kind, expect, expectOverrides, stream: [RUN_STARTED, RUN_FINISHED] });
  if (alreadyRed(idle)) return { assertions: [], problems: [] };
  return refuse("vacuous", "the fixture has no kill, and stays green on an empty run in place of its own");
}
