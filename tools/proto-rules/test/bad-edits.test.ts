import { expect, test } from "vitest";
import { type Copy, copy, EVENTS } from "./copy.js";

type Case = [
  name: string,
  edit: (proto: Copy) => void,
  problem: string | RegExp,
  line: string,
  instead: string | RegExp,
];

const APPEND_PING = /Append it as the last value: TEST_PING = \d+;/;
const withValue = (place: (proto: Copy, next: number) => void) => (proto: Copy) => {
  place(proto, proto.next("EventType"));
  proto.event.message();
  proto.event.arm();
};

const cases: Case[] = [
  [
    "an enum value renumbered",
    (p) => p.edit("EventType", "RAW = 9", "RAW = 900"),
    "ag_ui.EventType.RAW was renumbered from 9 to 900",
    "RAW = 900",
    "Give it 9 again",
  ],
  [
    "an enum value given another's number",
    (p) => p.edit("EventType", "RAW = 9", "RAW = 10"),
    "The ledger has: value ag_ui.EventType.RAW number=9; value ag_ui.EventType.CUSTOM number=10",
    "RAW = 10",
    "Leave released numbers and names as they were",
  ],
  [
    "an enum value renamed",
    (p) => p.edit("JsonPatchOperationType", "COPY", "CLONE"),
    "ag_ui.JsonPatchOperationType.COPY (number 4) was renamed to ag_ui.JsonPatchOperationType.CLONE",
    "CLONE = 4",
    "append its replacement with the new name and a new number",
  ],
  [
    "an enum value removed, and its number reserved",
    (p) => p.edit("JsonPatchOperationType", "TEST = 5;", "reserved 5;"),
    "was removed. The ledger has: value ag_ui.JsonPatchOperationType.TEST number=5",
    "enum JsonPatchOperationType",
    "mark it [deprecated = true]",
  ],
  [
    "a field renumbered",
    (p) => p.edit("RunErrorEvent", "message = 3", "message = 300"),
    "ag_ui.RunErrorEvent.message was renumbered from 3 to 300",
    "message = 300",
    "Give it 3 again",
  ],
  [
    "an envelope arm renumbered",
    (p) => p.edit("Event", "raw = 10", "raw = 100"),
    "ag_ui.Event.raw was renumbered from 10 to 100",
    "raw = 100",
    "Give it 10 again",
  ],
  [
    "a field renamed",
    (p) => p.edit("TextMessageStartEvent", "string role", "string speaker"),
    "ag_ui.TextMessageStartEvent.role (number 3) was renamed to ag_ui.TextMessageStartEvent.speaker",
    "string speaker",
    "append its replacement",
  ],
  [
    "a required field of a nested message renamed",
    (p) => p.edit("ToolCall", "string arguments", "string args"),
    "ag_ui.ToolCall.Function.arguments (number 2) was renamed to ag_ui.ToolCall.Function.args",
    "string args",
    "append its replacement",
  ],
  [
    "a field removed",
    (p) => p.edit("RawEvent", "optional string source = 3;", ""),
    "was removed. The ledger has: field ag_ui.RawEvent.source number=3 type=string presence=explicit",
    "message RawEvent",
    "mark it [deprecated = true]",
  ],
  [
    "a field retyped to a type with the same wire form",
    (p) => p.edit("BaseEvent", "int64 timestamp", "uint64 timestamp"),
    "ag_ui.BaseEvent.timestamp was retyped from int64 to uint64",
    "uint64 timestamp",
    "as an optional field with a new name and number",
  ],
  [
    "a field retyped to another message",
    (p) => p.edit("BaseEvent", "Struct metadata", "Value metadata"),
    "was retyped from google.protobuf.Struct to google.protobuf.Value",
    "Value metadata",
    "append its replacement",
  ],
  [
    "a required field made optional",
    (p) => p.edit("CustomEvent", "string name", "optional string name"),
    "The presence of ag_ui.CustomEvent.name changed from implicit to explicit",
    "optional string name",
    "append its replacement",
  ],
  [
    "an optional field made required",
    (p) => p.edit("RawEvent", "optional string source", "string source"),
    "The presence of ag_ui.RawEvent.source changed from explicit to implicit",
    "string source",
    "append its replacement",
  ],
  [
    "a field made a list",
    (p) => p.edit("RawEvent", "optional string source", "repeated string source"),
    "changed from explicit to repeated",
    "repeated string source",
    "append its replacement",
  ],
  [
    "enum values reordered with their numbers kept",
    (p) => p.edit("EventType", "RAW = 9;\n  CUSTOM = 10;", "CUSTOM = 10;\n  RAW = 9;"),
    "ag_ui.EventType was reordered: RAW = 9 came before CUSTOM = 10, and now follows it",
    "RAW = 9",
    "Keep the values in the order they were released in",
  ],
  [
    "a new value placed mid-list",
    withValue((p, next) => p.edit("EventType", "RAW = 9;", `TEST_PING = ${next};\n  RAW = 9;`)),
    "ag_ui.EventType.TEST_PING is placed mid-list, before the released RAW",
    "TEST_PING",
    APPEND_PING,
  ],
  [
    "a new value after a gap",
    withValue((p) => p.event.value("TEST_PING = 900;")),
    /TEST_PING leaves a gap: it is 900, and the next free number is \d+/,
    "TEST_PING",
    APPEND_PING,
  ],
  [
    "a new negative value",
    withValue((p) => p.event.value("TEST_PING = -1;")),
    "TEST_PING is out of sequence",
    "TEST_PING",
    APPEND_PING,
  ],
  [
    "a new value on a number in use",
    withValue((p) => p.event.value("TEST_PING = 9;")),
    "The ledger has: value ag_ui.EventType.RAW number=9",
    "TEST_PING = 9;",
    "the next number that is neither used nor reserved",
  ],
  [
    "a new value on a reserved number",
    withValue((p, next) => p.event.value(`reserved ${next};\n  TEST_PING = ${next};`)),
    /reserved.*This line says TEST_PING = \d+/,
    "TEST_PING",
    "the next number that is neither used nor reserved",
  ],
  [
    "a JSON key changed",
    (p) => p.edit("ToolCallResultEvent", 'key: "content"', 'key: "parts"'),
    "The option json.key of ag_ui.ToolCallResultEvent.content_parts changed from content to parts",
    'key: "parts"',
    "Restore the option",
  ],
  [
    "a json_name added",
    (p) => p.edit("RunErrorEvent", "message = 3", 'message = 3 [json_name = "text"]'),
    "The option json_name of ag_ui.RunErrorEvent.message changed from unset to text",
    "json_name",
    "Restore the option",
  ],
  [
    "a message's option dropped",
    (p) => p.edit("BaseEvent", "option (json_type).flatten = true;", ""),
    "The option json_type.flatten of ag_ui.BaseEvent changed from true to unset",
    "message BaseEvent",
    "Restore the option",
  ],
  [
    "an enum's option turned off",
    (p) => p.edit("JsonPatchOperationType", "= true", "= false"),
    "The option json_lower_case of ag_ui.JsonPatchOperationType changed from true to false",
    "enum JsonPatchOperationType",
    "Restore the option",
  ],
  [
    "a constraint tightened",
    (p) => p.edit("RunFinishedEvent", "min_items: 1", "min_items: 2"),
    "The option json.min_items of ag_ui.RunFinishedEvent.interrupts changed from 1 to 2",
    "min_items: 2",
    "Restore the option",
  ],
  [
    "an open string closed",
    (p) => p.edit("Interrupt", "reason = 2", 'reason = 2 [(json) = {one_of: ["approval"]}]'),
    "The option json.one_of of ag_ui.Interrupt.reason changed from unset to listed",
    "string reason",
    "Restore the option",
  ],
  [
    "a member taken out of a closed set",
    (p) => p.edit("TextMessageStartEvent", '"developer", ', ""),
    '"developer" was taken out of the option one_of of ag_ui.TextMessageStartEvent.role',
    "string role",
    "Put it back",
  ],
  [
    "an outcome taken out",
    (p) => p.edit("RunFinishedEvent", /,\s*\{when: "cancelled".*\}/, ""),
    '"cancelled" was taken out of the option variants of ag_ui.RunFinishedEvent.outcome',
    "string outcome",
    "Put it back",
  ],
  [
    "a new required scalar",
    (p) => p.field("RunStartedEvent", "string tenant"),
    "ag_ui.RunStartedEvent.tenant is a new required field on the released ag_ui.RunStartedEvent",
    "string tenant",
    "write `optional` before a scalar",
  ],
  [
    "a new field required by its option",
    (p) => p.field("RunStartedEvent", "repeated string tenants", "(json).required = true"),
    "ag_ui.RunStartedEvent.tenants is a new required field",
    "string tenants",
    "leave (json).required out",
  ],
  [
    "a new field required of a released role",
    (p) => p.field("Message", "optional string tenant", '(json) = {required_in: ["user"]}'),
    'ag_ui.Message.tenant is a new required field on the released variant "user"',
    "string tenant",
    "optional_in",
  ],
  [
    "a released field required of one more role",
    (p) => p.edit("Message", /(tool_call_id.*)\["tool"\]/, '$1["tool", "user"]'),
    'ag_ui.Message.tool_call_id is a new required field on the released variant "user"',
    "tool_call_id",
    "optional_in",
  ],
  [
    "a new field on a key of the base event",
    (p) => p.field("RawEvent", "optional string timestamp"),
    'takes the JSON key "timestamp", which belongs to the released ag_ui.BaseEvent.timestamp',
    "string timestamp",
    "a key of its own",
  ],
  [
    "a value with no message and no arm",
    (p) => p.event.value(),
    "ag_ui.EventType.TEST_PING has no message and no envelope arm",
    "TEST_PING",
    /Write message TestPingEvent .* and append TestPingEvent test_ping = \d+;/,
  ],
  [
    "a value and a message with no arm",
    (p) => [p.event.value(), p.event.message()],
    "ag_ui.EventType.TEST_PING has no envelope arm",
    "TEST_PING",
    /Append TestPingEvent test_ping = \d+;/,
  ],
  [
    "a value and an arm with another event's message",
    (p) => [p.event.value(), p.event.arm("RawEvent")],
    "carries ag_ui.RawEvent, so TEST_PING has no message of its own",
    "test_ping",
    "a message named TestPingEvent",
  ],
  [
    "a message and an arm with no value",
    (p) => [p.event.message(), p.event.arm()],
    "The arm ag_ui.Event.test_ping has no EventType value",
    "test_ping",
    "Append TEST_PING to EventType",
  ],
  [
    "a message with no value and no arm",
    (p) => p.event.message(),
    "ag_ui.TestPingEvent has no EventType value and no envelope arm",
    "message TestPingEvent",
    "Append its value to EventType",
  ],
  [
    "an event with no base",
    (p) => [p.event.value(), p.event.message("string nonce = 1;"), p.event.arm()],
    "ag_ui.TestPingEvent has no base event in field 1",
    "message TestPingEvent",
    "BaseEvent base_event = 1",
  ],
  [
    "a type that the generator refuses",
    (p) => p.field("RawEvent", "optional float ratio"),
    /^No code can be generated for field ag_ui.RawEvent.ratio: .* Use .*double/,
    "float ratio",
    "while the line is still a draft",
  ],
  [
    "a new event with a key that every event has",
    (p) => {
      p.event.value();
      p.event.message("BaseEvent base_event = 1;\nstring timestamp = 2;");
      p.event.arm();
    },
    'the key "timestamp" is taken',
    "string timestamp",
    "while the line is still a draft",
  ],
  [
    "a name that buf's linter refuses",
    (p) => p.field("RawEvent", "optional string traceId"),
    'buf lint: Field name "traceId" should be lower_snake_case',
    "traceId",
    "FIELD_LOWER_SNAKE_CASE",
  ],
];

test.each(cases)("refuses, and keeps out of the ledger: %s", (_, edit, problem, line, instead) => {
  const proto = copy();
  const ledger = proto.read("proto/ledger.txt");
  edit(proto);
  const { findings, output } = proto.check({ write: true });
  expect(findings).toEqual([
    expect.objectContaining({ problem: matching(problem), instead: matching(instead) }),
  ]);
  const [finding] = findings;
  expect(proto.read(finding.file).split("\n")[finding.line - 1]).toContain(line);
  expect(output).toContain(`${finding.file}:${finding.line}: ${finding.problem}\n  ${finding.instead}`);
  expect(proto.read("proto/ledger.txt")).toBe(ledger);
});

function matching(text: string | RegExp) {
  return typeof text === "string" ? expect.stringContaining(text) : expect.stringMatching(text);
}

test("an alias fails although protobuf is told to allow it", () => {
  const proto = copy();
  withValue((p) => p.event.value("option allow_alias = true;\n  TEST_PING = 9;"))(proto);
  expect(proto.check().problems).toEqual([
    "The new value ag_ui.EventType.TEST_PING is an alias: 9 is also RAW.",
  ]);
});

test("two values that swap numbers are both named", () => {
  const proto = copy();
  proto.edit("EventType", "RAW = 9;\n  CUSTOM = 10;", "CUSTOM = 9;\n  RAW = 10;");
  expect(proto.check().problems).toEqual([
    expect.stringContaining("RAW was renumbered from 9 to 10"),
    expect.stringContaining("CUSTOM was renumbered from 10 to 9"),
  ]);
});

test("an event removed whole names its three parts, and not each field", () => {
  const proto = copy();
  proto.edit("EventType", "RAW = 9;", "");
  proto.edit("Event", "RawEvent raw = 10;", "");
  proto.write(EVENTS, proto.read(EVENTS).replace(/^message RawEvent \{.*?^\}/ms, ""));
  const removed = proto.check().problems.map((problem) => problem.split(" was removed.")[0]);
  expect(removed).toEqual(["ag_ui.EventType.RAW", "ag_ui.Event.raw", "ag_ui.RawEvent"]);
});

test("a reserved number stays reserved when the reservation is deleted", () => {
  const proto = copy();
  const number = proto.next("EventType");
  proto.append("EventType", `reserved ${number};`);
  expect(proto.check({ write: true }).problems).toEqual([]);
  proto.edit("EventType", `reserved ${number};`, "");
  proto.addEvent();
  const { problems, output } = proto.check();
  expect(problems).toEqual([
    expect.stringContaining(`ag_ui.EventType no longer reserves ${number}`),
    `The new value ag_ui.EventType.TEST_PING is on the reserved number ${number}.`,
  ]);
  expect(output).toContain(`TEST_PING = ${number + 1};`);
});
