// The fixtures in conformance/eras/, which hold the rows that the corpus cannot: it judges clients, and knows
// only released events. Each gives values to one place's rows, and states exactly what must come out.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type * as Stream from "@runwire/core";
import type * as Shims from "@runwire/shims";
import { z } from "zod";
import { loadFolder } from "./findings.js";
import type { Sandbox } from "./sandbox.js";

const eraFixtureSchema = z.strictObject({
  description: z.string().trim().min(1),
  peerVersion: z.string(),
  place: z.enum(["request", "downgrade", "encoding", "response"]),
  /** A legal stream of events, requests, or `Accept` headers. */
  given: z.array(z.unknown()).min(1),
  sent: z.array(z.unknown()),
  /** The diagnostics' codes, each once, in the order in which they first come. */
  codes: z.array(z.string()).min(1),
});

export type EraFixture = z.infer<typeof eraFixtureSchema> & { file: string };

/** A written fixture takes the place of the generated draft of its name. */
export function loadEraFixtures(folder: string): EraFixture[] {
  const written = loadFolder(folder, eraFixtureSchema, "an era fixture");
  const drafts = loadFolder(join(folder, "gen"), eraFixtureSchema, "an era fixture");
  const used = drafts.filter((draft) => !written.some(({ file }) => file === draft.file));
  return [...written, ...used.map((draft) => ({ ...draft, file: `gen/${draft.file}` }))];
}

/** What is given must be clean and legal, or a row could be held to a stream that never reaches it. */
function refuse(_code: string, _rule: string, message: string): never {
  throw new Error(`"given" is not legal: ${message}`);
}
const STRICT: Stream.Report = { fatal: refuse, warning: refuse, notice: () => {} };

/** What the rows make of what the fixture gives. Throws if that is not legal. */
export function play(
  sandbox: Sandbox,
  { peerVersion, place, given }: EraFixture,
): Pick<EraFixture, "sent" | "codes"> {
  const stream = sandbox.load<typeof Stream>("@runwire/core");
  const { shimsFor, downgradeFor } = sandbox.load<typeof Shims>("@runwire/shims");
  const rows = shimsFor(peerVersion);
  const downgrade = downgradeFor(peerVersion);
  if (!rows || !downgrade) throw new Error(`"peerVersion" is no version`);

  const sent: unknown[] = [];
  const codes = new Set<string>();
  const keep = (code: string): void => void codes.add(code);
  const report: Stream.Report = { fatal: keep, warning: keep, notice: keep };

  if (place === "request") {
    for (const value of given) {
      let input = stream.enforceInput(value, STRICT) as NonNullable<ReturnType<typeof stream.enforceInput>>;
      for (const row of rows) if (row.place === "request") input = row.translate(input, report);
      sent.push(input);
    }
  } else if (place === "encoding") {
    for (const header of given) sent.push(downgrade.accept(String(header), report));
  } else {
    let emit: Stream.Emit<Stream.ExpandedEvent> = (event) => void sent.push(event);
    if (place === "response") emit = downgrade.translate(emit, report);
    else for (const row of rows.toReversed()) if (row.place === place) emit = row.translate(emit, report);
    const verifier = stream.createVerifier(emit, { ...STRICT, warning: () => {} });
    const expand = stream.createExpander(verifier.push, STRICT);
    for (const value of given) expand(stream.enforceEvent(value, STRICT) as Stream.ExpandedEvent);
    verifier.end();
  }
  return { sent: JSON.parse(JSON.stringify(sent)), codes: [...codes] };
}

/** Why the fixture is red in this instance of the source, or undefined if it is green. */
export function faultOf(sandbox: Sandbox, fixture: EraFixture): string | undefined {
  try {
    const result = play(sandbox, fixture);
    const key = (["sent", "codes"] as const).find((key) => !isDeepStrictEqual(result[key], fixture[key]));
    return key && `"${key}" differs. The rows gave ${JSON.stringify(result[key])}`;
  } catch (error) {
    return (error as Error).message;
  }
}
