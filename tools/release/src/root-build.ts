// Builds the root package, `runwire`, which holds all the others (see all-in-one/README.md). This runs with the
// root's own dependencies alone, as no workspace is installed when a package manager fetches it from git.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { builtName } from "./package-manifest.js";
import { node, type Package, readBundled, root, writeJson } from "./workspace.js";

const home = join(root, "all-in-one");
const dist = join(home, "dist");

/** What a package's source file is built as, under all-in-one/dist. */
export function allInOneName(folder: string, source: string): string {
  return `${folder}/src/${builtName(source)}`;
}

/** The subpath of `runwire` that stands for an entry: `client/react` for `@runwire/client/react`. */
export function allInOneSubpath(specifier: string): string {
  return specifier.replace("@runwire/", "");
}

export function buildRoot(): void {
  const packages = readBundled();
  const names = new Map(
    packages.flatMap(({ folder, entries }) =>
      entries.map(({ specifier, source }) => [specifier, allInOneName(folder, source)]),
    ),
  );
  rmSync(dist, { recursive: true, force: true });
  writeJson(join(home, "package.json"), {
    type: "module",
    // These take the place of the root's, which lead to the "not built" messages.
    imports: { "#module/*": "./dist/*", "#command/*": "./dist/*" },
    sideEffects: ["./dist/*/src/bin.js"],
    // The build of a package reads this, and here `writeEntries` does that part.
    exports: {},
  });
  compile(packages);
  linkImports(names);
  writeEntries(names);
  // A command reads its version from the manifest above its own folder.
  for (const { folder, manifest } of packages.filter((one) => one.manifest.bin))
    writeJson(join(dist, folder, "package.json"), { type: "module", version: manifest.version });
}

function compile(packages: Package[]): void {
  const paths = packages.flatMap(({ dir, entries }) =>
    entries.map(({ specifier, source }) => [specifier, [join(dir, source)]]),
  );
  const config = join(home, "tsconfig.json");
  writeJson(config, {
    extends: "../tsconfig.base.json",
    compilerOptions: {
      rootDir: "../packages",
      outDir: "dist",
      types: ["node"],
      paths: Object.fromEntries(paths),
      // No lockfile holds here, and a dependency's newer types must not fail someone's install.
      noCheck: true,
    },
    include: packages.map(({ folder }) => `../packages/${folder}/src`),
    exclude: [],
  });
  node([join(root, "scripts/build-package.js")], home);
  rmSync(config);
}

/** Makes each import of `@runwire/x` relative. Lines keep their numbers, so the source maps hold. */
function linkImports(names: Map<string, string>): void {
  const imports = /(?<=(?:\bfrom |\bimport[ (]|\brequire\()")@runwire\/[^"]+/g;
  for (const path of readdirSync(dist, { recursive: true, encoding: "utf8" })) {
    if (!/\.(js|d\.ts)$/.test(path)) continue;
    const file = join(dist, path);
    const tree = path.startsWith(`cjs${sep}`) ? join(dist, "cjs") : dist;
    const link = (specifier: string): string => {
      const name = names.get(specifier);
      if (name === undefined) throw new Error(`${path} imports ${specifier}, which no package exports.`);
      return importPath(file, join(tree, `${name}.js`));
    };
    writeFileSync(file, readFileSync(file, "utf8").replace(imports, link));
  }
}

/** Gives each entry the files that the one pattern in the root's `exports` leads to. */
function writeEntries(names: Map<string, string>): void {
  for (const [specifier, name] of names) {
    const subpath = allInOneSubpath(specifier);
    const write = (path: string, built: string, text: (from: string) => string): void => {
      const file = join(dist, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, `${text(importPath(file, join(dist, built)))}\n`);
    };
    write(`${subpath}.d.ts`, `${name}.js`, (from) => `export * from "${from}";`);
    write(`cjs/${subpath}.js`, `cjs/${name}.js`, (from) => `module.exports = require("${from}");`);
    // Before 5.8, TypeScript objects when CommonJS names an ES module, but still reads its types.
    write(`cjs/${subpath}.d.ts`, `${name}.js`, (from) => `// @ts-ignore\nexport * from "${from}";`);
  }
}

/** How the module `file` imports the module `target`. */
function importPath(file: string, target: string): string {
  const path = relative(dirname(file), target).replaceAll(sep, "/");
  return path.startsWith("../") ? path : `./${path}`;
}
