// Reads a recording into memory, for a replay or a draft fixture.
import { Findings } from "../findings.js";
import type { Format, Frame } from "../frames/frame.js";
import { detectFormat, readFrames, unreadable } from "../frames/read.js";
import { parseFrame } from "../repair/parse.js";
import { Body, type Ending, type Read } from "./body.js";
import type { Exchange } from "./exchange.js";
import { openRecording, type Source } from "./open.js";

/** One exchange of a recording, whole and in memory. */
export interface Recorded {
  readonly input: unknown;
  readonly response: { readonly status: number; readonly contentType: string | undefined } | undefined;
  readonly format: Format | undefined;
  /** The body as it arrived. */
  readonly reads: readonly Read[];
  /** Each frame as JSON text, or as whatever text stood in its place. `at` is when it arrived. */
  readonly frames: readonly { readonly text: string; readonly at: number | undefined }[];
  readonly ending: Ending;
}

async function load(exchange: Exchange): Promise<Recorded> {
  const { input, response } = exchange;
  const format = await detectFormat(exchange);
  if (!format && !response) throw unreadable(await exchange.body.peek());
  const reads: Read[] = [];
  for await (const read of exchange.body) reads.push(read);

  const body = new Body(reads.values());
  const frames: Recorded["frames"][number][] = [];
  const frame = (found: Frame): void => {
    // Text is kept as it is, so that a replay has the faults of the original.
    const texts =
      "text" in found ? [found.text] : parseFrame(found).values.map((value) => JSON.stringify(value));
    for (const text of texts) frames.push({ text, at: body.at });
  };
  if (format)
    await readFrames({ ...exchange, body }, format, { frame, framing: () => {}, findings: new Findings() });
  return { input, response, format, reads, frames, ending: exchange.body.ending ?? "closed" };
}

/** Reads a recording in any format without judging it. Only a HAR file has more than one exchange. */
export async function readRecording(source: Source): Promise<Recorded[]> {
  const all: Recorded[] = [];
  await openRecording(source, new Findings(), async (exchange) => {
    all.push(await load(exchange));
  });
  return all;
}
