// Protobuf written by hand, so that the codec's tests do not depend on its encoder.
import { CodecError } from "../src/protobuf.js";

type Piece = number | string | Piece[];

const flat = (pieces: Piece[]): number[] =>
  pieces.flatMap((piece) =>
    typeof piece === "string" ? [...Buffer.from(piece)] : Array.isArray(piece) ? flat(piece) : [piece],
  );

export function varint(value: number | bigint): number[] {
  const bytes = [];
  let rest = BigInt.asUintN(64, BigInt(value));
  for (; rest > 127n; rest >>= 7n) bytes.push(Number(rest & 127n) | 128);
  bytes.push(Number(rest));
  return bytes;
}

export const tag = (no: number, wireType: number) => varint(no * 8 + wireType);

export const int = (no: number, value: number | bigint) => [...tag(no, 0), ...varint(value)];

/** A length-delimited field. */
export function len(no: number, ...pieces: Piece[]) {
  const body = flat(pieces);
  return [...tag(no, 2), ...varint(body.length), ...body];
}

export const base = (type: number, ...pieces: Piece[]) => len(1, int(1, type), pieces);

export const frame = (...pieces: Piece[]) => Uint8Array.from(flat(pieces));

/** The error that `action` must throw. */
export function failure(action: () => unknown): CodecError {
  try {
    action();
  } catch (error) {
    if (error instanceof CodecError) return error;
    throw error;
  }
  throw new Error("Nothing was thrown.");
}
