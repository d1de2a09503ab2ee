// What the user types and attaches, and how an answer is shown.
import { expect, test } from "vitest";
import { openChat, PICTURE } from "./support.js";

test("text that was typed before the script loaded can be sent", async () => {
  const { page, url, field, button, sees } = await openChat();
  const script = new Promise<{ continue(): Promise<void> }>((resolve) =>
    page.route("**/browser.js", resolve),
  );
  await page.goto(url, { waitUntil: "commit" });
  await field.fill("agenda");
  expect(await button("Send").isDisabled()).toBe(true);
  await (await script).continue();
  await button("Send").click();
  await sees(/^agenda\s+Your calendar is empty\.$/);
});

test("each conversation keeps its draft and files through a reload, until they are sent", async () => {
  const { page, field, button, send, sees } = await openChat();
  const draft = () => field.inputValue();
  await send("agenda");
  await sees("Your calendar is empty.");
  await field.fill("Half a thought");
  await page.locator("input[type=file]").setInputFiles(PICTURE);
  await button("Remove menu.png").waitFor();
  await button("New chat").click();
  await expect.poll(draft).toBe("");
  await field.fill("Another");
  await page.reload();
  await expect.poll(draft).toBe("Another");

  await page.getByRole("link", { name: "agenda" }).click();
  await expect.poll(draft).toBe("Half a thought");
  await button("Send").click();
  await sees("I have received “menu.png”");
  await page.reload();
  await sees("I have received “menu.png”");
  expect([await draft(), await button("Remove menu.png").count()]).toEqual(["", 0]);
});

test("two clicks on a suggestion, with no render between them, send it once and leave the draft", async () => {
  const { field, button, sees, runs } = await openChat();
  await field.fill("agenda");
  await button("How does this work?").evaluate((element: HTMLElement) => {
    element.click();
    element.click();
  });
  await sees("I am a scripted agent");
  await button("Send").click();
  await sees("Your calendar is empty.");
  expect(runs.map(({ input }) => input.messages.at(-1)?.content)).toEqual(["How does this work?", "agenda"]);
});

test("files reach the agent, are shown after a reload, and stay through an edit", async () => {
  const { page, button, send, sees, runs } = await openChat();
  const notes = { name: "<b>*notes*.txt", mimeType: "text/plain", buffer: Buffer.from("Tide at noon") };
  await page.locator("input[type=file]").setInputFiles([PICTURE, notes, { ...notes, name: "wrong.txt" }]);
  await button("Remove wrong.txt").click();
  await send("agenda");
  await sees(/I have received “menu.png”, “<b>\*notes\*\.txt”\..*Your calendar is empty/s);
  const files = [PICTURE, notes].map(({ name, mimeType, buffer }) => ({
    source: { type: "data", mimeType, value: buffer.toString("base64") },
    metadata: { filename: name },
  }));
  expect(runs[0].input.messages[0].content).toMatchObject([{ text: "agenda" }, ...files]);

  await page.reload();
  const picture = page.getByRole("log").locator("img");
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(1);
  await button("Edit").click();
  await page.getByRole("textbox", { name: "Edited message" }).fill("help");
  await page.keyboard.press("Enter");
  await sees("I am a scripted agent");
  expect(runs[1].input.messages).toMatchObject([{ content: [{ text: "help" }, ...files] }]);
});

test("a file that is too large is refused at once, and the largest that fits is sent", async () => {
  const { page, button, sees, rests, complaints } = await openChat();
  const attach = (size: number) =>
    page.locator("input[type=file]").setInputFiles({ ...PICTURE, buffer: Buffer.alloc(size) });
  await attach(7_000_001);
  await page.getByRole("alert").getByText("can have 7 MB together").waitFor();
  await attach(7_000_000);
  await button("Send").click();
  await sees("to read a file.");
  await page.reload();
  await sees(/^menu\.png\s+I have received/);
  await rests();
  // The browser's copy has no room for the file, which has come from the server.
  expect(new Set(complaints.splice(0))).toEqual(new Set([expect.stringMatching(/without its largest/)]));
});

test("an answer is Markdown, which can neither inject HTML nor load anything", async () => {
  const { page, send, sees, playNext } = await openChat();
  const answer = [
    "**Bold** and `code`",
    "| Day |\n| --: |\n| Monday |",
    "[safe](/icon.svg) [unsafe](javascript:alert(1)) ![picture](/icon.svg)",
    "<script>alert(1)</script>",
    "<img src=x onerror=alert(1)> The end.",
  ];
  playNext(async (run) => {
    await run.text(answer.join("\n\n"));
    return { type: "success" };
  });
  await send("**mine**");
  await page.getByRole("table").waitFor();
  await sees(/^\*\*mine\*\*.*<script>alert\(1\)<\/script>.*<img src=x onerror=alert\(1\)> The end\./s);
  const log = page.getByRole("log");
  await expect
    .poll(() => log.locator("strong, code, td").allTextContents())
    .toEqual(["Bold", "code", "Monday"]);
  expect(await log.locator("a").allTextContents()).toEqual(["safe", "picture"]);
  expect(await log.locator("script, img").count()).toBe(0);
});

test("a silent model shows a sign of waiting, until it writes", async () => {
  const { page, send, sees, pauseNextRun } = await openChat();
  const waiting = page.getByRole("status", { name: "Waiting for the agent" });
  let speak = () => {};
  const spoken = new Promise<void>((resolve) => {
    speak = resolve;
  });
  pauseNextRun(() => spoken);
  expect(await waiting.count()).toBe(0);
  await send("help");
  await waiting.waitFor();
  speak();
  await sees("Half a sent");
  expect(await waiting.count()).toBe(0);
});
