import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkAdditions } from "./additions.js";
import { compile, lint } from "./buf.js";
import { checkChanges } from "./changes.js";
import { newBumps } from "./changesets.js";
import { checkCodegen } from "./codegen.js";
import { describe } from "./describe.js";
import { checkEnums } from "./enums.js";
import { checkEvents } from "./events.js";
import type { Finding } from "./finding.js";
import { type Base, findBase } from "./history.js";
import {
  fold,
  isWaiver,
  LEDGER,
  type Line,
  linesOf,
  linesToAppend,
  render,
  type Waiver,
  waiverOf,
} from "./ledger.js";

export type Options = {
  against?: string;
  /** Bring the ledger up to the proto, unless there are findings. */
  write?: boolean;
  /** Growth needs a changeset. */
  ci?: boolean;
};

export type Verdict = {
  /** The base, or the reason that history was not checked. */
  base: Base | string;
  findings: Finding[];
  waived: (Finding & { reason: string })[];
  /** The ledger lines that the proto has beyond the base. */
  appended: string[];
  /** Whether the ledger file is as `npm run generate` would leave it. */
  isCurrent: boolean;
};

/** Splits the working ledger into what is released and the waivers that are not yet. Drafts are neither. */
function readLedger(working: Line[], base: Base | undefined): { released: Line[]; waivers: Line[] } {
  if (base === undefined) {
    // Generating writes the break's own line after a waiver, so only those at the very end are new.
    const end = working.findLastIndex((line) => !isWaiver(line)) + 1;
    return { released: working.slice(0, end), waivers: working.slice(end) };
  }
  const released = linesOf(base.ledger);
  const known = new Set(released.map(({ text }) => text));
  return { released, waivers: working.filter((line) => isWaiver(line) && !known.has(line.text)) };
}

function checkHistory(working: Line[], { ledger, label, commit }: Base): Finding[] {
  const present = new Set(working.map(({ text }) => text));
  const lost = linesOf(ledger).filter(({ text }) => !present.has(text));
  const [first] = lost;
  if (!first) return [];
  const others = lost.length > 1 ? ` (and ${lost.length - 1} more)` : "";
  const problem = `The ledger has lost or changed a line that ${label} has${others}: ${first.text}`;
  const instead = `Only append to the ledger. Restore it with: git checkout ${commit.slice(0, 12)} -- ${LEDGER}`;
  return [{ ...first.at, problem, instead }];
}

function applyWaivers(
  breaks: Finding[],
  waivers: Waiver[],
  isMajor: boolean,
): Pick<Verdict, "findings" | "waived"> {
  const covers = ({ name }: Waiver, { waiveAs }: Finding): boolean =>
    waiveAs !== undefined && (waiveAs === name || waiveAs.startsWith(`${name}/`));
  const findings: Finding[] = [];
  const waived: Verdict["waived"] = [];
  for (const finding of breaks) {
    const waiver = waivers.find((waiver) => covers(waiver, finding));
    if (waiver) waived.push({ ...finding, reason: waiver.reason });
    else findings.push(finding);
  }
  for (const waiver of waivers) {
    if (!breaks.some((finding) => covers(waiver, finding))) {
      const instead = "Give the name that the finding offers, or delete the waiver.";
      findings.push({ ...waiver.at, problem: `The waiver for ${waiver.name} waives nothing.`, instead });
    } else if (!isMajor) {
      const instead = "Run `npm run changeset`, choose major, and tell users what to change.";
      findings.push({
        ...waiver.at,
        problem: `The waiver for ${waiver.name} has no major changeset.`,
        instead,
      });
    }
  }
  return { findings, waived };
}

/** Judges the proto under `root`. Throws if it cannot. */
export function guard(root: string, { against, write, ci }: Options): Verdict {
  const path = join(root, LEDGER);
  const working = linesOf(existsSync(path) ? readFileSync(path, "utf8") : "");
  // Starting a new ledger would accept whatever the proto says today.
  if (working.length === 0)
    throw new Error(`${LEDGER} is missing or empty. Restore it from git or a release.`);
  const found = findBase(root, against);
  const base = typeof found === "string" ? undefined : found;
  const lines = readLedger(working, base);
  const released = fold(lines.released);
  const waivers = lines.waivers.map(waiverOf);
  const lost = base ? checkHistory(working, base) : [];

  const compiled = compile(root, released);
  if (Array.isArray(compiled)) {
    return { base: found, findings: [...compiled, ...lost], waived: [], appended: [], isCurrent: false };
  }
  const current = describe(compiled);
  const breaks = [
    ...checkChanges(released.entries, current),
    ...checkAdditions(released, current),
    ...checkEnums(released, current),
    ...checkEvents(current),
  ];
  const { findings, waived } = applyWaivers(
    breaks,
    waivers,
    waivers.length > 0 && newBumps(root, base).has("major"),
  );
  findings.push(...lost);
  // A break often upsets the generator and the linter too, which would only add noise.
  if (findings.length === 0) findings.push(...checkCodegen(compiled, current));
  if (findings.length === 0) findings.push(...lint(root));

  const appended = linesToAppend(released, current);
  const next = [...[...lines.released, ...lines.waivers].map(({ text }) => text), ...appended];
  let isCurrent = next.join("\n") === working.map(({ text }) => text).join("\n");
  if (findings.length === 0 && write && !isCurrent) {
    writeFileSync(path, render(next));
    isCurrent = true;
  }
  const [first] = [...current.values()].filter(({ name }) => !released.entries.has(name));
  if (findings.length === 0 && ci && !write && base && first && newBumps(root, base).size === 0) {
    const problem = `The ledger grew since ${base.label}, beginning with ${first.name}, and no new changeset says so.`;
    findings.push({
      ...first.at,
      problem,
      instead: "Run `npm run changeset`, choose minor, and say what is new.",
    });
  }
  return { base: found, findings, waived, appended, isCurrent };
}
