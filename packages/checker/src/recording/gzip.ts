/** Reads gzip as it is: a `.gz` file, or a body that curl saved without `--compressed`. */
import { pipeline, Readable } from "node:stream";
import { constants, createGunzip } from "node:zlib";
import { CheckError } from "../error.js";
import { Body, type Read } from "./body.js";

const SIGNATURE = "\x1f\x8b";

/** The body itself, unless it is gzip. */
export async function gunzipped(body: Body): Promise<Body> {
  const head = await body.peek((start) => start.length >= SIGNATURE.length);
  return head.startsWith(SIGNATURE) ? new Body(inflate(body)) : body;
}

async function* inflate(body: Body): AsyncGenerator<Read, "abandoned" | undefined> {
  const packed = Readable.from(body).map(({ bytes }: Read) => bytes);
  // The pipeline's error also ends the loop below, which is where we take it.
  const unpacked = pipeline(packed, createGunzip({ flush: constants.Z_SYNC_FLUSH }), () => {});
  try {
    for await (const bytes of unpacked) yield { bytes };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // A capture that was stopped has no trailer, and all before that point is sound.
    if (code === "Z_BUF_ERROR") return "abandoned";
    throw new CheckError("unreadable", `The recording is compressed with gzip, and is damaged: ${message}.`);
  }
  return undefined;
}
