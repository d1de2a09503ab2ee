// npm can install only the root of a git repository, so the root is a package too: `runwire`, which holds
// all the others. This runs with the root's own dependencies alone, as no workspace is installed then.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";
import { node, type Package, readPackages, root, tsc, writeJson } from "./workspace.js";

const dist = join(root, "dist");

/** Where the root package has the file that a package's manifest names. */
export function rootPath({ folder }: Package, path: string): string {
  const isBuilt = path.startsWith("./dist/");
  return `./${isBuilt ? posix.join("dist", folder, "src", path.slice(7)) : posix.join("packages", folder, path)}`;
}

export function buildRoot(): void {
  const packages = readPackages();
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  compile(packages);
  linkImports(packages);
  // A command reads its version from the manifest above its own folder.
  for (const { folder, manifest } of packages.filter((one) => one.manifest.bin))
    writeJson(join(dist, folder, "package.json"), { type: "module", version: manifest.version });
}

function compile(packages: Package[]): void {
  const paths = packages.flatMap(({ dir, entries }) =>
    entries.map(({ specifier, source }) => [specifier, [join(dir, source)]]),
  );
  const config = join(dist, "tsconfig.json");
  writeJson(config, {
    extends: "../tsconfig.base.json",
    compilerOptions: {
      rootDir: "../packages",
      outDir: ".",
      types: ["node"],
      paths: Object.fromEntries(paths),
      // No lockfile holds here, and a dependency's newer types must not fail someone's install.
      noCheck: true,
    },
    include: ["../packages/*/src"],
    exclude: [],
  });
  node([tsc, "--project", config]);
  rmSync(config);
}

/** Makes each import of `@runwire/x` relative. Lines keep their numbers, so the source maps hold. */
function linkImports(packages: Package[]): void {
  const targets = new Map(
    packages.flatMap(({ folder, entries }) =>
      entries.map(({ specifier, source }) => [specifier, join(dist, folder, source.replace(/ts$/, "js"))]),
    ),
  );
  for (const name of readdirSync(dist, { recursive: true, encoding: "utf8" })) {
    if (!/\.(js|d\.ts)$/.test(name)) continue;
    const file = join(dist, name);
    const link = (specifier: string): string => {
      const target = targets.get(specifier);
      if (target === undefined) throw new Error(`${name} imports ${specifier}, which no package exports.`);
      return `./${relative(dirname(file), target)}`.replaceAll(sep, "/").replace("./../", "../");
    };
    const imports = /(?<=(?:\bfrom |\bimport[ (])")@runwire\/[^"]+/g;
    writeFileSync(file, readFileSync(file, "utf8").replace(imports, link));
  }
}
