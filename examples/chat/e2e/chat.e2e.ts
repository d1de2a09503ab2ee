// The chat in real Chromium, against its own server.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { DESKTOP, findCutOff, openChat, PHONE } from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)><b>Review</b>";
const WHOLE = /^help\s+Half a sentence, and the rest\.$/;

describe.each([
  ["a desktop", DESKTOP],
  ["a phone", PHONE],
])("on %s", (_, device) => {
  test("the whole demo conversation, with nothing cut off", async () => {
    const chat = await openChat(device);
    const { page, button, send, sees, log, calendar, runs } = chat;
    expect(await page.evaluate(findCutOff)).toEqual([]);

    await send(`Book ${MARKUP}`);
    await sees(
      /They want time.*check your clock.*Done.*Find a free hour.*Done.*Waiting.*Needs your approval/s,
    );
    expect(await calendar()).toMatch(/Pencilled in/);
    expect([await log(), await calendar()]).toEqual(Array(2).fill(expect.stringContaining(MARKUP)));
    expect(await page.locator("main img, main b, aside img").count()).toBe(0);

    const before = [await log(), await calendar(), runs.length];
    await page.reload();
    await button("Approve").waitFor();
    expect([await log(), await calendar(), runs.length]).toEqual(before);
    await page.getByText("Find a free hour").click();
    await sees('"timeZone":"Asia/Tokyo"');

    await button("Approve").click();
    await sees("Booked. ");
    expect(await chat.hasFocusInComposer()).toBe(true);
    await send("Plan lunch");
    await button("Decline").waitFor();
    expect(await calendar()).toMatch(/Booked.*Lunch/);
    expect(await page.evaluate(findCutOff)).toEqual([]);
    await button("Decline").click();
    await sees("Nothing is booked");
    expect(await calendar()).not.toMatch(/Lunch/);

    await send("agenda");
    await sees(/Here is your agenda:\s+<img/);
    await send("What is the capital of Peru?");
    await sees("I did not understand that.");
    await send("help");
    await sees("in the middle of an answer.");
    expect(await calendar()).not.toMatch(/Pencilled in/);
  });

  test("approve, stop once it is booked, reload: the approval does not come back", async () => {
    const { page, button, send, sees, log, runs, pauseNextRun } = await openChat(device);
    await send("Book a review");
    await button("Approve").waitFor();
    pauseNextRun((run) => run.toolResult(run.input.state.events[0].id, "Booked"));
    await button("Approve").click();
    await sees("Half a sent");
    await button("Stop").click();
    await page.reload();
    await sees("You stopped the reply.");
    expect(await log()).not.toMatch(/Needs your approval|Waiting/);
    await expect.poll(() => runs.at(-1)?.signal.aborted).toBe(true);
    await send("help");
    await sees("I am a scripted agent");
    expect(runs.filter(({ input }) => input.resume?.length)).toHaveLength(1);
  });

  test("approve, stop before it is booked, reload: the server has had its answer, so nobody is asked", async () => {
    const { page, button, send, sees, runs, pauseNextRun } = await openChat(device);
    await send("Book a review");
    await button("Approve").waitFor();
    pauseNextRun();
    await button("Approve").click();
    await sees("Half a sent");
    await button("Stop").click();
    const stopped = /Half a sent\s+Cut short\s+You stopped the reply\.\s+Retry$/;
    await sees(stopped);
    await page.reload();
    await sees(/Lapsed/);
    await sees(stopped);
    await expect.poll(() => runs.at(-1)?.signal.aborted).toBe(true);
    await send("agenda");
    await sees("Your calendar is empty.");
  });

  test("approve, stop before the server hears of it, reload: the question is back, and Decline counts", async () => {
    const { page, button, send, sees, calendar } = await openChat(device);
    await send("Book a review");
    await button("Approve").waitFor();
    await page.route("**/agent", () => {}, { times: 1 });
    await Promise.all([page.waitForRequest("**/agent"), button("Approve").click()]);
    await Promise.all([page.waitForResponse("**/stop"), button("Stop").click()]);
    await page.reload();
    await button("Decline").click();
    await sees("Nothing is booked");
    expect(await calendar()).toMatch("Nothing planned yet");
  });

  test("a failure is still one after a reload, and Retry replaces the half answer", async () => {
    const { page, button, send, sees, log, hasFocusInComposer } = await openChat(device);
    await send("fail");
    await button("Retry").waitFor();
    await page.reload();
    await sees(/in the mid\s+Cut short\s+The demo agent failed.*Retry/s);
    expect(await page.evaluate(findCutOff)).toEqual([]);
    await button("Retry").click();
    await sees("This time I got to the end");
    expect(await log()).not.toMatch(/in the mid|Retry/);
    expect(await hasFocusInComposer()).toBe(true);
  });

  test("a double click on Send stops nothing, while Stop stops the agent", async () => {
    const { page, button, sees, log, runs, pauseNextRun } = await openChat(device);
    pauseNextRun();
    await page.getByRole("textbox").fill("help");
    await button("Send").dblclick({ delay: 50 });
    await sees(/Half a sent$/);
    expect(runs.map(({ signal }) => signal.aborted)).toEqual([false]);
    expect(await page.evaluate(findCutOff)).toEqual([]);

    await button("Stop").click();
    await sees(/Half a sent\s+Cut short\s+You stopped the reply/);
    await expect.poll(() => runs[0].signal.aborted).toBe(true);
    await button("Retry").click();
    await sees("I am a scripted agent");
    expect(await log()).not.toMatch(/Half a sent/);
  });

  test("a proxy's page and a broken stream are explained in plain words", async () => {
    const { page, button, send, sees, log } = await openChat(device);
    const PLAIN = /^help\s+The server could not answer\.\s+Retry$/;
    await page.clock.install();
    const body = "<html><h1>502 Bad Gateway</h1></html>";
    await page.route("**/agent{,/*}", (route) =>
      route.fulfill({ status: 502, contentType: "text/html", body }),
    );
    await send("help");
    await sees("Reconnecting…");
    // The thread tries again several times before it gives up.
    await expect.poll(() => page.clock.fastForward(5000).then(log)).toMatch(PLAIN);

    await page.unrouteAll();
    const broken = 'data: {"type":"TEXT_MESSAGE_END","messageId":"m"}\n\n';
    await page.route("**/agent{,/*}", (route) =>
      route.fulfill({ contentType: "text/event-stream", body: broken }),
    );
    await Promise.all([page.waitForResponse(/agent/), button("Retry").click()]);
    await sees(PLAIN);

    await page.unrouteAll();
    await button("Retry").click();
    await sees("I am a scripted agent");
  });

  test("going offline in mid-answer ends with the whole answer, from one run", async () => {
    const { context, server, send, sees, runs, pauseNextRun } = await openChat(device);
    const release = pauseNextRun();
    await send("help");
    await sees("Half a sent");
    await context.setOffline(true);
    // Chromium's offline mode leaves open connections alone.
    server.closeAllConnections();
    await sees(/Half a sent\s+The connection was lost. Reconnecting…/);
    release();
    await context.setOffline(false);
    await sees(WHOLE);
    expect(runs).toHaveLength(1);
  });

  test("reloading in mid-answer ends with the whole answer, from one run", async () => {
    const { page, send, sees, runs, pauseNextRun } = await openChat(device);
    const release = pauseNextRun();
    await send("help");
    await sees("Half a sent");
    await page.reload();
    await page.locator(".streaming", { hasText: "Half a sent" }).waitFor();
    release();
    await sees(WHOLE);
    expect(runs).toHaveLength(1);
  });
});

test("two tabs share the conversation, book once, and one takes up the run that the other leaves", async () => {
  const one = await openChat();
  await one.send("Book a review");
  await one.button("Approve").waitFor();
  const two = await one.openTab(one.page.url());
  await Promise.all([one, two].map(({ button }) => button("Approve").waitFor()));
  // Both clicks are made before either page can hear of the other's.
  const buttons = await Promise.all([one, two].map(({ button }) => button("Approve").elementHandle()));
  await Promise.all(buttons.map((button) => button?.evaluate((element: HTMLElement) => element.click())));
  for (const tab of [one, two]) await tab.sees(/Booked\. .* at \d\d:00\./);
  await Promise.all([one, two].map(({ rests }) => rests()));
  expect(`${await one.log()}${await two.log()}`.match(/your answer was not used/g)).toHaveLength(1);
  expect(one.runs).toHaveLength(3);

  const release = one.pauseNextRun();
  await one.send("help");
  await one.sees("Half a sent");
  await two.comeBack();
  await two.button("Stop").waitFor();
  await one.page.close();
  await two.page.locator(".streaming", { hasText: "Half a sent" }).waitFor();
  release();
  await two.sees(/Booked\..*help\s+Half a sentence, and the rest\.$/s);
  expect(one.runs).toHaveLength(4);
});

test("a message that is refused for its size comes back to the composer", async () => {
  const { page, send, sees } = await openChat();
  await page.route("**/agent", (route) => route.fulfill({ status: 413 }));
  await send("A long story");
  await sees(/^That message is too long to send\.$/);
  await expect.poll(() => page.getByRole("textbox").inputValue()).toBe("A long story");
});

test("the server renders the page, with a small script, under a policy that is in force", async () => {
  const { page, response, complaints } = await openChat();
  expect(await response?.text()).toMatch("What shall we make time for");
  expect(response?.headers()["content-security-policy"]).toMatch(/^default-src 'self'(?!.*unsafe)/);
  const sizes = await page.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith(".js"))
      .map(({ decodedBodySize }) => decodedBodySize),
  );
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(400_000);

  expect(complaints).toEqual([]);
  await page.evaluate('document.body.append(Object.assign(document.createElement("script"), { text: "1" }))');
  await expect.poll(() => complaints).toContain("CSP inline");
  complaints.length = 0;
});

test("the chat works where the browser blocks storage, and says so once", async () => {
  const { page, button, complaints } = await openChat();
  await page.addInitScript(
    'Object.defineProperty(window, "localStorage", { get() { throw new Error("Blocked"); } })',
  );
  await page.reload();
  await button("Book a design review").click();
  await button("Approve").waitFor();
  expect(complaints.splice(0)).toEqual([expect.stringMatching(/storage-failed.*Blocked/)]);
});

test("the client runs in a web worker on both encodings, wherever the reads are cut", async () => {
  const { page } = await openChat();
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("worker.ts", import.meta.url))],
    conditions: ["runwire-source"],
    bundle: true,
    write: false,
  });
  await page.route("**/worker.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: outputFiles[0].text }),
  );
  const turns = await page.evaluate(
    'new Promise((done, fail) => Object.assign(new Worker("/worker.js"), { onmessage: (e) => done(e.data), onerror: fail }))',
  );
  const asks = expect.stringMatching(/^Book “Tide walk 🌊” on /);
  expect(turns).toEqual([
    { contentType: "text/event-stream", asks },
    { contentType: "application/vnd.ag-ui.event+proto", asks },
  ]);
});
