import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { type Rule, rules } from "../src/rules/index.js";
import { sections } from "../src/rules/sections.js";
import { unshown } from "../src/rules/unshown.js";

const ids = new Set(rules.map(({ id }) => id));

const INTRO = `# The rules of AG-UI 1.0

<!-- Generated from packages/protocol/src/rules by: npx vitest run packages/protocol/test/rules.test.ts --update -->

Errors, diagnostics, findings and fixtures cite these ids. The same list is \`rules\` in \`@runwire/protocol/rules\`. It restates the AG-UI specification; the ids are not part of it.

| Term | Meaning |
|---|---|
| CHOICE | The specification leaves room, and the rule says what Runwire does |
| Fatal | The consumer rejects the stream at that event, and keeps what came before |
| Item | A text message, a reasoning message or a tool call |
| Tag | An event's or a message's \`subagentRunId\` |
| Root | The top-level agent, whose events have no tag |
| Lane | A tag or the root, as the place of at most one open chunked item |
`;

function table(title: string, head: string[], rows: string[][]) {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |\n`;
  return `\n## ${title}\n\n${line(head)}|${"---|".repeat(head.length)}\n${rows.map(line).join("")}`;
}

function exemption({ id, unshown }: Rule) {
  return unshown ? [[id, unshown.why, `[${unshown.test.title}](../${unshown.test.file})`]] : [];
}

it("numbers the rules of each topic from 1, without a gap", () => {
  expect(ids.size).toBe(rules.length);
  for (const { rows } of sections) {
    const found = Object.keys(rows);
    expect(found).toEqual(found.map((_, index) => found[0]!.replace(/\d+$/, String(index + 1))));
  }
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
  const topics = sections.map(({ title, rows }) =>
    table(
      title,
      ["Id", "Level", "Binds", "Rule"],
      Object.entries(rows).map(([id, row]) => [id, ...row]),
    ),
  );
  const exempt = table("Rules that no stream can show", ["Id", "Why", "Test"], rules.flatMap(exemption));
  await expect(INTRO + topics.join("") + exempt).toMatchFileSnapshot("../../../docs/rules.md");
});
