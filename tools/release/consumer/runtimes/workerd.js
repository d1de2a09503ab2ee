// One turn against our handler on workerd, the runtime of Cloudflare Workers.
import { Miniflare } from "miniflare";

const workerd = new Miniflare({
  modules: true,
  scriptPath: "worker.bundle.js",
  host: "127.0.0.1",
  compatibilityDate: "2026-04-01",
  compatibilityFlags: ["enable_request_signal"],
  // Otherwise Miniflare downloads sample data for `request.cf`.
  cf: false,
});
try {
  const response = await fetch(await workerd.ready);
  console.log(await response.text());
} finally {
  await workerd.dispose();
}
