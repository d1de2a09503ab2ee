import { describe, expect, test } from "vitest";
import { checkRecording, parseInput, readRecording } from "../src/index.js";
import { binary, curl, PROTO, rulesOf, run, SSE, sse, started, step, text } from "./streams.js";

/** One defect, in event 4, after text that a wrong encoding would spoil. */
const events = run(...text("m"), step("é")[1]);
const input = { threadId: "t", runId: "r", messages: [] };
const lines = (list) => list.map((event) => `${JSON.stringify(event)}\n`).join("");
const entry = (content, extra = {}) => ({
  request: { url: "https://example.test/agent", headers: [], postData: { text: JSON.stringify(input) } },
  response: { status: 200, headers: [], content: { mimeType: SSE, ...content } },
  ...extra,
});
const har = (...entries) => JSON.stringify({ log: { version: "1.2", entries } }, null, 2);
const head = { runwireRecording: 1, url: "http://localhost/", input, status: 200, contentType: SSE };
const stored = (...reads) => lines([head, ...reads, { end: "closed" }]);

const formats: [string, string, number][] = [
  ["SSE", sse(events), 9],
  ["SSE with comments and names", `: hi\n\n${sse(events).replaceAll("data:", "event: message\ndata:")}`, 16],
  ["curl -i", `HTTP/2 200 \ncontent-type: ${SSE}\n\n${sse(events)}`, 12],
  [
    "curl -i through a proxy",
    `HTTP/1.1 100 Continue\n\nHTTP/1.1 200 OK\nContent-Type: ${SSE}\n\n${sse(events)}`,
    14,
  ],
  ["JSON Lines", lines(events), 5],
  ["a JSON array", JSON.stringify(events, null, 2), 21],
  ["a JSON array on one line", JSON.stringify(events), 1],
  ["the output of jq", events.map((event) => `${JSON.stringify(event, null, 2)}\n`).join(""), 20],
  ["HAR", har(entry({ text: sse(events) })), 9],
  ["a fixture", JSON.stringify({ name: "a", stream: events, expect: {} }, null, 2), 9],
  [
    "a fixture with an event on each line",
    `{"name":"a","stream":[\n${lines(events).trim().replaceAll("\n", ",\n")}\n]}`,
    9,
  ],
  ["a Runwire recording", stored({ at: 1, text: sse(events) }), 9],
];

const utf16 = (content) => Buffer.from(content, "utf16le");
const savings: [string, (content: string) => any][] = [
  ["as it is", (content) => content],
  ["with a byte order mark", (content) => `\ufeff${content}`],
  ["with CRLF", (content) => content.replaceAll("\n", "\r\n")],
  ["with CR", (content) => content.replaceAll("\n", "\r")],
  ["by PowerShell", (content) => utf16(`\ufeff${content.replaceAll("\n", "\r\n")}`)],
  ["in big-endian UTF-16", (content) => utf16(`\ufeff${content}`).swap16()],
  ["with no last line end", (content) => content.trimEnd()],
  [
    "a byte at a time",
    (content) => [...Buffer.from(content.replaceAll("\n", "\r\n"))].map((byte) => Uint8Array.of(byte)),
  ],
];

describe.each(formats)("%s", (_, content, line) => {
  test.each(savings)("saved %s", async (_, save) => {
    const { findings, streams } = await checkRecording(save(content));
    expect(findings).toMatchObject([
      { rule: "STEP-1", eventIndex: 4, line, message: expect.stringContaining('"é"') },
    ]);
    expect(streams).toMatchObject([{ events: 6 }]);
  });

  test("with blank lines around and within", async () => {
    const [recorded] = await readRecording(`\n\n${content.replaceAll("\n", "\n\n")}\n\n`);
    expect(recorded!.frames.map((frame) => JSON.parse(frame.text))).toEqual(events);
  });
});

test.each([
  ["alone", binary(events)],
  ["under curl -i", curl(200, PROTO, binary(events))],
  [
    "in a HAR file",
    har(entry({ mimeType: PROTO, encoding: "base64", text: binary(events).toString("base64") })),
  ],
])("protobuf frames %s", async (_, content) => {
  expect((await checkRecording(content)).findings).toMatchObject([
    {
      rule: "STEP-1",
      eventIndex: 4,
      offset: binary(events.slice(0, 4)).length,
      excerpt: '{"type":"STEP_FINISHED","stepName":"é"}',
    },
  ]);
});

test("Python's NaN in an array is the producer's fault, not the file's", async () => {
  const content = JSON.stringify(run({ type: "STATE_SNAPSHOT", snapshot: 0.5 }), null, 2).replace(
    "0.5",
    "NaN",
  );
  expect((await checkRecording(content)).findings).toMatchObject([
    { eventIndex: 1, fix: expect.stringContaining("NaN") },
  ]);
});

test("a little-endian length prefix is one finding", async () => {
  const bytes = binary(run());
  bytes.subarray(0, 4).reverse();
  expect(rulesOf(await checkRecording(curl(200, PROTO, bytes)))).toEqual(["PB-4"]);
});

test.each([
  ["nothing", "", /empty/],
  ["HTML", "<!doctype html><p>502", /HTML/],
  ["prose", "Dear team,\nit broke.", /begins with "Dear team,"/],
  ["indented SSE", `    ${sse(events).replaceAll("\nd", "\n    d")}`, /indented/],
  ["an array with a slip", JSON.stringify(events, null, 2).replace('"m"', '"m" "n"'), /line 10/],
  ["a cut-off HAR file", har(entry({ text: "" })).slice(0, -9), /JSON is not valid/],
  ["a HAR file with no agent", har({ request: {}, response: {} }), /No entry/],
  ["a HAR file with no content", har(entry({})), /entry 0 has no response body/],
  ["a request in place of a response", JSON.stringify({ input }), /one JSON object/],
  ["a fixture with a slip", JSON.stringify({ stream: events }, null, 2).replace('"m"', "m"), /line 11/],
  ["a recording made into an array", JSON.stringify([head], null, 2), /reformatted/],
  ["a damaged recording", stored({ at: 1 }), /Line 2 .* damaged/],
  ["two recordings in one file", stored({ text: sse(events) }).repeat(2), /before line 4/],
])("a file of %s is refused with its cause", async (_, content, message) => {
  await expect(checkRecording(content)).rejects.toMatchObject({
    code: "unreadable",
    message: expect.stringMatching(message),
  });
});

test("a recording from a later release is refused, and an added key is not", async () => {
  const content = stored({ text: sse(run()), later: true });
  expect((await checkRecording(content)).streams).toMatchObject([{ events: 2 }]);
  await expect(
    checkRecording(content.replace('"runwireRecording":1', '"runwireRecording":2')),
  ).rejects.toMatchObject({ code: "newer-recording" });
});

test("a recording that was interrupted is not taken for a truncated run", async () => {
  const checked = await checkRecording(`${lines([head, { text: sse([started]) }])}{"at":5,"te`);
  expect(checked).toMatchObject({ findings: [], notes: [{ code: "unfinished" }], streams: [{ events: 1 }] });
});

test("a HAR file's agent exchanges are each checked against their own request", async () => {
  const bundler = entry(
    { text: 'data: {"type":"reload"}\n\n' },
    { request: { url: "http://localhost/hmr" } },
  );
  const foreign = entry({ text: sse(run()).replaceAll('"t"', '"other"') });
  const { findings, streams } = await checkRecording(har(bundler, entry({ text: sse(run()) }), foreign));
  expect(streams.map(({ name }) => name)).toEqual(["entry 1", "entry 2"]);
  expect(findings).toMatchObject([{ rule: "RUN-3", stream: 1 }]);
});

test("a HAR file's cookies and tokens reach neither a result nor a replay", async () => {
  const leaky = entry({ text: sse(run({ type: "OOPS", cookie: "crumb-of-mine", token: "hunter2-token" })) });
  Object.assign(leaky.request, {
    url: "https://example.test/?token=hunter2-token",
    cookies: [{ name: "sid", value: "crumb-of-mine" }],
  });
  const checked = await checkRecording(har(leaky));
  expect(checked.findings[0]!.excerpt).toBe(
    '{"type":"OOPS","cookie":"*************","token":"*************"}',
  );
  expect(JSON.stringify((await readRecording(har(leaky)))[0]!.frames)).not.toMatch(/crumb|hunter2/);
});

describe("framing", () => {
  const good = sse(run(...text("m")));
  const inReads = (body, size) => {
    const bytes = Buffer.from(body);
    const starts = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) => index * size);
    return stored(...starts.map((start) => ({ base64: bytes.toString("base64", start, start + size) })));
  };

  test.each([
    ["CRLF", good.replaceAll("\n", "\r\n"), /CRLF/, 1],
    ["no blank line at the end", good.slice(0, -1), /no blank line/, 9],
    ["empty data", good.replace("\n\n", "\n\ndata:\n\n"), /empty data/, 3],
    ["a line with no prefix", good.replace("\n\n", '\n\n{"error":"x"}\n\n'), /begin with "data:"/, 3],
    [
      "an indented line",
      good.replace("\n\n", '\n\n  data: {"type":"CUSTOM","name":"a.b","value":1}\n\n'),
      /begin with "data:"/,
      3,
    ],
    ["Latin-1", Buffer.from(good.replace(" 👋", ""), "latin1"), /UTF-8/, undefined],
  ])(
    "%s in a producer's own bytes is one finding, however the reads fall",
    async (_, body, message, line) => {
      for (const size of [1, 7, 1000]) {
        const { findings } = await checkRecording(inReads(body, size));
        expect(findings).toMatchObject([
          { rule: "SSE-2", count: 1, message: expect.stringMatching(message) },
        ]);
        expect(findings[0]!.line).toBe(line);
      }
    },
  );

  test("CRLF in a saved file is only noted", async () => {
    expect(await checkRecording(good.replaceAll("\n", "\r\n"))).toMatchObject({
      findings: [],
      notes: [{ message: expect.stringContaining("CRLF") }],
    });
  });

  test("the stream goes on after a frame that is too large", async () => {
    const checked = await checkRecording(sse(run(...text("m", {}, "x".repeat(10 * 2 ** 20)), step("a")[1])));
    expect(rulesOf(checked)).toEqual(["SSE-2", "STEP-1"]);
  });

  test.each([
    ["a page", "text/html", "<html>", /no events.*<html>/],
    ["an error object", "application/json", '{"type":"error"}', /no events/],
    ["nothing", SSE, "", /empty/],
    ["events as JSON Lines", SSE, lines(run()), /plain JSON/],
  ])("a 200 with %s is one finding", async (_, type, body, message) => {
    expect((await checkRecording(curl(200, type, body))).findings).toMatchObject([
      { rule: "SSE-2", message: expect.stringMatching(message) },
    ]);
  });
});

describe("buffering", () => {
  const notes = async (arrivals, stamps?) => {
    const reads = run(...text("m")).map((event, index) => ({
      at: arrivals[index],
      text: sse([{ ...event, timestamp: stamps?.[index] }]),
    }));
    return (await checkRecording(stored(...reads))).notes.map(({ code }) => code);
  };
  const spread = [0, 100, 200, 300, 400];

  test("is told by events made apart that arrive together", async () => {
    expect(await notes([410, 410, 410, 410, 411], spread)).toEqual(["buffered"]);
    expect(await notes([10, 110, 210, 310, 410], spread)).toEqual([]);
    expect(await notes([900, 900, 900, 900, 901], [7, 7, 7, 8, 8])).toEqual([]);
  });

  test("is suspected, with no timestamps, after a long wait", async () => {
    expect(await notes([900, 900, 900, 900, 901])).toEqual(["buffered"]);
    expect(await notes([20, 20, 20, 20, 21])).toEqual([]);
  });
});

test("an input file can be saved by PowerShell, or wrap the input", async () => {
  expect(await parseInput(utf16(`\ufeff${JSON.stringify(input)}\r\n`))).toEqual(input);
  expect(await parseInput(JSON.stringify({ name: "a", input }))).toEqual(input);
});

test.each([[{ messages: "Hi" }], [{ prompt: "Hi" }], [[]]])("the input %j is refused", async (given) => {
  await expect(checkRecording(sse(run()), { input: given })).rejects.toMatchObject({ code: "invalid-input" });
});

test("a byte order mark between frames is a joined file's, unless the bytes are the producer's", async () => {
  const marked = (list) => list.map((event) => `\ufeff${sse([event])}`).join("");
  const body = marked(run(...text("m")));
  expect(await checkRecording(body)).toMatchObject({ findings: [], streams: [{ events: 5 }] });
  expect((await checkRecording(stored({ at: 1, text: body }))).findings).toMatchObject([
    { rule: "SSE-2", line: 3, count: 4, message: expect.stringContaining("byte order mark") },
  ]);
});

test.each([
  ["a request", JSON.stringify(input), /one JSON object/],
  ["events inside an object", JSON.stringify({ events }, null, 2), /one JSON object/],
  ["curl's progress meter", `  % Total    % Received % Xferd\n\r  0     0${sse(events)}`, /curl -s/],
])("%s is refused as a file, and not held against a producer", async (_, content, message) => {
  await expect(checkRecording(content)).rejects.toMatchObject({
    code: "unreadable",
    message: expect.stringMatching(message),
  });
});

test("a HAR entry with no request body and a wrong type is still the agent's", async () => {
  const wrong = entry({ text: sse(events), mimeType: "text/plain" }, { request: {} });
  expect(rulesOf(await checkRecording(har(wrong)))).toEqual(["SSE-2", "STEP-1"]);
});
