import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createFileRegistry, fromBinary } from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import { expect, onTestFinished, test } from "vitest";
import { findMistake } from "../src/check.js";
import { copyRepository } from "./copy.js";

const ENUM = "enum EventType {";
const ONEOF = "oneof event {";
const RAW = "message RawEvent {";
const FINISHED = "repeated string pending_tool_call_ids";

test.each<[string, ...[string, string?, string?][]]>([
  ["NEW needs an arm named new in Event", ["NEW = 900;", ENUM]],
  [
    "append the value NEW to EventType",
    ["New new = 900;", ONEOF],
    ["message New { BaseEvent base_event = 1; }"],
  ],
  ["needs the base field", ["NEW = 900;", ENUM], ["New new = 900;", ONEOF], ["message New {}"]],
  ["RawEvent.blob: its type has no JSON form", ["bytes blob = 900;", RAW]],
  ["a map has no JSON form", ["map<string, string> labels = 900;", RAW]],
  ['the key "timestamp" is taken', ["optional string timestamp = 900;", RAW]],
  ["the type name Record is taken", ["message Record {}"]],
  ["the type name ToolCall is taken", ["ToolCall call = 900; message ToolCall {}", RAW]],
  ["it contains itself", ["message Tree { repeated Tree children = 1; }"]],
  ["a oneof needs a message of its own", ["oneof pick { string a = 900; }", RAW]],
  [
    'has no variant "done"',
    ['string a = 900 [(json) = {in_group: "outcome", optional_in: "done"}];', FINISHED],
  ],
  ['since "1.999" is newer than the protocol', ['optional string a = 900 [(json).since = "1.999"];', RAW]],
  ['since "v1" is not MAJOR.MINOR', ['message Later { option (json_type).since = "v1"; }']],
  ["lists GONE, which is no event", ['option (family) = {name: "gone", stands: ["GONE"]};']],
  ["needs all of id_key, opens and closes", ['option (family) = {name: "raw", opens: "RAW"};']],
  [
    "it would be lost when the chunk is expanded",
    ["optional string a = 900;", "message ToolCallChunkEvent {"],
  ],
  [
    "it is carried to ToolCall.a, which has another type",
    ["optional string a = 900;", "message ToolCallEndEvent {"],
    ["optional bool a = 900;", "  Function function = 3", "messages.proto"],
  ],
  ["it is JSON only", ['import "ag_ui/capabilities.proto";'], ["AgentCapabilities can = 900;", RAW]],
])("a mistake in the proto is named: %s", (problem, ...edits) => {
  const copy = copyRepository();
  onTestFinished(copy.remove);
  for (const edit of edits) copy.append(...edit);
  expect(copy.buf("build", "--output", "image.binpb")).toBeUndefined();
  const image = fromBinary(FileDescriptorSetSchema, readFileSync(join(copy.folder, "image.binpb")));
  expect(findMistake(createFileRegistry(image))?.message).toContain(problem);
});
