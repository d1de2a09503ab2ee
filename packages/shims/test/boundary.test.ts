import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createBoundary, upgradeInput } from "../src/index.js";
import { frozen, inputOf, recorder, user } from "./recorder.js";

function pass(...events: unknown[]) {
  const out: any[] = [];
  const { report, seen } = recorder();
  events.map(frozen).forEach(createBoundary((event) => out.push(event), report));
  return { out, seen };
}

const snapshot = (...parts: unknown[]) => ({ type: "MESSAGES_SNAPSHOT", messages: [user(...parts)] });

/** The least value that has `leaf` at the end of the path. */
function nest([key, ...rest]: string[], leaf: object): object {
  if (key === undefined) return leaf;
  return key === "0" ? [nest(rest, leaf)] : { [key]: nest(rest, leaf) };
}

function withNull(type: string, path: string) {
  const keys = path.split("/").slice(1);
  const field = keys.pop()!;
  return { sent: { type, ...nest(keys, { [field]: null }) }, absent: { type, ...nest(keys, {}) } };
}

describe("nulls", () => {
  test.each([
    ["CUSTOM", "/rawEvent"],
    ["STEP_STARTED", "/subagentRunId"],
    ["RUN_STARTED", "/parentRunId"],
    ["RUN_STARTED", "/input"],
    ["RUN_STARTED", "/input/forwardedProps"],
    ["RUN_STARTED", "/input/tools/0/parameters"],
    ["RUN_STARTED", "/input/resume/0/payload"],
    ["RUN_STARTED", "/input/messages/0/content/0/metadata"],
    ["MESSAGES_SNAPSHOT", "/messages/0/content/0/metadata"],
    ["RUN_FINISHED", "/result"],
    ["RUN_FINISHED", "/outcome"],
    ["RUN_FINISHED", "/outcome/pendingToolCallIds"],
    ["RUN_FINISHED", "/usage/0/provider"],
    ["RUN_FINISHED", "/usage/0/reasoningTokens"],
    ["RUN_FINISHED", "/usage/0/cachedInputTokens"],
    ["RUN_FINISHED", "/usage/0/cacheWriteInputTokens"],
    ["RUN_ERROR", "/usage"],
    ["SUBAGENT_FINISHED", "/result"],
    ["TOOL_CALL_START", "/parentMessageId"],
    ["TOOL_CALL_CHUNK", "/parentMessageId"],
    ["TOOL_CALL_RESULT", "/role"],
  ])("%s %s reads as absent", (type, path) => {
    const { sent, absent } = withNull(type, path);
    expect(pass(sent)).toStrictEqual({ out: [absent], seen: [`warning null-field ${path}`] });
  });

  test.each([
    ["CUSTOM", "/metadata"],
    ["CUSTOM", "/value/rawEvent"],
    ["TEXT_MESSAGE_START", "/role"],
    ["RUN_FINISHED", "/usage"],
    ["RUN_FINISHED", "/usage/0/model"],
    ["RUN_ERROR", "/usage/0/provider"],
    ["SUBAGENT_STARTED", "/parentMessageId"],
    ["SUBAGENT_FINISHED", "/outcome"],
    ["MESSAGES_SNAPSHOT", "/messages/0/subagentRunId"],
  ])("%s %s is left for enforcement", (type, path) => {
    const { sent } = withNull(type, path);
    expect(pass(sent)).toStrictEqual({ out: [sent], seen: [] });
  });

  test("a text part's metadata is left for enforcement", () => {
    const sent = snapshot({ type: "text", text: "", metadata: null });
    expect(pass(sent)).toStrictEqual({ out: [sent], seen: [] });
  });

  test("each field warns once per run", () => {
    const [a, b] = ["CUSTOM", "RAW"].map((type) => ({ type, rawEvent: null }));
    const ends = ["SUBAGENT_FINISHED", "RUN_FINISHED"].map((type) => ({ type, result: null }));
    const { out, seen } = pass(a, b, ...ends, { type: "RUN_STARTED" }, a);
    expect(seen.map((line) => line.split(" ")[2])).toEqual(["/rawEvent", "/result", "/result", "/rawEvent"]);
    expect(out[1]).toStrictEqual({ type: "RAW" });
  });

  test("a __proto__ key stays data in a copied event", () => {
    const { out } = pass(JSON.parse('{"type":"RAW","rawEvent":null,"__proto__":{"x":1}}'));
    expect(JSON.stringify(out[0])).toBe('{"type":"RAW","__proto__":{"x":1}}');
  });
});

describe("THINKING_* events", () => {
  const thinking = ["START", "TEXT_MESSAGE_START", "TEXT_MESSAGE_CONTENT", "TEXT_MESSAGE_END", "END"].map(
    (name) => ({ type: `THINKING_${name}`, timestamp: 1 }),
  );

  test("followers reuse their opener's id, and each opener gets a new one", () => {
    const { out, seen } = pass(...thinking, ...thinking);
    const [span, message] = out.map((event) => event.messageId);
    expect(out.slice(0, 5)).toStrictEqual([
      { type: "REASONING_START", timestamp: 1, messageId: span },
      { type: "REASONING_MESSAGE_START", timestamp: 1, messageId: message, role: "reasoning" },
      { type: "REASONING_MESSAGE_CONTENT", timestamp: 1, messageId: message },
      { type: "REASONING_MESSAGE_END", timestamp: 1, messageId: message },
      { type: "REASONING_END", timestamp: 1, messageId: span },
    ]);
    expect(new Set(out.map((event) => event.messageId)).size).toBe(4);
    expect(seen).toEqual(Array(10).fill("warning retired-event"));
  });

  test("a title is dropped with a second warning", () => {
    const { out, seen } = pass({ type: "THINKING_START", title: "Plan" });
    expect(out).toStrictEqual([{ type: "REASONING_START", messageId: expect.any(String) }]);
    expect(seen).toEqual(["warning retired-event", "warning retired-event /title"]);
  });

  test("a follower with no opener gets an id of its own", () => {
    const { out } = pass(thinking[0], thinking[2]);
    expect(out[1].messageId).toEqual(expect.any(String));
    expect(out[1].messageId).not.toBe(out[0].messageId);
  });

  test("a name that never existed is not translated", () => {
    expect(pass({ type: "THINKING_CHUNK" })).toEqual({ out: [{ type: "THINKING_CHUNK" }], seen: [] });
  });
});

describe("binary parts", () => {
  const binary = { type: "binary", mimeType: "image/png", url: "u" };
  const image = { type: "image", source: { type: "url", value: "u", mimeType: "image/png" } };
  const upgraded = (...parts: unknown[]) => pass(snapshot(...parts)).out[0].messages[0].content;

  test.each([
    ["image/png", "image"],
    ["audio/wav", "audio"],
    ["video/mp4", "video"],
    ["application/x-image/png", "document"],
    ["", "document"],
  ])("%j becomes %s", (mimeType, type) => {
    expect(upgraded({ ...binary, mimeType })).toStrictEqual([
      { type, source: { ...image.source, mimeType } },
    ]);
  });

  test("data wins over url unless it is empty, the file name moves and the id goes", () => {
    expect(
      upgraded({ ...binary, data: "AA==", filename: "a.png", id: "f" }, { ...binary, data: "" }),
    ).toStrictEqual([
      { ...image, source: { ...image.source, type: "data", value: "AA==" }, metadata: { filename: "a.png" } },
      image,
    ]);
  });

  test("a duplicate of a modern part goes, unless it has another file name", () => {
    const filed = { ...image, metadata: { filename: "a.png" } };
    expect(upgraded(binary, filed, { ...binary, filename: "a.png" })).toEqual([filed]);
    expect(upgraded(image, { ...binary, filename: "a.png" })).toEqual([image, filed]);
    expect(upgraded(binary, binary)).toEqual([image, image]);
  });

  test.each([{ url: undefined, id: "f" }, { url: "" }, { mimeType: 1 }, { data: 1 }])(
    "%j stays",
    (change) => {
      const sent = snapshot({ ...binary, ...change });
      expect(pass(sent)).toEqual({ out: [sent], seen: ["warning retired-part /messages/0/content/0"] });
    },
  );

  test("an echo warns once per message", () => {
    const { out, seen } = pass({ type: "RUN_STARTED", input: inputOf(user(binary, binary)) });
    expect(out[0].input).toEqual(inputOf(user(image, image)));
    expect(seen).toEqual(["warning retired-part /input/messages/0/content"]);
  });

  test("outbound it is a notice, and a modern input is not copied", () => {
    const { report, seen } = recorder();
    const modern = upgradeInput(frozen(inputOf(user(binary))), report);
    expect(modern).toEqual(inputOf(user(image)));
    expect(upgradeInput(modern, report)).toBe(modern);
    expect(seen).toEqual(["notice part-upgraded /messages/0/content"]);
  });
});

test("an ordinary event passes as the same object", () => {
  const events = [
    { type: "TEXT_MESSAGE_CONTENT" },
    { type: "RUN_FINISHED", usage: [{}] },
    snapshot({ type: "image" }),
  ];
  expect(pass(...events).out.map((event) => events.indexOf(event))).toEqual([0, 1, 2]);
});

test("malformed data of any shape comes out as one value, with nothing thrown", () => {
  const keys =
    "type input messages content tools usage outcome source metadata mimeType data url toString".split(" ");
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, "", "x", "binary", "image", true),
      fc.array(tie("value"), { maxLength: 2 }),
      tie("object"),
    ),
    object: fc.dictionary(fc.constantFrom(...keys), tie("value"), { maxKeys: 4 }),
  }));
  const type = fc.constantFrom("RUN_STARTED", "RUN_FINISHED", "MESSAGES_SNAPSHOT", "THINKING_START");
  const property = fc.property(type, value, value, (type, a: any, b: any) => {
    expect(pass(a, { ...a, type }, snapshot(a, { ...b, type: "binary" })).out).toHaveLength(3);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
