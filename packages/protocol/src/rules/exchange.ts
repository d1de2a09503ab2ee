// The text of the rules for an exchange as a whole, such as its input and its version.
import type { Section } from "./rule.js";

export const processing: Section = {
  title: "Processing",
  byId: {
    "PROC-1": [
      "MUST",
      "consumer",
      "An event passes the same stages in the same sequence, whether it is live, replayed or read after a reconnect: translation of retired shapes, middleware, enforcement, chunk expansion, verification, and last the application. Unknown material thus reaches middleware and stops short of the application.",
    ],
    "PROC-2": [
      "MUST",
      "consumer",
      "Each event type of the protocol is understood. An event of another `type` is discarded, and the run goes on.",
    ],
    "PROC-3": [
      "MUST",
      "consumer",
      "A property that the schema does not declare is removed, however deep in a protocol object it sits.",
    ],
    "PROC-4": [
      "MUST",
      "consumer",
      "An unknown member of a union or of a closed set of strings is removed, with as little around it as leaves a valid event: the optional field, the list element, or the object that requires it, up to the event itself. A field with one constant value is no closed set, and another value there is fatal.",
    ],
    "PROC-5": [
      "SHOULD",
      "consumer",
      "Each removal draws a warning, which names the type of a discarded event or the path of a removed value.",
    ],
    "PROC-6": [
      "MUST",
      "consumer",
      "A declared field that is missing, `null` or of the wrong type is fatal. Nothing is converted or filled in to save the event, and chunks get no exception.",
    ],
    "PROC-7": [
      "MUST",
      "consumer",
      "Free-form data arrives as it was sent, with its nulls. That covers metadata, state, every other free JSON value, and additional members of a patch operation.",
    ],
    "PROC-8": [
      "MUST",
      "consumer",
      "A transport does nothing but decode. Judging is left to the stages behind it, so that a stream gets the same verdict in each encoding, apart from PB-6 and PB-7.",
    ],
    "PROC-9": [
      "MAY",
      "consumer",
      "Chunks can be expanded part-way through the middleware, which must then cope with both forms; a chunk's `timestamp` and unknown fields may vanish there without a verdict.",
      "Runwire expands after all middleware.",
    ],
    "PROC-10": [
      "MUST",
      "producer",
      "A stream contains no type, field or value that the schema does not define. Apart from the events that open and close a run, all are optional.",
    ],
    "PROC-11": [
      "MUST",
      "both",
      "An optional field with no value is omitted and never sent as `null`, even where it holds free JSON. The required `CUSTOM.value` and `STATE_SNAPSHOT.snapshot` may be `null`.",
    ],
    "PROC-12": [
      "MUST",
      "consumer",
      "Events take effect in the sequence in which they arrive. Neither `timestamp` (usually milliseconds since the epoch) nor `rawEvent` influences that, and an id is an opaque string.",
    ],
    "PROC-13": [
      "MUST",
      "both",
      "No two runs of a thread share a `runId`, and no two messages a `messageId`. If two held messages do, or two calls in one message, no rule says which of them an event finds.",
    ],
    "PROC-14": [
      "MUST",
      "consumer",
      "What an agent sends as tool arguments, results, state or passthrough data is not trusted. It is validated before anything acts on it, escaped wherever it is shown, and never taken for markup or for an instruction from the user.",
    ],
    "PROC-15": [
      "CHOICE",
      "consumer",
      "A discriminator that is absent or no string makes the event malformed, which is fatal; it does not make it unknown. A discarded event is never verified, so it does no harm outside a run. An event or input with more than `limits.entries` keys and elements (1,000,000 by default, free-form data aside) is fatal.",
    ],
  },
};

export const versioning: Section = {
  title: "Versioning",
  specPage: "/spec/1.0/basic/versioning",
  byId: {
    "VER-1": [
      "MUST",
      "both",
      'Each side states its own version, such as `"1.0"`, in `protocolVersion`: the consumer in the input, the producer in every `RUN_STARTED`, never by copying the other\'s. A peer that states none is from before 1.0, and is served. A consumer may leave the field out for a peer that it knows to predate it.',
    ],
    "VER-2": [
      "MUST",
      "both",
      "A version reads `MAJOR.MINOR`, and both parts compare as numbers. A later minor version or an unreadable one stops neither side, and no later version at all stops a consumer.",
    ],
    "VER-3": ["SHOULD", "both", "Going on with a later or unreadable version draws a warning."],
    "VER-4": [
      "MAY",
      "producer",
      "A producer can turn down a major version that it does not implement, provided it has not sent `RUN_STARTED`. It turns down no other version.",
    ],
    "VER-5": [
      "MUST",
      "producer",
      "The version in `RUN_STARTED` is that of the run's events, and outranks one given by the transport. A relay that changes nothing passes on the origin's; one that translates states its own. On one stream only replayed runs may differ in version.",
    ],
    "VER-6": [
      "MUST",
      "producer",
      "The outcome, the content of messages, the identity of calls and their results are in the standard fields. An extension may repeat them but not replace them.",
    ],
    "VER-7": [
      "MAY",
      "both",
      "Traffic can be translated down for a peer that is declared or configured as older. Any other peer is taken to be current.",
    ],
    "VER-8": [
      "MUST",
      "both",
      "Translating down changes no outcome, id or order and mends no malformed value. The only values it may add are empty ones.",
    ],
    "VER-9": [
      "MUST",
      "both",
      "When a translation removes a content part or a lifecycle event, or flattens a structure, a warning says what was lost and why, and preferably what to upgrade. It is silenced only on request. Removing tags loses nothing and needs no warning.",
    ],
    "VER-10": [
      "SHOULD",
      "consumer",
      "A retired shape is translated, ahead of every other stage, until it expires. Those of VER-11 to VER-13 expire in 2027.",
    ],
    "VER-11": [
      "CHOICE",
      "consumer",
      "For every peer, the five `THINKING_*` events are turned into their `REASONING_*` successors, each with a warning. The span's `title` is dropped and the message gets the role `reasoning`. An opening event is given a random id, which the events after it share; one of those with nothing open is fatal.",
    ],
    "VER-12": [
      "CHOICE",
      "consumer",
      "A `binary` part becomes an `image`, `audio` or `video` part by its MIME type, or else a `document`: silently in an outgoing input, with a warning in a snapshot or an echo. The source is its `data`, or else its `url`, and keeps `mimeType`; `filename` goes into the part's metadata. One that repeats a modern part of its message, adding no `filename`, is removed; so, with a warning, is one with only an `id`.",
    ],
    "VER-13": [
      "CHOICE",
      "consumer",
      "In these fields `null` is taken as absent, with one warning for each field in a run: `rawEvent` and the tag, on any event; `parentRunId` and `input` on `RUN_STARTED`; `result`, `outcome` and `outcome.pendingToolCallIds` on `RUN_FINISHED`, and in its usage `provider`, `reasoningTokens`, `cachedInputTokens` and `cacheWriteInputTokens`; `usage` on `RUN_ERROR`; `result` on `SUBAGENT_FINISHED`; `parentMessageId` on `TOOL_CALL_START` and `TOOL_CALL_CHUNK`; `role` on `TOOL_CALL_RESULT`; in an echoed input `forwardedProps`, a tool's `parameters` and a resume entry's `payload`; and the `metadata` of a media part in a snapshot or an echo. With `lenient`, so is `null` in any other optional field.",
    ],
    "VER-14": [
      "CHOICE",
      "consumer",
      "`peerVersion` turns on the era shims. Below 1.0 the input has no `protocolVersion`. Up to 0.0.57, tags and `SUBAGENT_*` events are removed, a tool message's parts become text, and parts with a `file` source are dropped. Up to 0.0.45, media parts are sent as `binary`. Up to 0.0.39, `parentRunId` and reasoning messages are removed and all content becomes text.",
    ],
  },
};

export const input: Section = {
  title: "Run input",
  byId: {
    "IN-1": [
      "MUST",
      "both",
      "An exchange begins with a single `RunAgentInput`, whose `messages` hold the whole history in order. The producer cannot ask for more while the run lasts.",
    ],
    "IN-2": [
      "MUST",
      "consumer",
      "An input leaves without activity messages and without unknown material, which is removed as in PROC-3 to PROC-5. If a field is malformed, the call fails and no request is made.",
    ],
    "IN-3": [
      "MUST",
      "producer",
      "A producer removes what it does not know from an input, warns, and runs. An input that it cannot parse, or that is malformed, is refused by the transport and gets no stream.",
    ],
    "IN-4": [
      "MUST",
      "producer",
      "An input without `tools` or `context` has empty lists there, and one without `state` has `{}`.",
    ],
    "IN-5": ["SHOULD", "producer", "All entries of `context` are put before the model."],
    "IN-6": ["MUST", "both", "Whatever passes an input along leaves `forwardedProps` exactly as it is."],
    "IN-7": [
      "MUST",
      "producer",
      "A content part or file handle that the producer cannot use is passed over. It never fails the run.",
    ],
    "IN-8": [
      "MUST",
      "both",
      "The `value` of a `file` source means something to the model provider alone. Nobody else fetches or interprets it.",
    ],
    "IN-9": [
      "SHOULD",
      "both",
      "A `file` source names its `provider` by the lower-case vendor id that token usage has. A producer says which handles it passed over.",
    ],
    "IN-10": [
      "CHOICE",
      "consumer",
      "Unless told otherwise, the client sends UUIDs as ids, empty `tools` and `context`, and `{}` for `state` and `forwardedProps`. It leaves out optional fields that are `null`, `state` among them, without a warning, and regroups the results in the history it sends as SNAP-5 describes.",
    ],
  },
};
