// The ids of one thread: new ones, and earlier ones used again.
import type { Random } from "./random.js";

const PREFIXES = {
  message: "m",
  reasoning: "k",
  result: "o",
  activity: "a",
  call: "c",
  subagent: "s",
  interrupt: "i",
  step: "step",
} as const;

export type IdKind = keyof typeof PREFIXES;

/** An id is an opaque string (PROC-12), however false, numeric or like another it looks. */
const ODD_IDS = ["", "0", "1", "01", "M1", " m1", "m1 ", "é", "a:b", "constructor", "__proto__", "undefined"];

export interface IdHabits {
  /** How often something is opened under an id that was used before. */
  reuse: number;
  /** How often an id is taken from another kind of thing. */
  mixing: number;
  oddness: number;
}

export class Ids {
  private readonly used: { kind: IdKind; id: string }[] = [];

  constructor(
    private readonly random: Random,
    private readonly habits: IdHabits,
  ) {}

  fresh(kind: IdKind): string {
    const odd = this.random.chance(this.habits.oddness) ? this.random.pick(ODD_IDS) : undefined;
    const isFree = odd !== undefined && !this.used.some(({ id }) => id === odd);
    const id = isFree ? odd : `${PREFIXES[kind]}${this.usedAs(kind).length + 1}`;
    this.used.push({ kind, id });
    return id;
  }

  usedAs(kind: IdKind): string[] {
    return this.used.filter((entry) => entry.kind === kind).map(({ id }) => id);
  }

  /** For an event that opens something. */
  opening(kind: IdKind): string {
    return this.earlierOrFresh(kind, this.habits.reuse);
  }

  /** For a field that points at something, which now and then does not exist. */
  reference(kind: IdKind): string {
    return this.earlierOrFresh(kind, 0.8);
  }

  /** An earlier id of any kind. */
  any(): string {
    return this.used.length > 0 ? this.random.pick(this.used).id : this.fresh("message");
  }

  private earlierOrFresh(kind: IdKind, earlier: number): string {
    if (this.random.chance(this.habits.mixing)) return this.any();
    const ids = this.usedAs(kind);
    return ids.length > 0 && this.random.chance(earlier) ? this.random.pick(ids) : this.fresh(kind);
  }
}
