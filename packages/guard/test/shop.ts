// Somebody else's proto, in a style that is not ours.
import { guard, type Options } from "../src/guard.js";
import { locate } from "../src/locate.js";
import { report } from "../src/report.js";
import { scratch } from "./scratch.js";

export const SHOP = "api/protos/shop/v1/shop.proto";
export const RULES = "api/protos/rules.proto";
export const LEDGER = "api/protos/ledger.txt";

const shopText = `syntax = "proto3";
package shop.v1;
import "google/protobuf/timestamp.proto";
import "rules.proto";
option go_package = "shop/v1";
option (rules.tier) = "gold";

enum Status {
  UNKNOWN = 0;
  SHIPPED = 200;
  PAID = 100;
  REFUNDED = -1;
}
message Order {
  string orderID = 1 [(rules.check) = {max: 9, in: ["a", "b"], routes: [{path: "/a", verb: "GET"}]}];
  map<string, int32> counts = 2;
  bytes receipt = 3;
  float weight = 4 [(rules.number) = 7];
  google.protobuf.Timestamp at = 5;
  oneof payment {
    option (rules.one) = true;
    string card = 6;
    Line voucher = 7;
  }
  message Line {
    enum Unit { PIECE = 0; KILO = 1; }
    sint64 amount = 1;
    Unit unit = 2;
  }
  repeated fixed32 codes = 8;
  reserved 9, 1000 to 2000;
  reserved "legacy";
  // more fields
}
service Shop {
  rpc Get(Order) returns (Order) { option idempotency_level = NO_SIDE_EFFECTS; }
  rpc Watch(Order) returns (stream Order);
}
`;

const rulesText = `syntax = "proto3";
package rules;
import "google/protobuf/descriptor.proto";
message Route { string path = 1; string verb = 2; }
message Check { int32 max = 1; repeated string in = 2; repeated Route routes = 3; optional bool equals = 4; }
extend google.protobuf.FieldOptions { Check check = 50001; int32 number = 50002; }
extend google.protobuf.OneofOptions { bool one = 50001; }
extend google.protobuf.FileOptions { string tier = 50001; }
`;

export function withGuard(folder: ReturnType<typeof scratch>, proto = "api/protos") {
  return {
    ...folder,
    check(options: Options = {}) {
      const project = locate(proto, folder.root);
      const verdict = guard(project, options);
      const problems = verdict.findings.map(({ problem }) => problem);
      return { ...verdict, problems, output: report(verdict, project, options.ci ?? false) };
    },
  };
}

let firstLedger: string | undefined;

/** The proto with its first ledger, outside git until `commit` is called. */
export function shop() {
  const folder = withGuard(scratch());
  folder.write(SHOP, shopText);
  folder.write(RULES, rulesText);
  if (firstLedger === undefined) folder.check({ init: true, write: true });
  firstLedger ??= folder.read(LEDGER);
  folder.write(LEDGER, firstLedger);
  return folder;
}
