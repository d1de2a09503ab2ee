// The fields of a package.json that say where each loader finds an entry. All follow from the entry's source.
import { jsonText, type Package } from "./workspace.js";

interface Conditions {
  "module-sync": Target;
  module: Target;
  require: Target;
  types: string;
  default: string;
}

interface Target {
  types: string;
  default: string;
}

/**
 * The conditions of the entry that is built to `dist/NAME.js`. The first that a loader knows wins: Node knows
 * `module-sync` and bundlers know `module`, so `require` is left to those that can load nothing else.
 */
function conditions(name: string): Conditions {
  const esm = { types: `./dist/${name}.d.ts`, default: `./dist/${name}.js` };
  const require = { types: `./dist/cjs/${name}.d.ts`, default: `./dist/cjs/${name}.js` };
  return { "module-sync": esm, module: esm, require, ...esm };
}

/** `./src/stream/index.ts` is built as `stream/index`. */
export function builtName(source: string): string {
  return source.replace(/^\.\/src\/|\.tsx?$/g, "");
}

/** For TypeScript's `node10` resolution, which ts-jest uses and which does not read `exports`. */
function typesVersions(exports: Record<string, string | Conditions>): object | undefined {
  const subpaths = Object.entries(exports).flatMap(([subpath, target]) =>
    subpath === "." || typeof target === "string" ? [] : [[subpath.slice("./".length), [target.types]]],
  );
  return subpaths.length > 0 ? { "*": Object.fromEntries(subpaths) } : undefined;
}

/** A package's package.json, with those fields brought up to date. */
export function packageManifest({ manifest }: Package): string {
  const exports = Object.fromEntries(
    Object.entries(manifest.exports).map(([subpath, target]) => {
      if (typeof target === "string") return [subpath, target];
      const source = target["runwire-source"];
      return [subpath, { "runwire-source": source, ...conditions(builtName(source)) }];
    }),
  );
  const main: Conditions | undefined = exports["."];
  return jsonText({
    ...manifest,
    main: main?.require.default,
    types: main?.types,
    exports,
    typesVersions: typesVersions(exports),
  });
}
