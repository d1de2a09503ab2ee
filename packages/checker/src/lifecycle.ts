// Judges the order of events with the client's own stages, and keeps one defect from being reported as many.

import {
  type Code,
  collectProblems,
  createExpander,
  createVerifier,
  type Emit,
  type ExpandedEvent,
  type Family,
  familyOf,
  type Problem,
  quote,
  roleOf,
} from "@runwire/core";
import type { Breach, Scene } from "@runwire/core/producer";
import type { Event, RunStartedEvent } from "@runwire/protocol";
import { Blame } from "./blame.js";
import { type Item, idKeyOf, itemOf, keyOf } from "./item.js";
import { Recent } from "./rules/recent.js";

export interface Lifecycle {
  push(event: Event): void;
  /** A frame was meant to be an event and could not be read. `text` is its start; without it, the frame could be about any id. */
  lose(text: string | undefined): void;
  /** Ends the stream. `truncated`: a run has no end, and nothing reported so far explains it. */
  end(): "ended" | "truncated" | "explained";
}

/** Where a stage cites the consumer's side of a rule, the producer's. */
function producerRule(code: Code, rule: string, type: string): string {
  if (rule === "CHUNK-2") return code === "chunk-ambiguous" ? "CHUNK-8" : "SUB-7";
  if (rule === "SUB-11") return type === "TOOL_CALL_START" ? "SUB-8" : "SUB-7";
  return rule;
}

/** The verifier keeps an owner for each id that such an event names. */
function namesAnOwner(type: string): boolean {
  return roleOf(type) === "opens" || type === "TOOL_CALL_RESULT" || type === "ACTIVITY_SNAPSHOT";
}

const ONE_FORM =
  "Send an item as chunks alone, or as START, content and END alone. Clients end a chunked item themselves.";
/** Complaints that leave an item as it should be, so that nothing follows from them. */
const SELF_CONTAINED: readonly Code[] = [
  "out-of-phase",
  "unknown-parent",
  "owner-mismatch",
  "chunk-mismatch",
];
/** How many suspicions and unreadable frames are kept, so that memory stays bounded. */
const MAX_HELD = 1000;
/** After this many ids the verifier is told to forget their owners, for the same reason. */
const MAX_OWNERS = 100_000;
/** Room for some hundreds of items. A stray event for an earlier one is still found, and has plainer advice. */
const FORMS_CAPACITY = 2 ** 17;

/**
 * Runs the shared expander and verifier, which alone decide what may come when. This decides only which of
 * their complaints are new defects, and which follow from one that has been reported.
 */
export function createLifecycle(
  scene: Scene,
  damage: (...fields: string[]) => void,
  emit: Emit<ExpandedEvent>,
): Lifecycle {
  let blame = new Blame();
  /** How each of the latest items was opened. */
  const forms = new Recent<"chunks" | "explicit">(() => {}, FORMS_CAPACITY);
  /** The latest event of each family, other than one that stands alone. */
  const latest = new Map<Family | undefined, Event>();
  /** Families whose opener had no id, so that its followers cannot be matched to it. */
  const nameless = new Set<Family | undefined>();
  /** By item. If one is closed after RUN_FINISHED, the defect is that RUN_FINISHED came early. */
  const leftOpen = new Map<string, (() => void)[]>();
  /** The starts of this run's unreadable frames. */
  let lost: (string | undefined)[] = [];
  /** The frame just before this event was unreadable. */
  let followsLoss = false;
  /** What came before the events that the verifier now takes as a run, although no RUN_STARTED began it. */
  let resumedAfter: "nothing" | "RUN_FINISHED" | "RUN_ERROR" | undefined;
  let previous: Event | undefined;
  let runId: string | undefined;
  /** The event as the producer sent it, and the one in hand. They differ while a chunk is being expanded. */
  let sent: Event;
  let current: Event;
  /** The complaints about the event in hand. */
  let codes: Code[] = [];
  let isMuted = false;
  let ownerCount = 0;

  /** Whether an unreadable frame could have been the event that is missing. Each excuses one. */
  function wasLost({ id }: Item): boolean {
    const index = lost.findIndex((text) => text === undefined || text.includes(JSON.stringify(id)));
    if (index >= 0) lost.splice(index, 1);
    return index >= 0;
  }

  function outOfPhase(breach: Breach): Breach | undefined {
    if (current.type === "RUN_STARTED")
      return resumedAfter || followsLoss ? undefined : { ...breach, cause: "restart" };
    const after =
      previous?.type === "RUN_FINISHED" || previous?.type === "RUN_ERROR" ? previous.type : "nothing";
    resumedAfter = after;
    if (followsLoss) return undefined;
    if (after === "nothing")
      return {
        ...breach,
        cause: after,
        message: `The stream opens with ${sent.type}.`,
        fix: "Send RUN_STARTED first.",
      };
    const fix = `Send ${after} once, as the run's last event. To go on, start a new run with RUN_STARTED.`;
    return {
      ...breach,
      cause: after,
      message: `${sent.type} comes after ${after}, with no new RUN_STARTED.`,
      fix,
    };
  }

  function notOpen(breach: Breach, item: Item): Breach | undefined {
    const isExplained =
      leftOpen.delete(keyOf(item)) ||
      resumedAfter === "RUN_ERROR" ||
      nameless.delete(item.family) ||
      wasLost(item);
    if (isExplained) return undefined;
    const subject = quote(item.id);
    const form = forms.get(`${item.family} ${item.id}`);
    if (form === "chunks")
      return mixedForms(breach, `${current.type} for ${subject}, which was sent as chunks.`);
    if (form === "explicit" && roleOf(current.type) === "continues") {
      const message = `${current.type} for ${subject} comes after the end of that ${item.family}.`;
      const fix = `End a ${item.family} only after its last ${current.type}.`;
      return { ...breach, cause: `late ${item.family}`, message, fix };
    }

    const meant = slipFor(item);
    if (!meant) return breach;
    blame.set(meant, "not-open");
    return { ...breach, fix: `${breach.fix} If this belongs to ${quote(meant.id)}, repeat that id.` };
  }

  /** Directly after an opener, or as the END of what was being streamed, a strange id is a slip for that one. */
  function slipFor({ family, id }: Item): Item | undefined {
    const before = latest.get(family);
    // Steps and subagents have no content, so one that opens says nothing of what comes next.
    if (!before || family === "step" || family === "subagent") return undefined;
    const endsContent = roleOf(current.type) === "closes" && roleOf(before.type) === "continues";
    const meant = itemOf(before);
    return (roleOf(before.type) === "opens" || endsContent) && meant?.id !== id ? meant : undefined;
  }

  function mixedForms(breach: Breach, message: string): Breach {
    return { ...breach, rule: "CHUNK-7", cause: "forms", message, fix: ONE_FORM };
  }

  function incomplete(breach: Breach, item: Item | undefined): Breach | undefined {
    const family = familyOf(current.type);
    if (scene.isDamaged(idKeyOf(current.type) ?? "")) nameless.add(family);
    const isExplained = item ? scene.isDamaged("toolCallName") : nameless.has(family) || lost.length > 0;
    const fix = "Send it on the first chunk, and again after any event that has ended the item (CHUNK-6).";
    return isExplained ? undefined : { ...breach, fix };
  }

  /** Held back until the next run or the end of the stream, because the item may yet be closed. */
  function suspectLeftOpen(breach: Breach, item: Item): void {
    if (wasLost(item)) return;
    if (leftOpen.size >= MAX_HELD) settle();
    leftOpen.set(keyOf(item), [...(leftOpen.get(keyOf(item)) ?? []), scene.suspect(breach)]);
  }

  /** The breach in the producer's terms, or undefined if something that has been reported explains it. */
  function interpret(code: Code, breach: Breach, item: Item | undefined): Breach | undefined {
    if (code === "out-of-phase") return outOfPhase(breach);
    if (code === "chunk-incomplete") return incomplete(breach, item);
    if (!item) return breach;
    if (code === "not-open") return notOpen(breach, item);
    if (code === "already-open" && wasLost(item)) return undefined;
    if (code === "mixed-forms" || (code === "already-open" && sent !== current))
      return mixedForms(breach, `${sent.type} mixes chunks and explicit events for ${quote(item.id)}.`);
    return breach;
  }

  function complain({
    code,
    rule: consumerRule,
    fault,
    fix = "",
    path,
    item = itemOf(current),
  }: Problem): void {
    codes.push(code);
    // The version has a rule of its own for producers.
    if (isMuted || consumerRule === "VER-3") return;
    if (item && code !== "out-of-phase" && blame.explains(item, code)) return;
    const rule = producerRule(code, consumerRule, current.type);
    const cause = `${code} ${item?.family ?? familyOf(current.type)}`;
    const stated = { rule, cause, message: fault, fix, path, consumerRule };
    if (item && code === "left-open") {
      suspectLeftOpen({ ...stated, itemId: item.id }, item);
      return;
    }

    const breach = interpret(code, stated, item);
    if (breach) scene.breach(breach);
    // The producer rules must not judge these fields again.
    if (code === "owner-mismatch") damage("subagentRunId", "parentMessageId");
    if (code === "chunk-incomplete") damage("toolCallName", "parentMessageId");
    if (item && !SELF_CONTAINED.includes(code)) blame.set(item, code);
  }

  function settle(): void {
    for (const confirm of [...leftOpen.values()].flat()) confirm();
    leftOpen.clear();
  }

  /** Gives the verifier an event of our own making, to put it where the producer meant it to be. */
  function quietly(event: ExpandedEvent): void {
    isMuted = true;
    verifier.push(event);
    isMuted = false;
  }

  /** False if the event only repeats the start of the current run, and so begins nothing. */
  function beginRun(event: RunStartedEvent): boolean {
    const isInsideRun = codes.includes("out-of-phase");
    if (isInsideRun && event.runId === runId && !resumedAfter) return false;
    // The run before lacks its end. If there was none before, then this start has only come late.
    if (isInsideRun && resumedAfter !== "nothing") {
      quietly({ type: "RUN_ERROR", message: "" });
      quietly(event);
    }
    settle();
    if (resumedAfter !== "nothing") blame = new Blame();
    lost = [];
    runId = event.runId;
    return true;
  }

  function verify(event: ExpandedEvent): void {
    current = event;
    codes = [];
    verifier.push(event);
    if (event.type === "RUN_STARTED" && !beginRun(event)) return;

    const { type } = event;
    const item = itemOf(event);
    if (item) {
      if (roleOf(type) === "opens")
        forms.set(`${item.family} ${item.id}`, sent === event ? "explicit" : "chunks");
      if (codes.length === 0) blame.passed(item, type);
      latest.set(item.family, event);
    }
    if (namesAnOwner(type) && ++ownerCount % MAX_OWNERS === 0) verifier.forgetOwners();
    if (familyOf(type) === "run") resumedAfter = undefined;
    previous = event;
    emit(event);
  }

  /** An event whose id is unreadable is taken to belong to the one before it in its family, if that is open. */
  function withGuessedId(event: Event): Event | undefined {
    const key = idKeyOf(event.type);
    if (!key || !scene.isDamaged(key) || roleOf(event.type) === "chunk") return event;
    const family = familyOf(event.type);
    const before = latest.get(family);
    if (roleOf(event.type) === "opens") nameless.add(family);
    if (!before || nameless.has(family) || roleOf(before.type) === "closes") return undefined;
    return { ...event, [key]: itemOf(before)?.id };
  }

  const report = collectProblems(complain);
  const verifier = createVerifier(() => {}, report);
  const expand = createExpander(verify, report);

  return {
    push(event): void {
      const named = withGuessedId(event);
      if (!named) return;
      sent = named;
      current = named;
      expand(named);
      followsLoss = false;
    },
    lose(text): void {
      lost = [...lost.slice(-MAX_HELD), text];
      followsLoss = true;
    },
    end(): "ended" | "truncated" | "explained" {
      settle();
      if (verifier.isEnded()) return "ended";
      return followsLoss || (resumedAfter && resumedAfter !== "nothing") ? "explained" : "truncated";
    },
  };
}
