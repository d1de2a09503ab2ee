// The one form into which every recording, and every live response, is read.
import type { Body } from "./body.js";

/** One request and its response, or as much of them as a recording kept. */
export interface Exchange {
  /** Tells the streams of one recording apart. */
  readonly name: string;
  /** The request's body. */
  readonly input?: unknown;
  readonly response?: {
    readonly status: number;
    readonly contentType: string | undefined;
    /** Where a redirect points, without credentials. */
    readonly location?: string | undefined;
  };
  /** The request's `Accept` header. */
  readonly accept?: string | undefined;
  readonly body: Body;
  /** No editor or shell has had the body, so its line ends and encoding are the producer's. */
  readonly exact: boolean;
  /** Lines of the file that come before the body. */
  readonly linesBefore?: number;
  /** Of a live exchange: what else than buffering can make its events arrive together. */
  readonly timing?: {
    /** The agent shares this machine, so a busy machine delays it too. */
    readonly isLocal: boolean;
    /** The longest time so far for which this process did not get to read, in milliseconds. */
    longestStall(): number;
  };
}
