// Reads the diffs of docs/protos/proto.md, and fits them to the proto as it stands, so that they outlive other versions.

const VERSION_OPTION = /^option \(protocol_version\) = "(\d+\.\d+)"/m;

/** The number of a field or an enum value. */
const NUMBER = /(?<=\w = )\d+/g;

export function versionOf(proto: string): string {
  const [, version] = VERSION_OPTION.exec(proto) ?? [];
  if (version === undefined) throw new Error("The proto states no protocol_version.");
  return version;
}

export const nextVersion = (version: string): string =>
  version.replace(/\d+$/, (minor) => `${Number(minor) + 1}`);

/** A block of the page, with the proto's version and the next in place of the example's 1.0 and 1.1. */
export function adapt(example: string, version: string): string {
  return example.replace(/\b1\.[01]\b/g, (found) => (found === "1.0" ? version : nextVersion(version)));
}

/** The files that a diff edits, each with the paragraphs that follow its `+++` line. */
export function filesOf(diff: string): { file: string; paragraphs: string[] }[] {
  return diff
    .split(/^\+\+\+ /m)
    .slice(1)
    .map((part) => {
      const [file = "", ...lines] = part.trimEnd().split("\n");
      return { file, paragraphs: lines.join("\n").split("\n\n") };
    });
}

function find(text: string, line: string, from: number): number {
  const index = text.indexOf(`\n${line}`, from);
  if (index < 0) throw new Error(`The file has no line "${line.trim()}".`);
  return index + 1;
}

/**
 * Makes the edit that one paragraph shows. With a `-` line, it replaces that. With no context, it adds to the end
 * of the file. Otherwise it adds after its first line, or if it ends in context, just before the next such line.
 */
export function applyParagraph(text: string, paragraph: string, isProto: boolean): string {
  const lines = paragraph.split("\n");
  const marked = (mark: string): string[] =>
    lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(1));
  const added = `${marked("+").join("\n")}\n`;
  const [removed] = marked("-");
  if (removed !== undefined) {
    const start = find(text, removed, 0);
    return text.slice(0, start) + added + text.slice(text.indexOf("\n", start) + 1);
  }
  const [opening, closing] = marked(" ");
  if (opening === undefined) return text === "" ? added : `${text}\n${added}`;

  const start = text.indexOf("\n", find(text, opening, 0));
  const end = closing === undefined ? start + 1 : find(text, closing, start);
  let last = Math.max(...(text.slice(start, end).match(NUMBER) ?? []).map(Number));
  return text.slice(0, end) + (isProto ? added.replace(NUMBER, () => `${++last}`) : added) + text.slice(end);
}
