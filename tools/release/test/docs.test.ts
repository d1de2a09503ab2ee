import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runExample } from "../src/examples.js";
import { brokenLinks } from "../src/markdown.js";
import { compileSamples, missingParts, samplesOf, scratch } from "../src/samples.js";
import { root } from "../src/workspace.js";

const folder = scratch("test-docs");
const write = (name, ...lines) => writeFileSync(join(folder, name), lines.join("\n"));

test("a link to a missing file or heading is found, and one inside code is not", () => {
  write("other.md", "\uFEFF# The `run` call\r", "## Twice", "## Twice", '<a id="by-hand"></a>');
  write(
    "page.md",
    "# Top",
    "[a](other.md#the-run-call) [b](other.md#twice-1) [c](#top) [d](other.md#by-hand) [e](https://example.com)",
    "[f](other.md#twice-2) [g](#bottom) ![h](gone.png) `[i](code.md)`",
    "",
    "| x |\n|---|\n| [j](cell.md) |",
    "",
    '<img src="gone.svg">',
  );
  expect(brokenLinks("page.md", folder)).toEqual([
    "other.md#twice-2",
    "#bottom",
    "gone.png",
    "cell.md",
    "gone.svg",
  ]);
});

test("each sample is a strict module of its own, and an error names its line on the page", () => {
  write(
    "samples.md",
    "```ts\nconst first = 1;\n```",
    "```sh\nnot TypeScript\n```",
    "- In a list:\n",
    "  ```tsx\n  const view = <b />;\n  console.log(first);\n  ```\n",
    "```ts\nconst loose = (x) => x;\n```",
  );
  const errors = compileSamples(samplesOf("samples.md", folder), folder);
  expect(errors).toEqual([
    expect.stringMatching(/^samples.md:11:13: .*'first'/),
    expect.stringMatching(/^samples.md:15:16: .*'any'/),
  ]);
});

test("a sample may import only Runwire, Node, and what its page installs", () => {
  write(
    "imports.md",
    "```sh\nnpm install --save-dev @scope/given@3 plain # hono\n```",
    '```ts\nimport a from "@scope/given/sub";\nimport b from "plain";\nimport c from "@runwire/client";',
    'import d from "node:fs";\nimport e from "hono/cors";\ndeclare const agent: 1;\n```',
  );
  expect(missingParts("imports.md", folder)).toEqual([
    "imports.md:5: no line of the page installs hono",
    expect.stringContaining("does not define"),
  ]);
});

test("a page that is shipped cannot link to a file that is not", () => {
  mkdirSync(join(folder, "docs/applications"), { recursive: true });
  write("outside.md");
  write("docs/applications/page.md", "[a](page.md) [b](../../outside.md)");
  expect(brokenLinks("docs/applications/page.md", folder)).toEqual(["../../outside.md"]);
});

test.each([
  ['throw new Error("broken")', /ended with 1.*broken/s],
  ['await fetch("https://agent.invalid/run")', /needs https:\/\/agent.invalid\/run/],
  [
    'import { createServer } from "node:http"; createServer((_, response) => response.end("no")).listen(8000)',
    /fails the check/,
  ],
])("an example that does not work is refused: %s", async (code, message) => {
  const block = { page: "README.md", line: 1, language: "ts", code };
  await expect(runExample(block, "http://127.0.0.1:8000/", scratch("test-example"))).rejects.toThrow(message);
});

test("the README's application is the example that the browser test runs", () => {
  const read = (path) => readFileSync(join(root, path), "utf8").replaceAll("\r\n", "\n").trimEnd();
  const [server, page] = ["server.ts", "page.tsx"].map((name) => read(`examples/assistant/src/${name}`));
  const samples = samplesOf("README.md").map(({ code }) => code);
  expect(samples.slice(-2)).toEqual([server, page]);
});
