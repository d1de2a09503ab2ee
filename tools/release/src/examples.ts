// Runs a sample of the docs. Port 8000 of this host is where the docs put an agent.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkUrl } from "@runwire/checker";
import { transformSync } from "esbuild";
import type { Block } from "./markdown.js";
import { isProgram } from "./samples.js";
import { root } from "./workspace.js";

const AGENT = /http:\/\/(localhost|127\.0\.0\.1):8000/g;

/** Makes a server in the example take a free port on loopback, and tell the parent which. */
const LISTEN_ANYWHERE = `import { Server } from "node:net";
const { listen } = Server.prototype;
Server.prototype.listen = function (port, ...rest) {
  if (port !== 8000) return listen.call(this, port, ...rest);
  this.once("listening", () => process.send(this.address().port));
  return listen.call(this, 0, "127.0.0.1", rest.find((one) => typeof one === "function"));
};`;

/** Rejects unless the example ends with code 0, or serves an agent that passes the checker. */
export async function runExample(block: Block, agentUrl: string, folder: string): Promise<void> {
  const foreign = /https?:\/\/[^\s"'`]+/.exec(block.code.replace(AGENT, ""));
  if (foreign) throw new Error(`The example needs ${foreign[0]}. Only http://localhost:8000 is served.`);
  const code = block.code.replace(AGENT, new URL(agentUrl).origin);

  if (isProgram(block)) {
    writeFileSync(join(folder, "example.js"), transformSync(code, { loader: "ts" }).code);
    writeFileSync(join(folder, "listen.js"), LISTEN_ANYWHERE);
    return runNode(["--import", "./listen.js", "example.js"], folder);
  }
  const commands = [...code.matchAll(/^(?:npx )?runwire (.*?)(?:\s+#.*)?$/gm)];
  if (commands.length === 0) throw new Error("The example is neither TypeScript nor a `runwire` command.");
  for (const [, line = ""] of commands) {
    const words = [...line.matchAll(/"(.*?)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
    // The demo agent is running already.
    if (words[0] !== "demo") await runNode([join(root, "packages/cli/dist/bin.js"), ...words], folder);
  }
}

async function runNode(args: string[], cwd: string): Promise<void> {
  // The timeout only ends an example that hangs.
  const child = spawn(process.execPath, args, {
    cwd,
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    timeout: 120_000,
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => (output += chunk));
  const ended = once(child, "close").then(([code, signal]) => {
    if (code !== 0) throw new Error(`The example ended with ${code ?? signal}:\n${output}`);
  });
  await Promise.race([ended, checkServer(child)]).finally(() => child.kill());
}

async function checkServer(child: ChildProcess): Promise<void> {
  const [port] = await once(child, "message");
  const { findings } = await checkUrl(`http://127.0.0.1:${port}/`, { probes: false });
  if (findings.length > 0)
    throw new Error(`The example's agent fails the check: ${JSON.stringify(findings)}`);
}
