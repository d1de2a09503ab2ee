// Gathers the rules of every topic, in the order of docs/reference/rules.md.
import { calls, replays } from "./calls.js";
import { activity, metadata, passthrough, snapshots, state } from "./data.js";
import { input, processing, versioning } from "./exchange.js";
import { chunks, reasoning, text, tools } from "./items.js";
import type { Section } from "./rule.js";
import { interrupts, lifecycle, steps, subagents } from "./runs.js";
import { capabilities, protobuf, sse } from "./transports.js";

/** The topics in reading order. */
export const sections: readonly Section[] = [
  processing,
  versioning,
  input,
  lifecycle,
  steps,
  text,
  chunks,
  tools,
  calls,
  reasoning,
  state,
  snapshots,
  replays,
  activity,
  subagents,
  passthrough,
  metadata,
  interrupts,
  capabilities,
  sse,
  protobuf,
];
