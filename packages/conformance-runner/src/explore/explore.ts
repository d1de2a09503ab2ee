// Differential testing: generates streams, sends each to every lane, and collects where the lanes disagree.
import { EventSchema } from "@runwire/protocol";
import { SINCE } from "@runwire/protocol/internal";
import type { Corpus } from "../corpus.js";
import type { Fixture } from "../fixture.js";
import type { KnownFailing } from "../known-failing.js";
import type { Lane, LaneInfo, Observation } from "../lane.js";
import { speaks } from "../scope.js";
import { startServer } from "../server.js";
import { Bench, type Pair } from "./bench.js";
import type { Case } from "./case.js";
import { type Answer, areComparable, compare } from "./compare.js";
import { draftOf } from "./draft.js";
import { Findings, type Group, type Workshop } from "./findings.js";
import { type Ground, generate } from "./generate.js";
import type { Explanation } from "./precedents.js";
import { eventShapesOf } from "./shape.js";
import { withoutOptional } from "./simpler.js";

/** Which lanes `explore` compares, and for how long. */
export interface ExploreOptions {
  /** Two or more. The caller closes them. */
  lanes: readonly Lane[];
  seed: number;
  /** The search ends when it has sent this many streams, counting those sent while shrinking. */
  streams?: number;
  /** Or it ends after this many milliseconds. A shrink that is under way may take half as long again. */
  budget?: number;
  /** A disagreement that an override or a choice of this corpus explains is set aside. */
  corpus?: Corpus;
  /** Also generates the streams that no rule decides (CALL-7), on which only a crash or a hang is a fault. */
  unspecified?: boolean;
  /** So is one that has the shape of a fixture on this list. */
  knownFailing?: readonly KnownFailing[];
  /** Ends the search early, with what it has found. */
  signal?: AbortSignal;
  onProgress?(progress: { sent: number; share: number; found: number }): void;
}

/** One shape of disagreement, shown by the shortest case that has it. */
export interface Finding extends Case {
  lanes: [string, string];
  /** The first place where the two lanes differ, and what each has there. */
  path: string;
  values: [unknown, unknown];
  /** How many generated streams were taken for this shape. */
  count: number;
  /** The search ended while the case was being shrunk, so it may hold more than the disagreement needs. */
  isCutShort: boolean;
  /** By lane, for each lane that could run the case. */
  results: Record<string, Observation>;
  explanation?: Explanation;
  draft: Fixture;
}

/** What `explore` tried, and the disagreements that it found. */
export interface Exploration {
  lanes: LaneInfo[];
  seed: number;
  /** Streams that were generated, and of those, the ones that at least two lanes ran. */
  generated: number;
  compared: number;
  /** With the same seed, this as `streams` repeats the search. */
  sent: number;
  /** Disagreements that were dropped because a second try did not show them. */
  unrepeatable: number;
  disagreements: Finding[];
  explained: Finding[];
}

/** The count ends the search on all but slow lanes, so that the seed alone gives the same report again. */
export const DEFAULT_BOUNDS = { streams: 8000, budget: 30_000 };

const PLAIN_RUN: Case = {
  stream: ["RUN_STARTED", "RUN_FINISHED"].map((type) => ({ type, threadId: "t1", runId: "r1" })),
};

/** What at least two of the lanes can be asked. The others sit out a case that is beyond them. */
function groundOf(lanes: readonly LaneInfo[]): Ground {
  // A lane would strip what is newer than its version, and that is no disagreement.
  const shapes = eventShapesOf(EventSchema, (name) => lanes.every((lane) => speaks(lane, SINCE[name])));
  const isShared = (has: (lane: LaneInfo) => boolean | undefined): boolean => lanes.filter(has).length >= 2;
  return {
    shapes,
    eventTypes: [...shapes.keys()].filter((type) =>
      isShared(({ eventTypes }) => eventTypes?.includes(type) ?? true),
    ),
    supports: lanes
      .flatMap(({ supports = [] }) => supports)
      .filter((key) => isShared(({ supports }) => supports?.includes(key))),
  };
}

/** A lane that cannot run at all, or be compared with any other, would otherwise seem to agree or to be at fault. */
async function checkLanes(lanes: readonly Lane[], bench: Bench): Promise<void> {
  if (lanes.length < 2) throw new Error("It takes two lanes to disagree.");
  for (const answer of await bench.ask(lanes, PLAIN_RUN)) {
    if (answer?.hasCrashed)
      throw new Error(`${answer.lane.name} cannot run. ${answer.observation.error?.message}`);
  }
  const alone = lanes.find(
    (lane) => !lanes.some((other) => other !== lane && areComparable(lane.info, other.info)),
  );
  if (alone) throw new Error(`${alone.info.name} observes nothing that another lane observes.`);
}

function areTwoOrMore(answers: (Answer | undefined)[]): boolean {
  return answers.filter(Boolean).length >= 2;
}

/** Each lane is held against the earlier ones that agree so far, so that one odd lane is reported once. */
async function collect(
  sent: Case,
  answers: (Answer | undefined)[],
  lanes: readonly Lane[],
  all: Findings[],
): Promise<void> {
  const odd = new Set<Lane>();
  for (const findings of all) {
    if (findings.pair.some((lane) => odd.has(lane))) continue;
    const [first, second] = findings.pair.map((lane) => answers[lanes.indexOf(lane)]);
    const divergence = first && second && compare(first, second, sent);
    if (!divergence) continue;
    odd.add(findings.pair[1]);
    await findings.add({ sent, divergence });
  }
}

async function findingOf(group: Group, pair: Pair, lanes: readonly Lane[], bench: Bench): Promise<Finding[]> {
  const answers = await bench.ask(lanes, group.sent);
  const [first, second] = pair.map((lane) => answers[lanes.indexOf(lane)]);
  if (!first || !second) return [];
  const { path, values } = group.divergence;
  const results = Object.fromEntries(
    answers.flatMap((answer) => (answer ? [[answer.lane.name, answer.observation]] : [])),
  );
  const { count, isCutShort, explanation } = group;
  const draft = draftOf(group, first, second);
  return [
    {
      lanes: [first.lane.name, second.lane.name],
      path,
      values,
      count,
      isCutShort,
      ...group.sent,
      results,
      explanation,
      draft,
    },
  ];
}

async function search(options: ExploreOptions, bench: Bench): Promise<Exploration> {
  const { lanes, seed, corpus, knownFailing = [], signal, onProgress } = options;
  const isBounded = options.streams !== undefined || options.budget !== undefined;
  const { streams = Infinity, budget = Infinity } = isBounded ? options : DEFAULT_BOUNDS;
  await checkLanes(lanes, bench);
  const started = performance.now();
  const timeSpent = (): number => (performance.now() - started) / budget;
  const spent = (): number => Math.max(timeSpent(), bench.sent / streams);
  const infos = lanes.map(({ info }) => info);
  const ground = { ...groundOf(infos), unspecified: options.unspecified };
  const isOutOfTime = (): boolean => timeSpent() > 1.5 || Boolean(signal?.aborted);
  const workshop: Workshop = { bench, corpus, knownFailing, shapes: ground.shapes, isOutOfTime };
  const all = lanes.flatMap((second, index) =>
    lanes.slice(0, index).map((first) => new Findings([first, second], workshop)),
  );

  let generated = 0;
  let compared = 0;
  do {
    // Each case has a seed of its own, so that it does not depend on what the lanes made of the earlier ones.
    let sent = generate(`${seed}/${generated++}`, ground);
    let answers = await bench.ask(lanes, sent);
    if (!areTwoOrMore(answers)) {
      // A young client declines the optional fields that it lacks, and most streams have some.
      sent = withoutOptional(sent, ground.shapes);
      answers = await bench.ask(lanes, sent);
    }
    if (areTwoOrMore(answers)) compared++;
    await collect(sent, answers, lanes, all);
    const found = all.flatMap(({ groups }) => groups).filter(({ explanation }) => !explanation).length;
    onProgress?.({ sent: bench.sent, share: Math.min(spent(), 1), found });
  } while (spent() < 1 && !signal?.aborted);

  const { sent } = bench;
  const findings: Finding[] = [];
  for (const { pair, groups } of all) {
    for (const group of groups) findings.push(...(await findingOf(group, pair, lanes, bench)));
  }
  findings.sort((a, b) => a.stream.length - b.stream.length);
  return {
    lanes: infos,
    seed,
    generated,
    compared,
    sent,
    unrepeatable: all.reduce((sum, { unrepeatable }) => sum + unrepeatable, 0),
    disagreements: findings.filter(({ explanation }) => !explanation),
    explained: findings.filter(({ explanation }) => explanation),
  };
}

/** Searches for streams on which the lanes disagree. With no bound given, it stops at 8,000 streams or 30 seconds. */
export async function explore(options: ExploreOptions): Promise<Exploration> {
  const server = await startServer();
  return search(options, new Bench(server)).finally(() => server.close());
}
