// Has two clients from before the rehearsed version read its server over HTTP: the published @ag-ui/client, and
// this checkout's own. The argument is the rehearsal's folder. It throws if either cannot.
import assert from "node:assert/strict";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { HttpAgent } from "@ag-ui/client";
import { Thread } from "@runwire/client";
import { protobuf } from "@runwire/client/protobuf";
import type * as Server from "@runwire/server";
import type * as NodeServer from "@runwire/server/node";
import { onLoopback } from "@runwire/testkit/http";

const built = (file: string): string =>
  pathToFileURL(join(process.argv[2] ?? "", "packages/server/dist", file)).href;
const { createHandler }: typeof Server = await import(built("index.js"));
const { toNodeListener }: typeof NodeServer = await import(built("node.js"));

/** The casts are for this checkout's types, which have neither addition. */
const agent: Server.Agent = async (run) => {
  await run.emit({ type: "REHEARSAL" } as never);
  await run.text("Hello", { rehearsed: "yes" } as never);
  return { type: "success" };
};

/** Resolves to the codes of the client's warnings. */
async function readWithOurs(url: string, encoding?: typeof protobuf): Promise<string[]> {
  const warnings: string[] = [];
  const thread = new Thread({ url, encoding, onDiagnostic: ({ code }) => void warnings.push(code) });
  const { outcome } = await thread.run();
  assert.deepEqual([outcome.type, thread.messages.at(-1)?.content], ["success", "Hello"]);
  return warnings;
}

async function readWithPublished(url: string): Promise<void> {
  const client = new HttpAgent({ url });
  await client.runAgent();
  assert.equal(client.messages.at(-1)?.content, "Hello");
}

async function serving(options: Server.HandlerOptions, body: (url: string) => Promise<void>): Promise<void> {
  const { url, close } = await onLoopback(createServer(toNodeListener(createHandler(agent, options))));
  await body(url).finally(close);
}

// A server that is not told sends everything, and each client passes over what it does not know.
await serving({}, async (url) => {
  assert.deepEqual(await readWithOurs(url), ["newer-version", "unknown-event", "unknown-property"]);
  assert.deepEqual(await readWithOurs(url, protobuf), ["newer-version", "unknown-event"]);
  await readWithPublished(url);
});

// A server that is told withholds both additions, by the generated rows, and reports each.
const losses: string[] = [];
const told: Server.HandlerOptions = {
  peerVersion: (_, input) => input.protocolVersion,
  onDiagnostic: ({ code }) => void losses.push(code),
};
await serving(told, async (url) => {
  for (const encoding of [undefined, protobuf]) {
    assert.deepEqual(await readWithOurs(url, encoding), ["newer-version"]);
    assert.deepEqual(losses.splice(0), ["era-loss", "era-loss"]);
  }
  await readWithPublished(url);
  assert.deepEqual(losses, ["era-loss", "era-loss"]);
});
