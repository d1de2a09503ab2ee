// Edits that look harmless to a check of fields alone, each beside the legal way to make it.
import { describe, expect, test } from "vitest";
import { copy, EVENTS, LEDGER, NEXT_VERSION, VERSION } from "./copy.js";

const OPTIONS = "proto/ag_ui/options.proto";

describe("the file that declares the options", () => {
  test("cannot be renumbered", () => {
    const proto = copy();
    proto.replace(OPTIONS, "json = 51000", "json = 51900");
    proto.edit("JsonField", "pointer = 10", "pointer = 100");
    expect(proto.check().problems.sort()).toEqual([
      expect.stringContaining("ag_ui.JsonField.pointer was renumbered from 10 to 100"),
      expect.stringContaining("ag_ui.json was renumbered from 51000 to 51900"),
    ]);
  });

  test("can be appended to", () => {
    const proto = copy();
    proto.field("JsonField", "bool test_flag");
    expect(proto.check()).toMatchObject({ problems: [], appended: [expect.stringContaining("test_flag")] });
  });
});

describe("a released shim", () => {
  const isOther = ({ name }) => name !== "untag-events";

  test("can be neither deleted nor given another cutoff", () => {
    const proto = copy();
    proto.rows = proto.rows
      .filter(isOther)
      .map((row) => (row.name === "flatten-content" ? { ...row, upTo: "0.0.1" } : row));
    expect(proto.check({ write: true }).problems).toEqual([
      expect.stringContaining("untag-events was removed. The ledger has: shim untag-events upTo=0.0.57"),
      expect.stringContaining("flatten-content changed from 0.0.39 to 0.0.1"),
    ]);
  });

  test("goes by a waiver, and a new row is recorded", () => {
    const proto = copy();
    proto.rows = [...proto.rows.filter(isOther), { name: "test-row", upTo: "0.x", place: "request" }];
    proto.appendTo(LEDGER, "waive untag-events No such peer is left.");
    proto.changeset("major");
    expect(proto.check({ write: true })).toMatchObject({
      problems: [],
      appended: ["removed untag-events", "shim test-row upTo=0.x place=request"],
    });
  });

  test("stays as recorded while the table cannot be loaded", () => {
    const proto = copy();
    proto.rows = undefined;
    expect(proto.check({ write: true })).toMatchObject({ problems: [], appended: [] });
  });
});

describe("a new member of a set that requests require", () => {
  const MEMBER = "ag_ui.ResumeEntry.status/one_of/deferred";
  const row = { name: "test-row", upTo: `${VERSION}.x`, place: "request", covers: [MEMBER] };

  function withMember() {
    const proto = copy();
    proto.edit("ResumeEntry", '"cancelled"', '"cancelled", "deferred"');
    return proto;
  }

  test("is refused, also beside a row that does not translate it in requests", () => {
    const proto = withMember();
    proto.rows = [...proto.rows, { ...row, place: "downgrade" }, { ...row, name: "test-other", covers: [] }];
    expect(proto.check().findings).toMatchObject([
      { problem: expect.stringContaining("drops the whole ag_ui.ResumeEntry"), waiveAs: MEMBER },
    ]);
  });

  test("passes with a row that covers it, which must then go on doing so", () => {
    const proto = withMember();
    const { rows } = proto;
    proto.rows = [...rows, row];
    expect(proto.check({ write: true }).problems).toEqual([]);
    proto.rows = [...rows, { ...row, covers: [] }];
    expect(proto.check().problems).toEqual([expect.stringContaining("taken out of the option covers")]);
  });

  test("passes with a waiver", () => {
    const proto = withMember();
    proto.appendTo(LEDGER, `waive ${MEMBER} Every server was upgraded first.`);
    proto.changeset("major");
    expect(proto.check()).toMatchObject({ problems: [], waived: [{ waiveAs: MEMBER }] });
  });
});

describe("`since` on something new", () => {
  function addAll(proto, since: string) {
    proto.field("RawEvent", "optional string test_text", `(json).since = "${since}"`);
    proto.edit(
      "Message",
      "variants: [",
      `variants: [{when: "test", name: "TestMessage", since: "${since}"},`,
    );
    proto.event.value();
    proto.event.arm();
    proto.event.message(`option (json_type).since = "${since}"; BaseEvent base_event = 1;`);
  }

  test("cannot name a released version", () => {
    const proto = copy();
    proto.raiseVersion();
    addAll(proto, VERSION);
    expect(
      proto
        .check({ write: true })
        .findings.map(({ waiveAs }) => waiveAs)
        .sort(),
    ).toEqual(["ag_ui.Event.test_ping", "ag_ui.Message/variants/test", "ag_ui.RawEvent.test_text"]);
  });

  test("can name the next one, until that is released too", () => {
    const proto = copy();
    proto.raiseVersion();
    addAll(proto, NEXT_VERSION);
    expect(proto.check({ write: true })).toMatchObject({
      problems: [],
      output: expect.not.stringContaining("`since`"),
    });
    proto.field("RawEvent", "optional string test_late", `(json).since = "${NEXT_VERSION}"`);
    expect(proto.check().problems).toEqual([
      expect.stringContaining(`test_late is new, and claims to be in`),
    ]);
  });

  test("is advised at a desk, and demanded in CI", () => {
    const proto = copy();
    proto.addEvent();
    const missing = [expect.stringContaining("ag_ui.Event.test_ping has no `since`")];
    expect(proto.check()).toMatchObject({ problems: [], advice: expect.arrayContaining(missing) });
    expect(proto.check({ ci: true }).problems).toEqual(missing);
  });
});

test("a released role gains a released key by a field of its own, which can say `since`", () => {
  const widened = copy();
  widened.edit("Message", /(string name = 4.*)\]\}/, '$1, "activity"]}');
  expect(widened.check().findings).toMatchObject([
    { instead: expect.stringContaining('key: "name"'), waiveAs: "ag_ui.Message.name/optional_in/activity" },
  ]);

  const proto = copy();
  proto.raiseVersion();
  const options = `(json) = {key: "name", optional_in: ["activity"], since: "${NEXT_VERSION}"}`;
  proto.field("Message", "optional string test_name", options);
  expect(proto.check().problems).toEqual([]);
});

test("a new outcome needs a response row that covers it for the released version", () => {
  const proto = copy();
  const member = "ag_ui.RunFinishedEvent.outcome/variants/test";
  const row = { name: "test-row", upTo: `${VERSION}.x`, place: "response", covers: [member] };
  const { rows } = proto;
  proto.raiseVersion();
  proto.edit(
    "RunFinishedEvent",
    "variants: [",
    `variants: [{when: "test", name: "Test", since: "${NEXT_VERSION}"},`,
  );
  proto.rows = [...rows, { ...row, upTo: "0.x" }, { ...row, name: "test-other", place: "request" }];
  expect(proto.check().findings).toMatchObject([
    { problem: expect.stringContaining("no shim"), waiveAs: member },
  ]);
  proto.rows = [...rows, row];
  expect(proto.check().problems).toEqual([]);
});

test("a released event cannot leave its family, and a new one closes its items only with a row", () => {
  const proto = copy();
  proto.addEvent();
  proto.replace(EVENTS, '"SUBAGENT_ERROR"]', '"SUBAGENT_ERROR", "TEST_PING"]');
  const event = "ag_ui.EventType.TEST_PING";
  expect(proto.check().findings).toMatchObject([
    { problem: expect.stringContaining("stays open"), waiveAs: event },
  ]);
  proto.rows = [
    ...proto.rows,
    { name: "test-row", upTo: `${VERSION}.x`, place: "response", covers: [event] },
  ];
  expect(proto.check().problems).toEqual([]);
  proto.replace(EVENTS, '"SUBAGENT_ERROR", ', "");
  expect(proto.check().problems).toEqual([
    expect.stringContaining("SUBAGENT_ERROR/lifecycle changed from subagent:subagentRunId:closes to none"),
  ]);
});

test("generating names each new field that reaches only onEvent", () => {
  const proto = copy();
  for (const type of ["ToolCallChunkEvent", "ToolCallStartEvent", "ToolCall"])
    proto.field(type, "optional bool test_kept");
  for (const type of ["ToolCallChunkEvent", "ToolCallStartEvent"])
    proto.field(type, "optional bool test_seen");
  expect(proto.check().advice.filter((line) => line.includes("onEvent"))).toEqual([
    expect.stringContaining("ag_ui.ToolCallStartEvent.test_seen reaches only onEvent"),
  ]);
});

test("an appended field fails until it is generated", () => {
  const proto = copy();
  proto.field("RawEvent", "optional string test_text");
  expect(proto.check({ locked: true }).findings).toMatchObject([
    {
      problem: expect.stringContaining("RawEvent.test_text"),
      instead: expect.stringContaining("npm run generate"),
    },
  ]);
  proto.check({ write: true });
  expect(proto.check({ locked: true }).problems).toEqual([]);
});
