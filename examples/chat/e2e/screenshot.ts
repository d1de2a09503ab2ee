// Redraws docs/applications/chat.png.
import { fileURLToPath } from "node:url";
import { createDemoAgent } from "@runwire/cli/demo";
import { memoryStore } from "@runwire/server";
import { launch } from "@runwire/testkit/browser";
import { onLoopback } from "@runwire/testkit/http";
import { createChat } from "../src/server.js";

const { server } = createChat(createDemoAgent({ pace: 0 }), memoryStore());
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 846 }, deviceScaleFactor: 2 });
const { url, close } = await onLoopback(server);
const button = (name: string) => page.getByRole("button", { name, exact: true });
async function send(text: string, awaited: string): Promise<void> {
  await page.getByRole("textbox").fill(text);
  await button("Send").click();
  await button(awaited).waitFor();
}

await page.goto(url);
for (const text of ["How does this work?", "What is on my agenda?"]) {
  await send(text, "Regenerate");
  await button("New chat").click();
}
await send("Book a design review on Friday at 3pm", "Approve");
await button("Approve").click();
await send("Plan lunch with the team", "Approve");
await page.mouse.move(0, 0);
await page.screenshot({
  path: fileURLToPath(new URL("../../../docs/applications/chat.png", import.meta.url)),
  animations: "disabled",
});
await browser.close();
await close();
