// Lists the mutants of a source file, and marks its branches to learn which fixtures reach each one.
import * as t from "@babel/types";
import { insert, parseSource } from "./source.js";

/** One small change to a file. */
export interface Mutant {
  line: number;
  start: number;
  end: number;
  replacement: string;
  /** The offset of the innermost statement or branch around it, or `undefined` if there is none. */
  branch: number | undefined;
}

const OPERATORS: Record<string, string[]> = {
  "===": ["!=="],
  "!==": ["==="],
  "==": ["!="],
  "!=": ["=="],
  "<": ["<=", ">="],
  "<=": ["<", ">"],
  ">": [">=", "<="],
  ">=": [">", "<"],
  "+": ["-"],
  "-": ["+"],
  "*": ["/"],
  "/": ["*"],
  "%": ["*"],
  "+=": ["-=", "="],
  "-=": ["+="],
  "??=": ["="],
  "||=": ["="],
  "&&=": ["="],
};

const METHODS: Record<string, string> = {
  startsWith: "endsWith",
  endsWith: "startsWith",
  some: "every",
  every: "some",
  find: "findLast",
  findLast: "find",
  findIndex: "findLastIndex",
  findLastIndex: "findIndex",
  push: "unshift",
  min: "max",
  max: "min",
};

/** What may take a node's place. */
function replacements(node: t.Node, parent: t.Node, key: string, text: string): string[] {
  const source = (part: t.Node): string => text.slice(part.start as number, part.end as number);
  const found: string[] = [];
  if (key === "test" && !t.isSwitchCase(parent))
    found.push(...(t.isLoop(parent) ? ["false"] : ["true", "false"]));

  switch (node.type) {
    case "BinaryExpression":
    case "AssignmentExpression":
      for (const operator of OPERATORS[node.operator] ?? []) {
        found.push(`(${source(node.left)}) ${operator} (${source(node.right)})`);
      }
      break;
    case "LogicalExpression":
      found.push(`(${source(node.left)})`, `(${source(node.right)})`);
      break;
    case "UnaryExpression":
      if (node.operator === "!" || node.operator === "-") found.push(`(${source(node.argument)})`);
      break;
    case "BooleanLiteral":
      found.push(String(!node.value));
      break;
    case "NumericLiteral":
      found.push(String(node.value + 1));
      break;
    case "StringLiteral":
      found.push(node.value === "" ? '"mutant"' : '""');
      break;
    case "Identifier":
      if (key === "property" && Object.hasOwn(METHODS, node.name)) found.push(METHODS[node.name] as string);
      break;
    case "SpreadElement":
      found.push("...[]");
      break;
    case "ReturnStatement":
      // Without an early return, the code after it runs.
      if (!t.isBlockStatement(parent) || node.argument == null) found.push(";");
      break;
    case "ExpressionStatement":
    case "ThrowStatement":
    case "BreakStatement":
    case "ContinueStatement":
      found.push(";");
      break;
  }
  return [...new Set(found)].filter((replacement) => replacement !== source(node));
}

/** A sentence for people. Fixtures expect codes, never wording, so wording is not mutated. */
function isProse(node: t.Node): boolean {
  const sentence = /[a-z] | [a-z]/;
  if (t.isTemplateLiteral(node)) return node.quasis.some((part) => sentence.test(part.value.raw));
  return t.isStringLiteral(node) && sentence.test(node.value);
}

function isInert(node: t.Node): boolean {
  const reexport = t.isExportAllDeclaration(node) || (t.isExportNamedDeclaration(node) && !node.declaration);
  const type = t.isTSType(node) || t.isTSInterfaceDeclaration(node) || t.isTSTypeAliasDeclaration(node);
  return t.isImportDeclaration(node) || reexport || type;
}

/** Code that may or may not run when the code around it does, and the text that puts a probe ahead of it. */
function probeAround(node: t.Node, parent: t.Node, key: string): [before: string, after: string] | undefined {
  // A function declaration is hoisted: it can be called though its own place is never reached.
  if (t.isFunctionDeclaration(node) || t.isBlockStatement(node)) return undefined;
  if (t.isBlockStatement(parent) || (t.isSwitchCase(parent) && key === "consequent")) return ["PROBE;", ""];
  const isBranch =
    key === "consequent" ||
    key === "alternate" ||
    (key === "right" && t.isLogicalExpression(parent)) ||
    (key === "body" && (t.isLoop(parent) || t.isArrowFunctionExpression(parent)));
  if (!isBranch) return undefined;
  return t.isStatement(node) ? ["{PROBE;", "}"] : ["(PROBE,", ")"];
}

/** Walks the code that can be mutated, and finds its mutants and the places of its probes. */
function survey(text: string, file: string): { mutants: Mutant[]; probes: [offset: number, text: string][] } {
  const mutants: Mutant[] = [];
  const probes: [number, string][] = [];

  function visit(node: t.Node, parent: t.Node, key: string, outer: number | undefined): void {
    if (isInert(node) || isProse(node)) return;
    const [start, end] = [node.start as number, node.end as number];
    const probe = probeAround(node, parent, key);
    const branch = probe ? start : outer;
    if (probe) probes.push([start, probe[0].replace("PROBE", `$hit(${JSON.stringify(`${file}:${start}`)})`)]);
    for (const replacement of replacements(node, parent, key, text)) {
      mutants.push({ line: node.loc?.start.line as number, start, end, replacement, branch });
    }
    for (const childKey of t.VISITOR_KEYS[node.type] ?? []) {
      const children = [(node as unknown as Record<string, t.Node | t.Node[]>)[childKey]].flat();
      for (const child of children) {
        if (child) visit(child, node, childKey, branch);
      }
    }
    if (probe) probes.push([end, probe[1]]);
  }

  const parsed = parseSource(text);
  visit(parsed.program, parsed, "program", undefined);
  return { mutants, probes };
}

export function mutantsOf(text: string): Mutant[] {
  return survey(text, "").mutants;
}

export function applyMutant(text: string, mutant: Mutant): string {
  return text.slice(0, mutant.start) + mutant.replacement + text.slice(mutant.end);
}

/** Puts a probe ahead of each statement and branch. A probe is named `file:offset`. */
export function instrument(file: string, text: string): string {
  return insert(text, survey(text, file).probes);
}
