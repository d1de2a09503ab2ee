import { once } from "node:events";
import { createServer } from "node:net";
import { PROTOCOL_VERSION } from "@runwire/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { checkRecording, checkUrl, createReplay, readRecording, record } from "../src/index.js";
import {
  binary,
  call,
  curl,
  finished,
  PROTO,
  producer,
  result,
  rulesOf,
  run,
  SSE,
  serve,
  sse,
  started,
  step,
  text,
} from "./streams.js";

const input = { threadId: "t", runId: "r" };
const plain = { input, probes: false };

async function recorded(url, options) {
  let content = "";
  for await (const line of record(url, options)) content += line;
  return content;
}

/** A `fetch` whose response has these reads, and then stays open unless `close` is set. */
const reading =
  (reads, close = true) =>
  async () =>
    new Response(
      new ReadableStream({
        start(controller) {
          for (const read of reads) controller.enqueue(Buffer.from(read));
          if (close) controller.close();
        },
      }),
      { headers: { "content-type": SSE } },
    );

describe("checkUrl", () => {
  test("sends the input, and each probe on a thread of its own", async () => {
    const { url, requests } = await serve(producer());
    const resume = [{ interruptId: "real", status: "resolved" }];
    const { findings, streams } = await checkUrl(url, {
      input: { ...input, resume, forwardedProps: { a: 1 } },
      headers: { "x-team": "a" },
    });
    expect(findings).toEqual([]);
    expect(streams).toHaveLength(9);
    expect(requests.map(({ url, headers }) => `${url} ${headers["x-team"]}`)).toEqual(
      Array(9).fill("/agent a"),
    );
    expect(requests[0].headers).toMatchObject({ accept: SSE, "content-type": "application/json" });
    expect(JSON.parse(requests[0].body)).toMatchObject({
      ...input,
      resume,
      protocolVersion: PROTOCOL_VERSION,
      messages: [{ role: "user" }],
    });

    const probes = requests.slice(2).map(({ body }) => JSON.parse(body));
    expect(new Set(["t", ...probes.map(({ threadId }) => threadId)]).size).toBe(8);
    expect(JSON.stringify(probes)).not.toContain("real");
    expect(probes.map(({ forwardedProps }) => forwardedProps.a)).toEqual(Array(7).fill(1));
  });

  test("sends one request without probes, and says what that leaves", async () => {
    const { url, requests } = await serve(producer({ streamsOnBadInput: true }));
    const { unjudged } = await checkUrl(url, { probes: false });
    expect(requests).toHaveLength(1);
    expect(unjudged.map(({ rule }) => rule)).toContain("IN-3");
  });

  test("does not blame a probe for what the plain run suffers too, nor for a rate limit", async () => {
    expect(rulesOf(await checkUrl((await serve(producer({ fails: () => true }))).url))).toEqual([]);
    const limited = await checkUrl(
      (await serve(producer({ refuses: (sent) => !sent.tools, status: 429 }))).url,
    );
    expect(limited).toMatchObject({ findings: [], notes: [{ message: expect.stringMatching(/IN-4.*429/) }] });
  });

  test("follows no redirect", async () => {
    const elsewhere = await serve(producer());
    const { url } = await serve((_, response) =>
      response.writeHead(307, { location: `${elsewhere.url}?key=abcdefgh` }).end(),
    );
    await expect(checkUrl(url)).rejects.toMatchObject({
      code: "http-status",
      message: expect.stringContaining(`"${elsewhere.url}"`),
    });
    expect(elsewhere.requests).toEqual([]);
  });

  test("gives the server's reason for a refusal", async () => {
    const { url } = await serve((_, response) => response.writeHead(422).end('{"detail":"no model"}'));
    await expect(checkUrl(url)).rejects.toThrow(/422.*no model/);
  });

  test("names a connection that fails, without the query", async () => {
    const server = createServer((socket) => socket.once("data", () => socket.destroy())).listen(
      0,
      "127.0.0.1",
    );
    await once(server, "listening");
    const url = `http://127.0.0.1:${(server.address() as any).port}/a`;
    const error = await checkUrl(`${url}?key=abc`).catch((thrown) => thrown);
    server.close();
    expect(error).toMatchObject({ code: "network", message: expect.stringContaining(`${url}: `) });
  });

  test("keeps what arrived before a connection broke", async () => {
    let open;
    const { url } = await serve((_, response) => {
      open = response.writeHead(200, { "content-type": SSE });
      open.write(sse([started, step("a")[1]]));
    });
    const { findings } = await checkUrl(url, {
      ...plain,
      onEvent: ({ type }) => type === "STEP_FINISHED" && open.destroy(),
    });
    expect(findings).toMatchObject([
      { rule: "STEP-1" },
      { rule: "RUN-7", message: expect.stringContaining("broke") },
    ]);
  });

  test("tells a slow run from a response that is never closed", async () => {
    const options = { ...plain, timeout: 20 };
    const slow = await checkUrl("http://agent.test/", {
      ...options,
      fetch: reading([sse([started])], false),
    });
    expect(slow).toMatchObject({ findings: [], notes: [{ code: "unfinished" }] });
    expect(
      rulesOf(await checkUrl("http://agent.test/", { ...options, fetch: reading([sse(run())], false) })),
    ).toEqual(["SSE-2"]);
    await expect(
      checkUrl("http://agent.test/", { ...options, fetch: () => new Promise(() => {}) }),
    ).rejects.toMatchObject({ code: "timeout" });
  });

  test.each(["ftp://me:hunter2@agent.test/", "http://me:hunter2@/"])(
    "refuses %s without repeating it",
    async (url) => {
      await expect(checkUrl(url)).rejects.toMatchObject({
        code: "invalid-option",
        message: expect.not.stringContaining("hunter2"),
      });
    },
  );
});

describe("credentials", () => {
  test("are sent, and reach neither a recording nor a result, even from a server that repeats them", async () => {
    const { url, requests } = await serve(({ headers, url: path }, response, body) => {
      const seen = [
        headers.authorization,
        headers["x-api-key"],
        headers.cookie,
        path,
        JSON.parse(body).forwardedProps.apiKey,
        "p@ssword",
      ];
      response
        .writeHead(200, { "content-type": SSE })
        .end(sse([started, { type: "RUN_ERROR", message: seen.join(" "), extra: 1 }]));
    });
    const address = `${url.replace("//", "//me:p%40ssword@")}?token=query-secret`;
    const options = {
      input: { ...input, forwardedProps: { apiKey: "forwarded-secret" } },
      headers: { "x-api-key": "header-secret", cookie: "theme=dark; sid=cookie-secret" },
    };
    const content = await recorded(address, options);
    const checked = await checkUrl(address, { ...options, probes: false });

    const basic = btoa("me:p@ssword");
    expect(requests[0]).toMatchObject({
      url: "/agent?token=query-secret",
      headers: { authorization: `Basic ${basic}`, ...options.headers },
      body: expect.stringContaining("forwarded-secret"),
    });
    for (const written of [content, JSON.stringify(checked)]) {
      expect(written).toContain("theme=dark; sid=*************");
      expect(written).not.toMatch(new RegExp(`-secret|ssword|${basic}`));
    }
    expect(checked.notes.map(({ code }) => code)).toContain("masked");
  });

  test("are masked wherever the reads are cut", async () => {
    const body = "data: a-long-token! a-long-tok";
    for (let cut = 1; cut < body.length; cut++) {
      const fetch = reading([body.slice(0, cut), body.slice(cut)]);
      const [exchange] = await readRecording(
        await recorded("http://agent.test/", { fetch, headers: { authorization: "Bearer a-long-token" } }),
      );
      expect(Buffer.concat(exchange!.reads.map(({ bytes }) => bytes)).toString()).toBe(
        "data: ************! a-long-tok",
      );
    }
  });

  test("are not suspected in an ordinary parameter", async () => {
    const fetch = reading([sse(run(...text("m", { role: "assistant" })))]);
    expect(await checkUrl("http://agent.test/?agent=assistant", { ...plain, fetch })).toMatchObject({
      findings: [],
      notes: [],
    });
  });
});

describe("record", () => {
  test("keeps the exact bytes, even a character that two reads share", async () => {
    const body = Buffer.from(`\ufeff${sse(run(...text("m")))}`);
    const cut = body.indexOf("👋") + 1;
    const content = await recorded("http://agent.test/", {
      input,
      fetch: reading([body.subarray(0, cut), body.subarray(cut)]),
    });
    const [exchange] = await readRecording(content);
    expect(exchange).toMatchObject({ input, ending: "closed", response: { status: 200, contentType: SSE } });
    expect(exchange!.reads.map(({ bytes }) => Buffer.from(bytes))).toEqual([
      body.subarray(0, cut),
      body.subarray(cut),
    ]);
  });

  test("gives the findings that the URL gave", async () => {
    const { url } = await serve((_, response) =>
      response
        .writeHead(200, { "content-type": "text/plain" })
        .end(sse(run(step("a")[0])).replaceAll("\n", "\r\n")),
    );
    const options = { input: { threadId: "other", runId: "r" }, probes: false };
    const live = await checkUrl(url, options);
    expect(rulesOf(live)).toEqual(["SSE-2", "SSE-2", "RUN-3", "RUN-2"]);
    expect((await checkRecording(await recorded(url, options))).findings).toEqual(live.findings);
  });
});

describe("replay", () => {
  const post = (handler, sent = {}) =>
    handler(
      new Request("http://agent.test/", {
        method: "POST",
        body: JSON.stringify({ threadId: "T", runId: "R", messages: [], ...sent }),
      }),
    );
  const eventsOf = async (response) =>
    (await readRecording(await response.text()))[0]!.frames.map((frame) => JSON.parse(frame.text));
  const replay = async (content, options = {}) =>
    createReplay(await readRecording(content), { pace: 0, ...options });
  const ids = { threadId: "T", runId: "R" };

  test("answers with the request's ids, and leaves those of a replayed run", async () => {
    const earlier = [
      { ...started, runId: "r0" },
      { ...finished, runId: "r0" },
    ];
    const handler = await replay(binary([...earlier, ...run(...text("m"))]));
    expect(await eventsOf(await post(handler))).toEqual([
      ...earlier.map((event) => ({ ...event, threadId: "T" })),
      { ...started, ...ids },
      ...text("m"),
      { ...finished, ...ids },
    ]);
  });

  test("gives new ids to messages that the request already holds", async () => {
    const stream = (end) => [
      ...text(`m${end}`),
      ...call(`c${end}`, { parentMessageId: `m${end}` }),
      result(`c${end}`),
    ];
    const handler = await replay(sse(run(...stream(""))));
    const messages = [{ id: "m" }, { id: "x", toolCalls: [{ id: "c-2" }] }];
    expect((await eventsOf(await post(handler, { messages }))).slice(1, -1)).toEqual(stream("-3"));
  });

  test("keeps the faults of a stream", async () => {
    const handler = await replay(sse([started, "{oops", { type: "MINE" }, ...text("m")]));
    expect(rulesOf(await checkRecording(await (await post(handler)).text()))).toEqual([
      "SSE-2",
      "PROC-10",
      "RUN-7",
    ]);
  });

  test("sends the recorded response when it is to be exact, and a refusal always", async () => {
    const response = await post(await replay(curl(200, PROTO, binary(run())), { exact: true }));
    expect(response.headers.get("content-type")).toBe(PROTO);
    expect(Buffer.from(await response.arrayBuffer())).toEqual(binary(run()));
    const refusal = await post(await replay(curl(503, "text/plain", "busy")));
    expect([refusal.status, await refusal.text()]).toEqual([503, "busy"]);
  });

  test("holds the next event back for the pace, and stops when the client leaves", async () => {
    const reader = (await post(await replay(sse(run()), { pace: 3_600_000 }))).body.getReader();
    expect(Buffer.from((await reader.read()).value).toString()).toBe(sse([{ ...started, ...ids }]));
    const next = reader.read();
    await new Promise(setImmediate);
    await reader.cancel();
    expect(await next).toEqual({ done: true, value: undefined });
  });

  test("serves the exchanges of a recording in turn", async () => {
    const handler = createReplay(
      [...(await readRecording(sse(run(...text("a"))))), ...(await readRecording(sse(run(...text("b")))))],
      { pace: 0 },
    );
    for (const messageId of ["a", "b", "a"])
      expect((await eventsOf(await post(handler)))[1]).toMatchObject({ messageId });
  });

  test("refuses what is no input", async () => {
    expect((await post(await replay(sse(run())), { messages: 7 })).status).toBe(400);
  });
});

describe("an error's JSON body", () => {
  const body = JSON.stringify({ detail: [{ msg: "Not a string", input: [{ type: "text" }, started] }] });

  test("is a refusal in a capture, whatever it quotes", async () => {
    await expect(checkRecording(curl(422, "application/json", body))).rejects.toMatchObject({
      code: "http-status",
    });
  });

  test("is no stream under status 200 because it has a part's type", async () => {
    const { findings } = await checkRecording(
      curl(200, "application/json", '{"error":{"type":"tool_error"}}'),
    );
    expect(findings).toMatchObject([{ message: expect.stringContaining("but no events") }]);
  });

  test("is a proper refusal of a probe", async () => {
    const { url } = await serve((request, response, text) =>
      text.includes('"messages":7')
        ? response.writeHead(422, { "content-type": "application/json" }).end(body)
        : producer()(request, response, text),
    );
    expect(await checkUrl(url)).toMatchObject({ findings: [], judged: expect.arrayContaining(["IN-3"]) });
  });
});

describe("events that arrive together", () => {
  /** The clock jumps by 900 ms before the answer, in steps if the checker is not to be stalled by it. */
  async function notes(url, { stamps = [], isStalled = false }) {
    vi.useFakeTimers({ toFake: ["performance", "setInterval", "clearInterval"] });
    onTestFinished(() => void vi.useRealTimers());
    const events = [started, ...step("a"), finished].map((event, index) => ({
      ...event,
      timestamp: stamps[index],
    }));
    const fetch = async () => {
      if (isStalled) vi.clearAllTimers();
      vi.advanceTimersByTime(900);
      return new Response(sse(events), { headers: { "content-type": SSE } });
    };
    const checked = await checkUrl(url, { fetch, probes: false, input: { threadId: "t", runId: "r" } });
    return checked.notes.map(({ code }) => code);
  }
  const stamps: any = [0, 300, 600, 900];

  test("are put down to buffering by a wait alone only from another machine", async () => {
    expect(await notes("https://agent.test/", {})).toEqual(["buffered"]);
    expect(await notes("http://127.0.0.1:1/", {})).toEqual([]);
  });

  test("are put down to buffering by their timestamps, unless the checker was stalled", async () => {
    expect(await notes("http://localhost:1/", { stamps })).toEqual(["buffered"]);
    expect(await notes("http://localhost:1/", { stamps, isStalled: true })).toEqual([]);
  });
});
