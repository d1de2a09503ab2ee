// Streams an answer into a thread of 2,000 messages in Chromium, through our hook and those of two peers.
import { launch } from "@runwire/testkit/browser";
import { median } from "../measure.js";
import { type Answer, type Site, startSite } from "./site.js";
import { CATEGORIES, type Cost, costIn, START } from "./trace.js";

type Browser = Awaited<ReturnType<typeof launch>>;

/** By label: the path of the page. Ours is the first. */
const HOOKS = {
  useThread: "/runwire",
  TanStack: "/tanstack",
  "AI SDK": "/ai-sdk",
  "AI SDK, throttle: 50": "/ai-sdk?throttle=50",
};

const words = (count: number): string[] => Array.from({ length: count }, (_, index) => `word${index} `);

const ANSWERS: Record<string, Answer> = {
  "50 deltas a second": { deltas: words(200), gap: 20 },
  "200 deltas a second": { deltas: words(600), gap: 5 },
  "one burst": { deltas: words(600), gap: 0 },
};

/** A round takes most of a minute. */
const MAX_ROUNDS = 3;

export interface HookCosts {
  readonly pace: string;
  readonly costs: readonly (Cost & { readonly label: string })[];
}

/** Runs in the page. It looks only ten times a second, so that looking costs next to nothing. */
const TURN = `new Promise((resolve) => {
  const [button, list] = document.getElementById("root").children;
  const count = list.childElementCount + 2;
  setTimeout(() => {
    console.timeStamp("${START}");
    button.click();
  });
  const timer = setInterval(() => {
    if (button.disabled || list.childElementCount !== count) return;
    clearInterval(timer);
    resolve(list.lastChild.textContent);
  }, 100);
  setTimeout(resolve, 60000);
})`;

async function timeTurn(browser: Browser, { origin, answer }: Site, path: string): Promise<Cost> {
  const page = await browser.newPage();
  try {
    await page.goto(origin + path);
    await page.waitForFunction("document.querySelector('main')?.offsetHeight");
    await page.evaluate("new Promise(requestIdleCallback).then(() => {})");
    await browser.startTracing(page, { categories: CATEGORIES });
    const shown = await page.evaluate(TURN);
    const trace = await browser.stopTracing();
    if (shown !== answer.deltas.join("")) throw new Error(`The page ${path} does not show the whole answer.`);
    return costIn(JSON.parse(trace.toString()));
  } finally {
    await page.close();
  }
}

export async function compareHooks(repeats: number): Promise<HookCosts[]> {
  const site = await startSite(["runwire", "tanstack", "ai-sdk"]);
  const browser = await launch();
  try {
    const results: HookCosts[] = [];
    for (const [pace, answer] of Object.entries(ANSWERS)) {
      console.error(`Timing the hooks in Chromium ${browser.version()}, ${pace}`);
      site.answer = answer;
      const hooks = Object.entries(HOOKS).map(([label, path]) => ({ label, path, samples: [] as Cost[] }));
      for (let round = 0; round < Math.min(repeats, MAX_ROUNDS); round++) {
        for (const { path, samples } of hooks) samples.push(await timeTurn(browser, site, path));
      }
      const costs = hooks.map(({ label, samples }) => ({
        label,
        script: median(samples.map(({ script }) => script)),
        longestTask: median(samples.map(({ longestTask }) => longestTask)),
      }));
      results.push({ pace, costs });
    }
    return results;
  } finally {
    await browser.close();
    site.close();
  }
}
