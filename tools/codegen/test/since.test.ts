// What `since` generates, for each kind of place where something can be appended.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { copyRepository } from "./copy.js";

const copy = copyRepository();
afterAll(copy.remove);

const read = (path: string) => readFileSync(join(copy.folder, path), "utf8");
const DRAFTS = "conformance/eras/gen";
const since = '[(json).since = "7.3"]';

let rows: any[];

beforeAll(async () => {
  copy.replace(/protocol_version\) = ".*"/, 'protocol_version) = "7.3"');
  copy.append("SAMPLE_TAKEN = 900;", "enum EventType {");
  copy.append("SampleTakenEvent sample_taken = 900;", "oneof event {");
  copy.append(`
    // A sample was taken.
    message SampleTakenEvent {
      option (json_type).since = "7.3";
      BaseEvent base_event = 1;
      optional string grade = 2 ${since};
    }`);
  copy.append(`optional string sample_trace = 900 ${since};`, "message BaseEvent {");
  copy.append(`optional string sample_hint = 900 ${since};`, "message Tool {", "run.proto");
  // A part needs its source, so the whole part must go.
  copy.append("SampleSource sample = 900;", "oneof source {", "parts.proto");
  copy.append('message SampleSource { option (json_type).since = "7.3"; }', undefined, "parts.proto");
  expect(copy.buf("generate")).toBeUndefined();

  const generated = await import(join(copy.folder, "packages/shims/src/gen/rows.ts"));
  const all = [...generated.generatedClientRows, ...generated.generatedServerRows];
  rows = all.filter(({ upTo }) => upTo === "7.2.x");
});

test("each addition gets a row wherever it can travel, and a new event's fields get none of their own", () => {
  expect(rows.map(({ name, place }) => `${place} ${name}`).sort()).toEqual([
    "downgrade drop-base-event-sample-trace",
    "downgrade drop-sample-source",
    "downgrade drop-sample-taken-event",
    "downgrade drop-tool-sample-hint",
    "request omit-sample-source",
    "request omit-tool-sample-hint",
    "response withhold-base-event-sample-trace",
    "response withhold-sample-source",
    "response withhold-sample-taken-event",
    "response withhold-tool-sample-hint",
  ]);
});

test("each row turns what its draft gives into what the draft expects, and reports the loss", () => {
  expect(readdirSync(join(copy.folder, DRAFTS))).toEqual(
    expect.arrayContaining(rows.map(({ name }) => `${name}.json`)),
  );
  for (const row of rows) {
    const { given, sent, peerVersion } = JSON.parse(read(`${DRAFTS}/${row.name}.json`));
    const lost: string[] = [];
    const trace = { lose: (what: string) => void lost.push(what) };
    const out: unknown[] = [];
    if (row.place === "request") out.push(row.translate(given[0], trace));
    else given.forEach(row.translate((event: unknown) => out.push(event), trace));

    expect(sent, row.name).not.toEqual(given);
    expect({ out, lost, peerVersion }, row.name).toEqual({
      out: sent,
      lost: [row.loses],
      peerVersion: "7.2",
    });
  }
});

test.each(["packages/protocol/src/gen/types.ts", "packages/protocol/src/gen/schema.json"])(
  "%s says since when",
  (file) => expect(read(file)).toContain("A sample was taken. Since 7.3."),
);

test.each(["packages/protocol/src/gen/version.ts", "conformance/lanes/csharp/Client/gen/Types.cs"])(
  "%s has the version",
  (file) => expect(read(file)).toContain('= "7.3";'),
);

test("the reference gives each field its version, and the list of versions has each addition", () => {
  const reference = read("docs/reference/gen/reference.md");
  expect(reference).toContain("| `sampleHint` | string | no | 7.3 |");
  expect(reference).toContain('| `type` | `"SAMPLE_TAKEN"` | yes | 7.3 |');
  expect(reference).toContain("| `toolCallName` | string | yes | 1.0 |");
  const [, newest = ""] = read("docs/reference/gen/versions.md").split("\n## ");
  expect(newest.match(/^7\.3|^- .*?\]/gm)?.sort()).toEqual([
    "- [SampleSource]",
    "- [SampleTakenEvent]",
    "- `sampleHint` on [Tool]",
    "- `sampleTrace` on [BaseEvent]",
    "7.3",
  ]);
});
