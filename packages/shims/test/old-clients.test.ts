// The published old clients and their schemas, as black boxes, against what the server's rows make of a run.
import { createExpander } from "@runwire/core";
import { events } from "@runwire/testkit/events";
import { scenarios } from "@runwire/testkit/streams";
import * as client39 from "ag-ui-client-0.0.39";
import * as client45 from "ag-ui-client-0.0.45";
import * as client57 from "ag-ui-client-0.0.57";
import * as core39 from "ag-ui-core-0.0.39";
import * as core45 from "ag-ui-core-0.0.45";
import * as core57 from "ag-ui-core-0.0.57";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { downgradeFor } from "../src/index.js";
import { frozen, recorder } from "./recorder.js";

/** What a server sends a client of this version: chunks expanded, then the rows. */
function sent(stream: any[], version?: string) {
  const { report } = recorder();
  const out: any[] = [];
  const keep = (event: unknown) => void out.push(JSON.parse(JSON.stringify(event)));
  const last = version ? downgradeFor(version)!.translate(keep, report) : keep;
  stream.forEach(createExpander((event) => last(frozen(event)), report));
  return out;
}

/** A live response holds one run. */
const firstRun = (stream: any[]) =>
  stream.slice(0, stream.findIndex(({ type }) => type === "RUN_FINISHED" || type === "RUN_ERROR") + 1);

/** Steps get one name, so that subagents' steps collide. */
const oneStepName = (event: any) =>
  event.stepName && event.subagentRunId ? { ...event, stepName: "s" } : event;

const RUNS = fc.sample(scenarios(), { seed: 45, numRuns: 150 }).map(({ events }) => firstRun(events));
// Runs are legal but plain. These have every field and part that the proto allows.
const EVENTS = fc.sample(
  events().filter(({ type }) => !type.endsWith("_CHUNK")),
  { seed: 57, numRuns: 3000 },
);

afterEach(() => vi.restoreAllMocks());

describe.each<[string, any, any]>([
  ["0.0.39", core39, client39],
  ["0.0.45", core45, client45],
  ["0.0.57", core57, client57],
])("the published release %s", (version, core, client) => {
  const rejected = (stream: any[]) => stream.filter((event) => !core.EventSchemas.safeParse(event).success);

  test("has schemas that accept every event behind its cutoff, and not without it", () => {
    const streams = [...RUNS, ...EVENTS.map((event) => [event])];
    expect(streams.flatMap((stream) => rejected(sent(stream, version))).slice(0, 3)).toEqual([]);
    expect(streams.flatMap((stream) => rejected(sent(stream))).length).toBeGreaterThan(100);
  });

  test("has a client that reads each run to its end, and is sent all its text", async () => {
    // Generated patches fail on purpose, and these clients log that.
    for (const method of ["warn", "error"] as const) vi.spyOn(console, method).mockImplementation(() => {});
    const textOf = (stream: any[]) =>
      stream.map(({ type, delta }) => (/_(CONTENT|ARGS)$/.test(type) ? delta : "")).join("");
    for (const run of RUNS) {
      const stream = sent(run.map(oneStepName), version);
      const body = stream.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
      vi.spyOn(globalThis, "fetch").mockResolvedValue(
        new Response(body, { headers: { "content-type": "text/event-stream" } }),
      );
      const seen: any[] = [];
      const agent = new client.HttpAgent({ url: "http://127.0.0.1/", threadId: "t1" });
      await agent.runAgent({}, { onEvent: ({ event }: any) => void seen.push(event) });
      expect(seen.at(-1).type).toBe(stream.at(-1).type);
      expect(textOf(seen)).toBe(textOf(sent(run)));
    }
  });
});

test.each([
  ["0.0.53", "RUN_ERROR"],
  ["0.0.54", "RUN_FINISHED"],
])("an interrupt reaches %s as %s", (version, type) => {
  const outcome = { type: "interrupt", interrupts: [{ id: "i", reason: "approval" }] };
  expect(sent([{ type: "RUN_FINISHED", threadId: "t", runId: "r", outcome }], version)[0].type).toBe(type);
});

test("reasoning that an error cut off leaves nothing open in the next run of a replay", () => {
  const opening = [
    { type: "REASONING_MESSAGE_START", messageId: "m", role: "reasoning" },
    { type: "REASONING_MESSAGE_CONTENT", messageId: "m", delta: "a" },
  ];
  const types = sent([...opening, { type: "RUN_ERROR", message: "" }, ...opening], "0.0.39").map(
    (e) => e.type,
  );
  const thinking = ["THINKING_START", "THINKING_TEXT_MESSAGE_START", "THINKING_TEXT_MESSAGE_CONTENT"];
  expect(types).toEqual([...thinking, "RUN_ERROR", ...thinking]);
});
