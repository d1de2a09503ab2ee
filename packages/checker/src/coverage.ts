// Tells which rules a check put to the test, and why it could not judge the others.

import { type Family, familyOf, roleOf } from "@runwire/core";
import type { Event } from "@runwire/protocol";
import { rules } from "@runwire/protocol/rules";

/** A rule that this check did not put to the test. */
export interface Unjudged {
  readonly rule: string;
  /** False if no check can ever see it from outside. */
  readonly observable: boolean;
  /** What it would take, or why it cannot be seen. */
  readonly reason: string;
}

const PROBE = "a URL, with probes";
const CHUNKS = "chunk events";
const TAGS = "subagents";
const RESPONSE = "an HTTP response";

/** The rules that the checker claims, each with what it needs in order to judge it. */
const NEEDS: Readonly<Record<string, string>> = {
  "PROC-10": "an event",
  "PROC-11": "an event",
  "PROC-13": "a second message or run",
  "VER-1": "a RUN_STARTED",
  "VER-2": "a protocolVersion, or a URL with probes",
  "IN-3": PROBE,
  "IN-4": PROBE,
  "IN-7": PROBE,
  "RUN-1": "an event",
  "RUN-2": "a RUN_FINISHED",
  "RUN-3": "a RUN_FINISHED, or the input",
  "RUN-4": "the input's messages, or a snapshot of them",
  "RUN-7": "the end of the stream",
  "RUN-8": "a cancelled run",
  "RUN-11": "token usage",
  "STEP-1": "steps",
  "TEXT-1": "a message or a tool call",
  "TEXT-5": "a reopened message",
  "CHUNK-4": CHUNKS,
  "CHUNK-5": CHUNKS,
  "CHUNK-7": CHUNKS,
  "CHUNK-8": "chunk events of subagents",
  "TOOL-3": "a reopened tool call",
  "TOOL-5": "a tool result",
  "TOOL-9": "the input, and a call to one of its tools",
  "TOOL-10": "the input, and a call to one of its tools",
  "TOOL-11": "pendingToolCallIds",
  "REAS-1": "reasoning",
  "REAS-5": "a messages snapshot after an encrypted value",
  "STATE-2": "a state delta, after a snapshot or with the input",
  "ACT-3": "a second activity snapshot with replace: false",
  "ACT-5": "an activity delta",
  "SUB-1": TAGS,
  "SUB-3": TAGS,
  "SUB-4": TAGS,
  "SUB-5": TAGS,
  "SUB-6": TAGS,
  "SUB-7": TAGS,
  "SUB-8": "a subagent's tool call with a parent message",
  "PASS-3": "CUSTOM or RAW events",
  "META-1": "metadata",
  "META-4": "metadata",
  "INT-1": "an interrupt",
  "INT-5": PROBE,
  "SSE-2": "an HTTP response, or SSE",
  "SSE-5": RESPONSE,
  "PB-2": "a URL that serves protobuf to Accept: */*, with probes",
  "PB-3": RESPONSE,
  "PB-4": "protobuf frames",
};

const INSIDE = "It is about what the producer does inside, or writes to its own log.";
const RELAY = "It needs the traffic on both sides of a relay or translator.";
const NO_CARRIER = "It is about something that does not travel in an HTTP exchange.";
const MEANING = "It turns on what the data means.";

const UNSEEN: Readonly<Record<string, string>> = {
  "VER-3": INSIDE,
  "VER-5": RELAY,
  "VER-6": MEANING,
  "VER-8": RELAY,
  "VER-9": RELAY,
  "IN-1": "HTTP gives a producer no way to break it.",
  "IN-5": INSIDE,
  "IN-6": RELAY,
  "IN-8": INSIDE,
  "IN-9": INSIDE,
  "RUN-12": "It needs the provider's own figures.",
  "TOOL-7": `${INSIDE} A reserved part on the wire is found under PROC-10.`,
  "STATE-5": MEANING,
  "PASS-2": MEANING,
  "INT-6": "It binds only a producer that notices, and INT-4 lets it remember nothing.",
  "CAP-1": NO_CARRIER,
  "CAP-3": NO_CARRIER,
  "SSE-1": "A producer that answers with anything but SSE is found under SSE-2 or PB-3.",
  "SSE-6": NO_CARRIER,
  "SSE-7": NO_CARRIER,
};

/** The rule that says when the events of a family may come. */
const ORDER_RULES: Readonly<Partial<Record<Family, string>>> = {
  step: "STEP-1",
  subagent: "SUB-5",
  "text message": "TEXT-1",
  "tool call": "TEXT-1",
  "reasoning span": "REAS-1",
  "reasoning message": "REAS-1",
};

function rulesTestedBy(type: string): string[] {
  const family = familyOf(type);
  const role = roleOf(type);
  const orderRule = family && role !== "stands" && ORDER_RULES[family];
  const tested = orderRule ? ["RUN-1", orderRule] : ["RUN-1"];
  if (role === "chunk") tested.push("CHUNK-4", "CHUNK-5", "CHUNK-7");
  if (family === "subagent" && role === "closes") tested.push("SUB-6");
  if (type === "RUN_FINISHED") tested.push("RUN-2");
  if (type === "TOOL_CALL_RESULT") tested.push("TOOL-5");
  return tested;
}

/** Marks the rules of the shared stages that an event puts to the test. The stages speak only when one breaks. */
export function trackCoverage(judged: Set<string>): (event: Event) => void {
  const types = new Set<string>();
  return (event) => {
    const { type } = event;
    if (!types.has(type)) {
      for (const rule of rulesTestedBy(type)) judged.add(rule);
      types.add(type);
    }
    if (!("subagentRunId" in event) || familyOf(type) === "subagent") return;
    judged.add("SUB-7");
    if (roleOf(type) === "chunk") judged.add("CHUNK-8");
    if ("parentMessageId" in event) judged.add("SUB-8");
  };
}

/** Every MUST and SHOULD that binds a producer, in the protocol's order, as judged or not. */
export function coverage(seen: ReadonlySet<string>): { judged: string[]; unjudged: Unjudged[] } {
  const binding = rules
    .filter(({ who, level }) => who !== "consumer" && (level === "MUST" || level === "SHOULD"))
    .map(({ id }) => id);
  return {
    judged: binding.filter((id) => seen.has(id)),
    unjudged: binding
      .filter((id) => !seen.has(id))
      .map((rule) => ({
        rule,
        observable: rule in NEEDS,
        reason: rule in NEEDS ? `It needs ${NEEDS[rule]}.` : (UNSEEN[rule] ?? ""),
      })),
  };
}
