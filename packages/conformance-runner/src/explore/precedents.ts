// The disagreements that the corpus already explains. A fixture whose overrides set two lanes apart is shrunk like
// a finding, and then explains each finding of its own shape.
import type { Corpus } from "../corpus.js";
import { overridesFor } from "../expectation.js";
import type { Fixture, Override } from "../fixture.js";
import type { Bench, Pair } from "./bench.js";
import { tidy } from "./case.js";
import { clashesOf } from "./clashes.js";
import type { Divergence, Witnessed } from "./compare.js";
import type { EventShapes } from "./shape.js";
import { hasAll, traitsOf } from "./traits.js";

export interface Explanation {
  fixture: string;
  /** The override's `intentional`. */
  reason: string;
  /** The heading of the admitted gap, if the lane breaks a rule. */
  gap?: string;
}

/** A shrunk case and its traits. */
export interface Shaped extends Witnessed {
  traits: ReadonlySet<string>;
  /** The search ended while it was being shrunk. */
  isCutShort: boolean;
}

interface Precedent {
  explanation: Explanation;
  witnessed: Witnessed;
  /** Of the fixture as it is written. */
  traits: ReadonlySet<string>;
  /** Shrinking is dear, so it waits until a finding that resembles the fixture turns up. */
  shaped?: Shaped;
}

/** An override that applies to one of the two lanes and not to the other. */
function overrideBetween(fixture: Fixture, [first, second]: Pair): Override | undefined {
  const [left, right] = [overridesFor(fixture, first.info), overridesFor(fixture, second.info)];
  return [...left, ...right].findLast((override) => left.includes(override) !== right.includes(override));
}

/** The lanes end alike in both, and differ in a like way. A clash of ids can show in any field. */
function resembles(finding: Shaped, { witnessed: { divergence }, traits }: Precedent): boolean {
  const { symptoms } = finding.divergence;
  const outcomesOf = ({ endings }: Divergence): string =>
    String(endings.map((ending) => ending.split(":")[0]));
  return (
    outcomesOf(finding.divergence) === outcomesOf(divergence) &&
    [...finding.traits].some((trait) => traits.has(trait)) &&
    (clashesOf(finding.sent).size > 0 || symptoms.some((symptom) => divergence.symptoms.includes(symptom)))
  );
}

/** For one pair of lanes. */
export class Precedents {
  private all: Precedent[] | undefined;

  constructor(
    private readonly pair: Pair,
    private readonly workshop: { corpus: Corpus | undefined; bench: Bench; shapes: EventShapes },
    private readonly shape: (witnessed: Witnessed) => Promise<Shaped>,
  ) {}

  async explain(finding: Shaped): Promise<Explanation | undefined> {
    this.all ??= await this.collect();
    const isSameField = ({ witnessed }: Precedent): number =>
      Number(witnessed.divergence.field === finding.divergence.field);
    const candidates = this.all.filter((precedent) => resembles(finding, precedent));
    for (const precedent of candidates.sort((a, b) => isSameField(b) - isSameField(a))) {
      precedent.shaped ??= await this.shape(precedent.witnessed);
      const { traits } = precedent.shaped;
      // Every finding has all of no traits.
      if (traits.size > 0 && hasAll(finding.traits, traits)) return precedent.explanation;
    }
    return undefined;
  }

  private async collect(): Promise<Precedent[]> {
    const precedents: Precedent[] = [];
    const { corpus, bench, shapes } = this.workshop;
    for (const { fixture } of corpus?.entries ?? []) {
      const override = overrideBetween(fixture, this.pair);
      // The explorer sends whole events with status 200, so a fixture about bytes or HTTP explains none of its finds.
      if (!override || fixture.response) continue;
      const sent = tidy(fixture);
      const divergence = await bench.test(this.pair, sent);
      const explanation = { fixture: fixture.name, reason: override.intentional ?? "", gap: override.gap };
      if (divergence)
        precedents.push({
          explanation,
          witnessed: { sent, divergence },
          traits: traitsOf({ sent, divergence }, shapes),
        });
    }
    return precedents;
  }
}
