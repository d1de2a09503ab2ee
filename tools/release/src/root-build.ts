// Builds the root package, `runwire`, which holds all the others (see all-in-one/README.md). This runs with the
// root's own dependencies alone, as no workspace is installed when a package manager fetches it from git.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { builtName, conditions } from "./package-manifest.js";
import { node, type Package, readBundled, root, writeJson } from "./workspace.js";

const home = join(root, "all-in-one");
const dist = join(home, "dist");

/** What a package's source file is built as, under all-in-one/dist. */
export function allInOneName(folder: string, source: string): string {
  return `${folder}/src/${builtName(source)}`;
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
    // Only the build reads this.
    exports: Object.fromEntries([...names.values()].map((name) => [`./${name}`, conditions("./dist", name)])),
  });
  compile(packages);
  linkImports(names);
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
      const target = relative(dirname(file), join(tree, `${name}.js`)).replaceAll(sep, "/");
      return target.startsWith("../") ? target : `./${target}`;
    };
    writeFileSync(file, readFileSync(file, "utf8").replace(imports, link));
  }
}
