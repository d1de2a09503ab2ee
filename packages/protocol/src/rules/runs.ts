// The text of the rules for runs and their parts, such as subagents and interrupts.
import type { Section } from "./rule.js";

export const lifecycle: Section = {
  title: "Lifecycle",
  specPage: "/spec/1.0/events/lifecycle",
  byId: {
    "RUN-1": [
      "MUST",
      "both",
      "A stream opens with `RUN_STARTED` or `RUN_ERROR`. Inside a run, any event but `RUN_STARTED` may come. A finished run can be followed by a new `RUN_STARTED`, or by a `RUN_ERROR` that makes it a failed run; a failed run only by `RUN_STARTED`. An event out of its phase is fatal.",
      "With `lenient`, events before the first `RUN_STARTED` count as that run's, events after `RUN_FINISHED` continue the run, which must then end again, and a `RUN_FINISHED` after `RUN_ERROR` is ignored; all three warn.",
    ],
    "RUN-2": [
      "MUST",
      "both",
      "Every item, reasoning span, step and announced subagent is closed before `RUN_FINISHED`, whichever outcome it has; one left open is fatal. `RUN_ERROR` may come at any point and closes everything, so nothing is open when the next run starts.",
      "With `lenient`, open steps, spans and messages are closed with a warning; an open tool call is still fatal.",
    ],
    "RUN-3": [
      "MUST",
      "producer",
      "A run's `RUN_STARTED` and `RUN_FINISHED` agree on `runId` and name the `threadId` of the input. The run that was asked for has the input's `runId` and is the last on the stream, behind any replayed ones.",
      "Runwire's client accepts other ids with a notice.",
    ],
    "RUN-4": [
      "MUST",
      "both",
      "A run starts from the messages and state that the one before it left. Streaming a held message again would add to it, so a producer repeats held data only in snapshots.",
    ],
    "RUN-5": [
      "MAY",
      "producer",
      "These are optional: an echo of the input and a `parentRunId` (the run that spawned this one) on `RUN_STARTED`, a `result`, `usage`, and a `code` of the producer's choosing on `RUN_ERROR`.",
    ],
    "RUN-6": [
      "MUST",
      "consumer",
      "A run finishes as `success`, `interrupt` or `cancelled`. It is a success if it gives no outcome, or one that is unknown and therefore removed.",
    ],
    "RUN-7": [
      "MUST",
      "producer",
      "A producer that stops early on purpose closes what is open and finishes with `cancelled`, or sends `RUN_ERROR` if it cannot. The run after that does not resume it.",
    ],
    "RUN-8": ["SHOULD", "producer", "A cancelled run has no `result`."],
    "RUN-9": [
      "MUST",
      "consumer",
      "The application can tell five endings apart: success, interrupt, cancelled, the agent's `RUN_ERROR` (which is a valid stream), and a rejected stream. None of them takes away output that has arrived.",
      "Runwire reports a `RUN_ERROR` that follows `RUN_FINISHED` as the outcome `error`, and quotes the agent's reason when it rejects a stream after one.",
    ],
    "RUN-10": [
      "MUST",
      "consumer",
      "A stream that ends before its terminal event is truncated, also when the consumer aborted it. The output is kept, but the run has no outcome: no `RUN_FINISHED` is made up and no success is reported. A retry uses a fresh `runId`. Raising an error is up to the consumer.",
      "Runwire raises one.",
    ],
    "RUN-11": [
      "MUST",
      "producer",
      "`usage` lists each pair of provider and model once. `cachedInputTokens` and `cacheWriteInputTokens` are disjoint shares of `inputTokens`, `reasoningTokens` is a share of `outputTokens`, and `totalTokens` is the sum of input and output. A provider's figures are converted to these meanings.",
    ],
    "RUN-12": [
      "MUST",
      "both",
      "A count that nobody reported is left out, and is not read as zero. A run's usage covers its subagents, but neither its child runs nor the run that it resumes.",
    ],
    "RUN-13": [
      "CHOICE",
      "consumer",
      "From an echoed input, the client appends the messages whose ids are new to it, and ignores the other messages and the state. An echo's `state: null` is dropped without a warning, and absent `tools` and `context` are filled in as `[]`. A call's `result` is that of the stream's last run to succeed without failing later.",
    ],
  },
};

export const steps: Section = {
  title: "Steps",
  byId: {
    "STEP-1": [
      "MUST",
      "both",
      "A step is identified by its `stepName` together with its tag, so a `STEP_FINISHED` without a tag speaks of the root's step. It is fatal to start a step that is open, or to finish one that is not.",
    ],
    "STEP-2": [
      "MAY",
      "producer",
      "Steps need not nest, can overlap anything, and can take a name again once it is finished. They have no effect on messages or state.",
    ],
  },
};

export const subagents: Section = {
  title: "Subagents",
  specPage: "/spec/1.0/events/subagents",
  byId: {
    "SUB-1": [
      "MUST",
      "producer",
      "Within a run, a tag stands for a single invocation of a subagent. `SUBAGENT_*` events always have one; `RUN_*` events and `MESSAGES_SNAPSHOT` never do.",
    ],
    "SUB-2": ["MUST", "consumer", "A tag is valid without a `SUBAGENT_STARTED` for it."],
    "SUB-3": ["SHOULD", "producer", "A producer that can send `SUBAGENT_STARTED` for an invocation does so."],
    "SUB-4": [
      "MUST",
      "producer",
      "If an invocation is announced, no event with its tag comes before the announcement.",
    ],
    "SUB-5": [
      "MUST",
      "producer",
      "A run announces an id only once, names as `parentSubagentRunId` only an invocation that it has announced (running or ended), and ends only an invocation that is running.",
      "Runwire's client treats each breach as fatal.",
    ],
    "SUB-6": [
      "MUST",
      "both",
      "`SUBAGENT_ERROR` ends its invocation and nothing else. `SUBAGENT_FINISHED` has the outcome `success`, which is the default and has no `interruptIds`, or `suspended`, which may list them. A suspended invocation can go on under its id in a later run.",
    ],
    "SUB-7": [
      "MUST",
      "both",
      "An item or activity is owned by the tag that opened it, or by the root. Continuing, ending, reopening or patching it under another tag is fatal, but `ACTIVITY_SNAPSHOT` never is. Doing so untagged is accepted, and keeps the owner.",
    ],
    "SUB-8": [
      "MUST",
      "both",
      "A call belongs to the owner of its parent message. A call without a tag takes that owner, and one with a different tag is fatal.",
    ],
    "SUB-9": [
      "MUST",
      "consumer",
      "The events of several invocations can be mixed at will, and the end of one leaves what the others have open. A run has a single state: on state events, `CUSTOM` and `RAW`, the tag only says who sent them.",
    ],
    "SUB-10": [
      "CHOICE",
      "consumer",
      "Owners are recorded separately for messages, for calls, for reasoning (spans and messages alike) and for activities. A record outlives its item's END and lasts until the run ends. An opening event or an echoed input records an owner only where there is none. A messages snapshot (whose calls get their message's tag), a result (for its own message, whoever made the call) and an activity snapshot that replaces all set it regardless. Nothing is recorded for the history in the request, or for a parent that TOOL-4 creates.",
    ],
    "SUB-11": [
      "CHOICE",
      "consumer",
      "It is fatal too when `REASONING_END` or an encrypted value has a tag other than its target's owner, and when a call is reopened without a tag under a parent of another owner. It is accepted when a tag is used after its invocation has ended, and when an invocation ends while its explicit items, steps or child invocations are open.",
    ],
  },
};

export const interrupts: Section = {
  title: "Interrupts",
  byId: {
    "INT-1": [
      "MUST",
      "producer",
      "A producer that needs input finishes the run with the outcome `interrupt` and one or more interrupts, whose ids differ; an empty list is fatal. Any text can be the `reason`, and a tag says which subagent is asking.",
    ],
    "INT-2": [
      "MUST",
      "consumer",
      "After an interrupted run, the next input has the same thread, messages and state, and its `resume` answers each of that run's interrupts exactly once: as `resolved`, with the answer in `payload`, or as `cancelled`. It has no other entries.",
      "Runwire sends one that it is given, with a notice.",
    ],
    "INT-3": [
      "MUST",
      "consumer",
      "No request is made while an interrupt lacks an entry, or while one that the consumer holds to have expired is answered as `resolved`. An expired interrupt is answered as `cancelled`.",
    ],
    "INT-4": ["MAY", "producer", "A producer can take `resume` at its word and keep no record between runs."],
    "INT-5": [
      "SHOULD",
      "producer",
      "A producer that gets an entry for an interrupt it did not raise, or with nothing to resume, warns and runs without it.",
    ],
    "INT-6": [
      "MUST",
      "producer",
      "If a producer sees that an interrupt went unanswered, it neither carries out nor drops the action behind it, and the run is no success. It refuses the input, through the transport or with `RUN_ERROR` as the first event, or it does what was answered and asks again.",
    ],
    "INT-7": [
      "CHOICE",
      "consumer",
      "An interrupt has expired when `expiresAt` is an ISO 8601 time (UTC if it has no offset) that is not in the future; any other value never expires. The open interrupts are those of the latest `RUN_FINISHED`, and neither `RUN_ERROR` nor truncation clears them, but one is closed when the agent then answers a call of its `toolCallId`. A snapshot does that if it gives a held call its first result, or adds an answered call after the last user message. `connect`, which only reads history, demands no answers.",
    ],
  },
};
