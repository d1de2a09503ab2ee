import { expect, test } from "vitest";
import { type Copy, copy, EVENTS, LEDGER } from "./copy.js";

const cases: [name: string, edit: (proto: Copy) => void, appended: string[]][] = [
  [
    "comments",
    (p) => {
      p.write(EVENTS, p.read(EVENTS).replaceAll(/\/\/.*/g, "// RAW = 10;"));
      p.edit("Message", /doc: "[^"]*"/, 'doc: "Reworded."');
    },
    [],
  ],
  [
    "formatting, and another spelling of the same options",
    (p) => {
      p.edit("RunErrorEvent", /( {2}optional string code = 2;\n)( {2}string message = 3;\n)/, "$2$1");
      p.edit(
        "CustomEvent",
        "(json).required = true",
        '(json) = {required: true, pointer: false}, json_name = "value"',
      );
      p.edit("TextMessageStartEvent", '"developer", "system"', '"system", "developer"');
      p.write(EVENTS, p.read(EVENTS).replaceAll("  ", "\t").replaceAll("\n", "\r\n"));
    },
    [],
  ],
  [
    "deprecation of a value, an arm, a message and a field",
    (p) => {
      p.edit("EventType", "RAW = 9", "RAW = 9 [deprecated = true]");
      p.edit("Event", "raw = 10", "raw = 10 [deprecated = true]");
      p.edit("RawEvent", "source = 3", "source = 3 [deprecated = true]");
      p.append("RawEvent", "option deprecated = true;");
    },
    [],
  ],
  [
    "an option for another language's generator",
    (p) => p.appendTo(EVENTS, 'option java_outer_classname = "Events";'),
    [],
  ],
  [
    "a new event, with a required field",
    (p) => p.addEvent(),
    [
      "value ag_ui.EventType.TEST_PING",
      "field ag_ui.Event.test_ping",
      "message ag_ui.TestPingEvent",
      "field ag_ui.TestPingEvent.base_event",
      "field ag_ui.TestPingEvent.nonce",
      "member ag_ui.EventType.TEST_PING/lifecycle family=none",
    ],
  ],
  [
    "new optional fields",
    (p) => {
      p.field("RawEvent", "optional string test_text");
      p.field("RawEvent", "repeated string test_list");
      p.field("RawEvent", "google.protobuf.Struct test_object");
    },
    ["field ag_ui.RawEvent.test_text", "field ag_ui.RawEvent.test_list", "field ag_ui.RawEvent.test_object"],
  ],
  [
    "a new member of a closed set that no request requires",
    (p) => p.edit("ReasoningEncryptedValueEvent", '"message"', '"message", "test / 100%"'),
    ["member ag_ui.ReasoningEncryptedValueEvent.subtype/one_of/test%20%2F%20100%25"],
  ],
  [
    "a new role, with required fields of its own",
    (p) => {
      p.edit("Message", "variants: [", 'variants: [{when: "test", name: "TestMessage"},');
      p.edit("Message", 'required_in: ["tool"]', 'required_in: ["tool", "test"]');
      p.field("Message", "optional bool test_content", '(json) = {key: "content", required_in: ["test"]}');
    },
    [
      "member ag_ui.Message/variants/test",
      "member ag_ui.Message.tool_call_id/required_in/test",
      "field ag_ui.Message.test_content",
      "member ag_ui.Message.test_content/required_in/test",
    ],
  ],
  [
    "a new value after a reserved number",
    (p) => {
      const next = p.next("JsonPatchOperationType");
      p.append("JsonPatchOperationType", `reserved ${next};\n  TEST_MERGE = ${next + 1};`);
    },
    ["value ag_ui.JsonPatchOperationType.TEST_MERGE", "reserved ag_ui.JsonPatchOperationType/reserved/"],
  ],
];

test.each(cases)("passes, and appends only what is new: %s", (_, edit, expected) => {
  const proto = copy();
  const ledger = proto.read(LEDGER);
  edit(proto);
  const { problems, appended, output } = proto.check({ write: true });
  expect(problems).toEqual([]);
  expect(appended).toEqual(expected.map((start) => expect.stringContaining(start)));
  for (const line of appended) expect(output).toContain(`+ ${line}`);
  expect(proto.read(LEDGER)).toBe(ledger + appended.map((line) => `${line}\n`).join(""));
});

test("what generating wrote is read back as released", () => {
  const proto = copy();
  for (const [, edit, appended] of cases) if (appended.length > 0) edit(proto);
  expect(proto.check({ write: true }).appended).toHaveLength(cases.flatMap(([, , lines]) => lines).length);
  expect(proto.check()).toMatchObject({ problems: [], appended: [], ledgerState: "current" });
});

test("a ledger saved with a BOM, CRLF and blank lines reads like a clean one", () => {
  const proto = copy();
  proto.write(LEDGER, `\uFEFF${proto.read(LEDGER).replaceAll("\n", " \r\n\r\n")}`);
  expect(proto.check()).toMatchObject({ problems: [], appended: [], ledgerState: "current" });
});
