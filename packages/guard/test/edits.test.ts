import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "./scratch.js";
import { LEDGER, RULES, SHOP, shop, withGuard } from "./shop.js";

type Edit = [find: string | RegExp, replacement: string];

// Breaks that do not touch each other share a run, since the compiler takes most of a test's time.
const breaks: [...Edit, problem: string, line: string][][] = [
  [
    [
      /(SHIPPED.*)\n(.*PAID.*)/,
      "$2\n$1",
      "Status was reordered: SHIPPED = 200 came before PAID = 100",
      "SHIPPED",
    ],
    ["<string, int32>", "<string, int64>", "retyped from map<string,int32> to map<string,int64>", "counts"],
    ["bytes receipt", "string receipt", "receipt was retyped from bytes to string", "receipt"],
    ["float weight", "double weight", "weight was retyped from float to double", "weight"],
    ["amount = 1", "amount = 3", "Order.Line.amount was renumbered from 1 to 3", "amount"],
    ["KILO", "GRAM", "Order.Line.Unit.KILO (number 1) was renamed", "GRAM"],
    [/rpc Watch.*/, "", "shop.v1.Shop.Watch was removed", "service Shop"],
    ["Get(Order)", "Get(Order.Line)", "The request of shop.v1.Shop.Get changed", "rpc Get"],
    ["max: 9", "max: 8", "The option (rules.check).max of shop.v1.Order.orderID changed from 9 to 8", "max"],
    ['reserved "legacy";', "", "no longer reserves legacy", "message Order"],
  ],
  [
    ["PAID = 100;", "HELD = 150;\nPAID = 100;", "HELD is placed mid-list, before the released PAID", "HELD"],
    ["<string, int32>", "<int32, int32>", "retyped from map<string,int32> to map<int32,int32>", "counts"],
    ["(stream Order)", "(Order)", "changed from stream:shop.v1.Order to shop.v1.Order", "rpc Watch"],
    ["NO_SIDE_EFFECTS", "IDEMPOTENT", "The option idempotency_level of shop.v1.Shop.Get", "rpc Get"],
    ['"a", "b"', '"a"', '"b" was taken out of the option (rules.check).in', "orderID"],
    [
      '"GET"}',
      '"GET"}, {path: "/b"}',
      '"{"path":"/b"}" was added to the option (rules.check).routes',
      "orderID",
    ],
    ["(rules.number) = 7", "(rules.number) = 4", "The option (rules.number) of", "weight"],
    ["1000 to 2000", "1001 to 2000", "no longer reserves 1000-2000", "message Order"],
    ["repeated fixed32", "fixed32", "The presence of shop.v1.Order.codes changed", "codes"],
    ['"gold"', '"iron"', 'No file of shop.v1 has "gold" in the option (rules.tier)', "gold"],
  ],
  [
    [/service Shop.*/s, "", "shop.v1.Shop was removed", "service shop.v1.Shop"],
    ["at = 5", 'at = 5 [json_name = "when"]', "The option json_name of shop.v1.Order.at", "when"],
    ["bytes receipt = 3;", "reserved 3;", "shop.v1.Order.receipt was removed", "message Order"],
    [/float weight.*/, "oneof size { $& }", "weight changed from implicit to oneof:size", "weight"],
    ["string card = 6;", "", "shop.v1.Order.card was removed", "message Order"],
    ["(rules.one) = true", "(rules.one) = false", "oneof.(rules.one) of shop.v1.Order.voucher", "voucher"],
    ["codes = 8", "codes = 8 [(rules.check) = {}]", "Order.codes changed from unset to {}", "codes"],
    ["amount = 1", "amount = 1 [(rules.check).equals = false]", "changed from unset to false", "amount"],
  ],
];

test.each(breaks.map((group, index) => [index + 1, group] as const))(
  "refuses each break of group %i",
  (_, group) => {
    const proto = shop();
    const ledger = proto.read(LEDGER);
    for (const [find, replacement] of group) proto.replace(SHOP, find, replacement);
    const { findings } = proto.check({ write: true });
    const found = findings.map(({ problem, file, line }) => [
      problem,
      proto.read(file).split("\n")[line - 1],
    ]);
    for (const [, , problem, line] of group) {
      expect(found).toContainEqual([expect.stringContaining(problem), expect.stringContaining(line)]);
    }
    expect(found).toHaveLength(group.length);
    expect(proto.read(LEDGER)).toBe(ledger);
  },
);

test("accepts what is appended, in any style, and reads it back as released", () => {
  const proto = shop();
  const edits: Edit[] = [
    ["// more fields", "string Plain = 50;\nmap<int64, Line> lines = 11;"],
    ["string card = 6;", "string card = 6;\nbytes token = 12;"],
    ["REFUNDED = -1;", "REFUNDED = -1;\noption allow_alias = true;\nLOST = 404;\nSENT = 200;"],
    ["rpc Get", "rpc Upload(stream Order) returns (stream Order);\nrpc Get"],
    ['"a", "b"', '"b", "a"'],
    ["1000 to 2000", "1000 to 1499, 1500 to max"],
  ];
  for (const edit of edits) proto.replace(SHOP, ...edit);
  const before = proto.check();
  expect(before).toMatchObject({ problems: [], ledgerState: "behind" });
  expect(before.appended).toContain("field shop.v1.Order.Plain number=50 type=string presence=implicit");
  expect(before.output).toContain("run `npx runwire-guard --proto api/protos --write`");
  expect(proto.check({ locked: true }).problems).toEqual([expect.stringContaining("The ledger is behind")]);
  expect(proto.check({ write: true }).ledgerState).toBe("written");
  expect(proto.check({ locked: true })).toMatchObject({ problems: [], appended: [], ledgerState: "current" });
});

test("sees no change in spelling, deprecation, a file's name, a BOM or CRLF", () => {
  const proto = shop();
  proto.replace(SHOP, '{path: "/a", verb: "GET"}', '{verb: "GET" path: "/a"}');
  proto.replace(SHOP, "codes = 8", "codes = 8 [packed = true, deprecated = true]");
  proto.replace(SHOP, '"shop/v1"', '"other/v1"');
  for (const file of [SHOP, RULES, LEDGER])
    proto.write(file, `\uFEFF${proto.read(file).replaceAll("\n", "\r\n\r\n")}`);
  renameSync(join(proto.root, SHOP), join(proto.root, "api/protos/moved.proto"));
  expect(proto.check()).toMatchObject({ problems: [], appended: [], ledgerState: "current" });
});

test("a waived rename needs nothing else, and leaves the enum in order", () => {
  const proto = shop();
  proto.commit();
  proto.replace(SHOP, "SHIPPED", "SENT");
  proto.appendTo(LEDGER, "waive shop.v1.Status.SHIPPED Nobody reads the JSON.");
  expect(proto.check({ write: true }).output).toMatch(/WAIVED BREAK: .* Reason: Nobody reads the JSON/);
  proto.commit();
  proto.commit();
  expect(proto.check({ locked: true })).toMatchObject({ problems: [], waived: [] });
});

test("new values that swap places before their release leave the ledger behind", () => {
  const proto = shop();
  proto.commit();
  proto.replace(SHOP, "REFUNDED = -1;", "REFUNDED = -1; A = 1; B = 2;");
  proto.check({ write: true });
  proto.replace(SHOP, "A = 1; B = 2;", "B = 2; A = 1;");
  expect(proto.check()).toMatchObject({ problems: [], ledgerState: "behind" });
});

test("a syntax error is a finding on its line", () => {
  const proto = shop();
  proto.replace(SHOP, "receipt = 3", "receipt 3");
  const [{ problem, file, line }] = proto.check().findings;
  expect(problem).toMatch(/^The proto does not compile/);
  expect(proto.read(file).split("\n")[line - 1]).toContain("receipt");
});

test("guards a proto with no package at the top of a repository, and not its installed packages", () => {
  const proto = withGuard(scratch(), ".");
  proto.write("a.proto", 'syntax = "proto3";\nmessage A { int32 n = 1; }\nmessage AB { int32 n = 1; }\n');
  proto.write("node_modules/x/b.proto", "not a proto");
  expect(() => proto.check()).toThrow("start one with `npx runwire-guard init");
  expect(proto.check({ init: true, write: true }).output).toBe("Wrote ledger.txt, with 4 lines. Commit it.");
  proto.write("a.proto", 'syntax = "proto3";\n');
  expect(proto.check({ init: true, write: true }).problems).toEqual([
    expect.stringMatching(/^A was removed/),
    expect.stringMatching(/^AB was removed/),
  ]);
});

test("does not guard what a buf.yaml lets the proto import from elsewhere", () => {
  const proto = withGuard(scratch(), "own");
  proto.write("buf.yaml", "version: v2\nmodules:\n  - path: own\n  - path: vendor\n");
  proto.write("vendor/money.proto", 'syntax = "proto3";\nmessage Money {}\n');
  proto.write("own/a.proto", 'syntax = "proto3";\nimport "money.proto";\nmessage A { Money m = 1; }\n');
  expect(proto.check({ init: true, write: true }).appended).toEqual([
    "message A",
    "field A.m number=1 type=Money presence=explicit",
  ]);
});

test("guards one folder of a module whose imports start above it", () => {
  const proto = withGuard(scratch(), "own.git");
  proto.write("buf.yaml", "version: v2\n");
  proto.write("vendor/money.proto", 'syntax = "proto3";\nmessage Money {}\n');
  proto.write(
    "own.git/a.proto",
    'syntax = "proto3";\nimport "vendor/money.proto";\nmessage A { Money m = 1; }\n',
  );
  expect(proto.check({ init: true, write: true }).appended).toHaveLength(2);
  proto.replace("own.git/a.proto", "= 1", "= 2");
  expect(proto.check().findings).toMatchObject([{ file: "own.git/a.proto", line: 3, waiveAs: "A.m" }]);
});
