// Shrinks a case to the fewest events and fields on which two lanes still disagree in the same way.
import { familyOf } from "@runwire/protocol/internal";
import { type Case, isTerminal, tidy, typeOf } from "./case.js";
import { bothReject, crashesOf, type Divergence, kindOf, type Witnessed } from "./compare.js";
import type { EventShapes } from "./shape.js";
import { EARLY_END, LAST_RESORT, PASSES, type Pass, PLAIN_DEFECT } from "./simpler.js";
import { isUnspecified } from "./unspecified.js";

export interface Shrinking {
  shapes: EventShapes;
  /** Sends a case to the two lanes. */
  test(sent: Case): Promise<Divergence | undefined>;
  isOutOfTime(): boolean;
}

/**
 * A stream that has lost its first or last event is another test, on which clients may differ for another reason.
 * Every disagreement about the outcome would slide into that one.
 */
function keepsFrame({ stream }: Case, { stream: candidate }: Case): boolean {
  const opens = (events: unknown[]): boolean => typeOf(events[0]) === "RUN_STARTED";
  const ends = (events: unknown[]): boolean =>
    events.some(isTerminal) && typeOf(events.findLast(isRunEvent)) !== "RUN_STARTED";
  return (opens(candidate) || !opens(stream)) && (ends(candidate) || !ends(stream));
}

function isRunEvent(event: unknown): boolean {
  return familyOf(typeOf(event)) === "run";
}

function isSameOrClearer(current: Divergence, next: Divergence): boolean {
  if (kindOf(next) === kindOf(current)) return true;
  // A crash is clearer on a stream that the other lane accepts.
  if (crashesOf(current).includes(true)) {
    return String(crashesOf(next)) === String(crashesOf(current)) && next.endings.includes("completed");
  }
  // Where both lanes reject, a second defect is in the way. Any disagreement that remains without it is clearer.
  return bothReject(current) && !bothReject(next);
}

/** Only the last request is observed. If the lanes had parted ways in an earlier one, the rest follows from that. */
async function firstToDiffer(found: Witnessed, test: Shrinking["test"]): Promise<Witnessed> {
  const { client, input: { messages, state } = {}, before = [] } = found.sent;
  for (const [index, { input, stream }] of before.entries()) {
    const sent = tidy({
      client,
      input: { messages, state, ...input },
      before: before.slice(0, index),
      stream,
    });
    // A difference in the verdict alone leaves the two threads alike, so it does not account for the sequel.
    const divergence = await test(sent);
    if (divergence && String(divergence.symptoms) !== "outcome") return { sent, divergence };
  }
  return found;
}

export async function shrink(found: Witnessed, { shapes, test, isOutOfTime }: Shrinking): Promise<Witnessed> {
  const start = await firstToDiffer(found, test);
  let best = start;
  const tried = new Set([JSON.stringify(start.sent)]);

  const isBetter = async (candidate: Case): Promise<boolean> => {
    const text = JSON.stringify(candidate);
    if (tried.has(text) || !keepsFrame(best.sent, candidate)) return false;
    tried.add(text);
    // Clients may differ on such a stream for no fault, so a disagreement must not slide into one.
    if (isUnspecified(candidate) && !isUnspecified(best.sent)) return false;
    const divergence = await test(candidate);
    if (!divergence || !isSameOrClearer(best.divergence, divergence)) return false;
    best = { sent: candidate, divergence };
    return true;
  };

  /** After a success the pass starts anew, past as many candidates as had failed, since those would fail again. */
  const exhaust = async (pass: Pass): Promise<void> => {
    let failures = 0;
    let hasImproved = true;
    while (hasImproved) {
      hasImproved = false;
      let toSkip = failures;
      for (const candidate of pass(best.sent, shapes)) {
        if (isOutOfTime()) return;
        if (toSkip-- > 0) continue;
        hasImproved = await isBetter(candidate);
        if (hasImproved) break;
        failures++;
      }
    }
  };

  if (crashesOf(best.divergence).includes(true)) await exhaust(EARLY_END);
  let before: Witnessed;
  do {
    before = best;
    for (const pass of PASSES) await exhaust(pass);
    if (bothReject(best.divergence)) await exhaust(PLAIN_DEFECT);
    if (best === before) await exhaust(LAST_RESORT);
  } while (best !== before);
  return best;
}
