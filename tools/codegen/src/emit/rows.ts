// Emits packages/shims/src/gen/rows.ts: the default downgrades, as rows of the shim table.
import { patternOf } from "../additions.js";
import { type Downgrade, downgradesOf } from "../downgrades.js";
import type { Model } from "../model.js";
import { block, literal, moduleOf } from "./text.js";

const helperOf = ({ place }: Downgrade): string =>
  place === "request" ? "removeFromRequest" : "removeFromEvents";

function row(downgrade: Downgrade): string {
  const { name, cutoff, place, addition, routes } = downgrade;
  const patterns = routes.map((route) => `${literal(patternOf(route))},`);
  // The annotation lets a bundler leave the server's rows out of a client.
  const translate = `/* @__PURE__ */ ${helperOf(downgrade)}(${literal(addition.what)}, ${block(patterns, "[]")})`;
  const heading = Object.entries({ name, upTo: cutoff, place, loses: addition.what, generated: true });
  const members = [
    ...heading.map(([key, value]) => `${key}: ${literal(value)},`),
    `translate: ${translate},`,
  ];
  return `// Drops ${addition.what}, which is new in ${addition.since}.\n${block(members)},`;
}

export function emitRows(model: Model): string {
  const downgrades = downgradesOf(model);
  const helpers = [...new Set(downgrades.map(helperOf))].sort();
  const client = downgrades.filter(({ place }) => place !== "response");
  const server = downgrades.filter(({ place }) => place === "response");
  return moduleOf([
    [
      ...(helpers.length > 0 ? [`import { ${helpers.join(", ")} } from "../defaults.js";`] : []),
      'import type { ClientRow, ServerRow } from "../row.js";',
    ].join("\n"),
    `export const generatedClientRows: ClientRow[] = ${block(client.map(row), "[]")};`,
    `export const generatedServerRows: ServerRow[] = ${block(server.map(row), "[]")};`,
  ]);
}
