import { setImmediate, setTimeout } from "node:timers/promises";
import {
  type Assertion,
  type Encoding,
  type Fixture,
  inProcess,
  judge,
  type Observation,
  replyOf,
  taskOf,
} from "@runwire/conformance-runner";
import { drive, ownLaneInfo } from "../../../packages/cli/src/conformance/own-lanes.js";
import { BrokenBuild, type Sandbox } from "./sandbox.js";

type Client = Parameters<typeof drive>[0];

/** One fixture on one encoding. */
export interface Case {
  fixture: Fixture;
  encoding: Encoding;
}

/** What the client did. A crash is anything but a verdict: a foreign exception, an endless loop, a hang. */
export type Replay =
  { crash: string } | { crash?: undefined; observation: Observation; assertions: Assertion[] };

/** The encodings on which our client is judged for each fixture. */
export function casesOf(fixtures: readonly Fixture[]): Case[] {
  return fixtures
    .flatMap((fixture) => (["sse", "protobuf"] as const).map((encoding) => ({ fixture, encoding })))
    .filter(({ fixture, encoding }) => {
      // The index past the last earlier run is the judged one.
      const runs = Array.from({ length: (fixture.before?.length ?? 0) + 1 }, (_, run) => run);
      return runs.every((run) => !("notCarried" in replyOf(fixture, encoding, run)));
    });
}

export function clientOf(sandbox: Sandbox, encoding: Encoding): Client {
  const { Thread } = sandbox.load<Client>("@runwire/client");
  // The binary codec is most of the cost of an instance.
  const binary = encoding === "protobuf" ? sandbox.load<Client>("@runwire/client/protobuf") : undefined;
  return { Thread, protobuf: binary?.protobuf } as Client;
}

/** Rejects when a promise that nobody waits for does, or when the client has sat idle for two seconds. */
async function watch(signal: AbortSignal): Promise<never> {
  const stray = new AbortController();
  const onStray = (reason: unknown): void => stray.abort(reason);
  process.on("unhandledRejection", onStray);
  signal.addEventListener("abort", () => {
    process.off("unhandledRejection", onStray);
    stray.abort();
  });
  // Many short waits, so that time for which the process was not scheduled counts once.
  for (let wait = 0; wait < 20; wait++) {
    await setTimeout(100, undefined, { signal: stray.signal }).catch(() =>
      Promise.reject(stray.signal.reason),
    );
  }
  throw new Error("the run never ends");
}

/** Feeds a fixture to the sandbox's client, with no socket, and has the runner judge the result. */
export async function replay(sandbox: Sandbox, { fixture, encoding }: Case): Promise<Replay> {
  const client = clientOf(sandbox, encoding);
  const { fetch, requests } = inProcess(fixture, encoding);
  const task = taskOf(fixture, "http://127.0.0.1/");
  const done = new AbortController();
  // Node reports a stray rejection only once the microtasks have run.
  const run = (): Promise<Observation> => drive(client, task, encoding, fetch).finally(() => setImmediate());
  let observation: Observation;
  try {
    observation = await Promise.race([watch(done.signal), sandbox.bounded(run)]);
  } catch (error) {
    return { crash: String(error) };
  } finally {
    done.abort();
  }
  return { observation, assertions: judge(fixture, ownLaneInfo(encoding), observation, requests) };
}

export function named(assertions: Assertion[], status: Assertion["status"]): string[] {
  return assertions.filter((assertion) => assertion.status === status).map((assertion) => assertion.name);
}

/** `broken`: the client crashed or did not load, so no assertion had a say. */
export async function colourOf(sandbox: Sandbox, item: Case): Promise<"green" | "red" | "broken"> {
  try {
    const result = await replay(sandbox, item);
    if (result.crash !== undefined) return "broken";
    return named(result.assertions, "failed").length > 0 ? "red" : "green";
  } catch (error) {
    if (error instanceof BrokenBuild) return "broken";
    throw error;
  }
}
