// The disagreements that the corpus already explains. A fixture whose overrides set two lanes apart is shrunk like
// a finding, and then explains each finding of its own shape.
import type { Corpus } from "../corpus.js";
import { overridesFor } from "../expectation.js";
import type { Fixture, Override } from "../fixture.js";
import type { Bench, Pair } from "./bench.js";
import { tidy } from "./case.js";
import { kindOf } from "./compare.js";
import type { Witnessed } from "./shrink.js";
import { hasAll } from "./traits.js";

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
}

interface Precedent {
  explanation: Explanation;
  witnessed: Witnessed;
  /** Shrinking is dear, so it waits until a finding of the same kind turns up. */
  shaped?: Shaped;
}

/** An override that applies to one of the two lanes and not to the other. */
function overrideBetween(fixture: Fixture, [first, second]: Pair): Override | undefined {
  const [left, right] = [overridesFor(fixture, first.info), overridesFor(fixture, second.info)];
  return [...left, ...right].findLast((override) => left.includes(override) !== right.includes(override));
}

/** For one pair of lanes. */
export class Precedents {
  private all: Precedent[] | undefined;

  constructor(
    private readonly pair: Pair,
    private readonly corpus: Corpus | undefined,
    private readonly bench: Bench,
    private readonly shape: (witnessed: Witnessed) => Promise<Shaped>,
  ) {}

  async explain({ divergence, traits }: Shaped): Promise<Explanation | undefined> {
    this.all ??= await this.collect();
    for (const precedent of this.all) {
      if (kindOf(precedent.witnessed.divergence) !== kindOf(divergence)) continue;
      precedent.shaped ??= await this.shape(precedent.witnessed);
      if (hasAll(traits, precedent.shaped.traits)) return precedent.explanation;
    }
    return undefined;
  }

  private async collect(): Promise<Precedent[]> {
    const precedents: Precedent[] = [];
    for (const { fixture } of this.corpus?.entries ?? []) {
      const override = overrideBetween(fixture, this.pair);
      // The explorer sends whole events with status 200, so a fixture about bytes or HTTP explains none of its finds.
      if (!override || fixture.response) continue;
      const sent = tidy(fixture);
      const divergence = await this.bench.test(this.pair, sent);
      const explanation = { fixture: fixture.name, reason: override.intentional ?? "", gap: override.gap };
      if (divergence) precedents.push({ explanation, witnessed: { sent, divergence } });
    }
    return precedents;
  }
}
