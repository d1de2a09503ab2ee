// Follows the manual as a new user would, in folders that have only what its own commands install.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { serveDemo } from "@runwire/cli/demo";
import { launch } from "@runwire/testkit/browser";
import { runExample } from "./examples.js";
import { blocksOf, brokenLinks, pages } from "./markdown.js";
import { compileSamples, installsOf, samplesOf } from "./samples.js";
import type { Tally } from "./tally.js";
import { Walkthrough } from "./walkthrough.js";
import { run, writeJson } from "./workspace.js";

const TUTORIAL = "docs/applications/tutorial.md";

/** `clone` stands for the reader's clone, and has the packed `tarballs/`. */
export async function checkManual(tally: Tally, clone: string): Promise<void> {
  await checkSamples(tally, clone);

  const tutorial = await Walkthrough.create(join(tally.temp, "tutorial"), clone);
  if (await tally.checkAsync("manual: the tutorial prints what it says", () => tutorial.follow(TUTORIAL)))
    await tally.checkAsync("manual: the tutorial's page holds an approval over a restart", () =>
      usePage(tutorial),
    );
  await tutorial.close();

  const guard = await Walkthrough.create(join(tally.temp, "guard"), clone);
  await tally.checkAsync("manual: the guard's page prints what it says", () =>
    guard.follow("docs/protos/your-proto.md"),
  );
}

async function checkSamples(tally: Tally, clone: string): Promise<void> {
  const folder = join(tally.temp, "samples");
  mkdirSync(folder);
  writeJson(join(folder, "package.json"), { type: "module" });
  const isInstalled = tally.check("manual: the README's install, and what each page adds to it", () => {
    const lines = blocksOf("README.md").flatMap(({ code }) => code.split("\n"));
    const install = lines.find((line) => line.startsWith("npm install /path/to/runwire/"));
    assert.ok(install, "The README installs no tarball.");
    run("sh", ["-c", install.replace("/path/to/runwire", clone)], folder);
    run("npm", ["install", "--no-audit", ...new Set(pages().flatMap((page) => installsOf(page)))], folder);
  });
  if (!isInstalled) return;

  tally.check("manual: the users' pages are installed, with all that they link to", () => {
    const shipped = pages().filter((page) => /^docs\/(?!maintainers\/)/.test(page));
    const cli = join(folder, "node_modules/@runwire/cli");
    assert.deepEqual(
      shipped.flatMap((page) => brokenLinks(page, cli)),
      [],
    );
  });
  const samples = pages().flatMap((page) => samplesOf(page));
  tally.check(`manual: all ${samples.length} samples compile`, () =>
    assert.deepEqual(compileSamples(samples, folder), []),
  );

  // A component needs a page, and the tutorial's samples need each other.
  const runnable = samples.filter(
    ({ page, language, mark }) => page !== TUTORIAL && language !== "tsx" && mark !== "compile-only",
  );
  const agent = await serveDemo({ port: 0, pace: 0 });
  for (const sample of runnable)
    await tally.checkAsync(`manual: ${sample.page}:${sample.line} runs`, () =>
      runExample(sample, agent.url, folder),
    );
  await agent.close();
}

/** Does what the tutorial's last paragraph describes. */
async function usePage(tutorial: Walkthrough): Promise<void> {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(tutorial.adapt("http://localhost:5173/"));
    await page.getByRole("link", { name: "Refund order 7" }).waitFor();
    await page.getByLabel("Message").fill("Refund order 8");
    await page.getByRole("button", { name: "Send" }).click();
    await page.getByText("Refund order 8?").waitFor();

    await tutorial.start("npx tsx server.ts");
    await page.reload();
    await page.getByRole("button", { name: "Approve" }).click();
    await page.getByText("I have refunded order 8.").waitFor();
    await page.getByRole("link", { name: "Refund order 7" }).click();
    await page.getByText("I have refunded order 7.").waitFor();
  } finally {
    await browser.close();
  }
}
