import { type Assertion, type Encoding, type Fixture, noKillReason } from "@runwire/conformance-runner";
import type { Kills } from "../../../packages/conformance-runner/src/kills.js";
import { type Case, casesOf, named, type Replay, replay } from "./replay.js";
import { BrokenBuild, createSandbox, type Sandbox } from "./sandbox.js";
import { applyEdits, StaleEdit } from "./source.js";

type Mutation = NonNullable<Fixture["mutation"]>;

type ProblemCode =
  | "no-mutation"
  | "unknown-kill"
  | "not-judged"
  | "already-red"
  | "stale-edit"
  | "broken-build"
  | "crash"
  | "stayed-green"
  | "other-assertions"
  | "blunt"
  | "not-blunt"
  | "still-fails"
  | "wrong-fails-with";

interface Problem {
  code: ProblemCode;
  message: string;
}

export interface KillResult {
  fixture: Fixture;
  /** As judged with the edits in place, or without them if the fixture is `already-red`. */
  assertions: Assertion[];
  problems: Problem[];
}

/** The least that any client must do. An edit that breaks it turns nearly every fixture red. */
const PLAIN_RUN: Fixture = {
  name: "plain-run",
  stream: [
    { type: "RUN_STARTED", threadId: "t1", runId: "r1" },
    { type: "TEXT_MESSAGE_START", messageId: "m1", role: "assistant" },
    { type: "TEXT_MESSAGE_CONTENT", messageId: "m1", delta: "Hello" },
    { type: "TEXT_MESSAGE_END", messageId: "m1" },
    { type: "RUN_FINISHED", threadId: "t1", runId: "r1" },
  ],
  expect: { outcome: "completed" },
};

function failureOf(result: Replay): string | undefined {
  if (result.crash !== undefined) return result.crash;
  const { outcome, error } = result.observation;
  return outcome === "failed" ? `${error?.code} (${error?.message})` : undefined;
}

function checkRed(red: string[], { edits, red: declared }: Mutation, sandbox: Sandbox): Problem[] {
  if (red.length === 0) {
    const unused = edits.find(({ file }) => !sandbox.files().includes(file));
    const hint = unused ? `: the client does not load ${unused.file} on this encoding` : "";
    return [{ code: "stayed-green", message: `the fixture stays green${hint}` }];
  }
  if (red.toSorted().join() === [...new Set(declared)].sort().join()) return [];
  const message = `"red" declares ${JSON.stringify(declared)}, but these went red: ${JSON.stringify(red)}`;
  return [{ code: "other-assertions", message }];
}

/** With its check removed, a stream that has just one defect completes. */
function checkEnding(before: Replay, after: Replay, { failsWith }: Mutation): Problem[] {
  const [was, is] = [before, after].map((result) =>
    result.crash === undefined ? result.observation.error?.code : undefined,
  );
  const ending = failureOf(after) ? `fails with ${failureOf(after)}` : "completes";
  if (failsWith !== undefined && failsWith !== is) {
    return [{ code: "wrong-fails-with", message: `"failsWith" says ${failsWith}, but the run ${ending}` }];
  }
  if (was === undefined || is === undefined || (failsWith !== undefined && is !== was)) return [];
  const remedy =
    is === was
      ? "The kill has to remove the check that rejects the stream"
      : `Remove the stream's second defect, or if it cannot complete, add "failsWith": "${is}"`;
  return [{ code: "still-fails", message: `the run still ${ending}. ${remedy}` }];
}

async function checkBluntness(sandbox: Sandbox, encoding: Encoding, { blunt }: Mutation): Promise<Problem[]> {
  const failure = failureOf(await replay(sandbox, { fixture: PLAIN_RUN, encoding }));
  if (failure && !blunt) {
    const message = `a plain conformant run now fails with ${failure}. Narrow the edit, or say in "blunt" why it has to be`;
    return [{ code: "blunt", message }];
  }
  if (!failure && blunt)
    return [{ code: "not-blunt", message: 'a plain conformant run completes: remove "blunt"' }];
  return [];
}

async function prove(
  item: Case,
  mutation: Mutation,
  unedited: Sandbox,
): Promise<Omit<KillResult, "fixture">> {
  const before = await replay(unedited, item);
  if (before.crash !== undefined)
    return refuse("already-red", `with no edit, the client crashes: ${before.crash}`);
  if (named(before.assertions, "failed").length > 0) {
    return { ...refuse("already-red", "the fixture is red with no edit"), assertions: before.assertions };
  }

  const sandbox = createSandbox(applyEdits(mutation.edits));
  const after = await replay(sandbox, item);
  if (after.crash !== undefined) return refuse("crash", `the edit only crashes the client: ${after.crash}`);

  const red = named(after.assertions, "failed");
  const problems = [
    ...checkRed(red, mutation, sandbox),
    ...(red.length > 0 ? checkEnding(before, after, mutation) : []),
    ...(await checkBluntness(sandbox, item.encoding, mutation)),
  ];
  return { assertions: after.assertions, problems };
}

function refuse(code: ProblemCode, message: string): Omit<KillResult, "fixture"> {
  return { assertions: [], problems: [{ code, message }] };
}

/** Proves that a fixture is green on `unedited`, and red in just the declared way with its edits. */
export async function runKill(
  fixture: Fixture,
  unedited: Sandbox,
  kills: Kills = new Map(),
): Promise<KillResult> {
  const { proof } = fixture;
  const unknown = proof?.kills.find((name) => !kills.has(name));
  if (unknown) return { fixture, ...refuse("unknown-kill", `no kill is named ${unknown}`) };
  const mutation = proof
    ? { ...proof, edits: proof.kills.flatMap((name) => kills.get(name) ?? []) }
    : fixture.mutation;
  if (!mutation) {
    if (noKillReason(fixture)) return { fixture, assertions: [], problems: [] };
    return {
      fixture,
      ...refuse("no-mutation", 'there is no "proof", and "kill" is not "none: <reason>"'),
    };
  }
  const encoding = mutation.encoding ?? fixture.encoding ?? "sse";
  const item = casesOf([fixture]).find((candidate) => candidate.encoding === encoding);
  if (!item) return { fixture, ...refuse("not-judged", `the fixture is not judged on ${encoding}`) };
  try {
    return { fixture, ...(await prove(item, mutation, unedited)) };
  } catch (error) {
    if (error instanceof StaleEdit) return { fixture, ...refuse("stale-edit", error.message) };
    if (!(error instanceof BrokenBuild)) throw error;
    return { fixture, ...refuse("broken-build", `the edit only breaks the build: ${error.message}`) };
  }
}
