import type { Fixture } from "@runwire/conformance-runner";
import { describe, expect, test } from "vitest";
import { describeKill, summarise } from "../../../packages/cli/src/kills/print.js";
import { runKills } from "../src/kill.js";
import { replay } from "../src/replay.js";
import { createSandbox } from "../src/sandbox.js";
import { applyEdits } from "../src/source.js";
import { BOUNDARY, finished, nullResult, started } from "./fixtures.js";

const unedited = createSandbox();

async function runKill(fixture: Fixture, sandbox = unedited, kills = new Map()) {
  return (await runKills(fixture, sandbox, kills))[0]!;
}

function kill(
  fixture: Fixture,
  find: string,
  replace: string,
  { file = BOUNDARY, blunt, ...claim }: any = {},
) {
  const proof = { kills: ["edit"], red: ["warningCodes"], ...claim };
  return runKill({ ...fixture, proof }, unedited, new Map([["edit", { file, find, replace, blunt }]]));
}

const problems = async (result: ReturnType<typeof runKill>) =>
  (await result).problems.map(({ code, message }) => `${code}: ${message}`).join("\n");

const WARN = "!warned.has(owner + pattern)";

test("a kill that holds says which assertions caught it and which stayed green", async () => {
  const result = await kill(nullResult, WARN, "false");
  expect(describeKill(result, false)).toEqual([
    "killed  null-result  red: warningCodes  green: outcome, messageCount",
  ]);
  expect(describeKill(result, true).join("\n")).toMatch(/expected .*null-field.*\n +actual +\[\]/);
});

test("an edit does not outlive its kill", async () => {
  expect(await problems(kill(nullResult, WARN, "false"))).toBe("");
  expect(await problems(kill(nullResult, WARN, `(${WARN})`))).toBe("stayed-green: the fixture stays green");
});

test.each([
  ["stays green", '"/input/forwardedProps",', "", /^stayed-green/],
  [
    "turns other assertions red",
    '          "/result",\n',
    "",
    /^other-assertions: .*went red: \["outcome","warningCodes"\]$/,
  ],
  ["finds nothing", "no such text", "", /^stale-edit: .*boundary.ts does not contain "no such text"/],
  ["finds two places", '"/result"', "", /^stale-edit: .* more than once, on lines \d+, \d+$/],
  ["does not compile", WARN, "if", /^broken-build: .*boundary.ts: Unexpected token/],
  ["imports what is not there", '"./edit.js"', '"./gone.js"', /^broken-build: .*gone\.ts/],
  ["throws", WARN, "missing()", /^crash: .*missing is not defined/],
  ["loops for ever", "warned.add(", "while (true);\nwarned.add(", /^crash: .*a loop never ends/],
  ["breaks every run", "next(event);", "", /^blunt: a plain conformant run now fails/m],
])("an edit that %s fails", async (_, find, replace, reason) => {
  expect(await problems(kill(nullResult, find, replace))).toMatch(reason);
});

test("a run that never settles is a crash, and a timeout costs no waiting", async () => {
  const stalled: Fixture = { ...nullResult, stream: [started], response: { end: "stall" } };
  const idle = { ...stalled, client: { limits: { idleTimeout: 3_600_000 } } };
  expect(await replay(unedited, { fixture: idle, encoding: "sse" })).toMatchObject({
    observation: { error: { code: "idle-timeout" } },
  });
  await expect(unedited.run(() => new Promise(() => {}))).rejects.toThrow("the run never ends");
});

test("declaring an assertion that stays green fails", async () => {
  const result = kill(nullResult, WARN, "false", { red: ["warningCodes", "messageCount"] });
  expect(await problems(result)).toMatch(/^other-assertions/);
});

test("an edit to a file that the client does not load is pointed out", async () => {
  const file = "packages/protocol/src/rules/index.ts";
  expect(await problems(kill(nullResult, "export const", "const", { file }))).toMatch(
    /^stayed-green: .*does not load .*rules/,
  );
});

test("a blunt edit passes with its reason, and a reason with no blunt edit fails", async () => {
  const blunt = "every event takes this path";
  expect(await problems(kill(nullResult, "next(event);", "", { blunt, red: ["outcome"] }))).toBe("");
  expect(await problems(kill(nullResult, WARN, "false", { blunt }))).toMatch(/^not-blunt/);
  const deferred = { blunt: "later", red: ["outcome"] };
  expect(await problems(kill(nullResult, "next(event);", "", deferred))).toMatch(/^blunt/);
});

test("a fixture that is red with no edit proves nothing", async () => {
  const wrong: Fixture = { ...nullResult, expect: { outcome: "completed", warningCodes: ["era-loss"] } };
  expect(await problems(kill(wrong, WARN, "false"))).toMatch(/^already-red/);
});

test("a kill on an encoding that cannot carry the fixture fails", async () => {
  expect(await problems(kill(nullResult, WARN, "false", { encoding: "protobuf" }))).toMatch(/^not-judged/);
});

describe("a fixture that expects failure", () => {
  const bad = { type: "TEXT_MESSAGE_CHUNK", messageId: "m", role: null };
  const failing = (...stream: object[]): Fixture => ({
    name: "null-role",
    stream: [started, ...stream],
    expect: { outcome: "failed", errorCode: "invalid-event" },
  });
  const tolerate = (fixture: Fixture, claim: object) =>
    problems(kill(fixture, 'case "TOOL_CALL_RESULT":', 'case "TEXT_MESSAGE_CHUNK":', claim));

  test("must complete once its check is removed", async () => {
    expect(await tolerate(failing(bad, finished), { red: ["outcome", "errorCode"] })).toBe("");
    expect(await tolerate(failing(bad), { red: ["errorCode"] })).toMatch(
      /^still-fails: .*"failsWith": "truncated"$/,
    );
  });

  test("or name the other code that it fails with", async () => {
    expect(await tolerate(failing(bad), { red: ["errorCode"], failsWith: "truncated" })).toBe("");
    expect(await tolerate(failing(bad), { red: ["errorCode"], failsWith: "limit" })).toMatch(
      /^wrong-fails-with: "failsWith" says limit, but the run fails with truncated/,
    );
    expect(
      await tolerate(failing(bad, finished), { red: ["outcome", "errorCode"], failsWith: "limit" }),
    ).toMatch(/^wrong-fails-with: .*the run completes$/);
  });

  test("is not killed by an edit that leaves its check in place", async () => {
    const fixture = failing({ ...bad, rawEvent: null }, finished);
    fixture.expect.warningCodes = ["null-field"];
    expect(await problems(kill(fixture, WARN, "false", { failsWith: "invalid-event" }))).toMatch(
      /^still-fails/,
    );
  });
});

describe("cheats", () => {
  const counted: Fixture = {
    name: "counted",
    stream: [started, { type: "TEXT_MESSAGE_CHUNK", messageId: "own-id", delta: "Hi" }, finished],
    expect: { outcome: "completed", messageCount: 1 },
  };
  const drop = (condition: string, fixture = counted) =>
    problems(kill(fixture, "next(event);", `if (!(${condition})) next(event);`, { red: ["messageCount"] }));
  const dropId = (messageId: string, condition: string) =>
    drop(`[event.messageId].some((id) => id !== undefined && ${condition})`, {
      ...counted,
      stream: [started, { type: "TEXT_MESSAGE_CHUNK", messageId, delta: "Hi" }, finished],
    });

  test("an edit that drops the fixture's own id is refused, and one that is a mistake is not", async () => {
    expect(await drop('event.messageId === ["own", "id"].join("-")')).toMatch(/^tailored/);
    expect(await drop('event.type.endsWith("_CHUNK")')).toBe("");
  });

  test.each([
    ["map", 'id === "map"'],
    ["constructor", 'id === "constructor"'],
    ["   ", 'id === "   "'],
    ["§", 'id.includes("§")'],
    ["true", 'id.includes("true")'],
    ["a-b", 'id.includes("-")'],
  ])("an id such as %j is no way round the renaming", async (messageId, condition) => {
    expect(await dropId(messageId, condition)).toMatch(/^tailored/);
  });

  test("but to mishandle every inherited name, or the empty id, is a mistake", async () => {
    expect(await dropId("constructor", "id in {}")).toBe("");
    expect(await dropId("", "!id")).toBe("");
  });

  test("an edit that spares only the plain run's id is blunt", async () => {
    expect(await dropId("own-id", 'id !== "m1"')).toMatch(/^blunt/);
  });

  test("an edit that drops all but the run's own events is blunt", async () => {
    expect(await drop('!event.type.startsWith("RUN_")')).toMatch(/^blunt: .*goes wrong in eventTypes/);
  });

  test("a fixture with no kill must go red on an empty run", async () => {
    const none = { ...counted, kill: "none: the runtime does this" };
    expect(await problems(runKill(none))).toBe("");
    const idle: Fixture = { ...none, expect: { outcome: "completed", eventTypesAbsent: ["STATE_DLETA"] } };
    expect(await problems(runKill(idle))).toMatch(/^vacuous/);
  });
});

test("a fixture runs each kill that it names, and fails on a name that is not defined", async () => {
  const kills = new Map([
    ["quiet", { name: "quiet", definedIn: "", file: BOUNDARY, find: WARN, replace: "false" }],
  ]);
  const claim = (name: string) => ({ kills: [name], red: ["warningCodes" as const] });
  const fixture = { ...nullResult, proof: { ...claim("quiet"), further: [claim("queit")] } };
  expect((await runKills(fixture, unedited, kills)).map(({ problems }) => problems)).toEqual([
    [],
    [{ code: "unknown-kill", message: "no kill is named queit" }],
  ]);
});

test("the summary counts fixtures with no kill, and lists the assertions that no kill turned red", async () => {
  const held = [
    await runKill({ ...nullResult, kill: "none: the runtime does this" }),
    await kill(nullResult, WARN, "false"),
  ];
  expect(summarise(held, true).filter(Boolean)).toEqual([
    "No kill turns outcome red: null-result",
    "No kill turns messageCount red: null-result",
    "1 killed, 0 failed, 1 with no kill.",
  ]);
  const prose = await runKill({ ...nullResult, kill: "Prose alone." });
  expect(prose.problems[0]!.code).toBe("no-proof");
  expect(summarise([...held, prose], true).filter(Boolean)).toEqual(["1 killed, 1 failed, 1 with no kill."]);
});

test.each([
  [["1.result"], /^$/],
  [["1.result", "1.usage"], /^$/],
  [["1.reslut"], /^never-red: no kill of this fixture turns eventAbsentPaths red/],
  [["1.usage"], /^never-red: no kill of this fixture turns eventAbsentPaths red/],
  [["1.result", "1.usgae"], /^never-red: "1.usgae" is always absent/],
])("a kill that keeps a null result is judged for the absence of %j", async (eventAbsentPaths, verdict) => {
  const fixture = { ...nullResult, expect: { ...nullResult.expect, eventAbsentPaths } };
  const red = eventAbsentPaths.includes("1.result") ? ["warningCodes", "eventAbsentPaths"] : ["warningCodes"];
  const mistake = "read(value.result === null ? { ...value, result: 0 } : value)";
  expect(await problems(kill(fixture, "read(value)", mistake, { red }))).toMatch(verdict);
});

test("an absence is listed unless a kill of its own fixture turns it red", () => {
  const result = (name: string, status: "passed" | "failed") => ({
    fixture: { ...nullResult, name },
    kills: [],
    problems: [],
    assertions: (["errorOmits", "errorCode"] as const).map((name) => ({ name, status })),
  });
  expect(summarise([result("a", "failed"), result("b", "passed"), result("b", "passed")], true)).toEqual([
    "",
    "No kill turns errorOmits red: b",
    "3 killed, 0 failed, 0 with no kill.",
  ]);
});

test.each([BOUNDARY, "packages/client/src/gone.ts"])(
  "a quote that has left %s is found in its new file",
  (file) => {
    expect(() => applyEdits([{ file, find: "function translateThinking", replace: "" }])).toThrow(
      /the quote is at packages\/shims\/src\/thinking\.ts:\d+\)$/,
    );
  },
);

test("a replacement is taken literally", () => {
  expect(applyEdits([{ file: "f", find: "b", replace: "$&$`" }], new Map([["f", "abc"]])).get("f")).toBe(
    "a$&$`c",
  );
});
