// Starts the installed Chromium for the tests that need a browser.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** The browser that $CHROMIUM names, or else the first on the PATH. */
export function launch(): Promise<Browser> {
  const candidates = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (executablePath) return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  console.error("Chromium is not on the PATH. Install it, or set CHROMIUM to the browser's executable.");
  process.exit(2);
}
