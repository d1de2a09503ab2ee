// Whether the fixtures show each thing that a row of the shim table claims, at its cutoff and not above it.
import { isDeepStrictEqual } from "node:util";
import { named } from "../../../packages/conformance-runner/src/kills/proof.js";
import { type EraFixture, faultOf, play } from "./era-fixtures.js";
import { type Case, colourOf, replay } from "./replay.js";
import { isAtCutoff, justAbove, type Row, removeRow, rowsOf, type Table, watchRow } from "./rows.js";
import { createSandbox, type Sandbox } from "./sandbox.js";
import type { Overlay } from "./source.js";

/** A fixture that is green with the row, and sees something else sent or delivered without it. */
interface Witness {
  name: string;
  /** Whether the row itself warned. */
  warns: boolean;
  /** Whether the fixture is still green for a peer just above the cutoff. */
  holdsAbove: boolean;
  /** The strings, with their places, that get through without the row and not with it. */
  withheld: string[];
}

/** An instance of the source whose table lacks one row. */
export function without(name: string, overlay: Overlay): Sandbox {
  const sandbox = createSandbox(overlay);
  removeRow(sandbox.load<Table>("@runwire/shims"), name);
  return sandbox;
}

/** Each string in a value, as `/key/key=text`. A string that has only moved to another key is another. */
function stringsIn(value: unknown, path = ""): string[] {
  if (typeof value === "string") return [`${path}=${value}`];
  if (Array.isArray(value)) return value.flatMap((item) => stringsIn(item, path));
  return Object.entries(value ?? {}).flatMap(([key, inner]) => stringsIn(inner, `${path}/${key}`));
}

/** A row that only warns turns these red too, so they do not show that it does anything. */
const isAboutDiagnostics = (assertion: string): boolean => /warning|notice/i.test(assertion);

async function witnessesOf(
  row: Row,
  cases: Case[],
  eraFixtures: EraFixture[],
  overlay: Overlay,
): Promise<Witness[]> {
  const whole = createSandbox(overlay);
  const changed = without(row.name, overlay);
  const table = whole.load<Table>("@runwire/shims");
  const applies = (version: string | undefined): boolean =>
    version !== undefined && isAtCutoff(version, row, rowsOf(table));
  const above = justAbove(row.upTo);
  let warns = false;
  watchRow(table, row.name, () => {
    warns = true;
  });

  const witnesses: Witness[] = [];
  // The corpus judges clients, so no row of the server can matter to it.
  const isOfClient = table.shims.some(({ name }) => name === row.name);
  for (const item of isOfClient ? cases : []) {
    const { fixture } = item;
    if (!applies(fixture.client?.maxProtocolVersion)) continue;
    const result = await replay(changed, item);
    if (result.crash !== undefined || named(result.assertions, "failed").every(isAboutDiagnostics)) continue;
    warns = false;
    if ((await colourOf(whole, item)) !== "green") continue;
    const newer = { ...fixture, client: { ...fixture.client, maxProtocolVersion: above } };
    const holdsAbove = (await colourOf(whole, { ...item, fixture: newer })) === "green";
    witnesses.push({ name: fixture.name, warns, holdsAbove, withheld: [] });
  }
  for (const fixture of eraFixtures.filter(({ peerVersion }) => applies(peerVersion))) {
    const { sent } = play(changed, fixture);
    if (isDeepStrictEqual(sent, fixture.sent)) continue;
    warns = false;
    const kept = stringsIn(play(whole, fixture).sent);
    const withheld = stringsIn(sent).filter((text) => !kept.includes(text));
    const holdsAbove = faultOf(whole, { ...fixture, peerVersion: above }) === undefined;
    witnesses.push({ name: `eras/${fixture.file}`, warns, holdsAbove, withheld });
  }
  return witnesses;
}

/** How JSON spells a member that the ledger names `Owner/list/item`, or a value that it names `Enum.VALUE`. */
function spellingsOf(member: string): string[] {
  if (member.includes("/")) return [decodeURIComponent(member.slice(member.lastIndexOf("/") + 1))];
  const value = member.slice(member.lastIndexOf(".") + 1);
  return [value, value.toLowerCase()];
}

function unshownClaim({ upTo, loses, covers = [] }: Row, witnesses: Witness[]): string | undefined {
  if (witnesses.length === 0) {
    return (
      `no fixture at its cutoff sees anything change without this row. Add one for a peer at ${upTo}, ` +
      "to the corpus or to conformance/eras/, or document the row as unreachable in conformance/findings/"
    );
  }
  const overreach = witnesses.find(({ holdsAbove }) => holdsAbove);
  if (overreach)
    return `${overreach.name} is green for a peer at ${justAbove(upTo)} too, which is above the cutoff`;
  const warning = witnesses.find(({ warns }) => warns);
  if (loses === null && warning) return `it claims to lose nothing, and warns of a loss in ${warning.name}`;
  if (loses !== null && !warning)
    return `it claims to lose ${loses}, and warns of that in no fixture at ${upTo}`;
  const withheld = witnesses.flatMap((witness) => witness.withheld);
  const unshown = covers.filter(
    (member) => !spellingsOf(member).some((text) => withheld.some((found) => found.endsWith(`=${text}`))),
  );
  if (unshown.length === 0) return undefined;
  return `it covers ${unshown.join(", ")}, which no fixture of conformance/eras/ at ${upTo} shows it to keep from the peer`;
}

/** The fixtures that cover a row, or what they fail to show. `eraFixtures` are green with the whole table. */
export async function coverageOf(
  row: Row,
  cases: Case[],
  eraFixtures: EraFixture[],
  overlay: Overlay,
): Promise<{ status: "covered" | "failed"; message: string }> {
  const witnesses = await witnessesOf(row, cases, eraFixtures, overlay);
  const fault = unshownClaim(row, witnesses);
  if (fault) return { status: "failed", message: fault };
  return { status: "covered", message: [...new Set(witnesses.map(({ name }) => name))].join(", ") };
}
