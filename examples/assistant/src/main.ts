// Starts the agent's server and the page's.
import { servePage } from "./serve-page.js";

if (process.env.ANTHROPIC_API_KEY) {
  await import("./server.js");
  (await servePage("http://localhost:8000")).printUrls();
} else {
  console.error("Set ANTHROPIC_API_KEY, or try `npm run chat`, which needs no key.");
  process.exitCode = 2;
}
