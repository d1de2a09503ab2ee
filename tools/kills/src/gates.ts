// Finds a comparison of a peer's version that is not a row of the shim table, where no fixture would hold it.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type Node, traverseFast } from "@babel/types";
import { type Overlay, parseSource, ROOT, readSource } from "./source.js";

/** The comparisons that choose no behaviour by a peer's era, each with its reason. */
const NO_GATES: Record<string, string> = {
  "compareVersions(highest(b.upTo), highest(a.upTo))": "orders the table",
  "compareVersions(version, highest(row.upTo))": "selects the table's rows",
  "compareVersions(declared, PROTOCOL_VERSION)": "warns of a newer peer (VER-3)",
  "compareVersions(PROTOCOL_VERSION, API_VERSION)": "compares two versions of our own",
  "/^\\d+\\.\\d+$/.test(protocolVersion)": "has the checker judge the form of a version (VER-2)",
  "protocolVersion !== PROTOCOL_VERSION": "has the checker say by which version it judged",
};

const COMPARISONS = ["<", "<=", ">", ">=", "==", "===", "!=", "!=="];
const PROBES = ["startsWith", "endsWith", "includes", "localeCompare", "match", "split", "test", "exec"];
const PEER_VERSION = /(peer|protocol)_?version$/i;
const VERSION_TEXT = /^v?\d+\.(\d+|x)?(\.(\d+|x)?)?$/;

function nameOf(node: Node): string {
  if (node.type === "Identifier") return node.name;
  return node.type === "MemberExpression" || node.type === "OptionalMemberExpression"
    ? nameOf(node.property)
    : "";
}

/** Whether an expression is a version: by its name, as a literal, or as a number or default made of one. */
function isVersion(node: Node): boolean {
  if (node.type === "StringLiteral") return VERSION_TEXT.test(node.value);
  if (node.type === "LogicalExpression") return isVersion(node.left);
  if (node.type === "CallExpression") {
    return (
      ["Number", "parseFloat", "parseInt"].includes(nameOf(node.callee)) && node.arguments.some(isVersion)
    );
  }
  return PEER_VERSION.test(nameOf(node));
}

const isAbsence = (node: Node): boolean => node.type === "NullLiteral" || nameOf(node) === "undefined";

function comparesVersions(node: Node): boolean {
  if (node.type === "SwitchStatement") return isVersion(node.discriminant);
  if (node.type === "BinaryExpression") {
    const sides = [node.left, node.right];
    return COMPARISONS.includes(node.operator) && sides.some(isVersion) && !sides.some(isAbsence);
  }
  if (node.type !== "CallExpression" && node.type !== "OptionalCallExpression") return false;
  const { callee } = node;
  if (nameOf(callee) === "compareVersions") return true;
  return (
    "object" in callee &&
    PROBES.includes(nameOf(callee)) &&
    [callee.object, ...node.arguments].some(isVersion)
  );
}

/** The hand-written source of the packages that speak to a peer. The runner only judges, and the guard has none. */
function sources(): string[] {
  const packages = readdirSync(join(ROOT, "packages")).filter(
    (name) => !["conformance-runner", "guard"].includes(name),
  );
  return packages.flatMap((name) =>
    readdirSync(join(ROOT, "packages", name, "src"), { recursive: true, encoding: "utf8" })
      .map((file) => `packages/${name}/src/${file.replaceAll("\\", "/")}`)
      .filter((file) => file.endsWith(".ts") && !file.includes("/gen/")),
  );
}

/** Each gate outside the table, as its place and its text. */
export function findGates(overlay: Overlay = new Map()): { place: string; code: string }[] {
  const gates: { place: string; code: string }[] = [];
  for (const file of sources()) {
    const text = overlay.get(file) ?? readSource(file);
    if (!/version/i.test(text)) continue;
    traverseFast(parseSource(text), (node) => {
      if (!comparesVersions(node)) return;
      const [code = ""] = text.slice(node.start ?? 0, node.end ?? 0).split("\n");
      if (!Object.hasOwn(NO_GATES, code)) gates.push({ place: `${file}:${node.loc?.start.line}`, code });
    });
  }
  return gates;
}
