// Holds the package to every name that the published packages export.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import * as referenceSchemas from "@ag-ui/core/schemas";
import * as encoder from "@ag-ui/encoder";
import ts from "typescript-api";
import { describe, expect, test, vi } from "vitest";
import * as schemas from "../src/schemas.js";
import { agentOf, compat, FINISH, muteConsole, reference, START, user } from "./both.js";

muteConsole();

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

test("every value is there, and constants are equal", () => {
  for (const [name, value] of Object.entries({ ...reference, ...encoder })) {
    if (typeof value === "function") expect(compat[name], name).toBeTypeOf("function");
    // A later protocol has more event types, and another version.
    else if (name === "EventType") expect(compat.EventType).toMatchObject(value);
    else if (name !== "PROTOCOL_VERSION") expect(compat[name], name).toEqual(value);
  }
  expect(Object.keys(reference).filter((name) => !(name in compat))).toEqual([]);
});

/** The published package's types that ours lack, and those that are not assignable to ours. */
function compareTypes(edit = (declarations: string) => declarations) {
  const published = createRequire(import.meta.url).resolve("@ag-ui/client");
  const entries = [published.replace(/\.js$/, ".d.mts"), here("../dist/index.d.ts")];
  // Two copies of Observable are two types.
  const paths = { rxjs: [here("../node_modules/rxjs/dist/types/index.d.ts")] };
  const options = { strict: true, module: ts.ModuleKind.NodeNext, types: [], paths };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => (existsSync(file) ? edit(readFileSync(file, "utf8")) : undefined);
  const program = ts.createProgram(entries, options, host);
  const checker = program.getTypeChecker();

  const [theirs, ours] = entries.map((entry) => {
    const types = new Map();
    for (const one of checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(entry)!)!,
    )) {
      const symbol = one.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(one) : one;
      if (symbol.flags & ts.SymbolFlags.Type) types.set(one.name, checker.getDeclaredTypeOfSymbol(symbol));
    }
    return types;
  });
  // These take a parameter, and look it up in AGUIEventByType, which is compared.
  const generic = ["AGUIEventOf", "EventPayloadOf"];
  const names = [...theirs.keys()].sort();
  return {
    count: names.length,
    missing: names.filter((name) => !ours.has(name)),
    unassignable: names
      .filter((name) => ours.has(name) && !generic.includes(name))
      .filter((name) => !checker.isTypeAssignableTo(theirs.get(name), ours.get(name))),
  };
}

test("every type is there, and is assignable to ours unless it is or names a class with hidden members", () => {
  const { count, missing, unassignable } = compareTypes();
  expect(count).toBeGreaterThan(150);
  expect(missing).toEqual([]);
  // Once our protocol has an event that theirs lacks, so has our table of events.
  const hasLaterEvents = Object.keys(compat.EventType).some((type) => !(type in reference.EventType));
  expect(unassignable.filter((name) => !/Agent$|Middleware|Compatibility/.test(name))).toEqual([
    ...(hasLaterEvents ? ["AGUIEventByType"] : []),
    "AgentSubscriber",
    "AgentSubscriberParams",
    "DebugLogger",
    "DebugLoggerInput",
  ]);
});

test("those are assignable too, once the two things that TypeScript compares by name are taken out", () => {
  const withoutHiddenMembers = (text) => text.replace(/^\s+(private|protected) .*;$/gm, "");
  const ourEventType = `type EventType = import(${JSON.stringify(here("../dist/index.js"))}).EventType;`;
  const withoutEnum = (text) =>
    text.replace(/declare enum EventType \{[^}]*\}/, ourEventType).replace(/\bEventType\.([A-Z_]+)/g, '"$1"');
  expect(compareTypes((text) => withoutEnum(withoutHiddenMembers(text))).unassignable).toEqual([]);
});

test("every schema is there, and judges a value as the published one does", () => {
  const part = (type) => ({ type, source: { type: "url", value: "u" } });
  const samples = [
    ...[
      undefined,
      null,
      1,
      "",
      "/a",
      "a",
      "tool",
      "user",
      "reasoning",
      "message",
      "tool-call",
      "RAW",
      [],
      {},
    ],
    ...[
      START,
      FINISH,
      user("u"),
      { id: "m", role: "other" },
      { subagentRunId: 1 },
      { type: "text", text: "a" },
    ],
    ...["image", "audio", "video", "document"].map(part),
    ...[part("image").source, { type: "data", value: "", mimeType: "a/b" }],
    ...[[{ op: "remove", path: "/a" }], [{ op: "remove", path: "a" }]],
  ];
  const { PROTOCOL_VERSION, ...published } = referenceSchemas;
  const ours = { ...schemas };
  expect(schemas.PROTOCOL_VERSION).toBe(compat.PROTOCOL_VERSION);
  for (const [name, schema] of Object.entries(published)) {
    const accepted = (by) => samples.filter((sample) => by.safeParse(sample).success);
    expect(ours, name).toHaveProperty(name);
    expect(accepted(ours[name]), name).toEqual(accepted(schema));
  }
});

describe("with a second copy of the package, as when @ag-ui/core is overridden too", async () => {
  vi.resetModules();
  const core = await import("../src/errors.js");

  test("an error of one copy is an instance of the other's class", async () => {
    expect(core.AGUIError).not.toBe(compat.AGUIError);
    const thrown = await agentOf(compat, [FINISH])
      .runAgent()
      .catch((error) => error);
    const errors = [
      thrown,
      new compat.AGUIConnectNotImplementedError(),
      new compat.AGUIEnforcementLimitError(1),
    ];
    const classes = [core.AGUIError, core.AGUIConnectNotImplementedError, core.AGUIEnforcementLimitError];
    expect(
      [...errors, new Error(), null, "text"].map((each) => classes.map((type) => each instanceof type)),
    ).toEqual([
      [true, false, false],
      [true, true, false],
      [true, false, true],
      ...Array(3).fill([false, false, false]),
    ]);
  });

  test("an agent that throws the other's error for a missing `connect` connects to nothing", async () => {
    const agent = agentOf(compat, []);
    agent.connect = () => {
      throw new core.AGUIConnectNotImplementedError();
    };
    await expect(agent.connectAgent()).resolves.toMatchObject({ newMessages: [] });
  });

  test("a program's own subclass has only its own instances", () => {
    class Own extends core.AGUIError {}
    expect([new Own() instanceof Own, new Own() instanceof compat.AGUIError]).toEqual([true, true]);
    expect(new core.AGUIError() instanceof Own).toBe(false);
  });
});
