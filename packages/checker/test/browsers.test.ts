// What browsers and curl do to a body on its way into a file must never count against the producer.
import { brotliCompressSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { checkRecording } from "../src/index.js";
import { binary, PROTO, rulesOf, run, SSE, sse, started, text } from "./streams.js";

const entry = (content, { error = null, frames, state }: any = {}) => ({
  request: { postData: { text: JSON.stringify({ threadId: "t", runId: "r", messages: [], state }) } },
  response: { status: 200, content: { mimeType: SSE, ...content }, _error: error },
  _eventSourceMessages: frames?.map((event) => ({ eventName: "message", data: JSON.stringify(event) })),
});
const check = (...entries) => checkRecording(JSON.stringify({ log: { entries } }));
const codesOf = ({ notes }) => notes.map(({ code }) => code);
const good = entry({ text: sse(run()) });
const stray = text("m")[1];

describe("Chromium", () => {
  const error = "net::ERR_ABORTED";

  test("keeps the frames of an aborted run, which are judged without its missing end", async () => {
    const faulty = await check(good, entry({}, { error, frames: [started, stray] }));
    expect(faulty.findings).toMatchObject([{ rule: "TEXT-1", stream: 1, eventIndex: 1 }]);
    const sound = await check(entry({}, { error, frames: [started, text("m")[0]] }));
    expect([rulesOf(sound), codesOf(sound)]).toEqual([[], ["unfinished"]]);
  });

  test("a run that the page left after its last event is whole", async () => {
    const { findings, notes, streams } = await check(entry({}, { error, frames: run(...text("m")) }));
    expect([findings, notes, streams[0].events]).toEqual([[], [], 5]);
  });

  test("a connection that the server broke is the producer's", async () => {
    const broken = entry({}, { error: "net::ERR_INCOMPLETE_CHUNKED_ENCODING", frames: [started] });
    expect(rulesOf(await check(broken))).toEqual(["RUN-7"]);
  });

  test("reads UTF-8 as windows-1252, which is undone", async () => {
    const body = sse(run({ type: "STATE_DELTA", delta: [{ op: "remove", path: "/größe" }] }));
    const saved = { text: body.replace("größe", "grÃ¶ÃŸe"), size: Buffer.byteLength(body) };
    expect(rulesOf(await check(entry(saved, { state: { größe: 1 } })))).toEqual([]);
    expect(rulesOf(await check(entry(saved, { state: { other: 1 } })))).toEqual(["STATE-2"]);
  });

  test("an entry with no body leaves the check incomplete", async () => {
    expect(codesOf(await check(good, entry({})))).toEqual(["not-judged", "unfinished"]);
  });
});

describe("Firefox", () => {
  test.each([["base64"], [undefined]])("spoils protobuf, under the encoding %s", async (encoding) => {
    const bytes = binary(run(...text("m", {}, "x".repeat(200))));
    const spoilt = entry({ mimeType: PROTO, encoding, text: bytes.toString(), size: bytes.length });
    const checked = await check(good, spoilt);
    expect([rulesOf(checked), codesOf(checked)]).toEqual([[], ["not-judged", "unfinished"]]);
    await expect(check(spoilt)).rejects.toThrow(/saved as text/);
  });

  const long = run(stray, ...text("n", {}, "x".repeat(2 ** 20)));
  const cut = (bytes) => bytes.subarray(0, 2 ** 20);
  const padded = (bytes) => Buffer.concat([cut(bytes)], bytes.length);
  test.each([
    ["SSE, padded", Buffer.from(sse(long)), padded, undefined],
    ["SSE, with no padding", Buffer.from(sse(long)), cut, undefined],
    ["protobuf, padded", binary(long), padded, "base64"],
  ])("cuts a long body (%s), and only what is left is judged", async (_, bytes, save, encoding) => {
    const mimeType = encoding ? PROTO : SSE;
    const checked = await check(
      entry({ mimeType, encoding, text: save(bytes).toString(encoding), size: bytes.length }),
    );
    expect(rulesOf(checked)).toEqual(["TEXT-1"]);
    expect(checked.notes[0].message).toMatch(/cut by the browser/);
    expect(codesOf(checked)).toContain("unfinished");
  });
});

describe("a compressed body", () => {
  const body = sse(run(stray));
  const capture = (encoding, bytes) =>
    Buffer.concat([
      Buffer.from(`HTTP/1.1 200 OK\r\nContent-Type: ${SSE}\r\nContent-Encoding: ${encoding}\r\n\r\n`),
      Buffer.from(bytes),
    ]);

  test.each([
    ["a .gz file", gzipSync(body)],
    ["a capture in gzip", capture("gzip", gzipSync(body))],
    ["a capture that curl has unpacked", capture("br", body)],
    ["a capture that was packed afterwards", gzipSync(capture("gzip", gzipSync(body)))],
  ])("is read in %s", async (_, content) => {
    expect(rulesOf(await checkRecording(content))).toEqual(["TEXT-1"]);
  });

  test("is judged as far as it goes", async () => {
    const checked = await checkRecording(capture("gzip", gzipSync(sse([started, stray])).subarray(0, -8)));
    expect([rulesOf(checked), codesOf(checked)]).toEqual([["TEXT-1"], ["unfinished"]]);
  });

  test.each([
    [capture("br", brotliCompressSync(body)), /curl --compressed/],
    [gzipSync(body).fill(0xff, 10), /gzip, and is damaged/],
  ])("is refused with its cause where it cannot be read", async (content, message) => {
    await expect(checkRecording(content)).rejects.toThrow(message);
  });
});
