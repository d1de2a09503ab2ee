import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Thread } from "@runwire/client";
import { protobuf } from "@runwire/client/protobuf";
import { gate, loadCorpus, runCorpus } from "@runwire/conformance-runner";
import { PROTOCOL_VERSION } from "@runwire/core";
import { Command } from "commander";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { Timeline } from "../src/check/timeline.js";
import * as check from "../src/commands/check.js";
import * as record from "../src/commands/record.js";
import { ownLane } from "../src/conformance/own-lanes.js";
import { serveDemo } from "../src/demo/index.js";

const folder = mkdtempSync(join(tmpdir(), "runwire-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

const started = { type: "RUN_STARTED", threadId: "t", runId: "r", protocolVersion: PROTOCOL_VERSION };
const finished = { type: "RUN_FINISHED", threadId: "t", runId: "r" };
const sse = (...events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
const file = (name, content) => {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
};

const HOSTILE = "</title><script>x</script>\u009b2J\n::error::%0A";
const good = file(
  "good.sse",
  sse(started, { type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: "Hi" }, finished),
);
const should = file("should.sse", sse(started, { type: "CUSTOM", name: "plain", value: 1 }, finished));
const must = file("must.sse", sse(started, { type: "STEP_STARTED", stepName: "plan" }, finished));
const hostile = file(
  "a,b.sse",
  sse(started, { type: "STEP_STARTED", stepName: HOSTILE }, { type: HOSTILE }, finished),
);

async function runwire(...args) {
  let out = "";
  const write = vi.spyOn(process.stdout, "write").mockImplementation((text) => {
    out += text;
    return true;
  });
  const error = vi.spyOn(console, "error").mockImplementation(() => {});
  const program = new Command().exitOverride();
  check.register(program);
  record.register(program);
  try {
    await program.parseAsync(args, { from: "user" });
    return { out, code: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    write.mockRestore();
    error.mockRestore();
  }
}

async function demo() {
  const { url, close } = await serveDemo({ port: 0, pace: 0 });
  onTestFinished(close);
  return url;
}

describe("runwire check", () => {
  test("exits 1 for a MUST, and for a SHOULD only with --strict", async () => {
    const codes: any[] = [];
    for (const args of [[good], [good, "--strict"], [should], [should, "--strict"], [must]])
      codes.push((await runwire("check", ...args)).code);
    expect(codes).toEqual([0, 0, 0, 1, 1]);
  });

  test("exits 2 for a run that it did not see to its end", async () => {
    const lines = [
      { runwireRecording: 1, status: 200, contentType: "text/event-stream" },
      { text: sse(started) },
      { end: "timeout" },
    ];
    expect(
      await runwire("check", file("slow.jsonl", lines.map((line) => JSON.stringify(line)).join("\n"))),
    ).toMatchObject({ code: 2, out: expect.stringContaining("Time ran out") });
  });

  test("prints the rule, the level, the place, an excerpt, the fix and what was not judged", async () => {
    const { out } = await runwire("check", must);
    expect(out).toContain(
      [
        "MUST RUN-2  event 2, line 5",
        '  RUN_FINISHED while "plan" is open.',
        `  > ${JSON.stringify(finished)}`,
        "  Fix: Send its STEP_FINISHED first.",
      ].join("\n"),
    );
    expect(out).toMatch(/No chance to judge:\n.*IN-3/);
  });

  test("judges a recording against --input", async () => {
    expect(
      (await runwire("check", good, "--input", file("input.json", '\ufeff{"threadId":"other"}'))).out,
    ).toContain("MUST RUN-3");
  });

  test("writes JSON, JUnit and GitHub annotations", async () => {
    const output = async (format, target = must) => (await runwire("check", target, "--format", format)).out;
    expect(JSON.parse(await output("json"))).toMatchObject({
      verdict: "failed",
      target: must,
      findings: [{ rule: "RUN-2", level: "MUST", eventIndex: 2, line: 5 }],
    });
    expect(await output("junit")).toMatch(
      /failures="1"[\s\S]*name="RUN-2"><failure message="MUST at event 2, line 5/,
    );
    expect(await output("junit", should)).toMatch(
      /failures="0"[\s\S]*name="PASS-3"><skipped message="SHOULD/,
    );
    expect(await output("github")).toMatch(
      /^::error file=.*must\.sse,line=5,title=MUST RUN-2 at event 2%2C line 5::RUN_FINISHED while/,
    );
    expect(await output("github", should)).toMatch(/^::warning /);
  });

  test("keeps a producer's text as text in every output", async () => {
    const report = join(folder, "hostile.html");
    const outputs: any = {};
    for (const format of ["text", "json", "junit", "github"])
      outputs[format] = (await runwire("check", hostile, "--format", format, "--report", report)).out;
    outputs.page = readFileSync(report, "utf8");

    for (const out of Object.values(outputs)) expect(out).toMatch(/^[^\u009b]*\\u009b2J[^\u009b]*$/);
    expect(outputs.page + outputs.junit).not.toContain("<script>");
    expect(outputs.text).not.toMatch(/^\s*::/m);
    expect(outputs.github.match(/^::/gm)).toHaveLength(2);
    expect(outputs.github).toMatch(/a%2Cb\.sse.*::error::%250A/);
    expect(JSON.parse(outputs.json).findings[0].excerpt).toBe(JSON.stringify({ type: HOSTILE }));
  });

  test("draws a finding on the bar that it is about, in a folder that is new", async () => {
    const report = join(folder, "new", "report.html");
    await runwire("check", must, "--report", report);
    const rows = readFileSync(report, "utf8").split('<div class="row ');
    expect(rows.find((row) => row.startsWith("step"))).toMatch(
      /Step plan[\s\S]*class="bar open"[\s\S]*href="#finding-1"/,
    );
    expect(rows.find((row) => row.startsWith("run"))).not.toContain("#finding-1");
  });

  test("keeps the chart of a long stream short", () => {
    const timeline = new Timeline();
    for (let index = 0; index < 1000; index++)
      timeline.add({ type: "TEXT_MESSAGE_START", messageId: `m${index}` }, index, undefined);
    expect([timeline.rows.length, timeline.fullFrom]).toEqual([400, 400]);
  });

  test("checks a URL in both encodings, and names it without its credentials", async () => {
    const url = await demo();
    const { out, code } = await runwire(
      "check",
      `${url.replace("//", "//me:hunter2@")}?key=hunter2`,
      "--strict",
    );
    expect(code).toBe(0);
    expect(out).toMatch(new RegExp(`^Checked ${url}: \\d+ events in SSE, 10 probes`));
    expect(out).not.toMatch(/hunter2|PB-[34]/);
  });

  test.each([
    [[join(folder, "missing.sse")], /missing\.sse: There is no such file/],
    [[folder], /It is a folder/],
    [["me:hunter2@localhost:8000/agent"], /^There is no such file\. If this is a URL/],
    [[good, "--input", file("broken.json", '{\n"a" 1}')], /broken\.json: The JSON is not valid at line 2/],
    [[good, "--report", good], /is being read/],
  ])("says why it cannot run: %#", async (args, message) => {
    await expect(runwire("check", ...args)).rejects.toThrow(message);
  });
});

describe("runwire record", () => {
  test("saves a recording that check reads, input included", async () => {
    const output = join(folder, "demo.jsonl");
    await runwire("record", await demo(), "-o", output, "-H", "Authorization: Bearer hunter2");
    expect(readFileSync(output, "utf8")).not.toContain("hunter2");
    expect(JSON.parse((await runwire("check", output, "--format", "json")).out)).toMatchObject({
      verdict: "passed",
      judged: expect.arrayContaining(["RUN-4", "STATE-2", "SSE-5"]),
    });
  });

  test.each([
    ["from a URL", demo, { expect: { outcome: "completed", noWarnings: true } }],
    [
      "of a bad stream",
      () => must,
      {
        rules: ["RUN-2"],
        stream: [started, {}, finished],
        expect: { outcome: "failed", errorCode: "left-open" },
      },
    ],
    [
      "of bad bytes from curl -v",
      () => file("bytes.sse", `> Authorization: Bearer hunter2\r\n${sse(started)}data: {'a'}\n\n`),
      {
        stream: [],
        response: { reads: [`${sse(started)}data: {'a'}\n\n`] },
        expect: { errorCode: "invalid-frame" },
      },
    ],
    [
      "of a refusal",
      () => file("refusal.txt", "HTTP/1.1 503 X\r\n\r\nbusy"),
      { response: { status: 503, reads: ["busy"] }, expect: { errorCode: "http-status" } },
    ],
  ])("drafts a fixture %s, which runs and which the gate refuses", async (name, target, expected) => {
    const dir = join(folder, name);
    mkdirSync(dir);
    await runwire("record", await target(), "--fixture", "-o", join(dir, "mine.json"));
    const corpus = loadCorpus(dir);
    expect(corpus.entries).toMatchObject([{ fixture: { name: "mine", ...expected } }]);
    expect(gate(corpus, {}).map(({ key }) => key)).toContain("kill");
    const report = await runCorpus({ corpus, lanes: [ownLane({ Thread, protobuf }, "sse", 60_000)] });
    expect(report.fixtures).toMatchObject([{ results: [{ status: "passed" }] }]);
  });
});

test("runwire replay serves standard input to a client turn after turn, and to local pages only", async () => {
  const bin = fileURLToPath(new URL("../src/bin.ts", import.meta.url));
  const child = spawn(
    process.execPath,
    ["--conditions=runwire-source", "--import=tsx", bin, "replay", "-", "--port=0", "--pace=0"],
    { stdio: ["pipe", "pipe", "inherit"] },
  );
  onTestFinished(() => void child.kill());
  child.stdin.end(readFileSync(good));
  const url = /http:\S+/.exec(String(await once(child.stdout, "data")))![0];

  const thread = new Thread({ url });
  await thread.send("One");
  await thread.send("Two");
  expect(thread.messages.map(({ content }) => content)).toEqual(["One", "Hi", "Two", "Hi"]);

  const preflight = (origin) => fetch(url, { method: "OPTIONS", headers: { origin } });
  expect((await preflight("http://localhost:5173")).headers.get("access-control-allow-origin")).toBe(
    "http://localhost:5173",
  );
  expect((await preflight("https://localhost.example.com")).status).toBe(403);
});
