import { fileURLToPath } from "node:url";
import { checkRecording, checkUrl, readRecording } from "@runwire/checker";
import { Thread } from "@runwire/client";
import { protobuf } from "@runwire/client/protobuf";
import { inProcess, loadCorpus, replyOf, taskOf } from "@runwire/conformance-runner";
import { createHandler } from "@runwire/server";
import { describe, expect, test } from "vitest";
import { drive } from "../src/conformance/own-lanes.js";
import { createDemoAgent } from "../src/demo/index.js";

const URL_OF_NOTHING = "http://agent.test/";
const fixtures = loadCorpus(
  fileURLToPath(new URL("../../../conformance/streams", import.meta.url)),
).entries.map(({ fixture }) => fixture);
const check = (fixture) => checkRecording(JSON.stringify(fixture));

/** Rejections that are about the request, the client's own settings or a refusal, and not about a stream. */
const NOT_THE_STREAM = [
  "invalid-input",
  "invalid-option",
  "invalid-save",
  "unanswered-interrupt",
  "expired-interrupt",
  "http-status",
  "idle-timeout",
];

/** Fixtures whose stream breaks a producer's rule in a way that a client lets pass with no warning. */
const TOLERATED = {
  "VER-1": ["absent-version-accepted"],
  "PROC-11": ["echo-null-state-quiet"],
  "PROC-13": [
    "activity-replacing-message-takes-its-calls",
    "activity-replacing-message-takes-metadata",
    "activity-replacing-result-spares-other",
    "ignored-activity-metadata-spares-other-message",
    "activity-replace-false-spares-other-message",
    "activity-replaces-other-message",
    "message-id-twice-in-history",
    "result-id-twice-in-history",
    "result-same-id-other-call-added",
    "result-takes-id-of-later-message",
    "snapshot-repeats-held-id",
    "snapshot-repeats-new-id",
    "snapshot-places-message-ahead-of-second-copy",
    "encrypted-value-passes-result-of-same-id",
    "text-end-passes-result-of-same-id",
  ],
  "TEXT-5": [
    "text-reopened-keeps-role-and-name",
    "untagged-events-keep-owner",
    "owners-cleared-between-runs",
  ],
  "CHUNK-7": [
    "explicit-start-reopens-chunked-call",
    "explicit-start-reopens-chunked-reasoning",
    "untagged-args-join-chunked-call",
    "untagged-content-joins-chunked-reasoning",
    "explicit-start-reopens-chunked-item",
    "untagged-content-joins-chunked-item",
  ],
  "TOOL-3": ["snapshot-overwrites-owners"],
  "TOOL-11": [
    "pending-calls-declared-trusted",
    "pending-calls-derived-from-empty-list",
    "pending-calls-leave-out-answered",
  ],
  "RUN-7": ["connect-empty-stream-succeeds"],
  "REAS-5": ["snapshot-overwrites-encrypted-value"],
  "ACT-3": ["ignored-activity-snapshot-keeps-owner"],
  "SUB-1": ["tag-after-subagent-end-accepted", "subagent-ends-with-work-open"],
  "SUB-3": ["unannounced-tag-accepted", "owners-cleared-between-runs"],
  "SUB-4": ["side-events-close-no-lane"],
  "SSE-2": [
    "sse-blank-line-in-next-read",
    "sse-cr-line-ends",
    "sse-crlf-line-ends",
    "sse-crlf-split-across-reads",
    "sse-done-after-error-ignored",
    "sse-done-after-finish-ignored",
    "sse-empty-data-skipped",
    "sse-last-frame-without-blank-line",
    "sse-under-other-content-type",
  ],
  "PB-3": ["protobuf-type-with-parameter-is-sse"],
};

describe("the checker and the corpus", () => {
  test.each(["sse", "protobuf"] as const)(
    "where the client rejects a stream in %s, the checker finds a MUST breach",
    async (encoding) => {
      const missed: string[] = [];
      let rejected = 0;
      for (const fixture of fixtures) {
        if (fixture.client?.limits || "notCarried" in replyOf(fixture, encoding)) continue;
        const { error } = await drive(
          { Thread, protobuf },
          taskOf(fixture, URL_OF_NOTHING),
          encoding,
          inProcess(fixture, encoding).fetch,
        );
        if (!error || NOT_THE_STREAM.includes(error.code!)) continue;
        rejected++;
        const { findings } = await check({ ...fixture, encoding });
        if (!findings.some(({ level }) => level === "MUST")) missed.push(fixture.name);
      }
      expect(missed).toEqual([]);
      expect(rejected).toBeGreaterThan(50);
    },
  );

  test("a conformant fixture draws no finding", async () => {
    // A peer from before 1.0 is by definition not a conformant one.
    const quiet = fixtures.filter(
      ({ expect, expectRunwire, client }) =>
        expect.outcome === "completed" &&
        ![expect, expectRunwire].some((keys) => keys?.warningCodes || keys?.warningDetails) &&
        !client?.maxProtocolVersion,
    );
    const found: string[] = [];
    for (const fixture of quiet)
      for (const { rule } of (await check(fixture)).findings) found.push(`${rule} ${fixture.name}`);
    const intended = Object.entries(TOLERATED).flatMap(([rule, names]) =>
      names.map((name) => `${rule} ${name}`),
    );
    expect(new Set(found), "mend the fixture's stream, or list it in TOLERATED").toEqual(new Set(intended));
    expect(quiet.length).toBeGreaterThan(200);
  });

  test("the checker reads from a fixture the bytes that the runner sends", async () => {
    for (const fixture of fixtures) {
      const { reads, status, contentType }: any = replyOf(fixture, fixture.encoding ?? "sse");
      const [recorded] = await readRecording(JSON.stringify(fixture));
      const hex = (parts) => Buffer.concat(parts).toString("hex");
      expect(hex(recorded!.reads.map(({ bytes }) => bytes)), fixture.name).toBe(hex(reads));
      expect(recorded!.response, fixture.name).toEqual({ status, contentType: contentType || undefined });
    }
  });
});

describe("the checker and our server", () => {
  const serving = (agent) => {
    const handler = createHandler(agent, { onDiagnostic: () => {} });
    return (url, init) => handler(new Request(url, init));
  };
  const tools = [{ name: "get_local_time", description: "" }];
  // The server answers `Accept: */*` with SSE on purpose, and the checker says so.
  const wildcard = { code: "not-judged", message: expect.stringContaining("PB-2") };

  test.each([
    ["an interrupt", createDemoAgent({ pace: 0 }), {}, ["INT-1", "STATE-2", "TOOL-5"]],
    ["a frontend call", createDemoAgent({ pace: 0 }), { tools }, ["TOOL-9", "TOOL-10", "TOOL-11"]],
    [
      "a cancelled run",
      async (run) => {
        await run.emit({ type: "STEP_STARTED", stepName: "a" });
        await run.emit({ type: "STEP_FINISHED", stepName: "a" });
        return { type: "cancelled", usage: [{ inputTokens: 1, outputTokens: 2 }] };
      },
      {},
      ["STEP-1", "RUN-8", "RUN-11"],
    ],
  ])("%s draws no finding, probes included", async (_, agent, input, rules) => {
    const { findings, notes, judged } = await checkUrl(URL_OF_NOTHING, { fetch: serving(agent), input });
    expect({ findings, notes }).toEqual({ findings: [], notes: [wildcard] });
    expect(judged).toEqual(expect.arrayContaining([...rules, "IN-3", "IN-4", "IN-7", "INT-5"]));
  });

  test("an agent that throws inside a message draws no finding", async () => {
    function* words() {
      yield "Half";
      throw new Error("no model");
    }
    const { findings, notes } = await checkUrl(URL_OF_NOTHING, {
      fetch: serving((run) => run.text(words())),
    });
    expect({ findings, notes }).toMatchObject({ findings: [], notes: [{ code: "run-error" }, wildcard] });
  });
});
