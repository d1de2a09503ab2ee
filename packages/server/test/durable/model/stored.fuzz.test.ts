// The life of a stored thread: several clients act on two instances over one store, with cuts, stops, reloads and
// lost instances. docs/maintainers/architecture.md says how to run it for longer, or on another build.
import { createHash } from "node:crypto";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import {
  type Breach,
  checkDevice,
  checkEnded,
  checkNotesStay,
  checkNothingErased,
  checkProviderAccepts,
  checkRecord,
  checkReload,
  checkWayOn,
} from "./checks.js";
import { Device } from "./device.js";
import { pass, Site } from "./site.js";
import { anyStep, take } from "./steps.js";

const { FUZZ_RUNS, FUZZ_SEED, MODEL_BREACH = "" } = process.env;
// A sequence costs about as much as a hundred runs of the other fuzz tests.
const settings = {
  numRuns: FUZZ_RUNS ? Math.ceil(Number(FUZZ_RUNS) / 100) : 30,
  seed: Number(FUZZ_SEED ?? 1),
};

beforeAll(() => {
  vi.useFakeTimers({
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"],
  });
  // The real one works on another thread, which simulated time cannot wait for.
  vi.spyOn(crypto.subtle, "digest").mockImplementation(
    async (_, bytes: any) => new Uint8Array(createHash("sha256").update(bytes).digest()).buffer,
  );
});
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function play(steps, breach: Breach) {
  const site = new Site(breach);
  const devices = [
    new Device("laptop", true, site),
    new Device("phone", true, site),
    new Device("other", false, site),
  ];
  const notes = new Map<Device, number>();
  let before = await site.stored();
  try {
    for (const [count, step] of steps.entries()) {
      const device = devices[step.device]!;
      const held = device.thread.messages;
      device.weather = step.weather;
      site.fate = step.fate;
      const wasFree = device.ended;
      const intent = take(step, count, device, site, before);
      if (!intent) continue;
      const hasCalled = wasFree && !device.ended;
      await pass(step.act === "crash" ? 14_000 : 900);
      device.weather = {};
      const after = await site.stored();

      checkNothingErased(before.messages, after.messages, device, held, breach);
      if (hasCalled && step.act !== "connect" && device.ended?.result) device.rewinds = [];
      checkRecord(after, site, breach);
      for (const input of site.inputs.splice(0)) checkProviderAccepts(input, breach);
      if (hasCalled && device.ended) checkEnded(device, intent, after, site, breach);
      if (intent.note !== undefined && device.isDurable) notes.set(device, intent.note);
      // Any other client replaces the whole state, unless it is behind.
      if (device.isDurable && step.act !== "forge") checkNotesStay(before.state, after.state, breach);
      for (const each of devices) {
        checkDevice(each, breach);
        const { state } = each.thread;
        if (state[each.name] !== notes.get(each) && notes.has(each))
          breach("E. A change to the state is lost", state);
      }
      checkReload(device, site, breach);
      await checkWayOn(device, site, breach);
      before = after;
    }
  } finally {
    for (const each of [...devices, site]) each.close();
    vi.clearAllTimers();
  }
}

/** Finds a breach of a kind that is not yet known, and shrinks its steps. */
async function nextBreach(known: Set<string>) {
  let kind: string | undefined;
  const holds = fc.asyncProperty(
    fc.array(fc.noBias(anyStep), { maxLength: 20, size: "max" }),
    async (steps) => {
      let example: string | undefined;
      await play(steps, (found, shown) => {
        // Once a kind is found, shrinking must stay with it.
        if (!known.has(found) && found.includes(MODEL_BREACH)) kind ??= found;
        if (found === kind) example ??= JSON.stringify(shown);
      });
      if (example !== undefined) throw new Error(example);
    },
  );
  const { failed, counterexample, errorInstance } = await fc.check(holds, settings);
  const steps = counterexample?.[0].map((step) => `\n  ${JSON.stringify(step)}`).join("");
  if (failed && !kind) throw new Error(`The steps threw: ${steps}`, { cause: errorInstance });
  if (kind) console.error(`${kind}${steps}\n  ${errorInstance}`);
  return kind;
}

test("a stored thread keeps its promises, whatever its clients, its instances and the network do", async () => {
  const kinds = new Set<string>();
  for (let kind = await nextBreach(kinds); kind; kind = await nextBreach(kinds)) kinds.add(kind);
  expect([...kinds].sort()).toEqual([]);
});
