import { Thread } from "@runwire/client";
import { PROTOCOL_VERSION } from "@runwire/core";
import { createHandler } from "@runwire/server";
import { describe, expect, test, vi } from "vitest";
import { BINARY, eventsIn, input, play, request, SSE, success } from "./support.js";

const nested = (depth) =>
  `{"threadId":"t","runId":"r","messages":[],"state":${"[".repeat(depth)}${"]".repeat(depth)}}`;

describe("a bad request is refused before the agent runs", () => {
  test.each([
    ["GET", () => new Request("http://localhost/"), 405, /POST/],
    ["a form", () => request(input, { "content-type": "text/plain" }), 415, /"text\/plain"/],
    ["gzip", () => request(input, { "content-encoding": "gzip" }), 415, /"gzip"/],
    ["no body", () => request(""), 400, /not JSON/],
    ["cut JSON", () => request('{"threadId":'), 400, /not JSON/],
    ["Latin-1", () => request(Buffer.from('{"a":"é"}', "latin1")), 400, /UTF-8/],
    ["a list", () => request("[]"), 400, /must be an object/],
    ["null", () => request("null"), 400, /must be an object/],
    [
      "snake_case",
      () => request({ thread_id: "t", runId: "r", messages: [] }),
      400,
      /"thread_id" as "threadId"/,
    ],
    ["100,000 levels", () => request(nested(100_000)), 400, /nested too deeply/],
    ["a declared size", () => request(input, { "content-length": "99999999" }), 413, /maxBodySize/],
  ])("%s", async (_, make, status, message) => {
    const agent = vi.fn();
    const response = await createHandler(agent, { onDiagnostic() {} })(make());
    expect(response.status).toBe(status);
    expect((await response.json()).message).toMatch(message);
    expect(response.headers.get("allow")).toBe(status === 405 ? "POST" : null);
    expect(agent).not.toHaveBeenCalled();
  });

  test("a durable thread that loads itself from a handler with no store", async () => {
    const agent = vi.fn();
    const handler = createHandler(agent);
    const fetch = (url, init) => handler(new Request(url, init));
    const thread = new Thread({ url: "http://localhost/agent", durable: true, fetch });
    await expect(thread.connect()).rejects.toMatchObject({ status: 404, reason: "no-store" });
    expect(agent).not.toHaveBeenCalled();
  });

  test("the refusal names the field", async () => {
    const response = await createHandler(vi.fn())(request({ ...input, messages: [{ id: 1, role: "user" }] }));
    expect(await response.json()).toMatchObject({ code: "invalid-input", path: "/messages/0/id" });
  });

  test("an endless body is read only as far as the limit", async () => {
    const pull = vi.fn((controller) => controller.enqueue(new Uint8Array(100).fill(32)));
    const cancel = vi.fn();
    const body = new ReadableStream({ pull, cancel }, { highWaterMark: 0 });
    const response = await createHandler(vi.fn(), { maxBodySize: 1000 })(request(body));
    expect([response.status, pull.mock.calls.length, cancel.mock.calls.length]).toEqual([413, 11, 1]);
  });
});

test("a body at the limit, with a BOM, CRLF and a charset, is read", async () => {
  const body = `\ufeff${JSON.stringify(input, null, 2).replaceAll("\n", "\r\n")}`;
  const handler = createHandler(() => success, { maxBodySize: Buffer.byteLength(body) });
  const response = await handler(request(body, { "content-type": "Application/JSON; charset=utf-8" }));
  expect((await eventsIn(response)).at(-1).type).toBe("RUN_FINISHED");
});

test("unknown material is stripped with a warning, and what is absent is filled in", async () => {
  const agent = vi.fn((_run) => success);
  const { events, diagnostics } = await play(agent, { extra: 1, state: null, protocolVersion: "1.7" });
  expect(agent.mock.calls[0]![0].input).toEqual({
    ...input,
    tools: [],
    context: [],
    state: {},
    protocolVersion: "1.7",
  });
  expect(diagnostics.map(({ code }) => code)).toEqual(["unknown-property", "newer-version"]);
  expect(events[0]).toEqual({
    type: "RUN_STARTED",
    threadId: "t",
    runId: "r",
    protocolVersion: PROTOCOL_VERSION,
  });
});

test("one input cannot flood the log", async () => {
  const keys = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`key${index}`, 0]));
  const { diagnostics } = await play(() => success, keys);
  expect(diagnostics).toHaveLength(101);
  expect(diagnostics.at(-1).message).toMatch(/^400 more/);

  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  await createHandler(() => success)(request({ ...input, ...keys }));
  expect(warn.mock.calls.map((call) => call[1])).toEqual(["unknown-property", "diagnostics-capped"]);
  warn.mockRestore();
});

test("ids too long to be echoed end the run with an error", async () => {
  const handler = createHandler(() => success, { maxBodySize: Infinity, onDiagnostic() {} });
  const events = await eventsIn(await handler(request({ ...input, threadId: "t".repeat(10 * 2 ** 20) })));
  expect(events).toMatchObject([{ type: "RUN_ERROR", code: "limit" }]);
});

test.each([
  ["", SSE],
  [SSE, SSE],
  ["text/*, application/json", SSE],
  [BINARY, BINARY],
  [BINARY.toUpperCase(), BINARY],
  [`${SSE}, ${BINARY} ; q=0.1`, BINARY],
  ["*/*", SSE],
  ["application/*", SSE],
  [`*/*, ${BINARY};q=0`, SSE],
  ["*/*, application/*;q=0.000", SSE],
  [`*/*;q=0, ${BINARY}`, BINARY],
  [`${BINARY};q=high`, SSE],
  [`${SSE};note="a,*/*;b"`, SSE],
])("Accept: %s gives %s", async (accept, mediaType) => {
  const response = await createHandler(() => success)(request(input, { accept }));
  expect(response.headers.get("content-type")).toBe(mediaType);
});

test.each([{ heartbeat: 0 }, { heartbeat: 2 ** 31 }, { maxBodySize: Number.NaN }, { maxBodySize: "1mb" }])(
  "the option %o is refused at once",
  (options: any) => expect(() => createHandler(() => success, options)).toThrow(Object.keys(options)[0]),
);
