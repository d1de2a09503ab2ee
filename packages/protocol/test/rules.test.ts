import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { type Rule, rules } from "../src/rules/index.js";
import { sections } from "../src/rules/sections.js";
import { unshown } from "../src/rules/unshown.js";

const ids = new Set(rules.map(({ id }) => id));

const INTRO = `# The rules of AG-UI 1.0

<!-- Generated from packages/protocol/src/rules by: npx vitest run packages/protocol/test/rules.test.ts --update -->

Errors, diagnostics, findings and fixtures cite these ids. The same list is \`rules\` in \`@runwire/protocol/rules\`. It restates the AG-UI specification; the ids are not part of it.

- **CHOICE**: the specification leaves room, and the rule says what Runwire does.
- **Fatal**: the event ends the stream in a rejection. What was applied before it stays.
- **Item**: a text message, a reasoning message or a tool call.
- **Tag**: an event's or a message's \`subagentRunId\`.
- **Root**: the top-level agent, whose events have no tag.
- **Slot**: a tag or the root, as the place of at most one open chunked item.
`;

/** A list, because the formatter would pad every row of a table to the longest rule. */
function section(title: string, items: string[]) {
  return `\n## ${title}\n\n${items.map((item) => `- ${item}\n`).join("")}`;
}

function exemption({ id, unshown }: Rule) {
  if (!unshown) return [];
  return `**${id}**: ${unshown.why} It is tested by "${unshown.test.title}" in \`${unshown.test.file}\`.`;
}

it("numbers the rules of each topic from 1, without a gap", () => {
  expect(ids.size).toBe(rules.length);
  for (const { byId } of sections) {
    const found = Object.keys(byId);
    expect(found).toEqual(found.map((_, index) => found[0]!.replace(/\d+$/, String(index + 1))));
  }
});

it("keeps Runwire's choices out of the text of the protocol's own rules", () => {
  const mixed = rules.filter(({ level, text }) => level !== "CHOICE" && /Runwire|lenient/.test(text));
  expect(mixed.map(({ id }) => id)).toEqual([]);
});

it("cites only rules that exist", () => {
  const cited = rules.flatMap(({ text }) => text.match(/\b(?!UTF)[A-Z]+-\d+\b/g) ?? []);
  expect(cited).toContain("TEXT-1");
  expect([...cited, ...Object.keys(unshown)].filter((id) => !ids.has(id))).toEqual([]);
});

it.each(rules.filter((rule) => rule.unshown))("$id names a test that exists", ({ unshown }) => {
  const { file, title } = unshown!.test;
  const source = readFileSync(new URL(`../../../${file}`, import.meta.url), "utf8");
  expect(source).toContain(`it(${JSON.stringify(title)}`);
});

it("has a fresh page in the docs", async () => {
  const topics = sections.map(({ title, byId }) =>
    section(
      title,
      Object.entries(byId).map(
        ([id, [level, who, ...texts]]) => `**${id}** (${level}, ${who}): ${texts.join(" ")}`,
      ),
    ),
  );
  const exempt = section("Rules that no stream can show", rules.flatMap(exemption));
  await expect(INTRO + topics.join("") + exempt).toMatchFileSnapshot("../../../docs/reference/rules.md");
});
