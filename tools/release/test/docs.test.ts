import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runExample } from "../src/examples.js";
import { blocksOf, brokenLinks } from "../src/markdown.js";
import { compileSamples, isTypeScript, moduleOf, scratch } from "../src/samples.js";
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
  const errors = compileSamples(blocksOf("samples.md", folder).filter(isTypeScript), folder);
  expect(errors).toEqual([
    expect.stringMatching(/^samples.md:11:13: .*'first'/),
    expect.stringMatching(/^samples.md:15:16: .*'any'/),
  ]);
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

test("the README's application is the example that the browser test runs, with its true line counts", () => {
  const read = (path) => readFileSync(join(root, path), "utf8").replaceAll("\r\n", "\n").trimEnd();
  const [server, page] = ["server.ts", "page.tsx"].map((name) => read(`examples/assistant/src/${name}`));
  expect(blocksOf("README.md").filter(isTypeScript).map(moduleOf)).toEqual([server, page]);
  expect(read("README.md")).toContain(`The server is ${server.split("\n").length} lines`);
  expect(read("README.md")).toContain(`The page is ${page.split("\n").length} lines`);
});
