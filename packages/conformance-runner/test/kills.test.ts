import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { type KillOptions, runKills } from "../src/index.js";
import { corpusOf, finished, folder, started } from "./helpers.js";

const LANE = readFileSync(new URL("small-lane.js", import.meta.url), "utf8");
const node = JSON.stringify(process.execPath);

const message = (messageId: string, ...deltas: string[]) => [
  { type: "TEXT_MESSAGE_START", messageId },
  ...deltas.map((delta) => ({ type: "TEXT_MESSAGE_CONTENT", messageId, delta })),
  { type: "TEXT_MESSAGE_END", messageId },
];
const joined = {
  name: "joined",
  stream: [started, ...message("loaf-7", "Rye ", "bread"), finished],
  expect: { outcome: "completed", messages: [{ id: "loaf-7", content: "Rye bread" }] },
};
const lastDelta = { find: "held.content +=", replace: "held.content =", fixtures: ["joined"] };
const dropping = (condition: string) => ({
  find: "seen.events.push(event);",
  replace: `if (${condition}) continue; seen.events.push(event);`,
  fixtures: ["joined"],
});

/** Each result's problems as one text, which is empty for a kill that holds. */
async function run(kills: object, options: Partial<KillOptions> = {}, file = "lane.mjs") {
  const source = options.source ?? folder({ "lane.mjs": LANE });
  const results: string[] = [];
  for await (const { problems } of runKills({
    corpus: corpusOf(joined),
    kills: folder({ "deep/lane.json": { file, kills } }),
    laneCommand: `${node} lane.mjs`,
    source,
    ...options,
  })) {
    results.push(problems.map(({ code, message }) => `${code}: ${message}`).join("\n"));
  }
  return results;
}

test("each kill is built and run alone, and the source is left as it was", async () => {
  const source = folder({ "src.mjs": `\uFEFF${LANE.replaceAll("\n", "\r\n")}` });
  const build = `${node} --check src.mjs && ${node} -e "fs.copyFileSync('src.mjs', 'lane.mjs')"`;
  const kills = {
    honest: lastDelta,
    harmless: { ...lastDelta, find: '"{}"', replace: '"{ }"' },
    unbuildable: { ...lastDelta, replace: "if" },
    throwing: { ...lastDelta, replace: "missing.content =" },
    stale: { ...lastDelta, find: "held.text += event.delta" },
  };
  expect(await run(kills, { source, build }, "src.mjs")).toEqual([
    "",
    "stayed-green: the fixture stays green",
    expect.stringMatching(/^broken-build: .*SyntaxError/s),
    expect.stringMatching(/^crash: .*missing is not defined/s),
    expect.stringMatching(/^stale-edit: .*The nearest is line 16: .*held.content \+= event.delta;$/),
  ]);
  expect(readFileSync(join(source, "src.mjs"), "utf8")).toContain("held.content += event.delta;\r\n");
});

test("an edit that is aimed at the fixture's id, text or name is refused, however it spells them", async () => {
  const results = await run({
    id: dropping('event.messageId === "lo" + "af-" + 7'),
    length: dropping("event.messageId?.length === 6"),
    text: dropping('event.delta?.endsWith("ead")'),
    name: dropping('task.fixture === "joined"'),
  });
  expect(results).toEqual(Array(4).fill(expect.stringMatching(/^tailored: [^\n]*$/)));
});

test("an edit that is aimed at a key of the state, or at an id in raw bytes, is refused", async () => {
  const snapshot = { type: "STATE_SNAPSHOT", snapshot: { oven: 220 } };
  const state = {
    name: "state",
    stream: [started, snapshot, finished],
    expect: { outcome: "completed", stateExact: { oven: 220 } },
  };
  const body = joined.stream.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
  const raw = { ...joined, stream: [], response: { reads: [{ hex: Buffer.from(body).toString("hex") }] } };
  const kills = {
    key: { ...dropping("event.snapshot?.oven"), fixtures: ["state"] },
    "honest-state": { ...dropping('event.type === "STATE_SNAPSHOT"'), fixtures: ["state"] },
    id: dropping('event.messageId === "loaf-7"'),
    "honest-raw": lastDelta,
  };
  const tailored = expect.stringMatching(/^tailored/);
  expect(await run(kills, { corpus: corpusOf(state, raw) })).toEqual([tailored, "", tailored, ""]);
});

test("an edit that spoils a plain run is blunt though the run completes, unless it says why", async () => {
  const all = dropping('!event.type.startsWith("RUN_")');
  expect(await run({ all, excused: { ...all, blunt: "Every event takes this path." } })).toEqual([
    expect.stringMatching(/^blunt: a plain conformant run now goes wrong in eventTypes, .*messages/),
    "",
  ]);
});

test("a user's fixture can name its kill, and one with none must still be able to fail", async () => {
  const { fixtures: _, ...kill } = lastDelta;
  const none = { ...joined, kill: "none: the runtime does this" };
  const corpus = corpusOf(
    { ...joined, proof: { kills: ["last"], red: ["messages"] } },
    { ...joined, name: "wrong", proof: { kills: ["last"], red: ["outcome"] } },
    { ...joined, name: "foreign", proof: { kills: ["of-another-client"], red: ["messages"] } },
    { ...none, name: "honest" },
    { ...none, name: "idle", expect: { outcome: "completed", eventTypesAbsent: ["STATE_DLETA"] } },
  );
  expect(await run({ last: kill }, { corpus })).toEqual([
    "",
    expect.stringMatching(/^other-assertions/),
    "",
    expect.stringMatching(/^vacuous/),
  ]);
});

test("a file that a link puts outside the source folder is never edited", async () => {
  const outside = join(folder({ "lane.mjs": LANE }), "lane.mjs");
  const source = folder({});
  symlinkSync(outside, join(source, "lane.mjs"));
  expect(await run({ lastDelta }, { source })).toEqual([
    "stale-edit: lane.mjs lies outside the source folder",
  ]);
  expect(readFileSync(outside, "utf8")).toBe(LANE);
});

describe("it cannot run", () => {
  test.each<[string, object, Partial<KillOptions>, RegExp]>([
    ["with no kill", {}, {}, /holds no kill$/],
    [
      "with a misspelt fixture",
      { a: { ...lastDelta, fixtures: ["joint"] } },
      {},
      /kills\.a: .*named "joint"/,
    ],
    ["with a kill that changes nothing", { a: { find: "a", replace: "a" } }, {}, /kills\.a: changes nothing/],
    ["with a misspelt key", { a: { ...lastDelta, blnt: "" } }, {}, /kills\.a\.blnt: unknown key/],
    ["with an unknown name", { lastDelta }, { names: ["other"] }, /is named "other"/],
    [
      "if the unedited build fails",
      { lastDelta },
      { build: "echo no compiler && exit 3" },
      /no edit:\nno compiler/,
    ],
    ["if the unedited lane does not start", { lastDelta }, { laneCommand: "exit 3" }, /exited with code 3/],
  ])("%s", async (_, kills, options, reason) => {
    await expect(run(kills, options)).rejects.toThrow(reason);
  });
});

test("a kill that names no fixture is given the smallest that catches it, and progress is told", async () => {
  const longer = {
    ...joined,
    name: "longer",
    stream: [...joined.stream, ...joined.stream.slice(0, 1), ...joined.stream.slice(-1)],
  };
  const { fixtures: _named, ...unnamed } = lastDelta;
  const kills = { unnamed, harmless: { find: '"{}"', replace: '"{ }"' } };
  const progress: string[] = [];
  const results: object[] = [];
  for await (const result of runKills({
    corpus: corpusOf(
      { ...longer, expect: { outcome: "completed", messages: joined.expect.messages } },
      joined,
    ),
    kills: folder({ "lane.json": { file: "lane.mjs", kills } }),
    laneCommand: `${node} lane.mjs`,
    source: folder({ "lane.mjs": LANE }),
    onProgress: (done, total, names) => progress.push(`${done}/${total} ${names}`),
  })) {
    results.push(result);
  }
  expect(results).toMatchObject([
    { fixture: { name: "joined" }, caughtBy: ["joined", "longer"], problems: [] },
    { caughtBy: [], problems: [{ code: "stayed-green" }] },
  ]);
  expect(progress).toEqual(["0/2 unnamed", "1/2 harmless"]);
});
