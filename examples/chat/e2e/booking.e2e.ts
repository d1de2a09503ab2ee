// What a user can do around an approval, and what the calendar then says.
import { expect, test } from "vitest";
import { openChat } from "./support.js";

const BOOKED = [expect.stringMatching(/Review.*Booked$/)];

async function openProposal() {
  const chat = await openChat();
  await chat.send("Book a review");
  await chat.button("Approve").waitFor();
  expect(await chat.entries()).toEqual([expect.stringMatching(/Review.*Pencilled in$/)]);
  return chat;
}

test("Approve, Stop during the confirmation, Retry: it stays booked, and is not asked for again", async () => {
  const { button, sees, entries, runs, stallNextAnswer } = await openProposal();
  stallNextAnswer();
  await button("Approve").click();
  await sees(/Booked\.$/);
  await button("Stop").click();
  await button("Retry").click();
  await sees(/Done\s+Booked\. “Review” is on .* at 10:00\.$/);
  expect(await entries()).toEqual(BOOKED);
  expect(runs.flatMap(({ answers }) => answers)).toHaveLength(1);
});

test("Approve, Regenerate: it is confirmed again, and there is nothing more to approve", async () => {
  const { button, sees, rests, log, entries, runs } = await openProposal();
  await button("Approve").click();
  await button("Regenerate").click();
  await expect.poll(() => runs).toHaveLength(4);
  await rests();
  await sees(/Done\s+Booked\. “Review” is on .* at 10:00\.$/);
  expect((await log()).match(/Ask to book|Booked\.|Approve/g)).toEqual(["Ask to book", "Booked."]);
  expect(await entries()).toEqual(BOOKED);
});

test("Decline, Regenerate: the call reads as declined, and can then be approved after all", async () => {
  const { button, sees, entries } = await openProposal();
  await button("Decline").click();
  await sees(/Declined\s+Nothing is booked/);
  await button("Regenerate").click();
  await button("Approve").click();
  await sees("Booked. ");
  expect(await entries()).toEqual(BOOKED);
});

test("an edit takes the pencilled entry away, even if the agent never gets to rub it out", async () => {
  const { page, button, sees, log, entries, pauseNextRun } = await openProposal();
  pauseNextRun();
  await button("Edit").click();
  await page.getByRole("textbox", { name: "Edited message" }).fill("help");
  await button("Save and send").click();
  await sees(/^help\s+Half a sent$/);
  await button("Stop").click();
  await button("Retry").waitFor();
  expect(await entries()).toEqual([]);
  expect(await log()).not.toMatch("Approve");
});

test("Approve and Stop while offline leave no pencilled entry without its question", async () => {
  const { context, button, sees, entries, complaints } = await openProposal();
  await context.setOffline(true);
  await button("Approve").click();
  await sees("Reconnecting…");
  await button("Stop").click();
  await sees("You stopped the reply.");
  expect([await entries(), await button("Approve").count()]).toEqual([[], 0]);
  await expect.poll(() => complaints).toEqual([expect.stringContaining("stop-failed")]);
  complaints.length = 0;

  // The server never heard of the answer, so it still asks.
  await context.setOffline(false);
  await button("Approve").waitFor();
  expect(await entries()).toEqual([expect.stringMatching(/Pencilled in$/)]);
  await button("Approve").click();
  await sees("Booked. ");
  expect(await entries()).toEqual(BOOKED);
});

test("after a lost reply to Approve, the question does not return, and Retry shows what happened", async () => {
  const { page, button, sees, log, entries, runs } = await openProposal();
  await page.clock.install();
  await page.route("**/agent", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await button("Approve").click();
  await sees("Reconnecting…");
  // The thread tries again several times before it gives up.
  await expect
    .poll(() => page.clock.fastForward(5000).then(log))
    .toMatch(/The connection was lost\.(?! Rec)/);
  expect(await log()).not.toMatch(/Decline|Cut short/);

  await page.unrouteAll({ behavior: "ignoreErrors" });
  await button("Retry").click();
  await sees(/Booked\. .* at 10:00\.$/);
  expect(await entries()).toEqual(BOOKED);
  expect(runs).toHaveLength(3);
});

test("a time that is asked for is kept, and one that cannot be is spoken of", async () => {
  const { button, send, sees, entries } = await openChat();
  await send("Book a review on Friday at 3pm");
  await button("Approve").click();
  await sees(/Booked\. “Review” is on Friday.* at 15:00/);
  expect(await entries()).toEqual([expect.stringMatching(/Fri 15:00/)]);
  await send("Book a call on Friday at 3pm");
  await sees("The time that you asked for is taken");
});
