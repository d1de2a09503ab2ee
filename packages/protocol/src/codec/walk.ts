// What both directions of the codec share: its error, its options, and its place in the event.
import { MAX_DEPTH, MAX_ENTRIES } from "../json.js";

/** Why an event could not be encoded or decoded. */
export type CodecErrorCode = "invalid-frame" | "unknown-event" | "limit" | "invalid-event";

/**
 * The only error of the codec. `unknown-event` is a well-formed frame from a newer producer, which a reader
 * skips. `invalid-event` comes from encoding, `invalid-frame` from decoding, and `limit` from either.
 */
export class CodecError extends Error {
  override readonly name = "CodecError";
  readonly code: CodecErrorCode;
  /** With the code `limit`, which one was passed. */
  readonly limit: "depth" | "entries" | undefined;

  constructor(
    code: CodecErrorCode,
    message: string,
    options?: ErrorOptions & Partial<Pick<CodecError, "limit">>,
  ) {
    super(message, options);
    this.code = code;
    this.limit = options?.limit;
  }
}

/** The limits of `encodeEvent` and `decodeEvent`, and a listener for what they leave out. */
export interface CodecOptions {
  /** How deep JSON objects and arrays may nest, the event being level 1. The default is 512. */
  maxDepth?: number;
  /**
   * How many list elements an event may have, free JSON not counted. The default is 1,000,000. An element can
   * take two bytes on the wire and a hundred in memory, so a limit on the frame's size is not enough.
   */
  maxEntries?: number;
  /** Told the JSON Pointer of each content part that is left out because its kind is unknown. */
  onDropped?(path: string): void;
}

/** Where one call of the codec is in its event, for errors, dropped parts and the depth limit. */
export class Walk {
  readonly path: (string | number)[] = [];
  private readonly code: CodecErrorCode;
  private readonly options: CodecOptions | undefined;
  private readonly maxDepth: number;
  private entries = 0;
  /** Stays true if the caller's `onDropped` throws, so that its error is passed on as it is. */
  private inCallback = false;

  constructor(code: CodecErrorCode, options: CodecOptions | undefined) {
    this.code = code;
    this.options = options;
    this.maxDepth = options?.maxDepth ?? MAX_DEPTH;
  }

  /** Called for an object or array that is `below` levels under the current place. */
  checkDepth(below: number): void {
    if (this.path.length + below >= this.maxDepth) {
      throw new CodecError("limit", `The event is nested more than ${this.maxDepth} levels deep.`, {
        limit: "depth",
      });
    }
  }

  countElement(): void {
    const max = this.options?.maxEntries ?? MAX_ENTRIES;
    if (++this.entries <= max) return;
    throw new CodecError("limit", `The event has more than ${max} entries.`, { limit: "entries" });
  }

  dropped(): void {
    this.inCallback = true;
    this.options?.onDropped?.(this.pointer());
    this.inCallback = false;
  }

  fail(problem: string): never {
    throw this.error(problem);
  }

  /** What to throw in place of `error`, which can come from protobuf-es, the engine or the caller's code. */
  translate(error: unknown): unknown {
    if (error instanceof CodecError || this.inCallback) return error;
    const problem = error instanceof Error ? error.message : "reading it threw";
    // Groups nested past protobuf-es's own limit, or a `maxDepth` above what the stack holds.
    if (/recursion|call stack/i.test(problem)) {
      return new CodecError("limit", "The event is nested too deep to follow.", {
        limit: "depth",
        cause: error,
      });
    }
    return this.error(problem, { cause: error });
  }

  private error(problem: string, options?: ErrorOptions): CodecError {
    const action = this.code === "invalid-frame" ? "decode the protobuf frame" : "encode the event";
    const place = this.path.length > 0 ? ` at ${this.pointer()}` : "";
    return new CodecError(this.code, `Cannot ${action}${place}: ${problem}.`, options);
  }

  /** Holds only the proto's own keys and indexes, so nothing in it needs escaping. */
  private pointer(): string {
    return `/${this.path.join("/")}`;
  }
}
