// Has a client of the rehearsed version, and clients from before it, read one server of that version over HTTP.
// The argument is the rehearsal's folder. It throws unless each gets what it should.
import assert from "node:assert/strict";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { HttpAgent } from "@ag-ui/client";
import * as oldClient from "@runwire/client";
import * as oldBinary from "@runwire/client/protobuf";
import type * as Server from "@runwire/server";
import type * as NodeServer from "@runwire/server/node";
import { onLoopback } from "@runwire/testkit/http";

const built = (name: string, file: string): string =>
  pathToFileURL(join(process.argv[2] ?? "", "packages", name, "dist", file)).href;
const { createHandler, memoryStore }: typeof Server = await import(built("server", "index.js"));
const { toNodeListener }: typeof NodeServer = await import(built("server", "node.js"));
const newClient: typeof oldClient = await import(built("client", "index.js"));
const newBinary: typeof oldBinary = await import(built("client", "protobuf.js"));

const sealed = { encryptedValue: "c2VhbGVk" };
const encryption = { type: "REASONING_ENCRYPTED_VALUE", ...sealed, encryptedValueType: "signature" };

/** The casts are for this checkout's types, which have none of the additions. */
const agent: Server.Agent = async (run) => {
  const emit = (event: object): Promise<void> => run.emit(event as never);
  await emit({ type: "META", metaType: "tag" });
  await run.text("Helo", { messageId: "m1", language: "cy" } as never);
  await run.toolCall("find", "{}", { toolCallId: "c1", parentMessageId: "m1" });
  await emit({ ...encryption, subtype: "message", entityId: "m1" });
  await emit({ ...encryption, subtype: "tool-call", entityId: "c1" });
  await emit({ type: "TOOL_CALL_RESULT", messageId: "o1", toolCallId: "c1", content: "", error: "Offline" });
  await emit({ type: "TEXT_MESSAGE_CHUNK", messageId: "m2", delta: "Non", language: "fr" });
  return { type: "refused" } as never;
};

const ADDED_KEYS = ["language", "error", "encryptedValueType"];

const call = { id: "c1", type: "function", function: { name: "find", arguments: "{}" } };
const typed = { ...sealed, encryptedValueType: "signature" };
const NEW_MESSAGES = [
  {
    id: "m1",
    role: "assistant",
    content: "Helo",
    language: "cy",
    ...typed,
    toolCalls: [{ ...call, ...typed }],
  },
  { id: "o1", role: "tool", toolCallId: "c1", content: "", error: "Offline" },
  { id: "m2", role: "assistant", content: "Non", language: "fr" },
];
const OLD_MESSAGES: unknown = JSON.parse(
  JSON.stringify(NEW_MESSAGES, (key, value) => (ADDED_KEYS.includes(key) ? undefined : value)),
);

const losses: string[] = [];
const onDiagnostic = ({ code }: { code: string }): void => void losses.push(code);

async function serving(
  handler: ReturnType<typeof createHandler>,
  body: (url: string) => Promise<void>,
): Promise<void> {
  const { url, close } = await onLoopback(createServer(toNodeListener(handler)));
  await body(url).finally(close);
}

/** Runs a thread once, and gives what its application saw. */
async function read(
  { Thread }: typeof oldClient,
  options: oldClient.ThreadOptions,
): Promise<{ thread: oldClient.Thread; seen: object }> {
  const warnings: string[] = [];
  let hasMeta = false;
  const thread = new Thread({
    ...options,
    onDiagnostic: ({ level, code }) => void (level === "warning" && warnings.push(code)),
    onEvent({ type }): void {
      hasMeta ||= (type as string) === "META";
    },
  });
  const { outcome } = await thread.run();
  return { thread, seen: { messages: thread.messages, outcome, hasMeta, warnings } };
}

const SEEN_BY_NEW = { messages: NEW_MESSAGES, outcome: { type: "refused" }, hasMeta: true, warnings: [] };
const refusal = { type: "error", code: "refused", message: "The agent refused." };
const SEEN_BY_OLD = { messages: OLD_MESSAGES, outcome: refusal, hasMeta: false, warnings: ["newer-version"] };

await serving(createHandler(agent, { onDiagnostic }), async (url) => {
  for (const encoding of [undefined, newBinary.protobuf]) {
    const { thread, seen } = await read(newClient, { url, encoding });
    assert.deepEqual(seen, SEEN_BY_NEW);
    const restored = newClient.Thread.restore(JSON.parse(JSON.stringify(thread)), { url });
    assert.deepEqual(restored.messages, NEW_MESSAGES);
  }
  assert.equal(losses.length, 0);

  for (const encoding of [undefined, oldBinary.protobuf]) {
    assert.deepEqual((await read(oldClient, { url, encoding })).seen, SEEN_BY_OLD);
    assert.deepEqual(new Set(losses.splice(0)), new Set(["era-loss"]));
  }

  const published = new HttpAgent({ url });
  const errors: unknown[] = [];
  await published.runAgent({}, { onRunErrorEvent: ({ event }) => void errors.push(event.code) });
  assert.deepEqual([published.messages, errors], [OLD_MESSAGES, ["refused"]]);

  const body = JSON.stringify({ threadId: "t", runId: "r", messages: [] });
  const unversioned = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  const text = await unversioned.text();
  assert.match(text, /"RUN_ERROR"/);
  for (const name of [...ADDED_KEYS, "META"]) assert.ok(!text.includes(`"${name}"`), `${name} was sent.`);
});

// A stored thread keeps the additions even if an old client ran it, and a new client that joins is sent them.
const durable = createHandler(agent, { store: memoryStore(), owner: () => "me", onDiagnostic });
await serving(durable, async (url) => {
  assert.deepEqual((await read(oldClient, { url, id: "t", durable: true })).seen, SEEN_BY_OLD);
  assert.deepEqual((await durable.threads.get("me", "t"))?.messages, NEW_MESSAGES);
  const joiner = new newClient.Thread({ url, id: "t", durable: true });
  await joiner.connect();
  assert.deepEqual(joiner.messages, NEW_MESSAGES);
});
