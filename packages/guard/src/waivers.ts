// A waiver lets one break through, once.
import type { Finding } from "./finding.js";
import { isWaiver, type Line, linesBeyond, type Waiver } from "./ledger.js";

export type Waived = Finding & { waiver: Waiver };

/** Recording a break writes its own line after the waiver, so only waivers at the very end are unspent. */
export function trailingWaivers(lines: Line[]): Line[] {
  return lines.slice(lines.findLastIndex((line) => !isWaiver(line)) + 1);
}

/** The waivers that a ledger has beyond the released lines. The same words can waive a second break. */
export function newWaivers(released: Line[], lines: Line[]): Line[] {
  return linesBeyond(released, lines).filter(isWaiver);
}

function covers({ name }: Waiver, { waiveAs }: Finding): boolean {
  return waiveAs !== undefined && (waiveAs === name || waiveAs.startsWith(`${name}/`));
}

export function applyWaivers(
  breaks: Finding[],
  waivers: Waiver[],
): { findings: Finding[]; waived: Waived[] } {
  const findings: Finding[] = [];
  const waived: Waived[] = [];
  for (const finding of breaks) {
    const waiver = waivers.find((waiver) => covers(waiver, finding));
    if (waiver) waived.push({ ...finding, waiver });
    else findings.push(finding);
  }
  return { findings, waived };
}

/** A waiver with no break is a misspelling, or would let a later break through unseen. */
export function checkIdleWaivers(waivers: Waiver[], breaks: Finding[]): Finding[] {
  return waivers
    .filter((waiver) => !breaks.some((finding) => covers(waiver, finding)))
    .map(({ at, name }) => ({
      ...at,
      problem: `The waiver for ${name} waives nothing.`,
      instead: "Give the name that the finding offers, or delete the waiver.",
    }));
}
