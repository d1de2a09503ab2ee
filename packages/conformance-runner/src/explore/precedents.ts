// The disagreements that the corpus already explains. A fixture on which two lanes differ for a known reason is
// shrunk like a finding, and then explains each finding of its own shape.
import type { Corpus } from "../corpus.js";
import { overridesFor } from "../expectation.js";
import type { Fixture, Override } from "../fixture.js";
import { appliesTo, type KnownFailing } from "../known-failing.js";
import { followsRunwire } from "../lane.js";
import type { Bench, Pair } from "./bench.js";
import { tidy } from "./case.js";
import { clashesOf } from "./clashes.js";
import type { Divergence, Witnessed } from "./compare.js";
import type { EventShapes } from "./shape.js";
import { hasAll, traitsOf } from "./traits.js";

export interface Explanation {
  fixture: string;
  /** The override's `intentional`, the known-failing list's reason, or the choice that the fixture shows. */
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
  /** A requirement that nothing excuses has none, and keeps a fault of its shape from passing for a choice. */
  explanation: Explanation | undefined;
  isChoice: boolean;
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

function explanationOf(
  fixture: Fixture,
  pair: Pair,
  knownFailing: readonly KnownFailing[],
): Explanation | undefined {
  const { name, kind, description } = fixture;
  const listed = knownFailing.find(
    (entry) => entry.fixture === name && pair.some(({ info }) => appliesTo(entry, info.name)),
  );
  if (listed) return { fixture: name, reason: `Known to fail: ${listed.reason}` };
  const override = overrideBetween(fixture, pair);
  if (override) return { fixture: name, reason: override.intentional ?? "", gap: override.gap };
  if (kind !== "choice" || !mayChoose(pair)) return undefined;
  return { fixture: name, reason: `The protocol leaves this open. In Runwire: ${description}` };
}

function mayChoose(pair: Pair): boolean {
  return !pair.every(({ info }) => followsRunwire(info));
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
    private readonly workshop: {
      corpus: Corpus | undefined;
      knownFailing: readonly KnownFailing[];
      bench: Bench;
      shapes: EventShapes;
    },
    private readonly shape: (witnessed: Witnessed) => Promise<Shaped>,
  ) {}

  async explain(finding: Shaped): Promise<Explanation | undefined> {
    this.all ??= await this.collect();
    const isSameField = ({ witnessed }: Precedent): number =>
      Number(witnessed.divergence.field === finding.divergence.field);
    const candidates = this.all.filter((precedent) => resembles(finding, precedent));
    const isChoice = ({ isChoice }: Precedent): number => Number(isChoice);
    // What the protocol fixes has the first say. Only a choice can be overruled, so without one nothing else is tried.
    const tried = candidates.filter(({ explanation }) => explanation || candidates.some(isChoice));
    const rank = (precedent: Precedent): number => (precedent.explanation ? 2 * isChoice(precedent) : 1);
    for (const precedent of tried.sort((a, b) => rank(a) - rank(b) || isSameField(b) - isSameField(a))) {
      precedent.shaped ??= await this.shape(precedent.witnessed);
      const { traits } = precedent.shaped;
      // Every finding has all of no traits.
      if (traits.size > 0 && hasAll(finding.traits, traits)) return precedent.explanation;
    }
    return undefined;
  }

  private async collect(): Promise<Precedent[]> {
    const precedents: Precedent[] = [];
    const { corpus, knownFailing, bench, shapes } = this.workshop;
    for (const { fixture } of corpus?.entries ?? []) {
      const explanation = explanationOf(fixture, this.pair, knownFailing);
      // The explorer sends whole events with status 200, so a fixture about bytes or HTTP explains none of its finds.
      if (fixture.response || !(explanation || mayChoose(this.pair))) continue;
      const sent = tidy(fixture);
      const divergence = await bench.testFixture(this.pair, sent);
      if (divergence)
        precedents.push({
          explanation,
          isChoice: fixture.kind === "choice" && mayChoose(this.pair),
          witnessed: { sent, divergence },
          traits: traitsOf({ sent, divergence }, shapes),
        });
    }
    return precedents;
  }
}
