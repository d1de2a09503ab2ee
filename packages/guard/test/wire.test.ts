// What protos in any syntax can and cannot change, each break beside an edit like it that is legal.
import { describe, expect, test } from "vitest";
import { scratch } from "./scratch.js";
import { withGuard } from "./shop.js";

const PROTO2 = 'syntax = "proto2"; package p;';
const PROTO3 = 'syntax = "proto3"; package p;';
const EDITION = 'edition = "2023"; package p;';
const OPTIONS = `${PROTO3} import "google/protobuf/descriptor.proto";
  extend google.protobuf.FieldOptions { string path = 50001; repeated string behavior = 50002; }`;

function released(text: string) {
  const proto = withGuard(scratch(), ".");
  proto.write("a.proto", text);
  proto.check({ init: true, write: true });
  return {
    ...proto,
    edited(text: string, options = {}) {
      proto.write("a.proto", text);
      return proto.check(options);
    },
  };
}

const NESTED = "message B { int32 x = 1; } message A { B b = 1; }";
const GROUP = `${PROTO2} message A { optional group G = 1 { optional int32 x = 2; } }`;
const withEnum = (label: string, more = "") => `enum E { Z = 0; ${more} } message A { ${label} E e = 1; }`;

test.each([
  [
    "an encoding changed for the whole file",
    `${EDITION} ${NESTED}`,
    `${EDITION} option features.message_encoding = DELIMITED; ${NESTED}`,
    "p.A.b was length-prefixed, and is now delimited",
    `${EDITION} option features.message_encoding = DELIMITED; ${NESTED.replace("b = 1", "b = 1 [features.message_encoding = LENGTH_PREFIXED]")}`,
  ],
  [
    "a group made a message",
    GROUP,
    `${PROTO2} message A { message G { optional int32 x = 2; } optional G g = 1; }`,
    "p.A.g was delimited, as a group is, and is now length-prefixed",
    `${EDITION} message A { message G { int32 x = 2; } G g = 1 [features.message_encoding = DELIMITED]; }`,
  ],
  [
    "an enum closed by the syntax",
    `${PROTO3} ${withEnum("optional")}`,
    `${PROTO2} ${withEnum("optional")}`,
    "p.E was open, and is now closed",
    `${EDITION} ${withEnum("")}`,
  ],
  [
    "text that is now checked",
    `${PROTO2} message A { optional string s = 1; map<string, int32> m = 2; }`,
    `${EDITION} message A { string s = 1; map<string, int32> m = 2 [features.utf8_validation = NONE]; }`,
    "p.A.s was unchecked, and is now checked for UTF-8",
    `${EDITION} option features.utf8_validation = NONE; message A { string s = 1; map<string, int32> m = 2; }`,
  ],
  [
    "presence changed by a migration",
    `${PROTO3} message A { int32 a = 1; optional int32 b = 2; }`,
    `${EDITION} message A { int32 a = 1; int32 b = 2; }`,
    "The presence of p.A.a changed from implicit to explicit",
    `${EDITION} option features.field_presence = IMPLICIT; message A { int32 a = 1; int32 b = 2 [features.field_presence = EXPLICIT]; }`,
  ],
  [
    "an extension range taken by a field",
    `${PROTO2} message A { extensions 100 to 199; }`,
    `${PROTO2} message A { optional int32 n = 100; extensions 101 to 199; }`,
    "p.A no longer leaves all of 100-199 to extensions",
    `${PROTO2} message A { optional int32 n = 99; extensions 100 to 149, 150 to max; }`,
  ],
  [
    "a value added to the enum of a required field",
    `${PROTO2} ${withEnum("required")} enum F { Y = 0; } message B { optional F f = 1; }`,
    `${PROTO2} ${withEnum("required", "N = 1;")} enum F { Y = 0; } message B { optional F f = 1; }`,
    "p.E.N is a new value of the closed enum of the required p.A.e",
    `${PROTO2} ${withEnum("required")} enum F { Y = 0; N = 1; } message B { optional F f = 1; }`,
  ],
  [
    "an item added to a list option",
    `${OPTIONS} message A { int32 a = 1 [(behavior) = "IMMUTABLE"]; }`,
    `${OPTIONS} message A { int32 a = 1 [(behavior) = "IMMUTABLE", (behavior) = "REQUIRED"]; }`,
    '"REQUIRED" was added to the option behavior of p.A.a',
    `${OPTIONS} message A { int32 a = 1 [(behavior) = "IMMUTABLE"]; int32 b = 2 [(behavior) = "REQUIRED"]; }`,
  ],
  [
    "a path, which is quoted as written",
    `${OPTIONS} message A { int32 a = 1 [(path) = "/v1/a b%"]; }`,
    `${OPTIONS} message A { int32 a = 1 [(path) = "/v2/a"]; }`,
    "changed from /v1/a b% to /v2/a,",
    `${OPTIONS} message A { int32 a = 1 [(path) = "/v1" "/a b%"]; }`,
  ],
  [
    "a hexadecimal number used twice",
    `${PROTO3}\nenum E {\nZ = 0;\nA = 0x300;\n}`,
    `${PROTO3}\nenum E {\nZ = 0;\nB = 0x300;\nA = 01400;\n}`,
    "This line says B = 0x300. The ledger has: value p.E.A number=768.",
    `${PROTO3}\nenum E {\nZ = 0;\nA = 768;\nB = 0x301;\n}`,
  ],
])("refuses %s, and passes its legal twin", (_, before, broken, problem, legal) => {
  const proto = released(before);
  expect(proto.edited(broken).problems).toEqual([expect.stringContaining(problem)]);
  expect(proto.edited(legal).problems).toEqual([]);
});

test.each([
  ["moved", "string x = 1000; int32 y = 2;", "string x = 1000; int32 y = 3;"],
  ["removed", "int32 y = 2;", "int32 y = 3;"],
])("a waiver for a field that is %s does not admit the reuse of its number", (_, broken, legal) => {
  const proto = released(`${PROTO3} message A { string x = 2; }`);
  proto.appendTo("ledger.txt", "waive p.A.x Nobody sent it.");
  expect(proto.edited(`${PROTO3} message A { ${broken} }`).findings).toMatchObject([
    { problem: expect.stringContaining("p.A.y reuses the number 2"), waiveAs: "p.A.y" },
  ]);
  expect(proto.edited(`${PROTO3} message A { ${legal} }`).problems).toEqual([]);
});

describe("an unstable package", () => {
  const draft = (type: string) => `syntax = "proto3"; package p.beta; message D { ${type} d = 1; }`;

  test("changes freely until it is made stable", () => {
    const proto = released(`${PROTO3} message A { int32 a = 1; }`);
    proto.commit();
    proto.write("beta.proto", draft("int32"));
    expect(() => proto.check({ write: true, unstable: ["p.bta"] })).toThrow("no such package");
    expect(proto.check({ write: true, unstable: ["p.beta"] })).toMatchObject({ problems: [], appended: [] });
    proto.commit();
    proto.write("beta.proto", draft("string"));
    expect(proto.check({ locked: true }).problems).toEqual([]);
    proto.check({ write: true, stable: ["p.beta"] });
    proto.commit();
    proto.write("beta.proto", draft("int32"));
    expect(proto.check().problems).toEqual(["p.beta.D.d was retyped from string to int32."]);
  });

  test("needs a waiver if it has released something", () => {
    const proto = released(draft("int32"));
    proto.commit();
    const options = { write: true, unstable: ["p.beta"] };
    expect(proto.edited(draft("string"), options).findings).toMatchObject([{ waiveAs: "p.beta" }]);
    proto.appendTo("ledger.txt", "waive p.beta It was never stable.");
    expect(proto.check(options)).toMatchObject({ problems: [], ledgerState: "written" });
    proto.commit();
    expect(proto.edited(draft("bool"), { locked: true }).problems).toEqual([]);
  });
});

describe("a ledger of format 1", () => {
  const TEXT = `${PROTO2} enum E { Z = 0; } message A { optional string s = 1; extensions 5 to 9; }`;
  const LINES =
    "enum p.E\nvalue p.E.Z number=0\nmessage p.A\nfield p.A.s number=1 type=string presence=explicit\n";

  function old(text = TEXT, lines = LINES) {
    const proto = withGuard(scratch(), ".");
    proto.write("a.proto", text);
    proto.write("ledger.txt", lines);
    return proto;
  }

  test("holds as it is, is upgraded by writing, and holds then", () => {
    const proto = old();
    expect(proto.check({ locked: true })).toMatchObject({ problems: [], ledgerState: "current" });
    proto.commit();
    expect(proto.check({ write: true })).toMatchObject({
      problems: [],
      appended: [],
      ledgerState: "written",
    });
    expect(proto.read("ledger.txt")).toContain(`${LINES}format 2\nenum p.E features.enum_type=CLOSED\n`);
    proto.commit();
    proto.commit();
    expect(proto.check({ locked: true })).toMatchObject({
      problems: [],
      history: { base: { label: "HEAD^" } },
    });
  });

  test("is held to the features that its commit's proto had", () => {
    const proto = old();
    proto.commit();
    proto.write("a.proto", `${PROTO3} enum E { Z = 0; } message A { optional string s = 1; }`);
    expect(proto.check({ write: true }).findings.map(({ waiveAs }) => waiveAs)).toEqual([
      "p.E",
      "p.A.s",
      "p.A/extensions/5-9",
    ]);
  });

  test("that spelt out a feature holds, and so does a list that grew under it", () => {
    const text = (items: string) => `${EDITION} import "google/protobuf/descriptor.proto";
      extend google.protobuf.FieldOptions { repeated string tags = 50001; }
      message A { int32 a = 1 [features.field_presence = IMPLICIT, ${items}]; }`;
    const proto = old(
      text('(tags) = "x"'),
      `message p.A
      field p.A.a number=1 type=int32 presence=implicit features.field_presence=IMPLICIT tags=listed
      member p.A.a/tags/x
      extension p.tags number=50001 type=string presence=repeated extendee=google.protobuf.FieldOptions\n`,
    );
    proto.commit();
    proto.write("a.proto", text('(tags) = "x", (tags) = "y"'));
    proto.appendTo("ledger.txt", "member p.A.a/tags/y");
    for (const _ of ["the commit that grew it", "a later one"]) {
      proto.commit();
      expect(proto.check({ locked: true }).problems).toEqual([]);
    }
  });
});
