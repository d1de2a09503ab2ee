// What the agent and the network may do with a request. The first choice of each list is the plainest, since a
// failing plan shrinks towards it.
import fc from "fast-check";

export type Act =
  | { act: "say" | "sayNothing" | "think" | "show" | "ask" | "snapshot" | "forgetOldTurns" | "snapshotState" }
  | { act: "setKey" | "removeKey"; key: string }
  | CallAct;

export interface CallAct {
  act: "call";
  /** The agent answers `search` at once, and `refund` after an approval. The rest are in `application.ts`. */
  tool: "clock" | "refund" | "search" | "slow" | "pick" | "close" | "unheard-of";
  reusesId: boolean;
  /** Its arguments are those of every other such call. */
  isAlike: boolean;
  parent: "new" | "none" | "last" | "one for the turn";
  sent: "once" | "twice" | "in a snapshot" | "around a search";
}

/** A place in a response: so many bytes into a frame. Both numbers wrap around. */
export interface Place {
  frame: number;
  byte: number;
}

export interface Network {
  /** The response waits here until a `deliver` step, so that other steps happen in the middle of it. */
  pause?: Place;
  fault?: { kind: "cut" | "reset" | "garbage" | "status 500"; at: Place };
}

export interface Reply extends Network {
  acts: Act[];
  end: "success" | "error" | "cancelled";
  /** How an approved call is sent again before its result. */
  restates?: "under its parent" | "under a new parent" | "with no arguments" | "with its whole turn";
}

export interface Replay extends Network {
  form:
    | "events"
    | "snapshot"
    | "snapshot, then events"
    | "a short snapshot first"
    | "the last run"
    | "a log"
    | "empty";
}

const sometimes = <T>(value: fc.Arbitrary<T>, oneIn: number) =>
  fc.oneof(
    { withCrossShrink: true },
    { weight: oneIn - 1, arbitrary: fc.constant(undefined) },
    { weight: 1, arbitrary: value },
  );

export const stateKey = fc.constantFrom("a", "b", "c");

const call: fc.Arbitrary<CallAct> = fc.record({
  act: fc.constant("call"),
  tool: fc.constantFrom(
    "clock",
    "refund",
    "refund",
    "search",
    "search",
    "slow",
    "pick",
    "close",
    "unheard-of",
  ),
  reusesId: fc.boolean(),
  isAlike: fc.boolean(),
  parent: fc.constantFrom("new", "none", "last", "one for the turn"),
  sent: fc.constantFrom("once", "once", "once", "twice", "in a snapshot", "around a search"),
});

const act: fc.Arbitrary<Act> = fc.oneof(
  { weight: 2, arbitrary: fc.constant({ act: "say" as const }) },
  { weight: 5, arbitrary: call },
  { weight: 1, arbitrary: fc.record({ act: fc.constantFrom("setKey", "removeKey"), key: stateKey }) },
  {
    weight: 2,
    arbitrary: fc.record({
      act: fc.constantFrom(
        "sayNothing",
        "think",
        "show",
        "ask",
        "snapshot",
        "forgetOldTurns",
        "snapshotState",
      ),
    }),
  },
);

const place = fc.record({ frame: fc.nat(40), byte: fc.oneof(fc.constant(0), fc.nat(400)) });

const network = {
  pause: sometimes(place, 5),
  fault: sometimes(
    fc.record({ kind: fc.constantFrom("cut", "reset", "garbage", "status 500"), at: place }),
    3,
  ),
};

const reply: fc.Arbitrary<Reply> = fc.record({
  acts: fc.array(act, { maxLength: 4 }),
  end: fc.constantFrom("success", "success", "success", "success", "error", "cancelled"),
  restates: sometimes(
    fc.constantFrom("under its parent", "under a new parent", "with no arguments", "with its whole turn"),
    2,
  ),
  ...network,
});

/** The replies to a turn's runs. When they run out, the agent says one sentence. */
export const replies = fc.array(reply, { minLength: 1, maxLength: 2 });

export const replay: fc.Arbitrary<Replay> = fc.record({
  form: fc.constantFrom(
    "events",
    "snapshot",
    "snapshot, then events",
    "a short snapshot first",
    "the last run",
    "a log",
    "empty",
  ),
  ...network,
});
