// What a user does with the packages once they are installed, in a folder that has nothing else.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { node, readBundled, readManifest, root, run, tsc, writeJson } from "./workspace.js";

/** The entries that import an optional peer. Every other must load and compile with none installed. */
const NEEDS_PEER = /\/(adapters\/.+|client\/react)$/;

/** `scope` is how the packages are imported there: `@runwire` or `runwire`. */
export function consumerChecks(folder: string, scope: string): Record<string, () => void> {
  const packages = readBundled();
  const scoped = (text: string): string => text.replaceAll("@runwire/", `${scope}/`);
  const all = packages.flatMap(({ entries }) => entries.map(({ specifier }) => scoped(specifier)));
  const specifiers = all.filter((one) => !NEEDS_PEER.test(one));
  const withPeers = all.filter((one) => NEEDS_PEER.test(one));
  const runwire = (...args: string[]): string =>
    run("npm", ["exec", "--no", "--", "runwire", ...args], folder);

  function compile(compiler: string, files: string[], options: object): void {
    writeFileSync(
      join(folder, "stream.ts"),
      scoped(readFileSync(join(root, "tools/release/consumer/stream.ts"), "utf8")),
    );
    const imports = (list: string[]): string =>
      list.map((one, index) => `export * as _${index} from "${one}";\n`).join("");
    writeFileSync(join(folder, "all.ts"), imports(specifiers));
    writeFileSync(join(folder, "peers.ts"), imports(withPeers));
    writeFileSync(
      join(folder, "web.ts"),
      imports(specifiers.filter((one) => /\/(protocol|shims|client|compat|server$)/.test(one))),
    );
    const compilerOptions = {
      strict: true,
      target: "es2022",
      module: "nodenext",
      skipLibCheck: false,
      ...options,
    };
    writeJson(join(folder, "tsconfig.json"), { compilerOptions, files });
    node([compiler], folder);
  }

  function requireAll(entries: string[], flags: string[]): void {
    const script =
      "for (const one of process.argv.slice(1)) assert.ok(Object.keys(require(one)).length > 0, one)";
    node([...flags, "--eval", script, ...entries, scoped("@runwire/protocol/schema.json")], folder);
  }

  return {
    "a program type-checks and streams"(): void {
      compile(tsc, ["stream.ts", "all.ts"], { types: ["node"] });
      node(["stream.js"], folder);
    },
    "types need no DOM"(): void {
      compile(tsc, ["stream.ts", "all.ts"], { types: ["node"], lib: ["es2022"] });
    },
    "web packages need no Node types, with a bundler and the previous compiler"(): void {
      const previous = join(root, "tools/release/node_modules/typescript-api/bin/tsc");
      compile(previous, ["web.ts"], { types: [], module: "preserve" });
    },
    "require() loads every entry"(): void {
      requireAll(specifiers, []);
    },
    "require() loads every entry as CommonJS, where it cannot load ES modules"(): void {
      requireAll(specifiers, ["--no-experimental-require-module"]);
    },
    "a CommonJS program has the same types as an ES module"(): void {
      const thread = scoped("@runwire/client");
      writeFileSync(
        join(folder, "make.cts"),
        `import { Thread } from "${thread}";\nexport const made = new Thread({ url: "/" });\n`,
      );
      writeFileSync(
        join(folder, "use.mts"),
        `import type { Thread } from "${thread}";\nimport { made } from "./make.cjs";\nexport const used: Thread = made;\n`,
      );
      compile(tsc, ["use.mts"], { types: [], module: "node16", noEmit: true });
    },
    "source maps resolve"(): void {
      const installed = join(folder, "node_modules", scope);
      const files = readdirSync(installed, { recursive: true, encoding: "utf8" }).map((name) =>
        join(installed, name),
      );
      // The declarations under cjs/, and the entries of `runwire`, only point at other files, and have no source.
      const built = scope === "runwire" ? /\bdist\b.*\bsrc\b.*\.(js|d\.ts)$/ : /\bdist\b.*\.(js|d\.ts)$/;
      const modules = files.filter((file) => built.test(file) && !/\bcjs\b.*\.ts$/.test(file));
      assert.ok(modules.length > specifiers.length);
      for (const file of modules) {
        const { sources } = JSON.parse(readFileSync(`${file}.map`, "utf8"));
        for (const source of sources)
          assert.ok(existsSync(join(dirname(file), source)), `${file} has no ${source}`);
      }
    },
    "only run-time dependencies arrive"(): void {
      const lock = JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8"));
      const names = Object.keys(lock.packages).filter((path) => path && !lock.packages[path].dev);
      const foreign = names
        .map((path) => path.replace("node_modules/", ""))
        .filter((name) => !name.startsWith(scope));
      // The root's are those of all the packages, and rxjs and whatwg-encoding bring the rest.
      const indirect = ["tslib", "iconv-lite", "safer-buffer"];
      const expected = [...Object.keys(readManifest(root).dependencies ?? {}), ...indirect];
      assert.deepEqual(foreign.toSorted(), expected.toSorted());
    },
    "runwire --version"(): void {
      assert.equal(runwire("--version").trim(), packages[0]?.manifest.version);
    },
    "runwire conformance"(): void {
      const fixtures = readdirSync(join(root, "conformance/streams"), {
        recursive: true,
        encoding: "utf8",
      }).filter((file) => file.endsWith(".json")).length;
      assert.match(runwire("conformance"), new RegExp(`\\b${fixtures} fixtures`));
    },
    "runwire check"(): void {
      const ids = { threadId: "t", runId: "r" };
      const frames = [
        { type: "RUN_STARTED", ...ids, protocolVersion: "1.0" },
        { type: "RUN_FINISHED", ...ids },
      ].map((event) => `data: ${JSON.stringify(event)}\n\n`);
      writeFileSync(join(folder, "good.sse"), frames.join(""));
      writeFileSync(join(folder, "bad.sse"), frames.toReversed().join(""));
      assert.equal(JSON.parse(runwire("check", "good.sse", "--format", "json")).verdict, "passed");
      assert.throws(() => runwire("check", "bad.sse", "--format", "json"), /"verdict": ?"failed"/);
    },
    // Last, because the checks above must pass without the peers.
    "the entries that wrap a peer load and compile, once it is installed"(): void {
      const peers = Object.entries(readManifest(root).peerDependencies ?? {});
      run("npm", ["install", "--no-audit", ...peers.map(([name, range]) => `${name}@${range}`)], folder);
      requireAll(withPeers, []);
      // The A2A SDK's own CommonJS requires an ES module.
      const commonJs = withPeers.filter((one) => !one.endsWith("/a2a"));
      requireAll(commonJs, ["--no-experimental-require-module"]);
      // The peers' own declarations name types that they do not bring.
      compile(tsc, ["peers.ts"], { types: ["node"], skipLibCheck: true });
    },
  };
}
