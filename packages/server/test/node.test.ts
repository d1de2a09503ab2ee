import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { json } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { createHandler } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";
import express from "express";
import { describe, expect, test, vi } from "vitest";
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
