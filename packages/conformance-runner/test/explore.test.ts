import { EventSchema, EventType } from "@runwire/protocol";
import { expect, test } from "vitest";
import { z } from "zod";
import { streamsOf, typeOf } from "../src/explore/case.js";
import { clashesOf } from "../src/explore/clashes.js";
import { compare } from "../src/explore/compare.js";
import { generate } from "../src/explore/generate.js";
import { eventShapesOf, sitesOf } from "../src/explore/shape.js";
import { explore, judge, type LaneInfo } from "../src/index.js";
import { corpusOf, finished, laneOf, sound, started } from "./helpers.js";

function generated(count: number, schema: any = EventSchema) {
  const shapes = eventShapesOf(schema);
  const ground = { shapes, eventTypes: [...shapes.keys()], supports: ["before", "messages", "state"] };
  const cases = Array.from({ length: count }, (_, index) => generate(`test/${index}`, ground));
  return { shapes, cases, events: cases.flatMap(streamsOf).flat() as any[] };
}

/** A client that only keeps the latest snapshot, as `read` makes it out. */
function keeper(name: string, read = (event: any) => event.snapshot, info: Partial<LaneInfo> = {}) {
  const eventTypes = ["RUN_STARTED", "RUN_FINISHED", "RUN_ERROR", "STATE_SNAPSHOT", "CUSTOM"];
  return laneOf({ name, observes: ["outcome", "state"], eventTypes, ...info }, async ({ url }) => {
    const body = await (await fetch(url, { method: "POST", body: "{}" })).text();
    const events = body.split("\n\n").flatMap((frame) => (frame ? JSON.parse(frame.slice(6)) : []));
    const last = events.findLast(({ type }) => type === "STATE_SNAPSHOT");
    return { outcome: "completed", state: last && read(last) };
  });
}

const ignoresTagged = (event: any) => (event.subagentRunId ? {} : event.snapshot);
const search = (second: any, options = {}) =>
  explore({ lanes: [keeper("a"), second], seed: 1, streams: 150, ...options });

test("the streams hold every event type, every optional field of an event and every patch operation", () => {
  const { shapes, events } = generated(1200);
  const valid = events.filter((event) => EventSchema.safeParse(event).success);
  expect(valid.length / events.length).toBeGreaterThan(0.85);
  expect(new Set(valid.map(typeOf))).toEqual(new Set(Object.values(EventType)));
  const sites = valid.flatMap((event) => sitesOf(event, shapes));
  const filled = new Set(sites.filter(({ holder, key }) => key in holder).map(({ path }) => path));
  const declared = [...shapes].flatMap(([type, { fields }]) =>
    [...fields.keys()].map((key) => `${type}.${key}`),
  );
  expect(declared.filter((path) => !filled.has(path))).toEqual([]);
  const operations = valid.flatMap(({ type, delta }) => (type === "STATE_DELTA" ? delta : []));
  expect(new Set(operations.map(({ op }) => op))).toEqual(
    new Set(["add", "remove", "replace", "move", "copy", "test"]),
  );
});

test("an event that is appended to the schema is explored", () => {
  const appended = z.object({ type: z.literal("HOLOGRAM"), frame: z.number(), hue: z.string().optional() });
  const schema = z.discriminatedUnion("type", [appended, ...(EventSchema as any)._zod.def.options]);
  const sent = generated(300, schema).events.filter((event) => appended.safeParse(event).success);
  expect(new Set(sent.map((event) => "hue" in event))).toEqual(new Set([true, false]));
});

test("equal lanes are not accused", async () => {
  const { disagreements, compared } = await search(keeper("b"));
  expect(compared).toBeGreaterThan(100);
  expect(disagreements).toEqual([]);
});

test("a fault is shrunk to its cause, reported once, drafted, and found again from the seed", async () => {
  const lanes = [keeper("a"), keeper("b", ignoresTagged)];
  const found = await search(lanes[1]);
  expect(found.disagreements).toMatchObject([{ lanes: ["a", "b"], path: "state" }]);
  const [{ stream, count, draft, results }] = found.disagreements as any;
  expect(count).toBeGreaterThan(1);
  expect(stream).toHaveLength(3);
  expect(stream[1]).toEqual({ type: "STATE_SNAPSHOT", snapshot: 1, subagentRunId: expect.any(String) });
  const isRed = lanes.map(({ info }) =>
    judge(draft, info, results[info.name], []).some(({ status }) => status === "failed"),
  );
  expect(isRed).toEqual([false, true]);
  expect(await search(lanes[1])).toEqual(found);
});

test("an override sets aside what it explains, and nothing else", async () => {
  const pinned = (event: object) =>
    corpusOf(
      sound({
        stream: [started, { type: "STATE_SNAPSHOT", snapshot: 7, ...event }, finished],
        expectOverrides: { b: { intentional: "It ignores them.", gap: "Tagged snapshots" } },
      }),
    );
  const corpus = pinned({ subagentRunId: "s1" });
  const known = await search(keeper("b", ignoresTagged), { corpus });
  expect(known.disagreements).toEqual([]);
  expect(known.explained).toMatchObject([{ explanation: { fixture: "sample", gap: "Tagged snapshots" } }]);

  const alsoTimed = (event: any) => (event.timestamp ? {} : ignoresTagged(event));
  const { disagreements } = await search(keeper("b", alsoTimed), { corpus, streams: 400 });
  expect(disagreements.map(({ stream }) => Object.keys(stream[1] as object).sort())).toEqual([
    ["snapshot", "timestamp", "type"],
  ]);
});

test("a known failure sets aside a stream whose only defect is a stray END", async () => {
  const eventTypes = ["RUN_STARTED", "RUN_FINISHED", "TOOL_CALL_START", "TOOL_CALL_END"];
  const lane = (name: string, rejects: (body: string) => boolean) =>
    laneOf({ name, observes: ["outcome"], eventTypes }, async ({ url }) => {
      const body = await (await fetch(url, { method: "POST", body: "{}" })).text();
      return { outcome: rejects(body) ? "failed" : "completed" };
    });
  const lanes = [
    lane("a", (body) => body.includes("CALL_END") && !body.includes("CALL_START")),
    lane("b", () => false),
  ];
  const corpus = corpusOf(
    sound({ stream: [started, { type: "TOOL_CALL_END", toolCallId: "c1" }, finished] }),
  );
  const knownFailing = [{ fixture: "sample", lanes: [], reason: "Later." }];
  expect(await explore({ lanes, seed: 1, streams: 150, corpus, knownFailing })).toMatchObject({
    disagreements: [],
    explained: [{ explanation: { fixture: "sample" } }],
  });
});

test("the place of a result, a call's empty metadata and a forgiven null are no disagreement", () => {
  const answer = (messages: object[], warnings: object[] = []): any => ({
    lane: { name: "a", observes: ["messages"] },
    observation: { messages, warnings },
  });
  const differs = (a: any, b: any) => compare(a, b, { stream: [started, finished] }) !== undefined;
  const calls = (call = {}) => ({ id: "m1", role: "assistant", toolCalls: [{ id: "c1", ...call }] });
  const [text, result] = [
    { id: "m2", role: "assistant" },
    { id: "o1", role: "tool" },
  ];
  const ours = answer([calls(), result, text]);
  expect(differs(ours, answer([calls({ metadata: {} }), text, result]))).toBe(false);
  expect(differs(ours, answer([text, calls(), result]))).toBe(true);
  expect(differs(ours, answer([calls(), text]))).toBe(true);
  expect(differs(answer([text], [{ code: "null-field" }]), answer([]))).toBe(false);
});

test("a crash is shrunk to a stream that the other lane accepts", async () => {
  const streamOf = async (url: string) => (await fetch(url, { method: "POST", body: "{}" })).text();
  const info = { observes: ["outcome"], eventTypes: keeper("a").info.eventTypes } as Partial<LaneInfo>;
  const judgeEnd = (body: string) =>
    ({ outcome: body.includes("RUN_FINISHED") ? "failed" : "completed" }) as const;
  const strict = laneOf({ ...info, name: "a" }, async ({ url }) => judgeEnd(await streamOf(url)));
  const brittle = laneOf({ ...info, name: "b" }, async ({ url }) => {
    const body = await streamOf(url);
    if (body.includes("CUSTOM")) throw new Error("The lane exited with code 1.");
    return judgeEnd(body);
  });
  const { disagreements } = await explore({ lanes: [strict, brittle], seed: 1, streams: 100 });
  expect(disagreements.map(({ values, stream }) => [values, stream.map(typeOf)])).toEqual([
    [
      ["completed", "crashed"],
      ["RUN_STARTED", "CUSTOM", "RUN_ERROR"],
    ],
  ]);
});

test("a search that is stopped ends the shrink under way, and says so", async () => {
  const stop = new AbortController();
  const stopping = keeper("b", (event) => {
    if (event.subagentRunId) stop.abort();
    return ignoresTagged(event);
  });
  const stopped = await search(stopping, { signal: stop.signal });
  expect(stopped.disagreements).toMatchObject([{ isCutShort: true }]);
  const repeated = await search(keeper("b", ignoresTagged), { streams: stopped.sent });
  expect(repeated).toMatchObject({ generated: stopped.generated, disagreements: [{ isCutShort: false }] });
  expect(repeated.sent).toBeGreaterThan(stopped.sent);
});

test("a type or a field that is not wanted, as one of a later version, is left out of the shapes", () => {
  const has = (shapes) => [shapes.has("RAW"), shapes.get("TEXT_MESSAGE_START").fields.has("name")];
  const later = ["RawEvent", "TextMessageStartEvent.name"];
  expect(has(eventShapesOf(EventSchema))).toEqual([true, true]);
  expect(has(eventShapesOf(EventSchema, (name) => !later.includes(name)))).toEqual([false, false]);
});

test("the smallest bound still compares a stream", async () => {
  expect(await search(keeper("b"), { streams: 1 })).toMatchObject({ compared: 1 });
});

test("a lane that declines optional fields is still compared on most streams", async () => {
  const plain = keeper("b");
  const picky = laneOf(plain.info, async (task) => {
    const body = await (await fetch(task.url, { method: "POST", body: "{}" })).text();
    return /"(timestamp|rawEvent|metadata)"/.test(body) ? { declined: "not yet" } : plain.run(task);
  });
  const { generated, compared, sent } = await search(picky, { streams: 60 });
  expect(sent).toBeGreaterThan(generated * 1.3);
  expect(compared).toBe(generated);
});

test("a lane that cannot run, or that shares nothing with the other, is an error and no verdict", async () => {
  const broken = laneOf({ name: "b" }, () => Promise.reject(new Error("No such file.")));
  await expect(search(broken)).rejects.toThrow("b cannot run. No such file.");
  await expect(search(keeper("b", undefined, { observes: ["messages"] }))).rejects.toThrow(
    "observes nothing",
  );
});

test("ids clash when two things share one, and not when a snapshot restates a call", () => {
  const start = { type: "TOOL_CALL_START", toolCallId: "c1", toolCallName: "find", parentMessageId: "m1" };
  const result = { type: "TOOL_CALL_RESULT", messageId: "o1", toolCallId: "c1" };
  const listed = {
    type: "MESSAGES_SNAPSHOT",
    messages: [{ id: "m1", role: "assistant", toolCalls: [{ id: "c1" }] }],
  };
  const clashes = (...stream: object[]) => [...clashesOf({ stream })];
  expect(clashes(start, result, listed)).toEqual([]);
  expect(clashes(start, start)).toEqual(["an unanswered call is started again in its run"]);
  expect(clashes(listed, result, start)).toEqual(["an answered call is started again from the history"]);
  expect(clashes(result, start)).toEqual(["a result comes before its call"]);
  expect(clashes(start, { ...result, messageId: "m1" })).toEqual(["two messages have one id"]);
});
