// Makes one case from a seed: a thread's set-up and its runs, mostly legal and sometimes with one defect.
import { type Case, copyOf, ERAS, type Json, tidy } from "./case.js";
import { addDefect, truncate } from "./defects.js";
import { Filler, habitsOf } from "./filler.js";
import { Producer } from "./producer.js";
import { Random } from "./random.js";
import type { EventShapes } from "./shape.js";
import { type Topic, topicsFor } from "./topics.js";
import { isUnspecified } from "./unspecified.js";

/** What the lanes can all be asked. */
export interface Ground {
  shapes: EventShapes;
  eventTypes: readonly string[];
  /** Keys of a fixture's set-up, as a lane names them in `supports`. */
  supports: readonly string[];
  /** Whether cases may be ones that no rule decides. */
  unspecified?: boolean;
}

const DEFECT_RATE = 0.4;

/** A few topics for each case, because a fault usually needs several events of one kind to show. */
function topicsOf(random: Random, { eventTypes }: Ground): Topic[] {
  const weighted = topicsFor(eventTypes).flatMap((topic): Topic[] => Array(topic.weight).fill(topic));
  return weighted.length > 0 ? random.several(1, random.pick([2, 4, 6]), () => random.pick(weighted)) : [];
}

function sendRun(producer: Producer, topics: Topic[], runId: string): void {
  const { random } = producer;
  const run = { threadId: "t1", runId };
  producer.hold(
    (producer.emit("RUN_STARTED", run).input as Json | undefined)?.messages as Json[] | undefined,
  );
  if (topics.length > 0) random.several(1, random.pick([4, 8, 16]), () => random.pick(topics).move(producer));
  if (random.chance(0.12)) producer.emit("RUN_ERROR");
  else {
    for (const item of random.shuffled(producer.open)) producer.close(item);
    producer.emit("RUN_FINISHED", run);
    // A finished run can still turn out to have failed (RUN-1).
    if (random.chance(0.03)) producer.emit("RUN_ERROR");
  }
  producer.forgetRun();
}

/** One response. The run that was asked for comes last, behind any that are replayed (RUN-3). */
function response(producer: Producer, topics: Topic[], runId: string): Json[] {
  producer.events = [];
  const replayed = producer.random.pick([0, 0, 0, 0, 0, 0, 1, 1, 2]);
  for (let run = 1; run <= replayed; run++) sendRun(producer, topics, `${runId}-replay${run}`);
  sendRun(producer, topics, runId);
  return producer.events;
}

/** An entry for each interrupt that these events leave open (INT-2), and now and then one too few. */
function resumeAfter(events: Json[], random: Random): Json[] | undefined {
  const outcome = events.findLast(({ type }) => type === "RUN_FINISHED")?.outcome as Json | undefined;
  const interrupts = (outcome?.interrupts as Json[] | undefined)?.slice(random.chance(0.1) ? 1 : 0);
  return interrupts?.map(({ id }) => ({ interruptId: id, status: random.pick(["resolved", "cancelled"]) }));
}

function history(producer: Producer): Json[] {
  const messages = producer.shapes.get("MESSAGES_SNAPSHOT")?.fields.get("messages");
  const held = messages ? (copyOf(producer.filler.value(messages.shape, "messages")) as Json[]) : [];
  producer.hold(held);
  // Nobody owns the history of a request (SUB-10).
  producer.forgetRun();
  return held;
}

function draw(seed: string, ground: Ground): Case {
  const random = new Random(seed);
  const producer = new Producer(new Filler(random, habitsOf(random)), ground.shapes);
  const topics = topicsOf(random, ground);
  const uses = (key: string, rate: number): boolean => random.chance(rate) && ground.supports.includes(key);
  const input: NonNullable<Case["input"]> = {};
  const client: NonNullable<Case["client"]> = {};
  const made: Case = { client, input, stream: [] };

  if (uses("messages", 0.15)) input.messages = history(producer);
  if (uses("state", 0.1)) {
    producer.state = producer.filler.values.object(3);
    input.state = producer.state;
  }
  if (uses("before", 0.2)) {
    const earlier = response(producer, topics, "r0");
    if (random.chance(0.2)) truncate(earlier, producer);
    made.before = [{ stream: earlier }];
    if (uses("resume", 1)) input.resume = resumeAfter(earlier, random);
    if (uses("restore", 0.2)) input.restore = true;
  }
  if (uses("connect", 0.05)) input.connect = true;
  if (uses("maxProtocolVersion", 0.04)) client.maxProtocolVersion = random.pick(ERAS);
  const stream = response(producer, topics, "r1");
  if (random.chance(DEFECT_RATE)) {
    addDefect(stream, producer);
    if (uses("lenient", 0.15)) client.lenient = true;
  }
  return tidy({ ...made, stream });
}

export function generate(seed: string, ground: Ground): Case {
  let made = draw(seed, ground);
  for (let again = 1; !ground.unspecified && isUnspecified(made); again++)
    made = draw(`${seed}/${again}`, ground);
  return made;
}
