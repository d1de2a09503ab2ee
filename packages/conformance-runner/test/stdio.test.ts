import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { runCorpus, stdioLane, taskOf } from "../src/index.js";
import { corpusOf, sound } from "./helpers.js";

const script = [process.execPath, fileURLToPath(new URL("unruly-lane.js", import.meta.url))] as const;
const PATIENT = 60_000;

async function open(command: Parameters<typeof stdioLane>[0]) {
  const lane = await stdioLane(command, { timeout: PATIENT });
  onTestFinished(() => lane.close());
  return lane;
}

async function results(command: Parameters<typeof stdioLane>[0], names: string[]) {
  const corpus = corpusOf(...names.map((name) => sound({ name })));
  const { fixtures } = await runCorpus({ corpus, lanes: [await open(command)] });
  return fixtures.map(({ results: [result] }) =>
    result?.status === "error" ? result.reason : result?.status,
  );
}

/** The tests move the clock, so that a slow machine cannot pass for a hang. */
function holdClock() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
}

test("each misdeed is a set-up error for its fixture, and the run goes on", async () => {
  expect(
    await results(script, ["crash", "windows", "rubbish", "misshapen", "incomplete", "stale", "fine"]),
  ).toEqual([
    "The lane exited with code 3.\nout of luck",
    "passed",
    expect.stringContaining('printed "Listening on port 80", which is not usable JSON'),
    expect.stringContaining("does not fit the protocol (outcome: "),
    "The lane says that it observes outcome, but left it out.",
    "The lane answered task 5 instead of 6.",
    "passed",
  ]);
});

test.each([
  ["exit 7", "exited with code 7"],
  ["echo hello", 'printed "hello"'],
  [[process.execPath, "-p", "JSON.stringify({ protocol: 2 })"] as const, "does not fit the protocol"],
  [["./no-such-program"] as const, "could not be started"],
])("%j never introduces itself, and every fixture says why", async (command, why) => {
  const reason = expect.stringMatching(new RegExp(`^The lane did not introduce itself: it .*${why}`));
  expect(await results(command, ["fine-1", "fine-2"])).toEqual([reason, reason]);
});

test("a lane that hangs is stopped with its children, and replaced", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const lane = await open(script);
  holdClock();
  const arrived = once(server, "request");
  const hung = lane.run(
    taskOf(sound({ name: "hang" }), `http://127.0.0.1:${(server.address() as any).port}/`),
  );
  const [request] = await arrived;
  const dropped = new Promise((resolve) => request.socket.on("close", resolve));
  vi.advanceTimersByTime(PATIENT);
  await expect(hung).rejects.toThrow("printed no whole line for 60 s");
  await dropped;
  expect(await lane.run(taskOf(sound({ name: "fine" }), ""))).toEqual({ outcome: "completed", state: ["é"] });
});

test("a lane that has never answered is given up after three hangs", async () => {
  const lane = await open(script);
  holdClock();
  const send = vi.spyOn((await import("../src/child.js")).Child.prototype, "send");
  onTestFinished(() => send.mockRestore());
  for (let hangs = 1; hangs <= 3; hangs++) {
    const hung = lane.run(taskOf(sound({ name: "silent" }), ""));
    while (send.mock.calls.length < hangs) await new Promise(setImmediate);
    vi.advanceTimersByTime(PATIENT);
    await expect(hung).rejects.toThrow("printed no whole line");
  }
  await expect(lane.run(taskOf(sound({ name: "fine" }), ""))).rejects.toThrow("never answered");
});
