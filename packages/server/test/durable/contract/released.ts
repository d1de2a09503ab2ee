// Threads that the release with format 1 wrote, each with the save of the tab that wrote it.
import { readFileSync } from "node:fs";
import { Thread } from "@runwire/client";
import { expect, test } from "vitest";
import { digest } from "../../../src/durable/digest.js";
import { deploy, until } from "../support.js";

const threads = JSON.parse(readFileSync(new URL("../format-1/threads.json", import.meta.url), "utf8"));
const resume = [{ interruptId: "pay?", status: "resolved", payload: { approved: true } }] as const;

async function plant(open, name: string) {
  const stores = await open();
  const { key, checkpoint, entries, save } = threads[name];
  const change = { owner: await digest(["ann"]), writer: "released", lease: 0 };
  for (const [after, events] of [[], ...entries].entries()) {
    const entry = { position: after + 1, text: JSON.stringify(events) };
    await stores[0].write(key, {
      ...change,
      after,
      entry,
      checkpoint: after ? undefined : JSON.stringify(checkpoint),
    });
  }
  const site = deploy(stores);
  const fetch = (url, init) => site.handlers[1](new Request(url, init));
  const options = { url: "http://localhost/agent", durable: true, headers: { "x-user": "ann" }, fetch };
  return { site, save, tab: Thread.restore(save, options), read: () => stores[0].read(key, {}) };
}

export function testReleased(open) {
  test("a thread opens whole, is listed from then on, and is closed to the release that wrote it", async () => {
    const { site, save, read } = await plant(open, "asked");
    const { threads } = site.handlers[0];
    expect(await threads.list("ann")).toEqual({ threads: [] });
    const { messages, state, interrupts } = save;
    expect(await threads.get("ann", "t")).toEqual({ messages, state, interrupts });
    expect((await threads.list("ann")).threads).toMatchObject([{ id: "t", title: "Hi" }]);
    expect(JSON.parse((await read()).checkpoint).format).toBe(2);
  });

  test("its open interrupt counts as asked", async () => {
    const { site, tab } = await plant(open, "asked");
    const turn = tab.continue({ resume });
    await until(() => expect(site.runs).toHaveLength(1));
    expect(site.runs[0].answers).toMatchObject([{ call: { name: "pay", arguments: '{"amount":5}' } }]);
    site.runs[0].end();
    expect((await turn).stop).toBe("done");
    expect(site.diagnostics).toEqual([]);
  });

  test("a rewind stops at the result of a call that was approved before", async () => {
    const { site, tab } = await plant(open, "paid");
    const turn = tab.regenerate();
    await until(() => expect(site.runs).toHaveLength(1));
    site.runs[0].end();
    await turn;
    expect(tab.messages.map(({ content }) => content)).toEqual(["Pay Bob", undefined, "Paid."]);
  });

  test.each(["failed", "live"])("an approval that a %s run had been given has lapsed", async (name) => {
    const { site, tab } = await plant(open, name);
    await expect(tab.continue({ resume })).rejects.toMatchObject({ reason: "interrupt-answered" });
    const texts = tab.messages.map(({ content }) => content);
    expect(texts.slice(-2)).toEqual([expect.stringContaining("may have taken effect"), "Paying now."]);
    expect([tab.getSnapshot().interrupts, site.runs]).toEqual([[], []]);
  });
}
