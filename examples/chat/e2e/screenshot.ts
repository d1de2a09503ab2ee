// Redraws docs/applications/chat.png.
import { fileURLToPath } from "node:url";
import { createDemoAgent } from "@runwire/cli/demo";
import { launch } from "@runwire/testkit/browser";
import { onLoopback } from "@runwire/testkit/http";
import { createChatServer } from "../src/server.js";

const server = createChatServer(createDemoAgent({ pace: 0 }));
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1100, height: 832 }, deviceScaleFactor: 2 });
const { url, close } = await onLoopback(server);
await page.goto(url);
await page.getByText("Book a design review").click();
await page.getByRole("button", { name: "Approve" }).click();
await page.getByRole("textbox").fill("Plan lunch with the team");
await page.getByRole("button", { name: "Send" }).click();
await page.getByRole("button", { name: "Approve" }).waitFor();
await page.mouse.move(0, 0);
await page.screenshot({
  path: fileURLToPath(new URL("../../../docs/applications/chat.png", import.meta.url)),
  animations: "disabled",
});
await browser.close();
await close();
