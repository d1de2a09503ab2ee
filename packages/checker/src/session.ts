// One check from start to result: it judges each exchange, and says which rules were put to the test.

import type { ExpandedEvent } from "@runwire/core";
import type { Asked } from "@runwire/core/producer";
import { coverage, type Unjudged } from "./coverage.js";
import { CheckError } from "./error.js";
import { type Finding, Findings, type Note, type Place } from "./findings.js";
import type { Format } from "./frames/frame.js";
import { detectFormat, readFrames, unreadable } from "./frames/read.js";
import { toAsked } from "./input.js";
import { Judge } from "./judge.js";
import type { Exchange } from "./recording/exchange.js";
import { Buffering } from "./rules/buffering.js";
import { judgeResponse, refusal } from "./rules/response.js";

/** What every kind of check can be given. */
export interface CheckOptions {
  /** The `RunAgentInput` that the stream answers, whole or in part. Several rules cannot be judged without it. */
  readonly input?: unknown;
  /**
   * Sees each event as the checker understood it: mended, and with chunks expanded. `at` is when it arrived,
   * in milliseconds since the request, if that is known.
   */
  onEvent?(event: ExpandedEvent, place: Place, at: number | undefined): void;
}

/** One response: of the target, of an entry in a HAR file, or to a probe. */
export interface StreamSummary {
  readonly name: string;
  /** Absent if the body held no events in any format, or was not read. */
  readonly format?: Format;
  readonly status?: number;
  /** What a finding's `line` counts in: the file itself, or a response's body. */
  readonly lines?: "file" | "body";
  /** Absent for a probe, whose events are not checked. */
  readonly events?: number;
}

/** What a check found. The producer conforms, as far as was judged, if there are no `findings`. */
export interface CheckResult {
  readonly findings: readonly Finding[];
  readonly notes: readonly Note[];
  readonly streams: readonly StreamSummary[];
  /** The ids of the rules that were put to the test, kept or not. */
  readonly judged: readonly string[];
  readonly unjudged: readonly Unjudged[];
}

/** Gathers the findings of one or more exchanges. */
export class Session {
  readonly findings = new Findings();
  readonly streams: StreamSummary[] = [];

  async judge(exchange: Exchange, { input, onEvent }: CheckOptions): Promise<void> {
    const { name, response, accept, body } = exchange;
    const { findings } = this;
    const stream = this.streams.length;
    const asked = input === undefined ? this.#recordedInput(exchange) : toAsked(input);
    const format = await detectFormat(exchange);
    const head = format ? "" : await body.peek();

    if (!format && !response) throw unreadable(head);
    if (response) {
      if (!format && response.status >= 300) throw refusal(response, head);
      if (!format && head === "" && (body.ending === "timeout" || body.ending === "abandoned"))
        throw new CheckError(
          "timeout",
          "The response began, but no byte of its body came in time. A proxy may be holding it back.",
        );
      for (const rule of ["SSE-2", "SSE-5", "PB-3"]) findings.judged.add(rule);
      for (const breach of judgeResponse(response, accept, format, head)) findings.add(breach, { stream });
    }

    const buffering = new Buffering();
    const judge = new Judge(findings, stream, asked, (event, place) => {
      buffering.add(body.at, event.timestamp);
      onEvent?.(event, place, body.at);
    });
    if (format) {
      if (format === "protobuf" || format === "sse") findings.judged.add(format === "sse" ? "SSE-2" : "PB-4");
      await readFrames(exchange, format, judge);
      judge.end(body.ending ?? "closed");
    }
    const buffered = buffering.verdict(exchange.timing);
    if (buffered) findings.note("buffered", buffered);
    this.streams.push({
      name,
      ...(format && { format }),
      ...(response && { status: response.status }),
      lines: exchange.exact ? "body" : "file",
      events: judge.count,
    });
  }

  result(): CheckResult {
    const { findings, streams } = this;
    return { findings: findings.list(), notes: findings.notes, streams, ...coverage(findings.judged) };
  }

  /** A recorded request can be as wrong as it likes: it is not the producer's. */
  #recordedInput({ input }: Exchange): Asked | undefined {
    try {
      return input === undefined ? undefined : toAsked(input);
    } catch (error) {
      if (!(error instanceof CheckError)) throw error;
      this.findings.note("not-judged", `The recorded request was not used. ${error.message}`);
      return undefined;
    }
  }
}
