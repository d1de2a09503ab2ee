import { readFileSync } from "node:fs";
import { PROTOCOL_VERSION } from "@runwire/core";
import { describe, expect, test } from "vitest";
import { PAGE, renderPage } from "../scripts/docs.js";
import { downgradeFor, type Shim, shims, shimsFor } from "../src/index.js";
import { assemble, type ClientRow, readVersion, rowsFor } from "../src/row.js";
import { frozen, inputOf, recorder, user } from "./recorder.js";

const text = (text: string) => ({ type: "text", text });
const image = { type: "image", source: { type: "url", value: "u", mimeType: "image/png" } };
const binary = { type: "binary", mimeType: "image/png", url: "u" };
const reply = { id: "a", role: "assistant", content: "Hi" };
const tool = (content: unknown) => ({ id: "t", role: "tool", toolCallId: "c", content });

/** Sends an input, or an event, through the rows that a peer gets. */
function through(version: string, inbound: boolean, value: any) {
  const { report, seen, messages } = recorder();
  let out = [frozen(value)];
  for (const shim of shimsFor(version)!) {
    if ((shim.place !== "request") !== inbound) continue;
    const next: any[] = [];
    if (shim.place === "request") next.push(shim.translate(out[0], report));
    else out.forEach(shim.translate((event: unknown) => next.push(event), report));
    out = next;
  }
  return { out: out[0], seen, messages };
}

/** For each row: what it is given, and what it makes of it. */
const SAMPLES: Record<string, [unknown, unknown]> = {
  "omit-protocol-version": [{ ...inputOf(), protocolVersion: "1.0" }, inputOf()],
  "untag-messages": [inputOf({ ...reply, subagentRunId: "s" }), inputOf(reply)],
  "flatten-tool-results": [inputOf(tool([text("a"), image, text("b")])), inputOf(tool("ab"))],
  "drop-file-sources": [
    inputOf(user(text("a"), { type: "document", source: { type: "file", value: "f" } })),
    inputOf(user(text("a"))),
  ],
  "drop-subagent-events": [{ type: "SUBAGENT_ERROR", subagentRunId: "s", message: "" }, undefined],
  "untag-events": [
    { type: "RAW", event: 1, subagentRunId: "s" },
    { type: "RAW", event: 1 },
  ],
  "translate-thinking": [
    { type: "THINKING_START", title: "Plan" },
    { type: "REASONING_START", messageId: expect.any(String) },
  ],
  "media-to-binary": [inputOf(user({ ...image, id: "p" })), inputOf(user(binary))],
  "omit-parent-run-id": [{ ...inputOf(), parentRunId: "p" }, inputOf()],
  "drop-reasoning-messages": [inputOf({ id: "r", role: "reasoning", content: "" }, reply), inputOf(reply)],
  "flatten-content": [
    inputOf(user(text("a"), text("b")), { id: "a", role: "assistant" }),
    inputOf({ ...user(), content: "ab" }, { ...reply, content: "" }),
  ],
};

function around({ upTo }: Shim) {
  if (upTo === "0.x") return { at: "0.999.999", above: "1.0.0" };
  return { at: upTo, above: upTo.replace(/\d+$/, (patch) => String(Number(patch) + 1)) };
}

// Newer rows need no sample here: the era check holds every row to a fixture.
describe.each(shims.filter(({ name }) => name in SAMPLES))("$name", (shim) => {
  const { at, above } = around(shim);
  const send = (version: string) => through(version, shim.place !== "request", SAMPLES[shim.name]![0]);

  test(`acts at ${at}, and warns only if it loses something`, () => {
    const { out, seen } = send(at);
    expect(out).toStrictEqual(SAMPLES[shim.name]![1]);
    expect(seen[0]).toMatch(shim.loses ? /^warning / : /^notice era-translated/);
  });

  test(`does not act at ${above}`, () => {
    const { out, seen } = send(above);
    expect(out).toBe(SAMPLES[shim.name]![0]);
    expect(seen).toEqual([]);
  });
});

describe("media-to-binary", () => {
  const path = "/messages/0/content/0";
  const send = (part: object) => through("0.0.45", false, inputOf(user(part)));

  test("data and a file name are carried without loss", () => {
    const source = { type: "data", value: "AA==", mimeType: "application/pdf" };
    const { out, seen } = send({ type: "document", source, metadata: { filename: "a.pdf" } });
    expect(out).toStrictEqual(
      inputOf(user({ type: "binary", mimeType: "application/pdf", data: "AA==", filename: "a.pdf" })),
    );
    expect(seen).toEqual([`notice era-translated ${path}`]);
  });

  test.each([
    [{ id: "p" }, [binary], "the image part's id."],
    [{ metadata: "x" }, [binary], "the image part's metadata."],
    [{ metadata: { filename: "a", alt: "b" } }, [{ ...binary, filename: "a" }], "the image part's metadata."],
    [{ source: { type: "url", value: "u" } }, [{ ...binary, mimeType: "" }], "the image part's type."],
    [{ source: { type: "url", value: "" } }, [], "the empty image part."],
  ])("%j names its loss", (change, parts, lost) => {
    expect(send({ ...image, ...change })).toStrictEqual({
      out: inputOf(user(...parts)),
      seen: [`warning era-loss ${path}`],
      messages: [`Dropped ${lost} Upgrade the agent past 0.0.45 and raise peerVersion, if it is set.`],
    });
  });
});

test("for 0.0.39 the loss is named as the application sent it, not as a binary part", () => {
  const audio = { type: "audio", source: { type: "data", value: "AA==", mimeType: "audio/wav" } };
  const { out, messages } = through("0.0.39", false, inputOf(user(image, text("a"), audio, image)));
  expect(out.messages[0].content).toBe("a");
  expect(messages.at(-1)).toMatch(
    /^Dropped the image, audio, structure of message "u"\. Upgrade the agent past 0\.0\.39/,
  );
});

test("untag-events reaches messages and interrupts, and leaves open data whole", () => {
  const metadata = { subagentRunId: "data" };
  const holders = (item: object) => [
    { type: "MESSAGES_SNAPSHOT", messages: [item] },
    { type: "RUN_STARTED", input: inputOf(item) },
    { type: "RUN_FINISHED", outcome: { type: "interrupt", interrupts: [item] } },
  ];
  const out = holders({ id: "x", metadata, subagentRunId: "s" }).map(
    (event) => through("0.0.57", true, event).out,
  );
  expect(out).toStrictEqual(holders({ id: "x", metadata }));
});

const rowAt = (name: string, upTo: string): ClientRow => ({
  name,
  upTo,
  place: "request",
  loses: null,
  translate: (input) => input,
});

test.each([
  ["0", "1.x 1.9.x 1.0.x 0.x 0.0.57 0.0.39"],
  ["0.0.9", "1.x 1.9.x 1.0.x 0.x 0.0.57 0.0.39"],
  ["v0.0.40", "1.x 1.9.x 1.0.x 0.x 0.0.57"],
  ["0.0.57-alpha.1+b", "1.x 1.9.x 1.0.x 0.x 0.0.57"],
  ["0.0.100", "1.x 1.9.x 1.0.x 0.x"],
  ["0.1", "1.x 1.9.x 1.0.x 0.x"],
  ["1.0.5", "1.x 1.9.x 1.0.x"],
  ["1.1", "1.x 1.9.x"],
  ["1.10", "1.x"],
  ["10.0.1", ""],
])("%s gets the rows %j", (version, names) => {
  const rows = ["0.0.39", "0.x", "1.0.x", "0.0.57", "1.9.x", "1.x"].map((upTo) => rowAt(upTo, upTo));
  const chosen = rowsFor(assemble("agent", rows, []), readVersion(version)!);
  expect(chosen.map(({ name }) => name).join(" ")).toBe(names);
});

test("a written row takes the place of the generated row of its name, and runs before the others", () => {
  const generated = ["a", "b"].map((name) => ({ ...rowAt(name, "1.0.x"), generated: true as const }));
  expect(assemble("agent", [rowAt("b", "1.0.x")], generated).map((row) => [row.name, row.generated])).toEqual(
    [
      ["b", undefined],
      ["a", true],
    ],
  );
});

test("a current peer gets no row on either side", () => {
  expect(shimsFor(PROTOCOL_VERSION)).toEqual([]);
  const emit = () => {};
  expect(downgradeFor(PROTOCOL_VERSION)!.translate(emit, recorder().report)).toBe(emit);
});

test.each(["", "latest", "^0.0.39", "0.x", "0.0.39.1", "0.0.39\n", "1.", 1, null])(
  "%j is no version",
  (version) => {
    expect(shimsFor(version as string)).toBeUndefined();
    expect(downgradeFor(version as string)).toBeUndefined();
  },
);

test("docs/protos/shims.md lists the table as it is (npm run generate)", () => {
  const page = readFileSync(PAGE, "utf8");
  expect(page).toBe(renderPage(page));
});
