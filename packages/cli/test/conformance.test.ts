import { execFileSync, execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { expect, test, vi } from "vitest";
import { finished, folder, sound, started } from "../../conformance-runner/test/helpers.js";
import { register } from "../src/commands/conformance.js";
import { commandLine, findHome } from "../src/conformance/home.js";
import { progressOn } from "../src/conformance/progress.js";

async function conformance(fixtures: object[], args: string[] = []) {
  const dir = folder(Object.fromEntries(fixtures.map((fixture, index) => [`${index}.json`, fixture])));
  const program = new Command().exitOverride();
  register(program);
  const stdout = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  try {
    await program.parseAsync(["conformance", "--corpus", dir, ...args], { from: "user" });
    return { dir, code: process.exitCode, out: stdout.mock.calls.map(([text]) => text).join("") };
  } finally {
    vi.restoreAllMocks();
    process.exitCode = undefined;
  }
}

const red = (changes = {}) =>
  sound({ name: "red", expect: { outcome: "completed", state: ["x"] }, ...changes });

test("our lanes pass a sound fixture, and binary says what it cannot carry", async () => {
  const future = sound({
    name: "future",
    area: "processing",
    kind: "choice",
    stream: [started, { type: "FUTURE" }, finished],
    expect: { outcome: "completed", warnings: ["their words"] },
  });
  const { code, out } = await conformance([sound(), future]);
  expect(out).toMatch(
    /^Requirements .*\nrule .*\n.*\nSTATE-1 +1✓ +1✓\n.*\nrequirements +1✓ +1✓\n\nChoices /m,
  );
  expect(out).toMatch(/^processing +1✓ +1○\n.*\nchoices +1✓ +1○$/m);
  expect(out).toContain("1 not judged: binary cannot carry the stream");
  expect(out).toContain('1 assertion relaxed to "it warns"');
  expect(code).toBe(0);
});

test("a failure shows expected against actual, the rule and how to rerun it; a choice is kept apart", async () => {
  const { code, out, dir } = await conformance(
    [red(), red({ name: "picky", kind: "choice" })],
    ["--lane", "runwire", "--lane-timeout", "60"],
  );
  expect(out).toMatch(
    /Data lost or wrong\n {2}✗ The state is wrong .*\n +red: .*\n +state at 0\n +expected +"x"\n +actual +"é"\n +STATE-1 \(MUST\): /,
  );
  expect(out).toContain(
    `Rerun: npm start -- conformance --corpus ${dir} --lane-timeout 60 --lane runwire red\n`,
  );
  expect(out).toContain("Changed choices\n  ✗ It differs from Runwire on STATE-1  1 fixture\n    picky: ");
  expect([code, out.trimEnd().split("\n").at(-1)]).toEqual([
    1,
    "Does not hold: 1 failure, 1 changed choice.",
  ]);
});

test("the report opens with the causes, worst first, each shown by its smallest fixture", async () => {
  const step = (type: string, stepName: string) => ({ type, stepName });
  const refused = (name: string, stepName: string) =>
    sound({
      name,
      stream: [started, step("STEP_FINISHED", stepName), finished],
      expect: { outcome: "completed" },
    });
  const fixtures = [
    red({ name: "advice", kind: "recommendation", rules: ["PROC-5"] }),
    sound({ name: "lax", rules: ["RUN-1", "PROC-15"], expect: { outcome: "failed" } }),
    refused("long", "step-1000"),
    refused("short", "s1"),
    red(),
  ];
  const page = join(folder({}), "report.html");
  const { out } = await conformance(fixtures.concat(sound()), ["--lane", "runwire", "--report", page]);
  expect(out.match(/^\S.*/gm)!.slice(1, 5)).toEqual([
    "Data lost or wrong",
    "A valid stream rejected",
    "An invalid stream accepted",
    "Recommendations not followed",
  ]);
  expect(out).toMatch(/2 fixtures\n {4}short: .*Rerun: [^\n]* short\n {4}Also: long\n/s);
  const html = readFileSync(page, "utf8");
  expect(html.match(/(?<=class="card cause )\w+/g)).toEqual([
    "wrong",
    "rejected",
    "accepted",
    "recommendation",
  ]);
  expect(html).toContain('id="only-rejected"');
  // PROC-15 is a choice of ours, and explains no requirement.
  expect(out + html).not.toContain("PROC-15 (CHOICE)");
});

test("one fault is one cause, and hides no other", async () => {
  const says = (name: string, area: string, delta: string, content: string) =>
    sound({
      name,
      area,
      stream: [started, { type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta }, finished],
      expect: { outcome: "completed", messages: [{ content }] },
    });
  const fixtures = [
    says("latin-1", "sse", "cafÃ©", "café"),
    says("replaced", "text", "a?b", "a😀b"),
    says("cut", "text", "Rye", "Rye bread"),
    { ...says("kept", "processing", "Rye Rye", "Rye"), rules: ["PROC-4"] },
    sound({
      name: "in-event",
      rules: ["PROC-3"],
      expect: { outcome: "completed", eventAbsentPaths: ["0.runId"] },
    }),
  ];
  const { out } = await conformance(fixtures, ["--lane", "runwire"]);
  expect(out.match(/(?<=^ {2}✗ ).*/gm)).toEqual([
    "Streamed text is lost (text)  1 fixture",
    "Text beyond ASCII is garbled  2 fixtures",
    "What the protocol does not declare is not removed as it should be  2 fixtures",
  ]);
});

test("a fixture that is run by name shows all that the client was given", async () => {
  const response = { reads: [": hello\n\n", { event: started }, { event: finished }] };
  const fixtures = [sound(), red({ input: { state: [1] }, stream: [], response })];
  const { out } = await conformance(fixtures, ["--lane", "runwire", "red"]);
  expect(out).toContain('input: {"state":[1]}\n      read: ": hello\\n\\n"\n');
});

test("the verdict counts the fixtures that no lane judged", async () => {
  const fixtures = [sound(), sound({ name: "binary", encoding: "protobuf" })];
  const { out } = await conformance(fixtures, ["--lane", "runwire"]);
  expect(out).toContain("Holds: 2 fixtures on 1 lane. Not judged: 1 of them.\n");
});

test("a command that a report prints works from the user's folder", () => {
  const project = folder({ "node_modules/.bin/runwire": "" });
  const installed = { dir: join(project, "node_modules/@runwire/cli/conformance"), isCheckout: false };
  const clone = { dir: "/clone/conformance", isCheckout: true };
  expect(commandLine(installed, ["codec"], project)).toBe("npx runwire codec");
  expect(commandLine(installed, ["codec"], folder({}))).toBe("runwire codec");
  expect(commandLine(clone, ["codec"], "/clone")).toBe("npm start -- codec");
  expect(commandLine(clone, ["codec"], project)).toBe("npm --prefix /clone start -- codec");
});

test("names select fixtures and areas, and a wrong one is an error", async () => {
  const fixtures = [sound(), red({ area: "other" })];
  expect((await conformance(fixtures, ["sample"])).code).toBe(0);
  expect((await conformance(fixtures, ["other"])).code).toBe(1);
  await expect(conformance(fixtures, ["samp"])).rejects.toThrow('named "samp". Did you mean sample?');
  await expect(conformance(fixtures, ["--lane", "nobody"])).rejects.toThrow(
    "The lanes are runwire, runwire-protobuf",
  );
});

test("a known-failing list excuses a failure, and nothing else", async () => {
  const args = ["--known-failing", join(folder({ "list.txt": "red # not yet" }), "list.txt")];
  expect(await conformance([red()], args)).toMatchObject({
    code: 0,
    out: expect.stringContaining("not yet"),
  });
  expect((await conformance([sound({ name: "red" })], args)).code).toBe(1);
});

test("--kind runs one kind alone", async () => {
  const fixtures = [sound(), red({ kind: "choice" })];
  expect(await conformance(fixtures, ["--kind", "requirement"])).toMatchObject({
    code: 0,
    out: expect.stringContaining("Holds: 1 fixture "),
  });
  expect((await conformance(fixtures, ["--kind", "choice"])).code).toBe(1);
  await expect(conformance([sound()], ["--kind", "choice"])).rejects.toThrow('has "kind": "choice"');
});

test("a broken rule has a row of its own, and the rest of its family share one", async () => {
  const fixtures = [sound(), sound({ name: "b", rules: ["STATE-2"] }), red({ rules: ["STATE-4"] })];
  const { out } = await conformance(fixtures, ["--lane", "runwire"]);
  expect(out).toMatch(/^STATE-4 +1✗\nSTATE, 2 other rules +2✓$/m);
  const json = await conformance(fixtures, ["--lane", "runwire", "--format", "json"]);
  expect(JSON.parse(json.out).lanes).toMatchObject([
    { brokenRules: ["STATE-4"], requirements: { passed: 2, failed: 1 } },
  ]);
});

test("a pass under an override is shown as different in every format", async () => {
  const fixtures = [red({ expectOverrides: { runwire: { intentional: "It has accents.", state: ["é"] } } })];
  const run = async (format: string) =>
    (await conformance(fixtures, ["--lane", "runwire", "--format", format])).out;
  expect(await run("table")).toMatch(/^STATE-1 +1≈$/m);
  expect(await run("junit")).toContain('<skipped message="different: It has accents."');
  expect(JSON.parse(await run("json")).fixtures[0].results[0].different).toBe(true);
});

test("one flag writes the known-failing list, and later ratchets it down", async () => {
  const file = join(folder({}), "new", "known.txt");
  const entries = () =>
    readFileSync(file, "utf8")
      .split("\n")
      .filter((line) => /^\w/.test(line));
  const write = ["--lane", "runwire", "--write-known-failing", file];
  const fixtures = [sound(), red(), red({ name: "other" })];
  const { code, out } = await conformance(fixtures, write);
  expect(code).toBe(0);
  expect(out).toMatch(
    /✗ The state is wrong \(STATE-1\) {2}2 fixtures.*\nRecorded 2 failures in 3 fixtures /s,
  );
  expect(out).not.toContain("Holds");
  expect(entries()).toEqual(["red runwire # STATE-1: state", "other runwire # STATE-1: state"]);
  expect((await conformance(fixtures, ["--lane", "runwire", "--known-failing", file])).code).toBe(0);

  // A person's reasons stay, and so do the entries of fixtures and lanes that did not run.
  writeFileSync(file, "red # ours\r\nother runwire theirs # later\r\ngone # removed\r\nsample # not run\r\n");
  await conformance([sound(), red(), sound({ name: "other" })], [...write, "red", "other"]);
  expect(entries()).toEqual(["sample # not run", "red runwire # ours", "other theirs # later"]);
});

test("the gate applies to another corpus only when asked", async () => {
  const bare = sound({ kill: undefined });
  expect((await conformance([bare])).code).toBe(0);
  expect(await conformance([bare], ["--gate"])).toMatchObject({
    code: 1,
    out: expect.stringContaining("0.json: kill: missing"),
  });
});

test("a run that judges nothing, or whose lane cannot start, could not run", async () => {
  expect((await conformance([sound({ encoding: "protobuf" })], ["--lane", "runwire"])).code).toBe(2);
  const { code, out } = await conformance([sound()], ["--lane", "runwire", "--lane-command", "exit 9"]);
  expect(out).toMatch(/^STATE-1 +1✓ +1!$/m);
  expect(out).toContain("exited with code 9");
  expect(code).toBe(2);
});

test("a lane that is for information differs without failing the run", async () => {
  const stream = [started, { type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: "Hi" }, finished];
  const says = (content: string) =>
    sound({ name: content, stream, expect: { outcome: "completed", messages: [{ content }] } });
  const { code, out } = await conformance([says("Hi"), says("Bye")], ["--lane", "tanstack"]);
  expect(out).toMatch(/^STATE-1 +1◐ 1≠$/m);
  expect(code).toBe(0);
});

test("the report on assistant-ui opens with the text that it loses", async () => {
  const corpus = fileURLToPath(new URL("../../../conformance", import.meta.url));
  const { code, out } = await conformance(
    [],
    ["--corpus", corpus, "--kind", "requirement", "--lane", "assistant-ui", "text", "metadata"],
  );
  expect(out).toMatch(
    /^.*\n\nData lost or wrong\n {2}✗ Streamed text is lost .*\n {4}text-messages-interleave: /,
  );
  expect(code).toBe(0);
});

test("json and junit give each result", async () => {
  const args = ["--lane", "runwire", "--format"];
  const report = JSON.parse((await conformance([sound(), red()], [...args, "json"])).out);
  expect(report).toMatchObject({
    holds: false,
    lanes: [{ name: "runwire", totals: { passed: 1, failed: 1, error: 0 } }],
  });
  expect(report.fixtures[1].results[0].assertions[1]).toEqual({
    name: "state",
    status: "failed",
    path: "0",
    expected: "x",
    actual: "é",
  });
  const { out } = await conformance(
    [sound(), red(), red({ name: "binary", encoding: "protobuf" })],
    [...args, "junit"],
  );
  expect(out).toContain('<testsuite name="runwire" tests="3" failures="1" errors="0" skipped="1">');
  expect(out).toContain('name="red"><failure message="Red: state">');
});

test("a fixture's text stays text in every format, and in the command that reruns it", async () => {
  const text = '<x a="1">\'$(echo no)&]]>';
  const hostile = `${text}\x1b[2J\x00\u202e\ud800\nforged`;
  const fixtures = [
    red({
      name: hostile,
      area: hostile,
      description: hostile,
      kill: hostile,
      proof: { kills: [hostile], red: ["state"], failsWith: hostile },
      stream: [started, { type: hostile }, finished],
      expect: { outcome: "completed", state: { [hostile]: hostile } },
    }),
    red({ name: text }),
  ];
  const page = join(folder({}), "new", "report.html");
  const outputs: string[] = [];
  for (const format of ["table", "json", "junit"]) {
    outputs.push(
      (await conformance(fixtures, ["--lane", "runwire", "--format", format, "--report", page])).out,
    );
  }
  const [, json, xml] = outputs;
  const html = readFileSync(page, "utf8");
  for (const output of [...outputs, html]) expect(output).not.toMatch(/(?!\n)[\p{Cc}\u202e]|^forged/mu);
  for (const output of [xml, html]) {
    expect(output).toContain("&#60;x a=&#34;1&#34;&#62;");
    expect(output).not.toContain("<x");
  }
  const report = JSON.parse(json!);
  expect(report.fixtures[0].name).toBe(hostile);
  const words = execFileSync("sh", ["-c", `printf '%s\\n' ${report.fixtures[1].results[0].rerun}`], {
    encoding: "utf8",
  });
  expect(words.trimEnd().split("\n").at(-1)).toBe(text);
});

test("the page holds each fixture's stream, kill and results, and loads nothing", async () => {
  const page = join(folder({}), "report.html");
  await conformance([red()], ["--report", page]);
  const html = readFileSync(page, "utf8");
  for (const part of [
    "STATE_SNAPSHOT",
    "Ignore snapshots.",
    "runwire-protobuf",
    "state at 0",
    "default-src 'none'",
  ]) {
    expect(html).toContain(part);
  }
  const targets = [...html.matchAll(/(?:href|src)="([^"]*)"/g)].map((match) => match[1]!);
  expect(targets).toEqual(["#fixture-red", "#fixture-red", "#fixture-red", "#area-state"]);
  for (const target of targets) expect(html).toContain(`id="${target.slice(1)}"`);
});

test("the page opens with the legend and each lane's gaps, and renders code spans", async () => {
  const page = join(folder({}), "report.html");
  const expectOverrides = { runwire: { intentional: "It keeps `é`.", gap: "Accents", state: ["é"] } };
  await conformance([red({ description: "Sets `<state>`.", expectOverrides })], ["--report", page]);
  const html = readFileSync(page, "utf8");
  expect(html).toMatch(/<h2>Legend.*admitted gap.*<h3>runwire<.*△ Accents.*<h2>Requirements/s);
  expect(html).toContain("Sets <code>&#60;state&#62;</code>.");
  expect(html).not.toContain("`");
});

test("the package holds every fixture, and packing leaves no copy behind", () => {
  const cwd = new URL("..", import.meta.url);
  const [{ files }] = JSON.parse(
    execSync("npm pack --dry-run --json --silent --offline", { cwd, encoding: "utf8" }),
  );
  const fixtures = readdirSync(new URL("../../conformance/streams", cwd), {
    recursive: true,
    encoding: "utf8",
  })
    .filter((name) => name.includes("."))
    .map((name) => `conformance/streams/${name}`);
  expect(files.map(({ path }: any) => path)).toEqual(
    expect.arrayContaining([
      ...fixtures,
      "conformance/MANIFEST.txt",
      "docs/sdks/lanes.md",
      "conformance/lanes/python_lane.py",
    ]),
  );
  expect(existsSync(new URL("conformance", cwd))).toBe(false);
});

test("an installed copy reads its own corpus, never that of the project around it", () => {
  const cli = "node_modules/@runwire/cli";
  const project = {
    "conformance/streams/a.json": "",
    "conformance/lanes/stdio.js": "",
    "conformance/node_modules/x": "",
  };
  const dir = folder({
    ...project,
    [`${cli}/conformance/streams/a.json`]: "",
    "packages/cli/conformance/streams/a.json": "",
  });
  expect(findHome(join(dir, cli, "dist"))).toEqual({ dir: join(dir, cli, "conformance"), isCheckout: false });
  expect(findHome(join(dir, "node_modules/bare/dist"))).toBeUndefined();
  expect(findHome(join(dir, "packages/cli/dist"))).toEqual({
    dir: join(dir, "conformance"),
    isCheckout: true,
  });
});

test.each([
  [false, /^Replaying: 0% 25% 50% 75% 100%\n$/],
  [true, /░ 4\/8.*\[K$/s],
])("progress on a terminal: %s", (isTTY, drawn) => {
  let text = "";
  const progress = progressOn({ isTTY, write: (part: string) => (text += part) } as any);
  for (let done = 1; done <= 8; done++) progress(done, 8);
  expect(text).toMatch(drawn);
});
