// Loads the installed package under Jest, which takes its CommonJS build.
const { once } = require("node:events");
const { createServer } = require("node:http");
const { runInThisContext } = require("node:vm");
const { exports: entries, peerDependencies } = require("runwire/package.json");

const webEntries = Object.keys(entries)
  .filter((subpath) => /^\.\/(protocol|shims|client|server|compat)\b/.test(subpath))
  .filter((subpath) => !Object.hasOwn(peerDependencies, subpath.split("/").at(-1)))
  .filter((subpath) => !subpath.endsWith("*"))
  // This is protoc-gen-es's own output, which decodes its descriptors with a TextDecoder when it is imported.
  .filter((subpath) => subpath !== "./protocol/pb")
  .map((subpath) => `runwire${subpath.slice(1)}`);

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
