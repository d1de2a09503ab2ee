// The pages of docs/reference/api/gen: each hand-written export, with its comment and its declaration.
import ts from "typescript-api";
import { type Api, statementsOf } from "./api-report.js";

/** Compat's names are those of `@ag-ui/client`, so the manual lists only how they differ. */
export function hasPage(api: Api): boolean {
  return api.owner.folder !== "compat" && handWritten(api).length > 0;
}

/** The exports that the reference would show without a word. */
export function uncommented(api: Api): string[] {
  return handWritten(api)
    .filter(({ symbol }) => commentOf(symbol) === "")
    .map(({ name, entry }) => `${name} in ${entry.specifier}`);
}

export function apiPage(api: Api): string {
  const parts = [
    `# API of \`${api.owner.manifest.name}\``,
    "`npm run api` writes this page from the comments in the source. The types that the proto generates, such as " +
      "`Message` and `Event`, are in [the protocol's reference](../../gen/reference.md).",
  ];
  for (const [specifier, exports] of byEntry(api)) {
    parts.push(`## Import from \`${specifier}\``, ...exports.map(({ name, symbol }) => item(name, symbol)));
  }
  // A constant here is a schema that a type is inferred from, and its declaration runs to hundreds of lines.
  const hidden = api.hidden.filter(
    (symbol) => !isGenerated(symbol) && !(symbol.flags & ts.SymbolFlags.Variable),
  );
  if (hidden.length > 0) {
    parts.push("## Types that cannot be imported", "The declarations above use these.");
    parts.push(...hidden.map((symbol) => item(symbol.name, symbol)));
  }
  return `${parts.join("\n\n")}\n`;
}

function handWritten({ exports }: Api): Api["exports"] {
  return exports.filter(
    ({ origin, isFromDependency, symbol }) => !origin && !isFromDependency && !isGenerated(symbol),
  );
}

/** In the order of the manifest. Classes and functions come before types, because a reader starts from them. */
function byEntry(api: Api): [string, Api["exports"]][] {
  const sorted = handWritten(api).toSorted((a, b) => Number(a.isTypeOnly) - Number(b.isTypeOnly));
  return api.owner.entries
    .map((entry): [string, Api["exports"]] => [entry.specifier, sorted.filter((one) => one.entry === entry)])
    .filter(([, exports]) => exports.length > 0);
}

function isGenerated(symbol: ts.Symbol): boolean {
  return statementsOf(symbol).some((node) => /\/dist\/(.+\/)?gen\//.test(node.getSourceFile().fileName));
}

function commentOf(symbol: ts.Symbol): string {
  return ts.displayPartsToString(symbol.getDocumentationComment(undefined));
}

function item(name: string, symbol: ts.Symbol): string {
  // A declaration's own text leaves out the comment above it, and keeps those of its members.
  const code = statementsOf(symbol)
    .map((node) => node.getText().replace(/^(export )?(declare )?/, ""))
    .join("\n")
    .replace(/import\("\.[^"]*"\)\.|^ *#private;\n/gm, "");
  const renamed = symbol.name === name ? "" : `The source calls it \`${symbol.name}\`.`;
  return [`### \`${name}\``, commentOf(symbol), renamed, `\`\`\`ts\n${code}\n\`\`\``]
    .filter(Boolean)
    .join("\n\n");
}
