// Holds the docs to the built packages: links resolve, samples compile, and each package's first example runs.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { serveDemo } from "@runwire/cli/demo";
import { runExample } from "../examples.js";
import { blocksOf, brokenLinks, pages } from "../markdown.js";
import { compileSamples, missingParts, samplesOf, scratch } from "../samples.js";
import { root } from "../workspace.js";

const present = pages().filter((page) => existsSync(join(root, page)));
const samples = present.flatMap((page) => samplesOf(page));
const problems = [
  ...pages().flatMap((page) => (present.includes(page) ? [] : `${page} is missing`)),
  ...present.flatMap((page) =>
    brokenLinks(page).map((link) => `${page}: the link ${link} leads nowhere, or out of what is shipped`),
  ),
  ...present.flatMap((page) => missingParts(page)),
  ...compileSamples(samples, scratch("samples")),
];

// The guard's example needs a repository of its own, which the check of its tarball makes. No user imports `core`.
const readmes = present.filter((page) => /^packages\/(?!guard\/|core\/)/.test(page));
const agent = await serveDemo({ port: 0, pace: 0 });
for (const page of readmes) {
  const example = blocksOf(page).find(({ code }) => !code.startsWith("npm install"));
  try {
    if (!example) throw new Error("There is no example.");
    await runExample(example, agent.url, scratch("example"));
  } catch (error) {
    problems.push(`${page}:${example?.line ?? 1}: ${(error as Error).message}`);
  }
}
await agent.close();

for (const problem of problems) console.error(problem);
console.log(
  `${present.length} pages, ${samples.length} samples, ${readmes.length} examples, ${problems.length} problems`,
);
process.exitCode = problems.length > 0 ? 1 : 0;
