// Fits the example of docs/proto.md to the proto as it stands, so that neither goes stale when a version ships.

/** A real version may one day take the example's names, so the rehearsal has names of its own. */
const NAMES = {
  HEARTBEAT: "REHEARSAL",
  Heartbeat: "Rehearsal",
  heartbeat: "rehearsal",
  language: "rehearsed",
};

const VERSION_OPTION = /(?<=^option \(protocol_version\) = ")(\d+)\.(\d+)/m;

/** The number of a field or an enum value. */
const NUMBER = /(?<=\w = )\d+/g;

export function nextVersion(proto: string): string {
  const [, major, minor] = VERSION_OPTION.exec(proto) ?? [];
  if (minor === undefined) throw new Error("The proto states no protocol_version.");
  return `${major}.${Number(minor) + 1}`;
}

/** A block of the page, with the rehearsal's names and version in place of the example's. */
export function adapt(example: string, version: string): string {
  const renamed = Object.entries(NAMES).reduce((text, [name, ours]) => text.replaceAll(name, ours), example);
  return renamed.replaceAll("1.1", version);
}

/**
 * Makes the edit that the page shows as a diff. Each paragraph of it raises the version, adds to the end of the
 * block that its first line opens, or adds to the end of the file.
 */
export function applyDiff(proto: string, diff: string): string {
  return diff.split("\n\n").reduce(applyParagraph, proto);
}

function applyParagraph(proto: string, paragraph: string): string {
  const lines = paragraph.split("\n");
  const added = lines.flatMap((line) => (line.startsWith("+") ? `${line.slice(1)}\n` : [])).join("");
  const version = VERSION_OPTION.exec(added)?.[0];
  if (version) return proto.replace(VERSION_OPTION, version);
  if (paragraph.startsWith("+")) return `${proto}\n${added}`;

  const [opening, closing] = [lines[0], lines.at(-1)].map((line = "") => `\n${line.slice(1)}\n`);
  const start = proto.indexOf(opening as string);
  if (start < 0) throw new Error(`The proto has no line "${opening?.trim()}".`);
  const end = proto.indexOf(closing as string, start) + 1;
  const taken = proto.slice(start, end).match(NUMBER) ?? [];
  const next = Math.max(...taken.map(Number)) + 1;
  return proto.slice(0, end) + added.replace(NUMBER, String(next)) + proto.slice(end);
}
