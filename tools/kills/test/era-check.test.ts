import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Fixture } from "@runwire/conformance-runner";
import { PROTOCOL_VERSION } from "@runwire/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { checkRows } from "../src/era-check.js";
import { type EraFixture, loadEraFixtures } from "../src/era-fixtures.js";
import { type Finding, loadFindings } from "../src/findings.js";
import { findGates } from "../src/gates.js";
import { applyEdits, type Overlay, ROOT } from "../src/source.js";
import { BOUNDARY, finished, nullResult, started, thinking } from "./fixtures.js";

async function verdict(
  shim: string,
  fixtures: Fixture[],
  findings: Finding[],
  overlay?: Overlay,
  eraFixtures: EraFixture[] = [],
) {
  const result = (await checkRows({ fixtures, findings, eraFixtures }, overlay)).findLast(
    (result) => result.shim === shim,
  );
  return `${result?.status}: ${result?.message}`;
}

describe("a new row", () => {
  const withRow = (name: string, upTo = "0.0.50") => {
    const find = "const clientRows: ClientRow[] = [";
    const row = `{ name: "${name}", upTo: "${upTo}", place: "request", loses: null, translate: omit("/state") },`;
    return applyEdits([{ file: "packages/shims/src/table.ts", find, replace: find + row }]);
  };
  const check = (...fixtures: Fixture[]) => verdict("omit-state", fixtures, [], withRow("omit-state"));
  const era = (expectation: object): Fixture => ({
    name: "era-0-0-50-omit-state",
    client: { maxProtocolVersion: "0.0.50" },
    stream: [started, finished],
    expect: { outcome: "completed", ...expectation },
  });

  test("fails with no fixture", async () => {
    expect(await check(thinking)).toMatch(
      /^failed: no fixture at its cutoff sees anything change.*at 0\.0\.50/,
    );
  });

  test("fails with a fixture that only has its name and its era", async () => {
    expect(await check(era({ noWarnings: true }))).toMatch(/^failed: no fixture at its cutoff/);
  });

  test("fails with a fixture that is red anyway", async () => {
    expect(await check(era({ requestAbsentPaths: ["state", "runId"] }))).toMatch(
      /^failed: no fixture at its cutoff/,
    );
  });

  test("passes with a fixture that needs it", async () => {
    expect(await check(era({ requestAbsentPaths: ["state"] }))).toBe("covered: era-0-0-50-omit-state");
  });

  test.each([
    ["0.0.50", /^covered/],
    ["0.0.51", /^failed: no fixture at its cutoff/],
    ["0.x", /^failed: no fixture at its cutoff/],
    ["O.0.9", /^failed: its cutoff "O.0.9" is no version/],
    ["0.1", /^failed: its cutoff "0.1" is no version/],
    ["0.x.9", /^failed: its cutoff "0.x.9" is no version/],
    [`${PROTOCOL_VERSION}.x`, /^failed: .* takes in current peers/],
    [`${PROTOCOL_VERSION}.0`, /^failed: .* takes in current peers/],
  ])("with the cutoff %s is %s", async (upTo, expected) => {
    const fixture = era({ requestAbsentPaths: ["state"] });
    expect(await verdict("omit-state", [fixture], [], withRow("omit-state", upTo))).toMatch(expected);
  });

  test("cannot borrow another row's name", async () => {
    expect(await verdict("untag-events", [], [], withRow("untag-events"))).toBe(
      "failed: two rows have this name",
    );
  });
});

describe("a row of the server", () => {
  const row = "withhold-pending-calls";
  const real = loadEraFixtures(join(ROOT, "conformance/eras")).find(({ file }) => file === `${row}.json`)!;
  const check = (name: string, ...fixtures: EraFixture[]) => verdict(name, [], [], undefined, fixtures);

  test("passes with an era fixture that needs it, and fails with none", async () => {
    expect(await check(row, real)).toBe(`covered: eras/${row}.json`);
    expect(await check(row)).toMatch(/^failed: no fixture at its cutoff.*conformance\/eras/);
  });

  test.each([
    ["expects other events", { sent: real.given }, /"sent" differs/],
    ["expects other diagnostics", { codes: ["era-loss"] }, /"codes" differs/],
    ["gives an illegal stream", { given: real.given.slice(1) }, /"given" is not legal/],
  ])("is not covered by a fixture that %s", async (_, change, reason) => {
    expect(await check(`eras/${row}.json`, { ...real, ...change })).toMatch(reason);
    expect(await check(row, { ...real, ...change })).toMatch(/^failed/);
  });

  test("a written fixture takes the place of the draft of its name", () => {
    const folder = mkdtempSync(join(tmpdir(), "eras-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, "gen"));
    const { file, ...body } = real;
    for (const name of ["a.json", "gen/a.json", "gen/b.json"])
      writeFileSync(join(folder, name), JSON.stringify(body));
    expect(loadEraFixtures(folder).map(({ file }) => file)).toEqual(["a.json", "gen/b.json"]);
  });
});

describe("what a row claims", () => {
  const TABLE = "packages/shims/src/table.ts";
  const raw = (...sources: string[]) => sources.map((source) => ({ type: "RAW", event: 1, source }));

  /** The verdict on a row that has RAW events lose the sources a and b, but for the changes. */
  function check(row: object, fixture: object = {}, edits: any[] = []) {
    const { body, ...heading } = {
      name: "new",
      upTo: "0.0.50",
      place: "response",
      loses: "the event",
      covers: ["ag_ui.RawEvent.source/one_of/a", "ag_ui.RawEvent.source/one_of/b"],
      body: 'event.type === "RAW" ? trace.lose("RAW") : emit(event)',
      ...row,
    };
    const find = "const serverRows: ServerRow[] = [";
    const text = `{ ...${JSON.stringify(heading)}, translate: (emit, trace) => (event) => ${body} },`;
    const shown = {
      file: "new.json",
      description: "A fixture.",
      peerVersion: "0.0.50",
      place: "response",
      given: [started, ...raw("a", "b"), finished],
      sent: [started, finished],
      codes: ["era-loss"],
      ...fixture,
    } as EraFixture;
    const overlay = applyEdits([{ file: TABLE, find, replace: find + text }, ...edits]);
    return verdict("new", [], [], overlay, [shown]);
  }

  test("is covered by a fixture that shows all of it", async () => {
    expect(await check({})).toBe("covered: eras/new.json");
    const body = 'emit(event.source ? (trace.lose("RAW"), { type: "RAW", event: event.source }) : event)';
    const moved = ["a", "b"].map((event) => ({ type: "RAW", event }));
    expect(await check({ body }, { sent: [started, ...moved, finished] })).toBe("covered: eras/new.json");
    expect(await check({ upTo: "0.x" }, { peerVersion: "0.0.59" })).toBe("covered: eras/new.json");
  });

  test.each([
    [
      "warns and changes nothing",
      { body: '{ trace.lose("RAW"); emit(event); }' },
      { sent: [started, ...raw("a", "b"), finished] },
      /no fixture at its cutoff sees anything change/,
    ],
    ["has a mistyped cutoff", { upTo: "0.0.93" }, {}, /no fixture at its cutoff.*at 0\.0\.93/],
    [
      "translates one of its two members",
      { body: 'event.source === "a" ? trace.lose("RAW") : emit(event)' },
      { sent: [started, ...raw("b"), finished] },
      /it covers ag_ui.RawEvent.source\/one_of\/b, which no fixture/,
    ],
    ["says that it loses nothing", { loses: null }, {}, /claims to lose nothing, and warns/],
    [
      "loses without a warning",
      { body: 'event.type === "RAW" ? trace.note("") : emit(event)' },
      { codes: ["era-translated"] },
      /claims to lose the event, and warns of that in no fixture/,
    ],
  ])("is not covered if it %s", async (_, row, fixture, reason) => {
    expect(await check(row, fixture)).toMatch(reason);
  });

  test("is not covered if peers above its cutoff get it too", async () => {
    const file = "packages/shims/src/row.ts";
    const edit = { file, find: "highest(row.upTo)) <= 0", replace: "highest(row.upTo)) <= 1" };
    expect(await check({}, {}, [edit])).toMatch(/^failed: .*green for a peer at 0.0.51 too/);
  });
});

test("finds each comparison of a peer's version that is no row", () => {
  const file = "packages/shims/src/peers.ts";
  const gates = [
    'compareVersions(version, "1.0")',
    'input.protocolVersion === "1.1"',
    'stated >= "1.1"',
    'peerVersion?.startsWith("0.")',
    "Number(input.protocolVersion ?? 1) < 1.1",
    "/^0/.test(maxProtocolVersion)",
  ];
  const innocent = [
    "peerVersion === undefined",
    'typeof peerVersion === "function"',
    "shimsFor(peerVersion)",
  ];
  const found = findGates(new Map([[file, [...gates, ...innocent].join(";\n")]]));
  expect(found).toEqual(gates.map((code, index) => ({ place: `${file}:${index + 1}`, code })));
});

describe("the finding about translate-thinking", () => {
  const real = loadFindings(join(ROOT, "conformance/findings")).find(
    ({ shim }) => shim === "translate-thinking",
  )!;
  const finding = { ...real, fixture: "thinking" };
  const shadow = (find: string, replace: string) => ({ shadow: [{ file: BOUNDARY, find, replace }] });

  test("holds, and the row fails without it", async () => {
    expect(await verdict(finding.shim, [thinking], [finding])).toMatch(/^unreachable/);
    expect(await verdict(finding.shim, [thinking], [])).toMatch(/^failed: no fixture at its cutoff/);
  });

  test("is stale once the boundary stops shadowing the row", async () => {
    expect(await verdict(finding.shim, [thinking], [finding], applyEdits(finding.shadow))).toMatch(
      /^failed: .*the row is reachable: without it, thinking fails/,
    );
  });

  test.each([
    ["names no shim", { shim: "gone" }, /has no such row/],
    ["names no fixture", { fixture: "gone" }, /no green fixture is named gone/],
    ["names no test", { test: "gone.test.ts" }, /its test gone.test.ts does not exist/],
    ["names a file that is no test", { test: "LICENSE" }, /LICENSE is no test file/],
    [
      "names a test of something else",
      { test: "packages/shims/test/boundary.test.ts" },
      /stays green without/,
    ],
    ["names a fixture that needs neither", { fixture: "null-result" }, /does not go red with both/],
    ["has an edit that no longer fits", shadow("gone", ""), /does not contain "gone"/],
    ["disables another stage", shadow("warned.clear();", ""), /does not go red with both/],
    ["just breaks the client", shadow("next(event);", ""), /fails with the shadowing stage alone/],
  ])("fails if it %s", async (_, change, reason) => {
    const changed = { ...finding, ...change };
    const result = await verdict(changed.shim, [thinking, nullResult], [changed]);
    expect(result).toMatch(/^failed: finding translate-thinking.json/);
    expect(result).toMatch(reason);
  });

  test("loads with a BOM and CRLF, and is refused by file and key with no reason", () => {
    const folder = mkdtempSync(join(tmpdir(), "findings-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const { file, ...body } = finding;
    writeFileSync(join(folder, file), `\uFEFF${JSON.stringify(body, null, 2).replaceAll("\n", "\r\n")}`);
    expect(loadFindings(folder)).toEqual([finding]);
    writeFileSync(join(folder, file), JSON.stringify({ ...body, reason: " " }));
    expect(() => loadFindings(folder)).toThrow(/translate-thinking.json is not a finding: reason/);
  });
});
