// Replays one fixture to a client that was built in memory, with or without an edit.
import {
  type Encoding,
  type Fixture,
  inProcess,
  judge,
  type Observation,
  replyOf,
  taskOf,
} from "@runwire/conformance-runner";
import { drive, ownLaneInfo } from "../../../packages/cli/src/conformance/own-lanes.js";
import { named, type Replay } from "../../../packages/conformance-runner/src/kills/proof.js";
import { BrokenBuild, type Sandbox } from "./sandbox.js";

type Client = Parameters<typeof drive>[0];

/** One fixture on one encoding. */
export interface Case {
  fixture: Fixture;
  encoding: Encoding;
}

/** The encodings on which our client is judged for each fixture. */
export function casesOf(
  fixtures: readonly Fixture[],
  encodings: readonly Encoding[] = ["sse", "protobuf"],
): Case[] {
  return fixtures
    .flatMap((fixture) => encodings.map((encoding) => ({ fixture, encoding })))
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

/** Feeds a fixture to the sandbox's client, with no socket, and has the runner judge the result. */
export async function replay(sandbox: Sandbox, { fixture, encoding }: Case): Promise<Replay> {
  const client = clientOf(sandbox, encoding);
  const { fetch, requests } = inProcess(fixture, encoding);
  const task = taskOf(fixture, "http://127.0.0.1/");
  let observation: Observation;
  try {
    observation = await sandbox.run(() => drive(client, task, encoding, fetch));
  } catch (error) {
    return { crash: String(error) };
  }
  return { observation, assertions: judge(fixture, ownLaneInfo(encoding), observation, requests) };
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
