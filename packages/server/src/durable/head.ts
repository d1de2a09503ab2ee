// What is stored of a thread beside its messages and state.
import type { Message } from "@runwire/protocol";
import type { Asking } from "../approvals/asking.js";
import type { Terminal } from "../ending.js";

/** One run, or with no `runId` a `put` or a deletion. */
export interface Version {
  /** Names this one execution to the store, and this version in a revision. */
  readonly writer: string;
  readonly runId?: string;
  /** If the run's client had to be caught up: how many messages it held in their order. */
  readonly shared?: number;
  end?: Terminal;
}

export interface OpenAsking extends Asking {
  /** The number of the version that asked, and the id of its run. */
  readonly askedIn: number;
  readonly runId: string;
  /** The id of the thread's last message at that time. */
  readonly askedAfter?: string;
  /** An earlier run has raised an interrupt of this id. */
  readonly isRepeat: boolean;
}

/** An answer that the latest run was given, or an earlier approval whose call that run may yet make. */
export interface TakenAnswer {
  readonly interruptId: string;
  /** Of an approval, until that call has a result. */
  toolCallId?: string;
  readonly isGranted: boolean;
}

export interface Head {
  /** The number of the latest version, counted from 1. */
  number: number;
  /** The latest versions, oldest first. */
  versions: Version[];
  /** The number of the version that last deleted the thread. */
  deletedIn?: number;

  open: OpenAsking[];
  /** The id of every interrupt that has been raised. */
  askedIds: string[];
  taken: TakenAnswer[];
  /** The names of the frontend tools that the latest run was offered. */
  tools: readonly string[];
  /** The ids of the calls that the latest run left to the application. */
  pendingIds: readonly string[];
  /** The last message that the latest run's request added, or else the one that the run went on from. */
  start?: { readonly messageId: string; readonly isAdded: boolean };

  /** The ids of the results of approved calls, which only an edit may remove. */
  approvedIds: string[];
  /** The ids of the messages that a client could add again, had they not been removed. */
  removedIds: string[];
  /** A digest of each earlier wording of a user's message. A client that still sends one has not edited it. */
  formerWordings: string[];
}

/** What a request or a `put` does to a thread. A run's events follow it in the log. */
export interface Beginning extends Omit<Version, "end"> {
  readonly type: "begin";
  /** What is left of the history, if it does not all stay: so many messages, or these. */
  readonly kept?: number | readonly Message[];
  /** A result goes beside its call, and any other message at the end. */
  readonly added: readonly Message[];
  /** The id of the last of them that the client sent. */
  readonly promptId?: string;
  /** The ids of the interrupts that stay open. */
  readonly openIds: readonly string[];
  readonly taken: readonly TakenAnswer[];
  readonly tools: readonly string[];
  readonly formerWordings: readonly string[];
}

export function emptyHead(): Head {
  return {
    number: 0,
    versions: [],
    open: [],
    askedIds: [],
    taken: [],
    tools: [],
    pendingIds: [],
    approvedIds: [],
    removedIds: [],
    formerWordings: [],
  };
}
