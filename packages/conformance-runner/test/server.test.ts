import { decodeEvent } from "@runwire/protocol/protobuf";
import { afterAll, describe, expect, test } from "vitest";
import { inProcess, replyOf } from "../src/index.js";
import { type Reply, repliesOf } from "../src/reply.js";
import { startServer } from "../src/server.js";
import { finished, sound, started } from "./helpers.js";

const readsOf = (changes: object, encoding: any = "sse") =>
  (replyOf(sound(changes), encoding) as Reply).reads.map((read) => Buffer.from(read));

test("a stream is one read of SSE frames, or of frames behind their lengths", () => {
  expect(readsOf({ stream: [{ type: "X" }, null] }).map(String)).toEqual([
    'data: {"type":"X"}\n\ndata: null\n\n',
  ]);
  const [body] = readsOf({ stream: [started, finished] }, "protobuf");
  const end = 4 + body!.readUInt32BE();
  expect([decodeEvent(body!.subarray(4, end)), decodeEvent(body!.subarray(end + 4))]).toEqual([
    started,
    finished,
  ]);
});

test.each([
  [{ reads: ["é", "", { hex: "ef BB" }, { base64: "AA==" }] }, ["c3a9", "efbb", "00"]],
  [{ reads: ["abc", "de"], readSize: 2 }, ["6162", "6364", "65"]],
  [{ reads: ["ab", "cd", "e"], dropLast: 2 }, ["6162", "63"]],
  [{ dropLast: 9999 }, []],
])("%j gives these reads", (response, reads) => {
  expect(readsOf({ response }).map((read) => read.toString("hex"))).toEqual(reads);
});

test.each([
  [{ stream: [started, { ...finished, future: 1 }] }, /event 1: future does not come back equal/],
  [{ stream: [{ type: "FUTURE" }] }, /binary cannot carry event 0/],
  [{ before: [{ stream: [null] }] }, /binary cannot carry event 0/],
  [{ response: { reads: ["data:"] } }, /for sse alone/],
])("binary does not carry %j", (changes, reason) => {
  expect(repliesOf(sound(changes), "protobuf")).toMatchObject({ notCarried: expect.stringMatching(reason) });
});

const server = await startServer();
afterAll(() => server.close());

const overHttp = (fixture: any) => ({
  ...server.serve(fixture, repliesOf(fixture, "sse") as Reply[]),
  fetch,
});
const withoutSocket = (fixture: any) => ({ ...inProcess(fixture, "sse"), url: "" });

describe.each([overHttp, withoutSocket])("%o", (serve) => {
  const open = (changes: object) => {
    const { fetch, url, requests } = serve(sound(changes));
    const post = (runId = "r1", signal?: AbortSignal) =>
      fetch(url, { method: "POST", headers: { "X-Key": "k" }, body: JSON.stringify({ runId }), signal });
    return { post, requests };
  };

  test("sends the status, content type and body, and keeps the request", async () => {
    const { post, requests } = open({
      response: { status: 503, contentType: "text/html", reads: ["<p>", "no"] },
    });
    const response = await post();
    expect([response.status, response.headers.get("content-type"), await response.text()]).toEqual([
      503,
      "text/html",
      "<p>no",
    ]);
    expect(requests).toMatchObject([{ headers: { "x-key": "k" }, body: { runId: "r1" } }]);
  });

  test("can send no content type", async () => {
    expect((await open({ response: { contentType: "" } }).post()).headers.has("content-type")).toBe(false);
  });

  test("breaks the connection after the body", async () => {
    const reader = (await open({ response: { reads: ["a"], end: "reset" } }).post()).body!.getReader();
    expect((await reader.read()).value).toEqual(Uint8Array.of(97));
    await expect(reader.read()).rejects.toThrow("terminated");
  });

  test("stalls until the client gives up", async () => {
    const controller = new AbortController();
    const response = await open({ response: { reads: ["a"], end: "stall" } }).post("r1", controller.signal);
    const reader = response.body!.getReader();
    await reader.read();
    const next = reader.read();
    setImmediate(() => controller.abort(new Error("gave up")));
    await expect(next).rejects.toThrow("gave up");
  });

  test("answers each run with its own stream, even if one is never sent", async () => {
    const { post, requests } = open({ before: [{ stream: [1] }, { stream: [2] }], stream: [3] });
    expect([await (await post("r0-2")).text(), await (await post("r1")).text()]).toEqual([
      "data: 2\n\n",
      "data: 3\n\n",
    ]);
    expect(requests.map(({ body }) => body)).toEqual([{ runId: "r1" }]);
  });
});

test("a GET, and a late request, are not taken for the run", async () => {
  const { url, release, requests } = overHttp(sound());
  expect((await fetch(url)).status).toBe(405);
  release();
  expect((await fetch(url, { method: "POST" })).status).toBe(404);
  expect(requests).toEqual([]);
});
