// Builds the package in the current folder: ES modules into dist/, and CommonJS into dist/cjs/.
//
// Node and bundlers always take the ES modules, through the conditions `module-sync` and `module`, so that no
// program holds two copies of a class. The CommonJS is for loaders that cannot take them, such as Jest's.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";

const tsc = fileURLToPath(new URL("../node_modules/typescript/bin/tsc", import.meta.url));

/**
 * @param {string[]} args
 * @returns {void}
 */
function compile(args) {
  const { status } = spawnSync(process.execPath, [tsc, ...args], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 2);
}

compile([]);
compile([
  ...["--module", "commonjs", "--outDir", "dist/cjs", "--verbatimModuleSyntax", "false"],
  ...["--noCheck", "--declaration", "false", "--declarationMap", "false"],
]);
// The package is of type `module`, so this folder has to say that its files are not.
writeFileSync("dist/cjs/package.json", '{ "type": "commonjs", "sideEffects": false }\n');

// The types are declared once too, because two declarations of a class with private fields are two types.
const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
for (const target of Object.values(exports)) {
  if (target.require === undefined) continue;
  const folder = posix.dirname(target.require.types);
  const declaration = [
    "// @ts-ignore: before 5.8, TypeScript objects when CommonJS names an ES module, but still reads its types.",
    `export * from "${posix.relative(folder, target.default)}";`,
  ];
  mkdirSync(folder, { recursive: true });
  writeFileSync(target.require.types, `${declaration.join("\n")}\n`);
}
