// The page on small screens, for fingers and for weak eyes.
import axe from "axe-core";
import { expect, test } from "vitest";
import { DESKTOP, findCutOff, LANDSCAPE, openChat, PHONE, PICTURE } from "./support.js";

/** Runs in the page: how much of the element no edge or scroller cuts off, from 0 to 1. */
function shareInView(element: Element) {
  return new Promise<number>((resolve) => {
    new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(element);
  });
}

/** Runs in the page: the controls that are shown, and smaller than a fingertip. */
function findSmallControls() {
  return [...document.querySelectorAll("button, summary, select, textarea, nav a")]
    .filter((element) => {
      const { width, height } = element.getBoundingClientRect();
      return width > 0 && Math.min(width, height) < 43.99;
    })
    .map((element) => element.outerHTML.slice(0, 80));
}

test.each([
  ["a desktop", DESKTOP],
  ["a phone", PHONE],
  ["a phone on its side", LANDSCAPE],
])("on %s, the question and every booking can be seen, read and pressed", async (_, device) => {
  const { page, button, send, sees } = await openChat(device);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.evaluate(axe.source);
  async function check() {
    expect(await page.evaluate(findCutOff)).toEqual([]);
    expect(await page.evaluate(findSmallControls)).toEqual([]);
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate<axe.AxeResults>(
        "axe.run({ runOnly: ['wcag2a', 'wcag2aa'] })",
      );
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    }
  }
  await check();

  for (const title of ["One", "Two", "Three"]) {
    await send(`Book ${title}`);
    await button("Approve").click();
    await sees(`Booked. “${title}”`);
  }
  await page.locator("input[type=file]").setInputFiles(PICTURE);
  await send("Book a review of the plans for the new harbour office with everyone who is in town");
  await button("Approve").waitFor();
  expect(await page.getByLabel("Approval").evaluate(shareInView)).toBeGreaterThan(0.99);
  await check();

  if (device !== DESKTOP) await button("Calendar").click();
  const entries = await page.locator("aside li").all();
  expect(entries).toHaveLength(4);
  for (const entry of entries) {
    // Only the lowest screen needs scrolling for four.
    if (device === LANDSCAPE) await entry.evaluate((element) => element.scrollIntoView());
    expect(await entry.evaluate(shareInView)).toBeGreaterThan(0.99);
  }
  await check();

  if (device === DESKTOP) return;
  await button("Close").click();
  await button("Conversations").click();
  await page.getByRole("link", { name: "Book One" }).waitFor();
  await check();
});
