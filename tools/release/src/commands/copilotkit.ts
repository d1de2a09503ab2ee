// Moves a CopilotKit project that has a lockfile onto compat, by the very blocks of docs/applications/migrating.md, and then
// holds a conversation with the demo agent in Chromium.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { serveDemo } from "@runwire/cli/demo";
import { launch } from "@runwire/testkit/browser";
import { buildSync } from "esbuild";
import { blocksOf } from "../markdown.js";
import { Tally } from "../tally.js";
import { packPackages } from "../tarballs.js";
import { node, pnpm, root, run, writeJson } from "../workspace.js";

/** Half a gigabyte, so it is not in the workspace. CopilotKit pins another client, which is therefore nested. */
const DEPENDENCIES = {
  "@ag-ui/client": "1.0.5",
  "@copilotkit/react-core": "1.83.0",
  react: "^19.0.0",
  "react-dom": "^19.0.0",
  zod: "^4.6.0",
};

// No script of these packages is needed, and one of them reports the install to its makers.
Object.assign(process.env, { npm_config_ignore_scripts: "true", npm_config_audit: "false" });

node([join(root, "scripts/build.js")]);
const tally = new Tally();
const tarballs = packPackages(join(tally.temp, "tarballs"));
const tarballOf = (name: string): string =>
  `file:${tarballs.find((path) => basename(path).startsWith(`runwire-${name}-`))}`;
const siblings = Object.fromEntries(
  ["client", "core", "protocol", "shims"].map((name) => [`@runwire/${name}`, tarballOf(name)]),
);

function documented(language: string): string {
  const block = blocksOf("docs/applications/migrating.md").find((each) => each.language === language);
  assert.ok(block, `docs/applications/migrating.md has no ${language} block.`);
  return block.code.replaceAll("npm:@runwire/compat", tarballOf("compat"));
}

function project(name: string): string {
  const folder = join(tally.temp, name);
  mkdirSync(folder);
  writeJson(join(folder, "package.json"), { dependencies: DEPENDENCIES });
  return folder;
}

/** Where the lockfile puts a published AG-UI package. An aliased one has a `name` of its own there. */
function referenceCopies(folder: string): string[] {
  const { packages } = JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8"));
  return Object.keys(packages).filter(
    (path) => /@ag-ui\/(client|core|encoder|proto)$/.test(path) && packages[path].name !== "@runwire/compat",
  );
}

const withNpm = project("npm");

tally.check("npm: the override alone leaves nested copies, and the documented check says so", () => {
  run("npm", ["install", "--package-lock-only"], withNpm);
  const { dependencies, overrides } = JSON.parse(documented("json"));
  const manifest = { dependencies: { ...DEPENDENCIES, ...siblings, ...dependencies }, overrides };
  writeJson(join(withNpm, "package.json"), manifest);
  run("npm", ["install", "--package-lock-only"], withNpm);
  assert.notDeepEqual(referenceCopies(withNpm), []);
  const check = `${documented("sh").split("\n").at(-1)} --package-lock-only`;
  assert.throws(() => run("sh", ["-c", check], withNpm), /invalid/);
});

const isInstalled = tally.check("npm: the documented steps leave no copy", () => {
  run("sh", ["-e", "-c", documented("sh")], withNpm);
  assert.deepEqual(referenceCopies(withNpm), []);
});

tally.check("pnpm: the documented override leaves no copy", () => {
  const folder = project("pnpm");
  const install = (): string =>
    run("npx", pnpm("install", "--lockfile-only", "--no-frozen-lockfile"), folder);
  const why = (): string => run("npx", pnpm("why", "--lockfile-only", "@ag-ui/proto"), folder);
  install();
  assert.match(why(), /@ag-ui\/client/);
  const more = Object.entries(siblings).map(([name, tarball]) => `  "${name}": ${tarball}`);
  writeFileSync(join(folder, "pnpm-workspace.yaml"), [documented("yaml"), ...more].join("\n"));
  install();
  assert.doesNotMatch(why(), /@ag-ui/);
  assert.doesNotMatch(
    readFileSync(join(folder, "pnpm-lock.yaml"), "utf8"),
    /^ {2}'@ag-ui\/(client|core)@\d/m,
  );
});

function bundle(folder: string): string {
  const entry = join(folder, "page.jsx");
  cpSync(join(root, "tools/release/consumer/copilotkit/page.jsx"), entry);
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    jsx: "automatic",
    loader: { ".css": "empty" },
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

async function converse(script: string): Promise<void> {
  const browser = await launch();
  const agent = await serveDemo({ port: 0, pace: 0 });
  try {
    const page = await browser.newPage();
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    // The page's two files are given here, runs go to the agent, and nothing leaves this computer.
    const { origin } = new URL(agent.url);
    const html = '<!doctype html><div id="root"></div><script type="module" src="/page.js"></script>';
    await page.route("**", (route) => {
      const url = route.request().url();
      if (url === `${origin}/page`) return route.fulfill({ contentType: "text/html", body: html });
      if (url === `${origin}/page.js`) return route.fulfill({ contentType: "text/javascript", body: script });
      return url === `${origin}/` ? route.continue() : route.abort();
    });
    await page.goto(`${origin}/page`);
    assert.deepEqual(errors, []);

    await page.getByTestId("copilot-chat-textarea").fill("Lunch with the team");
    await page.getByTestId("copilot-send-button").click();
    const approve = page.getByRole("button", { name: "Approve" });
    await approve.waitFor();
    // The date shows that the page's own tool ran, and that the agent read its result.
    const proposed = await page.locator("#state").getByText("2031-03-0").innerText();
    assert.doesNotMatch(proposed, /"booked"/);
    await approve.click();
    await page
      .getByTestId("copilot-assistant-message")
      .getByText(/^Booked/)
      .waitFor();
    await page.locator("#state").getByText('"booked"').waitFor();

    assert.equal(await page.evaluate("isCoreError()"), true);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    await agent.close();
  }
}

if (isInstalled) {
  await tally.checkAsync("a page on @copilotkit/react-core holds a conversation", () =>
    converse(bundle(withNpm)),
  );
}
tally.finish();
