// Real tabs on a thread that only the browser keeps. Each has its own view of `localStorage`, which lags the others'.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { createHandler } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";
import { onLoopback } from "@runwire/testkit/http";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { openBrowser } from "./support.js";

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL("bare-page.ts", import.meta.url))],
  conditions: ["runwire-source"],
  bundle: true,
  minify: true,
  write: false,
});

const ROUNDS = 10;

async function openTabs(count: number, hasLocks: boolean) {
  const handler = createHandler(async (run) => {
    await run.text(`Re ${run.input.messages.at(-1)?.content}`);
    return { type: "success" };
  });
  const listener = toNodeListener(async (request) => {
    if (request.method === "POST") return handler(request);
    if (request.url.endsWith(".js")) return new Response(outputFiles[0].text);
    return new Response('<body><script src="/page.js"></script>', {
      headers: { "content-type": "text/html" },
    });
  });
  const { url, close } = await onLoopback(createServer(listener));
  onTestFinished(close);
  const { context } = await openBrowser(url);
  if (!hasLocks) await context.addInitScript("delete Navigator.prototype.locks");
  const pages = await Promise.all(Array.from({ length: count }, () => context.newPage()));
  await Promise.all(pages.map((page) => page.goto(url).then(() => page.waitForFunction("globalThis.chat"))));
  return pages;
}

test.each([
  ["with Web Locks", true],
  ["without Web Locks", false],
])("%s, tabs that send at the same moment lose no turn", async (_, hasLocks) => {
  const pages = await openTabs(3, hasLocks);
  const turnsIn = async (page) => {
    const texts: string[] = await page.evaluate("chat.messages.map(({ content }) => content)");
    return texts.flatMap((text, at) => (at % 2 === 0 ? `${text}: ${texts[at + 1]}` : [])).sort();
  };
  const turns: string[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const moment = Date.now() + 200;
    await Promise.all(
      pages.map((page, tab) => {
        const text = `${round}.${tab}`;
        turns.push(`${text}: Re ${text}`);
        const wait = `new Promise((resolve) => setTimeout(resolve, ${moment} - Date.now()))`;
        return page.evaluate(`${wait}.then(() => chat.send("${text}")).then(() => {})`);
      }),
    );
    turns.sort();
    for (const page of pages) await expect.poll(() => turnsIn(page)).toEqual(turns);
  }
  await pages[0].reload();
  await pages[0].waitForFunction("globalThis.chat?.isLoading === false");
  expect(await turnsIn(pages[0])).toEqual(turns);
});
