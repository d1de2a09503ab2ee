import { join } from "node:path";
import { expect, test } from "vitest";
import { CorpusError, loadCorpus, loadKnownFailing } from "../src/index.js";
import { corpusOf, folder, sound } from "./helpers.js";

const pretty = JSON.stringify(sound(), null, 2);
const utf16 = (text: string) => Buffer.from(text, "utf16le");

function refusal(action: () => unknown): CorpusError {
  try {
    action();
  } catch (error) {
    if (error instanceof CorpusError) return error;
    throw error;
  }
  throw new Error("nothing was refused");
}

test.each([
  ["a BOM", `\ufeff${pretty}`],
  ["CRLF", pretty.replaceAll("\n", "\r\n")],
  ["CR and blank lines", `\r\r${pretty.replaceAll("\n", "\r")}\r\r`],
  ["UTF-16LE", utf16(`\ufeff${pretty}`)],
  ["UTF-16BE", utf16(`\ufeff${pretty}`).swap16()],
])("a fixture saved with %s reads like a clean one", (_, content) => {
  expect(loadCorpus(folder({ "sample.json": content })).entries[0]?.fixture).toEqual(sound());
});

test("a fixture of the older format opens with a proof, and the kills that it names", () => {
  const edits = ["a.ts", "b.ts"].map((file) => ({ file, find: "x", replace: "" }));
  const claim = { red: ["state"], encoding: "protobuf", failsWith: "truncated" };
  const older = sound({ proof: undefined, mutation: { edits, blunt: "Every run does this.", ...claim } });
  const [entry] = loadCorpus(folder({ "sample.json": older })).entries;
  expect(entry?.fixture).toEqual(sound({ proof: { kills: ["sample#1", "sample#2"], ...claim } }));
  expect(entry?.kills).toMatchObject([
    { name: "sample#1", blunt: "Every run does this.", ...edits[0] },
    { name: "sample#2", ...edits[1] },
  ]);
});

test.each([
  ["", "invalid-json", /the file is empty/],
  ['{\n"a": NaN\n}', "invalid-json", /Invalid symbol: found "NaN" at line 2, column 6$/],
  ['{"a": 1} // note', "invalid-json", /comment.* at line 1, column 10$/],
  ['{"a": [1,\n', "invalid-json", /found the end at line 2/],
  ['{"a": 1, "\\u0061": 2}', "invalid-json", /"a" is repeated/],
  ['{\n"name": "a",\n}', "invalid-json", /line 3/],
  ['{"expect": {},\n"expect": {}}', "invalid-json", /"expect" is repeated at line 2/],
  [`{"stream": ${"[".repeat(50_000)}${"]".repeat(50_000)}}`, "invalid-json", /levels deep/],
  [Buffer.from(pretty, "latin1"), "unreadable", /save it as UTF-8/],
  ["[]", "invalid-fixture", /expected object/],
  [
    sound({ proof: undefined, mutation: { red: ["state"] } }),
    "invalid-fixture",
    /: mutation\.edits: missing$/,
  ],
  [sound({ stream: undefined }), "invalid-fixture", /: stream: missing$/],
  [sound({ expect: { outcome: "ok" } }), "invalid-fixture", /: expect\.outcome: .*"completed"/],
  [sound({ response: { reads: [{ hex: "f" }] } }), "invalid-fixture", /: response\.reads\.0.*hex digits/],
])("bad fixture %# is refused with its file and cause", (content, code, message) => {
  const dir = folder({ "bad.json": content });
  const error = refusal(() => loadCorpus(dir));
  expect(error).toMatchObject({ code, file: join(dir, "bad.json") });
  expect(error.message).toMatch(message);
});

test("a folder that is missing, empty or names a fixture twice is refused", () => {
  expect(refusal(() => loadCorpus(join(folder({}), "gone"))).code).toBe("unreadable");
  expect(refusal(() => loadCorpus(folder({ "notes.md": "" }))).code).toBe("no-fixtures");
  expect(refusal(() => loadCorpus(folder({ "a.json": sound(), "b.json": sound() }))).key).toBe("name");
});

test("a public fixture loads as written, beside files that are no fixtures", () => {
  const text =
    '{"name":"a","notes":1,"stream":[{"__proto__":{"x":1}}],"expect":{"outcome":"failed","future":1}}';
  const { entries } = loadCorpus(
    folder({ "streams/a.json": text, "streams/._a.json": "\0", "streams/x.schema.json": "{}" }),
  );
  expect(entries.map(({ fixture }) => JSON.stringify(fixture))).toEqual([text]);
});

const listOf = (content: unknown) =>
  loadKnownFailing(
    join(folder({ "list.txt": content }), "list.txt"),
    corpusOf(sound(), sound({ name: "other" })),
  );

test("a known-failing list gives fixtures, lanes and reasons, however it was saved", () => {
  expect(listOf(utf16("\ufeff# title\r\n\r\n sample.json\t# see #4\r\nother a b # slow"))).toEqual([
    { fixture: "sample", lanes: [], reason: "see #4" },
    { fixture: "other", lanes: ["a", "b"], reason: "slow" },
  ]);
});

test.each([
  ["sample", [], "The list gives no reason."],
  ["# not yet\nsample", [], "not yet"],
  ["# title\n\nsample", [], "The list gives no reason."],
  ["sample: not yet", [], "not yet"],
  ["sample - not yet # soon", [], "not yet # soon"],
  ["sample\tnot yet", [], "not yet"],
  ["sample waits for #12", [], "waits for #12"],
  ["- streams/sample.json # not yet", [], "not yet"],
  ["sample a, b-c # not yet", ["a", "b-c"], "not yet"],
])("the entry %j is read as it was meant", (content, lanes, reason) => {
  expect(listOf(content)).toEqual([{ fixture: "sample", lanes, reason }]);
});

test("an entry needs a fixture that exists", () => {
  expect(refusal(() => listOf("smaple # typo")).message).toMatch(
    /line 1: the corpus has no fixture named smaple/,
  );
});
