import type { RunAgentInput } from "@runwire/protocol";
import type { Emit, ExpandedEvent, Report } from "@runwire/protocol/stream";
import {
  dropFileSources,
  dropReasoning,
  flattenContent,
  flattenToolResults,
  mediaToBinary,
  omit,
} from "./requests.js";
import { dropSubagentEvents, untagEvents } from "./subagents.js";
import { translateThinking } from "./thinking.js";

/** One translation in one direction. */
export type Shim = {
  readonly name: string;
  /** The gate: the newest peer version that the row is for. `x` is any number. */
  readonly upTo: string;
  /** What does not survive, or `null` if the row is lossless. */
  readonly loses: string | null;
} & (
  | {
      /** Inbound, after middleware and before enforcement. */
      readonly place: "retired";
      translate(emit: Emit<unknown>, report: Report): Emit<unknown>;
    }
  | {
      /** Inbound, after verification. */
      readonly place: "downgrade";
      translate(emit: Emit<ExpandedEvent>, report: Report): Emit<ExpandedEvent>;
    }
  | {
      /** Outbound, last: the result may hold shapes that 1.0 forbids. */
      readonly place: "request";
      translate(input: RunAgentInput, report: Report): RunAgentInput;
    }
);

/**
 * Every era shim, newest gate first, which is the order they run in: a row sees what the rows above it
 * made. The comment above a row is its description in docs/shims.md.
 */
export const shims: readonly Shim[] = [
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
  // Drops `SUBAGENT_STARTED`, `SUBAGENT_FINISHED` and `SUBAGENT_ERROR`.
  {
    name: "drop-subagent-events",
    upTo: "0.0.57",
    place: "downgrade",
    loses: "the event",
    translate: dropSubagentEvents,
  },
  // Removes `subagentRunId` from events, and from the messages and interrupts in them.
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
    translate: translateThinking,
  },
  // Turns media parts into `binary` parts. `metadata.filename` is kept, and so is the type if `mimeType` tells
  // it. A part with an empty source is dropped.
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
    translate: dropReasoning,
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

/**
 * The rows for a peer, or `undefined` if its version cannot be read. Missing components are zero, and a
 * pre-release counts as its release.
 */
export function shimsFor(peerVersion: string): readonly Shim[] | undefined {
  const version =
    typeof peerVersion === "string" && /^v?(\d+)(?:\.(\d+)(?:\.(\d+)(?:[-+][\w.+-]+)?)?)?$/.exec(peerVersion);
  if (!version) return undefined;
  return shims.filter((shim) => {
    // An `x` gives NaN, which decides nothing, like an equal component.
    const differences = shim.upTo
      .split(".")
      .map((limit, index) => Number(version[index + 1] ?? 0) - Number(limit));
    return (differences.find(Boolean) ?? 0) <= 0;
  });
}
