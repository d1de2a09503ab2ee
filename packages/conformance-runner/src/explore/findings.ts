// The disagreements of one pair of lanes, one for each shape, and the choice of which cases are worth shrinking.
import type { Corpus } from "../corpus.js";
import type { KnownFailing } from "../known-failing.js";
import type { Bench, Pair } from "./bench.js";
import { kindOf, type Witnessed } from "./compare.js";
import { type Explanation, Precedents, type Shaped } from "./precedents.js";
import type { EventShapes } from "./shape.js";
import { shrink } from "./shrink.js";
import { essenceOf, hasAll, traitsOf } from "./traits.js";

export interface Group extends Shaped {
  /** How many generated cases fell into it. */
  count: number;
  explanation: Explanation | undefined;
}

export interface Workshop {
  bench: Bench;
  shapes: EventShapes;
  corpus: Corpus | undefined;
  knownFailing: readonly KnownFailing[];
  isOutOfTime(): boolean;
}

/** The path without its indices and without the keys of free-form data, as in `messages.toolCalls.metadata`. */
function placeOf({ divergence }: Witnessed): string {
  const free = /\b(state|metadata|content|snapshot|value|result|rawEvent|event)\b.*/s;
  return divergence.path.replace(free, "$1").replace(/\.\d+/g, "");
}

function isLike(first: Witnessed, second: Witnessed): boolean {
  return kindOf(first.divergence) === kindOf(second.divergence);
}

/** 1, 4, 16 and so on. */
function isPowerOfFour(count: number): boolean {
  return Number.isInteger(Math.log2(count) / 2);
}

export class Findings {
  groups: Group[] = [];
  /** Disagreements that did not come again when the same case was sent once more. */
  unrepeatable = 0;
  private readonly precedents: Precedents;
  /** By kind and place, how many cases looked like a group that is known. */
  private readonly lookalikes = new Map<string, number>();

  constructor(
    readonly pair: Pair,
    private readonly workshop: Workshop,
  ) {
    // A fixture that was only half shrunk would explain too little, and a known gap would be reported as new.
    this.precedents = new Precedents(pair, workshop, (witnessed) => this.shape(witnessed, () => false));
  }

  async add(witnessed: Witnessed): Promise<void> {
    if (this.isPassedOver(witnessed)) return;
    const shaped = await this.shape(witnessed, this.workshop.isOutOfTime);
    const again = await this.workshop.bench.test(this.pair, shaped.sent);
    if (again?.path !== shaped.divergence.path) {
      this.unrepeatable++;
      return;
    }
    const explanation = await this.precedents.explain(shaped);
    const kin = this.groups.filter(
      (group) =>
        isLike(group, shaped) &&
        group.explanation?.fixture === explanation?.fixture &&
        (explanation !== undefined || placeOf(group) === placeOf(shaped)),
    );
    const simpler = kin.find((group) => hasAll(shaped.traits, group.traits));
    if (simpler) {
      simpler.count++;
      const isShorter = JSON.stringify(shaped.sent).length < JSON.stringify(simpler.sent).length;
      if (isShorter && hasAll(simpler.traits, shaped.traits)) Object.assign(simpler, shaped);
      return;
    }
    const absorbed = kin.filter((group) => hasAll(group.traits, shaped.traits));
    const count = absorbed.reduce((sum, group) => sum + group.count, 1);
    this.groups = [
      ...this.groups.filter((group) => !absorbed.includes(group)),
      { ...shaped, count, explanation },
    ];
  }

  /**
   * A common disagreement would spend the whole budget on shrinking. A case that has all the traits of a known one
   * is probably that one, but may hide another, so ever fewer of those are shrunk.
   */
  private isPassedOver(witnessed: Witnessed): boolean {
    const traits = traitsOf(witnessed, this.workshop.shapes);
    const known = this.groups.find((group) => isLike(group, witnessed) && hasAll(traits, group.traits));
    if (!known) return false;
    const key = `${kindOf(witnessed.divergence)} ${placeOf(witnessed)}`;
    const count = (this.lookalikes.get(key) ?? 0) + 1;
    this.lookalikes.set(key, count);
    if (isPowerOfFour(count)) return false;
    known.count++;
    return true;
  }

  private async shape(witnessed: Witnessed, isOutOfTime: () => boolean): Promise<Shaped> {
    const { bench, shapes } = this.workshop;
    const shrunk = await shrink(witnessed, {
      shapes,
      isOutOfTime,
      test: (sent) => bench.test(this.pair, sent),
    });
    const isCutShort = isOutOfTime();
    // Until a case is fully shrunk, any of its traits may be the cause.
    return { ...shrunk, isCutShort, traits: (isCutShort ? traitsOf : essenceOf)(shrunk, shapes) };
  }
}
