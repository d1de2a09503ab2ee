// The table of era shims: every translation for an older peer, on either side. It has two parts, so that a
// client's bundle holds none of the server's rows. The rows that a `since` in the proto gives are in gen/rows.ts.
// The comment above a row is its description in docs/protos/shims.md.
import { generatedClientRows, generatedServerRows } from "./gen/rows.js";
import {
  dropFileSources,
  dropRole,
  flattenContent,
  flattenToolResults,
  mediaToBinary,
  omit,
} from "./messages.js";
import {
  dropEmptyDeltas,
  flattenResults,
  interruptToError,
  omitPendingCalls,
  outcomeToError,
  sendBinaryParts,
  sendPlainContent,
  sendSse,
  withholdActivities,
  withholdFileSources,
  withholdReasoningMessages,
} from "./responses.js";
import { assemble, type ClientRow, type ServerRow, type ServerShim, type Shim } from "./row.js";
import { dropSubagentEvents, mergeSteps, untagEvents } from "./subagents.js";
import { reasoningToThinking, translateThinking } from "./thinking.js";

const clientRows: ClientRow[] = [
  // Leaves `protocolVersion` out.
  {
    name: "omit-protocol-version",
    upTo: "0.x",
    place: "request",
    loses: null,
    translate: omit("/protocolVersion"),
  },
  // Removes each message's `subagentRunId`.
  {
    name: "untag-messages",
    upTo: "0.0.57",
    place: "request",
    loses: null,
    translate: omit("/messages/*/subagentRunId"),
  },
  // Turns a tool message's parts into their joined text.
  {
    name: "flatten-tool-results",
    upTo: "0.0.57",
    place: "request",
    loses: "media, structure",
    translate: flattenToolResults,
  },
  // Drops each part that has a `file` source.
  {
    name: "drop-file-sources",
    upTo: "0.0.57",
    place: "request",
    loses: "the part",
    translate: dropFileSources,
  },
  // Drops `SUBAGENT_*` events.
  {
    name: "drop-subagent-events",
    upTo: "0.0.57",
    place: "downgrade",
    loses: "the event",
    translate: dropSubagentEvents,
  },
  // Removes every `subagentRunId`.
  {
    name: "untag-events",
    upTo: "0.0.57",
    place: "downgrade",
    loses: null,
    translate: untagEvents,
  },
  // Turns `THINKING_*` events that middleware made into `REASONING_*` events.
  {
    name: "translate-thinking",
    upTo: "0.0.45",
    place: "retired",
    loses: "title",
    translate: (emit, { report }) => translateThinking(emit, report),
  },
  // Turns media parts into `binary` parts, keeping `metadata.filename`, and drops empty ones.
  {
    name: "media-to-binary",
    upTo: "0.0.45",
    place: "request",
    loses: "id, metadata, type",
    translate: mediaToBinary,
  },
  // Leaves `parentRunId` out.
  {
    name: "omit-parent-run-id",
    upTo: "0.0.39",
    place: "request",
    loses: null,
    translate: omit("/parentRunId"),
  },
  // Drops reasoning messages.
  {
    name: "drop-reasoning-messages",
    upTo: "0.0.39",
    place: "request",
    loses: "the message",
    translate: dropRole("reasoning"),
  },
  // Turns a message's parts into their joined text, and absent content into `""`.
  {
    name: "flatten-content",
    upTo: "0.0.39",
    place: "request",
    loses: "media, structure",
    translate: flattenContent,
  },
];

const serverRows: ServerRow[] = [
  // Answers a request for protobuf with SSE, because the binary encoding lacked many events.
  {
    name: "send-sse",
    upTo: "0.x",
    place: "encoding",
    loses: null,
    translate: sendSse,
  },
  // Turns a tool result's parts into their joined text.
  {
    name: "send-results-as-text",
    upTo: "0.x",
    place: "response",
    loses: "media, structure",
    translate: flattenResults,
  },
  // Drops each part that has a `file` source.
  {
    name: "withhold-file-sources",
    upTo: "0.x",
    place: "response",
    loses: "the part",
    translate: withholdFileSources,
  },
  // Leaves `pendingToolCallIds` out.
  {
    name: "withhold-pending-calls",
    upTo: "0.x",
    place: "response",
    loses: null,
    translate: omitPendingCalls,
  },
  // Ends a cancelled run with the error `cancelled`.
  {
    name: "send-cancellation-as-error",
    upTo: "0.x",
    place: "response",
    loses: "the outcome",
    translate: /* @__PURE__ */ outcomeToError("cancelled", "The run was cancelled."),
  },
  // Drops `SUBAGENT_*` events, and keeps what a subagent sent.
  {
    name: "withhold-subagent-events",
    upTo: "0.0.58",
    place: "response",
    loses: "the event",
    translate: dropSubagentEvents,
  },
  // Removes every `subagentRunId`.
  {
    name: "withhold-tags",
    upTo: "0.0.58",
    place: "response",
    loses: null,
    translate: untagEvents,
  },
  // Merges overlapping steps of one name.
  {
    name: "merge-steps",
    upTo: "0.0.58",
    place: "response",
    loses: "the inner step",
    translate: mergeSteps,
  },
  // Ends an interrupted run with the error `interrupt-unsupported`.
  {
    name: "send-interrupt-as-error",
    upTo: "0.0.53",
    place: "response",
    loses: "the interrupt",
    translate: interruptToError,
  },
  // Turns media parts into `binary` parts.
  {
    name: "send-binary-parts",
    upTo: "0.0.49",
    place: "response",
    loses: "id, metadata, type",
    translate: sendBinaryParts,
  },
  // Drops empty deltas of text and reasoning.
  {
    name: "withhold-empty-deltas",
    upTo: "0.0.49",
    place: "response",
    loses: null,
    translate: dropEmptyDeltas,
  },
  // Turns `REASONING_*` events into `THINKING_*` events.
  {
    name: "send-reasoning-as-thinking",
    upTo: "0.0.44",
    place: "response",
    loses: "ids, encrypted values",
    translate: reasoningToThinking,
  },
  // Drops a snapshot's reasoning messages.
  {
    name: "withhold-reasoning-messages",
    upTo: "0.0.44",
    place: "response",
    loses: "the message",
    translate: withholdReasoningMessages,
  },
  // Drops activity events and messages.
  {
    name: "withhold-activities",
    upTo: "0.0.39",
    place: "response",
    loses: "the activity",
    translate: withholdActivities,
  },
  // Turns a message's parts into their joined text.
  {
    name: "send-content-as-text",
    upTo: "0.0.39",
    place: "response",
    loses: "media, structure",
    translate: sendPlainContent,
  },
];

/** What a client does for an older agent, in the order in which the rows run. */
export const shims: readonly Shim[] = /* @__PURE__ */ assemble("agent", clientRows, generatedClientRows);

/** What a server does for an older client, in the order in which the rows run. */
export const serverShims: readonly ServerShim[] = /* @__PURE__ */ assemble(
  "client",
  serverRows,
  generatedServerRows,
);
