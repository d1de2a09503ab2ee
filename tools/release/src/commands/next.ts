// Builds a Next.js application on our tarballs, opens its prerendered page, and ends its server under a run whose
// client has left. Next.js then waits only for what `after` was given, as a serverless host does.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Thread } from "@runwire/client";
import { createHandler } from "@runwire/server";
import { postgresStore } from "@runwire/server/postgres";
import { launch } from "@runwire/testkit/browser";
import { startPostgres } from "@runwire/testkit/postgres";
import { Pool } from "pg";
import { Tally } from "../tally.js";
import { packPackages } from "../tarballs.js";
import { node, root, run, writeJson } from "../workspace.js";

/** Hundreds of megabytes, so it is not in the workspace. */
const DEPENDENCIES = { next: "^16.0.0", pg: "^8.11.0", react: "^19.0.0", "react-dom": "^19.0.0" };
const NEXT = "node_modules/next/dist/bin/next";

Object.assign(process.env, {
  npm_config_ignore_scripts: "true",
  npm_config_audit: "false",
  NEXT_TELEMETRY_DISABLED: "1",
});

node([join(root, "scripts/build.js")]);
const tally = new Tally();
const folder = join(tally.temp, "next");
const tarballs = packPackages(join(tally.temp, "tarballs"));
const ours = ["protocol", "core", "shims", "client", "server"].map((name) => [
  `@runwire/${name}`,
  `file:${tarballs.find((path) => basename(path).startsWith(`runwire-${name}-`))}`,
]);

const isBuilt = tally.check(
  "the application builds with cacheComponents, and with no database in reach",
  () => {
    const source = join(root, "tools/release/consumer/next");
    cpSync(join(source, "route.js"), join(folder, "app/agent/[[...route]]/route.js"));
    for (const name of ["layout.jsx", "page.jsx"]) cpSync(join(source, name), join(folder, "app", name));
    writeFileSync(
      join(folder, "next.config.mjs"),
      "export default { cacheComponents: true, partialPrefetching: true };\n",
    );
    writeJson(join(folder, "package.json"), {
      dependencies: { ...DEPENDENCIES, ...Object.fromEntries(ours) },
    });
    run("npm", ["install"], folder);
    node([NEXT, "build"], folder);
  },
);

const postgres = await startPostgres();
const pool = new Pool({ connectionString: postgres.url });
const { threads } = createHandler(async () => ({ type: "success" }), {
  store: postgresStore(pool),
  owner: () => "ann",
});

/** Starts the server, does the work, and resolves once the server has exited. */
async function withServer(
  env: Record<string, string>,
  work: (origin: string) => Promise<void>,
): Promise<void> {
  const server = spawn(process.execPath, [NEXT, "start", "--hostname", "127.0.0.1", "--port", "0"], {
    cwd: folder,
    env: { ...process.env, ...env, DATABASE_URL: postgres.url },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  try {
    const origin = await new Promise<string>((resolve, reject) => {
      exited.then(() => reject(new Error("Next.js did not start.")));
      server.stdout.on("data", (line) => {
        const address = /http:\/\/127\.0\.0\.1:\d+/.exec(String(line));
        if (address) resolve(address[0]);
      });
    });
    await work(origin);
  } finally {
    server.kill("SIGTERM");
    await exited;
  }
}

async function sendAndReload(origin: string): Promise<void> {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    // React reports a page that does not hydrate as an uncaught error.
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const prerendered = await (await page.goto(origin))?.text();
    assert.match(prerendered ?? "", /0 threads/);
    await page.getByRole("button").click();
    await page.getByText("Write|Half").waitFor();
    await page.reload();
    await page.getByText("Write|Half and the rest.").waitFor();
    await page.getByText("1 threads").waitFor();
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
  }
}

/** Resolves to the stored answer and title, once the server has exited. */
async function leaveAndShutDown(id: string, env: Record<string, string>): Promise<unknown[]> {
  await withServer(env, async (origin) => {
    const tab = new AbortController();
    const thread = new Thread({ url: `${origin}/agent`, id, durable: true });
    thread.subscribe(() => thread.messages[1]?.content && tab.abort());
    await assert.rejects(thread.send("Write", { signal: tab.signal }), { code: "aborted" });
  });
  const [summary] = (await threads.list("ann")).threads;
  return [(await threads.get("ann", id))?.messages[1]?.content, summary?.title];
}

if (isBuilt) {
  await tally.checkAsync("the prerendered page hydrates, and follows its run after a reload", () =>
    withServer({}, sendAndReload),
  );
  await tally.checkAsync(
    "with after as waitUntil, the whole answer is stored, and onFinish saves",
    async () => assert.deepEqual(await leaveAndShutDown("kept", {}), ["Half and the rest.", "Saved"]),
  );
  await tally.checkAsync("without it, the same shutdown cuts the answer short", async () =>
    assert.deepEqual(await leaveAndShutDown("lost", { WITHOUT_AFTER: "1" }), ["Half", "Write"]),
  );
}
await pool.end();
await postgres.close();
tally.finish();
