// Runs a fixture's kills on our own client, with the edits applied in memory.
import { type Encoding, type Fixture, noKillReason } from "@runwire/conformance-runner";
import { permittedOutcomes } from "../../../packages/conformance-runner/src/expectation.js";
import type { Edit } from "../../../packages/conformance-runner/src/kills/edits.js";
import type { Kills } from "../../../packages/conformance-runner/src/kills/load.js";
import {
  type Claim,
  claimsOf,
  type KillResult,
  named,
  type Player,
  prove,
  proveWithoutKill,
  refuse,
  type Verdict,
} from "../../../packages/conformance-runner/src/kills/proof.js";
import { checkAbsences } from "./absences.js";
import { casesOf, replay } from "./replay.js";
import { BrokenBuild, createSandbox, type Sandbox } from "./sandbox.js";
import { applyEdits, StaleEdit } from "./source.js";

function playerOf(sandbox: Sandbox, encoding: Encoding): Player {
  return async (fixture) => {
    // Renaming can make a malformed event one that binary cannot carry.
    if (!casesOf([fixture], [encoding]).length) return { crash: `${encoding} cannot carry the fixture` };
    return replay(sandbox, { fixture, encoding });
  };
}

/** Our codes and our snapshots are not the protocol's, so another client could not go red on these. */
const OURS_ALONE = /^(error|noFaults$)/;

/** A requirement's kill has to be a mistake in any client, so no outcome that the protocol permits may excuse it. */
async function isPermitted(fixture: Fixture, edited: Player): Promise<boolean> {
  for (const expect of permittedOutcomes(fixture)) {
    const replayed = await edited({
      ...fixture,
      expect,
      expectRunwire: undefined,
      expectOverrides: undefined,
    });
    if (replayed.crash !== undefined) continue;
    if (named(replayed.assertions, "failed").every((name) => OURS_ALONE.test(name))) return true;
  }
  return false;
}

async function tryEdits(
  fixture: Fixture,
  edits: readonly Edit[],
  claim: Claim & { encoding?: Encoding },
  unedited: Sandbox,
): Promise<Verdict> {
  const encoding = claim.encoding ?? fixture.encoding ?? "sse";
  if (!casesOf([fixture], [encoding]).length)
    return refuse("not-judged", `the fixture is not judged on ${encoding}`);
  try {
    const sandbox = createSandbox(applyEdits(edits));
    const verdict = await prove(fixture, claim, playerOf(unedited, encoding), playerOf(sandbox, encoding));
    const needsCheck = fixture.kind === "requirement" && !claim.isFurther && verdict.problems.length === 0;
    if (needsCheck && (await isPermitted(fixture, playerOf(sandbox, encoding)))) {
      const message = "only Runwire's own expectations go red, so the kill does not prove the requirement";
      verdict.problems.push({ code: "permitted", message });
    }
    const unused = edits.find(({ file }) => !sandbox.files().includes(file));
    const green = verdict.problems.find(({ code }) => code === "stayed-green");
    if (unused && green) green.message += `: the client does not load ${unused.file} on this encoding`;
    return verdict;
  } catch (error) {
    if (error instanceof StaleEdit) return refuse("stale-edit", error.message);
    if (!(error instanceof BrokenBuild)) throw error;
    return refuse("broken-build", `the edit only breaks the build: ${error.message}`);
  }
}

/** A fixture with no `proof` has to say that it has no kill. */
async function tryWithoutProof(fixture: Fixture, unedited: Sandbox): Promise<Verdict> {
  if (noKillReason(fixture)) return proveWithoutKill(fixture, playerOf(unedited, fixture.encoding ?? "sse"));
  return refuse("no-proof", 'there is no "proof", and "kill" is not "none: <reason>"');
}

async function tryEach(fixture: Fixture, unedited: Sandbox, kills: Kills): Promise<KillResult[]> {
  if (!fixture.proof) return [{ fixture, kills: [], ...(await tryWithoutProof(fixture, unedited)) }];
  const results: KillResult[] = [];
  for (const claim of claimsOf(fixture)) {
    const unknown = claim.kills.find((name) => !kills.has(name));
    const edits = claim.kills.flatMap((name) => kills.get(name) ?? []);
    const blunt = edits.find((kill) => kill.blunt)?.blunt;
    const verdict = unknown
      ? refuse("unknown-kill", `no kill is named ${unknown}`)
      : await tryEdits(fixture, edits, { ...claim, blunt }, unedited);
    results.push({ fixture, kills: claim.kills, ...verdict });
  }
  return results;
}

/** One result for each kill of the fixture. What they leave unproven between them is a problem of the first. */
export async function runKills(fixture: Fixture, unedited: Sandbox, kills: Kills): Promise<KillResult[]> {
  const results = await tryEach(fixture, unedited, kills);
  const doAllHold = results.every(
    ({ assertions, problems }) => assertions.length > 0 && problems.length === 0,
  );
  if (doAllHold) results[0]?.problems.push(...checkAbsences(fixture, results));
  return results;
}
