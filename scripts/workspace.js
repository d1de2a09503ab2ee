// What the root commands share. Plain Node: this runs before anything is installed.
import { spawn } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = resolve(fileURLToPath(import.meta.url), "../..");
const env = {
  ...process.env,
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
  // `npm start --silent` would otherwise also hide why an install failed.
  npm_config_loglevel: "warn",
};

/** Where the user stood. npm moves to the root before it runs a script. */
export const userDirectory = (process.cwd() === root && env.INIT_CWD) || process.cwd();

const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/**
 * Runs a program to its end. A signal is passed on to it, and then ends this process too.
 * @param {string} command
 * @param {string[]} args
 * @param {{ quiet?: boolean }} [options] `quiet` shows the output only on failure, on stderr.
 * @returns {Promise<number>} the exit code
 */
function run(command, args, { quiet = false } = {}) {
  const child = spawn(command, args, {
    cwd: root,
    env,
    stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit",
    // On Windows npx is a batch file.
    shell: command === "npx" && process.platform === "win32",
  });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => output.push(chunk));
  child.on("error", (error) => console.error(`Could not run ${command}: ${error.message}`));

  let received;
  const forward = (signal) => {
    received = signal;
    child.kill(signal);
  };
  process.on("SIGINT", forward).on("SIGTERM", forward);
  child.on("exit", () => {
    process.off("SIGINT", forward).off("SIGTERM", forward);
    // As a shell reports a program that a signal has ended.
    if (received) process.exit(128 + constants.signals[received]);
  });

  return new Promise((done) => {
    child.on("close", (code) => {
      if (code !== 0) process.stderr.write(Buffer.concat(output));
      // There is no code after a signal, and a negative one if the program could not be started.
      done(code === null || code < 0 ? 2 : code);
    });
  });
}

/**
 * Runs a JavaScript file, given from the root.
 * @param {string} file
 * @param {string[]} [args]
 * @returns {Promise<number>} the exit code
 */
export function node(file, args = []) {
  return run(process.execPath, [join(root, file), ...args]);
}

/**
 * Runs a TypeScript file on the packages' sources, so it works while the build is broken. It gets the flags
 * that this process gave Node, such as a heap size.
 * @param {string} file
 * @param {string[]} [args]
 * @returns {Promise<number>} the exit code
 */
export function tool(file, args = []) {
  const tsx = pathToFileURL(join(root, "node_modules/tsx/dist/loader.mjs")).href;
  const flags = [...process.execArgv, "--conditions=runwire-source", "--import", tsx];
  return run(process.execPath, [...flags, join(root, file), ...args]);
}

/**
 * pnpm keeps a copy of the last document of the lockfile that it installed from.
 * @returns {boolean}
 */
function isInstalled() {
  const copy = join(root, "node_modules/.pnpm/lock.yaml");
  const read = (file) => readFileSync(file, "utf8").replaceAll("\r\n", "\n").split("---\n").at(-1).trim();
  return existsSync(copy) && read(copy) === read(join(root, "pnpm-lock.yaml"));
}

/**
 * Installs the workspace if the lockfile has changed. Exits with 2 if it cannot.
 * @returns {Promise<void>}
 */
export async function install() {
  if (isInstalled()) return;
  console.error(`Installing dependencies with ${packageManager}...`);
  const args = ["-y", packageManager, "install", "--frozen-lockfile"];
  if ((await run("npx", args, { quiet: true })) !== 0) process.exit(2);
  // With no lockfile of its own, a later `npm install` here spends minutes on pnpm's links. Git ignores this one.
  const npmLock = join(root, "package-lock.json");
  if (!existsSync(npmLock)) writeFileSync(npmLock, '{ "lockfileVersion": 3, "packages": {} }\n');
}

/**
 * Builds the packages whose sources have changed.
 * @param {string[]} [args] for turbo
 * @returns {Promise<number>} the exit code
 */
export function build(args = []) {
  if (!existsSync(join(root, "packages/cli/dist"))) console.error("Building...");
  // turbo looks for pnpm on the PATH, where npx puts it.
  const turbo = ["-y", "--prefer-offline", packageManager, "exec", "turbo"];
  return run("npx", [...turbo, "run", "build", ...args], { quiet: true });
}
