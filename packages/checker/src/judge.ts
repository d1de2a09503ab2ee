// Judges one stream. It is the scene of the producer rules, and gives each breach its place in the file.

import { type ExpandedEvent, isObject, quote } from "@runwire/core";
import {
  type Asked,
  type Breach,
  createProducerRules,
  type ProducerRules,
  type Scene,
  type Table,
} from "@runwire/core/producer";
import type { Event } from "@runwire/protocol";
import { trackCoverage } from "./coverage.js";
import { excerptOf } from "./excerpt.js";
import { Findings, type Place } from "./findings.js";
import type { Frame, FrameSink } from "./frames/frame.js";
import { createLifecycle, type Lifecycle } from "./lifecycle.js";
import type { Ending } from "./recording/body.js";
import { repair } from "./repair/event.js";
import { type Parsed, parseFrame } from "./repair/parse.js";
import { Recent } from "./rules/recent.js";

const FORGOT = "The stream has more ids than the checker keeps. Reuse of an id from far back is not seen.";

/** Takes one stream frame by frame through repair, the shared stages and the producer's own rules. */
export class Judge implements FrameSink, Scene {
  input: Asked | undefined;
  size = 0;
  lost = 0;
  /** How many frames, or events where a frame held several, have been taken. */
  count = 0;

  readonly #given: Asked | undefined;
  readonly #lifecycle: Lifecycle;
  readonly #rules: ProducerRules;
  readonly #cover: (event: Event) => void;
  #place: Place;
  #breachedAt: Place | undefined;
  /** The frame in hand, for an excerpt: its text, or the value that its bytes stand for. */
  #source: unknown;
  #damaged: readonly string[] = [];
  #hasEvents = false;
  /** Findings that count only if no further run starts. */
  #ofLastRun = new Findings();
  /** A frame that stops short. If it is the last, the defect is the end of the stream and not the frame. */
  #cut: { frame: Frame; parsed: Parsed } | undefined;

  constructor(
    readonly findings: Findings,
    private readonly stream: number,
    input: Asked | undefined,
    private readonly onEvent?: (event: ExpandedEvent, place: Place) => void,
  ) {
    this.input = input;
    this.#given = input;
    this.#place = { stream };
    this.#cover = trackCoverage(findings.judged);
    this.#rules = createProducerRules(this);
    const damage = (...fields: string[]): void => {
      this.#damaged = [...this.#damaged, ...fields];
    };
    this.#lifecycle = createLifecycle(this, damage, (event) => this.#watch(event));
  }

  frame(frame: Frame): void {
    if (this.#cut) this.#take(this.#cut.frame, this.#cut.parsed);
    const parsed = parseFrame(frame);
    this.#cut = parsed.isCut ? { frame, parsed } : undefined;
    if (!this.#cut) this.#take(frame, parsed);
  }

  framing(breach: Breach, line?: number): void {
    this.findings.add(breach, { stream: this.stream, ...(line !== undefined && { line }) });
  }

  end(ending: Ending): void {
    const state = this.#lifecycle.end();
    if (this.#cut) this.#enter(this.#cut.frame);
    this.#damaged = [];
    const isWhole = ending === "closed" || ending === "reset";
    const unclosed = {
      rule: "SSE-2",
      cause: "close",
      fix: "End the response properly after RUN_FINISHED or RUN_ERROR.",
    };

    if (state === "ended" || isWhole) this.judged("RUN-7");
    if (state === "ended") {
      if (this.#cut?.parsed.breach && isWhole) this.breach(this.#cut.parsed.breach);
      else if (ending === "timeout")
        this.breach({
          ...unclosed,
          message: "The run has ended, but the response was still open when time ran out.",
        });
      else if (ending === "reset")
        this.breach({
          ...unclosed,
          message: "The run has ended, but the connection broke before the response was complete.",
        });
    } else if (!isWhole) {
      const why = ending === "timeout" ? "Time ran out" : "The recording was stopped";
      this.findings.note("unfinished", `${why} before the run ended, so its end was not judged.`);
    } else if (state === "truncated" && (this.#hasEvents || this.#cut || this.count === 0)) {
      const how = ending === "reset" ? "The connection broke" : "The stream stops";
      let where = "";
      if (this.#cut) where = " inside a frame";
      else if (this.count === 0) where = " before any event";
      this.breach({
        rule: "RUN-7",
        cause: "truncated",
        message: `${how}${where}, with no RUN_FINISHED or RUN_ERROR.`,
        fix: "Catch what is thrown while streaming, and send RUN_ERROR. If the producer did finish, look for a proxy's timeout.",
        consumerRule: "RUN-10",
      });
    }
    this.#rules.end();
    this.findings.absorb(this.#ofLastRun);
  }

  isDamaged(field: string): boolean {
    return this.#damaged.includes(field);
  }

  judged(...rules: string[]): void {
    for (const rule of rules) this.findings.judged.add(rule);
  }

  table<Value>(): Table<Value> {
    return new Recent(() => this.note(FORGOT));
  }

  hazard({ rule, cause, message, fix }: Breach): void {
    // On an event that has a finding, this would only be the same defect again.
    if (this.#breachedAt === this.#place) return;
    const text = `Event ${this.#place.eventIndex} breaks no rule, but can lose data (${rule}). ${message} ${fix}`;
    this.findings.note("not-judged", text, `${rule} ${cause}`);
  }

  breach(breach: Breach): void {
    this.#breachedAt = this.#place;
    this.#pin(breach, this.findings)();
  }

  breachIfRequested(breach: Breach): void {
    this.#pin(breach, this.#ofLastRun)();
  }

  suspect(breach: Breach): () => void {
    return this.#pin(breach, this.findings);
  }

  note(message: string, cause?: string): void {
    this.findings.note("not-judged", message, cause);
  }

  /** Ties a breach to the frame in hand, and returns the function that files it. */
  #pin(breach: Breach, findings: Findings): () => void {
    if (this.isDamaged(breach.path?.split("/")[1] ?? "")) return () => {};
    const place = this.#place;
    // A protobuf frame is shown as the JSON that it stands for.
    if (isObject(this.#source)) this.#source = JSON.stringify(this.#source);
    const excerpt = typeof this.#source === "string" ? excerptOf(this.#source, breach.path) : undefined;
    return () => findings.add(breach, place, excerpt);
  }

  /** Makes a frame the one in hand. `value` is what a protobuf frame decoded to. */
  #enter(frame: Frame, value?: unknown): void {
    const { line, offset } = frame;
    const { stream } = this;
    const eventIndex = this.count++;
    // Spelt out, because a spread costs as much as the parsing of a small event.
    if (line !== undefined) this.#place = { stream, eventIndex, line };
    else this.#place = offset === undefined ? { stream, eventIndex } : { stream, eventIndex, offset };
    if ("text" in frame) {
      this.#source = frame.text;
      this.size = frame.text.length;
    } else if ("bytes" in frame) {
      this.#source = value ?? Buffer.from(frame.bytes.subarray(0, 40)).toString("hex");
      this.size = frame.bytes.length;
    } else {
      this.#source = undefined;
      this.size = 0;
    }
    this.#damaged = [];
  }

  #take(frame: Frame, { values, breach, isGuess = false, isLost }: Parsed): void {
    this.#enter(frame, values[0]);
    if (breach) this.breach(breach);
    if (isLost) this.#lose(frame);

    for (const [index, value] of values.entries()) {
      if (index > 0) this.#enter(frame);
      if (!this.#hasEvents) this.judged("PROC-10", "PROC-11");
      const repaired = repair(value, isGuess, (found) => this.breach(found));
      if (!repaired) {
        if (isGuess || typeof (value as { type?: unknown } | null)?.type !== "string") this.#lose(frame);
        continue;
      }
      this.#hasEvents = true;
      this.#damaged = repaired.damaged;
      this.#cover(repaired.event);
      this.#lifecycle.push(repaired.event);
    }
  }

  #lose(frame: Frame): void {
    this.lost++;
    // A copy of the start, because a slice would keep the whole frame alive.
    if ("text" in frame) this.#lifecycle.lose(structuredClone(frame.text.slice(0, 1000)));
    else if ("bytes" in frame) this.#lifecycle.lose(undefined);
    // A frame that is too large carries data, and so opens and closes nothing.
    else this.#lifecycle.lose("");
  }

  #watch(event: ExpandedEvent): void {
    if (event.type === "RUN_STARTED") {
      this.#ofLastRun = new Findings();
      // An echo tells the tools and the state. Its ids are the producer's word, and prove nothing.
      this.input = this.#given ?? (event.input && { ...event.input, threadId: undefined, runId: undefined });
    } else if (event.type === "RUN_ERROR") {
      this.findings.note("run-error", `The run failed, which breaks no rule: ${quote(event.message, 200)}.`);
    }
    this.#rules.check(event);
    this.#rules.record(event);
    this.onEvent?.(event, this.#place);
  }
}
