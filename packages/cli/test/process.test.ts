// What only a real process shows: its pipes, its exit code and all that it prints.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { sse, wholeRun } from "@runwire/testkit/wire";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { withoutSecretsOf } from "../src/credentials.js";
import { fetchKeepingPost } from "../src/run/redirects.js";
import { readTarget } from "../src/run/target.js";

const bin = fileURLToPath(new URL("../src/bin.ts", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "runwire-process-"));
afterAll(() => rmSync(folder, { recursive: true }));

const faulty = join(folder, "faulty.sse");
writeFileSync(faulty, sse(wholeRun({ type: "STEP_STARTED", stepName: "plan" })));

async function runwire(args, stdout: any = "ignore") {
  const child = spawn(process.execPath, ["--conditions=runwire-source", "--import=tsx", bin, ...args], {
    stdio: ["ignore", stdout, "pipe"],
  });
  child.stdout?.destroy();
  const [err, [code]] = await Promise.all([text(child.stderr!), once(child, "close")]);
  return { err, code };
}

/** Answers `/NNN` with that redirect, and any other path with a run. */
async function serve(target = "/agent?token=hush") {
  const requests: string[] = [];
  const server = createServer(({ method, url, headers }, response) => {
    requests.push([method, url, headers.authorization].join(" ").trim());
    const status = Number(url!.slice(1));
    if (status) response.writeHead(status, { location: target }).end();
    else response.writeHead(200, { "content-type": "text/event-stream" }).end(sse(wholeRun()));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as any).port}`, requests };
}

test("a closed pipe costs neither the report nor the verdict", async () => {
  const report = join(folder, "report.html");
  expect(await runwire(["check", faulty, "--report", report], "pipe")).toEqual({ err: "", code: 1 });
  expect(readFileSync(report, "utf8")).toContain("RUN-2");
});

test.runIf(existsSync("/dev/full"))("a write that fails exits 2", async () => {
  const { err, code } = await runwire(["check", faulty], openSync("/dev/full", "w"));
  expect([code, err]).toEqual([2, expect.stringMatching(/^runwire: Standard output .*ENOSPC.*\n$/)]);
});

test("record makes the folders of its output", async () => {
  const output = join(folder, "new/deeper/run.jsonl");
  expect((await runwire(["record", (await serve()).url, "-o", output])).code).toBe(0);
  expect(readFileSync(output, "utf8")).toContain("RUN_FINISHED");
});

test("run reports a 302, and sends no GET", async () => {
  const { url, requests } = await serve();
  const { err, code } = await runwire(["run", `${url}/302`, "Hi"]);
  expect(err).toContain("302");
  expect(err).toContain(`redirects to ${url}/agent. `);
  expect([code, requests]).toEqual([2, ["POST /302"]]);
});

test("a 307 is followed, with credentials only within the origin", async () => {
  const init = { method: "POST", body: "{}", headers: { authorization: "key" } };
  const home = await serve("/agent");
  const away = await serve(`${home.url}/other`);
  for (const { url } of [home, away]) await (await fetchKeepingPost(`${url}/307`, init)).text();
  expect(home.requests).toEqual(["POST /307 key", "POST /agent key", "POST /other"]);
});

test("an error about the arguments does not repeat a password", async () => {
  const { err, code } = await runwire(["http://user:hush@127.0.0.1:PORT/"]);
  expect([code, err]).toEqual([2, expect.stringContaining("'http://***@127.0.0.1:PORT/'")]);
});

test.each([
  "http://user:hush@127.0.0.1:PORT/",
  'http://user:hush/"#@127.0.0.1:8000/',
  `ws://user:${"hush".repeat(30)}@127.0.0.1/`,
  "user:hush@127.0.0.1:8000/",
  "127.0.0.1:8000/?key=hush",
])("the secret in %s is hidden", (url) => {
  expect(withoutSecretsOf([url], `No file ${url}.`)).toMatch(/^(?!.*hush).*127\.0\.0\.1/);
  expect(() => readTarget(url, "Hi")).toThrow(/^(?!.*hush).*127\.0\.0\.1/);
});
