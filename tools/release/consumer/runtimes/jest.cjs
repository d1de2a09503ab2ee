// Loads the installed package under Jest, which takes its CommonJS build.
const { once } = require("node:events");
const { createServer } = require("node:http");
const { runInThisContext } = require("node:vm");

// Not `protocol/pb`, protoc-gen-es's own output, which needs a TextDecoder as soon as it is imported.
const webEntries = [
  ...["protocol", "protocol/protobuf", "protocol/rules", "shims", "compat", "compat/schemas"],
  ...["client", "client/events", "client/protobuf", "server", "server/postgres", "server/redis"],
].map((subpath) => `runwire/${subpath}`);

test.each(webEntries)("%s loads with jsdom's globals alone", (specifier) => {
  expect(globalThis.TextDecoder).toBeUndefined();
  expect(Object.keys(require(specifier))).not.toEqual([]);
});

test("a thread with a transport needs no other globals", async () => {
  const { Thread } = require("runwire/client");
  const thread = new Thread({
    async *transport({ threadId, runId }) {
      yield { type: "RUN_STARTED", threadId, runId };
      yield { type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: "Hello" };
      yield { type: "RUN_FINISHED", threadId, runId };
    },
  });
  await thread.send("Hi");
  expect(thread.messages.at(-1).content).toBe("Hello");
});

test("a turn completes once the test has lent jsdom Node's fetch", async () => {
  const lent = "fetch, Request, Response, Headers, ReadableStream, TextDecoder, TextEncoder, AbortController";
  Object.assign(globalThis, runInThisContext(`({ ${lent}, AbortSignal, structuredClone })`));
  const { toNodeListener } = require("runwire/server/node");
  const { handler, turn } = require("./turn.cjs");
  const server = createServer(toNodeListener(handler));
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    expect(await turn(`http://127.0.0.1:${server.address().port}/`)).toBe("The turn is complete.");
  } finally {
    server.close().closeAllConnections();
  }
});
