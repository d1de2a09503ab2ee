// Several conversations, devices and users, and a server that restarts.
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { openBrowser, openChat, PHONE, serveProcess, startProcess } from "./support.js";

test("the list opens and deletes conversations, and an answer goes on while another is shown", async () => {
  const { page, url, button, send, sees, titles, handler, pauseNextRun } = await openChat();
  const release = pauseNextRun();
  await send("help");
  await sees("Half a sent");
  await button("New chat").click();
  await send("agenda");
  await sees(/^agenda\s+Your calendar is empty\.$/);
  await expect.poll(titles).toEqual(["agenda", "help"]);
  await page.getByRole("link", { name: "help" }).click();
  await sees(/^help\s+Half a sent$/);
  release();
  await sees("and the rest.");
  await page.goBack();
  await sees(/^agenda/);

  page.once("dialog", (dialog) => dialog.dismiss());
  await button("Delete “help”").click();
  page.once("dialog", (dialog) => dialog.accept());
  await button("Delete “agenda”").click();
  await page.waitForURL(url);
  await expect.poll(titles).toEqual(["help"]);
  expect((await handler.threads.list("Guest 1")).threads).toMatchObject([{ title: "help" }]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch("agenda");
});

test("a second device follows a live answer, and each device's turns reach the other", async () => {
  const desk = await openChat();
  const release = desk.pauseNextRun();
  await desk.send("help");
  await desk.sees("Half a sent");
  const phone = await (await openBrowser(desk.url, PHONE)).openTab();
  await phone.button("Conversations").click();
  await phone.page.getByRole("link", { name: "help" }).click();
  await phone.sees(/^help\s+Half a sent$/);
  release();
  await phone.sees("and the rest.");

  await phone.send("Book a review");
  await phone.button("Approve").waitFor();
  await desk.comeBack();
  await desk.button("Approve").click();
  await desk.sees(/and the rest\..*Booked\. .*10:00\.$/s);
  expect(desk.runs).toHaveLength(4);

  // The phone still shows the question.
  await phone.button("Decline").click();
  await phone.sees(/Booked\. .*your answer was not used\.$/s);
  expect(await phone.entries()).toEqual([expect.stringMatching(/Review.*Booked/)]);
  expect(desk.runs).toHaveLength(4);
});

test("a stopped answer keeps its mark after the next message, a reload, and on another device", async () => {
  const { page, url, button, send, sees, pauseNextRun } = await openChat();
  const marked = /^help\s+Half a sent\s+Cut short\s+agenda\s+Your calendar is empty\.$/;
  pauseNextRun();
  await send("help");
  await sees(/Half a sent$/);
  await button("Stop").click();
  await send("agenda");
  await sees(marked);
  await page.reload();
  await sees(marked);
  await (await (await openBrowser(url)).openTab(page.url())).sees(marked);
});

test("a second user of the browser sees nothing of the first's, and uploads nothing of it", async () => {
  const { page, field, button, send, sees, rests, log, titles, entries, runs } = await openChat();
  const signIn = (user: string) =>
    Promise.all([page.waitForEvent("load"), page.getByLabel("Signed in as").selectOption(user)]);
  await send("Book a secret");
  await button("Approve").waitFor();
  await field.fill("A secret draft");
  const address = page.url();

  await signIn("Guest 2");
  await page.getByText("None yet").waitFor();
  const traffic: string[] = [];
  page.on("request", (request) => traffic.push(request.postData() ?? ""));
  await page.goto(address);
  await page.getByText("What shall we make time for?").waitFor();
  expect([await log(), await entries(), await titles(), await field.inputValue()]).toEqual(["", [], [], ""]);
  await send("agenda");
  await sees(/^agenda\s+Your calendar is empty\.$/);
  await rests();
  expect([runs.at(-1)?.owner, runs.at(-1)?.input.messages.length]).toEqual(["Guest 2", 1]);
  expect(traffic.join()).not.toMatch(/secret/i);

  await signIn("Guest 1");
  await page.getByRole("link", { name: "Book a secret" }).click();
  await button("Approve").click();
  await sees("Booked. “Secret”");
  expect([await titles(), await field.inputValue()]).toEqual([["Book a secret"], "A secret draft"]);
});

test("each user's “fail” fails once, and each Retry succeeds", async () => {
  const first = await openChat();
  const second = await (await openBrowser(first.url)).openTab();
  await second.page.getByLabel("Signed in as").selectOption("Guest 2");
  await second.page.locator('#root[data-visit*="Guest 2"]').waitFor();
  for (const { send, sees } of [first, second]) {
    await send("fail");
    await sees("The demo agent failed");
  }
  for (const { button, sees } of [first, second]) {
    await button("Retry").click();
    await sees("This time I got to the end");
  }
});

test("conversations outlive a restart and a crash, and the first Approve after one counts", async () => {
  const { url, env, restart } = await serveProcess();
  const { button, send, sees } = await (await openBrowser(url)).openTab();
  await send("Book a review");
  await button("Approve").waitFor();

  const { child, exited } = startProcess({ ...env, PORT: "0" });
  expect([await text(child.stderr), (await exited)[0]]).toEqual([expect.stringMatching(/^Another chat/), 2]);

  expect(await restart("SIGINT")).toBe(0);
  await button("Approve").click();
  await sees(/Done\s+Booked\. /);
  await send("Plan lunch");
  await button("Approve").waitFor();

  await restart("SIGKILL");
  const fresh = await (await openBrowser(url)).openTab();
  await fresh.page.getByRole("link", { name: "Book a review" }).click();
  await fresh.button("Approve").click();
  await fresh.sees(/Booked\. “Review”.*Booked\. “Lunch”/s);
  expect(await fresh.entries()).toEqual(Array(2).fill(expect.stringMatching(/Booked$/)));
}, 180_000);
