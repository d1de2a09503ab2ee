// TypeScript 7 has no stable programming interface, so an older compiler reads the built declarations.
import { join, resolve, sep } from "node:path";
import ts from "typescript-api";
import type { Entry, Package } from "./workspace.js";

/** Entries outside the compatibility promise. What a public entry uses of them is still reported. */
const UNPROMISED = [
  "@runwire/core",
  "@runwire/core/fold",
  "@runwire/protocol/internal",
  "@runwire/core/producer",
  "@runwire/client/internal",
  "@runwire/server/internal",
];

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

/** An exported name, and what it stands for once re-exports are followed. */
interface Export {
  entry: Entry;
  owner: Package;
  name: string;
  symbol: ts.Symbol;
  isTypeOnly: boolean;
}

/** What one package promises. */
export interface Api {
  owner: Package;
  exports: (Export & {
    /** Another of our packages declares this name, and exports it there. */
    origin?: Export;
    isFromDependency: boolean;
  })[];
  /** The declarations that the exports use, and that cannot be imported. */
  hidden: ts.Symbol[];
}

export function readApis(packages: Package[]): Api[] {
  const program = load(packages);
  const checker = program.getTypeChecker();
  const original = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const homeOf = (symbol: ts.Symbol): Package | undefined => {
    const file = resolve(symbol.declarations?.[0]?.getSourceFile().fileName ?? "/");
    return packages.find(({ dir }) => file.startsWith(join(dir, "dist") + sep));
  };

  const exports = packages.flatMap((owner) =>
    owner.entries
      .filter(({ specifier }) => !UNPROMISED.includes(specifier))
      .flatMap((entry): Export[] => {
        const file = program.getSourceFile(join(owner.dir, entry.types));
        const module = file && checker.getSymbolAtLocation(file);
        if (!module) throw new Error(`${entry.specifier} is not built. Run \`npm run build\`.`);
        // The type of a module has a property for each value that it exports.
        const values = checker.getTypeOfSymbol(module);
        return checker.getExportsOfModule(module).map((alias) => ({
          entry,
          owner,
          name: alias.name,
          symbol: original(alias),
          isTypeOnly: !checker.getPropertyOfType(values, alias.name),
        }));
      }),
  );
  const atHome = new Map(
    exports.filter(({ owner, symbol }) => homeOf(symbol) === owner).map((one) => [one.symbol, one]),
  );

  return packages.map((owner) => {
    const own = exports.filter((one) => one.owner === owner).sort(byName);
    const reached = new Set<ts.Symbol>();

    function visit(node: ts.Node): void {
      ts.forEachChild(node, visit);
      const found = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
      const symbol = found && original(found);
      if (!symbol || !homeOf(symbol) || statementsOf(symbol).length === 0) return;
      if (!atHome.has(symbol) && !own.some((one) => one.symbol === symbol)) reached.add(symbol);
    }

    const described = own.map((one) => {
      const home = atHome.get(one.symbol);
      const origin = home?.owner === owner ? undefined : home;
      if (!origin) statementsOf(one.symbol).forEach(visit);
      return { ...one, origin, isFromDependency: !homeOf(one.symbol) };
    });
    // The set grows while it is read.
    for (const symbol of reached) statementsOf(symbol).forEach(visit);
    return { owner, exports: described, hidden: [...reached].sort(byName) };
  });
}

/** A package's API.md. Comments and file layout are left out, so only a real change shows. */
export function apiReport({ owner, exports, hidden }: Api): string {
  const sections = owner.entries.map((entry) => {
    const heading = `\`${entry.specifier}\``;
    if (UNPROMISED.includes(entry.specifier)) return `## ${heading}\n\nOutside the compatibility promise.`;
    return section(heading, exports.filter((one) => one.entry === entry).map(describe));
  });
  const unexported = hidden.map((symbol) => print(symbol));
  if (unexported.length > 0) sections.push(section("Used above, but not exported", unexported));
  const note = "Written by `npm run api` from the built declarations. Do not edit.";
  return `${[`# Public API of ${owner.manifest.name}`, note, ...sections].join("\n\n")}\n`;
}

function describe({ name, symbol, isTypeOnly, origin, isFromDependency }: Api["exports"][number]): string {
  const renamed = (from: string): string =>
    `export ${isTypeOnly ? "type " : ""}{ ${from === name ? name : `${from} as ${name}`} }`;
  if (origin) return `${renamed(origin.name)} from "${origin.entry.specifier}";`;
  if (isFromDependency) return `${renamed(name)}; // from a dependency`;
  const isPlain = symbol.name === name && !(isTypeOnly && symbol.flags & ts.SymbolFlags.Value);
  return isPlain ? print(symbol, "export ") : `${print(symbol)}\n${renamed(symbol.name)};`;
}

/** Loads our own declarations only: a dependency's types are reported by name. */
function load(packages: Package[]): ts.Program {
  const files = packages.flatMap(({ dir, entries }) =>
    entries.map(({ specifier, types }) => [specifier, join(dir, types)] as const),
  );
  const options: ts.CompilerOptions = {
    module: ts.ModuleKind.NodeNext,
    noLib: true,
    types: [],
    paths: Object.fromEntries(files.map(([specifier, file]) => [specifier, [file]])),
  };
  const host = ts.createCompilerHost(options);
  host.fileExists = (file) => !file.includes("/node_modules/") && ts.sys.fileExists(file);
  return ts.createProgram({ rootNames: files.map(([, file]) => file), options, host });
}

/** The top-level statements that declare a symbol. A member or a parameter has none. */
export function statementsOf(symbol: ts.Symbol): ts.Node[] {
  return (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter((node) => node.parent && ts.isSourceFile(node.parent));
}

function print(symbol: ts.Symbol, prefix = ""): string {
  return statementsOf(symbol)
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
    .map((text) => prefix + text.replace(/^(export )?(declare )?/, "").replace(/import\("\.[^"]*"\)\./g, ""))
    .join("\n");
}

function section(heading: string, declarations: string[]): string {
  // One-line declarations stand together, and a longer one stands apart.
  const text = declarations.map((one) => (one.includes("\n") ? `\n${one}\n` : one)).join("\n");
  return `## ${heading}\n\n\`\`\`ts\n${text.replaceAll("\n\n\n", "\n\n").trim()}\n\`\`\``;
}

function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : Number(a.name > b.name);
}
