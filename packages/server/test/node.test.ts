import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { connect, createServer as createHttp2Server } from "node:http2";
import { json } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { createHandler } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";
import express from "express";
import Fastify from "fastify";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { deferred, eventsIn, input, listen, post, success } from "./support.js";

const echo = toNodeListener(
  createHandler(
    ({ input, request }) => ({
      type: "success",
      result: [input.state, new URL(request.url).pathname, request.headers.get("authorization")],
    }),
    { maxBodySize: 100_000 },
  ),
);
const mounted = (...before) => express().use("/api", ...before, echo);
const anyBody = { type: "*/*", limit: "20mb" };

describe.each([
  ["node:http", echo],
  ["Express", mounted()],
  ["express.json", mounted(express.json(anyBody))],
  ["express.raw", mounted(express.raw(anyBody))],
  ["express.text", mounted(express.text(anyBody))],
  ["a parser for another type", mounted(express.urlencoded())],
])("%s", (_, listener) => {
  test("serves a run", async () => {
    const url = `${await listen(listener)}api/agent`;
    const response = await fetch(url, post({ ...input, state: "é😀" }, { authorization: "Bearer x" }));
    expect((await eventsIn(response)).at(-1).result).toEqual(["é😀", "/api/agent", "Bearer x"]);
  });

  test("refuses a deep body and a huge one, and serves the next", async () => {
    const url = `${await listen(listener)}api/agent`;
    const deep = await fetch(url, post(`{"state":${"[".repeat(40_000)}${"]".repeat(40_000)}}`));
    expect([deep.status, (await deep.json()).code]).toEqual([400, "limit"]);

    const huge = JSON.stringify({ ...input, state: "x".repeat(8_000_000) });
    for (const headers of [{}, { "transfer-encoding": "chunked" }]) {
      const sending = httpRequest(url, post(input, headers)).end(huge);
      // The upload finishes too: the server discards the rest instead of resetting the connection.
      const [[response]] = await Promise.all([once(sending, "response"), once(sending, "finish")]);
      expect([response.statusCode, await json(response)]).toMatchObject([413, { code: "limit" }]);
    }
    expect((await fetch(url, post())).status).toBe(200);
  });
});

test("a body that a parser has inflated is read, and middleware keeps its headers", async () => {
  const cors = (_request, response, next) => response.vary("Origin") && next();
  const url = await listen(mounted(cors, express.json()));
  const response = await fetch(
    `${url}api`,
    post(gzipSync(JSON.stringify(input)), { "content-encoding": "gzip" }),
  );
  expect([response.status, response.headers.get("vary")]).toEqual([200, "Origin, Accept"]);
});

test("events arrive while the agent works, and a closed socket aborts it", async () => {
  const aborted = deferred();
  const handler = createHandler(async ({ signal, text }) => {
    await text("early");
    await once(signal, "abort");
    aborted.resolve(signal.reason.name);
    return success;
  });
  const response = await fetch(await listen(toNodeListener(handler)), post());
  let received = "";
  for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
    received += text;
    if (received.includes("early")) break;
  }
  expect(await aborted.promise).toBe("AbortError");
});

test("a client that leaves during its upload starts no run", async () => {
  const agent = vi.fn();
  const [arrived, answered] = [deferred(), deferred()];
  const url = await listen(
    toNodeListener(async (request) => {
      arrived.resolve();
      const response = await createHandler(agent)(request);
      answered.resolve(response.status);
      return response;
    }),
  );
  const sending = httpRequest(url, post()).on("error", () => {});
  sending.write(JSON.stringify(input));
  await arrived.promise;
  sending.destroy();
  expect(await answered.promise).toBe(400);
  expect(agent).not.toHaveBeenCalled();
});

test.each([{ method: "TRACE" }, { headers: { host: "a b" } }])("%o gets a 400", async (options) => {
  const [response] = await once(httpRequest(await listen(echo), options).end(), "response");
  expect(response.statusCode).toBe(400);
});

test("a handler that throws gets a bare 500, or Express's error handler", async () => {
  const failing = toNodeListener(() => Promise.reject(new Error("secret")));
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const bare = await fetch(await listen(failing), post());
  expect([bare.status, await bare.text(), warn.mock.calls.length]).toEqual([500, "", 1]);
  warn.mockRestore();

  const app = express().use(failing, (_error, _request, response, _next) => response.sendStatus(418));
  expect((await fetch(await listen(app), post())).status).toBe(418);
});

test("node:http2 serves a run, and a cancelled stream aborts the agent", async () => {
  const left = deferred();
  const handler = createHandler(async (run) => {
    await run.text(run.request.url);
    await once(run.signal, "abort");
    left.resolve();
    return success;
  });
  const server = createHttp2Server(toNodeListener(handler)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const session = connect(origin);
  onTestFinished(() => void session.close(() => server.close()));

  const stream = session.request({
    ":method": "POST",
    ":path": "/agent",
    "content-type": "application/json",
  });
  let text = "";
  for await (const chunk of stream.end(JSON.stringify(input))) {
    text += chunk;
    if (text.includes("TEXT_MESSAGE_END")) break;
  }
  expect(text).toContain(`"${origin}/agent"`);
  await left.promise;
});

test("Fastify serves a run, and keeps the headers of its plugins", async () => {
  const app = Fastify({ forceCloseConnections: true });
  app.addHook("onRequest", async (_request, reply) => void reply.header("vary", "Origin"));
  app.post("/agent", echo);
  app.post("/taken", (request, reply) => echo(request.raw, reply.hijack().raw));
  app.register(async (scope) => {
    scope.addContentTypeParser("application/json", (_request, _body, done) => done(null));
    scope.post("/unparsed", (request, reply) => echo(request.raw, reply.hijack().raw));
  });
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => app.close());

  const response = await fetch(`${url}/agent`, post({ ...input, state: 1 }));
  expect(response.headers.get("vary")).toBe("Origin, Accept");
  expect((await eventsIn(response)).at(-1).result).toEqual([1, "/agent", null]);
  expect((await eventsIn(await fetch(`${url}/unparsed`, post()))).at(-1).type).toBe("RUN_FINISHED");
  expect((await (await fetch(`${url}/taken`, post())).json()).message).toContain("pass request and reply");
});
