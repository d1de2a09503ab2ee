// Drives a thread through arbitrary steps, and checks the six guarantees after each. docs/maintainers/architecture.md says how to run it
// for longer, or on another build of the client.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Application } from "./application.js";
import { Breaches, checkSnapshot, comparable, lasting } from "./guarantees.js";
import { anyStep, isPossible, type Step, take } from "./steps.js";
import { checkWayOn } from "./way-on.js";

const { FUZZ_RUNS, FUZZ_SEED } = process.env;
// A sequence costs about as much as ten runs of the other fuzz tests.
const settings = {
  numRuns: FUZZ_RUNS ? Math.ceil(Number(FUZZ_RUNS) / 10) : 150,
  seed: Number(FUZZ_SEED ?? 1),
};

/** Two applications take the same steps, but the twin skips each reload at rest. Nothing may tell them apart. */
interface Pair {
  app: Application;
  twin: Application;
}

class Command implements fc.AsyncCommand<Breaches, Pair> {
  constructor(private readonly step: Step) {}

  check() {
    return isPossible(this.step);
  }

  async run(breaches: Breaches, { app, twin }: Pair) {
    const isSkipped = this.step.name === "reload" && !twin.isBusy;
    for (const each of isSkipped ? [app] : [app, twin]) {
      await take(each, this.step);
      await each.settle();
      checkSnapshot(each.thread.getSnapshot(), each.isBusy, each.model, breaches);
    }
    const [reloaded, unreloaded] = [app, twin].map(({ thread }) => lasting(thread.getSnapshot()));
    breaches.expectEqual("5. A reload changes the thread", reloaded, unreloaded);
    const [sent, sentByTwin] = [app, twin].map(({ inputs }) => comparable(inputs.slice(-2)));
    breaches.expectEqual("5. A reload changes a later request", sent, sentByTwin);
    await checkWayOn(JSON.stringify(app.thread), breaches);
    breaches.throwIfAny();
  }

  toString() {
    return `\n  ${this.step.name} ${JSON.stringify(this.step.argument) ?? ""}`;
  }
}

const sequences = fc.commands([fc.noBias(anyStep).map((step) => new Command(step))], {
  maxCommands: 24,
  size: "max",
  disableReplayLog: true,
});

/** Finds a breach of a kind that is not yet known, and shrinks its steps. */
async function nextBreach(known: Set<string>) {
  let kind: string | undefined;
  let kinds: string[] = [];
  // Once a kind is found, shrinking must stay with it.
  const isSought = (found: string) => {
    if (!known.has(found)) kind ??= found;
    return found === kind;
  };
  const holds = fc.asyncProperty(sequences, async (commands) => {
    const breaches = new Breaches(isSought);
    const pair = { app: new Application(breaches), twin: new Application(breaches) };
    await fc
      .asyncModelRun(() => ({ model: breaches, real: pair }), commands)
      .finally(() => {
        if (kind && breaches.kinds.has(kind)) kinds = [...breaches.kinds].filter((each) => !known.has(each));
        pair.app.close();
        pair.twin.close();
      });
  });
  const { failed, counterexample, errorInstance } = await fc.check(holds, settings);
  if (failed && !kind) throw new Error(`The steps threw: ${counterexample}`, { cause: errorInstance });
  return kind && { kinds, report: `${kinds.join("; ")}${counterexample}\n  ${errorInstance}` };
}

test("a thread keeps its six guarantees, whatever the application, the agent and the network do", async () => {
  const kinds = new Set<string>();
  for (let breach = await nextBreach(kinds); breach; breach = await nextBreach(kinds)) {
    for (const kind of breach.kinds) kinds.add(kind);
    console.error(breach.report);
  }
  expect([...kinds].sort()).toEqual([]);
});
