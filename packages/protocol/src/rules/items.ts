// The text of the rules for what is streamed in pieces, such as messages and tool calls.
import type { Section } from "./rule.js";

export const text: Section = {
  title: "Text messages",
  specPage: "/spec/1.0/events/text-messages",
  byId: {
    "TEXT-1": [
      "MUST",
      "both",
      "An item is one START, any number of content events and one END, all with the same id. It is fatal to start an id that is open, or to continue or end one that is not. Tool calls and reasoning messages follow the same pattern.",
    ],
    "TEXT-2": [
      "MAY",
      "producer",
      "Many items can be open at once, with their events mixed among each other and among any others.",
    ],
    "TEXT-3": [
      "MUST",
      "consumer",
      "A message's content is its deltas, concatenated as they arrived. Its role is `assistant` unless START gives one.",
    ],
    "TEXT-4": [
      "MAY",
      "producer",
      "A closed message can be started again, and the new deltas are added to its end. Short of a messages snapshot, nothing else changes closed text.",
    ],
    "TEXT-5": [
      "MUST",
      "both",
      "A message is reopened with the owner, `role` and `name` that it had. If they differ, the consumer stays with the first ones (a different tag falls under SUB-7).",
    ],
    "TEXT-6": [
      "CHOICE",
      "consumer",
      "START adds an empty message with the event's id, role, `name` and tag at the end of the thread. If a message of that id is held, it is used instead, untouched; of several, the first, though a result that was streamed in above it may be passed over. That draws a warning if text goes to a reasoning message, or reasoning to another message. An empty delta is accepted, and a delta to content that is not a string replaces that content.",
    ],
    "TEXT-7": [
      "CHOICE",
      "consumer",
      "A text event whose id is that of an activity, or of an open message that a snapshot has since removed, has no effect and draws a warning.",
    ],
  },
};

export const chunks: Section = {
  title: "Chunks",
  specPage: "/spec/1.0/basic/patterns/streaming",
  byId: {
    "CHUNK-1": [
      "MUST",
      "consumer",
      "The three chunk events (`TEXT_MESSAGE_CHUNK`, `TOOL_CALL_CHUNK`, `REASONING_MESSAGE_CHUNK`) are expanded into START, content and END events, and these are bound by every rule for items.",
    ],
    "CHUNK-2": [
      "MUST",
      "consumer",
      "The root and each subagent have one slot for an open chunked item. A chunk with an id belongs to the slot in which that item is open, and naming another slot's tag is fatal; if the item is open nowhere, to the slot of its tag, or the root's. A chunk with a tag and no id belongs to that tag's slot. One with neither belongs to the root if the root has its kind open, and otherwise to the only slot that has; if several have, it is fatal.",
    ],
    "CHUNK-3": [
      "MUST",
      "consumer",
      "A chunk of the slot's open kind, with the same id or none, adds to the open item. Any other chunk ends that item and begins a new one.",
    ],
    "CHUNK-4": [
      "MUST",
      "both",
      "The first chunk of a message has `messageId`, and that of a call has `toolCallId` and `toolCallName`. Without them it is fatal.",
    ],
    "CHUNK-5": [
      "MUST",
      "both",
      "A later chunk may repeat the first one's `role`, `name`, `toolCallName` and `parentMessageId`, but changing or adding one is fatal. A first chunk with no `role` has said `assistant`.",
    ],
    "CHUNK-6": [
      "MUST",
      "consumer",
      "A chunked item's END is delivered immediately before the event that closes it. `RUN_STARTED`, `RUN_FINISHED`, `RUN_ERROR` and `MESSAGES_SNAPSHOT` close every slot. `RAW`, the activity events, `REASONING_ENCRYPTED_VALUE`, `SUBAGENT_STARTED` and discarded events close none. Every other event that is not a chunk closes the slot of its own tag, or the root's if it has none.",
    ],
    "CHUNK-7": [
      "MUST",
      "producer",
      "An item is sent either as chunks or as explicit events, and a chunked one gets no END from the producer. By TEXT-1, a chunk for an explicitly opened id is fatal, as is explicit content or END in the chunked item's slot.",
      "Runwire's client lets two mixtures pass with a notice: an explicit START on a chunked id, and untagged content for a subagent's chunked item.",
    ],
    "CHUNK-8": [
      "MUST",
      "producer",
      "While subagents run in parallel, each later chunk carries a tag or an id.",
    ],
    "CHUNK-9": [
      "MUST",
      "consumer",
      "The events expanded from a chunk carry its metadata. A later chunk that has nothing but metadata still delivers it to the item.",
    ],
    "CHUNK-10": [
      "CHOICE",
      "consumer",
      'A chunk yields a content event when it has a `delta` or a `rawEvent`, or when it is a later chunk with `metadata`; the delta defaults to `""`, and `rawEvent` goes on that event only. Expanded events have the tag of their slot and no `timestamp`, and an END has no metadata. Several slots are closed in the order in which they opened. No END is made when the stream just stops.',
    ],
  },
};

export const tools: Section = {
  title: "Tool calls",
  byId: {
    "TOOL-1": [
      "MUST",
      "consumer",
      "A call's arguments are the concatenation of its deltas and stay a string, which need not be valid JSON. Nothing acts on them until the call has ended.",
    ],
    "TOOL-2": [
      "MAY",
      "producer",
      "A closed call can be started again, and further arguments are added to its end.",
    ],
    "TOOL-3": [
      "MUST",
      "producer",
      "A call is reopened with the `toolCallName`, `parentMessageId` and owner that it had.",
    ],
    "TOOL-4": [
      "CHOICE",
      "consumer",
      "A new call (CALL-2) joins the assistant message that `parentMessageId` names, which is appended if no message has that id. If the parent is absent, `\"\"` or of another role (which warns), a message is appended under the call's id; if it or a later message has a call or result of that id, under both ids, as in `m1-c1`. Where n calls of the id are held, the first free number from n + 1 is added, as in `c1-2`. Such a message has the event's tag if its id is new. It draws a warning if a START renames a call, if reopened arguments are not JSON when the run ends, or if ARGS or END finds its call removed.",
    ],
    "TOOL-5": [
      "MUST",
      "both",
      "`TOOL_CALL_RESULT` makes a message with the role `tool` from its `messageId`, `toolCallId` and `content`, and does not reopen the call. The content is text or a list of parts, so structured data travels as text.",
    ],
    "TOOL-6": [
      "CHOICE",
      "consumer",
      "A streamed result goes behind its call's message and the tool and activity messages that adjoin it, or to the end if the call is unknown. One with the ids of a held result updates that instead, unless a later call waits, and this run has started it or the id contains the call's and the content is new. A stream's first result for an answered call also replaces the held one, which keeps its id, if this run has started the call or no user message follows it.",
    ],
    "TOOL-7": [
      "MUST",
      "producer",
      'The model is given `""` for a result with no usable part. When a result is flattened for an older peer, its text parts are concatenated and the others dropped, with a warning and no placeholder. `ReasoningPart`, `ToolCallPart` and `AssistantPart` are reserved and not sent.',
    ],
    "TOOL-8": ["SHOULD", "consumer", "Reducing a list of parts to its text draws a warning."],
    "TOOL-9": [
      "MUST",
      "producer",
      "The producer does not answer a call to one of the input's `tools`: those belong to the frontend. It ends the run as a success or without an outcome, and not with an interrupt.",
    ],
    "TOOL-10": [
      "SHOULD",
      "producer",
      "After calling a frontend tool, the producer finishes without delay and lists the call in `pendingToolCallIds`. It keeps to the frontend tools that were offered, although calling another breaks no rule.",
    ],
    "TOOL-11": [
      "MUST",
      "producer",
      "Where `pendingToolCallIds` is given, it lists the run's calls without a result, all of them and no others, in the order in which they were made.",
    ],
    "TOOL-12": [
      "MUST",
      "consumer",
      "When `pendingToolCallIds` is missing or empty, or the outcome is an interrupt, the consumer derives TOOL-11's list itself.",
    ],
    "TOOL-13": [
      "MUST",
      "consumer",
      "The input that continues a thread answers each pending frontend call with a tool message, which has `error` if the tool failed and says so if it was refused.",
      "Runwire's `run` sends a history with an unanswered call, with a notice.",
    ],
    "TOOL-14": [
      "MUST",
      "consumer",
      "A tool runs only on arguments that satisfy the parameters it advertised. An approval is reported only if the user gave it.",
    ],
    "TOOL-15": [
      "SHOULD",
      "consumer",
      "The user is asked before a tool has side effects, and a tool that was never advertised is examined before it runs.",
    ],
  },
};

export const reasoning: Section = {
  title: "Reasoning",
  specPage: "/spec/1.0/events/reasoning",
  byId: {
    "REAS-1": [
      "MUST",
      "both",
      "TEXT-1 holds for reasoning spans and for reasoning messages, each tracked apart from the other. A span may have the id of a message, but does not open it, and may contain more than one.",
    ],
    "REAS-2": [
      "CHOICE",
      "consumer",
      "A span leaves nothing in the thread, and a reasoning message can stand outside any span. It is assembled like text (TEXT-6, TEXT-7) under the role `reasoning`.",
    ],
    "REAS-3": [
      "MUST",
      "consumer",
      "`REASONING_ENCRYPTED_VALUE` can come at any point of a run. It stores `encryptedValue` on the entity that `entityId` names: a message for the subtype `message`, a call for `tool-call`. The consumer does not look inside, and sends it back as it is, only to the producer that issued it. Being unable to keep it draws a warning.",
    ],
    "REAS-4": [
      "SHOULD",
      "consumer",
      "An encrypted value for an unknown entity or for an activity draws a warning. It may be discarded, and does not fail the run.",
    ],
    "REAS-5": [
      "MUST",
      "both",
      "A messages snapshot replaces a message's encrypted value along with the rest, so the value lasts only if the producer includes it.",
    ],
    "REAS-6": [
      "SHOULD",
      "consumer",
      "Reasoning gets the same protection as the rest of the conversation. It need not be shown.",
    ],
  },
};
