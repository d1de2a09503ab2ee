// Decides what a posted run makes of a thread: what is stored, what the agent gets, and what the client must be told.

import { isEqual, memberOf, quote, type Standing, WHOLE_STATE, withChanges } from "@runwire/core";
import type { Message, ResumeEntry, RunAgentInput } from "@runwire/protocol";
import type { Answer, Diagnostic } from "../agent.js";
import { openCalls, type PlacedCall } from "../approvals/asking.js";
import { toToolMessage } from "../approvals/results.js";
import { isCutShort } from "../ending.js";
import type { Refusal } from "../refusal.js";
import {
  type Answered,
  answeredBefore,
  closeCalls,
  hasAnswered,
  judgeAnswers,
  leftOpen,
  takenBy,
} from "./answers.js";
import type { Beginning } from "./head.js";
import { behind, findRewind, isTampered, promptsAfter, sortOffer } from "./history.js";
import { isPrompt, withoutServerKeys, wordingOf } from "./messages.js";
import { deleted } from "./revision.js";
import { senderOf, type Visit } from "./sender.js";
import type { StoredThread } from "./thread.js";

/** How a client is brought up to date. */
export interface CatchUp {
  /** How many of the thread's messages it holds in their order, if it needs any of them. */
  readonly shared: number | undefined;
  readonly needsState: boolean;
}

export interface Admitted {
  readonly change: Omit<Beginning, "type" | "writer" | "runId">;
  readonly state: unknown;
  readonly resume: ResumeEntry[];
  readonly answers: Answer[];
  readonly catchUp: CatchUp;
  readonly diagnostics: Diagnostic[];
}

/** The agent must not run, and the client cannot connect. So it gets a run that only catches it up. */
export interface TurnedBack {
  readonly reason: Refusal;
  readonly shared: number;
  /** The client's new messages, which it keeps. */
  readonly unsent: readonly Message[];
}

/** Throws a `Refusal` for a request that has no place in the thread. It changes nothing. */
export async function admit(
  thread: StoredThread,
  input: RunAgentInput,
  ours: Standing | undefined,
): Promise<Admitted | TurnedBack> {
  const standing = ours?.revision === undefined ? undefined : ours;
  const sender = senderOf(thread, input, standing);
  const visit: Visit = { thread, input, standing, sender };
  const answered = judgeAnswers(visit);
  // Our client leaves out only a state that is null.
  if (!thread.exists) return admitImport(visit, answered, input.state ?? (ours ? null : {}));

  const stored = thread.messages;
  const offer = sortOffer(visit);
  function turnBack(reason: Refusal): TurnedBack {
    if (ours) throw reason;
    return { reason, shared: sender.shared, unsent: offer.prompts };
  }
  const late = answered.late.find((id) => !isRetryAfterResult(visit, id));
  if (late !== undefined) return turnBack(answeredBefore(late));

  const rewind = await findRewind(visit, offer, answered);
  const kept = stored.slice(0, rewind.count);
  const isRewound = rewind.count < stored.length;
  const unanswered = openCalls([...kept, ...offer.results]);
  const isKept = (messageId: string | undefined): boolean => kept.some(({ id }) => id === messageId);
  const lost = answered.answers.find(({ call }) => call && !unanswered.some(({ id }) => id === call.id));
  if (lost) return turnBack(answeredBefore(lost.interruptId));

  if (!isRewound && !hasAnswered(answered) && hasMissedOpenItem(visit, unanswered)) return turnBack(behind());

  const tools = input.tools.map(({ name }) => name);
  const closers = closeCalls(thread, unanswered, answered, tools).map(toToolMessage);
  const prompts = promptsAfter(rewind, offer);
  const declined = offer.declined.filter((message) => message !== rewind.edit?.copy);
  const isBehind = sender.isBehind(rewind.count);
  const state = stateAfter(thread.state, input.state, ours, isBehind);
  const isLacking = sender.isLacking(rewind.count);
  const needsMessages =
    isBehind ||
    isLacking ||
    rewind.isStopped ||
    declined.length + closers.length > 0 ||
    !!standing?.changedBy;
  const left = leftOpen(thread.head, answered).filter(({ call }) => !call || isKept(call.messageId));

  return {
    change: {
      kept: isRewound ? rewind.count : undefined,
      added: [...offer.results, ...closers, ...prompts].map(withoutServerKeys),
      promptId: (prompts.at(-1) ?? offer.results.at(-1))?.id,
      openIds: left.map(({ interrupt }) => interrupt.id),
      taken: takenBy(thread.head, answered, unanswered),
      tools,
      formerWordings: rewind.edit && !rewind.isStopped ? [await wordingOf(rewind.edit.stored)] : [],
    },
    state,
    resume: answered.resume,
    answers: answered.answers,
    catchUp: {
      shared: needsMessages ? Math.min(sender.shared, rewind.count) : undefined,
      needsState: standing ? isLacking : !isEqual(state, input.state ?? {}),
    },
    diagnostics: [...aboutAnswers(answered), ...(isBehind ? [] : aboutHistory(visit, declined))],
  };
}

/** A thread that is not stored takes the client's history. Its calls are all closed, so none can be approved. */
function admitImport({ thread, input }: Visit, answered: Answered, state: unknown): Admitted {
  const messages = input.messages.map(withoutServerKeys);
  if (thread.head.deletedIn !== undefined && !messages.every(isPrompt)) throw deleted();
  const tools = input.tools.map(({ name }) => name);
  const closers = closeCalls(thread, openCalls(messages), answered, tools).map(toToolMessage);
  const promptId = messages.at(-1)?.id;
  return {
    change: { kept: messages, added: closers, promptId, openIds: [], taken: [], tools, formerWordings: [] },
    state,
    resume: [],
    answers: [],
    catchUp: { shared: closers.length > 0 ? messages.length : undefined, needsState: false },
    diagnostics: aboutAnswers(answered),
  };
}

/** Other clients hold an interrupt until a run finishes, so after a failure they must send its answer again. */
function isRetryAfterResult({ thread, input, standing }: Visit, id: string): boolean {
  const wasTaken = thread.head.taken.some(({ interruptId }) => interruptId === id);
  const heldIds = new Set(input.messages.map(({ id }) => id));
  const holdsResults = thread.messages.every((message) => message.role !== "tool" || heldIds.has(message.id));
  return !standing && wasTaken && thread.latest?.end?.type === "RUN_ERROR" && holdsResults;
}

/** The agent must not pass over a question, or a frontend call, of which this client knows nothing. */
function hasMissedOpenItem({ thread, sender }: Visit, unanswered: readonly PlacedCall[]): boolean {
  const { head, latest } = thread;
  if (head.open.some((asking) => !sender.hasSeenAsking(asking, false))) return true;
  // Nobody waits for the calls of a run that was cut short.
  if (latest?.end && isCutShort(latest.end)) return false;
  const waiting = thread.waitingAmong(unanswered);
  return waiting.some((call) => head.tools.includes(call.name) && !sender.hasSeenCall(call, false));
}

/** A client that is behind has an old state, of which only the keys that it has changed are taken. */
function stateAfter(stored: unknown, sent: unknown, ours: Standing | undefined, isBehind: boolean): unknown {
  const isPartial = ours?.revision !== undefined && ours.keys !== undefined;
  if (ours?.keys?.includes(WHOLE_STATE)) return sent ?? null;
  if (!isBehind && !isPartial) return sent ?? stored;
  return withChanges(stored, new Map(ours?.keys?.map((key) => [key, memberOf(sent, key)])));
}

function aboutAnswers({ unknown }: Answered): Diagnostic[] {
  if (unknown.length === 0) return [];
  const message = `Skipped ${unknown.length} of the resume entries, which answer no interrupt that this thread has raised. The first is for ${quote(unknown[0])}.`;
  return [{ level: "warning", code: "unknown-interrupt", rule: "INT-5", message }];
}

function aboutHistory(visit: Visit, declined: readonly Message[]): Diagnostic[] {
  const first = declined.find((message) => isTampered(visit, message));
  if (!first && visit.standing?.changedBy !== "application") return [];
  const where = first ? `, first at message ${quote(first.id)}` : "";
  const message = `The client's history differs from the stored thread${where}, and the stored one is kept. To change a stored thread, use handler.threads.put.`;
  return [{ level: "warning", code: "history-ignored", message }];
}
