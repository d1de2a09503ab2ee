// Loads the workspace's TypeScript with edits applied in memory, and survives whatever they make it do.
import { createRequire } from "node:module";
import { join, posix } from "node:path";
import { compileFunction } from "node:vm";
import { isLoop, traverseFast } from "@babel/types";
import { createClock } from "@sinonjs/fake-timers";
import { transformSync } from "esbuild";
import { settle } from "./clock.js";
import { insert, type Overlay, parseSource, ROOT, readSource } from "./source.js";

/** The edited source does not compile, or throws while it loads. */
export class BrokenBuild extends Error {}

/** A fresh instance of the workspace's modules, loaded on demand. */
export interface Sandbox {
  /** The exports of a workspace package, such as `@runwire/client`. */
  load<T>(specifier: string): T;
  /** Gives the sandbox's modules these exports in place of a dependency's. */
  provide(specifier: string, exports: object): void;
  /** Whether the last run was stopped in an endless loop. */
  hasLooped(): boolean;
  /** The files loaded so far. */
  files(): string[];
  /** Runs `work`, which must do no I/O. Rejects if it loops for ever, hangs or leaves a stray rejection. */
  run<T>(work: () => Promise<T>): Promise<T>;
}

type Exports = { exports: unknown };

/** The names that a module finds in its scope, ahead of the globals. */
const SCOPE =
  "{ module, require, $tick, $hit, setTimeout, clearTimeout, setInterval, clearInterval, Date, performance }";
type Factory = (scope: object) => void;

/** Microseconds of CPU, not of the clock, so that a busy machine changes no verdict. */
const ALLOWANCE = 1_000_000;

/** Calls `$tick` in each loop's body. Nothing else can stop an endless loop on this thread. */
function tickInLoops(text: string): string {
  const insertions: [number, string][] = [];
  traverseFast(parseSource(text), (node) => {
    if (isLoop(node))
      insertions.push([node.body.start as number, "{$tick();"], [node.body.end as number, "}"]);
  });
  return insert(text, insertions);
}

function compile(file: string, text: string): Factory {
  try {
    const { code } = transformSync(tickInLoops(text), { loader: "ts", format: "cjs", target: "node20" });
    const body = `"use strict"; const ${SCOPE} = scope; (() => {${code}})();`;
    return compileFunction(body, ["scope"], { filename: file }) as Factory;
  } catch (error) {
    throw new BrokenBuild(`${file}: ${(error as Error).message}`);
  }
}

const UNEDITED: Overlay = new Map();

/** An unedited file is compiled once per process, so a kill costs only the files that it edits. */
const compiled = new WeakMap<Overlay, Map<string, Factory>>();

function factoryOf(file: string, overlay: Overlay): Factory {
  const owner = overlay.has(file) ? overlay : UNEDITED;
  const factories = compiled.get(owner) ?? new Map<string, Factory>();
  const factory = factories.get(file) ?? compile(file, overlay.get(file) ?? readSource(file));
  compiled.set(owner, factories.set(file, factory));
  return factory;
}

/** The source file that an import names, or `undefined` for a dependency from outside the workspace. */
function resolve(specifier: string, importer: string): string | undefined {
  if (specifier.startsWith("."))
    return posix.join(posix.dirname(importer), specifier.replace(/\.js$/, ".ts"));
  const [, name, subpath] = /^@runwire\/([^/]+)(.*)$/.exec(specifier) ?? [];
  if (!name) return undefined;
  const { exports } = JSON.parse(readSource(`packages/${name}/package.json`));
  return posix.join("packages", name, exports[`.${subpath}`]["runwire-source"]);
}

/** `hit` is what the probes of an instrumented overlay call. */
export function createSandbox(overlay: Overlay = UNEDITED, hit?: (probe: string) => void): Sandbox {
  const modules = new Map<string, Exports>();
  const provided = new Map<string, object>();
  const clock = createClock(Date.now());
  let ticks = 0;
  let deadline: number | undefined;
  let spent = false;

  function tick(): void {
    // Reading the CPU time is a system call.
    if (++ticks % 4096 === 0) {
      const now = process.cpuUsage().user;
      deadline ??= now + ALLOWANCE;
      spent ||= now > deadline;
    }
    if (spent) throw new Error("a loop never ends");
  }

  function load(specifier: string, importer: string): unknown {
    const file = resolve(specifier, importer);
    if (file === undefined) return provided.get(specifier) ?? createRequire(join(ROOT, importer))(specifier);
    let module = modules.get(file);
    if (!module) {
      module = { exports: {} };
      modules.set(file, module);
      const require = (id: string): unknown => load(id, file);
      factoryOf(file, overlay)({ ...clock, module, require, $tick: tick, $hit: hit });
    }
    return module.exports;
  }

  return {
    load<T>(specifier: string): T {
      try {
        return load(specifier, "package.json") as T;
      } catch (error) {
        throw error instanceof BrokenBuild ? error : new BrokenBuild(`loading ${specifier}: ${error}`);
      }
    },
    provide: (specifier, exports) => provided.set(specifier, exports),
    hasLooped: () => spent,
    files: () => [...modules.keys()],
    async run<T>(work: () => Promise<T>): Promise<T> {
      deadline = undefined;
      spent = false;
      return settle(work, clock).finally(() => {
        // The client may have caught what `tick` threw, and made a verdict of it.
        if (spent) throw new Error("a loop never ends");
      });
    },
  };
}
