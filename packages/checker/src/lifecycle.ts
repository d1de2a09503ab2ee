import type { Event } from "@runwire/protocol";
import {
  type Code,
  createExpander,
  createVerifier,
  type Emit,
  type ExpandedEvent,
  eventShape,
  quote,
} from "@runwire/protocol/stream";
import { Blame } from "./blame.js";
import { familyOf, ID_KEYS, idOf } from "./family.js";
import type { Breach } from "./findings.js";
import { Recent } from "./rules/recent.js";
import type { Scene } from "./rules/watcher.js";
import { collect, QUOTED, splitAdvice } from "./stage.js";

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
  return rule === "SUB-11" ? (type === "TOOL_CALL_START" ? "SUB-8" : "SUB-7") : rule;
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
const MAX_HELD = 1000;
/** The verifier keeps an owner for every id of a run. */
const MAX_OWNERS = 100_000;
const NAMES_AN_OWNER: ReadonlySet<string> = new Set(
  Object.keys(eventShape.variants).filter((type) => /_(START|RESULT)$|^ACTIVITY_SNAPSHOT$/.test(type)),
);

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
  const chunked = new Recent<boolean>(() => {});
  /** The latest event of each family. */
  const latest = new Map<string, Event>();
  /** Families whose opener had no id, so that its followers cannot be matched to it. */
  const nameless = new Set<string>();
  /** By quoted id. If one is closed after RUN_FINISHED, the defect is that RUN_FINISHED came early. */
  const leftOpen = new Map<string, (() => void)[]>();
  let lost: (string | undefined)[] = [];
  let followsLoss = false;
  /** What came before the events that the verifier now takes as a run, although no RUN_STARTED began it. */
  let resumedAfter: "nothing" | "RUN_FINISHED" | "RUN_ERROR" | undefined;
  let previous: Event | undefined;
  let runId: string | undefined;
  let sent: Event;
  let current: Event;
  let codes: Code[] = [];
  let isMuted = false;
  let ids = 0;

  /** Whether an unreadable frame could have been the event that is missing. Each excuses one. */
  function wasLost(subject: string): boolean {
    const index = lost.findIndex((text) => text?.includes(subject) ?? true);
    return index >= 0 && lost.splice(index, 1).length > 0;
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

  function notOpen(breach: Breach, subject: string): Breach | undefined {
    const family = familyOf(current.type);
    if (
      leftOpen.delete(subject) ||
      resumedAfter === "RUN_ERROR" ||
      nameless.delete(family) ||
      wasLost(subject)
    )
      return undefined;
    if (chunked.get(subject))
      return {
        ...breach,
        rule: "CHUNK-7",
        cause: "forms",
        message: `${current.type} for ${subject}, which was sent as chunks.`,
        fix: ONE_FORM,
      };

    // Directly after an opener, or as the END of what was being streamed, a strange id is a slip for that one.
    const before = latest.get(family);
    const isSlip =
      before &&
      (/_START$/.test(before.type) || (/_END$/.test(current.type) && /_(CONTENT|ARGS)$/.test(before.type)));
    if (!isSlip || idOf(before) === idOf(current)) return breach;
    const other = quote(idOf(before));
    blame.set(family, other, "not-open");
    return { ...breach, fix: `${breach.fix} If this belongs to ${other}, repeat that id.` };
  }

  function incomplete(breach: Breach, subject: string | undefined): Breach | undefined {
    const family = familyOf(current.type);
    if (scene.isDamaged(ID_KEYS.get(family) ?? "")) nameless.add(family);
    const isExplained =
      subject === undefined ? nameless.has(family) || lost.length > 0 : scene.isDamaged("toolCallName");
    const fix = "Send it on the first chunk, and again after any event that has ended the item (CHUNK-6).";
    return isExplained ? undefined : { ...breach, fix };
  }

  function complain(code: Code, consumerRule: string, said: string, path?: string): void {
    codes.push(code);
    // The version has a rule of its own for producers.
    if (isMuted || consumerRule === "VER-3") return;
    const [message, fix] = splitAdvice(said);
    // RUN_FINISHED does not tell what was left open. The advice names the event that would close it.
    const family = familyOf((code === "left-open" && /[A-Z]+_[A-Z_]+/.exec(fix)?.[0]) || current.type);
    const rule = producerRule(code, consumerRule, current.type);
    let breach: Breach | undefined = { rule, cause: `${code} ${family}`, message, fix, path, consumerRule };
    const id = idOf(current);
    const subject = code === "left-open" ? said.match(QUOTED)?.[0] : id === undefined ? undefined : quote(id);

    if (code === "out-of-phase") breach = outOfPhase(breach);
    else if (subject !== undefined && blame.explains(family, subject, code)) return;
    else if (code === "left-open" && subject !== undefined) {
      if (wasLost(subject)) return;
      if (leftOpen.size >= MAX_HELD) settle();
      leftOpen.set(subject, [...(leftOpen.get(subject) ?? []), scene.suspect({ ...breach, cause: fix })]);
      return;
    } else if (code === "not-open" && subject !== undefined) breach = notOpen(breach, subject);
    else if (code === "already-open" && subject !== undefined && wasLost(subject)) breach = undefined;
    else if (code === "mixed-forms" || (code === "already-open" && sent !== current))
      breach = {
        ...breach,
        rule: "CHUNK-7",
        cause: "forms",
        message: `${sent.type} mixes chunks and explicit events for ${subject}.`,
        fix: ONE_FORM,
      };
    else if (code === "chunk-incomplete") breach = incomplete(breach, subject);

    if (breach) scene.breach(breach);
    if (code === "owner-mismatch") damage("subagentRunId", "parentMessageId");
    if (code === "chunk-incomplete") damage("toolCallName", "parentMessageId");
    if (subject !== undefined && !SELF_CONTAINED.includes(code)) blame.set(family, subject, code);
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

  function verify(event: ExpandedEvent): void {
    current = event;
    codes = [];
    verifier.push(event);
    const { type } = event;
    const family = familyOf(type);
    if (type === "RUN_STARTED") {
      const isInsideRun = codes.includes("out-of-phase");
      if (isInsideRun && event.runId === runId && !resumedAfter) return;
      if (isInsideRun && resumedAfter !== "nothing") {
        quietly({ type: "RUN_ERROR", message: "" });
        quietly(event);
      }
      settle();
      if (resumedAfter !== "nothing") blame = new Blame();
      lost = [];
      runId = event.runId;
      scene.judged("RUN-1");
    } else if ((sent !== event || !chunked.isEmpty) && type.endsWith("_START")) {
      chunked.set(quote(idOf(event)), sent !== event);
    }
    if (NAMES_AN_OWNER.has(type) && ++ids % MAX_OWNERS === 0) verifier.forgetOwners();
    if (!blame.isEmpty && codes.length === 0) blame.passed(family, quote(idOf(event)), type);
    if (family === "RUN") resumedAfter = undefined;
    latest.set(family, event);
    previous = event;
    emit(event);
  }

  const report = collect(complain);
  const verifier = createVerifier(() => {}, report);
  const expand = createExpander(verify, report);

  return {
    push(event): void {
      const family = familyOf(event.type);
      const key = ID_KEYS.get(family);
      sent = event;
      // With no id, an event is taken to belong to the one before it in its family.
      if (key && scene.isDamaged(key) && !event.type.endsWith("_CHUNK")) {
        const before = latest.get(family);
        const isOpener = /_START(ED)?$/.test(event.type);
        if (isOpener) nameless.add(family);
        if (!before || nameless.has(family) || /_(END|FINISHED|ERROR)$/.test(before.type)) return;
        sent = { ...event, [key]: idOf(before) };
      }
      current = sent;
      expand(sent);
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
